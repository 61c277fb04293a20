"""Gathering errors, such as a plan's, so that a person can correct them all in one go."""

from collections.abc import Iterator
from contextlib import contextmanager

from video_queue.model.errors import UnavailableError, UserError

MOST_SHOWN = 20


class Mistakes:
    def __init__(self) -> None:
        self._lines: dict[str, None] = {}

    def add(self, message: str) -> None:
        self._lines |= dict.fromkeys(message.splitlines())
        # Each costs time to find, and a plan may have thousands of texts.
        if len(self._lines) >= MOST_SHOWN:
            self.raise_any()

    @contextmanager
    def noting(self) -> Iterator[None]:
        """Go on after a `UserError` in the block."""
        try:
            yield
        except UnavailableError:
            raise
        except UserError as error:
            self.add(str(error))

    def raise_any(self) -> None:
        """As one `UserError`, with a line for each."""
        if self._lines:
            raise UserError("\n".join(self._lines))
