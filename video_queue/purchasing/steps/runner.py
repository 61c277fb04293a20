"""Each step of a purchase: do the outside I/O, then hand the evidence to the ledger."""

import asyncio
import logging
from collections.abc import Sequence
from operator import attrgetter

from more_itertools import map_reduce

from video_queue.ledger.db.group_commit import GroupCommitter
from video_queue.media.errors import MediaError
from video_queue.media.self_test import installation_fault
from video_queue.model.buying.outcomes import Accepted, Completed, ErrorClass, Fault, NotSent, Phase
from video_queue.model.buying.requests import answers_at_once
from video_queue.model.errors import UnavailableError, describe_bug
from video_queue.model.jobs.states import Failure, Pause
from video_queue.net.redact import redact
from video_queue.providers.protocol import ProviderError, Submit
from video_queue.providers.registry import lists_running_jobs
from video_queue.purchasing import claims, collection, failures, reconciliation, submits
from video_queue.purchasing.journal.writer import JournalWriter
from video_queue.purchasing.limits import Limits
from video_queue.purchasing.reservation import Order, Reservation, reserve
from video_queue.purchasing.steps import history, outputs
from video_queue.purchasing.steps.sessions import ProviderSessions
from video_queue.purchasing.unit_of_work import Lease, Step
from video_queue.settings import Settings
from video_queue.storage.protocol import MissingObjectError, Store

log = logging.getLogger(__name__)


def classify(error: Exception, expected: Failure) -> tuple[Failure, str]:
    """The failure that an error in a step counts as, and a message that holds no secret."""
    message = str(error) or type(error).__name__
    if isinstance(error, UnavailableError | OSError):
        failure = Failure.STORE_FAULT
    elif isinstance(error, MediaError | MissingObjectError | ProviderError):
        failure = expected
    else:
        log.error("A step broke", exc_info=error)
        failure = Failure.INTERNAL_ERROR
        message = f"video-queue itself failed with {describe_bug(error)}"
    return failure, redact(message)


class StepRunner:
    def __init__(
        self,
        settings: Settings,
        store: Store,
        committer: GroupCommitter,
        journal: JournalWriter,
        sessions: ProviderSessions,
        limits: Limits,
    ) -> None:
        self._settings = settings
        self._store = store
        self._committer = committer
        self._journal = journal
        self._sessions = sessions
        self._limits = limits
        self._self_test: asyncio.Task[str | None] | None = None
        self.may_buy = True
        # Between recording an attempt and recording its reply. These must not be cancelled.
        self.sending: set[asyncio.Task[None] | None] = set()

    async def run(self, step: Step, leases: Sequence[Lease]) -> None:
        """Take the step and end each lease. Only a search takes several at once."""
        try:
            match step:
                case Step.BUY:
                    await self._buy(leases[0])
                case Step.POLL:
                    await self._poll(leases[0])
                case Step.RECONCILE:
                    await self._reconcile(leases)
        except Exception as error:
            expected = Failure.UPLOAD_FAILED if step is Step.BUY else Failure.DOWNLOAD_FAILED
            await asyncio.gather(*(self._fail(lease, error, expected) for lease in leases))

    async def recheck_not_charged(self) -> None:
        """Look in the histories for the submits that a person has lately called free."""
        committer, within = self._committer, reconciliation.KEEP_LOOKING_SECONDS
        stated = await committer.read(reconciliation.stated_not_charged, within)
        for provider, attempts in map_reduce(stated, attrgetter("provider")).items():
            await self._sessions.open(provider)
            searches = await history.search(self._sessions[provider].adapter, attempts, 0)
            await committer.run(reconciliation.record_searches, searches, 0)

    async def test_installation(self) -> str | None:
        """Return why this installation cannot make an ad, if so. Callers share one test."""
        if self._self_test is None or (self._self_test.done() and self._self_test.result()):
            self._self_test = asyncio.create_task(asyncio.to_thread(installation_fault))
        return await asyncio.shield(self._self_test)

    async def _buy(self, lease: Lease) -> None:
        if await self._collect_from_store(lease):
            return
        if fault := await self.test_installation():
            await self._committer.write(failures.record_broken_installation, lease, redact(fault))
            return
        if lease.input:
            await asyncio.to_thread(outputs.provide_picture, self._store, lease.input)
        session, request = self._sessions[lease.purchase.provider], lease.request
        adapter, fields = session.adapter, lease.policy.field_overrides(request)
        try:
            quote = await session.quote(request, fields)
            submission = await adapter.prepare(request, fields, await session.image_url(request))
        except ProviderError as error:
            failed = failures.PrepareFailure(lease, error.fault, self._first_back_off(lease))
            await self._committer.write(failures.record_prepare_failures, failed)
            return
        evidence = (adapter.version, submission.request_hash, submission.parameters)
        async with adapter.connect(submission) as submit:
            if not self.may_buy:
                await self._committer.write(claims.release, lease)
                return
            self.sending.add(asyncio.current_task())
            try:
                await self._send(Order(lease, *evidence, quote, self._journal.position), submit)
            finally:
                self.sending.remove(asyncio.current_task())

    async def _send(self, order: Order, submit: Submit) -> None:
        """Commit the attempt and journal it before a byte is sent, so that nothing can hide it."""
        lease, lease_seconds = order.lease, self._settings.lease_seconds
        reservation = await self._committer.write(reserve, order, lease_seconds, self._limits)
        if reservation is None:
            return
        try:
            await self._journal.flush()
        except Exception as error:
            fault = Fault(error_class=ErrorClass.UNREACHABLE, message=redact(str(error)))
            sent = submits.Sent(
                lease, reservation.attempt, NotSent(fault=fault), 0, Pause.STORE_FAULT
            )
        else:
            outcome = await submit(reservation.send_by)
            if isinstance(outcome, Completed):
                await self._complete(lease, reservation, outcome)
                return
            pacing = self._sessions[lease.purchase.provider].pacing
            wait = (
                pacing.wait(lease.request.request_class, 0) if isinstance(outcome, Accepted) else 0
            )
            sent = submits.Sent(lease, reservation.attempt, outcome, wait)
        await self._committer.write(submits.record_submits, sent)

    async def _complete(self, lease: Lease, reservation: Reservation, reply: Completed) -> None:
        """Store a result that came in the reply, and only then record it."""
        where = self._store, lease, reservation.take, reservation.attempt
        try:
            stored = await asyncio.to_thread(outputs.store_reply, *where, reply.output)
        except Exception as error:
            log.error("A paid result could not be stored: %s", redact(str(error)))
            stored = None
        completion = collection.Completion(lease, reservation.attempt, reply, stored)
        await self._committer.write(collection.record_completions, completion)

    async def _poll(self, lease: Lease) -> None:
        session, attempt = self._sessions[lease.purchase.provider], lease.attempt
        assert attempt.provider_job_id
        assert attempt.accepted_at
        # An earlier worker may have stored the clip and died before it could say so.
        if attempt.finished_at and await self._collect_from_store(lease):
            return
        request, pacing = lease.request, session.pacing
        try:
            status = await session.adapter.poll(request, attempt.provider_job_id, attempt.poll_url)
        except ProviderError as error:
            await self._fail(lease, error, Failure.POLL_FAILED)
            return
        if status.phase is Phase.ERASED and await self._collect_from_store(lease):
            return
        elapsed = self._committer.now() - attempt.accepted_at
        polled = collection.Polled(lease, status, self._first_back_off(lease))
        if status.phase is Phase.RUNNING:
            polled = polled._replace(wait=pacing.wait(attempt.request_class, elapsed))
        elif status.phase is Phase.SUCCEEDED and attempt.finished_at is None:
            last_running = attempt.polled_at and attempt.polled_at - attempt.accepted_at
            seconds = pacing.learn(attempt.request_class, last_running, elapsed)
            polled = polled._replace(render_seconds=seconds)
        overdue = self._settings.overdue_seconds
        if await self._committer.write(collection.record_polls, polled, overdue):
            with self._store.temporary() as download:
                await session.adapter.fetch(request, status, download)
                stored = await asyncio.to_thread(
                    outputs.store_take, self._store, lease, attempt.take, attempt.number, download
                )
            await self._committer.write(collection.record_takes, stored)

    async def _reconcile(self, leases: Sequence[Lease]) -> None:
        adapter, committer = self._sessions[leases[0].purchase.provider].adapter, self._committer
        if answers_at_once(adapter.name):
            # Its worker may have stored the result and died before it could say so.
            leases = [lease for lease in leases if not await self._collect_from_store(lease)]
        searches = await history.search(adapter, [each.attempt for each in leases], committer.now())
        window = self._settings.reconcile_seconds
        lag = 0 if lists_running_jobs(adapter.name) else self._settings.overdue_seconds
        await asyncio.gather(
            *(
                committer.write(
                    reconciliation.record_searches,
                    found._replace(lease=lease, extra_lag=lag),
                    window,
                )
                for found, lease in zip(searches, leases, strict=True)
            )
        )

    async def _collect_from_store(self, lease: Lease) -> bool:
        stored = await asyncio.to_thread(outputs.find_take, self._store, lease)
        if stored:
            await self._committer.write(collection.record_takes, stored)
        return stored is not None

    async def _fail(self, lease: Lease, error: Exception, expected: Failure) -> None:
        failed = failures.FailedStep(lease, *classify(error, expected), self._first_back_off(lease))
        await self._committer.write(failures.record_failures, failed)

    def _first_back_off(self, lease: Lease) -> float:
        return self._limits(lease.purchase.provider).poll_seconds
