"""Price every product, in the file's own currency and for each locale that has a price."""

from collections.abc import Iterator
from datetime import date

import pandas as pd

from video_queue.catalog.reading.columns.layout import AMOUNTS, Layout, Slot
from video_queue.catalog.reading.locales import is_local_currency
from video_queue.catalog.reading.prices.amounts import decimal_mark
from video_queue.catalog.reading.prices.dates import day_comes_first
from video_queue.catalog.reading.prices.quotes import (
    TOO_EXACT,
    Conventions,
    Note,
    PriceCells,
    Quote,
    quote,
)
from video_queue.catalog.reading.rows.members import Members
from video_queue.catalog.reading.rows.table import cells
from video_queue.model.products import Action, Problem
from video_queue.plan import Plan

BEFORE_TAX = (
    "The prices in this column are before tax and discounts, so no video shows them. Name the "
    "column of the prices that shoppers pay, which may be this one, under [source] columns."
)
NO_LOCAL_CURRENCY = "This locale's price states no currency. Write it as in 79,00 PLN."

_SALE_TERMS = ["on_sale", "sale_start", "sale_end", "sale_period"]


class Offers:
    """The first variant of each product. Problems are kept with the product they belong to."""

    def __init__(self, members: Members, layout: Layout, plan: Plan, today: date) -> None:
        self.members, self.layout, self.plan, self.today = members, layout, plan, today
        self.problems: list[tuple[int | None, Problem]] = []
        self.changes_on: date | None = None
        self.cells = members.pick(members.priced, [*PriceCells._fields, "net_price"])
        priced = members.rows.loc[members.priced, ["owner", "row"]].drop_duplicates("owner")
        self.row = priced.set_index("owner")["row"].combine_first(members.main["row"])
        if "currency" in members.rows:
            stated = self.cells["currency"]
            self.cells["currency"] = stated.mask(stated == "", members.first("currency"))
        if "surcharge" in members.rows:
            self.cells["surcharge"] = members.pick(members.first_variants, ["surcharge"])
        self._is_net = self._take_net_prices()
        self.day_first = day_comes_first(_distinct(members.rows, ["sale_start", "sale_end"]))

    def prices(self) -> pd.DataFrame:
        """Each product's price, old_price and currency."""
        amounts = _distinct(self.members.rows, [*AMOUNTS, "net_price"])
        prices = self._quote(self.cells, "", self._conventions(amounts, "", self.plan.currency))
        unshown = set(prices.index[self._is_net])
        self.problems = [
            (owner, problem)
            for owner, problem in self.problems
            if not (owner in unshown and problem.reason == TOO_EXACT)
        ]
        # With no currency a price is never shown, and a shopper does not pay this one.
        return prices.assign(currency=prices["currency"].mask(self._is_net, ""))

    def local_prices(self, locale: str, local: pd.DataFrame, base: pd.DataFrame) -> pd.DataFrame:
        """The same for the products that have a price in `local`, a locale's cells."""
        local = local[(cells(local, "price") != "") | (cells(local, "sale_price") != "")]
        conventions = self._conventions(_distinct(local, list(AMOUNTS)), locale, None)
        # A store view holds only what differs. Other columns share just the terms of the sale.
        inherited = PriceCells._fields if "view" in local else _SALE_TERMS
        for column in self.cells.columns.intersection(list(inherited)):
            own = cells(local, column)
            local = local.assign(**{column: own.mask(own == "", self.cells[column])})
        prices = self._quote(local, locale, conventions)

        shop_currency = base["currency"][prices.index]
        at_home = [code for code in shop_currency.unique() if is_local_currency(code, locale)]
        is_unstated = (prices["currency"] == "") & (prices["price"] != "")
        prices.loc[is_unstated & shop_currency.isin(at_home), "currency"] = shop_currency
        for owner in prices.index[is_unstated & ~shop_currency.isin(at_home)]:
            note = Note("price", prices["price"][owner], NO_LOCAL_CURRENCY, Action.WARNING)
            self._report(owner, int(self.row[owner]), locale, note)
        return prices[prices["price"] != ""]

    def _take_net_prices(self) -> "pd.Series[bool]":
        price, net_price = cells(self.cells, "price"), cells(self.cells, "net_price")
        is_net = (price == "") & (net_price != "")
        if is_net.any():
            self.cells["price"] = price.mask(is_net, net_price)
            # A discount may be stated with tax, and the file gives no tax rate.
            discounts = self.cells.columns.intersection(["discount", "discount_percent"])
            self.cells.loc[is_net, discounts] = ""
            header = self.layout.columns["net_price"]
            self.problems.append((None, Problem(None, "price", header, BEFORE_TAX, Action.WARNING)))
        return is_net

    def _conventions(
        self, amounts: Iterator[str], locale: str, currency: str | None
    ) -> Conventions:
        stated = self.plan.source.decimal
        # The plan speaks of the file's own prices; a locale's column may follow its own custom.
        inferred = decimal_mark(amounts) if locale or not stated else None
        in_header = self.layout.currencies.get(locale, "")
        return Conventions(
            self.today, inferred or stated, not inferred, self.day_first, in_header, currency or ""
        )

    def _quote(self, offers: pd.DataFrame, locale: str, conventions: Conventions) -> pd.DataFrame:
        # A catalog has far fewer prices than products, so each is worked out once.
        stated = pd.DataFrame({field: cells(offers, field) for field in PriceCells._fields})
        varying = ["price", *offers.columns.intersection(list(PriceCells._fields[1:]))]
        codes = stated.groupby(varying, sort=False).ngroup()
        distinct = stated[~codes.duplicated()]
        columns = (distinct[field].tolist() for field in PriceCells._fields)
        quotes = [quote(each, conventions) for each in map(PriceCells, *columns)]

        noted = codes[codes.isin([code for code, found in enumerate(quotes) if found.notes])]
        rows = self.row[noted.index].astype("int64").tolist()
        for owner, row, code in zip(noted.index.tolist(), rows, noted.tolist(), strict=True):
            for note in quotes[code].notes:
                self._report(owner, row, locale, note)
        days = {found.changes_on for found in quotes} | {self.changes_on}
        self.changes_on = min(filter(None, days), default=None)
        prices = pd.DataFrame(quotes, columns=list(Quote._fields))
        prices = prices[["price", "old_price", "currency"]].astype("str")
        return prices.take(codes.to_numpy()).set_axis(offers.index)

    def _report(self, owner: int, row: int, locale: str, note: Note) -> None:
        # Without its local price a product is still sound: that locale shows the file's own.
        action = Action.WARNING if locale and note.action is Action.INVALID_ROW else note.action
        field = str(Slot(note.field, locale))
        self.problems.append((owner, Problem(row, field, note.value, note.reason, action)))


def _distinct(rows: pd.DataFrame, columns: list[str]) -> Iterator[str]:
    for column in rows.columns.intersection(columns):
        yield from rows[column].unique().tolist()
