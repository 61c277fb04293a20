"""Prices in free text: a description, another column, or a person's correction."""

import re

from video_queue.catalog.reading.currencies import currencies_for, is_code
from video_queue.model.errors import UserError

_MARK = r"[^\s\d.,;:!?()\"]+"
_BESIDE_A_NUMBER = re.compile(rf"(?=(?<!\S)({_MARK}) ?\d)|(?=\d ?({_MARK}))")
# As in "only 19,99" and "19,-". A word after it may be a unit.
_BARE_AMOUNT = re.compile(r"(?<![\d.,])\d+[.,](?:\d\d|[-–])(?!\s?[\w%\"]|[.,]\d)")
_NUMBER = re.compile(r"\d+(?:[.,]\d+)*")
# Also units, or words, in English.
_DOUBTFUL = ("ft", "pounds", "r", "fr", "tl", "canadian", "australian")


def refuse_new_price(text: str, source: str) -> None:
    if _has_price(text) and not _has_price(source):
        raise UserError(
            "This text states a price, which would not follow the catalog's. Leave it out, and "
            "show the price with show_price or {{ local.price }} in the plan."
        )


def amounts_in(text: str) -> list[str]:
    """The numbers of a text that states a price, or that is one number and so may be a price."""
    return _NUMBER.findall(text) if _NUMBER.fullmatch(text) or _has_price(text) else []


def _has_price(text: str) -> bool:
    if _BARE_AMOUNT.search(text):
        return True
    marks = (before or after for before, after in _BESIDE_A_NUMBER.findall(text))
    return any(
        # Many codes are also words, such as "all", "top" and "cup".
        currencies_for(mark) and (mark.isupper() if is_code(mark) else mark not in _DOUBTFUL)
        for mark in marks
    )
