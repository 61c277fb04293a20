"""The promise holds for any order of imports, claims, crashes, clock jumps and decisions."""

import os
from collections import Counter
from contextlib import suppress
from decimal import Decimal

import pytest
from hypothesis import HealthCheck, settings
from hypothesis import strategies as st
from hypothesis.stateful import (
    RuleBasedStateMachine,
    initialize,
    invariant,
    precondition,
    rule,
    run_state_machine_as_test,
)
from sqlalchemy import select

from video_queue.ledger import pauses
from video_queue.ledger.catalog import catalogs, sweep
from video_queue.ledger.catalog.loading import SupersededError
from video_queue.ledger.db import tables
from video_queue.ledger.jobs import counts, decisions
from video_queue.ledger.reports.health import health
from video_queue.model.decisions import Decision, choices
from video_queue.model.records import Outcome
from video_queue.model.states import State
from video_queue_tests.ledger.world import JANUARY_2027, LEASE, OVERDUE, PRICE, WINDOW, World

EXAMPLES = int(os.environ.get("HISTORIES", "40"))
BUDGETS = {"shop": Decimal(5), "outlet": Decimal(2)}
# Few enough that A, B, A again and plain replays come up often.
FILES = st.sampled_from([((0, 1, 2), "1"), ((0, 1, 2), "2"), ((1, 2, 3), "1"), ((0,), "1")])
LUCK = st.sampled_from([None, None, None, "lost_reply", "lost_request", "failure", "fault"])
PICK = st.integers(0, 50)


class AnyHistory(RuleBasedStateMachine):
    def __init__(self, ledger, clock):
        super().__init__()
        ledger.write(lambda tx: [tx.execute(t.delete()) for t in tables.metadata.sorted_tables])
        clock.now = JANUARY_2027
        self.ledger = ledger
        self.world = World(ledger, clock)
        self.processes = []
        self.risks_taken = Counter()

    @initialize(manual_review=st.booleans())
    def first_import(self, manual_review):
        self.manual_review = manual_review
        self.world.load((0, 1, 2), **self._policy("shop"))

    @rule(file=FILES, catalog=st.sampled_from(["shop", "shop", "outlet"]), steps=st.integers(1, 12))
    def start_import(self, file, catalog, steps):
        self.processes.append(self.world.importer(*file, **self._policy(catalog)))
        self.advance(len(self.processes) - 1, steps, None)

    @rule(most=st.integers(1, 4), steps=st.integers(0, 5), luck=LUCK)
    def claim(self, most, steps, luck):
        for case in self.world.claim(most):
            self.processes.append(self.world.worker(case))
            self.advance(len(self.processes) - 1, steps, luck)

    @precondition(lambda self: self.processes)
    @rule(pick=PICK, steps=st.integers(1, 4), luck=LUCK)
    def advance(self, pick, steps, luck):
        process = self.processes[pick % len(self.processes)]
        self.world.luck = luck
        try:
            for _ in range(steps):
                next(process)
        except (StopIteration, SupersededError):
            self.processes.remove(process)

    @precondition(lambda self: self.processes)
    @rule(pick=PICK)
    def crash(self, pick):
        del self.processes[pick % len(self.processes)]

    @rule(seconds=st.sampled_from([2, LEASE + 1, LEASE + WINDOW + 1, OVERDUE + 1]))
    def jump_clock(self, seconds):
        self.world.clock.now += seconds

    @rule(luck=LUCK, rounds=st.integers(1, 8))
    def work_for_a_while(self, luck, rounds):
        for _ in range(rounds):
            self.claim(4, 9, luck)
            self.jump_clock(2 * LEASE)

    @rule(pick=PICK, choice=PICK, held_first=st.booleans())
    def decide(self, pick, choice, held_first):
        cases = (held_first and self.world.cases(state=State.NEEDS_ATTENTION)) or self.world.cases()
        case = cases[pick % len(cases)]
        if options := [each for each in choices(case) if each is not Decision.ADOPT]:
            decision = options[choice % len(options)]
            assert self.ledger.write(decisions.decide, [case.job], decision)
            self.risks_taken[case.clip.key, case.clip.take] += decision is Decision.RESUBMIT

    @invariant()
    def each_take_is_charged_once_unless_a_person_took_the_risk(self):
        charged = Counter((p.clip_key, p.take) for p in self.world.purchases if not p.refunded)
        assert all(times <= 1 + self.risks_taken[take] for take, times in charged.items())

    @invariant()
    def spend_stays_within_budget(self):
        found = self.ledger.read(catalogs.read).values()
        spent = self.ledger.read(catalogs.spent_in_period, found)
        for catalog, amount in spent.items():
            charged = [p for p in self.world.purchases if p.catalog == catalog and not p.refunded]
            assert len(charged) * PRICE <= amount <= BUDGETS[catalog]

    @invariant()
    def running_counts_match_the_jobs(self):
        counted = Counter()
        for count in self.ledger.read(counts.current):
            if count.wanted:
                counted[count.catalog, count.state] += count.jobs
        wanted = [
            case.job for case in self.world.cases() if not (case.is_staged or case.is_retired)
        ]
        assert counted == Counter((job.catalog, job.state) for job in wanted)

    def teardown(self):
        """With no more bad luck, every job finishes or is shown to a person."""
        self.world.luck = None
        for process in self.processes:
            with suppress(SupersededError):
                list(process)
        sweep.finish_sweeps(self.ledger)
        self.ledger.write(pauses.resume, "atlas")
        self.world.drain()
        self.jump_clock(OVERDUE)
        self.world.drain()
        self.each_take_is_charged_once_unless_a_person_took_the_risk()
        self.spend_stays_within_budget()
        self._assert_no_job_is_stuck()
        self._assert_no_charge_is_lost()

    def _assert_no_job_is_stuck(self):
        broke = {c.name for c in self.ledger.read(health).catalogs if c.out_of_budget}
        for case in self.world.cases():
            job = case.job
            if job.state is State.READY:
                assert case.is_staged or (job.catalog in broke and not case.clip.stored)
            elif job.state is State.NEEDS_ATTENTION:
                assert job.reason
                assert choices(case)
            else:
                assert job.state in (State.COMPLETE, State.REVIEW, State.CANCELLED)
                assert job.state is State.CANCELLED or job.take == case.clip.take

    def _assert_no_charge_is_lost(self):
        attempts = self.ledger.read(lambda tx: tx.execute(select(tables.attempts)).all())
        given_up = {(a.clip_key, a.take) for a in attempts if a.outcome is Outcome.ABANDONED}
        held = {case.clip.key for case in self.world.cases(state=State.NEEDS_ATTENTION)}
        for purchase in self.world.purchases:
            take = purchase.clip_key, purchase.take
            accounted_for = take in self.world.store | given_up or purchase.clip_key in held
            assert purchase.refunded or accounted_for

    def _policy(self, catalog):
        return {"catalog": catalog, "budget": BUDGETS[catalog], "manual_review": self.manual_review}


@pytest.mark.timeout(10 * EXAMPLES)
def test_the_promise_holds_for_any_history(ledger, clock):
    options = settings(
        max_examples=EXAMPLES, stateful_step_count=30, suppress_health_check=list(HealthCheck)
    )
    run_state_machine_as_test(lambda: AnyHistory(ledger, clock), settings=options)
