"""Numbers in free text, in any language's digits and separators."""

import re
import unicodedata

_THOUSANDS = re.compile(r"(?<=\d)[,.'’ ٬](?=\d{3}(?!\d))")
NUMBER = re.compile(r"\d+(?:[.,٫]\d+)?")


def without_thousands(text: str) -> str:
    return _THOUSANDS.sub("", " ".join(text.split()))


def in_english(number: str) -> str:
    return "".join(str(unicodedata.digit(sign, ".")) for sign in number)


def numbers_in(text: str) -> set[str]:
    """Each as it would be written in English."""
    return set(map(in_english, NUMBER.findall(without_thousands(text))))
