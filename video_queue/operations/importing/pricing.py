"""What each kind of clip in a plan costs: the plan's price, else the provider's quote."""

import asyncio
from contextlib import aclosing
from decimal import Decimal

from video_queue.catalog.expanding.compiled_plan import CompiledPlan
from video_queue.model.errors import UserError
from video_queue.model.specs import ClipRequest
from video_queue.providers.models import listed_price
from video_queue.providers.protocol import Adapter, FieldOverrides, ProviderError
from video_queue.providers.registry import check_access, open_adapter
from video_queue.settings import Settings
from video_queue.storage.protocol import Store

# US dollars, by `ClipRequest.kind`.
Prices = dict[str, Decimal]

SET_A_PRICE = "Set price_per_clip, in US dollars, under [provider] in the plan."


def listed_prices(compiled: CompiledPlan) -> Prices | None:
    """What is known with no request, if that covers every kind of clip."""
    provider, prices = compiled.plan.provider, {}
    for request in compiled.kinds():
        price = provider.price_per_clip if provider.is_paid else None
        if price is None and (price := listed_price(request, provider.fields)) is None:
            return None
        prices[request.kind] = price
    return prices


def quoted_prices(compiled: CompiledPlan, settings: Settings, store: Store) -> Prices:
    """Raises `UserError` unless every kind of clip has a price."""
    provider = compiled.plan.provider
    if (not provider.is_paid or provider.price_per_clip is not None) and (
        prices := listed_prices(compiled)
    ):
        return prices
    check_access(provider.name)

    async def quote_all() -> Prices:
        async with aclosing(open_adapter(provider.name, settings, store)) as adapter:
            return {
                request.kind: await _quote(adapter, request, provider.fields)
                for request in compiled.kinds()
            }

    return asyncio.run(quote_all())


async def _quote(adapter: Adapter, request: ClipRequest, fields: FieldOverrides) -> Decimal:
    clip = f"{request.model} ({request.duration} seconds, {request.aspect_ratio})"
    try:
        quote = await adapter.quote(request, fields)
    except ProviderError as error:
        cause = str(error).rstrip(".")
        raise UserError(
            f"{adapter.name} gave no price for {clip}: {cause}. {SET_A_PRICE}"
        ) from None
    if quote is None:
        raise UserError(f"The price of {clip} is not known. {SET_A_PRICE}")
    return quote.price
