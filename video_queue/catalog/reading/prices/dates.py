"""The days on which a sale runs."""

import re
from collections.abc import Iterable
from datetime import date, timedelta
from itertools import product
from typing import NamedTuple

from dateutil import parser

_YEAR_FIRST = re.compile(r"(\d{4})[-/.](\d\d?)[-/.](\d\d?)(?!\d)")
_YEAR_LAST = re.compile(r"(\d\d?)([-/.])(\d\d?)\2(\d{4}|\d\d)(?!\d)")
_MONTH_BY_NAME = re.compile(r"[A-Za-z]{3,9}\.? \d\d?,? \d{4}|\d\d?[ -][A-Za-z]{3,9}[ -]\d{2,4}")
_PERIOD = re.compile(r"(\d{4}-[^/]*?|)\s*/\s*(\d{4}-[^/]*|)")


class Sale(NamedTuple):
    # None where the dates cannot be read, or their two readings disagree about today.
    is_on: bool | None
    changes_on: date | None = None


def split_period(period: str) -> tuple[str, str]:
    """A feed's `start/end`. Anything else comes back as a start that cannot be read."""
    found = _PERIOD.fullmatch(period[:100])
    return (found[1], found[2]) if found else (f"?{period}", "")


def day_comes_first(cells: Iterable[str]) -> bool | None:
    """Whether these dates prove 01/02/2027 to be in February (True) or January (False)."""
    proven = {
        int(found[1]) > 12
        for found in map(_YEAR_LAST.match, cells)
        if found and max(int(found[1]), int(found[3])) > 12
    }
    return proven.pop() if len(proven) == 1 else None


def sale_on(today: date, start: str, end: str, day_first: bool | None) -> Sale:
    """A sale runs from its first day through its last. Either may be left open."""
    periods = list(product(_days(start, day_first, date.min), _days(end, day_first, date.max)))
    verdicts = {first <= today <= last for first, last in periods}
    changes = [first for first, _ in periods if first > today]
    changes += [last + timedelta(days=1) for _, last in periods if today <= last < date.max]
    return Sale(verdicts.pop() if len(verdicts) == 1 else None, min(changes, default=None))


def _days(cell: str, day_first: bool | None, when_open: date) -> set[date]:
    """Every day that the cell can mean."""
    if not cell or cell.startswith("0000-00-00"):
        return {when_open}
    try:
        if found := _YEAR_FIRST.match(cell):
            return {date(*map(int, found.groups()))}
        if found := _YEAR_LAST.match(cell):
            # No country writes the month first with full stops.
            known = True if found[2] == "." else day_first
            orders = (True, False) if known is None else (known,)
            return {parser.parse(found[0], dayfirst=order).date() for order in orders}
        if found := _MONTH_BY_NAME.match(cell):
            return {parser.parse(found[0]).date()}
    except ValueError:
        pass
    return set()
