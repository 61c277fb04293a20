"""The numbered imports of each catalog."""

from typing import Any

from sqlalchemy import select

from video_queue.ledger import catalogs, tables
from video_queue.ledger.tables import imports
from video_queue.ledger.transaction import Transaction
from video_queue.model.errors import UserError
from video_queue.model.imports import Import, ImportStatus


def add(tx: Transaction, catalog: str, **fields: Any) -> Import:
    """Record the catalog's next import."""
    tx.insert_missing(tables.catalogs, [{"name": catalog}])
    last = catalogs.read(tx, [catalog], lock=True)[catalog].last_import
    record = Import(
        catalog=catalog,
        number=last + 1,
        previous=last or None,
        arrived_at=tx.now,
        status=ImportStatus.REGISTERED,
        detail=None,
        confirmed=False,
        summary={},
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


def update(tx: Transaction, record: Import, **values: Any) -> Import:
    this = (imports.c.catalog == record.catalog) & (imports.c.number == record.number)
    return Import(*tx.execute(imports.update().where(this).values(values).returning(imports)).one())
