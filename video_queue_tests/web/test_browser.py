import shutil

import pytest
from playwright.sync_api import expect, sync_playwright

from video_queue_tests.shop import run_command

CHROMIUM = shutil.which("chromium")
# Keeps the browser off the network.
FLAGS = [
    *("--disable-gpu", "--disable-quic", "--no-first-run", "--disable-sync"),
    *("--disable-background-networking", "--disable-component-update"),
]

pytestmark = pytest.mark.skipif(CHROMIUM is None, reason="chromium is not on PATH")


def test_a_reviewer_works_through_the_cards_by_keyboard(shop, simulator, open_page):
    shop.write_products(5)
    shop.csv.write_text(shop.csv.read_text().replace("Product 0", '"&lt;3 & ""co"""'))
    shop.write_plan(review="manual", locales=("en-US", "pl-PL"))
    shop.load()
    shop.work()
    url = str(open_page().base_url)
    expect.set_options(timeout=30_000)
    with sync_playwright() as playwright:
        page = playwright.chromium.launch(executable_path=CHROMIUM, args=FLAGS).new_page()
        complaints = []
        page.on("console", lambda message: complaints.append(message.text))
        page.on("pageerror", lambda error: complaints.append(str(error)))
        page.goto(url)
        cards, video = page.locator(".card"), page.locator(".current video")

        def press(*keys, leaving=None):
            for key in keys:
                page.keyboard.press(key)
            if leaving is not None:
                expect(cards).to_have_count(leaving)

        expect(cards.locator("h2", has_text='<3 & "co"')).to_have_count(1)
        expect(video).not_to_have_js_property("currentTime", 0)
        press("v")
        expect(page.locator(".current [aria-current=true]")).to_have_text("en-US")
        assert "/videos/" in video.get_attribute("src")

        third = cards.nth(2).get_attribute("id")
        press("j")
        page.keyboard.down("a")
        expect(cards).to_have_count(4)
        expect(page.locator(".current")).to_have_id(third)
        page.keyboard.down("a")  # The key repeats while it is held.
        page.keyboard.up("a")

        press("t")
        expect(page.locator("dialog h1")).to_have_text("Buy 1 new take for $0.25?")
        press("a", "Escape")
        assert shop.states() == {"complete": 2, "review": 8}
        press("t")
        expect(page.locator("dialog")).to_be_visible()
        press("Enter", leaving=3)

        press("x", "k", "x", "r", leaving=1)
        expect(page.locator("#notice")).to_have_text("Rejected 2 cards.")
        page.check("#all")
        page.click("#bulk [value=approve]")
        expect(page.locator("#end h1")).to_have_text("Nothing to review")
        assert shop.states() == {"complete": 4, "cancelled": 4, "ready": 2}

        run_command("work", "--until-idle")
        expect(cards).to_contain_text(["take 2"])
        assert len(simulator.charges) == 6
        assert complaints == []
