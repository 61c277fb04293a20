"""What `product.*` and `local.*` stand for, for one product."""

from collections.abc import Mapping
from functools import cache

import orjson

from video_queue.catalog.expanding.locales import find_locale, format_price, matches
from video_queue.catalog.expanding.templates import TEXT_FIELDS, Values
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
        local = Values(self.source, locale=locale, language=_language(locale))
        for translation in reversed(self._translated(locale)):
            local.update({name: text for name in TEXT_FIELDS if (text := translation.get(name))})
            if translation.get("description"):
                local["description"] = self._edited(translation["description"])
            if translation.get("price"):
                # A price brings its own currency and old price, or has none.
                local["price"] = translation["price"]
                local["old_price"] = translation.get("old_price")
                local["currency"] = translation.get("currency")
        local["price"] = format_price(local["price"], local["currency"], locale)
        local["old_price"] = format_price(local["old_price"], local["currency"], locale)
        return local

    def is_translated(self, field: str, locale: str) -> bool:
        return any(translation.get(field) for translation in self._translated(locale))

    def _translated(self, locale: str) -> list[dict[str, str | None]]:
        return matches(self._translations, locale) if self._translations else []

    def _edited(self, text: str | None) -> str | None:
        return self._edits.get(edit_key(text), text) if text and self._edits else text


@cache
def _language(locale: str) -> str | None:
    found = find_locale(locale)
    return found and found.get_language_name("en")
