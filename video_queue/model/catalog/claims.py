"""What a video says of prices, discounts and dates. A job stores it when it is made."""

from functools import lru_cache
from typing import NamedTuple, Self

import orjson

from video_queue.model.hashes import canonical_json


class Claims(NamedTuple):
    # What it takes from the offers, as in {"shown local.price": "from $10.00"}.
    facts: dict[str, str]
    # The amounts and discounts that are typed in its texts, as in "19.99" and "up to 30%".
    figures: list[str]
    # Those of them that must be true of the offers. A person has accepted the others.
    matched: list[str]
    # The numbers in each of the product's fields that it uses and that may state a price.
    numbers: dict[str, list[str]]

    @property
    def states_a_figure(self) -> bool:
        return bool(self.facts or self.figures)

    def to_json(self) -> str | None:
        """Return None for a video that claims nothing."""
        stated = {name: value for name, value in self._asdict().items() if value}
        return canonical_json(stated).decode() if stated else None

    @classmethod
    @lru_cache(maxsize=256)
    def from_json(cls, text: str | None) -> Self:
        empty: dict[str, object] = {"facts": {}, "figures": [], "matched": [], "numbers": {}}
        return cls(**empty | orjson.loads(text or "{}"))


class Takedown(NamedTuple):
    """A withdrawn video of which a channel has its own copy."""

    catalog: str
    # Where the video was in the store.
    key: str
    # How the video's name at the channel starts.
    name: str
    reason: str
