"""The plan's `[select]`: which of the file's products get videos."""

from collections import Counter
from decimal import Decimal
from typing import Any

import orjson

from video_queue.catalog.expanding.templates import Condition, RenderError, Values
from video_queue.catalog.reading.limits import RejectedFileError
from video_queue.model.catalog.products import Action, Problem, Product
from video_queue.model.words import count
from video_queue.plan.schema import Select

SOLD_OUT = "No offer is in stock, so [select] leaves them out. Coming back costs nothing."
NOT_MATCHED = "They do not meet the condition under [select], so they are left out."


class Selection:
    """Raises `UserError` for a condition that is not valid."""

    def __init__(self, select: Select) -> None:
        self._in_stock = select.in_stock
        self._where = Condition(select.where, "[select] where") if select.where else None
        self._left_out: Counter[tuple[str, str]] = Counter()

    @property
    def takes_all(self) -> bool:
        return not (self._in_stock or self._where)

    @property
    def product_fields(self) -> dict[str, str]:
        """Each field that the condition reads, and its place in the plan."""
        if self._where is None:
            return {}
        return {f.name: self._where.where for f in self._where.fields if f.name != "in_stock"}

    def takes(self, product: Product, in_stock: bool) -> bool:
        if self._where and not self._matches(self._where, product, in_stock):
            self._left_out["where", NOT_MATCHED] += 1
        elif self._in_stock and not in_stock:
            self._left_out["in_stock", SOLD_OUT] += 1
        else:
            return True
        return False

    def problems(self) -> list[Problem]:
        """One line for each reason, however many products it left out."""
        return [
            Problem(None, field, count(products, "product"), reason, Action.SKIPPED)
            for (field, reason), products in self._left_out.items()
        ]

    def _matches(self, where: Condition, product: Product, in_stock: bool) -> bool:
        known: dict[str, Any] = orjson.loads(product.extra) | product._asdict()
        values: dict[str, Any] = {f.name: known.get(f.name) or "" for f in where.fields}
        for name in ("price", "old_price"):
            values[name] = known[name] and Decimal(known[name])
        values |= {"id": product.id, "in_stock": in_stock, "priority": product.priority}
        try:
            return where.holds(Values(values))
        except RenderError as error:
            advice = "A column holds text, so compare a number as in product.weight | float > 2."
            raise RejectedFileError(f"{error} {advice}", product.row) from None
