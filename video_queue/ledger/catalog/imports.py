"""The numbered imports of each catalog."""

from typing import Any

from sqlalchemy import func, select

from video_queue.ledger.catalog import catalogs
from video_queue.ledger.db import tables
from video_queue.ledger.db.tables import imports
from video_queue.ledger.db.transaction import Transaction
from video_queue.model.errors import UserError
from video_queue.model.imports import Import, ImportStatus


def lock_catalog(tx: Transaction, name: str) -> catalogs.Catalog:
    """Makes the catalog if it is new."""
    tx.insert_missing(tables.catalogs, [{"name": name}])
    return catalogs.read(tx, [name], lock=True)[name]


def add(
    tx: Transaction,
    catalog: str,
    at_least: int = 1,
    summary: dict[str, Any] | None = None,
    **fields: Any,
) -> Import:
    """Record the catalog's next import, numbered `at_least` or higher."""
    last = lock_catalog(tx, catalog).last_import
    record = Import(
        catalog=catalog,
        number=max(last + 1, at_least),
        previous=last or None,
        arrived_at=tx.now,
        status=ImportStatus.REGISTERED,
        detail=None,
        confirmed=False,
        summary=summary or {},
        **fields,
    )
    tx.execute(imports.insert(), record._asdict())
    catalogs.update(tx, catalog, last_import=record.number)
    return record


def get(tx: Transaction, key: str) -> Import:
    catalog, _, number = key.rpartition("-")
    if number.isdecimal() and len(number) < 10:
        query = select(imports).where(imports.c.catalog == catalog, imports.c.number == int(number))
        if row := tx.execute(query).first():
            return Import(*row)
    raise UserError(f"There is no import {key!r}. `video-queue status` names the latest ones.")


def since(tx: Transaction, catalog: str, number: int) -> list[Import]:
    """The catalog's imports from that number on, oldest first."""
    query = select(imports).where(imports.c.catalog == catalog, imports.c.number >= number)
    return [Import(*row) for row in tx.execute(query.order_by(imports.c.number))]


def in_force(tx: Transaction, catalog: str) -> list[Import]:
    """The imports whose jobs are wanted, newest first: any samples, then the last full one."""
    loaded = (imports.c.catalog == catalog) & (imports.c.status == ImportStatus.LOADED)
    full = tx.execute(select(func.max(imports.c.number)).where(loaded, imports.c.sample.is_(None)))
    query = select(imports).where(loaded, imports.c.number >= (full.scalar() or 0))
    return [Import(*row) for row in tx.execute(query.order_by(imports.c.number.desc()))]


def with_last_plan(tx: Transaction, catalog: str) -> Import | None:
    """A sample is a trial, so its plan counts only where the catalog has had no other."""
    query = select(imports).where(imports.c.catalog == catalog).limit(1)
    row = tx.execute(query.order_by(imports.c.sample.is_not(None), imports.c.number.desc())).first()
    return Import(*row) if row else None


def report(
    tx: Transaction, record: Import, status: ImportStatus, detail: str | None, facts: dict[str, Any]
) -> Import:
    """Add to the summary and set the status, unless the import has been loaded meanwhile."""
    lock_catalog(tx, record.catalog)
    record = get(tx, record.key)
    if record.status is ImportStatus.LOADED:
        status, detail = record.status, record.detail
    return update(tx, record, status=status, detail=detail, summary=record.summary | facts)


def annotate(tx: Transaction, key: str, notes: dict[str, Any]) -> None:
    lock_catalog(tx, get(tx, key).catalog)
    record = get(tx, key)
    update(tx, record, summary=record.summary | notes)


def confirm(tx: Transaction, key: str) -> Import:
    record = get(tx, key)
    if record.status is ImportStatus.HELD:
        tx.note(None, f"confirmed import {key}: {record.detail}")
        record = report(tx, record, ImportStatus.REGISTERED, None, {})
    return update(tx, record, confirmed=True)


def update(tx: Transaction, record: Import, **values: Any) -> Import:
    this = (imports.c.catalog == record.catalog) & (imports.c.number == record.number)
    return Import(*tx.execute(imports.update().where(this).values(values).returning(imports)).one())
