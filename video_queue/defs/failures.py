"""How a `UserError` reaches Dagster: as its message, without the errors behind it."""

from collections.abc import Iterator
from contextlib import contextmanager

import dagster as dg

from video_queue.model.errors import UserError


class Refusal(dg.Failure):
    def __init__(self, error: UserError) -> None:
        super().__init__(description=str(error), allow_retries=False)
        self.error = error


@contextmanager
def refusals() -> Iterator[None]:
    try:
        yield
    except UserError as error:
        raise Refusal(error) from None
