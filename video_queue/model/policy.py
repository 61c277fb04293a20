"""The parts of a catalog's current plan that steer the queue but are in no job id."""

from decimal import Decimal
from typing import Any, Literal

from pydantic import BaseModel, ConfigDict

from video_queue.model.media import Check
from video_queue.model.specs import ClipRequest


class Policy(BaseModel):
    model_config = ConfigDict(frozen=True)

    budget: Decimal | None = None
    budget_period: Literal["total", "month"] = "total"
    on_unknown: Literal["hold", "resubmit"] = "hold"
    manual_review: bool = False
    checks: tuple[Check, ...] = ()
    # By `ClipRequest.kind`. Entries outlive their plan, for the jobs that do.
    prices: dict[str, Decimal] = {}
    fields: dict[str, dict[str, Any]] = {}

    def price(self, request: ClipRequest) -> Decimal:
        return self.prices[request.kind]

    def field_overrides(self, request: ClipRequest) -> dict[str, Any]:
        return self.fields.get(request.kind, {})
