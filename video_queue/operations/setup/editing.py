"""The plan's keys that the page edits, as the flat values of a form.

Every other key, and every comment, stays as it was written.
"""

import re
from collections.abc import Mapping
from typing import Any

import tomlkit
from more_itertools import first

from video_queue.catalog.expanding.calls_to_action import SHOP_NOW
from video_queue.catalog.expanding.locales import matches
from video_queue.catalog.starter import WORDS
from video_queue.model.errors import UserError
from video_queue.plan.schema import Plan, Template
from video_queue.plan.values import Wording

# An empty text stands for a key that is not set.
Value = str | list[str]
Values = Mapping[str, Value]

COLUMNS = ("id", "name", "image", "price", "sale_price", "old_price", "description", "brand")
COLORS = ("background_color", "accent_color", "text_color")
# Each has a value for each locale, such as "headline:pl-PL". The first two are the first variant's.
TEXTS = ("headline", "caption", "cta")

_PLACES: dict[str, tuple[str, ...]] = {
    **{key: (key,) for key in ("currency", "locales", "aspect_ratios", "channels")},
    **{key: ("source", key) for key in ("url", "schedule", "encoding", "timezone", "decimal")},
    **{key: ("select", key) for key in ("each", "in_stock")},
    "image_base_url": ("source", "image_base_url"),
    **{f"column:{field}": ("source", "columns", field) for field in COLUMNS},
    **{key: ("style", key) for key in ("theme", "logo", "music", *COLORS)},
    **{key: ("provider", key) for key in ("budget", "price_per_clip")},
}


def values_of(plan: Plan) -> dict[str, Value]:
    """Return what each field of the forms shows for this plan."""
    values: dict[str, Value] = {}
    for name, place in _PLACES.items():
        found: Any = plan
        for key in place:
            found = dict(found).get(key)
        values[name] = found if isinstance(found, list) else "" if found is None else str(found)
    provider = plan.provider
    values["model"] = f"{provider.name} {provider.model}" if provider.is_paid else ""
    variant = first(plan.templates[0].variants.values())
    for key, wording in zip(
        TEXTS, (variant.headline, variant.caption, plan.style.cta), strict=True
    ):
        values |= {f"{key}:{locale}": _in_locale(wording, locale) for locale in plan.locales}
    return values


def edited(data: bytes, catalog: str, changes: Values) -> bytes:
    """Return a plan file with the changes made. The result may not be a valid plan."""
    if not changes:
        return data
    document = tomlkit.parse(data.decode("utf-8-sig"))
    if "model" in changes:
        _set_model(document, catalog, str(changes["model"]))
    for name, value in changes.items():
        if place := _PLACES.get(name):
            _set(document, place, _typed(name, value))
    for key in TEXTS:
        _set_text(document, key, changes)
    return tomlkit.dumps(document).encode()


def _set(table: Any, place: tuple[str, ...], value: object) -> None:
    key, *inner = place
    if not inner:
        if value == "":
            table.pop(key, None)
        else:
            table[key] = value
    elif key in table or value != "":
        if key not in table:
            table[key] = tomlkit.inline_table() if key == "columns" else tomlkit.table()
        _set(table[key], tuple(inner), value)


def _typed(name: str, text: Value) -> Value | float:
    if name == "in_stock":
        return text == str(True)
    if not (text and _PLACES[name][0] == "provider"):
        return text
    if not re.fullmatch(r"[0-9]{1,9}(\.[0-9]{1,6})?", str(text)):
        raise UserError(f"Write an amount of US dollars such as 20 or 0.35, not {text!r}.")
    return float(str(text)) if "." in text else int(str(text))


def _set_model(document: Any, catalog: str, choice: str) -> None:
    name, _, model = choice.partition(" ")
    before = document.get("provider", {})
    if (before.get("name", ""), before.get("model", "")) == (name, model):
        return
    # The last three describe the earlier model, and would misprice this one.
    keys = {"name": name, "model": model, "params": "", "fields": "", "price_per_clip": ""}
    for key, value in keys.items():
        _set(document, ("provider", key), value)
    document.setdefault("catalog", catalog)


def _set_text(document: Any, key: str, changes: Values) -> None:
    place = document.get("style", {}) if key == "cta" else _first_variant(document.unwrap())
    wording, locales = place.get(key), document.get("locales", Plan().locales)
    before = {str(locale): _in_locale(wording, locale) for locale in locales}
    is_translated = "text" in document
    after = dict(before)
    if "locales" in changes and wording and not is_translated:
        after = {locale: _for_language(key, text, locale) for locale, text in before.items()}
    after = {locale: str(changes.get(f"{key}:{locale}", text)) for locale, text in after.items()}
    if after == before:
        return
    if key == "cta" and any(after.values()) and not is_translated:
        after = {locale: _for_language(key, text, locale) for locale, text in after.items()}
    table = document.setdefault("style", {}) if key == "cta" else _first_variant(document)
    if len(set(after.values())) == 1 and not (isinstance(wording, dict) and any(after.values())):
        _set(table, (key,), first(after.values()))
        return
    if not isinstance(wording, dict):
        table[key], before = tomlkit.inline_table(), {}
    for locale, text in after.items():
        if text != before.get(locale) and (text or not is_translated):
            table[key][locale] = text


def _first_variant(document: Any) -> Any:
    """Return its table. A plan that relies on the built-in variant has it written out first."""
    if "templates" not in document:
        document["templates"] = [{"version": Template().version}]
    template = document["templates"][0]
    if "variants" not in template:
        built_in = Template().variants.items()
        template["variants"] = {name: v.model_dump(exclude_defaults=True) for name, v in built_in}
    return template["variants"][first(template["variants"])]


def _in_locale(wording: Wording | None, locale: str) -> str:
    return str(first(matches(wording, locale), "") if isinstance(wording, dict) else wording or "")


def _for_language(key: str, text: str, locale: str) -> str:
    """Return the merchant's own text, or else the usual words of the locale's language."""
    if key == "cta":
        return text or first(matches(SHOP_NOW, locale), "")
    usual = {language: words[TEXTS.index(key)] for language, words in WORDS.items()}
    if text and text not in usual.values():
        return text
    return first(matches(usual, locale), "{{ local.name }}")
