"""A price that Babel formats is read back exactly or reported, never as another number."""

import random
from decimal import Decimal
from itertools import cycle

import pytest
from babel import Locale
from babel.localedata import locale_identifiers
from babel.numbers import (
    format_currency,
    get_currency_precision,
    get_territory_currencies,
    list_currencies,
)
from more_itertools import chunked

from video_queue_tests.catalog.reading.support import read_plain, values

OTHER_CELLS = ["0.00", "0,00", "19.99", "19,99", "1500.000", "1.299,00", "8.5", "7"]


def formatted_prices(dice):
    """Every locale with its own currency and another, which between them cover every currency."""
    currencies = sorted(list_currencies())
    dice.shuffle(currencies)
    for tag, other in zip(sorted(locale_identifiers()), cycle(currencies)):
        locale = Locale.parse(tag)
        for currency in [*get_territory_currencies(locale.territory or "")[-1:], other]:
            digits = get_currency_precision(currency)
            # Four to six digits give a single mark with three digits after it.
            units = dice.randrange(1, 10 ** dice.choice([3, 4, 5, 6, 6, 9]))
            amount = Decimal(units).scaleb(-digits)
            system = dice.choice(["latn", "default"])
            yield (
                amount,
                currency,
                format_currency(amount, currency, None, locale, numbering_system=system),
            )


@pytest.mark.slow
def test_a_price_in_any_locale_and_currency_is_exact_or_reported_whatever_else_the_file_holds():
    dice = random.Random(14)
    cases = list(formatted_prices(dice))
    assert {currency for _, currency, _ in cases} == list_currencies()
    exact = 0
    for batch in chunked(cases, 200):
        is_stated = dice.random() < 0.5
        rows = [(cell, currency * is_stated, "") for _, currency, cell in batch]
        for _, currency, _ in dice.sample(batch, min(len(batch), 40)):
            cell = dice.choice(OTHER_CELLS)
            rows.append((dice.choice([cell, f"{cell} {currency}"]), currency * is_stated, cell))
        price, currency, old_price = zip(*rows, strict=True)
        reading = read_plain(price=price, currency=currency, old_price=old_price)

        reported = {problem.row for problem in reading.problems if problem.action != "normalized"}
        for (amount, _, cell), (row, found) in zip(
            batch, values(reading, "row", "price"), strict=False
        ):
            assert Decimal(found) == amount if found else row in reported, cell
            exact += bool(found)
    assert exact > 0.85 * len(cases)
