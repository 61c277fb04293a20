"""One transaction, with the history and running sums that must commit together with it."""

import time
from collections import Counter, defaultdict
from collections.abc import Iterable, Mapping, Sequence
from decimal import Decimal
from functools import cache, cached_property
from typing import Any

from sqlalchemy import Connection, CursorResult, Executable, Insert, Table, text
from sqlalchemy.dialects import postgresql, sqlite
from sqlalchemy.exc import OperationalError

from video_queue.ledger.tables import history, job_counts, totals
from video_queue.model.states import State

_POSTGRES_NOW = text("SELECT CAST(extract(epoch FROM clock_timestamp()) AS float8)")

# Catalog, provider, state, wanted_from, and wanted_until or 0.
CountKey = tuple[str, str, State, int, int]


def month_of(moment: float) -> str:
    return time.strftime("%Y-%m", time.gmtime(moment))


class Transaction:
    """Locks are taken in one order: providers, catalogs, clips, jobs, then the running sums."""

    def __init__(self, connection: Connection, actor: str) -> None:
        self.connection = connection
        self.actor = actor
        self.on_postgres = connection.dialect.name == "postgresql"
        self.job_counts: Counter[CountKey] = Counter()
        self._totals: dict[tuple[str, str], dict[str, Any]] = defaultdict(
            lambda: dict.fromkeys(_sums(totals), 0) | {"spent": Decimal(), "written_off": Decimal()}
        )
        self._history: list[dict[str, Any]] = []

    @cached_property
    def now(self) -> float:
        """The database's clock, which all workers share."""
        return self.connection.scalar(_POSTGRES_NOW) if self.on_postgres else time.time()

    def execute(
        self,
        statement: Executable,
        parameters: Mapping[str, Any] | Sequence[Mapping[str, Any]] | None = None,
    ) -> CursorResult[*tuple[Any, ...]]:
        return self.connection.execute(statement, parameters)

    def note(
        self,
        job: int | None,
        note: str | None,
        from_state: State | None = None,
        to_state: State | None = None,
    ) -> None:
        row = {"job": job, "note": note, "from_state": from_state, "to_state": to_state}
        self._history.append(row | {"at": self.now, "actor": self.actor})

    def add_to_totals(self, catalog: str, moment: float, **amounts: Decimal | int) -> None:
        row = self._totals[catalog, month_of(moment)]
        for name, amount in amounts.items():
            row[name] += amount

    def insert_missing(self, table: Table, rows: Sequence[Mapping[str, Any]]) -> None:
        if rows:
            self.execute(_upsert(table, self.on_postgres, "keep"), rows)

    def insert_or_replace(self, table: Table, rows: Sequence[Mapping[str, Any]]) -> None:
        if rows:
            self.execute(_upsert(table, self.on_postgres, "replace"), rows)

    def bulk_insert(
        self, table: Table, columns: Sequence[str], rows: Iterable[Sequence[Any]]
    ) -> None:
        """Insert plain text, numbers and nulls, by the database's quickest way."""
        names = ", ".join(columns)
        if self.on_postgres:
            cursor: Any = self.connection.connection.cursor()
            try:
                with cursor.copy(f"COPY {table.name} ({names}) FROM STDIN") as copy:
                    for row in rows:
                        copy.write_row(row)
            except self.connection.dialect.loaded_dbapi.OperationalError as error:
                raise OperationalError(None, None, error) from error
        elif listed := list(rows):
            marks = ", ".join("?" * len(columns))
            statement = f"INSERT INTO {table.name} ({names}) VALUES ({marks})"
            self.connection.exec_driver_sql(statement, listed)

    def flush(self) -> None:
        if self._history:
            self.execute(history.insert(), self._history)
        self._add(totals, self._totals)
        self._add(job_counts, {key: {"jobs": n} for key, n in self.job_counts.items() if n})

    def _add(self, table: Table, amounts: Mapping[Any, dict[str, Any]]) -> None:
        names = table.primary_key.columns.keys()
        rows = [dict(zip(names, key, strict=True)) | amounts[key] for key in sorted(amounts)]
        if rows:
            self.execute(_upsert(table, self.on_postgres, "add"), rows)


def _sums(table: Table) -> list[str]:
    return [column.name for column in table.columns if not column.primary_key]


@cache
def _upsert(table: Table, on_postgres: bool, on_conflict: str) -> Insert:
    insert = postgresql.insert(table) if on_postgres else sqlite.insert(table)
    if on_conflict == "keep":
        return insert.on_conflict_do_nothing()
    new = insert.excluded
    values = {
        name: table.c[name] + new[name] if on_conflict == "add" else new[name]
        for name in _sums(table)
    }
    return insert.on_conflict_do_update(index_elements=table.primary_key.columns, set_=values)
