"""Nothing is bought that a quote has not shown, whichever decision or interface makes it due."""

from decimal import Decimal

import pytest

from video_queue import UserError, VideoQueue
from video_queue.model.buying.quotes import Price
from video_queue.operations import importing
from video_queue.operations.decisions import pricing
from video_queue.operations.importing.forecast import Forecast
from video_queue_tests import backups
from video_queue_tests.plans import VOICE, section
from video_queue_tests.shop import bought
from video_queue_tests.terminal import run, run_json, show, status, work


@pytest.fixture
def held(shop, simulator):
    """One good product is bought. Three wait for their description, and three for their photo."""
    rows = [f"long{at},Cup {at},{'long ' * 20}{at},{shop.write_photo(at)}" for at in range(3)]
    rows += [f"bare{at},Mug {at},Fine,{at + 10}.jpg" for at in range(3)]
    rows += [f"good,Pot,Fine,{shop.write_photo(5)}"]
    shop.csv.write_text("\n".join(["id,name,description,image_url", *rows]) + "\n")
    prompt = {"prompt": "{{ product.name }} {{ product.description }}"}
    shop.write_ad_plan(prompt, template={"max_description": 30})
    shop.checked = run("check", *shop.files).output
    shop.run()
    for at in range(3):
        shop.write_photo(at + 10)
    assert len(simulator.charges) == 1
    return shop


def test_check_states_apart_what_held_products_would_cost(held):
    said = " ".join(held.checked.split())
    assert "from 1 new clip, for $0.25. Not included: 6 clips for $1.50, once the" in said


def test_the_page_asks_before_mended_products_are_bought(held, simulator, open_page):
    page = open_page()
    for decision in ("accept_copy", "retry"):
        earlier = len(simulator.charges)
        question = page.post("/attention", data={"decision": decision, "all": "on"})
        work()
        assert "Buy 3 clips for $0.75?" in question.text
        assert len(simulator.charges) == earlier

        page.agree(question)
        work()
        assert len(simulator.charges) == earlier + 3


def test_the_page_asks_before_a_shortened_description_is_bought(held, simulator, open_page):
    page, path = open_page(), "/attention?q=long0"
    question = page.decide("shorten_copy", page.tickets(path), path, text="Short")
    assert "Buy 1 clip for $0.25?" in question.text

    page.agree(question)
    work()
    assert [charge.prompt for charge in simulator.charges[1:]] == ["Cup 0 Short"]


def test_a_max_cost_binds_every_way_of_freeing_a_job(held, simulator, backfill):
    with VideoQueue() as queue:
        held.write_rows("good,Pot,Fine", header="id,name,description")
        job = show("long0")["id"]
        assert {c["decision"]: c["cost"] for c in show("long0")["choices"]}["accept_copy"] == 0.25
        for refused in (
            lambda: queue.decide("accept_copy", max_cost=0, all_jobs=True),
            lambda: queue.decide("retry", max_cost=0.5, reason="image_review"),
            lambda: queue.shorten_copy(job, "Short", max_cost=0),
        ):
            with pytest.raises(UserError, match="This would cost"):
                refused()
        backfill("shop-1")
        assert (work()["needs_attention"], len(simulator.charges)) == (6, 1)
        assert show("bare0")["reason"] == "image_review"

        queue.decide("accept_copy", all_jobs=True)
        queue.decide("cancel", product_id="long0")
        queue.pause(product_id="long1")
        with pytest.raises(UserError, match=r"This would cost \$0\.25"):
            queue.decide("retry", max_cost=0, product_id="long0")
        with pytest.raises(UserError, match=r"This would cost \$0\.25"):
            queue.resume(max_cost=0, product_id="long1")
    assert (work()["complete"], len(simulator.charges)) == (2, 2)


@pytest.mark.parametrize("way", ["correct", "retry"])
def test_the_chain_behind_a_refused_translation_is_quoted_whole(shop, simulator, way):
    shop.write_rows("p0,Tall Cup,9")
    shop.write_ad_plan(VOICE, locales=["pl-PL"], source={"locale": "en-US"}, text=section("text"))
    simulator.script("declined", times=2)
    assert shop.run() == {"needs_attention": 1}

    if way == "correct":
        said = "".join(
            run("copy", each.id, "--set", each.source).output for each in shop.strings().values()
        )
    else:
        said = run("retry", "--all").output

    assert "This buys 1 clip" in said
    assert "1 voice line" in said
    assert work()["complete"] == 1
    assert [len(bought(simulator, kind)) for kind in ("clip", "speech")] == [1, 1]


def test_a_retake_that_the_budget_cannot_reserve_says_so_first(shop, simulator, decline):
    # Two clips' prices fit, but not the margin that is reserved on an estimate.
    simulator.configure(estimated_quotes=True)
    shop.write_plan(budget=0.5)
    shop.run()

    said = decline("reject", "--retake", "--all")

    assert "has $0.25 left, so the purchase will wait" in said
    assert shop.states() == {"complete": 1}


def test_the_lower_of_a_samples_and_its_catalogs_budgets_binds(shop, simulator):
    shop.run()
    shop.write_products(6)
    shop.write_plan(hooks="z", budget=0.8)

    shop.load(sample=6)
    work()

    assert simulator.spent == 0.75
    assert "$0.75 of $0.80" in run("status").output


@pytest.mark.parametrize("interface", ["terminal", "launchpad"])
def test_a_file_with_no_plan_takes_the_plan_in_force(shop, launch, interface):
    shop.write_plan(review="manual")
    shop.run()
    run("approve", "--all")
    file = shop.csv.rename(shop.folder / "shop.csv")
    before = run_json("jobs")

    if interface == "terminal":
        assert run_json("check", file)["changes"]["changed"] == 0
        run("import", file, "--refresh")
    else:
        launch("import_catalog", file=str(file), refresh=True)
        with VideoQueue() as queue:
            importing.take_snapshot(queue.backend, "shop-2")
            queue.load("shop-2")

    assert (status()["catalogs"][0]["current_import"], run_json("jobs")) == ("shop-2", before)


def test_an_import_that_was_quoted_too_low_waits_for_buy(
    shop, simulator, at_a_terminal, monkeypatch, open_page
):
    shop.write_products(3)
    with monkeypatch.context() as patch:
        of_rows = Forecast.of_rows

        def forgetful(forecast, rows):
            for each in of_rows(forecast, rows):
                yield each if each.entry.product.id == "p0" else each._replace(takes=[])

        patch.setattr(Forecast, "of_rows", forgetful)
        assert "1 new clip, for $0.25" in run("import", *shop.files, answer="y\n").output

    assert (work(), simulator.spent) == ({"complete": 1, "needs_attention": 2}, 0.25)
    assert (status()["unquoted"], status()["unquoted_cost"]) == (2, 0.5)
    assert "2 purchases, which is $0.50" in open_page().get("/").text
    assert "This buys 1 clip for $0.25" in run("buy", "--product", "p2", answer="y\n").output
    assert (work()["complete"], show("p1")["reason"]) == (2, "unquoted")
    assert [each["purpose"] for each in show("p2")["authorizations"]] == ["buy"]


@pytest.mark.parametrize("decision", ["retake", "retry"])
def test_a_decision_that_was_quoted_as_free_buys_nothing(shop, simulator, monkeypatch, decision):
    if decision == "retry":
        simulator.script("failed_charged")
    shop.run()
    monkeypatch.setattr(pricing, "price", lambda *_: Price())

    assert shop.decide(decision).jobs == 1

    assert (work(), len(simulator.charges)) == ({"needs_attention": 1}, 1)
    assert show("p0")["reason"] == "unquoted"


def test_an_authorization_lapses_when_its_product_is_dropped(shop):
    shop.write_products(2)
    shop.load()
    assert shop.estimate().cost == 0
    shop.write_products(1)
    shop.load()
    shop.write_products(2)

    assert shop.estimate().cost == Decimal("0.25")


def test_authorizations_outlive_the_ledger(database_url, shop, simulator):
    shop.run()
    backup = backups.back_up()
    run("reject", "--retake", "--all")
    backups.restore(backup)
    assert (work(), len(simulator.charges)) == ({"complete": 1}, 2)

    for products in (3, 2):
        shop.write_products(products)
        shop.load()
    backups.lose_ledger()
    shop.write_products(3)
    with VideoQueue() as queue:
        estimate = queue.estimate(queue.prepare(shop.csv, shop.plan).key)
    assert (estimate.new_clips, estimate.authorized["clip"].number) == (1, 1)
