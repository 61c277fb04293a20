"""What each kind of clip in a plan costs: the higher of the plan's price and the quote."""

import asyncio
from contextlib import aclosing
from decimal import Decimal

from video_queue.catalog.expanding.compiled_plan import CompiledPlan
from video_queue.model.errors import UserError
from video_queue.model.specs import ClipRequest
from video_queue.plan import Provider
from video_queue.providers.models import listed_price
from video_queue.providers.protocol import Adapter, ProviderError
from video_queue.providers.registry import check_access, open_adapter
from video_queue.purchasing.steps.sessions import current_quote
from video_queue.settings import Settings
from video_queue.storage.protocol import Store

# US dollars, by `ClipRequest.kind`.
Prices = dict[str, Decimal]

SET_A_PRICE = "Set price_per_clip, in US dollars, under [provider] in the plan."


def listed_prices(compiled: CompiledPlan) -> Prices | None:
    """What is known with no request, if that covers every kind of clip."""
    provider = compiled.plan.provider
    prices = {
        request.kind: _highest(provider, listed_price(request, provider.fields))
        for request in compiled.kinds()
    }
    known = {kind: price for kind, price in prices.items() if price is not None}
    return known if known == prices else None


def quoted_prices(compiled: CompiledPlan, settings: Settings, store: Store) -> Prices:
    """Raises `UserError` unless every kind of clip has a price."""
    provider = compiled.plan.provider
    if not provider.is_paid and (prices := listed_prices(compiled)):
        return prices
    if provider.price_per_clip is None:
        check_access(provider.name)

    async def quote_all() -> Prices:
        async with aclosing(open_adapter(provider.name, settings, store)) as adapter:
            return {
                request.kind: await _quote(adapter, request, provider)
                for request in compiled.kinds()
            }

    return asyncio.run(quote_all())


async def _quote(adapter: Adapter, request: ClipRequest, provider: Provider) -> Decimal:
    clip = f"{request.model} ({request.duration} seconds, {request.aspect_ratio})"
    try:
        quote = await current_quote(adapter, request, provider.fields)
    except ProviderError as error:
        if provider.price_per_clip is not None:
            # A worker asks again before it buys.
            return provider.price_per_clip
        cause = str(error).rstrip(".")
        raise UserError(
            f"{adapter.name} gave no price for {clip}: {cause}. {SET_A_PRICE}"
        ) from None
    if (price := _highest(provider, quote.price if quote else None)) is None:
        raise UserError(f"The price of {clip} is not known. {SET_A_PRICE}")
    return price


def _highest(provider: Provider, quoted: Decimal | None) -> Decimal | None:
    planned = provider.price_per_clip if provider.is_paid else None
    return max((price for price in (planned, quoted) if price is not None), default=None)
