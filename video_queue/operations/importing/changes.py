"""How a snapshot differs from what the ledger holds, and what making its jobs would buy."""

from collections.abc import Callable, Iterable, Iterator, Mapping
from dataclasses import replace
from decimal import Decimal
from operator import attrgetter
from types import MappingProxyType
from typing import NamedTuple

import pandas as pd
from more_itertools import chunked, map_reduce, sliced

from video_queue.catalog.copy.asking import Question, questions
from video_queue.catalog.copy.needs import Copy
from video_queue.catalog.expanding.compiled_plan import CompiledPlan
from video_queue.catalog.expanding.expansion import Photo, Wanted, expand, wanted_by
from video_queue.catalog.expanding.values import Edits
from video_queue.catalog.snapshot import Entry, iter_entries, iter_photos
from video_queue.ledger.catalog import products
from video_queue.ledger.catalog.substitutes import Substitute
from video_queue.ledger.db.database import Ledger
from video_queue.ledger.jobs import copy
from video_queue.ledger.jobs.stops import standing as standing_stops
from video_queue.model.buying.policy import Policy
from video_queue.model.buying.purchases import Kind
from video_queue.model.catalog.catalogs import is_sample
from video_queue.model.catalog.copy import PLAN, CopyString
from video_queue.model.catalog.imports import Listing
from video_queue.model.catalog.products import Problem
from video_queue.model.hashes import digest, sha256
from video_queue.model.jobs.stops import JobStops
from video_queue.model.specs import ClipRequest, JobSpec, Request, key_of
from video_queue.operations.importing.explaining import ProductChange, explain
from video_queue.operations.importing.pricing import Prices, token_prices
from video_queue.operations.importing.reuse import FootageReuse, Need
from video_queue.purchasing.orders import OUT_OF_BUDGET

# An import is held if it upsets more than this many products, and more than this share of them.
HOLD_PRODUCTS = 10
HOLD_SHARE = 0.2
BATCH_JOBS = 24_000
BATCH_PRODUCTS = 2500

_NO_STOPS = JobStops(())
_STOPPED = "Its jobs were stopped when it was due. Retry, or import again."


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
        self._wanted = wanted = snapshot[snapshot["jobs"] > 0]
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
        policy = Policy(prices=prices or {}, token_prices=token_prices(self._compiled.plan))
        lines: dict[Kind, Line] = {}
        for _, requests in self._new_requests(self._wanted, self._stops()):
            for request in requests:
                number, cost = lines.get(request.kind, Line(0, Decimal() if prices else None))
                lines[request.kind] = Line(
                    number + 1, cost if cost is None else cost + policy.price(request)
                )
        return Estimate(
            jobs=int(self._wanted["jobs"].sum()),
            new_clips=lines[Kind.CLIP].number if Kind.CLIP in lines else 0,
            cost=sum((line.cost or Decimal() for line in lines.values()), Decimal())
            if prices
            else None,
            hold=None if confirmed else self.hold(),
            purchases=lines,
            is_ceiling=any(lines[kind].cost for kind in lines.keys() & {Kind.TEXT, Kind.SPEECH}),
            **self.counts(),
        )

    def suppose(self, string: CopyString) -> None:
        """From now on, estimate as if the string stood so."""
        self._copy[string.id] = string

    def strings(self) -> list[CopyString]:
        """All that the products need, whether or not they have been bought."""
        return self._strings(self._wanted)

    def inherited_corrections(self) -> list[CopyString]:
        """Needed strings, each with its latest correction from under other instructions."""
        corrected = (each for each in self._copy.values() if each.is_corrected)
        latest = {each.subject: each for each in sorted(corrected, key=attrgetter("changed_at"))}
        owners, rows = {each.product_id for each in latest.values()}, self.due
        return [
            each.corrected_as(earlier)
            for each in self._strings(rows if PLAN in owners else rows[rows["id"].isin(owners)])
            if (earlier := latest.get(each.subject)) and earlier.id != each.id
        ]

    def questions(self, policy: Policy, funds: Decimal) -> tuple[list[Question], list[CopyString]]:
        """The text to buy; and the strings that the funds or a stop leave unasked, with why."""
        stops = self._stops()
        asked = {each.product_id for each in self._copy.values() if each.is_due}
        rows = self._wanted
        if PLAN not in asked:
            rows = rows[rows.index.isin(self.due.index) | rows["id"].isin(asked)]
        seen: set[str] = set()
        wanted = (self._wanted_by(entry, stops) for entry in iter_entries(_in_turn(rows)))
        found = [question for each in wanted for question in self._questions(each, seen)]
        rest = map(self._wanted_by, iter_entries(rows)) if stops else ()
        stopped = _unasked((q for each in rest for q in self._questions(each, seen)), _STOPPED)
        if not found or funds.is_infinite() or not policy.price(found[0].request):
            return found, stopped
        reached = {PLAN}
        for entry, requests in self._new_requests(_in_turn(self._wanted), stops):
            if funds > 0:
                reached.add(entry.product.id)
            funds -= sum(map(policy.price, requests))
        by_reach = map_reduce(found, lambda question: question.strings[0].product_id in reached)
        return by_reach.get(True, []), stopped + _unasked(by_reach.get(False, []), OUT_OF_BUDGET)

    def _strings(self, rows: pd.DataFrame) -> list[CopyString]:
        wanted = map(self._wanted_by, iter_entries(rows))
        return list({string.id: string for each in wanted for string in each.strings}.values())

    def _stops(self) -> JobStops:
        return JobStops(self._ledger.read(standing_stops) if self._ledger else ())

    def _new_requests(
        self, rows: pd.DataFrame, stops: JobStops
    ) -> Iterator[tuple[Entry, list[Request]]]:
        """What each product would buy that is not stored, on order or an earlier product's."""
        seen: set[str] = set()
        for batch in self._batches(rows):
            wanted = [self._wanted_by(entry, stops) for entry in batch]
            needed = self._clips(batch, wanted)
            stills = self._reuse.still_keys(
                (entry.product.id, key, clip)
                for entry, clips in zip(batch, needed, strict=True)
                for key, clip in clips.items()
            )
            parts: list[Mapping[str, Request]] = [
                {stills.get(k) or key_of(c.still): c.still for k, c in clips.items() if c.still}
                | clips
                | {key_of(line): line for line in each.lines}
                for clips, each in zip(needed, wanted, strict=True)
            ]
            seen |= self._bought([key for each in parts for key in each])
            for entry, each, requests in zip(batch, wanted, parts, strict=True):
                new = [request for key, request in requests.items() if key not in seen]
                seen |= requests.keys()
                yield entry, [*(question.request for question in self._questions(each, seen)), *new]

    def _questions(self, wanted: Wanted, seen: set[str]) -> Iterator[Question]:
        """For its strings that are due and not in `seen`, to which they are added."""
        if section := self._compiled.plan.text:
            due = [each for each in wanted.strings if each.is_due and each.id not in seen]
            seen.update(each.id for each in due)
            for _, strings in sorted(map_reduce(due, lambda each: each.product_id).items()):
                yield from questions(section, strings)

    def _wanted_by(self, entry: Entry, stops: JobStops = _NO_STOPS) -> Wanted:
        edits, own = self._edits_of(entry), stops.for_product(entry.product.id)
        return wanted_by(self._compiled, entry.product, entry.photo, edits, self._copy, own)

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
        for batch in self._batches(self._changed):
            ids = [entry.product.id for entry in batch]
            had = self._ledger.read(products.bought_clips, self._catalog, ids)
            owners = [entry for entry in batch if entry.product.id in had]
            losers = [
                new.keys()
                for entry, new in zip(
                    owners, self._clips(owners, map(self._wanted_by, owners)), strict=True
                )
                if not had[entry.product.id] <= new.keys()
            ]
            bought = self._bought([key for new in losers for key in new])
            bought_again += sum(not new <= bought for new in losers)
            left_bare += sum(not new for new in losers)
        return bought_again, left_bare

    def _bought(self, clip_keys: list[str]) -> set[str]:
        return self._ledger.read(products.bought, clip_keys) if self._ledger else set()

    def _clips(self, batch: list[Entry], wants: Iterable[Wanted]) -> list[dict[str, ClipRequest]]:
        """Each product's requests, by the key of the purchase that would serve them."""
        needs, wanted = [], []
        for entry, (requests, _, _) in zip(batch, wants, strict=True):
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

    def _edits_of(self, entry: Entry) -> Edits:
        return self._edits.get(entry.product.id, {})

    @property
    def _batch_size(self) -> int:
        return max(1, min(BATCH_JOBS // max(1, self._compiled.jobs_per_product), BATCH_PRODUCTS))

    def _batches(self, frame: pd.DataFrame) -> Iterator[list[Entry]]:
        return chunked(iter_entries(frame), self._batch_size)


def _unasked(questions: Iterable[Question], why: str) -> list[CopyString]:
    return [replace(each, problem=why) for question in questions for each in question.strings]


def _in_turn(rows: pd.DataFrame) -> pd.DataFrame:
    return rows.sort_values("priority", ascending=False, kind="stable")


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
