"""Words are not bought for jobs that a stop or a rejection holds back, until it is undone."""

from collections import Counter

import pytest

from video_queue import VideoQueue
from video_queue.model.buying.purchases import Kind
from video_queue.model.jobs.decisions import Decision
from video_queue.model.jobs.states import Reason
from video_queue_tests.plans import CAPTION, STILL, VOICE, section
from video_queue_tests.shop import bought
from video_queue_tests.terminal import run

AD = CAPTION | VOICE
BOTH = {"locales": ["en-US", "pl-PL"], "source": {"locale": "en-US"}, "text": section("text")}


def worked(shop):
    """The states of the wanted jobs, once the queue is empty."""
    shop.work()
    return Counter(job["state"] for job in shop.jobs())


def reject_then_add_polish(shop, part="clip", ad=AD):
    shop.write_ad_plan(ad, locales=["en-US"])
    shop.run()
    run("reject", "--product", "p0", "--part", part)
    shop.write_ad_plan(ad, **BOTH)


@pytest.mark.parametrize(("part", "ad"), [("clip", AD), ("still", AD | STILL)])
def test_a_new_language_buys_and_quotes_nothing_for_rejected_footage(shop, simulator, part, ad):
    reject_then_add_polish(shop, part, ad)
    charges = len(simulator.charges)

    assert not shop.estimate().purchases
    shop.load()
    assert worked(shop) == {"cancelled": 2}
    assert {job["reason"] for job in shop.jobs()} == {"rejected"}
    assert not shop.decide(Decision.RETRY, reason="rejected").jobs
    assert len(simulator.charges) == charges


@pytest.mark.parametrize(("decision", "clips"), [(Decision.RETAKE, 1), (Decision.REOPEN, 0)])
def test_undoing_the_rejection_quotes_and_buys_the_words(shop, simulator, decision, clips):
    reject_then_add_polish(shop)
    shop.run()
    before = len(simulator.charges)

    price = shop.price(decision, product_id="p0", locale="en-US")
    shop.decide(decision, product_id="p0", locale="en-US")

    assert worked(shop) == {"complete" if clips else "review": 2}
    assert price.clips == clips
    assert (price.purchases[Kind.TEXT], price.purchases[Kind.SPEECH]) == (2, 1)
    assert len(simulator.charges) - before == sum(price.purchases.values())


def test_a_rejected_hook_leaves_the_words_that_another_hook_needs(shop):
    shop.write_ad_plan(AD, hooks="ab", locales=["en-US"])
    shop.run()
    run("reject", "--variant", "a")
    shop.write_ad_plan(AD, hooks="ab", **BOTH)

    shop.load()
    assert worked(shop) == {"cancelled": 2, "complete": 2}


def test_the_clip_of_a_rejected_still_is_not_quoted_again(shop):
    shop.write_ad_plan(STILL, review="manual")
    shop.run()
    assert shop.estimate().authorized["clip"].number == 1

    run("reject", "--product", "p0")
    assert not shop.estimate().purchases


@pytest.mark.parametrize("by_id", [False, True])
@pytest.mark.parametrize(("stop", "undo"), [("cancel", "retry"), ("pause", "resume")])
def test_lifting_a_stop_quotes_the_whole_ad_and_lets_it_go_ahead(
    shop, simulator, stop, undo, by_id
):
    shop.write_ad_plan({}, locales=["pl-PL"])
    shop.load()

    def named():
        return [shop.jobs()[0]["id"]] if by_id else ["--product", "p0"]

    run(stop, *named())
    shop.write_ad_plan(AD, **BOTH | {"locales": ["pl-PL"]})
    shop.run()
    assert not simulator.charges

    said = run(undo, *named()).output
    assert "This buys 1 clip, 1 voice line and 2 text requests for $0.25" in said
    assert worked(shop) == {"complete": 1}
    assert len(simulator.charges) == 4
    assert "1 job." in said


def test_a_lifted_stop_buys_no_words_while_the_footage_is_rejected(shop, simulator):
    reject_then_add_polish(shop)
    run("pause", "--locale", "pl-PL")
    shop.run()

    assert "This buys" not in run("resume", "--locale", "pl-PL").output
    assert worked(shop) == {"cancelled": 2}
    assert not bought(simulator, "text")


def test_freeing_one_job_does_not_ask_again_for_the_plans_words(shop, simulator):
    shop.write_products(2)
    shop.write_ad_plan({}, locales=["pl-PL"])
    shop.load()
    run("cancel", "--all")
    shop.write_ad_plan({"headline": "New this week"}, **BOTH | {"locales": ["pl-PL"]})
    shop.load()

    for job in shop.jobs():
        run("retry", job["id"])
    assert worked(shop) == {"complete": 2}
    assert len(bought(simulator, "text")) == 1


def test_a_retake_stands_when_its_words_cannot_be_bought(shop, monkeypatch, caplog):
    reject_then_add_polish(shop)
    shop.run()

    with monkeypatch.context() as without_key, VideoQueue() as queue:
        without_key.delenv("ATLASCLOUD_API_KEY")
        queue.decide("retake", product_id="p0", max_cost=1)

    assert "waits for `retry` or an import" in caplog.text
    assert worked(shop) == {"complete": 1, "needs_attention": 1}
    assert "1 voice line and 2 text requests" in run("retry", "--product", "p0").output
    assert worked(shop) == {"complete": 2}


def test_a_stills_retake_quotes_what_its_rejected_clip_held_back(shop):
    reject_then_add_polish(shop, "clip", AD | STILL)
    shop.run()

    price = shop.price(Decision.RETAKE, product_id="p0", part=Kind.STILL)

    assert price.purchases == {Kind.STILL: 1, Kind.CLIP: 1, Kind.SPEECH: 1, Kind.TEXT: 2}


def test_a_stopped_products_correction_is_not_given_up_for_a_retake_that_waits(shop):
    shop.write_ad_plan(CAPTION, **BOTH)
    shop.load()
    [name] = shop.strings().values()
    shop.correct(name, "Kubek 350 ml")
    run("pause", "--product", "p0")

    assert "Undo the stop" in run("copy", name.id, "--retake", codes=[1]).output
    assert [each.is_corrected for each in shop.strings().values()] == [True]


def test_a_renamed_product_whose_still_is_rejected_asks_for_no_attention(shop):
    reject_then_add_polish(shop, "still", AD | STILL)
    shop.write_rows("p0,Tall Cup,19.99")
    shop.load()

    assert worked(shop) == {"cancelled": 2}


def test_lifting_a_stop_by_an_earlier_jobs_id_quotes_its_successor(shop):
    shop.write_ad_plan({})
    shop.load()
    [earlier] = shop.jobs()
    run("pause", earlier["id"])
    shop.write_ad_plan(VOICE)
    shop.load()

    price = shop.price(Decision.RESUME, ids=(earlier["id"],))

    assert price.purchases == {Kind.CLIP: 1, Kind.SPEECH: 1}


def test_lifting_two_cancels_at_once_quotes_the_job_that_both_cover(shop):
    shop.write_ad_plan({})
    shop.load()
    run("cancel", "--all")
    run("cancel", "--product", "p0")

    assert shop.price(Decision.RETRY, reason=Reason.CANCELLED).clips == 1


def test_check_says_that_only_the_products_which_go_ahead_buy(shop):
    shop.write_products(2)
    shop.write_ad_plan({}, locales=["en-US"])
    shop.run()
    run("cancel", "--product", "p0")
    shop.write_ad_plan(AD, **BOTH)

    said = run("check", shop.csv, "--plan", shop.plan).output

    assert "(free): p0" in said
    assert "(buys 2 voice lines and 2 text requests): p1" in said


@pytest.mark.parametrize("where", [(), ("--catalog", "shop")])
def test_resuming_buys_the_text_of_an_import_that_came_during_the_pause(shop, simulator, where):
    shop.write_ad_plan({})
    shop.load()
    run("pause", *where)
    shop.write_ad_plan(AD, **BOTH)
    shop.run()
    assert not simulator.charges

    run("resume", *where)

    assert worked(shop) == {"complete": 2}
