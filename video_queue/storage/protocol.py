"""What the rest of the program needs from an object store."""

from collections.abc import Iterator
from contextlib import AbstractContextManager
from pathlib import Path
from typing import NamedTuple, Protocol

from video_queue.model.errors import UserError


class MissingObjectError(UserError):
    """The store has nothing under that key."""


class StoredObject(NamedTuple):
    key: str
    size: int
    modified_at: float
    # Changes whenever the content does.
    version: str


class Store(Protocol):
    """Calls block, are safe across threads, and raise `UnavailableError` when the store is down."""

    def uri(self, key: str) -> str:
        """A `file://` or `s3://` address."""

    def check(self) -> None:
        """Return if the store has just kept a probe as it would a clip; else say why not."""

    def stat(self, key: str) -> StoredObject | None: ...

    def list(self, prefix: str) -> Iterator[StoredObject]:
        """Everything under a prefix that ends in `/`."""

    def read(self, key: str) -> bytes: ...

    def stream(self, key: str, start: int = 0, stop: int | None = None) -> Iterator[bytes]: ...

    def write(self, key: str, data: bytes) -> None:
        """Write a small object whole and durably, replacing any that is there."""

    def copy(self, source: str, key: str) -> None:
        """Give an object that never changes a second key, durably."""

    def delete(self, key: str) -> None: ...

    def temporary(self) -> AbstractContextManager[Path]:
        """A new local path to fill and then `promote`. It is removed on exit."""

    def promote(self, source: Path, key: str, sha256: str) -> bool:
        """Make a verified temporary file a final object, durably. False if one is already there."""

    def local_copy(self, key: str) -> AbstractContextManager[Path]:
        """The object as a local file, for reading only."""

    def leftovers(self) -> Iterator[StoredObject]:
        """Temporary files that exist now. Each `key` is a local path."""
