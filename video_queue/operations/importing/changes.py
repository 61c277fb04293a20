"""How a snapshot differs from what the ledger holds, and what making its jobs would buy."""

from collections.abc import Callable, Iterator
from decimal import Decimal
from typing import NamedTuple

import pandas as pd
from more_itertools import chunked, sliced

from video_queue.catalog.expanding.compiled_plan import CompiledPlan
from video_queue.catalog.expanding.expansion import Photo, clip_requests, expand
from video_queue.catalog.expanding.values import Edits
from video_queue.catalog.snapshot import Entry, iter_entries, iter_photos
from video_queue.ledger.catalog import products
from video_queue.ledger.catalog.substitutes import Substitute
from video_queue.ledger.db.database import Ledger
from video_queue.model.catalogs import is_sample
from video_queue.model.hashes import digest, sha256
from video_queue.model.imports import Listing
from video_queue.model.products import Problem
from video_queue.model.specs import ClipRequest
from video_queue.operations.importing.explaining import ProductChange, explain
from video_queue.operations.importing.pricing import Prices
from video_queue.operations.importing.reuse import FootageReuse, Need

# An import is held if it upsets more than this many products, and more than this share of them.
HOLD_PRODUCTS = 10
HOLD_SHARE = 0.2
BATCH_JOBS = 24_000
BATCH_PRODUCTS = 2500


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


class Batch(NamedTuple):
    first_row: int
    listings: list[Listing]
    substitutes: list[Substitute]


class Changes:
    """Against `catalog`, which may be a sample. With no ledger, every product is new."""

    def __init__(
        self,
        ledger: Ledger | None,
        catalog: str,
        compiled: CompiledPlan,
        snapshot: pd.DataFrame,
        read_photo: Callable[[str], bytes],
    ) -> None:
        self._ledger = ledger
        self._catalog = catalog
        self._compiled = compiled
        self._reuse = FootageReuse(ledger, compiled, read_photo, is_sample=is_sample(catalog))
        self._wanted = wanted = snapshot[snapshot["jobs"] > 0]
        self._standing = ledger.read(products.fingerprints, catalog) if ledger else {}
        self._edits = edits = ledger.read(products.edits, catalog) if ledger else {}
        ids = wanted["id"].tolist()
        added, changed = [], []
        rows = zip(ids, wanted["content_hash"].tolist(), iter_photos(wanted), strict=True)
        for at, (product_id, content_hash, photo) in enumerate(rows):
            standing = self._standing.get(product_id)
            if standing is None:
                added.append(at)
            elif standing != _fingerprint(content_hash, photo, edits.get(product_id)):
                changed.append(at)
        self.due = wanted.iloc[sorted(added + changed)]
        self._added, self._changed = len(added), wanted.iloc[changed]
        self._dropped = sorted(self._standing.keys() - set(ids))

    def counts(self) -> dict[str, int]:
        return {"added": self._added, "changed": len(self._changed), "dropped": len(self._dropped)}

    def listings(self) -> Iterator[Batch]:
        """The products that are new or have changed."""
        return map(self._expand, self._batches(self.due))

    def photo_matches(self) -> Iterator[Problem]:
        return self._reuse.photo_matches(iter_entries(self.due))

    def explained(self) -> Iterator[ProductChange]:
        """The changed products whose videos change, each with its causes."""
        for batch in self._batches(self._changed) if self._ledger else ():
            assert self._ledger
            yield from explain(
                self._ledger, self._catalog, self._reuse, self._expand(batch).listings
            )

    def removals(self) -> Iterator[list[Listing]]:
        for ids in sliced(self._dropped, self._batch_size):
            yield [Listing(product_id, None, None, "[]", []) for product_id in ids]

    def hold(self) -> str | None:
        """Why this looks like a cut-off export, new images or a changed model."""
        limit = max(HOLD_PRODUCTS, HOLD_SHARE * len(self._standing))
        if is_sample(self._catalog) or len(self._dropped) + len(self._changed) <= limit:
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
        kinds = {(kind.duration, kind.aspect_ratio): kind.kind for kind in self._compiled.kinds()}
        new: dict[str, str] = {}
        for batch in self._batches(self._wanted):
            needed = {
                key: kinds[request.duration, request.aspect_ratio]
                for clips in self._clips(batch)
                for key, request in clips.items()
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
            had = self._ledger.read(products.bought_clips, self._catalog, ids)
            owners = [entry for entry in batch if entry.product.id in had]
            losers = [
                new.keys()
                for entry, new in zip(owners, self._clips(owners), strict=True)
                if not had[entry.product.id] <= new.keys()
            ]
            bought = self._bought([key for new in losers for key in new])
            bought_again += sum(not new <= bought for new in losers)
            left_bare += sum(not new for new in losers)
        return bought_again, left_bare

    def _bought(self, clip_keys: list[str]) -> set[str]:
        return self._ledger.read(products.bought, clip_keys) if self._ledger else set()

    def _clips(self, batch: list[Entry]) -> list[dict[str, ClipRequest]]:
        """Each product's requests, by the key of the purchase that would serve them."""
        needs, wanted = [], []
        for entry in batch:
            requests = clip_requests(
                self._compiled, entry.product, entry.photo, self._edits_of(entry)
            )
            texts = [request.to_json() for request in requests]
            keys = list(map(sha256, texts))
            needs.append(Need(entry.product, dict(zip(keys, texts, strict=True))))
            wanted.append(zip(keys, requests, strict=True))
        found = self._reuse.find(needs)
        return [
            {found[key].purchase_key if key in found else key: request for key, request in each}
            for each in wanted
        ]

    def _expand(self, batch: list[Entry]) -> Batch:
        listings = []
        for entry in batch:
            product, edits = entry.product, self._edits_of(entry)
            fingerprint = _fingerprint(entry.content_hash, entry.photo, edits)
            specs = list(expand(self._compiled, product, entry.photo, edits))
            listings.append(Listing(product.id, fingerprint, product.name, product.offers, specs))
        needs = (
            Need(
                entry.product,
                {s.clip_key: s.request for s in each.jobs if s.clip_key and s.request},
            )
            for entry, each in zip(batch, listings, strict=True)
        )
        if found := self._reuse.find(needs):
            listings = [
                each._replace(jobs=self._reuse.apply(each.jobs, found)) for each in listings
            ]
        return Batch(batch[0].product.row, listings, list(found.values()))

    def _edits_of(self, entry: Entry) -> Edits:
        return self._edits.get(entry.product.id, {})

    @property
    def _batch_size(self) -> int:
        return max(1, min(BATCH_JOBS // max(1, self._compiled.jobs_per_product), BATCH_PRODUCTS))

    def _batches(self, frame: pd.DataFrame) -> Iterator[list[Entry]]:
        return chunked(iter_entries(frame), self._batch_size)


def _fingerprint(content_hash: str, photo: Photo, edits: Edits | None) -> str:
    parts = content_hash, photo.fingerprint, digest(edits) if edits else ""
    return sha256("".join(parts).encode())
