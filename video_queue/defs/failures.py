"""How a `UserError` reaches Dagster: as its message, without the errors behind it."""

from collections.abc import Iterator
from contextlib import contextmanager

import dagster as dg

from video_queue.model.errors import UserError


@contextmanager
def refusals() -> Iterator[None]:
    try:
        yield
    except UserError as error:
        raise dg.Failure(str(error), allow_retries=False) from None
