from decimal import Decimal

import pytest
from PIL import Image

from video_queue.media.stills import fit_still
from video_queue.model.buying.purchases import Kind
from video_queue.model.hashes import sha256
from video_queue.model.jobs.decisions import Decision
from video_queue.operations.backend import open_backend
from video_queue_tests.shop import paid_twice
from video_queue_tests.simulator import Mishap
from video_queue_tests.studio import STILL, bought, section


def still_of_video(studio, simulator):
    """The take of the still that the only job's video really starts from."""
    [job] = studio.jobs()
    sent = simulator.charge_for(studio.footage([job])[0]).still_sha256
    with open_backend() as backend:
        takes = [take for take in studio.story(job)["takes"] if take["kind"] == "still"]
        fitted = {sha256(fit_still(backend.store.read(t["object_key"]), "9:16")): t for t in takes}
    return fitted[sent]["number"]


def test_a_still_is_approved_before_its_clip_is_bought(studio, simulator, database_url):
    studio.write_ad_plan(STILL, review="manual")
    assert studio.estimate().cost == Decimal("0.32")

    assert studio.run() == {"review": 1}
    assert studio.reasons() == {("still_review", None)}
    assert studio.price(Decision.RETAKE).cost == Decimal("0.32")
    studio.decide(Decision.RETAKE)
    assert studio.work() == {"review": 1}
    assert simulator.spent == Decimal("0.14")

    assert studio.price(Decision.APPROVE).purchases == {Kind.CLIP: 1}
    studio.decide(Decision.APPROVE)
    assert (studio.work(), studio.reasons()) == ({"review": 1}, set())
    studio.decide(Decision.APPROVE)
    assert studio.states() == {"complete": 1}
    assert still_of_video(studio, simulator) == 2
    assert studio.health().spent == simulator.spent == Decimal("0.39")
    first = {"part": Kind.STILL, "take": 1, "state": "complete"}
    assert studio.price(Decision.APPROVE, **first).cost == Decimal("0.25")


def test_a_verdict_on_a_still_reaches_its_clip_and_can_be_undone(studio, simulator):
    studio.write_ad_plan(STILL)
    assert studio.run() == {"complete": 1}

    studio.decide(Decision.REJECT, part=Kind.STILL)
    assert studio.work() == {"cancelled": 1}
    studio.decide(Decision.RETAKE, part=Kind.STILL, state="cancelled")
    assert studio.work() == {"complete": 1}
    assert still_of_video(studio, simulator) == 2

    first = {"part": Kind.STILL, "take": 1, "state": "complete"}
    assert studio.price(Decision.APPROVE, **first).cost == 0
    studio.decide(Decision.APPROVE, **first)
    assert studio.work() == {"complete": 1}
    assert still_of_video(studio, simulator) == 1
    assert len(simulator.charges) == 4


def test_a_clip_under_way_is_not_used_once_its_still_is_retaken(studio, simulator):
    studio.write_ad_plan(STILL)
    simulator.script(Mishap.CUT_DOWNLOAD, times=6, prompt="Hook")
    assert studio.run() == {"needs_attention": 1}

    studio.decide(Decision.RETAKE, part=Kind.STILL)

    assert studio.work() == {"complete": 1}
    assert still_of_video(studio, simulator) == 2


def test_a_blank_still_buys_no_clip(studio, simulator):
    studio.write_ad_plan(STILL)
    simulator.script(Mishap.BLANK_STILL)

    assert studio.run() == {"needs_attention": 1}
    assert studio.reasons() == {("failed_check", "The still is blank.")}
    assert not bought(simulator, "clip")
    studio.decide(Decision.RETAKE)
    assert studio.work() == {"complete": 1}


def test_a_photo_that_is_saved_anew_keeps_the_still_in_review(studio, simulator):
    studio.write_ad_plan(STILL, review="manual")
    studio.run()
    Image.open(studio.folder / "0.jpg").save(studio.folder / "0.jpg", quality=95)

    assert studio.estimate().purchases.keys() == {Kind.CLIP}
    assert studio.run() == {"review": 1}
    studio.decide(Decision.APPROVE)
    studio.work()
    assert [charge.kind for charge in simulator.charges] == ["still", "clip"]


@pytest.mark.parametrize("provider", ["atlas", "replicate"])
def test_a_still_whose_reply_is_lost_is_found_in_the_history(studio, simulator, provider):
    studio.write_ad_plan(STILL, image=section("still", provider), video="runway")
    simulator.script(Mishap.LOST_REPLY)

    assert studio.run() == {"complete": 1}
    assert not paid_twice(simulator.charges)


def test_a_short_budget_goes_to_whole_ads(studio, simulator, database_url):
    studio.write_products(6)
    studio.write_ad_plan(STILL, review="manual", budget=0.7, image=section("still", "fal"))

    assert studio.run() == {"review": 2, "ready": 4}

    # The money that was kept for a rejected still's clip begins the next ad.
    studio.write_ad_plan(STILL, review="manual", budget=0.71, image=section("still", "fal"))
    studio.load()
    studio.decide(Decision.REJECT, product_id="p0")
    assert studio.work() == {"cancelled": 1, "review": 2, "ready": 3}

    # An ad that is begun is finished, though a more urgent one now stands before it.
    studio.csv.write_text(
        studio.csv.read_text().replace("price", "price,priority").replace("19.99", "19.99,0")
        + "urgent,Urgent,5.jpg,19.99,9\n"
    )
    studio.load()
    simulator.script(Mishap.RATE_LIMITED)
    studio.decide(Decision.APPROVE)
    studio.work()
    assert [charge.prompt[-1] for charge in bought(simulator, "clip")] in (["1", "2"], ["2", "1"])
    assert simulator.spent == Decimal("0.71")


def test_stills_are_bought_ahead_while_the_clips_provider_is_full(studio, simulator, monkeypatch):
    for provider in ("ATLAS", "FAL"):
        monkeypatch.setenv(f"VIDEO_QUEUE_{provider}_MAX_IN_FLIGHT", "1")
    studio.write_products(5)
    studio.write_ad_plan(STILL, image=section("still", "fal"))
    # A clip whose polls fail keeps its slot.
    simulator.script(Mishap.FAILING_POLL, times=1000, prompt="Hook a for Product 0")

    studio.run()

    assert (len(bought(simulator, "still")), len(bought(simulator, "clip"))) == (5, 1)


@pytest.mark.parametrize("part", [Kind.STILL, Kind.SPEECH])
def test_a_new_job_buys_nothing_if_one_of_its_parts_is_rejected(studio, simulator, part):
    line = {Kind.STILL: "Meet {{ local.name }}.", Kind.SPEECH: "New in."}[part]
    studio.write_ad_plan(STILL | {"voice": line})
    studio.run()
    studio.decide(Decision.REJECT, part=part)
    studio.write_rows("p0,Another name,19.99")

    studio.run()

    assert (len(simulator.charges), studio.jobs()[0]["reason"]) == (3, "rejected")
