"""The store's record of the ids that a catalog's colours were given."""

import orjson
import pandas as pd

from video_queue.catalog.expanding.compiled_plan import CompiledPlan
from video_queue.catalog.offers import read_offers
from video_queue.catalog.reading import iter_products
from video_queue.catalog.reading.rows.colours import Colour, KnownColours, colour_of
from video_queue.ledger.db.database import ledger_exists
from video_queue.model.catalog.imports import Import
from video_queue.settings import Settings
from video_queue.storage import keys, open_store
from video_queue.storage.protocol import MissingObjectError, Store


def known_colours(store: Store, compiled: CompiledPlan) -> KnownColours:
    if not compiled.plan.select.by_photo:
        return {}
    try:
        stored = orjson.loads(store.read(keys.colours(compiled.catalog)))
    except MissingObjectError:
        return {}
    return {product_id: Colour(*colour) for product_id, colour in stored.items()}


def known_colours_if_installed(settings: Settings, compiled: CompiledPlan) -> KnownColours:
    """For a command that makes no home."""
    is_needed = compiled.plan.select.by_photo and ledger_exists(settings)
    return known_colours(open_store(settings), compiled) if is_needed else {}


def remember_colours(
    store: Store, compiled: CompiledPlan, record: Import, snapshot: pd.DataFrame
) -> None:
    """Those that the file lacks stay, for when they come back. A sample only adds."""
    if not compiled.plan.select.by_photo:
        return
    known = dict(known_colours(store, compiled))
    for product in iter_products(snapshot):
        if not (record.sample and product.id in known):
            # Taken out first, so that they stand in the newest file's order.
            known.pop(product.id, None)
            seen = 0 if record.sample else record.number
            known[product.id] = colour_of(product.image, read_offers(product.offers), seen)
    store.write(keys.colours(record.catalog), orjson.dumps(known, list))
