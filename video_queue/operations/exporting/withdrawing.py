"""Deleting the public videos that the feeds no longer link."""

from datetime import UTC, datetime

from more_itertools import map_reduce

from video_queue.ledger.catalog import takedowns
from video_queue.ledger.reports.deliveries import unapproved_takes
from video_queue.model.buying.purchases import Verdict
from video_queue.model.catalog.claims import Takedown
from video_queue.model.catalog.imports import now
from video_queue.operations.backend import Backend
from video_queue.operations.delivering import delete_all
from video_queue.operations.exporting.public_videos import (
    Publication,
    PublicVideos,
    write_publications,
)
from video_queue.operations.exporting.truth import Truth
from video_queue.operations.exporting.videos import REJECTED, Delivery

# A channel may serve a link for this long after it has left the feed.
WEEK = 7 * 86_400

_REOPENED = "Its approval was taken back."
_UNWANTED = "Its product is no longer wanted."


class Withdrawal:
    """Judges each earlier publication as its product goes by, and then deletes what must go."""

    def __init__(self, backend: Backend, catalog: str, public: PublicVideos) -> None:
        self._backend, self._catalog, self._public = backend, catalog, public
        self._by_product = map_reduce(public.earlier.items(), lambda each: each[1].slot[0])
        # By key, why a video must go at once. One that is merely superseded has None.
        self._reasons: dict[str, str | None] = {}

    def judge(self, delivery: Delivery, truth: Truth) -> None:
        left_out = {job.id: reason for job, reason in delivery.left_out}
        for key, each in self._by_product.get(delivery.wanted[0].product_id, ()):
            if key not in self._public.linked:
                why = truth.why_false(each.claims, each.slot[3], delivery.offers, delivery.wanted)
                self._reasons[key] = why or left_out.get(each.job_id)

    def finish(self, *, is_behind: bool) -> datetime | None:
        """Delete, once the feeds are written. Returns when the next superseded video is due."""
        ledger, store, public = self._backend.ledger, self._backend.store, self._public
        unlinked = {key: each for key, each in public.earlier.items() if key not in public.linked}
        parts = sorted({part for each in unlinked.values() for part, _ in each.takes})
        verdicts, moment = ledger.read(unapproved_takes, parts), now().timestamp()
        record, lasting, to_report, rejected = dict(public.linked), [], [], set()
        for key, each in unlinked.items():
            found = {verdicts.get((part, number)) for part, number in each.takes}
            reason = self._reasons.get(key, _UNWANTED)
            if Verdict.REJECTED in found:
                reason = REJECTED
                rejected.add(each.key)
            elif is_behind:
                record[key] = each
                continue
            elif Verdict.UNDECIDED in found:
                reason = _REOPENED
            if reason and each.is_copied:
                to_report.append(Takedown(self._catalog, each.key, " ".join(each.slot), reason))
            elif not reason:
                kept = each._replace(superseded_at=each.superseded_at or moment)
                lasting += [kept] * (_due_at(kept) > moment)
                # A channel's own copy may become false long after ours is gone.
                if _due_at(kept) > moment or kept.is_copied:
                    record[key] = kept
        if to_report:
            ledger.write(takedowns.add, to_report)
        keep = {each.key for each in (*public.linked.values(), *lasting)}
        # The record is written last, so that an interrupted withdrawal is judged again.
        delete_all(store, sorted(rejected if is_behind else public.stored - keep))
        if record != public.earlier:
            write_publications(store, self._catalog, record)
        return datetime.fromtimestamp(min(map(_due_at, lasting)), UTC) if lasting else None


def _due_at(publication: Publication) -> float:
    return (publication.superseded_at or 0) + WEEK
