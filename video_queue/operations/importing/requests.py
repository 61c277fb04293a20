"""What a snapshot's products would ask of the providers, and which of that is new."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from typing import NamedTuple

import pandas as pd
from more_itertools import chunked, map_reduce

from video_queue.catalog.copy.asking import Question, questions
from video_queue.catalog.expanding.compiled_plan import CompiledPlan
from video_queue.catalog.expanding.expansion import Wanted, wanted_by
from video_queue.catalog.expanding.values import Edits
from video_queue.catalog.snapshot import Entry, iter_entries
from video_queue.ledger.catalog import products
from video_queue.ledger.db.database import Ledger
from video_queue.ledger.jobs.stops import standing as standing_stops
from video_queue.model.catalog.copy import CopyString
from video_queue.model.hashes import sha256
from video_queue.model.jobs.stops import JobStops
from video_queue.model.specs import ClipRequest, Request, key_of
from video_queue.operations.importing.reuse import FootageReuse, Need

BATCH_JOBS = 24_000
BATCH_PRODUCTS = 2500

_NO_STOPS = JobStops(())


class _Order(NamedTuple):
    entry: Entry
    wanted: Wanted
    # Its stills, clips and speech, by the key of the purchase that would serve each.
    parts: Mapping[str, Request]


class Requests:
    """`edits` are by product id, and `copy` has the catalog's generated strings by their ids."""

    def __init__(
        self,
        ledger: Ledger | None,
        compiled: CompiledPlan,
        edits: Mapping[str, Edits],
        copy: dict[str, CopyString],
        reuse: FootageReuse,
    ) -> None:
        self._ledger = ledger
        self._compiled = compiled
        self._edits = edits
        self.copy = copy
        self._reuse = reuse

    def suppose(self, string: CopyString) -> None:
        """From now on, answer as if the string stood so."""
        self.copy[string.id] = string

    def stops(self) -> JobStops:
        return JobStops(self._ledger.read(standing_stops) if self._ledger else ())

    def bought(self, keys: list[str]) -> set[str]:
        return self._ledger.read(products.bought, keys) if self._ledger else set()

    def wanted_by(
        self, entry: Entry, stops: JobStops = _NO_STOPS, turned_down: Sequence[Request] = ()
    ) -> Wanted:
        product = entry.product
        edits, own = self._edits.get(product.id, {}), stops.for_product(product.id)
        return wanted_by(self._compiled, product, entry.photo, edits, self.copy, own, turned_down)

    def strings(self, rows: pd.DataFrame) -> list[CopyString]:
        """All that these products need, whether or not they have been bought."""
        wanted = map(self.wanted_by, iter_entries(rows))
        return list({string.id: string for each in wanted for string in each.strings}.values())

    def new(
        self, rows: pd.DataFrame, stops: JobStops
    ) -> Iterator[tuple[Entry, dict[str, Request]]]:
        """What each product would buy that is not stored, on order or an earlier one's, by key."""
        seen: set[str] = set()
        for batch in batches(self._compiled, rows):
            orders = self._going_ahead(batch, stops)
            seen |= self.bought([key for each in orders for key in each.parts])
            for entry, wanted, parts in orders:
                new = {key: request for key, request in parts.items() if key not in seen}
                seen |= parts.keys()
                texts = (each.request for each in self.questions(wanted, seen))
                yield entry, {key_of(each): each for each in texts} | new

    def going_ahead(self, rows: pd.DataFrame, stops: JobStops) -> Iterator[Wanted]:
        """What each product wants for its jobs that no stop and no verdict holds back."""
        for batch in batches(self._compiled, rows):
            yield from (each.wanted for each in self._going_ahead(batch, stops))

    def questions(self, wanted: Wanted, seen: set[str]) -> Iterator[Question]:
        """For its strings that are due and not in `seen`, to which they are added."""
        if section := self._compiled.plan.text:
            due = [each for each in wanted.strings if each.is_due and each.id not in seen]
            seen.update(each.id for each in due)
            for _, strings in sorted(map_reduce(due, lambda each: each.product_id).items()):
                yield from questions(section, strings)

    def clips(self, batch: list[Entry], wants: Iterable[Wanted]) -> list[dict[str, ClipRequest]]:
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

    def _going_ahead(self, batch: list[Entry], stops: JobStops) -> list[_Order]:
        orders = self._orders(batch, [self.wanted_by(entry, stops) for entry in batch])
        keys = [key for each in orders for key in each.parts]
        turned_down = self._ledger.read(products.turned_down, keys) if self._ledger else set()
        for at, (entry, _, parts) in enumerate(orders):
            if own := [request for key, request in parts.items() if key in turned_down]:
                [orders[at]] = self._orders([entry], [self.wanted_by(entry, stops, own)])
        return orders

    def _orders(self, batch: list[Entry], wanted: list[Wanted]) -> list[_Order]:
        needed = self.clips(batch, wanted)
        stills = self._reuse.still_keys(
            (entry.product.id, key, clip)
            for entry, clips in zip(batch, needed, strict=True)
            for key, clip in clips.items()
        )
        return [
            _Order(
                entry,
                each,
                {stills.get(k) or key_of(c.still): c.still for k, c in clips.items() if c.still}
                | clips
                | {key_of(line): line for line in each.lines},
            )
            for entry, each, clips in zip(batch, wanted, needed, strict=True)
        ]


def batch_size(compiled: CompiledPlan) -> int:
    """In products."""
    return max(1, min(BATCH_JOBS // max(1, compiled.jobs_per_product), BATCH_PRODUCTS))


def batches(compiled: CompiledPlan, rows: pd.DataFrame) -> Iterator[list[Entry]]:
    return chunked(iter_entries(rows), batch_size(compiled))
