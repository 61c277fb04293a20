"""What `product.*` and `local.*` stand for, for one product."""

from collections.abc import Mapping
from functools import cache

import orjson

from video_queue.catalog.expanding.locales import find_locale, format_price, matches
from video_queue.catalog.expanding.templates import PRICE_FIELDS, TEXT_FIELDS, Values
from video_queue.model.hashes import sha256
from video_queue.model.products import Product

# The descriptions that a person has settled: the hash of the file's text, and the text to use.
Edits = Mapping[str, str]


def edit_key(text: str) -> str:
    return sha256(text.encode())


class ProductValues:
    def __init__(self, product: Product, edits: Edits) -> None:
        self._edits = edits
        self._translations: dict[str, dict[str, str | None]] = orjson.loads(product.translations)
        self._locals: dict[str, Values] = {}
        # Descriptions that a person has accepted or written, whatever their length.
        self.settled = edits.values()
        self.source = Values(
            orjson.loads(product.extra),
            id=product.id,
            name=product.name,
            description=self._edited(product.description),
            category=product.category,
            brand=product.brand,
            price=product.price,
            old_price=product.old_price,
            currency=product.currency,
        )

    def local(self, locale: str) -> Values:
        if locale not in self._locals:
            self._locals[locale] = self._localized(locale)
        return self._locals[locale]

    def is_translated(self, field: str, locale: str) -> bool:
        return field in self._translation(locale)

    def _localized(self, locale: str) -> Values:
        local = Values(self.source, locale=locale, language=_language(locale))
        local.update(self._translation(locale))
        local["price"] = format_price(local["price"], local["currency"], locale)
        local["old_price"] = format_price(local["old_price"], local["currency"], locale)
        return local

    def _translation(self, locale: str) -> dict[str, str | None]:
        merged: dict[str, str | None] = {}
        for given in reversed(matches(self._translations, locale)) if self._translations else ():
            merged |= {name: given[name] for name in TEXT_FIELDS if given.get(name)}
            if given.get("description"):
                merged["description"] = self._edited(given["description"])
            if given.get("price"):
                # A price brings its own currency and old price, or has none.
                merged |= {name: given.get(name) for name in PRICE_FIELDS}
        return merged

    def _edited(self, text: str | None) -> str | None:
        return self._edits.get(edit_key(text), text) if text and self._edits else text


@cache
def _language(locale: str) -> str | None:
    found = find_locale(locale)
    return found.get_language_name("en") if found else None
