"""The words around the number in a price cell: its currency, or a sign that it is no price."""

import re

from video_queue.catalog.reading.currencies import currencies_for, is_code

_NOT_THE_PRICE = re.compile(
    r"[-−–—+<>#%¢万千億亿만]|\b(?:k|m|mn|mio|mil|mln|mld|bn|thousand|[mb]illions?|lakhs?|lacs?|cr"
    r"|mrd|crores?|тыс|млн|tys|ribu|juta|triệu|p|c|ct|cents?|pence|off|save|was|discount|rabatt|under"
    r"|over|up to|minus|less|cashback|shipping|delivery|deposit)\b",
    re.IGNORECASE,
)
_UNIT = re.compile(r"(?:\b(?:per|pro|par|por|za) |/ ?)(\w+)", re.IGNORECASE)
_DOLLAR_OF = re.compile(r"\b(US|CA|CAN|CDN|AU|AUS|NZ|HK|SG|MX|NT) \$", re.IGNORECASE)
_BETWEEN_WORDS = re.compile(r"[\s:;,!()*~\"]+")
_HARMLESS = re.compile(
    r"(?:price|only|now|just|sale|on|special|offer|deal|new|our|today|from|starting|at|for|about"
    r"|approx|around|ca|each|ea|apiece|unit|piece|pc|retail|msrp|rrp|incl?|including|vat|tax|gst"
    r"|preis|nur|ab|jetzt|inkl|mwst|stk|stück|brutto|prix|ttc|dès|seulement|precio|desde|solo|sólo"
    r"|iva|prezzo|preço|prijs|vanaf|btw|cena|od|tylko|szt|цена|от|шт|税込|)\.?",
    re.IGNORECASE,
)
# Among other words a code must be in capitals: "all" and "try" are not the lek and the lira.
_NEVER_WORDS = ("usd", "eur", "gbp", "chf", "pln")


def currency_mark(before: str, after: str, *, has_cents: bool) -> str | None:
    """The currency as the cell writes it, or "". None if the words change what the number means.

    With no currency that we know, a word that we do not know may be one, so it stands as the mark.
    """
    if _NOT_THE_PRICE.search(f"{before} {after}"):
        return None
    leading, trailing = _words(before), _words(after)
    words = leading + trailing
    marks = [word for word in words if _is_currency(word, alone=len(words) == 1)]
    marks.sort(key=lambda mark: len(currencies_for(mark)))
    if not all(currencies_for(marks[0]) <= currencies_for(mark) for mark in marks):
        return None
    unknown = [word for word in words if word not in marks and not _HARMLESS.fullmatch(word)]
    # As in "Pack of 6", "12. Mai" and "Rp 50 rb".
    if unknown and not has_cents and (not marks or unknown[-1] in trailing):
        return None
    return marks[0] if marks else " ".join(unknown)


def _words(text: str) -> list[str]:
    text = _UNIT.sub(lambda unit: f" {unit[1]}" if _is_currency(unit[1]) else " ", text)
    return list(filter(None, _BETWEEN_WORDS.split(_DOLLAR_OF.sub(r"\1$", text))))


def _is_currency(word: str, *, alone: bool = False) -> bool:
    if is_code(word):
        return alone or word.isupper() or word.lower() in _NEVER_WORDS
    return bool(currencies_for(word))
