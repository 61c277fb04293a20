import threading
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from decimal import Decimal

from video_queue.ledger.catalog import catalogs
from video_queue.model.jobs.states import Pause, State
from video_queue.operations.reports.health import health
from video_queue.purchasing import breaker
from video_queue.worker.pending import pending_work
from video_queue_tests.steps import PRICE, PRODUCTS, Steps

DAYS = 86400


def test_no_job_is_claimed_for_money_that_an_earlier_claim_will_need(steps):
    steps.load([0, 1, 2], budget=PRICE)
    assert (len(steps.claim()), steps.claim()) == (1, [])


def test_a_total_budget_covers_every_import_of_the_catalog(steps):
    steps.load([0, 1], budget=Decimal(3))
    steps.drain()
    steps.clock.now += 40 * DAYS
    steps.load([2, 3], budget=Decimal(3))
    steps.drain()
    assert len(steps.charges) == 3
    assert steps.ledger.read(health).catalogs[0].out_of_budget


def test_a_monthly_budget_starts_afresh_each_month(steps):
    steps.load(PRODUCTS, budget=Decimal(3), budget_period="month")
    steps.drain()
    assert len(steps.charges) == 3
    steps.clock.now += 31 * DAYS
    steps.drain()
    assert len(steps.charges) == 4


def test_a_new_price_needs_no_budget_and_no_provider(steps):
    steps.load([0, 1], budget=Decimal(2))
    steps.drain()
    steps.ledger.write(breaker.pause, "atlas", Pause.OVERCHARGE, "Stop.")
    steps.load([0, 1], price="2", budget=Decimal(2))
    steps.drain()
    assert steps.ledger.read(health).states[State.COMPLETE] == 4
    assert len(steps.charges) == 2


def test_an_unknown_submit_stays_spent_but_frees_its_slot_once_held(steps):
    steps.load(PRODUCTS, budget=Decimal(10))
    steps.luck = "lost_request"
    for _ in range(10):
        steps.work()
        steps.clock.now += 20
    figures = steps.ledger.read(health)
    assert (figures.spent, figures.unknown_submits, figures.providers[0].in_flight) == (3, 3, 0)


def test_the_rate_counts_submits_in_any_minute(ledger, clock, monkeypatch):
    steps = Steps(ledger, clock, monkeypatch, slots=10, per_minute=2)
    steps.load(PRODUCTS)
    steps.drain()
    times = [purchase.made_at for purchase in steps.charges]
    assert len(times) == 4
    assert times[2] - times[0] >= 60


def test_another_catalog_uses_a_stored_clip_and_spends_nothing(steps):
    steps.load([0])
    steps.drain()
    steps.load([0], catalog="outlet", budget=Decimal(0))
    steps.drain()
    outlet = steps.ledger.read(health, "outlet")
    assert (outlet.states[State.COMPLETE], outlet.spent) == (2, 0)


def test_workers_that_read_the_budget_together_cannot_overrun_it(ledger, clock, monkeypatch):
    steps = Steps(ledger, clock, monkeypatch, slots=10)
    steps.load(PRODUCTS, budget=Decimal(10))
    ledger.write(breaker.count_replies, ledger.write(breaker.lock, ["atlas"])["atlas"], 10, 0)
    cases = steps.claim()
    steps.load(PRODUCTS, budget=Decimal(1))
    together, read_funds = threading.Barrier(len(cases)), catalogs.spent_by_month

    def read_funds_then_meet(tx):
        funds = read_funds(tx)
        # Only workers that hold no lock can all get here; the others give up waiting.
        with suppress(threading.BrokenBarrierError):
            together.wait(0.5)
        return funds

    monkeypatch.setattr(catalogs, "spent_by_month", read_funds_then_meet)
    with ThreadPoolExecutor(len(cases)) as workers:
        reserved = [case for [case] in workers.map(steps.reserve, cases) if case]
    assert (len(cases), len(reserved)) == (4, 1)


def test_a_paused_provider_is_probed_less_and_less_often_then_tried_with_one_submit(steps):
    steps.load(PRODUCTS)
    ledger, gaps = steps.ledger, []
    ledger.write(breaker.pause, "atlas", Pause.OUTAGE, "Down.")
    for passed in (False, False, False, True):
        gaps.append(ledger.read(breaker.read)["atlas"].probe_at - steps.clock.now)
        assert (steps.claim(), ledger.write(breaker.take_probe, "atlas")) == ([], None)
        steps.clock.now += gaps[-1]
        assert ledger.read(pending_work, steps.limits).due
        assert ledger.write(breaker.take_probe, "atlas") is Pause.OUTAGE
        ledger.write(breaker.record_probes, [("atlas", passed)])
    assert gaps == [1, 2, 4, 8]
    [trial] = steps.claim()
    steps.worker(trial).advance()
    assert len(steps.claim()) == 2


def test_submits_start_two_at_a_time_widen_as_they_are_accepted_and_narrow_after_an_unknown(
    ledger, clock, monkeypatch
):
    steps = Steps(ledger, clock, monkeypatch, slots=10)
    steps.load(PRODUCTS)
    first, second = steps.claim()
    assert steps.claim() == []
    steps.worker(first).advance()
    third, fourth = steps.claim()
    steps.luck = "lost_request"
    steps.worker(second).advance()
    assert [bool(each) for each in steps.reserve(third, fourth)] == [True, False]


def test_a_catalog_that_can_afford_a_shared_clip_pays_for_it(steps):
    steps.load([0], catalog="outlet", budget=Decimal(0))
    steps.load([0], budget=PRICE)
    steps.drain()
    assert [steps.ledger.read(health, name).spent for name in ("outlet", "shop")] == [0, 1]
    assert steps.shop.distinct_states() == {State.COMPLETE}
