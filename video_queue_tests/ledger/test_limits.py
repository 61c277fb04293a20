import threading
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from decimal import Decimal

from video_queue.ledger import capacity, pauses
from video_queue.ledger.reports.health import health
from video_queue.ledger.reports.pending import pending_work
from video_queue.model.states import Pause, State
from video_queue_tests.ledger.world import PRICE, PRODUCTS, World

DAYS = 86400


def test_no_job_is_claimed_for_money_that_an_earlier_claim_will_need(world):
    world.load([0, 1, 2], budget=PRICE)
    assert (len(world.claim()), world.claim()) == (1, [])


def test_a_total_budget_covers_every_import_of_the_catalog(world):
    world.load([0, 1], budget=Decimal(3))
    world.drain()
    world.clock.now += 40 * DAYS
    world.load([2, 3], budget=Decimal(3))
    world.drain()
    assert len(world.purchases) == 3
    assert world.ledger.read(health).catalogs[0].out_of_budget


def test_a_monthly_budget_starts_afresh_each_month(world):
    world.load(PRODUCTS, budget=Decimal(3), budget_period="month")
    world.drain()
    assert len(world.purchases) == 3
    world.clock.now += 31 * DAYS
    world.drain()
    assert len(world.purchases) == 4


def test_a_new_price_needs_no_budget_and_no_provider(world):
    world.load([0, 1], budget=Decimal(2))
    world.drain()
    world.ledger.write(pauses.pause, "atlas", Pause.PERSON, "Stop.")
    world.load([0, 1], price="2", budget=Decimal(2))
    world.drain()
    assert world.ledger.read(health).states[State.COMPLETE] == 4
    assert len(world.purchases) == 2


def test_an_unknown_submit_stays_spent_but_frees_its_slot_once_held(world):
    world.load(PRODUCTS, budget=Decimal(10))
    world.luck = "lost_request"
    world.drain()
    figures = world.ledger.read(health)
    assert (figures.spent, figures.unknown_submits, figures.providers[0].in_flight) == (4, 4, 0)


def test_the_rate_counts_submits_in_any_minute(ledger, clock):
    world = World(ledger, clock, slots=10, per_minute=2)
    world.load(PRODUCTS)
    world.drain()
    times = [purchase.made_at for purchase in world.purchases]
    assert len(times) == 4
    assert times[2] - times[0] >= 60


def test_another_catalog_uses_a_stored_clip_and_spends_nothing(world):
    world.load([0])
    world.drain()
    world.load([0], catalog="outlet", budget=Decimal(0))
    world.drain()
    outlet = world.ledger.read(health, "outlet")
    assert (outlet.states[State.COMPLETE], outlet.spent) == (2, 0)


def test_workers_that_read_the_budget_together_cannot_overrun_it(ledger, clock, monkeypatch):
    world = World(ledger, clock, slots=10)
    world.load(PRODUCTS, budget=Decimal(10))
    cases = list({case.clip.key: case for case in world.claim()}.values())
    world.load(PRODUCTS, budget=Decimal(1))
    together, read_funds = threading.Barrier(len(cases)), capacity.funds

    def read_funds_then_meet(tx, among):
        funds = read_funds(tx, among)
        # Only workers that hold no lock can all get here; the others give up waiting.
        with suppress(threading.BrokenBarrierError):
            together.wait(0.5)
        return funds

    ledger.write(pauses.lock, ["atlas"])
    monkeypatch.setattr(capacity, "funds", read_funds_then_meet)
    with ThreadPoolExecutor(len(cases)) as workers:
        reserved = [case for [case] in workers.map(world.reserve, cases) if case]
    assert (len(cases), len(reserved)) == (4, 1)


def test_a_paused_provider_is_probed_less_and_less_often_then_tried_with_one_submit(world):
    world.load(PRODUCTS)
    ledger, gaps = world.ledger, []
    ledger.write(pauses.pause, "atlas", Pause.OUTAGE, "Down.")
    for passed in (False, False, False, True):
        gaps.append(ledger.read(pauses.read)["atlas"].probe_at - world.clock.now)
        assert (world.claim(), ledger.write(pauses.take_probe, "atlas")) == ([], None)
        world.clock.now += gaps[-1]
        assert ledger.read(pending_work, world.limits).due
        assert ledger.write(pauses.take_probe, "atlas") is Pause.OUTAGE
        ledger.write(pauses.record_probes, [("atlas", passed)])
    assert gaps == [1, 2, 4, 8]
    [trial] = world.claim()
    list(world.worker(trial))
    assert len(world.claim()) == 2
