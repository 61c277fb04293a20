"""Load the rows under the header into a frame of text, with a column for each slot."""

import re
from collections import Counter
from collections.abc import Callable, Iterable, Iterator
from functools import lru_cache
from itertools import islice
from typing import Any

import numpy as np
import pandas as pd

from video_queue.catalog.reading.columns.header import Header
from video_queue.catalog.reading.columns.layout import AMOUNTS, Layout, Slot
from video_queue.catalog.reading.columns.profile import Fold
from video_queue.catalog.reading.files.delimited import SEPARATORS
from video_queue.catalog.reading.files.numbers import Number
from video_queue.catalog.reading.limits import MAX_CELLS, MAX_ROWS, over_limit
from video_queue.catalog.reading.prices.amounts import SURE_POINT
from video_queue.catalog.reading.text import clean, without_controls
from video_queue.catalog.reading.vocabulary import MAX_HEADER_LENGTH, TOTALS, key
from video_queue.model.catalog.products import Action, Problem

CELLS_PER_BATCH = 200_000
_ADDRESSES = ("image", "variant_image", "further_images", "video")
_NUMBER = re.compile("[1-9]")
_POINT_IN_DOUBT = re.compile(r"\.(?=\d{3}\b)")
_FORMULA_ERRORS = {"#N/A", "#REF!", "#VALUE!", "#NAME?", "#DIV/0!", "#NUM!", "#NULL!", "#ERROR!"}

TOO_MANY_CELLS = (
    "The row has more cells than the header, so its columns may have shifted. "
    "Put quotation marks around a cell that holds the separator."
)
ROWS_IN_A_NAME = (
    "The name holds what look like other rows, so a quotation mark may be left open. "
    'Close it, and write a quotation mark inside a cell twice ("").'
)
TOO_FEW_CELLS = "The row has fewer cells than the others. Is one missing, or the file cut off?"
ASIDE = "The row holds totals, or has no id, name or image, so it is not a product."


def cells(rows: pd.DataFrame, column: str) -> "pd.Series[str]":
    """A column of text, which is all blank if the file lacks it."""
    return rows[column] if column in rows else blanks(rows)


def blanks(rows: pd.DataFrame) -> "pd.Series[str]":
    return _blanks(len(rows)).set_axis(rows.index)


def present(rows: pd.DataFrame, columns: Iterable[str]) -> list[str]:
    """Those of the columns that the rows have, in the rows' order."""
    wanted = set(columns)
    return [column for column in rows.columns.tolist() if column in wanted]


def any_filled(rows: pd.DataFrame, columns: Iterable[str]) -> "pd.Series[bool]":
    """Whether each row has a cell that is not blank in one of these columns."""
    is_filled = np.zeros(len(rows), bool)
    for column in present(rows, columns):
        is_filled |= rows[column].array != ""
    return pd.Series(is_filled, rows.index, bool)


def or_else(column: "pd.Series[str]", other: "pd.Series[str]") -> "pd.Series[str]":
    """The column, with its blank cells taken from the other."""
    is_blank = column == ""
    return column.mask(is_blank, other) if is_blank.any() else column


def holds(rows: pd.DataFrame, column: str, test: Callable[[str], bool]) -> "pd.Series[bool]":
    """Whether each cell of the column passes the test, which sees each distinct value once."""
    codes, distinct = cells(rows, column).array.factorize()
    matches = np.array([test(cell) for cell in distinct.tolist()], bool)
    return pd.Series(matches[codes], rows.index, bool)


def map_distinct(column: "pd.Series[str]", change: Callable[[str], str]) -> "pd.Series[str]":
    """Change every cell, working out each distinct value once."""
    codes, distinct = column.array.factorize()
    changed = pd.array([change(str(cell)) for cell in distinct.tolist()], dtype="str")
    return pd.Series(changed.take(codes), column.index)


def map_where(
    column: "pd.Series[str]", chosen: "pd.Series[bool]", change: Callable[[str], str]
) -> "pd.Series[str]":
    """Change only the chosen cells."""
    return column.mask(chosen, map_distinct(column[chosen], change)) if chosen.any() else column


def load_table(header: Header) -> tuple[pd.DataFrame, list[Problem]]:
    """Blank cells are "". `row` numbers the rows, and `shifted` marks those not to be trusted."""
    sheet, layout = header.sheet, header.layout
    if sheet.most_rows > MAX_ROWS and next(islice(sheet.rows(), MAX_ROWS, None), None) is not None:
        raise over_limit(MAX_ROWS, "rows")
    table = pd.concat([_frame(batch, layout) for batch in _batches(header)], ignore_index=True)
    widths = table.pop("width")
    usual = min(Counter(widths.tolist()).items(), key=lambda c: (-c[1], c[0]), default=(0, 0))[0]
    # A row that ends in a blank cell shifts nothing but that blank past the header.
    table["shifted"] |= widths > max(usual, len(layout.header))
    is_aside = _is_aside(table, layout) & ~table["shifted"]
    # A workbook does not store the blank cells at the end of a row.
    is_short = (widths < min(usual, len(layout.header))) & (sheet.name is None) & ~is_aside

    problems = [
        Problem(row, None, f"{width} cells", reason, action)
        for found, reason, action in (
            (table["shifted"], TOO_MANY_CELLS, Action.INVALID_ROW),
            (is_short, TOO_FEW_CELLS, Action.WARNING),
        )
        if found.any()
        for row, width in zip(table["row"][found], widths[found], strict=True)
    ]
    if (
        sheet.name is None
        and (merged := _holds_rows(cells(table, "name"), len(layout.header))).any()
    ):
        names = table.loc[merged, ["row", "name"]].itertuples(index=False)
        problems += [
            Problem(r, "name", name, ROWS_IN_A_NAME, Action.INVALID_ROW) for r, name in names
        ]
        table["shifted"] |= merged
    problems += [Problem(row, None, None, ASIDE, Action.SKIPPED) for row in table["row"][is_aside]]
    return (table[~is_aside] if is_aside.any() else table), problems


@lru_cache(maxsize=4)
def _blanks(length: int) -> "pd.Series[str]":
    return pd.Series("", range(length), dtype="str")


def _holds_rows(names: "pd.Series[str]", width: int) -> "pd.Series[bool]":
    """Two stray quotation marks make one cell of all that lies between them."""
    return names.str.contains("[\r\n]") & (names.str.count(f"[{SEPARATORS}]") >= width - 1)


def _is_aside(table: pd.DataFrame, layout: Layout) -> "pd.Series[bool]":
    """Rows that people add to a table: units, section titles, and a last row of totals."""
    identity = present(table, ["id", "sku", "name", "image", "parent", "group"])
    is_aside = ~any_filled(table, identity)
    if layout.platform.fold is not Fold.NONE:
        # Further down, such a row continues the product above it.
        is_aside = is_aside.cummin()
    # A closing code fence has no letters, so its key is blank.
    last = (cell for column in identity for cell in table[column].array[-1:])
    labels = {key(cell[:MAX_HEADER_LENGTH]) for cell in last if cell}
    if labels and labels <= {*TOTALS, ""}:
        is_aside.iloc[-1] = True
    return is_aside


def _batches(header: Header) -> Iterator[list[tuple[int, list[str]]]]:
    layout = header.layout
    used = sum(map(len, layout.positions.values()))
    size = CELLS_PER_BATCH // max(len(layout.header), used) + 1
    batch: list[tuple[int, list[str]]] = []
    header_cells = None
    for row, texts in enumerate(header.sheet.rows(), 1):
        if row > MAX_ROWS:
            raise over_limit(MAX_ROWS, "rows")
        if row == header.row:
            header_cells = texts
        # Exports that were joined end to end repeat their header.
        elif row > header.row and any(texts) and texts != header_cells:
            batch.append((row, texts))
            if len(batch) == size:
                if row * used > MAX_CELLS:
                    raise over_limit(MAX_CELLS, "cells")
                yield batch
                batch = []
    yield batch


def _frame(batch: list[tuple[int, list[str]]], layout: Layout) -> pd.DataFrame:
    width = len(layout.header)
    padded = [texts + [""] * (width - len(texts)) for _, texts in batch]
    columns: dict[str, Any] = {}
    for slot, positions in layout.positions.items():
        tidy = _tidier(slot)
        values = [tidy(texts[positions[0]]) for texts in padded]
        for at in positions[1:]:
            pairs = zip(values, padded, strict=True)
            if slot == Slot("further_images"):
                values = [f"{value}\n{tidy(texts[at])}".strip() for value, texts in pairs]
            else:
                values = [value or tidy(texts[at]) for value, texts in pairs]
        # In a price the error stays, to be reported as one that cannot be read.
        if slot.field not in AMOUNTS and not _FORMULA_ERRORS.isdisjoint(values):
            values = ["" if value in _FORMULA_ERRORS else value for value in values]
        columns[slot.column] = pd.array(values, dtype="str")
    fields = list(columns)
    for at in layout.unused:
        columns[f"unused:{at}"] = pd.array([_if_number(texts[at]) for texts in padded], "str")
    columns["row"] = np.array([row for row, _ in batch], "int64")
    columns["width"] = np.array([len(texts) for _, texts in batch], "int64")
    overflows = [len(texts) > width and any(map(clean, texts[width:])) for texts in padded]
    frame = pd.DataFrame(columns | {"shifted": np.array(overflows, bool)}, copy=False)
    return frame[any_filled(frame, fields) | frame["shifted"]]


def _if_number(cell: str) -> str:
    return _clean_amount(cell[:MAX_HEADER_LENGTH]) if _NUMBER.search(cell) else ""


def _tidier(slot: Slot) -> Callable[[str], str]:
    if slot.field in AMOUNTS and not slot.is_extra:
        return _clean_amount
    # A URL must keep its accents as they are.
    return without_controls if slot.column in _ADDRESSES else clean


def _clean_amount(cell: str) -> str:
    return _POINT_IN_DOUBT.sub(SURE_POINT, cell) if isinstance(cell, Number) else clean(cell)
