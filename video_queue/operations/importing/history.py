"""The store's record of what a catalog's earlier files have shown."""

from decimal import Decimal
from itertools import chain
from operator import attrgetter
from typing import Any

import orjson
import pandas as pd
from more_itertools import flatten, map_reduce

from video_queue.catalog.expanding.compiled_plan import CompiledPlan
from video_queue.catalog.offers import (
    BORROWED_PRICE,
    UNKNOWN_LOCAL_PRICE,
    first_offer_id,
    read_offers,
)
from video_queue.catalog.reading import iter_products
from video_queue.catalog.reading.history import (
    BaseAmounts,
    History,
    borrowed_among,
    mismatches_among,
)
from video_queue.catalog.reading.rows.colours import (
    Colour,
    KnownColours,
    colour_of,
    photo_hash,
    without_colour,
)
from video_queue.catalog.reading.rows.first_offers import FirstOffer
from video_queue.ledger.db.database import ledger_exists
from video_queue.model.catalog.imports import Import
from video_queue.settings import Settings
from video_queue.storage import keys, open_store
from video_queue.storage.protocol import MissingObjectError, Store


def read_history(store: Store, compiled: CompiledPlan) -> History:
    return History(
        _colours(store, compiled),
        _read_amounts(store, keys.price_mismatches(compiled.catalog)),
        _read_amounts(store, keys.borrowed_prices(compiled.catalog)),
        _first_offers(store, compiled.catalog),
    )


def history_if_installed(settings: Settings, compiled: CompiledPlan) -> History:
    """For a command that makes no home."""
    return read_history(open_store(settings), compiled) if ledger_exists(settings) else History()


def add_to_history(
    store: Store, compiled: CompiledPlan, record: Import, snapshot: pd.DataFrame
) -> None:
    """What the file lacks stays, for when it comes back."""
    if compiled.plan.select.by_photo:
        _add_colours(store, compiled, record, snapshot)
    if record.summary.get("has_groups"):
        _add_first_offers(store, record, snapshot)
    _add_amounts(store, keys.price_mismatches(record.catalog), _find_mismatches(snapshot))
    _add_amounts(store, keys.borrowed_prices(record.catalog), _find_borrowed(snapshot))


def _colours(store: Store, compiled: CompiledPlan) -> KnownColours:
    stored = compiled.plan.select.by_photo and _read(store, keys.colours(compiled.catalog))
    return {product_id: Colour(*colour) for product_id, colour in (stored or {}).items()}


def _first_offers(store: Store, catalog: str) -> dict[str, FirstOffer]:
    stored = _read(store, keys.first_offers(catalog)) or {}
    return {product_id: FirstOffer(*first) for product_id, first in stored.items()}


def _add_first_offers(store: Store, record: Import, snapshot: pd.DataFrame) -> None:
    """A sample only adds."""
    known = _first_offers(store, record.catalog)
    found = {
        product_id: FirstOffer(first_offer_id(offers), photo_hash(image))
        for product_id, offers, image in snapshot[["id", "offers", "image"]].dropna().to_numpy()
    }
    if (merged := found | known if record.sample else known | found) != known:
        store.write(keys.first_offers(record.catalog), orjson.dumps(merged, list))


def _read_amounts(store: Store, key: str) -> BaseAmounts:
    rows = _read(store, key) or ()
    return {(id_, locale, Decimal(local)): Decimal(base) for id_, locale, local, base in rows}


def _add_amounts(store: Store, key: str, found: BaseAmounts) -> None:
    """Only an offer's latest amount in a locale is kept, so the record does not grow each week."""
    if found:
        known = chain(_read_amounts(store, key).items(), found.items())
        rows = {local[:2]: [*local, base] for local, base in known}
        store.write(key, orjson.dumps(list(rows.values()), str))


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


def _find_mismatches(snapshot: pd.DataFrame) -> BaseAmounts:
    lacking = snapshot.loc[snapshot["offers"].str.contains(UNKNOWN_LOCAL_PRICE), "id"]
    if not (ids := set(map(without_colour, lacking))):
        return {}
    products = iter_products(snapshot[snapshot["id"].map(without_colour).isin(ids)])
    by_product = map_reduce(products, lambda each: without_colour(each.id), attrgetter("offers"))
    offers = (flatten(map(read_offers, colours)) for colours in by_product.values())
    return dict(flatten(map(mismatches_among, offers)))


def _find_borrowed(snapshot: pd.DataFrame) -> BaseAmounts:
    found = snapshot[snapshot["offers"].str.contains(BORROWED_PRICE)]
    ids, offers = map(without_colour, found["id"]), map(read_offers, found["offers"])
    return dict(flatten(map(borrowed_among, ids, offers)))
