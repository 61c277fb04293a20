from playwright.sync_api import expect

from video_queue_tests.web.browser.conftest import browser, visit  # noqa: F401


def test_the_look_saves_itself_and_keeps_another_editors_words(merchant, visit):  # noqa: F811
    merchant.add()
    page = visit("/static/icon.svg", origin=str(merchant.client.base_url))
    page.route("**/preview/*", lambda route: route.abort())
    page.goto("/setup/shop/look")
    still = page.locator(".ends img").get_attribute("src")
    merchant.send("look", {"caption:en-US": "His caption"})

    headline = page.get_by_label("Headline")
    headline.fill("Her")
    expect(page.get_by_label("Caption")).to_have_value("His caption")
    expect(page.locator(".ends img")).not_to_have_attribute("src", still)
    page.keyboard.type(" headline")
    page.get_by_label("Tech").check()
    page.get_by_text("Next: choose footage").click()
    page.wait_for_url("**/footage")
    assert all(each in merchant.plan for each in ("Her headline", "His caption", 'theme = "tech"'))
