"""How a snapshot differs from what the ledger holds, and what making its jobs would buy."""

from collections.abc import Iterator
from decimal import Decimal
from typing import NamedTuple

import pandas as pd
from more_itertools import chunked, sliced

from video_queue.catalog.expanding.compiled_plan import CompiledPlan
from video_queue.catalog.expanding.expansion import Photo, clip_requests, expand
from video_queue.catalog.expanding.values import Edits
from video_queue.catalog.snapshot import Entry, iter_entries, iter_photos
from video_queue.ledger.catalog import products
from video_queue.ledger.db.database import Ledger
from video_queue.model.hashes import digest, sha256
from video_queue.model.imports import Listing
from video_queue.model.specs import ClipRequest
from video_queue.operations.importing.pricing import Prices

# An import is held if it upsets more than this many products, and more than this share of them.
HOLD_PRODUCTS = 10
HOLD_SHARE = 0.2
BATCH_JOBS = 24_000
BATCH_PRODUCTS = 2500

# A sample leaves a product's older jobs standing, so the next full import must visit it again.
_SAMPLED = "-sampled"


class Estimate(NamedTuple):
    jobs: int
    # Clips that these jobs need and that are neither stored nor ordered yet.
    new_clips: int
    # US dollars; None if the price is not known.
    cost: Decimal | None
    # Products, against the catalog's current import.
    added: int
    changed: int
    dropped: int
    # Why a person must confirm the import first.
    hold: str | None


def listing(compiled: CompiledPlan, entry: Entry, edits: Edits, *, sampled: bool) -> Listing:
    product = entry.product
    fingerprint = _fingerprint(entry.content_hash, entry.photo, edits) + _SAMPLED * sampled
    specs = list(expand(compiled, product, entry.photo, edits))
    return Listing(product.id, fingerprint, product.name, product.offers, specs)


class Changes:
    """With no ledger, every product is new."""

    def __init__(
        self,
        ledger: Ledger | None,
        compiled: CompiledPlan,
        snapshot: pd.DataFrame,
        *,
        sampled: bool,
    ) -> None:
        self._ledger = ledger
        self._recipe = compiled
        self._sampled = sampled
        self._wanted = wanted = snapshot[snapshot["jobs"] > 0]
        self._standing = ledger.read(products.fingerprints, compiled.catalog) if ledger else {}
        self._edits = edits = ledger.read(products.edits, compiled.catalog) if ledger else {}
        ids = wanted["id"].tolist()
        added, changed, unfinished = [], [], []
        rows = zip(ids, wanted["content_hash"].tolist(), iter_photos(wanted), strict=True)
        for at, (product_id, content_hash, photo) in enumerate(rows):
            standing = self._standing.get(product_id)
            if standing is None:
                added.append(at)
            elif not standing.startswith(_fingerprint(content_hash, photo, edits.get(product_id))):
                changed.append(at)
            elif standing.endswith(_SAMPLED) and not sampled:
                unfinished.append(at)
        self.due = wanted.iloc[sorted(added + changed + unfinished)]
        self._added, self._changed = len(added), wanted.iloc[changed]
        self._dropped = [] if sampled else sorted(self._standing.keys() - set(ids))

    def counts(self) -> dict[str, int]:
        return {"added": self._added, "changed": len(self._changed), "dropped": len(self._dropped)}

    def listings(self) -> Iterator[tuple[int, list[Listing]]]:
        """The products that are new or have changed, in batches, each with its first row."""
        for batch in self._batches(self.due):
            listings = [
                listing(self._recipe, entry, self._edits_of(entry), sampled=self._sampled)
                for entry in batch
            ]
            yield batch[0].product.row, listings

    def removals(self) -> Iterator[list[Listing]]:
        for ids in sliced(self._dropped, self._batch_size):
            yield [Listing(product_id, None, None, "[]", []) for product_id in ids]

    def hold(self) -> str | None:
        """Why this looks like a cut-off export, re-encoded images or a changed model."""
        limit = max(HOLD_PRODUCTS, HOLD_SHARE * len(self._standing))
        if self._sampled or len(self._dropped) + len(self._changed) <= limit:
            return None
        bought_again, left_bare = self._lost_footage()
        dropped = len(self._dropped) + left_bare
        if dropped + bought_again <= limit:
            return None
        effects = {
            f"drop {dropped:,}": dropped,
            f"buy footage again for {bought_again:,}": bought_again,
        }
        what = " and ".join(effect for effect, count in effects.items() if count)
        return f"It would {what} of the catalog's {len(self._standing):,} products."

    def estimate(self, prices: Prices | None, *, confirmed: bool = False) -> Estimate:
        kinds = {(kind.duration, kind.aspect_ratio): kind.kind for kind in self._recipe.kinds()}
        new: dict[str, str] = {}
        for batch in self._batches(self._wanted):
            needed = {
                request.key: kinds[request.duration, request.aspect_ratio]
                for entry in batch
                for request in self._clip_requests(entry)
            }
            new |= {key: needed[key] for key in needed.keys() - self._bought(list(needed))}
        return Estimate(
            jobs=int(self._wanted["jobs"].sum()),
            new_clips=len(new),
            cost=sum((prices[kind] for kind in new.values()), Decimal()) if prices else None,
            hold=None if confirmed else self.hold(),
            **self.counts(),
        )

    def _lost_footage(self) -> tuple[int, int]:
        """Of the products that lose footage they have: those that buy more, and those left none."""
        bought_again = left_bare = 0
        if self._ledger is None:
            return 0, 0
        for batch in self._batches(self._changed):
            ids = [entry.product.id for entry in batch]
            had = self._ledger.read(products.bought_clips, self._recipe.catalog, ids)
            losers = []
            for entry in batch:
                if old := had.get(entry.product.id):
                    new = {request.key for request in self._clip_requests(entry)}
                    if not old <= new:
                        losers.append(new)
            bought = self._bought([key for new in losers for key in new])
            bought_again += sum(not new <= bought for new in losers)
            left_bare += sum(not new for new in losers)
        return bought_again, left_bare

    def _bought(self, clip_keys: list[str]) -> set[str]:
        return self._ledger.read(products.bought, clip_keys) if self._ledger else set()

    def _clip_requests(self, entry: Entry) -> list[ClipRequest]:
        return clip_requests(self._recipe, entry.product, entry.photo, self._edits_of(entry))

    def _edits_of(self, entry: Entry) -> Edits:
        return self._edits.get(entry.product.id, {})

    @property
    def _batch_size(self) -> int:
        return max(1, min(BATCH_JOBS // max(1, self._recipe.jobs_per_product), BATCH_PRODUCTS))

    def _batches(self, frame: pd.DataFrame) -> Iterator[list[Entry]]:
        return chunked(iter_entries(frame), self._batch_size)


def _fingerprint(content_hash: str, photo: Photo, edits: Edits | None) -> str:
    parts = content_hash, photo.fingerprint, digest(edits) if edits else ""
    return sha256("".join(parts).encode())
