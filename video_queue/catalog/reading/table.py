"""Load the rows under the header into a frame of text, with a column for each slot."""

from collections import Counter
from collections.abc import Callable, Iterator
from itertools import islice

import pandas as pd

from video_queue.catalog.reading.header import Header
from video_queue.catalog.reading.layout import AMOUNTS, Layout
from video_queue.catalog.reading.limits import MAX_CELLS, MAX_ROWS, over_limit
from video_queue.catalog.reading.text import clean, without_controls
from video_queue.catalog.reading.vocabulary import TOTALS, key
from video_queue.model.products import Action, Problem

CELLS_PER_BATCH = 200_000
_FORMULA_ERRORS = ["#N/A", "#REF!", "#VALUE!", "#NAME?", "#DIV/0!", "#NUM!", "#NULL!", "#ERROR!"]

TOO_MANY_CELLS = (
    "The row has more cells than the header, so its columns may have shifted. "
    "Put quotation marks around a cell that holds the separator."
)
TOO_FEW_CELLS = "The row has fewer cells than the others. Is one missing, or the file cut off?"
TOTALS_ROW = "This row of totals is not a product."


def cells(rows: pd.DataFrame, column: str) -> "pd.Series[str]":
    """A column of text, which is all blank if the file lacks it."""
    return rows[column] if column in rows else pd.Series("", rows.index, dtype="str")


def map_distinct(column: "pd.Series[str]", change: Callable[[str], str]) -> "pd.Series[str]":
    """Change every cell, working out each distinct value once."""
    codes, distinct = column.factorize()
    changed = pd.Series([change(str(cell)) for cell in distinct.tolist()], dtype="str")
    return changed.take(codes).set_axis(column.index)


def load_table(header: Header) -> tuple[pd.DataFrame, list[Problem]]:
    """Blank cells are "". `row` numbers the rows, and `shifted` marks those not to be trusted."""
    sheet, layout = header.sheet, header.layout
    if sheet.most_rows > MAX_ROWS and next(islice(sheet.rows(), MAX_ROWS, None), None) is not None:
        raise over_limit(MAX_ROWS, "rows")
    table = pd.concat([_frame(batch, layout) for batch in _batches(header)], ignore_index=True)
    problems = []

    widths = table.pop("width")
    usual = min(Counter(widths.tolist()).items(), key=lambda c: (-c[1], c[0]), default=(0, 0))[0]
    # A row that ends in a blank cell shifts nothing but that blank past the header.
    table["shifted"] |= widths > max(usual, len(layout.header))
    for row, width in zip(table["row"][table["shifted"]], widths[table["shifted"]], strict=True):
        problems.append(Problem(row, None, f"{width} cells", TOO_MANY_CELLS, Action.INVALID_ROW))
    # A workbook does not store the blank cells at the end of a row.
    if sheet.name is None:
        short = widths < min(usual, len(layout.header))
        for row, width in zip(table["row"][short], widths[short], strict=True):
            problems.append(Problem(row, None, f"{width} cells", TOO_FEW_CELLS, Action.WARNING))

    last = table.tail(1)
    labels = [*cells(last, "id"), *cells(last, "name")]
    if TOTALS.intersection(map(key, labels)) and not cells(last, "image").item():
        problems.append(Problem(last["row"].item(), None, None, TOTALS_ROW, Action.SKIPPED))
        table = table.iloc[:-1]
    return table, problems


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
    columns = {}
    for slot, positions in layout.positions.items():
        # A URL must keep its accents as they are.
        tidy = without_controls if slot.column in ("image", "variant_image") else clean
        values = [tidy(texts[positions[0]]) for texts in padded]
        for at in positions[1:]:
            values = [value or tidy(texts[at]) for value, texts in zip(values, padded, strict=True)]
        column = pd.Series(values, dtype="str")
        # In a price the error stays, to be reported as one that cannot be read.
        keeps_errors = slot.field in AMOUNTS
        columns[slot.column] = column if keeps_errors else column.replace(_FORMULA_ERRORS, "")
    frame = pd.DataFrame(columns)
    is_filled = (frame != "").any(axis="columns")
    frame["row"] = pd.Series([row for row, _ in batch], dtype="int64")
    frame["width"] = pd.Series([len(texts) for _, texts in batch], dtype="int64")
    overflows = [len(texts) > width and any(map(clean, texts[width:])) for texts in padded]
    frame["shifted"] = pd.Series(overflows, dtype="bool")
    return frame[is_filled | frame["shifted"]]
