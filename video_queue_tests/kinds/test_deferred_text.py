"""Words are not bought for jobs that a stop or a rejection holds back, until it is undone."""

from collections import Counter

import pytest

from video_queue import VideoQueue
from video_queue.model.buying.purchases import Kind
from video_queue.model.jobs.decisions import Decision
from video_queue.model.jobs.states import Reason
from video_queue_tests.studio import CAPTION, STILL, VOICE, bought, section
from video_queue_tests.terminal import run

AD = CAPTION | VOICE
BOTH = {"locales": ["en-US", "pl-PL"], "source": {"locale": "en-US"}, "text": section("text")}


def worked(studio):
    """The states of the wanted jobs, once the queue is empty."""
    studio.work()
    return Counter(job["state"] for job in studio.jobs())


def reject_then_add_polish(studio, part="clip", ad=AD):
    studio.write_ad_plan(ad, locales=["en-US"])
    studio.run()
    run("reject", "--product", "p0", "--part", part)
    studio.write_ad_plan(ad, **BOTH)


@pytest.mark.parametrize(("part", "ad"), [("clip", AD), ("still", AD | STILL)])
def test_a_new_language_buys_and_quotes_nothing_for_rejected_footage(studio, simulator, part, ad):
    reject_then_add_polish(studio, part, ad)
    charges = len(simulator.charges)

    assert not studio.estimate().purchases
    studio.load()
    assert worked(studio) == {"cancelled": 2}
    assert {job["reason"] for job in studio.jobs()} == {"rejected"}
    assert not studio.decide(Decision.RETRY, reason="rejected").jobs
    assert len(simulator.charges) == charges


@pytest.mark.parametrize(("decision", "clips"), [(Decision.RETAKE, 1), (Decision.REOPEN, 0)])
def test_undoing_the_rejection_quotes_and_buys_the_words(studio, simulator, decision, clips):
    reject_then_add_polish(studio)
    studio.run()
    before = len(simulator.charges)

    price = studio.price(decision, product_id="p0", locale="en-US")
    studio.decide(decision, product_id="p0", locale="en-US")

    assert worked(studio) == {"complete" if clips else "review": 2}
    assert price.clips == clips
    assert (price.purchases[Kind.TEXT], price.purchases[Kind.SPEECH]) == (2, 1)
    assert len(simulator.charges) - before == sum(price.purchases.values())


def test_a_rejected_hook_leaves_the_words_that_another_hook_needs(studio):
    studio.write_ad_plan(AD, hooks="ab", locales=["en-US"])
    studio.run()
    run("reject", "--variant", "a")
    studio.write_ad_plan(AD, hooks="ab", **BOTH)

    studio.load()
    assert worked(studio) == {"cancelled": 2, "complete": 2}


def test_the_clip_of_a_rejected_still_is_not_quoted_again(studio):
    studio.write_ad_plan(STILL, review="manual")
    studio.run()
    assert studio.estimate().new_clips == 1

    run("reject", "--product", "p0")
    assert not studio.estimate().purchases


@pytest.mark.parametrize("by_id", [False, True])
@pytest.mark.parametrize(("stop", "undo"), [("cancel", "retry"), ("pause", "resume")])
def test_lifting_a_stop_quotes_the_whole_ad_and_lets_it_go_ahead(
    studio, simulator, stop, undo, by_id
):
    studio.write_ad_plan({}, locales=["pl-PL"])
    studio.load()

    def named():
        return [studio.jobs()[0]["id"]] if by_id else ["--product", "p0"]

    run(stop, *named())
    studio.write_ad_plan(AD, **BOTH | {"locales": ["pl-PL"]})
    studio.run()
    assert not simulator.charges

    said = run(undo, *named()).output
    assert "This buys 1 clip, 1 voice line and 2 text requests for $0.25" in said
    assert worked(studio) == {"complete": 1}
    assert len(simulator.charges) == 4
    assert "1 job." in said


def test_a_lifted_stop_buys_no_words_while_the_footage_is_rejected(studio, simulator):
    reject_then_add_polish(studio)
    run("pause", "--locale", "pl-PL")
    studio.run()

    assert "This buys" not in run("resume", "--locale", "pl-PL").output
    assert worked(studio) == {"cancelled": 2}
    assert not bought(simulator, "text")


def test_freeing_one_job_does_not_ask_again_for_the_plans_words(studio, simulator):
    studio.write_products(2)
    studio.write_ad_plan({}, locales=["pl-PL"])
    studio.load()
    run("cancel", "--all")
    studio.write_ad_plan({"headline": "New this week"}, **BOTH | {"locales": ["pl-PL"]})
    studio.load()

    for job in studio.jobs():
        run("retry", job["id"])
    assert worked(studio) == {"complete": 2}
    assert len(bought(simulator, "text")) == 1


def test_a_retake_stands_when_its_words_cannot_be_bought(studio, monkeypatch, caplog):
    reject_then_add_polish(studio)
    studio.run()

    with monkeypatch.context() as without_key, VideoQueue() as queue:
        without_key.delenv("ATLASCLOUD_API_KEY")
        queue.decide("retake", product_id="p0", max_cost=1)

    assert "waits for `retry` or an import" in caplog.text
    assert worked(studio) == {"complete": 1, "needs_attention": 1}
    assert "1 voice line and 2 text requests" in run("retry", "--product", "p0").output
    assert worked(studio) == {"complete": 2}


def test_a_stills_retake_quotes_what_its_rejected_clip_held_back(studio):
    reject_then_add_polish(studio, "clip", AD | STILL)
    studio.run()

    price = studio.price(Decision.RETAKE, product_id="p0", part=Kind.STILL)

    assert price.purchases == {Kind.STILL: 1, Kind.CLIP: 1, Kind.SPEECH: 1, Kind.TEXT: 2}


def test_a_stopped_products_correction_is_not_given_up_for_a_retake_that_waits(studio):
    studio.write_ad_plan(CAPTION, **BOTH)
    studio.load()
    [name] = studio.strings().values()
    studio.correct(name, "Kubek 350 ml")
    run("pause", "--product", "p0")

    assert "Undo the stop" in run("copy", name.id, "--retake", codes=[1]).output
    assert [each.is_corrected for each in studio.strings().values()] == [True]


def test_a_renamed_product_whose_still_is_rejected_asks_for_no_attention(studio):
    reject_then_add_polish(studio, "still", AD | STILL)
    studio.write_rows("p0,Tall Cup,19.99")
    studio.load()

    assert worked(studio) == {"cancelled": 2}


def test_lifting_a_stop_by_an_earlier_jobs_id_quotes_its_successor(studio):
    studio.write_ad_plan({})
    studio.load()
    [earlier] = studio.jobs()
    run("pause", earlier["id"])
    studio.write_ad_plan(VOICE)
    studio.load()

    price = studio.price(Decision.RESUME, ids=(earlier["id"],))

    assert price.purchases == {Kind.CLIP: 1, Kind.SPEECH: 1}


def test_lifting_two_cancels_at_once_quotes_the_job_that_both_cover(studio):
    studio.write_ad_plan({})
    studio.load()
    run("cancel", "--all")
    run("cancel", "--product", "p0")

    assert studio.price(Decision.RETRY, reason=Reason.CANCELLED).clips == 1


def test_check_says_that_only_the_products_which_go_ahead_buy(studio):
    studio.write_products(2)
    studio.write_ad_plan({}, locales=["en-US"])
    studio.run()
    run("cancel", "--product", "p0")
    studio.write_ad_plan(AD, **BOTH)

    said = run("check", studio.csv, "--plan", studio.plan).output

    assert "(free): p0" in said
    assert "(buys 2 voice lines and 2 text requests): p1" in said


@pytest.mark.parametrize("where", [(), ("--catalog", "shop")])
def test_resuming_buys_the_text_of_an_import_that_came_during_the_pause(studio, simulator, where):
    studio.write_ad_plan({})
    studio.load()
    run("pause", *where)
    studio.write_ad_plan(AD, **BOTH)
    studio.run()
    assert not simulator.charges

    run("resume", *where)

    assert worked(studio) == {"complete": 2}
