"""Read a catalog: open the file, find its header, load its rows, fold them, and validate."""

from collections.abc import Collection
from dataclasses import dataclass, field, replace
from datetime import date

import pandas as pd

from video_queue.catalog.reading.assembly import assemble
from video_queue.catalog.reading.columns.header import find_header
from video_queue.catalog.reading.files.opening import WORKBOOK, open_file
from video_queue.catalog.reading.limits import RejectedFileError
from video_queue.catalog.reading.rows.table import load_table
from video_queue.catalog.reading.schema import no_products
from video_queue.catalog.reading.text import clean
from video_queue.model.products import Action, Problem
from video_queue.plan import Plan

MAX_VALUE_LENGTH = 500
GUESSED_ENCODING = (
    "The file is not Unicode, so its encoding was inferred. If letters look wrong, save it as "
    "UTF-8 or set encoding under [source]."
)


@dataclass(frozen=True)
class Reading:
    """All that was learned from a file, up to the point where it was rejected, if it was."""

    # Every product, valid or not, in file order.
    products: pd.DataFrame = field(default_factory=no_products)
    problems: list[Problem] = field(default_factory=list)
    platform: str = "unknown"
    encoding: str = "unknown"
    header: list[str] = field(default_factory=list)
    # The header of the column that each field was read from.
    columns: dict[str, str] = field(default_factory=dict)
    # The next day on which a dated sale starts or ends.
    prices_change_on: date | None = None

    @property
    def rejected(self) -> bool:
        return any(problem.action is Action.REJECT_IMPORT for problem in self.problems)


def read_catalog(
    data: bytes, plan: Plan, today: date, extra_fields: Collection[str] = ()
) -> Reading:
    """Read a file's products at today's prices. A bad file raises nothing: see `rejected`."""
    reading = Reading()
    problems: list[Problem] = []
    try:
        encoding, sheets = open_file(data, plan.source.encoding)
        if not (plan.source.encoding or encoding.startswith(("utf", WORKBOOK))):
            if data.isascii():
                encoding = "utf-8"
            else:
                problems.append(Problem(None, None, encoding, GUESSED_ENCODING, Action.WARNING))
        reading = replace(reading, encoding=encoding)

        header, other_sheets = find_header(sheets, plan, extra_fields)
        layout = header.layout
        reading = replace(
            reading, platform=layout.platform.name, header=layout.header, columns=layout.columns
        )
        problems += [fault._replace(row=header.row or None) for fault in layout.faults]
        if not layout.faults:
            table, ragged = load_table(header)
            if table.empty:
                raise RejectedFileError("The file has a header but no products.")
            products, found, prices_change_on = assemble(table, layout, plan, today)
            problems += [*other_sheets, *ragged, *found]
            reading = replace(reading, products=products, prices_change_on=prices_change_on)
    except RejectedFileError as error:
        problems.append(error.problem)
    problems.sort(key=lambda problem: problem.row or 0)
    return replace(reading, problems=[_fit_for_report(problem) for problem in problems])


def _fit_for_report(problem: Problem) -> Problem:
    value = problem.value
    if value is None or (len(value) <= MAX_VALUE_LENGTH and value.isprintable()):
        return problem
    ending = "…" if len(value) > MAX_VALUE_LENGTH else ""
    return problem._replace(value=clean(value[:MAX_VALUE_LENGTH]) + ending)
