"""Whether a local price that is given for a whole product was meant for other variants."""

from collections.abc import Iterator, Mapping

import pandas as pd
from more_itertools import map_reduce

from video_queue.catalog.reading.history import History
from video_queue.catalog.reading.prices.quotes import Quote
from video_queue.catalog.reading.rows.table import cells, or_else
from video_queue.model.catalog.products import Price

WHOSE_PRICE = (
    "This price is given for the whole product, whose variants differ in price, so it is not used. "
    "Give it for each variant, by SKU."
)
OF_OTHER_VARIANT = (
    "This price was given for a variant of another price, which the file no longer has, so it is "
    "not used. Change it, or give it by SKU."
)


def refusals(
    history: History,
    offers: pd.DataFrame,
    base: Mapping[int, Quote],
    locale: str,
    borrowed: Mapping[int, Price],
) -> Iterator[tuple[int, str]]:
    """The offers that earlier files show not to have this price, each by index, with the reason."""
    if not (borrowed and (history.mismatches or history.borrowed)):
        return
    owners, ids = offers["owner"].to_dict(), offers["offer_id"].to_dict()
    product_ids = or_else(cells(offers, "lone_group"), offers["product_id"]).to_dict()
    costs = {at: quote.price for at, quote in base.items() if quote.price}
    for siblings in map_reduce(costs, owners.__getitem__).values():
        own = [at for at in siblings if at in borrowed]
        if not own:
            continue
        # Those that borrow a price all cost the same, so one stands for them.
        cost, local, own_ids = costs[own[0]], borrowed[own[0]], [ids[at] for at in own]
        others = [(ids[at], costs[at]) for at in siblings if at not in borrowed]
        if history.was_for_dearer(own_ids[0], cost, others, locale, local):
            yield from ((at, WHOSE_PRICE) for at in own)
        elif history.was_for_others(product_ids[own[0]], own_ids, cost, locale, local) or any(
            history.is_mismatch(each, cost, locale, local) for each in own_ids
        ):
            yield from ((at, OF_OTHER_VARIANT) for at in own)
