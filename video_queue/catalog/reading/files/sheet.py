"""What every kind of file is turned into."""

from collections.abc import Callable, Iterator
from typing import NamedTuple


class Sheet(NamedTuple):
    """One way to see a file as rows: a workbook's sheet, or text split at one separator."""

    # Starts again from row 1 each time it is called, and yields empty rows too.
    rows: Callable[[], Iterator[list[str]]]
    # Only a workbook's sheets have names.
    name: str | None = None
    # An upper bound on the rows, where one is cheap to find.
    most_rows: int = 0
