"""Each step of a job: do the outside I/O, then hand the evidence to the ledger."""

import asyncio
import logging
import os
from collections import defaultdict
from collections.abc import Sequence
from concurrent.futures import ThreadPoolExecutor
from operator import attrgetter

from video_queue.ledger import collection, faults, purchases, reconciliation
from video_queue.ledger.capacity import Limits
from video_queue.ledger.jobs import claims
from video_queue.ledger.reconciliation import Search
from video_queue.media.errors import MediaError
from video_queue.model.errors import UnavailableError
from video_queue.model.outcomes import Accepted, Phase
from video_queue.model.records import Attempt, JobContext
from video_queue.model.states import Reason
from video_queue.model.steps import Step
from video_queue.net.redact import redact
from video_queue.providers.protocol import CLOCK_SKEW_SECONDS, ProviderError, Submission, Submit
from video_queue.settings import Settings
from video_queue.storage.protocol import MissingObjectError, Store
from video_queue.worker import artifacts, permits, rendering
from video_queue.worker.group_commit import GroupCommitter
from video_queue.worker.suppliers import Suppliers

# One render keeps several cores busy, and takes some 400 MB.
RENDER_THREADS = min((os.cpu_count() or 1) // 2 + 1, 8)
_FAILURE_OF = {
    Step.BUY: Reason.UPLOAD_FAILED,
    Step.POLL: Reason.DOWNLOAD_FAILED,
    Step.RENDER: Reason.RENDER_FAILED,
}

log = logging.getLogger(__name__)


class Steps:
    def __init__(
        self,
        settings: Settings,
        store: Store,
        committer: GroupCommitter,
        suppliers: Suppliers,
        limits: Limits,
    ) -> None:
        self._settings = settings
        self._store = store
        self._committer = committer
        self._suppliers = suppliers
        self._limits = limits
        # Threads of their own, since each thread that has rendered keeps much of that memory.
        self._renderers = ThreadPoolExecutor(RENDER_THREADS, "render")
        self.may_buy = True
        # Between recording an attempt and recording its reply. These must not be cancelled.
        self.sending: set[asyncio.Task[None] | None] = set()

    async def take(self, step: Step, cases: Sequence[JobContext]) -> None:
        """Ends each case's lease. Only a render or a search takes several cases at once."""
        try:
            match step:
                case Step.BUY:
                    await self._buy(cases[0])
                case Step.POLL:
                    await self._poll(cases[0])
                case Step.RECONCILE:
                    await self._reconcile(cases)
                case Step.RENDER:
                    await self._render(cases)
                case Step.REST:
                    await self._committer.write(claims.release, cases[0])
        except (UnavailableError, OSError) as error:
            await self._fail(cases, Reason.STORE_FAULT, error)
        except (MediaError, MissingObjectError, ProviderError) as error:
            await self._fail(cases, _FAILURE_OF[step], error)
        except Exception as error:
            log.exception("The step %r of job %s broke", step.value, cases[0].job.id)
            await self._fail(cases, Reason.INTERNAL_ERROR, error)

    async def aclose(self) -> None:
        await asyncio.to_thread(self._renderers.shutdown)

    async def _buy(self, case: JobContext) -> None:
        if await self._collect_from_store(case):
            return
        supplier, request = self._suppliers[case.job.provider], case.request
        try:
            image_url = await supplier.image_url(request)
            fields = case.policy.field_overrides(request)
            submission = await supplier.adapter.prepare(request, fields, image_url)
        except ProviderError as error:
            obstacle = faults.Obstacle(case, error.fault, self._first_back_off(case))
            await self._committer.write(faults.record_obstacles, obstacle)
            return
        async with supplier.adapter.connect(submission) as submit:
            if not self.may_buy:
                await self._committer.write(claims.release, case)
                return
            self.sending.add(asyncio.current_task())
            try:
                await self._send(case, submission, submit)
            finally:
                self.sending.remove(asyncio.current_task())

    async def _send(self, case: JobContext, submission: Submission, submit: Submit) -> None:
        supplier, lease = self._suppliers[case.job.provider], self._settings.lease_seconds
        order = purchases.Order(
            case, supplier.adapter.version, submission.request_hash, submission.parameters
        )
        # The attempt commits before a byte is sent, so no crash can hide a purchase.
        permit = await self._committer.write(permits.issue, order, lease, self._limits)
        if permit is None:
            return
        outcome = await submit(permit.send_by)
        wait = supplier.pacing.wait(case.request.kind, 0) if isinstance(outcome, Accepted) else 0
        sent = purchases.Sent(permit.case, permit.case.clip.attempts, outcome, wait)
        await self._committer.write(purchases.record_submits, sent)

    async def _poll(self, case: JobContext) -> None:
        supplier, attempt = self._suppliers[case.job.provider], _attempt(case)
        assert attempt.provider_job_id
        assert attempt.accepted_at
        # An earlier worker may have stored the clip and died before it could say so.
        if attempt.finished_at and await self._collect_from_store(case):
            return
        request = case.request
        try:
            status = await supplier.adapter.poll(request, attempt.provider_job_id, attempt.poll_url)
        except ProviderError as error:
            await self._fail([case], Reason.POLL_FAILED, error)
            return
        elapsed = self._committer.now() - attempt.accepted_at
        polled = collection.Polled(case, attempt, status, self._first_back_off(case))
        if status.phase is Phase.RUNNING:
            polled = polled._replace(wait=supplier.pacing.wait(attempt.kind, elapsed))
        elif status.phase is Phase.SUCCEEDED and attempt.finished_at is None:
            last_running = attempt.polled_at and attempt.polled_at - attempt.accepted_at
            seconds = supplier.pacing.learn(attempt.kind, last_running, elapsed)
            polled = polled._replace(render_seconds=seconds)
        overdue = self._settings.overdue_seconds
        if await self._committer.write(collection.record_polls, polled, overdue):
            with self._store.temporary() as download:
                await supplier.adapter.fetch(request, status, download)
                footage = await asyncio.to_thread(
                    artifacts.keep_footage, self._store, case, download
                )
            await self._committer.write(collection.record_footage, footage)

    async def _reconcile(self, cases: Sequence[JobContext]) -> None:
        window = self._settings.reconcile_seconds
        searches = await self._search(cases)
        record = reconciliation.record_searches
        await asyncio.gather(
            *(self._committer.write(record, search, window) for search in searches)
        )

    async def _search(self, cases: Sequence[JobContext]) -> list[Search]:
        adapter = self._suppliers[cases[0].job.provider].adapter
        if not adapter.has_history:
            return [Search(case, None) for case in cases]
        begun_at = self._committer.now()
        since = [_attempt(case).created_at - CLOCK_SKEW_SECONDS for case in cases]
        try:
            entries = await adapter.history(min(since), {case.request.model for case in cases})
        except ProviderError as error:
            return [Search(case, begun_at, error=str(error)) for case in cases]
        echoes = defaultdict(list)
        for entry in sorted(entries, key=attrgetter("created_at")):
            echoes[entry.request_hash].append(entry)
        return [
            Search(
                case,
                begun_at,
                [
                    e.provider_job_id
                    for e in echoes[_attempt(case).request_hash]
                    if e.created_at > t
                ],
            )
            for case, t in zip(cases, since, strict=True)
        ]

    async def _render(self, cases: Sequence[JobContext]) -> None:
        take = cases[0].clip.stored
        assert take
        generated = self._suppliers[cases[0].job.provider].adapter.generative

        def render() -> list[collection.Video]:
            jobs = [case.job for case in cases]
            made = rendering.make_videos(self._store, jobs, cases[0].request, take, generated)
            findings = artifacts.run_missing_checks(self._store, cases, take)
            return [
                collection.Video(case, take.number, *video, findings)
                for case, video in zip(cases, made, strict=True)
            ]

        videos = await asyncio.wrap_future(self._renderers.submit(render))
        await asyncio.gather(*(self._committer.write(collection.record_videos, v) for v in videos))

    async def _collect_from_store(self, case: JobContext) -> bool:
        footage = await asyncio.to_thread(artifacts.find_footage, self._store, case)
        if footage:
            await self._committer.write(collection.record_footage, footage)
        return footage is not None

    async def _fail(self, cases: Sequence[JobContext], reason: Reason, error: Exception) -> None:
        message = redact(str(error) or type(error).__name__)
        failures = [faults.Failure(c, reason, message, self._first_back_off(c)) for c in cases]
        await asyncio.gather(*(self._committer.write(faults.record_failures, f) for f in failures))

    def _first_back_off(self, case: JobContext) -> float:
        return self._limits(case.job.provider).poll_seconds


def _attempt(case: JobContext) -> Attempt:
    assert case.attempt, "only the job that drives an attempt polls or reconciles it"
    return case.attempt
