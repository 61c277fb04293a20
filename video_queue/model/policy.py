"""The parts of a catalog's plans that steer the queue but are in no job id."""

from decimal import ROUND_CEILING, Decimal
from typing import Any, Literal, Self

from pydantic import BaseModel, ConfigDict

from video_queue.model.media import Check
from video_queue.model.outcomes import Quote
from video_queue.model.specs import ClipRequest

_ESTIMATE_MARGIN = Decimal("0.05")
_CENT = Decimal("0.01")
_MILLIONTH = Decimal("0.000001")


class Rules(BaseModel):
    """What is done with one provider's doubtful submits and finished footage."""

    model_config = ConfigDict(frozen=True)

    on_unknown: Literal["hold", "resubmit"] = "hold"
    manual_review: bool = True
    checks: tuple[Check, ...] = ()

    def tightened_by(self, other: Self) -> "Rules":
        return Rules(
            on_unknown=self.on_unknown if self.on_unknown == other.on_unknown else "hold",
            manual_review=self.manual_review or other.manual_review,
            checks=tuple(dict.fromkeys(self.checks + other.checks)),
        )


class Policy(BaseModel):
    """The entries of its tables outlive their plan, for the jobs that do."""

    model_config = ConfigDict(frozen=True)

    budget: Decimal | None = None
    budget_period: Literal["total", "month"] = "total"
    # That of the last full import.
    provider: str | None = None
    # By provider.
    rules: dict[str, Rules] = {}
    # By `ClipRequest.kind`.
    prices: dict[str, Decimal] = {}
    overcharges: dict[str, Decimal] = {}
    # Estimated quotes, with their margin.
    ceilings: dict[str, Decimal] = {}
    fields: dict[str, dict[str, Any]] = {}

    def rules_for(self, provider: str) -> Rules:
        """The strictest, for a provider that no loaded import has named."""
        return self.rules.get(provider) or Rules()

    def price(self, request: ClipRequest) -> Decimal:
        """The highest of the import's price, later quotes and what was ever charged."""
        kind = request.kind
        return max(self.prices[kind], self.overcharges.get(kind, Decimal()))

    def reservation(self, request: ClipRequest) -> Decimal:
        """What to set aside before the request is sent."""
        return max(self.price(request), self.ceilings.get(request.kind, Decimal()))

    def after_quote(self, kind: str, quote: Quote) -> Self:
        """Raise the price to the quote, and allow for the error of an estimate."""
        changes = {"prices": self.prices | {kind: max(self.prices[kind], quote.price)}}
        if quote.is_estimate:
            margin = max(quote.price * _ESTIMATE_MARGIN, _CENT).quantize(_MILLIONTH, ROUND_CEILING)
            changes["ceilings"] = self.ceilings | {kind: quote.price + margin}
        return self.model_copy(update=changes)

    def field_overrides(self, request: ClipRequest) -> dict[str, Any]:
        return self.fields.get(request.kind, {})

    def after_overcharge(self, kind: str, cost: Decimal) -> Self:
        highest = max(cost, self.overcharges.get(kind, cost))
        return self.model_copy(update={"overcharges": self.overcharges | {kind: highest}})

    def followed_by(self, new: Self, *, is_sample: bool) -> "Policy":
        """A sample leaves the earlier jobs wanted, so it must leave them guarded too."""
        terms = self if is_sample and new.budget is None else new
        rules, prices = self.rules | new.rules, self.prices | new.prices
        if is_sample and self.provider is not None and new.provider == self.provider:
            rules[self.provider] = rules[self.provider].tightened_by(self.rules[self.provider])
            prices = {kind: max(cost, self.prices.get(kind, cost)) for kind, cost in prices.items()}
        return Policy(
            budget=terms.budget,
            budget_period=terms.budget_period,
            provider=self.provider if is_sample else new.provider,
            rules=rules,
            prices=prices,
            overcharges=self.overcharges,
            ceilings=self.ceilings,
            fields=self.fields | new.fields,
        )
