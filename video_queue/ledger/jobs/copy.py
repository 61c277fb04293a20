"""The generated strings of each catalog. They are journaled, so they outlive the ledger."""

from collections.abc import Collection, Iterable, Sequence
from dataclasses import asdict, replace

from sqlalchemy import select, union

from video_queue.ledger.db.batches import among
from video_queue.ledger.db.rows import Rows
from video_queue.ledger.db.tables import catalogs, copy_strings, jobs
from video_queue.ledger.db.transaction import Transaction
from video_queue.model.catalog.catalogs import live_name
from video_queue.model.catalog.copy import CopyString, read_used
from video_queue.model.errors import UserError
from video_queue.model.jobs.records import JobContext
from video_queue.model.jobs.states import JobHold, Reason, State

AWAITS_DEFERRED_TEXT = (jobs.c.reason == Reason.TEXT_REVIEW) & jobs.c.clip_key.is_not(None)

_BY_ID = select(copy_strings).where(among(copy_strings.c.id, "ids"))
_LOCK = _BY_ID.order_by(copy_strings.c.id).with_for_update()
_DUE = {"purchase_key": None, "is_corrected": False}
_APPROVED_ANSWER = {"is_approved": True, "is_corrected": False}


def of_catalog(
    tx: Transaction, catalog: str, product_id: str | None = None
) -> dict[str, CopyString]:
    query = select(copy_strings).filter_by(catalog=live_name(catalog))
    if product_id is not None:
        query = query.filter_by(product_id=product_id)
    return {row.id: CopyString(*row) for row in tx.execute(query)}


def products_waiting(tx: Transaction, catalog: str) -> set[str]:
    """Those with an unanswered string, or a job that waits for one which a sample may have had."""
    held = {"state": State.NEEDS_ATTENTION, "hold": JobHold.TEXT_REVIEW, "wanted_until": None}
    query = union(
        select(copy_strings.c.product_id).filter_by(catalog=live_name(catalog), **_DUE),
        select(jobs.c.product_id).filter_by(catalog=catalog, **held),
    )
    return set(tx.execute(query).scalars())


def jobs_due_deferred_text(tx: Transaction) -> set[tuple[int, str, str]]:
    """The key, catalog and product of each job that only its deferred text still holds back."""
    query = (
        select(*jobs.c["pk", "catalog", "product_id"])
        .filter_by(state=State.NEEDS_ATTENTION, wanted_until=None)
        .where(jobs.c.catalog.in_(select(catalogs.c.name)), AWAITS_DEFERRED_TEXT)
    )
    return {(row.pk, row.catalog, row.product_id) for row in tx.execute(query)}


def products_due(tx: Transaction, problem: str) -> set[tuple[str, str]]:
    """The catalog and id of each product with a string that this has kept from being bought."""
    query = select(*copy_strings.c["catalog", "product_id"]).filter_by(problem=problem, **_DUE)
    return {(row.catalog, row.product_id) for row in tx.execute(query.distinct())}


def corrections(tx: Transaction) -> list[CopyString]:
    return [
        CopyString(*row) for row in tx.execute(select(copy_strings).filter_by(is_corrected=True))
    ]


def approved_answers(tx: Transaction, catalog: str) -> list[CopyString]:
    """The model's own words that a person has approved."""
    query = select(copy_strings).filter_by(catalog=catalog, **_APPROVED_ANSWER)
    return [CopyString(*row) for row in tx.execute(query)]


def products_with_approved(tx: Transaction, catalog: str) -> set[str]:
    """Those that `approved_answers` are of."""
    query = select(copy_strings.c.product_id).filter_by(catalog=catalog, **_APPROVED_ANSWER)
    return set(tx.execute(query.distinct()).scalars())


def with_ids(tx: Transaction, ids: Collection[str]) -> list[CopyString]:
    return [CopyString(*row) for row in tx.execute(_BY_ID, {"ids": list(ids)})] if ids else []


def only_match(tx: Transaction, prefix: str) -> CopyString:
    start = prefix.strip().lower()
    query = select(copy_strings).where(copy_strings.c.id >= start, copy_strings.c.id < start + "g")
    rows = tx.execute(query.limit(2)).all() if start.isalnum() else []
    if len(rows) != 1:
        which = "Several strings' ids start" if rows else "No string's id starts"
        raise UserError(f"{which} with {prefix!r}. `video-queue copy` lists them.")
    return CopyString(*rows[0])


def attach(tx: Transaction, contexts: Sequence[JobContext]) -> None:
    """Give each job its strings, with the text that the job has."""
    uses = [(each, read_used(each.job.copy)) for each in contexts if each.job.copy]
    rows = {row.id: row for row in with_ids(tx, {used.id for _, some in uses for used in some})}
    for context, some in uses:
        context.copy = [
            replace(row, field=field, text=text, is_approved=row.is_approved and row.text == text)
            for id_, field, text, _ in some
            if (row := rows.get(id_))
        ]


def save_answers(tx: Transaction, answers: Sequence[CopyString]) -> None:
    """An answer never replaces a correction, or another answer to the same question."""
    rows, known = _lock(tx, [each.id for each in answers])
    for answer in answers:
        if (row := known.get(answer.id)) is None:
            known[answer.id] = rows.add(replace(answer))
        elif row.is_due and row.retakes == answer.retakes:
            for name, value in asdict(replace(answer, changed_at=row.changed_at)).items():
                setattr(row, name, value)
    rows.save(tx)


def correct(tx: Transaction, string_id: str, text: str) -> None:
    rows, known = _lock(tx, [string_id])
    row = known[string_id]
    row.text, row.problem, row.is_corrected, row.is_approved = text, None, True, True
    rows.save(tx)


def save_corrections(tx: Transaction, corrected: Sequence[CopyString]) -> None:
    """Each takes the place of a model's first answer, or of a person's earlier choice."""
    rows, known = _lock(tx, [each.id for each in corrected])
    for each in corrected:
        if (row := known.get(each.id)) is None:
            known[each.id] = rows.add(replace(each))
        elif row.changed_at < each.changed_at or not (row.is_corrected or row.retakes):
            row.text, row.problem, row.is_corrected, row.is_approved = each.text, None, True, True
    rows.save(tx)


def ask_again(tx: Transaction, ids: Collection[str]) -> None:
    """Each keeps its text, if it has one, until the new answer comes."""
    rows, known = _lock(tx, ids)
    for row in known.values():
        row.purchase_key, row.is_corrected, row.retakes = None, False, row.retakes + 1
    rows.save(tx)


def approve(tx: Transaction, seen: Iterable[CopyString]) -> list[CopyString]:
    """Approve those that still have the text that was seen, and return them."""
    texts = {(each.id, each.text) for each in seen if each.text and not each.is_approved}
    rows, known = _lock(tx, {string_id for string_id, _ in texts})
    approved = [row for row in known.values() if (row.id, row.text) in texts]
    for row in approved:
        row.is_approved = True
    rows.save(tx)
    return approved


def _lock(tx: Transaction, ids: Collection[str]) -> tuple[Rows[CopyString], dict[str, CopyString]]:
    rows = Rows(copy_strings, CopyString)
    found = tx.execute(_LOCK, {"ids": list(ids)}) if ids else ()
    return rows, {row.id: rows.read(tuple(row)) for row in found}
