"""Catalogs: which import is current, under what policy, and what has been spent."""

from collections.abc import Collection
from decimal import Decimal
from functools import lru_cache
from typing import NamedTuple

from sqlalchemy import select

from video_queue.ledger.db.batches import among
from video_queue.ledger.db.tables import catalogs, totals
from video_queue.ledger.db.transaction import Transaction, month_of
from video_queue.model.policy import Policy

_ALL = select(catalogs).order_by(catalogs.c.name)
_NAMED = _ALL.where(among(catalogs.c.name, "names"))
_LOCK = _NAMED.with_for_update()
_SPENT = select(*totals.c["catalog", "month", "spent"]).where(among(totals.c.catalog, "names"))

read_policy = lru_cache(maxsize=256)(Policy.model_validate_json)


class Catalog(NamedTuple):
    name: str
    last_import: int
    loading_import: int
    # 0 until an import has been loaded.
    current_import: int
    swept_import: int
    policy: Policy


def read(
    tx: Transaction, names: Collection[str] | None = None, *, lock: bool = False
) -> dict[str, Catalog]:
    query = _ALL if names is None else _LOCK if lock else _NAMED
    rows = tx.execute(query, {"names": list(names or ())})
    return {row.name: Catalog(*row)._replace(policy=read_policy(row.policy)) for row in rows}


def update(tx: Transaction, name: str, /, **values: object) -> None:
    tx.execute(catalogs.update().where(catalogs.c.name == name).values(**values))


def set_policy(tx: Transaction, name: str, policy: Policy) -> None:
    update(tx, name, policy=policy.model_dump_json())


def spent_in_period(tx: Transaction, of: Collection[Catalog]) -> dict[str, Decimal]:
    """What counts against each catalog's budget now."""
    monthly = {catalog.name for catalog in of if catalog.policy.budget_period == "month"}
    spent = {catalog.name: Decimal() for catalog in of}
    for name, month, amount in tx.execute(_SPENT, {"names": list(spent)}):
        if name not in monthly or month == month_of(tx.now):
            spent[name] += amount
    return spent
