"""Records to and from their tables, writing only the columns that changed."""

from collections import defaultdict
from collections.abc import Callable, Sequence
from functools import cache
from operator import attrgetter
from typing import Any, Generic, NamedTuple, TypeVar

from sqlalchemy import Table

from video_queue.ledger.db import batches
from video_queue.ledger.db.transaction import Transaction

_Record = TypeVar("_Record")


class Rows(Generic[_Record]):
    """The records of one table that a transaction has read or added.

    A record's first fields are its table's columns, in order. Change a field by assigning to
    it: an edit inside a list or dict is not noticed. If the table has `changed_at`, saving
    sets it and queues the row for the journal.
    """

    def __init__(self, table: Table, make: Callable[..., _Record]) -> None:
        self._table = table
        self._make = make
        self._names, self._values, self._key, self._journaled = _layout(table)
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
        for at, (record, before) in enumerate(self._read):
            if (after := self._values(record)) != before:
                columns = zip(self._names, before, after, strict=True)
                values = {name: new for name, old, new in columns if old != new}
                if not self._journaled.isdisjoint(values):
                    values["changed_at"] = self._journal(tx, record)
                key = {name: getattr(record, name) for name in self._key}
                updates[tuple(values)].append(values | key)
                changed.append((self._make(*before), record))
                self._read[at] = record, self._values(record)
        for rows in updates.values():
            batches.update(tx.connection, self._table, rows)
        added, self._added = self._added, []
        for record in added if self._journaled else ():
            self._journal(tx, record)
        batches.insert(tx.connection, self._table, list(map(self.row, added)), "fail")
        self._read += [(record, self._values(record)) for record in added]
        return changed + [(None, record) for record in added]

    def row(self, record: _Record) -> dict[str, Any]:
        return dict(zip(self._names, self._values(record), strict=True))

    def _journal(self, tx: Transaction, record: Any) -> float:
        # Later than the last version, even if this transaction read the clock before that one.
        changed_at: float = max(tx.now, record.changed_at + 1e-5)
        record.changed_at = changed_at
        tx.journal(self._table, [self.row(record)])
        return changed_at


class _Layout(NamedTuple):
    names: list[str]
    values: Callable[[Any], tuple[Any, ...]]
    key: list[str]
    # The columns whose change is journaled.
    journaled: frozenset[str]


@cache
def _layout(table: Table) -> _Layout:
    names = table.columns.keys()
    lasting = [column.name for column in table.columns if not column.info.get("transient")]
    journaled = frozenset(lasting if "changed_at" in names else ())
    return _Layout(names, attrgetter(*names), table.primary_key.columns.keys(), journaled)
