"""Settling an unknown submit with a job that a person found at the provider."""

import asyncio
from contextlib import aclosing, suppress

from video_queue.ledger.jobs import selection
from video_queue.model.decisions import Decision, choices
from video_queue.model.errors import UserError
from video_queue.model.outcomes import NOT_FOUND
from video_queue.model.purchases import Attempt
from video_queue.model.records import JobContext
from video_queue.operations.auditing import read_history
from video_queue.operations.backend import Backend
from video_queue.operations.deciding import journaled
from video_queue.providers.protocol import CLOCK_SKEW_SECONDS, ProviderError
from video_queue.providers.registry import keeps_history, open_adapter
from video_queue.purchasing import decisions


def adopt(backend: Backend, job_id: str, provider_job_id: str) -> None:
    """Take a job that a person found at the provider as the outcome of an unknown submit."""
    case, provider_job_id = (
        backend.ledger.read(selection.story, job_id).case,
        provider_job_id.strip(),
    )
    if Decision.ADOPT not in choices(case) or case.clip.open_attempt is None:
        raise UserError(f"Job {job_id} has no unknown submit that waits for a decision.")
    try:
        asyncio.run(_check_adoption(backend, case, case.clip.open_attempt, provider_job_id))
    except ProviderError as error:
        raise UserError(f"{case.job.provider} did not confirm {provider_job_id}: {error}") from None
    with journaled(backend):
        backend.ledger.write(decisions.adopt, case.job, case.job.provider, provider_job_id)


async def _check_adoption(
    backend: Backend, case: JobContext, attempt: Attempt, provider_job_id: str
) -> None:
    """A mistyped id would put another product's footage in this one's videos."""
    provider = case.job.provider
    async with aclosing(open_adapter(provider, backend.settings, backend.store)) as adapter:
        status = await adapter.poll(case.request, provider_job_id, None)
    if status.label == NOT_FOUND:
        raise UserError(f"{provider} did not confirm {provider_job_id}: it has no such job.")
    if keeps_history(provider):
        with suppress(ProviderError):
            for entry in await read_history(
                backend, provider, attempt.created_at - CLOCK_SKEW_SECONDS, [attempt.model]
            ):
                other = entry.request_hash not in (None, attempt.request_hash)
                if entry.provider_job_id == provider_job_id and other:
                    raise UserError(
                        f"{provider_job_id} was made from another request than this job's."
                    )
