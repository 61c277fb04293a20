from playwright.sync_api import expect


def press(page, *keys):
    for key in keys:
        page.keyboard.press(key)


def test_a_reviewer_works_through_the_cards_by_keyboard(shop, simulator, visit):
    shop.write_products(5)
    shop.csv.write_text(shop.csv.read_text().replace("Product 0", '"&lt;3 & ""co"""'))
    shop.write_plan(review="manual", locales=("en-US", "pl-PL"))
    shop.load()
    shop.work()
    page = visit(reduced_motion="no-preference")
    cards, video = page.locator(".card"), page.locator(".current video")

    expect(cards.locator("h2", has_text='<3 & "co"')).to_have_count(1)
    expect(video).not_to_have_js_property("currentTime", 0)
    press(page, "v")
    expect(page.locator(".current [aria-current=true]")).to_have_text("en-US")
    expect(video).to_have_js_property("muted", False)
    assert "/videos/" in video.get_attribute("src")

    third = cards.nth(2).get_attribute("id")
    press(page, "j")
    page.keyboard.down("a")
    expect(cards).to_have_count(4)
    expect(page.locator(".current")).to_have_id(third)
    page.keyboard.down("a")  # The key repeats while it is held.
    page.keyboard.up("a")

    press(page, "t")
    expect(page.locator("dialog h1")).to_have_text("Buy 1 new take for $0.25?")
    press(page, "a", "Escape")
    assert shop.states() == {"complete": 2, "review": 8}
    press(page, "t")
    expect(page.locator("dialog")).to_be_visible()
    press(page, "Enter")
    expect(cards).to_have_count(3)

    press(page, "x", "k", "x", "r")
    expect(page.locator("#notice p")).to_have_text("Rejected 2 cards.")
    press(page, "u")
    expect(cards).to_have_count(3)
    page.check("#all")
    page.click("#bulk [value=approve]")
    expect(page.locator("#end h1")).to_have_text("Nothing to review")
    assert shop.states() == {"complete": 8, "ready": 2}

    shop.work()
    expect(cards).to_contain_text(["take 2"])
    assert len(simulator.charges) == 6


def test_keys_act_only_on_a_card_that_is_in_sight(stocked, visit):
    shop, page = stocked(9), visit()
    first = page.locator(".card").first
    page.mouse.move(600, 400)
    page.mouse.wheel(0, 1500)
    expect(first).not_to_be_in_viewport()

    press(page, "a")
    expect(page.locator(".current .stage")).to_be_in_viewport(ratio=0.5)
    in_sight = page.locator(".current h2").inner_text()
    press(page, "a")

    expect(page.locator("#notice")).to_contain_text(f"Approved {in_sight}")
    assert in_sight != first.locator("h2").inner_text()
    assert shop.states() == {"complete": 2, "review": 16}


def test_a_purchase_needs_a_fresh_press(stocked, visit):
    shop, page = stocked(1), visit()
    page.focus(".card [value=retake]")

    page.keyboard.down("Enter")
    expect(page.locator("dialog .primary")).to_be_focused()
    for _ in range(3):
        page.keyboard.down("Enter")
    page.keyboard.up("Enter")

    assert page.get_attribute("body", "aria-busy") == "false"
    assert shop.states() == {"review": 2}
    press(page, "Enter")
    expect(page.locator("#notice")).to_contain_text("Asked for a retake")


def test_quick_keys_are_all_recorded_on_a_slow_line(stocked, visit):
    shop, page = stocked(4), visit()
    first, _, third, _ = (f"p{name[-1]}" for name in page.locator("h2").all_inner_texts())
    slow = {"offline": False, "latency": 600, "downloadThroughput": -1, "uploadThroughput": -1}
    session = page.context.new_cdp_session(page)
    session.send("Network.enable")
    session.send("Network.emulateNetworkConditions", slow)

    press(page, "a", "j", "r")

    expect(page.locator(".card")).to_have_count(2)
    assert {job["product_id"] for job in shop.jobs(state="complete")} == {first}
    assert {job["product_id"] for job in shop.jobs(state="cancelled")} == {third}


def test_typing_a_search_decides_nothing_and_is_kept_in_the_address(stocked, visit):
    shop, page = stocked(2, hooks="ab"), visit()

    press(page, "/")
    page.keyboard.type("product 1\n")
    expect(page.locator("h2")).to_have_text(["Product 1"] * 2)
    # The cards are shown before the script that submits a filter has run.
    page.wait_for_load_state()
    page.select_option("[name=hook]", "b")
    expect(page.locator(".card")).to_have_count(1)
    page.click("text=Grid")

    expect(page.locator(".tiles .strip")).not_to_have_js_property("naturalWidth", 0)
    assert page.url.endswith("/?catalog=shop&q=product+1&hook=b&layout=grid")
    assert shop.states() == {"review": 8}
