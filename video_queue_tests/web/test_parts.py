import re

import pytest

from video_queue_tests.plans import CAPTION, STILL, VOICE, section
from video_queue_tests.shop import bought
from video_queue_tests.simulator import Mishap
from video_queue_tests.terminal import run

POLISH = {"locales": ["en-US", "pl-PL"], "text": section("text")}
PARTS = r'<form class="part".*\n.*\n.*name="part" value="(\w+)'
VIDEO = r'<video[^>]*src="([^"]+)'
WORDS = r'name="word" value="(\w+)'


@pytest.fixture
def shop(shop):
    shop.write_rows("p0,Ceramic Mug,19.99")
    return shop


def test_each_part_is_shown_priced_and_decided(shop, simulator, open_page):
    shop.write_ad_plan(STILL | VOICE, review="manual", **POLISH)
    shop.run()
    page = open_page()
    [still] = page.links(r'class="still" src="([^"]+)', "/?kind=still")
    assert page.get(still).headers["Content-Type"] == "image/jpeg"
    assert (page.tickets("/?kind=clip"), len(page.tickets("/?layout=grid"))) == ([], 1)

    question = page.decide("approve", page.tickets())
    assert "Buy 1 clip for $0.25?" in question.text
    page.undo(page.agree(question))
    assert (shop.work(), bought(simulator, "clip")) == ({"review": 2}, [])
    page.agree(page.decide("approve", page.tickets()))
    shop.work()

    kinds = ("still", "clip", "speech", "text")
    assert [len(page.tickets(f"/?kind={kind}")) for kind in kinds] == [0, 1, 1, 1]
    assert [page.get(url).status_code for url in page.links(r'<audio src="([^"]+)')] == [200] * 2
    still, _, _, polish = page.links(PARTS)
    question = page.decide("retake", page.tickets(), part=still)
    assert "Buy 1 still and 1 clip for $0.32?" in question.text
    page.undo(page.agree(question))
    assert shop.states() == {"review": 2}

    page.agree(page.decide("retake", page.tickets(), part=polish))
    assert shop.work() == {"review": 2}
    assert [len(bought(simulator, kind)) for kind in kinds[:3]] == [1, 1, 3]
    assert "pl-PL voice, take 1, rejected" in page.get("/").text
    answer = page.decide("approve", page.tickets())
    assert shop.states() == {"complete": 2}
    page.undo(answer)
    assert shop.states() == {"review": 2}


def test_generated_words_stand_beside_their_source_and_are_corrected(shop, simulator, open_page):
    shop.write_ad_plan(CAPTION, review="manual", **POLISH)
    simulator.script(Mishap.DECLINED, times=9)
    shop.run()
    page, tab = open_page(), "/attention"
    assert re.search(r'class="source"[^>]*>Ceramic Mug</p>\s*.*declined', page.get(tab).text)
    form = {"card": page.tickets(tab), "word": page.links(WORDS, tab)}
    assert "Correct the name in pl-PL" in page.post(tab, data=form).text

    page.post(tab, data=form | {"text": "Kubek <b>"})
    assert shop.work()["review"] == 2

    assert 'lang="pl-PL">Kubek &lt;b&gt;</p>' in page.get("/").text
    assert "Passed over 1 card" in page.post(tab, data=form | {"text": "Dzban"}).text
    unchanged = {"card": page.tickets(), "word": form["word"], "text": "Kubek <b>"}
    assert page.post("/", data=unchanged).status_code == 400
    assert shop.overlays(locale="pl-PL")[0]["caption"] == "Kubek <b>"


def test_a_correction_that_buys_a_clip_asks_first(shop, open_page):
    text = section("text", write={"benefit": {"ask": "The main benefit"}})
    shop.write_ad_plan({"prompt": "Show {{ local.benefit }}"}, review="manual", text=text)
    shop.run()
    page = open_page()
    form = {"card": page.tickets(), "word": page.links(WORDS, "/"), "text": "Warm tea"}

    question = page.post("/", data=form).text
    assert ("Buy for $0.25" in question, shop.states()) == (True, {"review": 1})
    [terms] = re.findall(r'name="agreed" value="(\w+)"', question)
    page.post("/", data=form | {"agreed": terms})
    assert shop.states()["ready"] == 1


def test_a_cancel_and_its_undo_reach_a_paused_locale_of_the_clip(shop, open_page):
    shop.write_ad_plan(STILL, review="manual", locales=["en-US", "en-GB"])
    shop.run()
    run("pause", "--locale", "en-GB")
    page = open_page()

    answer = page.decide("cancel", page.tickets())

    assert shop.states() == {"cancelled": 2}
    question = page.undo(answer)
    assert "Undo, and buy 1 clip for $0.25?" in question.text
    page.agree(question)
    assert shop.states() == {"review": 1, "needs_attention": 1}


def test_an_undo_asks_before_it_buys_what_a_rejection_held_back(shop, simulator, open_page):
    shop.write_ad_plan(VOICE, review="manual", locales=["en-US"])
    shop.run()
    page = open_page()
    answer = page.decide("reject", page.tickets())
    shop.write_ad_plan(VOICE, review="manual", **POLISH)
    shop.run()

    question = page.undo(answer)

    assert "Undo, and buy 1 voice line and 2 text requests for $" in question.text
    assert not bought(simulator, "text")
    page.agree(question)
    assert shop.work()["review"] == 2


def test_going_back_to_a_take_asks_before_it_buys_what_was_held_back(shop, simulator, open_page):
    shop.write_ad_plan(VOICE, review="manual", locales=["en-US"])
    shop.run()
    run("reject", "--all", "--retake")
    shop.work()
    run("reject", "--all")
    shop.write_ad_plan(VOICE, review="manual", locales=["en-US", "pl-PL"])
    shop.run()
    page, tab = open_page(), "/rejected"

    question = page.decide("approve", page.tickets(tab), tab, take=1)

    assert "Buy 1 voice line for $" in question.text
    page.agree(question)
    assert shop.work() == {"review": 2}
    assert "take 2, rejected" in page.get("/").text.lower()
    assert len(bought(simulator, "speech")) == 2


@pytest.mark.parametrize("kind", ["still", "clip"])
def test_a_retake_is_undone_after_it_has_arrived(shop, simulator, open_page, kind):
    shop.write_ad_plan(STILL, review="manual")
    shop.run()
    run("approve", "--all", "--yes")
    shop.work()
    page = open_page()
    first = page.links(VIDEO)
    part = {"part": page.links(PARTS)[0]} if kind == "still" else {}
    answer = page.agree(page.decide("retake", page.tickets(), **part))
    shop.work()
    assert page.links(VIDEO) != first

    page.undo(answer)

    assert (shop.work(), len(bought(simulator, kind))) == ({"review": 1}, 2)
    assert page.links(VIDEO) == first
