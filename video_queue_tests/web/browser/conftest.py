from concurrent.futures import ThreadPoolExecutor
from functools import partialmethod

import pytest
from playwright.sync_api import expect

from video_queue_tests.services.chromium import chromium
from video_queue_tests.shop import Shop

PHONE = {"viewport": {"width": 360, "height": 740}, "is_mobile": True, "has_touch": True}


@pytest.fixture(scope="module")
def browser():
    expect.set_options(timeout=30_000)
    with chromium() as launched:
        yield launched


@pytest.fixture(autouse=True)
def _shop_in_a_thread(monkeypatch):
    """Playwright keeps an event loop running in this one."""

    def in_thread(shop, method, **options):
        with ThreadPoolExecutor(1) as pool:
            return pool.submit(method, shop, **options).result()

    for name in ("load", "work"):
        monkeypatch.setattr(Shop, name, partialmethod(in_thread, getattr(Shop, name)))


@pytest.fixture
def stocked(shop):
    """Makes that many products, each with one clip of two videos in review."""

    def stock(products, **plan):
        shop.write_products(products, photos=1)
        shop.write_plan(review="manual", locales=("en-US", "pl-PL"), **plan)
        shop.load()
        shop.work()
        return shop

    return stock


@pytest.fixture
def visit(browser, open_page):
    """Opens an address in a new browser profile. An error in the page's script fails the test."""
    profiles, errors = [], []

    def start(path="/", origin=None, **options):
        base_url = origin or str(open_page().base_url)
        # Videos then play only when asked, which spares the processor.
        profiles.append(
            browser.new_context(base_url=base_url, **{"reduced_motion": "reduce"} | options)
        )
        page = profiles[-1].new_page()
        page.on("pageerror", lambda error: errors.append(str(error)))
        page.on("console", lambda said: "Security Policy" in said.text and errors.append(said.text))
        page.goto(path)
        return page

    yield start
    for profile in profiles:
        profile.close()
    assert errors == []
