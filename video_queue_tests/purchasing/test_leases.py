from video_queue.ledger.jobs import refreshes
from video_queue.ledger.workers import heartbeats
from video_queue.model.buying.outcomes import Phase, Status
from video_queue.model.buying.purchases import Outcome
from video_queue.model.jobs.decisions import Decision
from video_queue.model.jobs.states import State
from video_queue.operations.reports.health import health
from video_queue.purchasing import claims, collection
from video_queue_tests.simulator import job_id_in
from video_queue_tests.steps import LEASE, OVERDUE, WINDOW

# How many moves take a step to just after its reservation, its send, or its download.
RESERVED, SENT, DOWNLOADED = 2, 4, 3


def frozen_worker(steps, moves):
    [claimed] = steps.claim(1)
    worker = steps.worker(claimed)
    assert worker.advance(moves)
    return worker


def outcomes(steps):
    return [attempt.outcome for attempt in steps.shop.first_job_detail().attempts]


def test_jobs_that_share_a_purchase_share_one_lease_which_its_heartbeat_keeps(steps):
    steps.load([0])
    [lease] = steps.claim()
    assert [context.job.lease_token for context in steps.shop.contexts(state=State.LEASED)] == [
        None,
        None,
    ]
    for _ in range(3):
        steps.clock.now += LEASE - 1
        steps.ledger.write(heartbeats.beat, [lease.purchase], LEASE, None)
        assert steps.claim() == []


def test_an_expired_lease_is_taken_over_and_uses_up_no_retry(steps):
    steps.load([0])
    for _ in range(9):
        assert len(steps.claim()) == 1
        steps.clock.now += LEASE + 1
    steps.drain()
    assert steps.shop.distinct_states() == {State.COMPLETE}
    assert steps.ledger.read(health).expired_leases == 9


def test_a_worker_that_lost_its_lease_starts_no_send(steps):
    steps.load([0])
    [stale] = steps.claim()
    steps.clock.now += LEASE + 1
    [successor] = steps.claim()
    assert steps.reserve(stale) == [None]
    assert steps.reserve(successor)[0].attempt == 1
    assert steps.reserve(stale) == [None]


def test_a_worker_that_lost_its_lease_moves_nothing(steps):
    steps.load([0])
    steps.work()
    steps.clock.now += 2
    [stale] = steps.claim()
    steps.clock.now += LEASE + 1
    [successor] = steps.claim()
    polled = collection.Polled(stale, Status(phase=Phase.SUCCEEDED, label="done"), 1)
    assert steps.ledger.write(collection.record_polls, [polled], OVERDUE) == [False]
    steps.ledger.write(claims.release, [stale])
    assert steps.shop.contexts()[0].clip == successor.purchase


def test_a_reservation_whose_commit_is_repeated_makes_one_attempt(steps):
    steps.load([0])
    [lease] = steps.claim()
    assert [steps.reserve(lease)[0].attempt for _ in range(2)] == [1, 1]
    assert steps.ledger.read(health).spent == 1


def test_a_provider_id_that_comes_after_the_hold_still_frees_every_job(steps):
    steps.load([0])
    frozen = frozen_worker(steps, SENT)
    steps.luck = "fault"
    steps.drain()
    assert steps.shop.distinct_states() == {State.NEEDS_ATTENTION}
    frozen.advance()
    assert (steps.shop.distinct_states(), outcomes(steps)) == ({State.ACCEPTED}, [Outcome.ACCEPTED])


def test_a_request_that_was_never_sent_is_bought_once_though_its_successor_dies(steps):
    steps.load([0])
    frozen = frozen_worker(steps, RESERVED)
    steps.clock.now += LEASE + 1
    assert steps.claim()
    frozen.advance()
    steps.drain()
    assert (steps.shop.distinct_states(), len(steps.charges)) == ({State.COMPLETE}, 1)
    assert outcomes(steps) == [Outcome.NOT_SENT, Outcome.SUCCEEDED]


def test_a_late_download_is_its_own_attempts_evidence_and_not_the_next_ones(steps):
    steps.load([0])
    steps.work()
    steps.clock.now += 2
    frozen = frozen_worker(steps, DOWNLOADED)
    steps.luck = "fault"
    steps.drain()
    assert steps.shop.decide(Decision.RESUBMIT).jobs == 2
    steps.luck = "charged_failure"
    steps.drain()
    frozen.advance()
    [take] = steps.shop.first_job_detail().takes
    assert (outcomes(steps), take.attempt) == ([Outcome.SUCCEEDED, Outcome.FAILED], 1)
    assert job_id_in(steps.shop.backend.store.read(take.object_key)) == steps.charges[0].id
    assert steps.ledger.read(health).written_off == 0


def test_a_reply_that_comes_after_a_person_called_it_free_puts_the_money_back(steps):
    steps.load([0])
    frozen = frozen_worker(steps, SENT)
    steps.luck = "fault"
    steps.clock.now += LEASE + WINDOW + 1
    steps.drain()
    steps.shop.decide(Decision.NOT_CHARGED)
    steps.luck = None
    steps.drain()
    assert steps.ledger.read(health).spent == 1
    frozen.advance()
    figures = steps.ledger.read(health)
    assert (figures.spent, figures.written_off, steps.shop.distinct_states()) == (
        2,
        1,
        {State.COMPLETE},
    )


def test_a_retake_that_was_undone_is_still_collected_and_can_be_chosen(steps):
    steps.load([0])
    steps.drain()
    steps.shop.decide(Decision.RETAKE)
    steps.work()
    assert steps.shop.decide(Decision.APPROVE, state=State.ACCEPTED).jobs == 2
    steps.drain()
    assert [(c.job.state, c.job.take) for c in steps.shop.contexts()] == [(State.COMPLETE, 1)] * 2
    assert steps.shop.decide(Decision.APPROVE, state=State.COMPLETE, take=2).jobs == 2
    steps.drain()
    assert ({context.job.take for context in steps.shop.contexts()}, len(steps.charges)) == ({2}, 2)


def test_the_states_of_many_jobs_follow_their_purchase_in_batches(steps, monkeypatch):
    monkeypatch.setattr(refreshes, "BATCH", 3)
    for catalog in ("shop", "outlet", "market"):
        steps.load([0], catalog=catalog)
    steps.work()
    assert steps.shop.distinct_states() == {State.ACCEPTED, State.READY}
    steps.drain()
    assert (steps.shop.distinct_states(), len(steps.charges)) == ({State.COMPLETE}, 1)
