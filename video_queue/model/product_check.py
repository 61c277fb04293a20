"""The result of the product check, as a take keeps it."""

from dataclasses import dataclass
from enum import StrEnum

import orjson

# The entry of a take's findings that holds the result.
RESULT = "product_result"


class Result(StrEnum):
    FAITHFUL = "faithful"
    DOUBTFUL = "doubtful"
    CHANGED = "changed"


@dataclass(frozen=True)
class Comparison:
    """What the product check found. `second` is None if the footage could not be judged."""

    risk: float
    result: Result
    second: float | None
    reason: str

    def to_json(self) -> str:
        return orjson.dumps(self).decode()

    @classmethod
    def from_json(cls, text: str) -> "Comparison":
        fields = orjson.loads(text)
        return cls(**fields | {"result": Result(fields["result"])})
