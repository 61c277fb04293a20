from playwright.sync_api import expect

from video_queue_tests.plans import VOICE
from video_queue_tests.web.browser.conftest import PHONE

NAME = "Chaz Kangeroo Hoodie with Fleece Lining and Kangaroo Pocket for Men in"
# Whatever is too small for a finger, cut off, or past the edge. A link within a sentence may be.
FAULTS = """() => {
    const controls = "button, select, summary, label:has(input), nav a, .button, [type=search]";
    const faults = [...document.querySelectorAll(controls)].filter((each) => {
        const box = each.getBoundingClientRect();
        const fits = box.left >= 0 && box.right <= innerWidth;
        return each.checkVisibility() && (Math.min(box.width, box.height) < 44 || !fits);
    });
    const cut = [...document.querySelectorAll("h2, .scroller, #notice p")].filter(
        (each) => each.scrollWidth > each.clientWidth
    );
    return [...faults, ...cut].map((each) => each.outerHTML.slice(0, 120));
}"""


def test_the_page_fits_a_phone_and_a_notice_covers_nothing(shop, visit):
    shop.catalog = "autumn-collection-for-northern-europe"
    colours = ("Gray", "Orange", "Green")
    rows = "".join(f"p{n},{NAME} {colour},0.jpg\n" for n, colour in enumerate(colours))
    shop.csv.write_text(f"id,name,image_url\n{rows}")
    shop.write_plan(review="manual", hooks=["unboxing"], locales=("en-US", "pl-PL"))
    shop.load()
    shop.work()
    page = visit(**PHONE)
    colour = page.locator("h2").first.inner_text().split()[-1]
    cards_area = page.locator(".scroller").bounding_box()

    page.locator(".card [value=approve]").first.tap()

    expect(page.locator("#notice p")).to_contain_text(f"{colour} · unboxing")
    assert page.locator(".scroller").bounding_box() == cards_area
    assert page.locator("#notice").bounding_box()["y"] >= cards_area["y"] + cards_area["height"]
    assert page.evaluate(FAULTS) == []
    page.locator(".card [value=retake]").first.tap()
    expect(page.locator("dialog h1")).to_contain_text("Buy 1 new take")
    assert page.evaluate(FAULTS) == []
    assert shop.states() == {"complete": 2, "review": 4}

    for path in ("/?layout=grid", "/approved", "/spend"):
        page.goto(path)
        page.tap(".catalogs summary")
        assert page.evaluate(FAULTS) == []


def test_the_first_cards_pictures_name_and_buttons_are_in_the_window(shop, visit):
    shop.write_ad_plan(VOICE, review="manual", locales=["en-US", "en-GB"])
    shop.run()

    for window in ({"viewport": {"width": 1280, "height": 800}}, PHONE):
        page = visit(**window)
        for part in (".stage", "h2", ".actions"):
            expect(page.locator(f".card {part}")).to_be_in_viewport(ratio=0.99)
        name, buttons = (page.locator(part).bounding_box() for part in ("h2", ".actions"))
        assert name["y"] + name["height"] <= buttons["y"]
