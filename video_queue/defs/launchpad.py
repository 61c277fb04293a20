"""Jobs for what a person starts or decides. Each takes its details in the Launchpad."""

from collections.abc import Callable
from decimal import Decimal
from enum import StrEnum
from pathlib import Path
from typing import Literal, TypeVar

import dagster as dg
from pydantic import Field

from video_queue.defs.assets.partitions import PARTITIONS_NAME
from video_queue.defs.failures import refusals
from video_queue.defs.runs import OUR_RUNS
from video_queue.model.decisions import Decision, JobFilter
from video_queue.model.errors import UserError
from video_queue.model.imports import Import, ImportStatus
from video_queue.model.states import Reason, State
from video_queue.model.words import dollars
from video_queue.operations import adopting, deciding, dispatch, importing
from video_queue.operations.backend import Backend
from video_queue.storage.keys import INBOX

_Word = TypeVar("_Word", bound=StrEnum)
Context = dg.OpExecutionContext
BackendParam = dg.ResourceParam[Backend]


class ImportConfig(dg.Config):
    file: str = Field(
        description="An absolute path on the machine that runs Dagster, "
        "or inbox/<catalog>/<name>.csv in the store."
    )
    plan: str = Field(default="", description="An absolute path. By default, the built-in plan.")
    sample: int = Field(default=0, description="Make jobs for this many products only; 0 is all.")


class ConfirmConfig(dg.Config):
    partition: str = Field(description="The held import, such as spring-2027-4.")


class Scope(dg.Config):
    jobs: list[str] = Field(default=[], description="Job ids, or their beginnings.")
    catalog: str = ""
    product_id: str = ""
    provider: str = ""
    state: str = Field(default="", description="Such as needs_attention.")
    reason: str = Field(default="", description="Why the jobs wait, such as unknown_submit.")
    note: str = Field(default="", description="Why, for the history.")

    def wanted(self) -> JobFilter:
        return JobFilter(
            ids=tuple(self.jobs),
            catalog=self.catalog or None,
            product_id=self.product_id or None,
            provider=self.provider or None,
            state=_word(State, self.state),
            reason=_word(Reason, self.reason),
        )


class Selection(Scope):
    all_jobs: bool = Field(default=False, description="Needed when nothing else narrows it.")


class Purchase(Selection):
    max_cost: float = Field(default=0, description="The most US dollars to spend on buying again.")


class RejectConfig(Purchase):
    retake: bool = Field(default=False, description="Buy another take.")


class ResolveConfig(Purchase):
    decision: Literal[
        "adopt", "resubmit", "not_charged", "give_up", "accept_copy", "shorten_copy"
    ] = Field(
        description="adopt, resubmit (which may pay twice), not_charged (which frees the money and "
        "buys again), give_up, accept_copy or shorten_copy."
    )
    provider_job_id: str = Field(default="", description="For adopt: the job at the provider.")
    text: str = Field(default="", description="For shorten_copy: the shorter description.")


def _job(action: Callable[..., None]) -> dg.JobDefinition:
    """A job of one op, named and described as the function is."""
    step = dg.op(name=f"{action.__name__}_op", out=dg.Out(dg.Nothing))(action)
    graph = dg.GraphDefinition(
        action.__name__,
        description=step.description,
        dependencies={dg.NodeInvocation(step.name, alias=action.__name__): {}},
        node_defs=[step],
    )
    # A person's decision goes ahead of the runs that are queued.
    return graph.to_job(run_tags=OUR_RUNS | {"dagster/priority": "1"})


@_job
def import_catalog(context: Context, config: ImportConfig, backend: BackendParam) -> None:
    """Stores a product file as a new partition. `inbox_sensor` then makes its videos."""
    with refusals():
        in_store = config.file.startswith(INBOX)
        source = importing.InboxFile(config.file) if in_store else _absolute(config.file)
        plan = _absolute(config.plan) if config.plan else None
        _hand_over(
            context,
            backend,
            importing.register(backend, source, plan, sample=config.sample or None),
        )


@_job
def confirm_import(context: Context, config: ConfirmConfig, backend: BackendParam) -> None:
    """Lets a held import go ahead, though it drops or buys again much of its catalog."""
    with refusals():
        _hand_over(context, backend, importing.confirm(backend, config.partition.strip()))


@_job
def retry_jobs(context: Context, config: Purchase, backend: BackendParam) -> None:
    """Tries a failed step or image again, or undoes a cancel. Never resends an unknown submit."""
    _decide(context, backend, Decision.RETRY, config)


@_job
def resolve_jobs(context: Context, config: ResolveConfig, backend: BackendParam) -> None:
    """Settles an unknown submit, lost output or long copy."""
    decision = Decision(config.decision)
    if decision not in (Decision.ADOPT, Decision.SHORTEN_COPY):
        _decide(context, backend, decision, config)
        return
    with refusals():
        detail = config.provider_job_id if decision is Decision.ADOPT else config.text
        if len(config.jobs) != 1 or not detail:
            raise UserError("Give one id in jobs, and provider_job_id to adopt or text to shorten.")
        apply = adopting.adopt if decision is Decision.ADOPT else deciding.shorten_copy
        apply(backend, config.jobs[0], detail)


@_job
def approve_footage(context: Context, config: Selection, backend: BackendParam) -> None:
    """Accepts footage that waits for review, for all of its videos."""
    _decide(context, backend, Decision.APPROVE, config)


@_job
def reject_footage(context: Context, config: RejectConfig, backend: BackendParam) -> None:
    """Turns down footage, which withdraws all of its videos."""
    _decide(context, backend, Decision.RETAKE if config.retake else Decision.REJECT, config)


@_job
def cancel_jobs(context: Context, config: Selection, backend: BackendParam) -> None:
    """Stops wanting unfinished jobs, whatever later imports say. `retry_jobs` undoes it."""
    _decide(context, backend, Decision.CANCEL, config)


@_job
def pause_buying(context: Context, config: Scope, backend: BackendParam) -> None:
    """Stops buying: everywhere, or for a provider, a catalog or some jobs."""
    with refusals():
        subject = deciding.set_paused(
            backend, config.wanted(), paused=True, note=config.note or None
        )
    context.log.info(f"Paused {subject}. What was sent is still collected.")


@_job
def resume_buying(context: Context, config: Scope, backend: BackendParam) -> None:
    """Lifts the pause that the same filter would set, or one that a fault set on a provider."""
    with refusals():
        subject = deciding.set_paused(
            backend, config.wanted(), paused=False, note=config.note or None
        )
    context.log.info(f"Resumed {subject}.")


JOBS = [
    *(import_catalog, confirm_import, retry_jobs, resolve_jobs),
    *(approve_footage, reject_footage, cancel_jobs, pause_buying, resume_buying),
]


def _hand_over(context: Context, backend: Backend, record: Import) -> None:
    dispatch.hand_over(backend, record.key)
    context.instance.add_dynamic_partitions(PARTITIONS_NAME, [record.key])
    if record.status in (ImportStatus.REJECTED, ImportStatus.HELD):
        raise UserError(f"Import {record.key} is {record.status}. {record.detail}")
    is_new = record.status is ImportStatus.REGISTERED
    sequel = "inbox_sensor launches it in a few seconds" if is_new else "it is already loaded"
    context.log.info(f"The partition is {record.key}: {sequel}.")


def _decide(context: Context, backend: Backend, decision: Decision, config: Selection) -> None:
    with refusals():
        wanted = config.wanted()
        if wanted == JobFilter() and not config.all_jobs:
            raise UserError("Name some jobs or give a filter, or set all_jobs: true.")
        if isinstance(config, Purchase):
            price = deciding.price(backend, decision, wanted)
            if price.warning:
                context.log.warning(price.warning)
            if price.cost > Decimal(str(config.max_cost)):
                raise UserError(
                    f"This would cost {dollars(price.cost)} (clips to buy again: {price.clips:,}). "
                    + (f"{price.warning} " if price.warning else "")
                    + f"To agree, launch it again with max_cost: {price.cost}"
                )
        decided = deciding.decide(backend, decision, wanted, config.note or None)
        if not decided.jobs:
            raise UserError(f"The decision {decision} is open to no job that matches.")
    context.log.info(f"Applied {decision}. Jobs: {decided.jobs:,}.")
    if decided.reaches:
        context.log.warning(f"The same clips serve jobs in {', '.join(decided.reaches)}.")
    if decided.images_still_missing:
        context.log.warning(f"Images that still do not load: {decided.images_still_missing:,}.")


def _absolute(text: str) -> Path:
    path = Path(text).expanduser()
    if not path.is_absolute():
        raise UserError(f"{text}: give an absolute path, or a file at {INBOX}<catalog>/<name>.csv.")
    return path


def _word(words: type[_Word], text: str) -> _Word | None:
    try:
        return words(text) if text else None
    except ValueError:
        kind = words.__name__.lower()
        raise UserError(f"There is no {kind} {text!r}. Use one of: {', '.join(words)}.") from None
