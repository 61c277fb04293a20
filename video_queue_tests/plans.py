"""Plans, parts of plans and products that many tests start from."""

from video_queue_tests.simulator import MODELS, PART_MODELS

PLAN = """
catalog = "shop"
currency = "USD"
locales = ["en-US", "pl-PL"]
[[templates]]
max_description = 30
[templates.variants.a]
prompt = "Orbit {{ product.name }}. {{ product.description }}"
caption = "{{ local.price }}"
"""
PAID = f'{PLAN}[provider]\nname = "atlas"\nmodel = "{MODELS["atlas"]}"\nbudget = 50\n'

# What a variant needs to buy a still or speech, or to show text.
STILL = {"still": "On an oak table"}
VOICE = {"voice": "Meet {{ local.name }}."}
CAPTION = {"caption": "{{ local.name }}"}


def section(kind, provider="atlas", **changes):
    """The plan's [image], [speech] or [text], for a model that the simulator has."""
    own = {
        "still": {"price": 0.07},
        "speech": {"price": 0.002, "voice": "Maya"},
        "text": {"price_per_million": {"input": 0.26, "output": 0.38}},
    }
    if (kind, provider) == ("speech", "replicate"):
        own[kind]["fields"] = {"prompt": "text", "voice": "voice_id"}
    given = {"provider": provider, "model": PART_MODELS[kind][provider]} | own[kind] | changes
    return {name: value for name, value in given.items() if value is not None}


def rows(count, **fields):
    """Return products for `Shop.write`, which all use the photo `1.jpg`."""
    return [
        {
            "id": f"p{number}",
            "name": f"Mug {number}",
            "description": "Holds tea",
            "image_url": "1.jpg",
            "price": "9.50",
            **fields,
        }
        for number in range(count)
    ]
