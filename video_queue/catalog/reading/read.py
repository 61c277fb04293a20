"""Read a catalog file."""

import csv
import io
import json
from collections.abc import Collection
from dataclasses import dataclass
from datetime import date

import pandas as pd

from video_queue.catalog.reading.schema import find_breaches, products_frame
from video_queue.model.products import Action, Problem, Product
from video_queue.plan import Plan


@dataclass(frozen=True)
class Reading:
    products: pd.DataFrame
    problems: list[Problem]
    rejected: bool
    platform: str
    encoding: str
    columns: dict[str, str]
    prices_change_on: date | None


def read_catalog(
    data: bytes, plan: Plan, today: date, extra_fields: Collection[str] = ()
) -> Reading:
    products = []
    for number, cells in enumerate(csv.DictReader(io.StringIO(data.decode("utf-8-sig"))), 2):
        row = {key: value for key, value in cells.items() if value}
        translations: dict[str, dict[str, str]] = {}
        for key, value in row.items():
            field, _, locale = key.partition("_")
            if locale and field in ("name", "description", "category"):
                translations.setdefault(locale, {})[field] = value
        products.append(
            Product(
                number, row.get("id"), row.get("name"), row.get("description"), row.get("price"),
                None, row.get("currency", plan.currency), row.get("image_url"),
                row.get("category"), row.get("brand"), int(row.get("priority", 0)), "[]",
                json.dumps([row.get("id")]), json.dumps(translations),
                json.dumps({name: row[name] for name in extra_fields if name in row}), True,
            )
        )  # fmt: skip
    frame = products_frame(dict(zip(Product._fields, zip(*products, strict=True), strict=False)))
    breaches = find_breaches(frame)
    frame.loc[[breach.position for breach in breaches], "usable"] = False
    problems = [Problem(products[at].row, *rest) for at, *rest in breaches]
    rejected = any(problem.action is Action.REJECT_IMPORT for problem in problems)
    return Reading(frame, problems, rejected, "plain", "utf-8", {}, None)
