"""Phrases that messages, the terminal and the review page share."""

import difflib
from collections.abc import Iterable
from decimal import Decimal
from enum import StrEnum
from typing import TypeVar

from video_queue.model.errors import UserError

_Word = TypeVar("_Word", bound=StrEnum)


def count(number: int, noun: str) -> str:
    return f"{number:,} {noun}{'s' * (number != 1)}"


def dollars(amount: Decimal) -> str:
    return f"${amount:,.2f}"


def did_you_mean(word: str, known: Iterable[str]) -> str:
    choices = list(known)
    if close := difflib.get_close_matches(word, choices, n=1):
        return f"Did you mean {close[0]!r}?"
    return f"Choose from: {', '.join(choices)}."


def parse_word(words: type[_Word], text: str) -> _Word:
    try:
        return words(text)
    except ValueError:
        hint = did_you_mean(text, (word.value for word in words))
        raise UserError(f"There is no {words.__name__.lower()} {text!r}. {hint}") from None
