"""Locales as catalogs write them: in a header's suffix, or as the code of a store view."""

import re
from collections.abc import Collection
from functools import cache

from babel import Locale
from babel.numbers import get_territory_currencies

_TAG = re.compile(r"([a-z]{2,3})(?:[-_ ]([a-z]{4}))?(?:[-_ ]([a-z]{2}|\d{3}))?", re.IGNORECASE)
# Language codes that in a header more often mean a word or a country: category_id, price_uk.
_DOUBTFUL = re.compile("id|no|nr|to|or|as|is|an|ht|mg|kg|ml|uk|eu|ca|be|br|se|sa|[a-z]{3}")


@cache
def _english() -> Locale:
    return Locale("en")


def language_of(locale: str) -> str:
    return re.split("[-_]", locale)[0].lower()


def read_locale(text: str, wanted: Collection[str] = ()) -> str | None:
    """`pl_pl` as `pl-PL`, `Polish` as `pl`. A doubtful code counts only where it is wanted."""
    found = _TAG.fullmatch(text)
    if not found:
        return _languages_by_name().get(text.lower())
    language, script, territory = found[1].lower(), found[2], found[3]
    if language not in _english().languages:
        return None
    if script and script.title() not in _english().scripts:
        return None
    is_doubtful = not territory and _DOUBTFUL.fullmatch(language)
    if is_doubtful and language not in map(language_of, wanted):
        return None
    return "-".join(filter(None, [language, script and script.title(), (territory or "").upper()]))


def is_local_currency(currency: str, locale: str) -> bool:
    return currency in get_territory_currencies(locale.rpartition("-")[2].upper())


@cache
def _languages_by_name() -> dict[str, str]:
    return {name.lower(): code for code, name in _english().languages.items() if len(code) == 2}
