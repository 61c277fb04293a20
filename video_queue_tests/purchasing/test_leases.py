from video_queue.ledger.jobs import refreshes
from video_queue.ledger.workers import heartbeats
from video_queue.model.buying.outcomes import Phase, Status
from video_queue.model.buying.purchases import Outcome
from video_queue.model.jobs.decisions import Decision
from video_queue.model.jobs.states import State
from video_queue.operations.reports.health import health
from video_queue.purchasing import claims, collection
from video_queue_tests.simulator import job_id_in
from video_queue_tests.world import LEASE, OVERDUE, WINDOW

# How many moves take a step to just after its reservation, its send, or its download.
RESERVED, SENT, DOWNLOADED = 2, 4, 3


def frozen_worker(world, moves):
    [claimed] = world.claim(1)
    worker = world.worker(claimed)
    assert worker.advance(moves)
    return worker


def outcomes(world):
    return [attempt.outcome for attempt in world.story().attempts]


def test_jobs_that_share_a_purchase_share_one_lease_which_its_heartbeat_keeps(world):
    world.load([0])
    [lease] = world.claim()
    assert [context.job.lease_token for context in world.jobs(state=State.LEASED)] == [None, None]
    for _ in range(3):
        world.clock.now += LEASE - 1
        world.ledger.write(heartbeats.beat, [lease.purchase], LEASE, None)
        assert world.claim() == []


def test_an_expired_lease_is_taken_over_and_uses_up_no_retry(world):
    world.load([0])
    for _ in range(9):
        assert len(world.claim()) == 1
        world.clock.now += LEASE + 1
    world.drain()
    assert world.states() == {State.COMPLETE}
    assert world.ledger.read(health).expired_leases == 9


def test_a_worker_that_lost_its_lease_starts_no_send(world):
    world.load([0])
    [stale] = world.claim()
    world.clock.now += LEASE + 1
    [successor] = world.claim()
    assert world.reserve(stale) == [None]
    assert world.reserve(successor)[0].attempt == 1
    assert world.reserve(stale) == [None]


def test_a_worker_that_lost_its_lease_moves_nothing(world):
    world.load([0])
    world.work()
    world.clock.now += 2
    [stale] = world.claim()
    world.clock.now += LEASE + 1
    [successor] = world.claim()
    polled = collection.Polled(stale, Status(phase=Phase.SUCCEEDED, label="done"), 1)
    assert world.ledger.write(collection.record_polls, [polled], OVERDUE) == [False]
    world.ledger.write(claims.release, [stale])
    assert world.jobs()[0].clip == successor.purchase


def test_a_reservation_whose_commit_is_repeated_makes_one_attempt(world):
    world.load([0])
    [lease] = world.claim()
    assert [world.reserve(lease)[0].attempt for _ in range(2)] == [1, 1]
    assert world.ledger.read(health).spent == 1


def test_a_provider_id_that_comes_after_the_hold_still_frees_every_job(world):
    world.load([0])
    frozen = frozen_worker(world, SENT)
    world.luck = "fault"
    world.drain()
    assert world.states() == {State.NEEDS_ATTENTION}
    frozen.advance()
    assert (world.states(), outcomes(world)) == ({State.ACCEPTED}, [Outcome.ACCEPTED])


def test_a_request_that_was_never_sent_is_bought_once_though_its_successor_dies(world):
    world.load([0])
    frozen = frozen_worker(world, RESERVED)
    world.clock.now += LEASE + 1
    assert world.claim()
    frozen.advance()
    world.drain()
    assert (world.states(), len(world.charges)) == ({State.COMPLETE}, 1)
    assert outcomes(world) == [Outcome.NOT_SENT, Outcome.SUCCEEDED]


def test_a_late_download_is_its_own_attempts_evidence_and_not_the_next_ones(world):
    world.load([0])
    world.work()
    world.clock.now += 2
    frozen = frozen_worker(world, DOWNLOADED)
    world.luck = "fault"
    world.drain()
    assert world.decide(Decision.RESUBMIT) == 2
    world.luck = "charged_failure"
    world.drain()
    frozen.advance()
    [take] = world.story().takes
    assert (outcomes(world), take.attempt) == ([Outcome.SUCCEEDED, Outcome.FAILED], 1)
    assert job_id_in(world.backend.store.read(take.object_key)) == world.charges[0].id
    assert world.ledger.read(health).written_off == 0


def test_a_reply_that_comes_after_a_person_called_it_free_puts_the_money_back(world):
    world.load([0])
    frozen = frozen_worker(world, SENT)
    world.luck = "fault"
    world.clock.now += LEASE + WINDOW + 1
    world.drain()
    world.decide(Decision.NOT_CHARGED)
    world.luck = None
    world.drain()
    assert world.ledger.read(health).spent == 1
    frozen.advance()
    figures = world.ledger.read(health)
    assert (figures.spent, figures.written_off, world.states()) == (2, 1, {State.COMPLETE})


def test_a_retake_that_was_undone_is_still_collected_and_can_be_chosen(world):
    world.load([0])
    world.drain()
    world.decide(Decision.RETAKE)
    world.work()
    assert world.decide(Decision.APPROVE, state=State.ACCEPTED) == 2
    world.drain()
    assert [(c.job.state, c.job.take) for c in world.jobs()] == [(State.COMPLETE, 1)] * 2
    assert world.decide(Decision.APPROVE, state=State.COMPLETE, take=2) == 2
    world.drain()
    assert ({context.job.take for context in world.jobs()}, len(world.charges)) == ({2}, 2)


def test_the_states_of_many_jobs_follow_their_purchase_in_batches(world, monkeypatch):
    monkeypatch.setattr(refreshes, "BATCH", 3)
    for catalog in ("shop", "outlet", "market"):
        world.load([0], catalog=catalog)
    world.work()
    assert world.states() == {State.ACCEPTED, State.READY}
    world.drain()
    assert (world.states(), len(world.charges)) == ({State.COMPLETE}, 1)
