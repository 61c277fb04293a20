"""The video models that a draft can choose from."""

from contextlib import suppress
from decimal import Decimal
from typing import NamedTuple

from video_queue.model.errors import UserError
from video_queue.operations.importing.pricing import samples
from video_queue.operations.setup.drafts import Draft
from video_queue.providers import registry
from video_queue.providers.models import listed_models


class Model(NamedTuple):
    provider: str
    name: str
    # US dollars for a clip, if a listed rate or the plan gives it.
    price: Decimal | None


def offered_models(draft: Draft) -> list[Model]:
    """Return the models that can make the plan's clips and whose key is set, cheapest first."""
    providers = filter(registry.is_configured, registry.paid_providers())
    names = [(each, model) for each in providers for model in _listed(each)]
    if (own := draft.plan().compiled.plan.provider).is_paid:
        names.append((own.name, str(own.model)))
    models = []
    for provider, name in dict.fromkeys(names):
        with suppress(UserError):
            price = draft.values()["price_per_clip"] if name == own.model else ""
            plan = draft.plan(model=f"{provider} {name}", budget="1", price_per_clip=price)
            models.append(Model(provider, name, next(samples(plan.compiled)).known_price))
    return sorted(models, key=lambda model: (model.price is None, model.price or 0))


def missing_keys() -> dict[str, str]:
    """Return the variable that each provider lacks, of those that list a model."""
    return {
        name: variable
        for name in registry.paid_providers()
        if not registry.is_configured(name) and _listed(name)
        if (variable := registry.key_variable(name))
    }


def _listed(provider: str) -> list[str]:
    try:
        return listed_models(provider)
    except UserError:
        return []
