"""Carrying out a person's decisions on jobs and their purchases."""

from collections.abc import Sequence

from video_queue.ledger.db.batches import among
from video_queue.ledger.db.tables import jobs
from video_queue.ledger.db.transaction import Transaction
from video_queue.ledger.jobs import copy, parts, refreshes, stops
from video_queue.ledger.jobs.unit_of_work import LOCKED_JOBS, JobRef
from video_queue.model.buying.purchases import Kind, Purchase, Verdict
from video_queue.model.catalog.catalogs import with_sample
from video_queue.model.errors import UserError
from video_queue.model.jobs.costs import costs
from video_queue.model.jobs.decisions import (
    RETRIABLE_HOLDS,
    Decision,
    is_open,
    named_part,
    subjects,
)
from video_queue.model.jobs.records import JobContext
from video_queue.model.jobs.states import IMPORT_HOLDS
from video_queue.model.jobs.stops import StopKind
from video_queue.purchasing import breaker, reconciliation
from video_queue.purchasing.submits import accept
from video_queue.purchasing.transitions import Event, transition
from video_queue.purchasing.unit_of_work import PurchaseUnit, purchase_unit

# The kind of stop that a decision sets on the selected jobs, and whether it lifts it instead.
_STOPS = {
    Decision.CANCEL: (StopKind.CANCEL, False),
    Decision.PAUSE: (StopKind.PAUSE, False),
    Decision.RETRY: (StopKind.CANCEL, True),
    Decision.RESUME: (StopKind.PAUSE, True),
}
_OF_PRODUCTS = LOCKED_JOBS.where(
    among(jobs.c.catalog, "catalogs"), among(jobs.c.product_id, "products")
)


def decide(
    tx: Transaction,
    refs: Sequence[JobRef],
    decision: Decision,
    note: str | None = None,
    take: int | None = None,
    *,
    kind: Kind | None = None,
    unasked: bool = False,
) -> list[JobContext]:
    """Apply the decision to those of the jobs that it is open to, and return them.

    `kind` names the part. `take` keeps a verdict on one take from landing on another. With
    `unasked`, a job is passed over if the decision would buy for it or lift its stop.
    """
    with purchase_unit(tx, parts.keys_of(tx, jobs.c.pk.in_([ref.pk for ref in refs]))) as unit:
        decided = [
            context
            for context in unit.jobs.lock(ref.pk for ref in refs)
            if is_open(decision, context, take, kind)
            and not (unasked and (context.stops or costs(decision, context, kind)))
        ]
        changes = dict(each for c in decided for each in _changes(decision, c, take, kind))
        if decision is Decision.APPROVE and kind is None:
            _approve_copy(unit, [context for context in decided if context.has_video])
        for context in decided:
            record(tx, context.job, f"{decision} the {kind}" if kind else decision, note)
            if decision is Decision.RETRY and context.job.hold not in IMPORT_HOLDS:
                job = context.job
                job.hold, job.hold_detail, job.failures = None, None, 0
        for key, number in changes.items():
            _apply(unit, unit.purchases[key], decision, note, number)
            if unit.purchases[key].kind is Kind.STILL:
                unit.follow_input(unit.purchases[key])
        if decided and decision in _STOPS:
            _change_stops(unit, decided, *_STOPS[decision], note)
    return decided


def adopt(
    tx: Transaction, ref: JobRef, part: Purchase, provider_job_id: str, *, is_confirmed: bool
) -> None:
    provider = part.provider
    breaker.lock(tx, [provider])
    if (provider, provider_job_id) in reconciliation.owned(tx, [provider_job_id]):
        raise UserError(f"{provider_job_id} already belongs to another attempt.")
    with purchase_unit(tx, [part.key]) as unit:
        [context], part = unit.jobs.lock([ref.pk]), unit.purchases[part.key]
        if part not in subjects(Decision.ADOPT, context) or part.open_attempt is None:
            raise UserError("That job has no unknown submit to adopt an id for.")
        record(tx, ref, Decision.ADOPT, provider_job_id)
        part.open_attempt.is_unconfirmed = not is_confirmed
        accept(tx, part, part.open_attempt, provider_job_id)


def record(tx: Transaction, job: JobRef, decision: str, note: str | None) -> None:
    tx.note(job.pk, f"decision: {decision}" + (f" ({note})" if note else ""))


def _changes(
    decision: Decision, context: JobContext, take: int | None, kind: Kind | None
) -> list[tuple[str, int | None]]:
    """The key of each part that the decision goes to, with the earlier take that is meant."""
    part = named_part(context, kind)
    if part and take not in (None, part.take):
        return [(part.key, take)]
    return [(each.key, None) for each in subjects(decision, context, kind)]


def _apply(
    unit: PurchaseUnit, purchase: Purchase, decision: Decision, note: str | None, take: int | None
) -> None:
    match decision:
        case Decision.APPROVE | Decision.REOPEN:
            verdict = Verdict.APPROVED if decision is Decision.APPROVE else Verdict.UNDECIDED
            _choose(unit, purchase, min(take or purchase.take, purchase.last_take), verdict)
        case Decision.REJECT if purchase.stored:
            purchase.stored.verdict, purchase.detail = Verdict.REJECTED, note
        case Decision.RETAKE if purchase.stored:
            purchase.stored.verdict = Verdict.REJECTED
            purchase.take, purchase.stored = purchase.last_take + 1, None
            if not purchase.open_attempt:
                purchase.start_afresh()
        case Decision.RETRY if purchase.hold in RETRIABLE_HOLDS:
            purchase.start_afresh()
        case Decision.RESUBMIT:
            unit.write_off(purchase, "a person chose to send it again")
            purchase.start_afresh()
        case Decision.NOT_CHARGED if attempt := purchase.open_attempt:
            transition(attempt, Event.STATED_NOT_CHARGED, unit.tx.now)
            purchase.start_afresh()
        case Decision.GIVE_UP:
            unit.write_off(purchase, "a person gave up")
            purchase.set_hold(None, note)
            purchase.given_up = purchase.stored is None


def _choose(unit: PurchaseUnit, purchase: Purchase, take: int, verdict: Verdict) -> None:
    """Going back to an earlier take calls off a retake, but one that was sent is collected."""
    if take != purchase.take:
        unit.choose_take(purchase, take)
    if purchase.stored is None:
        raise UserError(f"Take {take} of that {purchase.kind.noun} is not in the ledger.")
    if purchase.stored.input_take != purchase.input_take:
        raise UserError(
            f"Take {take} of that clip was made from take {purchase.stored.input_take} of its "
            "still. Go back to that with `approve --part still --take`."
        )
    purchase.stored.verdict = verdict
    if not purchase.open_attempt:
        purchase.start_afresh()


def _approve_copy(unit: PurchaseUnit, contexts: list[JobContext]) -> None:
    """Approve the generated words that these videos show, for all videos that show them."""
    approved = copy.approve(unit.tx, (each for context in contexts for each in context.copy))
    copy.attach(unit.tx, contexts)
    owners = {(each.catalog, each.product_id) for each in approved}
    refreshes.request(
        unit.tx,
        [
            {"catalog": catalog, **({"product_id": product} if product else {"state": "review"})}
            for catalog, product in owners
        ],
    )


def _change_stops(
    unit: PurchaseUnit, decided: list[JobContext], kind: StopKind, lifted: bool, note: str | None
) -> None:
    if lifted:
        chosen = [s for each in decided for s in each.stops if s.selected and s.kind is kind]
    else:
        chosen = [stops.for_job(kind, each.job) for each in decided]
    if chosen and stops.save(unit.tx, chosen, lifted=lifted, note=note):
        # A stop also covers the selected jobs' successors.
        unit.jobs.load(
            _OF_PRODUCTS,
            catalogs=list({name for stop in chosen for name in with_sample(stop.catalog or "")}),
            products=list({stop.product_id for stop in chosen}),
        )
        stops.attach(unit.tx, list(unit.jobs.contexts.values()))
