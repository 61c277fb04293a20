"""Looking up the catalogs' imports, and how far their videos have got."""

from video_queue.ledger.catalog import catalogs, imports, inbox
from video_queue.ledger.db.transaction import Transaction
from video_queue.ledger.jobs import counts, selection, stops
from video_queue.model.catalog.imports import Import
from video_queue.model.jobs.states import State
from video_queue.operations.backend import Backend


def get_import(backend: Backend, key: str) -> Import:
    return backend.ledger.read(imports.get, key)


def imports_in_force(backend: Backend) -> list[Import]:
    """The import in force of each catalog, and of each sample."""

    def read(tx: Transaction) -> list[Import]:
        return [found for name in catalogs.read(tx) if (found := imports.in_force(tx, name))]

    return backend.ledger.read(read)


def successor(backend: Backend, record: Import) -> Import | None:
    """The import in force, if it has replaced this one. A full import replaces a sample too."""
    in_force = backend.ledger.read(imports.in_force, record.scope)
    in_force = in_force or backend.ledger.read(imports.in_force, record.catalog)
    return in_force if in_force and in_force.number > record.number else None


def newest_snapshots(backend: Backend) -> list[Import]:
    """Of each catalog that is not archived, the newest import whose products were read."""

    def read(tx: Transaction) -> list[Import]:
        found = imports.newest_with_snapshot(tx)
        return [record for record in found if not stops.is_archived(tx, record.catalog)]

    return backend.ledger.read(read)


def inbox_refusals(backend: Backend) -> dict[str, str]:
    """Why each file in the inbox that is refused is refused."""
    return backend.ledger.read(inbox.refusals)


def videos_made(backend: Backend, catalog: str | None) -> tuple[int, int]:
    """How many of the wanted videos are made, and of how many."""
    names = [each.name for each in backend.ledger.read(selection.named_catalogs, catalog)]
    states = backend.ledger.read(counts.by_state, names, wanted_only=True)
    total = sum(states.values()) - states[State.CANCELLED]
    return states[State.COMPLETE] + states[State.REVIEW], total
