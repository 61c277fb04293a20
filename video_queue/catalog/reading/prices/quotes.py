"""What a shopper pays today, from a variant's price, sale and discount cells."""

from dataclasses import dataclass
from datetime import date
from decimal import ROUND_HALF_UP, Decimal
from typing import NamedTuple

from babel.numbers import get_currency_precision

from video_queue.catalog.reading.currencies import settle_currency
from video_queue.catalog.reading.prices.amounts import read_amount
from video_queue.catalog.reading.prices.dates import sale_on, split_period
from video_queue.catalog.reading.vocabulary import NO, NOTHING, key
from video_queue.model.products import Action

UNREADABLE = "This is not one amount of money. Write a single price, such as 19.99."
AMBIGUOUS = (
    "The mark in this price may separate thousands or decimals. "
    'Set decimal = "." or decimal = "," under [source].'
)
HAD_TEXT = "The amount was read, and the text around it was left out."
TOO_EXACT = "The price has more decimals than its currency, and is shown with all of them."
FREE = "The price is zero."
UNCLEAR_DATES = "The dates do not show whether the sale is on today. Write them as 2027-01-31."
UNCLEAR_CURRENCY = (
    "This does not name one currency. Set a matching currency in the plan, "
    "or write a code, such as USD."
)
OTHER_CURRENCY = "This price is in another currency than the regular price."


class PriceCells(NamedTuple):
    """The cells of one variant that bear on its price, named as their fields are."""

    price: str
    sale_price: str
    old_price: str
    currency: str
    on_sale: str
    sale_start: str
    sale_end: str
    sale_period: str
    surcharge: str
    discount: str
    discount_mode: str
    discount_percent: str


class Note(NamedTuple):
    field: str
    value: str
    reason: str
    action: Action


class Quote(NamedTuple):
    """Amounts are plain decimal text. What is not known is blank."""

    price: str = ""
    old_price: str = ""
    currency: str = ""
    changes_on: date | None = None
    notes: tuple[Note, ...] = ()


@dataclass(frozen=True)
class Conventions:
    """What the whole file and the plan say about how to read one variant's cells."""

    today: date
    decimal: str | None
    # Whether the plan states that mark. If not, the file's other prices suggest it.
    decimal_is_stated: bool
    day_first: bool | None
    header_currency: str
    plan_currency: str


class _NoPriceError(Exception):
    def __init__(self, field: str, value: str, reason: str) -> None:
        self.note = Note(field, value, reason, Action.INVALID_ROW)


def quote(cells: PriceCells, conventions: Conventions) -> Quote:
    pricing = _Pricing(cells, conventions)
    try:
        return pricing.quote()
    except _NoPriceError as error:
        return Quote("", "", pricing.currency, pricing.changes_on, (error.note,))


class _Pricing:
    def __init__(self, cells: PriceCells, conventions: Conventions) -> None:
        self.cells = cells
        self.conventions = conventions
        self.notes: list[Note] = []
        self.changes_on: date | None = None
        main = read_amount(cells.price or cells.sale_price)
        self.marks = (main.mark if main else "", cells.currency, conventions.header_currency)
        self.currency = settle_currency(*self.marks, conventions.plan_currency)

    def quote(self) -> Quote:
        regular = self._amount("price")
        if regular is not None:
            regular += self._surcharge()
        sale = self._sale_price(regular)
        paid = regular if sale is None else sale
        if paid is None:
            return Quote("", "", self.currency, self.changes_on, tuple(self.notes))
        if not paid:
            self.notes.append(Note("price", self.cells.price, FREE, Action.WARNING))
        if self._is_too_exact(paid):
            self.notes.append(Note("price", f"{paid:f}", TOO_EXACT, Action.WARNING))
        if not self.currency and any(self.marks):
            mark = next(filter(None, self.marks))
            self.notes.append(Note("currency", mark, UNCLEAR_CURRENCY, Action.WARNING))
        former = regular if sale is not None and regular else self._former_price()
        old_price = f"{former:f}" if former and former > paid else ""
        return Quote(f"{paid:f}", old_price, self.currency, self.changes_on, tuple(self.notes))

    def _amount(self, field: str, cell: str | None = None) -> Decimal | None:
        cell = getattr(self.cells, field) if cell is None else cell
        if not cell:
            return None
        amount = read_amount(cell)
        if amount is None:
            raise _NoPriceError(field, cell, UNREADABLE)
        mark = amount.mark or ("" if field == "price" else self.conventions.header_currency)
        if mark and self.currency != settle_currency(mark, self.currency):
            raise _NoPriceError(field, cell, OTHER_CURRENCY)
        value = amount.value(self.conventions.decimal)
        if value is None and self.currency and get_currency_precision(self.currency) == 0:
            value = max(amount.readings.values())
        is_inferred = amount.value(None) is None and not self.conventions.decimal_is_stated
        if value is None or (is_inferred and self._is_too_exact(value)):
            raise _NoPriceError(field, cell, AMBIGUOUS)
        if amount.had_text:
            self.notes.append(Note(field, cell, HAD_TEXT, Action.NORMALIZED))
        return value

    def _is_too_exact(self, amount: Decimal) -> bool:
        return bool(self.currency and amount.scaleb(get_currency_precision(self.currency)) % 1)

    def _surcharge(self) -> Decimal | int:
        cell = self.cells.surcharge
        amount = self._amount("surcharge", cell.lstrip("+-")) or 0
        return -amount if cell.startswith("-") else amount

    def _sale_price(self, regular: Decimal | None) -> Decimal | None:
        cells = self.cells
        if regular is not None and regular < 0:
            raise _NoPriceError("surcharge", cells.surcharge, UNREADABLE)
        # Shops fill an unused sale price with 0.00, and people with a dash or "n/a".
        is_stated = key(cells.sale_price) not in NOTHING
        if not (is_stated or cells.discount or cells.discount_percent):
            return None
        if cells.on_sale.lower() in NO:
            return None
        sale = (self._amount("sale_price") if is_stated else None) or self._discounted(regular)
        if sale is None or sale <= 0 or (regular and sale >= regular):
            return None
        dates = (cells.sale_start, cells.sale_end)
        start, end = split_period(cells.sale_period) if cells.sale_period else dates
        is_on, self.changes_on = sale_on(
            self.conventions.today, start, end, self.conventions.day_first
        )
        if is_on is None:
            shown = cells.sale_period or " to ".join(filter(None, dates))
            raise _NoPriceError("sale_price", shown, UNCLEAR_DATES)
        return sale if is_on else None

    def _discounted(self, regular: Decimal | None) -> Decimal | None:
        if regular is None:
            return None
        cells = self.cells
        is_percent = cells.discount_mode.lower() == "percent"
        percent = cells.discount if is_percent else cells.discount_percent
        if (share := self._amount("discount", percent.rstrip("% "))) and share < 100:
            cent = Decimal(1).scaleb(-get_currency_precision(self.currency))
            return (regular * (100 - share) / 100).quantize(cent, ROUND_HALF_UP)
        return None if is_percent else regular - (self._amount("discount") or 0)

    def _former_price(self) -> Decimal | None:
        """A crossed-out price is only decoration, so a bad one does not stop the product."""
        try:
            return self._amount("old_price")
        except _NoPriceError as error:
            self.notes.append(error.note._replace(action=Action.WARNING))
            return None
