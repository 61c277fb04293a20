"""Only a person buys a clip again, and sees the cost first."""

import pytest

from video_queue_tests.simulator import Mishap
from video_queue_tests.terminal import export, run, show, states, status, work

ATTENTION = "/attention"


@pytest.mark.slow
def test_a_backfill_does_not_repeat_a_charged_retake_of_footage_that_would_not_render(
    shop, simulator, local_backend, backfill
):
    shop.load()
    work()
    next(local_backend.home.glob("store/clips/*/*.mp4")).write_bytes(b"damaged")
    shop.write_plan(caption="New")
    shop.load()
    work()
    assert show("p0")["reason"] == "render_failed"

    simulator.script(Mishap.FAILED_CHARGED)
    run("reject", show("p0")["id"], "--retake")
    shop.write_plan(caption="New", locales=("en-US", "pl-PL"))
    shop.load()
    work()
    assert len(simulator.charges) == 2

    backfill("shop-3")
    work()

    assert len(simulator.charges) == 2
    assert show("p0")["reason"] == "charged_failure"


@pytest.mark.slow
def test_a_backfill_buys_again_only_what_cost_nothing(shop, simulator, backfill):
    shop.write_products(4)
    simulator.script(Mishap.FAILED_REFUNDED, times=3, prompt="Product 0")
    simulator.script(Mishap.FAILED_CHARGED, prompt="Product 1")
    simulator.script(Mishap.ERASED_OUTPUT, prompt="Product 2")
    simulator.script(Mishap.EMPTY_OUTPUT, prompt="Product 3")
    shop.load()
    assert work() == {"needs_attention": 4}
    earlier = len(simulator.charges)

    backfill("shop-1")

    assert [charge.prompt for charge in simulator.charges[earlier:]] == ["Hook a for Product 0"]


@pytest.fixture
def moderated(shop, simulator):
    """Runway turned the clip down, and kept its $0.30."""
    simulator.configure(price="0.30")
    simulator.script(Mishap.MODERATED)
    shop.write_plan("runway", price_per_clip=None)
    shop.load()
    assert (work(), status()["spent"]) == ({"needs_attention": 1}, 0.30)


def test_the_terminal_asks_before_repeating_a_charged_refusal(moderated, decline):
    assert "$0.30" in decline("retry", "--all")
    assert states() == {"needs_attention": 1}

    assert "$0.30" in run("retry", "--all").output
    assert (work(), status()["spent"]) == ({"complete": 1}, 0.60)


def test_the_launchpad_needs_the_cost_of_repeating_a_charged_refusal(moderated, launch):
    assert "max_cost: 0.3" in (launch("retry_jobs", all_jobs=True) or "")
    assert states() == {"needs_attention": 1}

    assert launch("retry_jobs", all_jobs=True, max_cost=0.30) is None
    assert work() == {"complete": 1}


def test_the_page_asks_before_repeating_a_charged_refusal(moderated, open_page):
    page = open_page()
    tickets = page.tickets(ATTENTION)

    question = page.decide("retry", tickets, ATTENTION)
    assert states() == {"needs_attention": 1}
    assert "Buy for $0.30" in question.text

    page.agree(question)
    assert work() == {"complete": 1}


@pytest.fixture
def budget_spent(shop):
    """One clip waits for review, and took the whole budget."""
    shop.write_plan(budget=0.25, review="manual")
    shop.load()
    assert work() == {"review": 1}
    return show("p0")["id"]


def test_every_interface_says_first_that_the_budget_has_no_room_for_a_retake(
    budget_spent, decline, launch, open_page
):
    page = open_page()
    question = page.decide("retake", page.tickets()).text.partition('id="question"')[2]

    assert "budget" in decline("reject", budget_spent, "--retake")
    assert "budget" in launch("reject_footage", jobs=[budget_spent], retake=True)
    assert "budget" in question
    assert states() == {"review": 1}


def test_a_retake_that_was_never_bought_is_undone_by_approving(
    budget_spent, shop, simulator, tmp_path
):
    run("reject", budget_spent, "--retake")
    work()
    assert export(tmp_path / "out") == {}

    run("approve", budget_spent)
    shop.write_plan(budget=10, review="manual")
    shop.load()

    assert work() == {"complete": 1}
    assert [simulator.charge_for(export(tmp_path / "out")["p0"])] == simulator.charges


@pytest.mark.parametrize(("stop", "lift"), [("cancel", "retry"), ("pause", "resume")])
@pytest.mark.parametrize("by_id", [True, False])
def test_lifting_a_stop_asks_about_what_it_held_back(shop, simulator, decline, stop, lift, by_id):
    shop.write_products(1)
    shop.load()
    named = [shop.jobs()[0]["id"]] if by_id else ["--product", "p0"]
    run(stop, *named)

    assert "This buys 1 clip for $0.25.\nGo ahead?" in decline(lift, *named)
    work()
    assert not simulator.charges

    run(lift, *named)
    assert (work()["complete"], len(simulator.charges)) == (1, 1)


def test_lifting_one_of_two_stops_asks_nothing(shop, decline):
    shop.write_products(1)
    shop.load()
    run("cancel", "--product", "p0")
    run("pause", "--variant", "a")

    assert "This buys" not in decline("retry", "--product", "p0")
    assert "This buys 1 clip" in decline("resume", "--variant", "a")
