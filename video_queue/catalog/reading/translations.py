"""Each product's text and prices by locale, from suffixed columns and store view rows."""

from collections import defaultdict
from collections.abc import Iterator

import orjson
import pandas as pd
from more_itertools import sliced

from video_queue.catalog.reading.columns.layout import TRANSLATED, TRANSLATED_TEXT, Layout, Slot
from video_queue.catalog.reading.locales import read_locale
from video_queue.catalog.reading.prices.lists import Offers
from video_queue.catalog.reading.prices.quotes import PriceCells
from video_queue.catalog.reading.rows.members import Members
from video_queue.catalog.reading.wording import plain_text
from video_queue.model.products import Action, Problem
from video_queue.plan import Plan

UNKNOWN_VIEW = "This store view's code names no language, so its text and prices are not used."
ROWS_PER_BATCH = 20_000


def translate(
    members: Members, offers: Offers, prices: pd.DataFrame, layout: Layout, plan: Plan
) -> tuple["pd.Series[str]", list[Problem]]:
    """The `translations` column. `prices` are the products' own."""
    views = {code: read_locale(code, plan.locales) for code in _view_codes(members)}
    by_locale: dict[str, pd.DataFrame] = {}
    for locale, local in (*_from_views(members, views), *_from_columns(members, layout)):
        texts = {
            field: plain_text(local[field], field, layout.platform)
            for field in TRANSLATED_TEXT
            if field in local
        }
        local_prices = offers.local_prices(locale, local, prices)
        by_locale[locale] = pd.DataFrame(texts, local.index).join(local_prices).fillna("")
    problems = [
        Problem(None, "view", code, UNKNOWN_VIEW, Action.WARNING)
        for code, locale in views.items()
        if locale is None
    ]
    return _as_json(by_locale, members.main.index), problems


def filled_cells(frame: pd.DataFrame) -> Iterator[dict[str, str]]:
    """Each row's cells that are not blank, by column."""
    names = frame.columns.tolist()
    for values in zip(*(frame[name].tolist() for name in names), strict=True):
        yield {name: value for name, value in zip(names, values, strict=True) if value}


def _view_codes(members: Members) -> list[str]:
    return sorted(members.views["view"].unique()) if len(members.views) else []


def _from_views(
    members: Members, locales: dict[str, str | None]
) -> Iterator[tuple[str, pd.DataFrame]]:
    if not locales:
        return
    views = members.views
    # A variant's store view names the variant, not the product.
    views = views[views["id"] == views["owner"].map(members.main["id"])]
    columns = views.columns.intersection(["view", *TRANSLATED_TEXT, *PriceCells._fields])
    for code, rows in views.groupby("view"):
        if locale := locales[str(code)]:
            yield locale, rows.drop_duplicates("owner").set_index("owner")[columns]


def _from_columns(members: Members, layout: Layout) -> Iterator[tuple[str, pd.DataFrame]]:
    for locale in sorted({slot.locale for slot in layout.positions} - {""}):
        slots = [Slot(field, locale) for field in TRANSLATED]
        found = {s.field: members.first(s.column) for s in slots if s in layout.positions}
        yield locale, pd.DataFrame(found)


def _as_json(by_locale: dict[str, pd.DataFrame], products: "pd.Index[int]") -> "pd.Series[str]":
    if not by_locale:
        return pd.Series("{}", products, dtype="str")
    batches = []
    for owners in sliced(products, ROWS_PER_BATCH):
        found: defaultdict[int, dict[str, dict[str, str]]] = defaultdict(dict)
        for locale, frame in sorted(by_locale.items()):
            part = frame[frame.index.isin(owners)]
            for owner, values in zip(part.index.tolist(), filled_cells(part), strict=True):
                if values:
                    found[owner][locale] = values
        texts = [orjson.dumps(found[owner]).decode() for owner in owners.tolist()]
        batches.append(pd.Series(texts, owners, dtype="str"))
    return pd.concat(batches)
