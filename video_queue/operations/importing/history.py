"""The store's record of what a catalog's earlier files have shown."""

from decimal import Decimal
from operator import attrgetter
from typing import Any

import orjson
import pandas as pd
from more_itertools import flatten, map_reduce

from video_queue.catalog.expanding.compiled_plan import CompiledPlan
from video_queue.catalog.offers import UNKNOWN_LOCAL_PRICE, read_offers
from video_queue.catalog.reading import iter_products
from video_queue.catalog.reading.history import History, Mismatches, mismatches_among
from video_queue.catalog.reading.rows.colours import (
    Colour,
    KnownColours,
    colour_of,
    without_colour,
)
from video_queue.ledger.db.database import ledger_exists
from video_queue.model.catalog.imports import Import
from video_queue.settings import Settings
from video_queue.storage import keys, open_store
from video_queue.storage.protocol import MissingObjectError, Store


def read_history(store: Store, compiled: CompiledPlan) -> History:
    return History(_colours(store, compiled), _mismatches(store, compiled.catalog))


def history_if_installed(settings: Settings, compiled: CompiledPlan) -> History:
    """For a command that makes no home."""
    return read_history(open_store(settings), compiled) if ledger_exists(settings) else History()


def add_to_history(
    store: Store, compiled: CompiledPlan, record: Import, snapshot: pd.DataFrame
) -> None:
    """What the file lacks stays, for when it comes back."""
    if compiled.plan.select.by_photo:
        _add_colours(store, compiled, record, snapshot)
    if found := _find_mismatches(snapshot):
        known = {**_mismatches(store, record.catalog), **found}
        rows = [[*key, most] for key, most in known.items()]
        store.write(keys.price_mismatches(record.catalog), orjson.dumps(rows, str))


def _colours(store: Store, compiled: CompiledPlan) -> KnownColours:
    stored = compiled.plan.select.by_photo and _read(store, keys.colours(compiled.catalog))
    return {product_id: Colour(*colour) for product_id, colour in (stored or {}).items()}


def _mismatches(store: Store, catalog: str) -> Mismatches:
    rows = _read(store, keys.price_mismatches(catalog)) or ()
    return {(id_, locale, Decimal(local)): Decimal(most) for id_, locale, local, most in rows}


def _read(store: Store, key: str) -> Any:
    try:
        return orjson.loads(store.read(key))
    except MissingObjectError:
        return None


def _add_colours(
    store: Store, compiled: CompiledPlan, record: Import, snapshot: pd.DataFrame
) -> None:
    """A sample only adds."""
    known = dict(_colours(store, compiled))
    for product in iter_products(snapshot):
        if not (record.sample and product.id in known):
            # Taken out first, so that they stand in the newest file's order.
            known.pop(product.id, None)
            seen = 0 if record.sample else record.number
            known[product.id] = colour_of(product.image, read_offers(product.offers), seen)
    store.write(keys.colours(record.catalog), orjson.dumps(known, list))


def _find_mismatches(snapshot: pd.DataFrame) -> Mismatches:
    lacking = snapshot.loc[snapshot["offers"].str.contains(UNKNOWN_LOCAL_PRICE), "id"]
    if not (ids := set(map(without_colour, lacking))):
        return {}
    products = iter_products(snapshot[snapshot["id"].map(without_colour).isin(ids)])
    by_product = map_reduce(products, lambda each: without_colour(each.id), attrgetter("offers"))
    offers = (flatten(map(read_offers, colours)) for colours in by_product.values())
    return dict(flatten(map(mismatches_among, offers)))
