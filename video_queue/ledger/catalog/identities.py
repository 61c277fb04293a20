"""What each catalog remembers of its products. It is journaled, so it outlives the ledger."""

from collections.abc import Iterable
from decimal import Decimal

import orjson
from sqlalchemy import select

from video_queue.ledger.db.tables import identities, local_prices
from video_queue.ledger.db.transaction import Transaction
from video_queue.model.catalog.identities import Identity, LocalPrice, Memory


def read(tx: Transaction, catalog: str) -> Memory:
    products = tx.execute(select(*identities.c["product_id", "marks"]).filter_by(catalog=catalog))
    known = {id_: Identity(id_, *orjson.loads(marks)) for id_, marks in products}
    rows = tx.execute(select(*local_prices.c[LocalPrice._fields]).filter_by(catalog=catalog))
    prices = [
        LocalPrice(fact, offer_id, locale, Decimal(amount), Decimal(base))
        for fact, offer_id, locale, amount, base in rows
    ]
    return Memory(known, prices)


def save(tx: Transaction, catalog: str, changed: Iterable[Identity]) -> None:
    rows = [
        {
            "catalog": catalog,
            "product_id": each.product_id,
            "marks": orjson.dumps(each[1:]).decode(),
        }
        for each in changed
    ]
    tx.save_journaled(identities, rows)


def save_prices(tx: Transaction, catalog: str, changed: Iterable[LocalPrice]) -> None:
    rows = [
        each._asdict()
        | {"catalog": catalog, "amount": str(each.amount), "base_amount": str(each.base_amount)}
        for each in changed
    ]
    tx.save_journaled(local_prices, rows)
