"""Records to and from their tables, writing only the columns that changed."""

from collections import defaultdict
from collections.abc import Callable, Sequence
from functools import cache
from operator import attrgetter
from typing import Any, Generic, TypeVar

from sqlalchemy import Table

from video_queue.ledger.db import batches
from video_queue.ledger.db.transaction import Transaction

_Record = TypeVar("_Record")


class Rows(Generic[_Record]):
    """The records of one table that a transaction has read or added.

    A record's first fields are its table's columns, in order. Change a field by assigning to
    it: an edit inside a list or dict is not noticed.
    """

    def __init__(self, table: Table, make: Callable[..., _Record]) -> None:
        self._table = table
        self._make = make
        self._names, self._values, self._key = _layout(table)
        self._read: list[tuple[_Record, Sequence[Any]]] = []
        self._added: list[_Record] = []

    def read(self, values: Sequence[Any]) -> _Record:
        record = self._make(*values)
        self._read.append((record, values))
        return record

    def add(self, record: _Record) -> _Record:
        self._added.append(record)
        return record

    def save(self, tx: Transaction) -> list[tuple[_Record | None, _Record]]:
        """Write the changes, and return each changed record as it was and as it is."""
        changed: list[tuple[_Record | None, _Record]] = []
        updates: dict[tuple[str, ...], list[dict[str, Any]]] = defaultdict(list)
        for record, before in self._read:
            after = self._values(record)
            if after != before:
                columns = zip(self._names, before, after, strict=True)
                values = {name: new for name, old, new in columns if old != new}
                key = {name: getattr(record, name) for name in self._key}
                updates[tuple(values)].append(values | key)
                changed.append((self._make(*before), record))
        for rows in updates.values():
            batches.update(tx.connection, self._table, rows)
        added = [dict(zip(self._names, self._values(r), strict=True)) for r in self._added]
        batches.insert(tx.connection, self._table, added, "fail")
        return changed + [(None, record) for record in self._added]


@cache
def _layout(table: Table) -> tuple[list[str], Callable[[Any], tuple[Any, ...]], list[str]]:
    names = table.columns.keys()
    return names, attrgetter(*names), table.primary_key.columns.keys()
