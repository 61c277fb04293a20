"""The worker's loop: commit what steps have handed in, claim more, and stop cleanly."""

import asyncio
import logging
import math
import os
import secrets
import time
from collections import defaultdict
from collections.abc import Coroutine, Hashable, Sequence
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from enum import StrEnum
from functools import cache
from typing import Any, NamedTuple

from video_queue.ledger import pauses
from video_queue.ledger.catalog import sweep
from video_queue.ledger.db.database import Ledger
from video_queue.ledger.jobs import claims
from video_queue.ledger.jobs.claims import Appetite
from video_queue.ledger.reports.pending import pending_work
from video_queue.ledger.workers import heartbeats
from video_queue.model.errors import UnavailableError
from video_queue.model.records import JobContext
from video_queue.model.states import Pause
from video_queue.model.steps import Step, next_step
from video_queue.providers.protocol import ProviderError
from video_queue.providers.registry import provider_settings
from video_queue.settings import Settings
from video_queue.storage.protocol import Store
from video_queue.worker.group_commit import GroupCommitter
from video_queue.worker.signals import on_stop_signal
from video_queue.worker.steps import RENDER_THREADS, Steps
from video_queue.worker.suppliers import Suppliers

_MOST_COLLECTING = 128
_MOST_BUYING = 64
_RENDER_BATCH = 6
# Most of their time goes in waiting for the store.
_THREADS = (os.cpu_count() or 1) + 8
# Other processes add work without telling this one.
_LONGEST_NAP = 0.5

log = logging.getLogger(__name__)


class Ending(StrEnum):
    IDLE = "idle"
    TIME_UP = "time_up"
    INTERRUPTED = "interrupted"


class _Running(NamedTuple):
    # None for a chore, such as a probe.
    step: Step | None
    cases: Sequence[JobContext]


def work(
    settings: Settings,
    ledger: Ledger,
    store: Store,
    *,
    until_idle: bool = False,
    seconds: float = math.inf,
    catalog: str | None = None,
) -> Ending:
    """Run a worker. With a catalog, it buys and renders for that one only."""
    named = ledger.acting_as(f"{ledger.actor}:{secrets.token_hex(2)}")
    return asyncio.run(_Worker(settings, named, store, catalog).run(until_idle, seconds))


class _Worker:
    def __init__(
        self, settings: Settings, ledger: Ledger, store: Store, catalog: str | None
    ) -> None:
        self._lease_seconds = settings.lease_seconds
        self._ledger = ledger
        self._store = store
        self._catalog = catalog
        self._limits = cache(provider_settings)
        self._woken = asyncio.Event()
        self._committer = GroupCommitter(ledger, self._woken.set)
        self._suppliers = Suppliers(settings, store, self._committer)
        self._steps = Steps(settings, store, self._committer, self._suppliers, self._limits)
        self._running: dict[asyncio.Task[None], _Running] = {}
        self._cut_short: list[JobContext] = []
        self._claim_at = 0.0
        self._ending: Ending | None = None
        self._ledger_is_down = False

    async def run(self, until_idle: bool, seconds: float) -> Ending:
        asyncio.get_running_loop().set_default_executor(ThreadPoolExecutor(_THREADS, "worker"))
        deadline = time.monotonic() + seconds
        heartbeat = asyncio.create_task(self._beat())
        try:
            with on_stop_signal(self._interrupt):
                self._start(_Running(None, ()), self._finish_sweeps())
                try:
                    return await self._rounds(until_idle, deadline)
                except Exception:
                    # Whatever went wrong, the replies to submits under way must be recorded.
                    self._interrupt()
                    await self._rounds(until_idle, deadline)
                    raise
        finally:
            heartbeat.cancel()
            await asyncio.wait([heartbeat])
            await self._sign_off()

    async def _rounds(self, until_idle: bool, deadline: float) -> Ending:
        while self._ending is None or self._running:
            if self._ending is None and time.monotonic() >= deadline:
                self._end(Ending.TIME_UP)
            await self._round(until_idle)
        return self._ending

    async def _round(self, until_idle: bool) -> None:
        self._woken.clear()
        try:
            await self._committer.commit()
            # Lets the steps that were waiting for that commit end, which makes room for more.
            await asyncio.sleep(0)
            await asyncio.sleep(0)
            if self._ending is None and time.monotonic() >= self._claim_at:
                await self._claim(until_idle)
        except UnavailableError as error:
            if not self._ledger_is_down:
                log.warning("Waiting for the ledger. %s", error)
            self._ledger_is_down = True
            await asyncio.sleep(_LONGEST_NAP)
            return
        self._ledger_is_down = False
        nap = self._claim_at - time.monotonic() if self._ending is None else _LONGEST_NAP
        with suppress(TimeoutError):
            async with asyncio.timeout(nap):
                await self._woken.wait()

    async def _claim(self, until_idle: bool) -> None:
        committer = self._committer
        self._claim_at = time.monotonic() + _LONGEST_NAP
        claim = await committer.run(
            claims.claim,
            self._appetite(),
            self._lease_seconds,
            self._limits,
            self._catalog,
        )
        committer.set_clock(claim.now)
        for provider in claim.to_probe | {case.job.provider for case in claim.cases}:
            await self._suppliers.open(provider)
        if self._ending is Ending.INTERRUPTED:
            self._cut_short.extend(claim.cases)
            return
        for step, cases in _grouped(claim.cases):
            self._start(_Running(step, cases), self._steps.take(step, cases))
        for provider in claim.to_probe:
            if why := await committer.run(pauses.take_probe, provider):
                self._start(_Running(None, ()), self._probe(provider, why))
        if claim.next_due is not None:
            self._claim_at = min(
                self._claim_at, time.monotonic() + claim.next_due - committer.now()
            )
        if not self._running:
            ahead = await committer.read(pending_work, self._limits, self._catalog)
            if ahead.unswept:
                self._start(_Running(None, ()), self._finish_sweeps())
            elif until_idle and not ahead.pending:
                self._end(Ending.IDLE)

    def _appetite(self) -> Appetite:
        busy: dict[Step | None, int] = defaultdict(int)
        for step, _ in self._running.values():
            busy[step] += 1
        return Appetite(
            collect=_MOST_COLLECTING - busy[Step.POLL],
            render=_RENDER_BATCH if busy[Step.RENDER] <= RENDER_THREADS else 0,
            buy=_MOST_BUYING - busy[Step.BUY] if busy[Step.POLL] < _MOST_COLLECTING else 0,
        )

    def _start(self, running: _Running, action: Coroutine[Any, Any, None]) -> None:
        task = asyncio.create_task(action)
        self._running[task] = running
        task.add_done_callback(self._finished)

    def _finished(self, task: asyncio.Task[None]) -> None:
        running = self._running.pop(task)
        if task.cancelled():
            self._cut_short += running.cases
        elif error := task.exception():
            # Its leases run out, and the jobs resume from their evidence.
            log.error("A step could not be recorded", exc_info=error)
        self._claim_at = 0
        self._woken.set()

    def _end(self, ending: Ending) -> None:
        self._ending = ending
        self._steps.may_buy = False
        self._woken.set()

    def _interrupt(self) -> None:
        self._end(Ending.INTERRUPTED)
        if self._steps.sending:
            log.warning("Stopping once the submits under way are answered and recorded.")
        for task in self._running.keys() - self._steps.sending:
            task.cancel()

    async def _beat(self) -> None:
        # Its own thread, so that leases outlast a slow commit or a busy pool.
        with ThreadPoolExecutor(1, "heartbeat") as thread:
            while True:
                jobs = [case.job for each in self._running.values() for case in each.cases]
                leases = [(job.pk, job.lease_token or "") for job in jobs]
                with suppress(UnavailableError):
                    await asyncio.wrap_future(thread.submit(self._extend, leases))
                await asyncio.sleep(self._lease_seconds / 4)

    def _extend(self, leases: list[tuple[int, str]]) -> None:
        self._ledger.write(heartbeats.beat, leases, self._lease_seconds, self._catalog)

    async def _probe(self, provider: str, why: Pause) -> None:
        passed = False
        with suppress(ProviderError, UnavailableError):
            if why is Pause.STORE_FAULT:
                await asyncio.to_thread(self._store.check)
            elif why in (Pause.OUTAGE, Pause.UNKNOWN_RUN):
                await self._suppliers[provider].adapter.ping()
            # For the other causes the next submit is the probe, since a refusal is free.
            passed = True
        await self._committer.write(pauses.record_probes, (provider, passed))

    async def _finish_sweeps(self) -> None:
        with suppress(UnavailableError):
            await asyncio.to_thread(sweep.finish_sweeps, self._ledger)

    async def _sign_off(self) -> None:
        await self._suppliers.aclose()
        self._committer.close()
        with suppress(UnavailableError):
            self._ledger.write(claims.release, self._cut_short)
            self._ledger.write(heartbeats.sign_off)
        await self._steps.aclose()


def _grouped(cases: Sequence[JobContext]) -> list[tuple[Step, list[JobContext]]]:
    """A clip's videos are rendered together, and one listing serves a provider's open cases."""
    groups: dict[tuple[Step, Hashable], list[JobContext]] = defaultdict(list)
    for case in cases:
        step = next_step(case)
        shared = {Step.RENDER: case.job.clip_key, Step.RECONCILE: case.job.provider}
        groups[step, shared.get(step, case.job.pk)].append(case)
    return [(step, group) for (step, _), group in groups.items()]
