"""The videos that a catalog has made public, and the private record of what each one shows."""

import gzip
from functools import cached_property
from typing import NamedTuple
from urllib.parse import quote

import orjson

from video_queue.ledger.reports.deliveries import WantedJob
from video_queue.operations.exporting.channels import LIMITS
from video_queue.plan.values import Channel
from video_queue.storage import keys
from video_queue.storage.protocol import MissingObjectError, Store


class Publication(NamedTuple):
    """A public video. It says enough to be judged by a ledger that has never known its job."""

    key: str
    sha256: str
    job_id: str
    # Product, template, variant, locale and ratio.
    slot: list[str]
    takes: list[tuple[str, int]]
    claims: str | None
    # Whether a channel has been told to take a copy of its own.
    is_copied: bool = False
    # When it left the feeds, if it has.
    superseded_at: float | None = None

    @classmethod
    def of(cls, key: str, job: WantedJob) -> "Publication":
        return cls(key, job.video_sha256, job.id, list(job.slot), job.takes, job.claims)


def read_publications(store: Store, catalog: str) -> dict[str, Publication]:
    """Return the catalog's record, by the key of each video."""
    try:
        stored = orjson.loads(gzip.decompress(store.read(keys.publications(catalog))))
    except MissingObjectError:
        return {}
    return {fields[0]: Publication(*fields) for fields in stored}


def write_publications(store: Store, catalog: str, record: dict[str, Publication]) -> None:
    data = orjson.dumps(list(record.values()), default=list)
    store.write(keys.publications(catalog), gzip.compress(data, compresslevel=1))


class PublicVideos:
    """Gives feeds their links. With `may_add`, a video is made public when it is first linked."""

    def __init__(self, store: Store, address: str, catalog: str, *, may_add: bool = False) -> None:
        self._store, self._catalog, self._may_add = store, catalog, may_add
        # Links must be ASCII, and a comma would split one in two.
        self._base = quote(address, safe="%/:@[]")
        self.earlier = read_publications(store, catalog)
        # An earlier release named its videos otherwise.
        self._keys = {(each.job_id, each.sha256): key for key, each in self.earlier.items()}
        self.linked: dict[str, Publication] = {}

    def url(self, key: str) -> str:
        return f"{self._base}/{key}"

    def to_video(self, job: WantedJob, channel: Channel) -> str | None:
        key = self._keys.get((job.id, job.video_sha256))
        key = key or keys.public_video(self._catalog, job.video_sha256)
        known = self.linked.get(key) or self.earlier.get(key)
        if not (self._may_add or (known and not known.superseded_at)):
            return None
        if self._may_add and key not in self.stored:
            self._store.copy(job.video_key, key)
            self.stored.add(key)
        is_copied = LIMITS[channel].keeps_copies or bool(known and known.is_copied)
        self.linked[key] = Publication.of(key, job)._replace(is_copied=is_copied)
        return self.url(key)

    @cached_property
    def stored(self) -> set[str]:
        """The keys that are public now."""
        return {found.key for found in self._store.list(keys.public_videos(self._catalog))}
