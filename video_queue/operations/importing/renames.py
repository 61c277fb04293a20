"""Keeping a person's stops, edits and decisions on words when what they name is renamed."""

from collections.abc import Collection, Iterable, Iterator, Mapping
from contextlib import suppress
from dataclasses import replace
from itertools import product
from operator import attrgetter
from typing import NamedTuple

import pandas as pd
from more_itertools import map_reduce

from video_queue.catalog.expanding.compiled_plan import CompiledPlan
from video_queue.catalog.matching import ProductIndex
from video_queue.catalog.reading import iter_products
from video_queue.catalog.schemas import from_parquet
from video_queue.ledger.catalog import imports, products
from video_queue.ledger.db.transaction import Transaction
from video_queue.ledger.jobs import copy, refreshes, stops
from video_queue.model.catalog.catalogs import is_within, sample_name
from video_queue.model.catalog.copy import PLAN, CopyString
from video_queue.model.catalog.imports import Import, ImportStatus
from video_queue.model.jobs.stops import Stop, new_stop
from video_queue.operations.backend import Backend
from video_queue.operations.importing.stored import StoredImport
from video_queue.storage import keys
from video_queue.storage.protocol import MissingObjectError

# A name that has been missing for more imports than this comes back as a new one.
_IMPORTS_SEARCHED = 60
_NOTE = "It was stopped under another name."
# In the import's summary: the ids of the stops that it has replaced.
_REPLACED = "replaced_stops"
# The fields of a stop that hold a name from the plan.
_PLAN_NAMES = {"variant": attrgetter("variant"), "template_version": attrgetter("template.version")}


class _Rename(NamedTuple):
    field: str
    old: str
    new: str


def carry_decisions_over(
    backend: Backend, record: Import, compiled: CompiledPlan, snapshot: pd.DataFrame
) -> Import:
    """Before an import buys or loads anything. A second call does nothing."""
    if _REPLACED in record.summary:
        return record
    decided = backend.ledger.read(_decided_products, record.catalog)
    approved = backend.ledger.read(copy.products_with_approved, record.catalog)
    decided |= approved - {PLAN, *snapshot["id"].tolist()}
    new_ids = _new_ids(backend, record, snapshot, decided) if decided else {}
    renames = [each for name in _PLAN_NAMES for each in _new_names(backend, record, compiled, name)]
    return backend.ledger.write(_carry_over, record, new_ids, renames)


def lift_replaced_stops(tx: Transaction, record: Import) -> None:
    """Once the import is in force, or the old ids' jobs could still be bought."""
    if not record.sample and (replaced := set(record.summary.get(_REPLACED, ()))):
        # A stop that names no catalog may be meant for another one's product too.
        lifted = [
            stop
            for stop in stops.standing(tx)
            if stop.id in replaced
            and (stop.catalog or not products.is_elsewhere(tx, record.catalog, stop.product_id))
        ]
        _save(tx, lifted, lifted=True)


def _decided_products(tx: Transaction, catalog: str) -> set[str]:
    corrected = (each.product_id for each in copy.corrections(tx) if each.catalog == catalog)
    stopped = (stop.product_id or PLAN for stop in _stops(tx, catalog))
    return {*stopped, *corrected, *products.edits(tx, catalog)} - {PLAN}


def _stops(tx: Transaction, catalog: str) -> list[Stop]:
    return [stop for stop in stops.standing(tx) if is_within(catalog, stop.catalog)]


def _new_ids(
    backend: Backend, record: Import, snapshot: pd.DataFrame, ids: Collection[str]
) -> dict[str, set[str]]:
    """For each of these products that the snapshot has under other ids, all of its ids there."""
    index, found = ProductIndex(iter_products(snapshot)), {}
    missing = set(ids)
    for data in _earlier_snapshots(backend, record):
        if not from_parquet(data, ["id"])["id"].isin(missing).any():
            continue
        earlier = from_parquet(data)
        for old in iter_products(earlier[earlier["id"].isin(missing)]):
            missing.discard(old.id)
            if (heirs := index.heirs(old)) != {old.id}:
                found[old.id] = heirs
        if not missing:
            break
    if record.sample:
        # A sample must not stop a live product that has the id meanwhile.
        live = backend.ledger.read(products.fingerprints, record.catalog)
        return {old: new - live.keys() for old, new in found.items()}
    return found


def _recent_imports(backend: Backend, record: Import) -> Iterator[Import]:
    for scope in (record.catalog, sample_name(record.catalog)):
        yield from backend.ledger.read(imports.since, scope, record.number - _IMPORTS_SEARCHED)


def _earlier_snapshots(backend: Backend, record: Import) -> Iterator[bytes]:
    """Of the imports that were in force, or that a lost ledger may have had so, newest first."""
    first = max(record.number - _IMPORTS_SEARCHED, 1)
    never_in_force = {
        each.number
        for each in _recent_imports(backend, record)
        if each.sample or each.status is not ImportStatus.LOADED
    }
    for number in sorted(set(range(first, record.number)) - never_in_force, reverse=True):
        with suppress(MissingObjectError):
            yield backend.store.read(keys.snapshot(record.catalog, number))


def _new_names(
    backend: Backend, record: Import, compiled: CompiledPlan, field: str
) -> Iterator[_Rename]:
    """Each stopped variant or version that the plan lacks, with each new one that repeats it."""
    added = _footage(compiled, field)
    stopped = {stop.names.get(field) for stop in backend.ledger.read(_stops, record.catalog)}
    missing = {name for name in stopped if name and name not in added}
    for plan in _earlier_plans(backend, record) if missing else ():
        earlier = _footage(plan, field)
        added = {name: footage for name, footage in added.items() if name not in earlier}
        for old, new in product(missing & earlier.keys(), added):
            shared = earlier[old] & added[new]
            # A version with any new footage is a new version.
            if shared and (field == "variant" or shared == added[new]):
                yield _Rename(field, old, new)
        missing -= earlier.keys()
        if not (added and missing):
            return


def _earlier_plans(backend: Backend, record: Import) -> Iterator[CompiledPlan]:
    """Of the imports and samples that were in force, newest first."""
    for each in sorted(_recent_imports(backend, record), key=attrgetter("number"), reverse=True):
        if each.status is ImportStatus.LOADED:
            with suppress(MissingObjectError):
                yield StoredImport(backend.store, each).compiled()


def _footage(compiled: CompiledPlan, field: str) -> dict[str, set[tuple[str, str | None]]]:
    """By variant or by version: the plan's words for its clips and their stills."""
    return map_reduce(
        compiled.variants,
        _PLAN_NAMES[field],
        lambda each: (each.prompt.source, each.still.source if each.still else None),
        set,
    )


def _carry_over(
    tx: Transaction,
    record: Import,
    new_ids: Mapping[str, set[str]],
    renames: Collection[_Rename],
) -> Import:
    for field, old_name, new_name in renames:
        names = (
            (stop, {"catalog": record.catalog} | stop.names | {field: new_name})
            for stop in _stops(tx, record.catalog)
            if stop.names.get(field) == old_name
        )
        _save(tx, [new_stop(s.kind, selected=s.selected, **new) for s, new in names], lifted=False)
    old = [stop for stop in _stops(tx, record.catalog) if stop.product_id in new_ids]
    new = [
        new_stop(stop.kind, selected=stop.selected, **stop.names | {"product_id": new_id})
        for stop in old
        for new_id in sorted(new_ids[stop.product_id or ""])
    ]
    old_ids = {stop.id for stop in old}
    _save(tx, [stop for stop in new if stop.id not in old_ids], lifted=False)
    products.copy_edits_to(tx, record.catalog, new_ids)
    corrected = (each for each in copy.corrections(tx) if each.catalog == record.catalog)
    copy.save_corrections(tx, _under_new_ids(corrected, new_ids))
    if new_ids:
        copy.save_answers(tx, _under_new_ids(copy.approved_answers(tx, record.catalog), new_ids))
    replaced = sorted(old_ids - {stop.id for stop in new})
    return imports.report(tx, record, record.status, record.detail, {_REPLACED: replaced})


def _under_new_ids(
    strings: Iterable[CopyString], new_ids: Mapping[str, set[str]]
) -> list[CopyString]:
    return [
        replace(each, product_id=new_id).with_own_id()
        for each in strings
        for new_id in sorted(new_ids.get(each.product_id, set()) - {each.product_id})
    ]


def _save(tx: Transaction, changed: list[Stop], *, lifted: bool) -> None:
    if changed:
        stops.save(tx, changed, lifted=lifted, note=_NOTE)
        refreshes.request(tx, [stop.names for stop in changed])
