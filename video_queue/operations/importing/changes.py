"""How a snapshot differs from what the ledger holds, and what making its jobs would buy."""

from collections.abc import Callable, Iterator, Mapping
from decimal import Decimal
from itertools import islice
from types import MappingProxyType
from typing import NamedTuple

import pandas as pd
from more_itertools import map_reduce, sliced

from video_queue.catalog.copy.needs import Copy
from video_queue.catalog.expanding.compiled_plan import CompiledPlan
from video_queue.catalog.expanding.expansion import Photo, expand
from video_queue.catalog.snapshot import Entry, iter_entries, iter_photos
from video_queue.ledger.catalog import products
from video_queue.ledger.catalog.substitutes import Substitute
from video_queue.ledger.db.database import Ledger
from video_queue.ledger.jobs import copy
from video_queue.model.buying.policy import Policy
from video_queue.model.buying.purchases import Kind
from video_queue.model.catalog.catalogs import is_sample
from video_queue.model.catalog.copy import PLAN
from video_queue.model.catalog.imports import Listing
from video_queue.model.catalog.products import Problem
from video_queue.model.hashes import digest, sha256
from video_queue.model.specs import ClipRequest, JobSpec
from video_queue.operations.importing.explaining import ProductChange, explain
from video_queue.operations.importing.pricing import Prices, token_prices
from video_queue.operations.importing.requests import Requests, batch_size, batches
from video_queue.operations.importing.reuse import FootageReuse, Need

# An import is held if it upsets more than this many products, and more than this share of them.
HOLD_PRODUCTS = 10
HOLD_SHARE = 0.2


class Line(NamedTuple):
    """What an import would buy of one kind."""

    number: int
    cost: Decimal | None


class Estimate(NamedTuple):
    jobs: int
    # Clips that those with no stop need, and that are neither stored nor ordered yet.
    new_clips: int
    # US dollars; None if the price is not known.
    cost: Decimal | None
    # Products, against the catalog's current import.
    added: int
    changed: int
    dropped: int
    # Why a person must confirm the import first.
    hold: str | None
    # Only the kinds of which it would buy any.
    purchases: Mapping[Kind, Line] = MappingProxyType({})
    # Whether it will cost less, since text and speech are priced at their longest.
    is_ceiling: bool = False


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
        self.wanted = wanted = snapshot[snapshot["jobs"] > 0]
        self._standing = ledger.read(products.fingerprints, catalog) if ledger else {}
        self._edits = ledger.read(products.edits, catalog) if ledger else {}
        has_copy = ledger and compiled.plan.text
        self._copy = ledger.read(copy.of_catalog, catalog) if ledger and has_copy else {}
        self._marks = _copy_marks(compiled, self._copy)
        ids = wanted["id"].tolist()
        added, changed = [], []
        rows = zip(ids, wanted["content_hash"].tolist(), iter_photos(wanted), strict=True)
        for at, (product_id, content_hash, photo) in enumerate(rows):
            standing = self._standing.get(product_id)
            if standing is None:
                added.append(at)
            elif standing != self._fingerprint(product_id, content_hash, photo):
                changed.append(at)
        self.due = wanted.iloc[sorted(added + changed)]
        self._added, self._changed = len(added), wanted.iloc[changed]
        self._dropped = sorted(self._standing.keys() - set(ids))
        self._reuse = FootageReuse(
            ledger,
            compiled,
            read_photo,
            is_sample=is_sample(catalog),
            dropped=self._dropped if added else (),
        )
        self.requests = Requests(ledger, compiled, self._edits, self._copy, self._reuse)

    def counts(self) -> dict[str, int]:
        return {"added": self._added, "changed": len(self._changed), "dropped": len(self._dropped)}

    def listings(self) -> Iterator[Batch]:
        """The products that are new or have changed."""
        return map(self._expand, batches(self._compiled, self.due))

    def photo_matches(self) -> Iterator[Problem]:
        return self._reuse.photo_matches(iter_entries(self.due))

    def explained(self) -> Iterator[ProductChange]:
        """The changed products whose videos change, each with its causes."""
        if self._ledger is None:
            return
        buys = self.requests.new(self._changed, self.requests.stops())
        for batch in batches(self._compiled, self._changed):
            new = {entry.product.id: each for entry, each in islice(buys, len(batch))}
            listings = self._expand(batch).listings
            yield from explain(self._ledger, self._catalog, self._reuse, listings, new)

    def removals(self) -> Iterator[list[Listing]]:
        for ids in sliced(self._dropped, batch_size(self._compiled)):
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
        policy = Policy(prices=prices or {}, token_prices=token_prices(self._compiled.plan))
        lines: dict[Kind, Line] = {}
        for _, requests in self.requests.new(self.wanted, self.requests.stops()):
            for request in requests.values():
                number, cost = lines.get(request.kind, Line(0, Decimal() if prices else None))
                lines[request.kind] = Line(
                    number + 1, cost if cost is None else cost + policy.price(request)
                )
        return Estimate(
            jobs=int(self.wanted["jobs"].sum()),
            new_clips=lines[Kind.CLIP].number if Kind.CLIP in lines else 0,
            cost=sum((line.cost or Decimal() for line in lines.values()), Decimal())
            if prices
            else None,
            hold=None if confirmed else self.hold(),
            purchases=lines,
            is_ceiling=any(lines[kind].cost for kind in lines.keys() & {Kind.TEXT, Kind.SPEECH}),
            **self.counts(),
        )

    def _fingerprint(self, product_id: str, content_hash: str, photo: Photo) -> str:
        edits = self._edits.get(product_id)
        parts = content_hash, photo.fingerprint, digest(edits) if edits else ""
        marks = self._marks.get(PLAN, "") + self._marks.get(product_id, "")
        return sha256(("".join(parts) + marks).encode())

    def _lost_footage(self) -> tuple[int, int]:
        """Of the products that lose footage they have: those that buy more, and those left none."""
        bought_again = left_bare = 0
        if self._ledger is None:
            return 0, 0
        for batch in batches(self._compiled, self._changed):
            ids = [entry.product.id for entry in batch]
            had = self._ledger.read(products.bought_clips, self._catalog, ids)
            owners = [entry for entry in batch if entry.product.id in had]
            clips = self.requests.clips(owners, map(self.requests.wanted_by, owners))
            losers = [
                new.keys()
                for entry, new in zip(owners, clips, strict=True)
                if not had[entry.product.id] <= new.keys()
            ]
            bought = self.requests.bought([key for new in losers for key in new])
            bought_again += sum(not new <= bought for new in losers)
            left_bare += sum(not new for new in losers)
        return bought_again, left_bare

    def _expand(self, batch: list[Entry]) -> Batch:
        listings = []
        for entry in batch:
            product, edits = entry.product, self._edits.get(entry.product.id, {})
            fingerprint = self._fingerprint(product.id, entry.content_hash, entry.photo)
            specs = list(expand(self._compiled, product, entry.photo, edits, self._copy))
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
        return Batch(batch[0].product.row, self._with_stills(listings), list(found.values()))

    def _with_stills(self, listings: list[Listing]) -> list[Listing]:
        stills = self._reuse.still_keys(
            (spec.product_id, spec.clip_key, ClipRequest.from_json(spec.request))
            for each in listings
            for spec in each.jobs
            if spec.clip_key and spec.request
        )

        def with_still(spec: JobSpec) -> JobSpec:
            return spec._replace(still_key=stills.get(spec.clip_key or "", spec.still_key))

        if not stills:
            return listings
        return [each._replace(jobs=list(map(with_still, each.jobs))) for each in listings]


def _copy_marks(compiled: CompiledPlan, stored: Copy) -> dict[str, str]:
    """For each product, and for the plan, a hash of its generated words."""
    of_plan = {need.id for each in compiled.variants for need in each.plan_strings.values()}
    used = (each for each in stored.values() if each.product_id != PLAN or each.id in of_plan)
    return map_reduce(
        used,
        lambda each: each.product_id,
        lambda each: (each.id, each.text or "", each.problem or "", each.is_corrected),
        lambda states: digest(sorted(states)),
    )
