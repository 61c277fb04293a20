"""Keeping a product stopped when a new file gives it another id."""

import pandas as pd

from video_queue.catalog.matching import ProductIndex
from video_queue.catalog.reading import iter_products
from video_queue.ledger.catalog import imports
from video_queue.ledger.db.transaction import Transaction
from video_queue.ledger.jobs import refreshes, stops
from video_queue.model.catalog.catalogs import is_within
from video_queue.model.catalog.imports import Import
from video_queue.model.jobs.stops import new_stop
from video_queue.operations.backend import Backend
from video_queue.operations.importing.stored import StoredImport


def carry_stops_over(backend: Backend, record: Import, snapshot: pd.DataFrame) -> None:
    """Set each stop of a product in force on its new id too. A sample changes no stop."""
    ledger = backend.ledger
    standing = [
        stop
        for stop in ledger.read(stops.standing)
        if stop.product_id and is_within(record.catalog, stop.catalog)
    ]
    in_force = ledger.read(imports.in_force, record.catalog)
    if record.sample or not (standing and in_force):
        return
    if not (stored := StoredImport(backend.store, in_force)).has_snapshot:
        return
    before = stored.snapshot()
    stopped = iter_products(before[before["id"].isin({stop.product_id for stop in standing})])
    index = ProductIndex(iter_products(snapshot))
    new_ids = {old.id: new.id for old in stopped if (new := index.find(old)) and new.id != old.id}
    carried = [
        new_stop(stop.kind, selected=stop.selected, **stop.names | {"product_id": new_id})
        for stop in standing
        if (new_id := new_ids.get(stop.product_id or ""))
    ]

    def save(tx: Transaction) -> None:
        stops.save(tx, carried, lifted=False, note="The product was stopped under another id.")
        refreshes.request(tx, [stop.names for stop in carried])

    if carried:
        ledger.write(save)
