import pytest

from video_queue.ledger import collection, purchases
from video_queue.ledger.jobs import claims
from video_queue.ledger.jobs.unit_of_work import unit_of_work
from video_queue.ledger.reports.health import health
from video_queue.ledger.workers import heartbeats
from video_queue.model.outcomes import Accepted, Phase, Status
from video_queue.model.records import Outcome
from video_queue.model.states import State
from video_queue.model.steps import Place
from video_queue_tests.ledger.world import LEASE, OVERDUE, WINDOW


def test_a_leased_job_is_not_claimed_again_while_its_heartbeat_lasts(world):
    world.load([0])
    cases = world.claim()
    leases = [(case.job.pk, case.job.lease_token) for case in cases]
    for _ in range(3):
        world.clock.now += LEASE - 1
        world.ledger.write(heartbeats.beat, leases, LEASE, None)
        assert world.claim() == []
    assert len(cases) == 2


def test_an_expired_lease_is_taken_over_and_uses_up_no_retry(world):
    world.load([0])
    for _ in range(5):
        assert len(world.claim()) == 2
        world.clock.now += LEASE + 1
    world.drain()
    assert {case.job.state for case in world.cases()} == {State.COMPLETE}
    assert world.ledger.read(health).expired_leases == 10


def test_a_worker_that_lost_its_lease_starts_no_send(world):
    world.load([0])
    [stale] = world.claim(1)
    world.clock.now += LEASE + 1
    successor = world.claim(1)[0]
    assert successor.job.pk == stale.job.pk
    assert world.reserve(stale) == [None]
    assert world.reserve(successor)[0].attempt.number == 1
    assert world.reserve(stale) == [None]


def test_a_worker_that_lost_its_lease_moves_nothing(world):
    world.load([0])
    list(world.worker(world.claim(1)[0]))
    world.clock.now += 2
    [stale] = world.claim()
    world.clock.now += LEASE + 1
    [successor] = world.claim()
    polled = collection.Polled(stale, stale.attempt, Status(phase=Phase.SUCCEEDED, label="done"), 1)
    assert world.ledger.write(collection.record_polls, [polled], OVERDUE) == [False]
    world.ledger.write(claims.release, [stale])
    assert world.cases(ids=(stale.job.id,))[0].job == successor.job


def test_a_provider_id_that_comes_after_the_job_was_held_still_frees_it(world):
    world.load([0])
    [frozen] = world.reserve(*world.claim(1))
    world.clock.now += LEASE + WINDOW + 1
    world.drain()
    assert {case.job.state for case in world.cases()} == {State.NEEDS_ATTENTION}
    late = purchases.Sent(frozen, 1, Accepted(provider_job_id="late"), 1)
    world.ledger.write(purchases.record_submits, [late])
    driver, sharer = world.cases()
    assert (driver.job.state, sharer.job.state) == (State.ACCEPTED, State.RETRY_WAIT)
    assert (driver.attempt.outcome, driver.attempt.provider_job_id) == (Outcome.ACCEPTED, "late")


def test_a_reservation_whose_commit_is_repeated_makes_one_attempt(world):
    world.load([0])
    [case] = world.claim(1)
    assert [world.reserve(case)[0].attempt.number for _ in range(2)] == [1, 1]
    assert world.ledger.read(health).spent == 1


def test_a_move_outside_the_table_is_refused_and_changes_nothing(world):
    world.load([0])
    job = world.cases()[0].job

    def skip_ahead(tx):
        with unit_of_work(tx, [job]) as work:
            work.move(work.cases[job.pk].job, Place(State.DOWNLOADING))

    with pytest.raises(ValueError, match="cannot move from ready to downloading"):
        world.ledger.write(skip_ahead)
    assert world.cases()[0].job == job
