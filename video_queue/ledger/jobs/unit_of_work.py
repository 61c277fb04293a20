"""The one way that a job's state changes.

A transaction locks some cases, records evidence on them, and saves. Saving moves every job
that the evidence concerns to the place that `resting_place` gives it, with its history.
So no code has to remember to wake, hold or withdraw the other jobs of a clip.
"""

from collections.abc import Collection, Iterable, Iterator, Sequence
from contextlib import contextmanager
from decimal import Decimal
from functools import lru_cache
from itertools import accumulate
from typing import Any, Protocol

from sqlalchemy import Select, select

from video_queue.ledger.db.batches import among
from video_queue.ledger.db.rows import Rows
from video_queue.ledger.db.tables import attempts, catalogs, clips, jobs, takes
from video_queue.ledger.db.transaction import CountKey, Transaction
from video_queue.model.policy import Policy
from video_queue.model.records import Attempt, Clip, Job, JobContext, Outcome, Take
from video_queue.model.states import MOVES, Queue, Reason, State
from video_queue.model.steps import Place, Step, checks_to_run, next_step, resting_place

CASES = select(jobs, clips, attempts, takes, catalogs.c.policy, catalogs.c.current_import)
CASES = CASES.select_from(
    jobs.join(catalogs, catalogs.c.name == jobs.c.catalog)
    .outerjoin(clips, clips.c.key == jobs.c.clip_key)
    .outerjoin(
        attempts, (attempts.c.clip_key == clips.c.key) & (attempts.c.number == clips.c.attempts)
    )
    .outerjoin(takes, (takes.c.clip_key == clips.c.key) & (takes.c.number == clips.c.take))
)
_CLIP, _ATTEMPT, _TAKE, _POLICY = accumulate(len(t.c) for t in (jobs, clips, attempts, takes))

_LOCK_CLIPS = select(clips.c.key).where(among(clips.c.key, "keys")).order_by(clips.c.key)
_LOCK_CLIPS = _LOCK_CLIPS.with_for_update()
_BY_PK = CASES.where(among(jobs.c.pk, "pks")).order_by(jobs.c.pk).with_for_update(of=jobs)
_OTHER_JOBS = select(jobs.c.pk).where(among(jobs.c.clip_key, "keys"))

read_policy = lru_cache(maxsize=256)(Policy.model_validate_json)


class JobRef(Protocol):
    @property
    def pk(self) -> int: ...

    @property
    def clip_key(self) -> str | None: ...


class UnitOfWork:
    def __init__(self, tx: Transaction) -> None:
        self.tx = tx
        self.cases: dict[int, JobContext] = {}
        self.attempts = Rows(attempts, Attempt)
        self.takes = Rows(takes, Take)
        self._jobs = Rows(jobs, Job)
        self._clip_rows = Rows(clips, Clip)
        self._clips: dict[str, tuple[Clip, tuple[Any, ...]]] = {}
        self._placed: set[int] = set()

    def load(self, query: Select[*tuple[Any, ...]], **parameters: Any) -> list[JobContext]:
        """Read cases with a query built on `CASES`."""
        return [self._case(tuple(row)) for row in self.tx.execute(query, parameters).all()]

    def lock(self, pks: Sequence[int]) -> list[JobContext]:
        return self.load(_BY_PK, pks=pks) if pks else []

    def held(self, claimed: JobContext) -> JobContext | None:
        """The case as it stands now, if the lease under which it was claimed still holds."""
        case = self.cases[claimed.job.pk]
        return case if case.job.lease_token == claimed.job.lease_token else None

    def move(self, job: Job, place: Place) -> None:
        if (job.state, job.reason) != (place.state, place.reason):
            if place.state is not job.state and place.state not in MOVES[job.state]:
                raise ValueError(f"job {job.id} cannot move from {job.state} to {place.state}")
            note = ": ".join(filter(None, (place.reason, place.detail))) or None
            self.tx.note(job.pk, note, job.state, place.state)
        if place.state is not job.state:
            job.entered_at = self.tx.now
        job.state, job.queue, job.reason, job.detail = place

    def release(self, case: JobContext, wait: float | None = 0, place: Place | None = None) -> None:
        """End the lease. If there is more to do, it is due after `wait`, or with None, never."""
        job = case.job
        job.lease_owner = job.lease_token = None
        self._put(case, place or self._resting_place(case))
        job.due_at = None if wait is None or not _is_timed(job) else self.tx.now + wait
        self._placed.add(job.pk)

    def settle(self) -> None:
        """Put every unleased job that is concerned in its place."""
        changed = [key for key, (clip, seen) in self._clips.items() if _shared(clip) != seen]
        if changed:
            others = self.tx.execute(_OTHER_JOBS, {"keys": changed}).scalars()
            self.lock(sorted(pk for pk in others if pk not in self.cases))
        for case in self.cases.values():
            job = case.job
            if job.lease_token is None and job.pk not in self._placed:
                place = self._resting_place(case)
                if not _is_backing_off(job, place):
                    self._put(case, place)
                    job.due_at = (job.due_at or self.tx.now) if _is_timed(job) else None

    def save(self) -> None:
        for clip, _ in self._clips.values():
            if attempt := clip.latest_attempt:
                # Were a clip that cannot be collected to free its slot, the next would be bought
                # and lost in the same way, until the budget ran out.
                is_open = clip.open_attempt is not None
                attempt.holds_slot = is_open and clip.hold is not Reason.UNKNOWN_SUBMIT
        for earlier, attempt in self.attempts.save(self.tx):
            _add_to_totals(self.tx, earlier, attempt)
        self.takes.save(self.tx)
        self._clip_rows.save(self.tx)
        for before, job in self._jobs.save(self.tx):
            self.tx.job_counts[_count_key(job)] += 1
            if before:
                self.tx.job_counts[_count_key(before)] -= 1

    def _resting_place(self, case: JobContext) -> Place:
        job, take = case.job, case.clip.stored
        if job.video_key and (case.clip.hold or take is None or take.number != job.take):
            job.take = job.video_key = job.video_sha256 = job.video_size = None
        needs_no_worker = take and job.overlay is None and not checks_to_run(case, take)
        if take and needs_no_worker and next_step(case) is Step.RENDER:
            job.take, job.video_key = take.number, take.object_key
            job.video_sha256, job.video_size = take.sha256, take.size
        return resting_place(case)

    def _put(self, case: JobContext, place: Place) -> None:
        job = case.job
        # Every video passes through review, if only for the rules to be applied.
        passes_review = place.state is State.COMPLETE or place.state is State.NEEDS_ATTENTION
        if job.video_key and passes_review and job.state not in (place.state, State.REVIEW):
            self.move(job, Place(State.REVIEW))
        if (job.state, job.queue) != (place.state, place.queue):
            job.due_at = None
        self.move(job, place)

    def _case(self, row: tuple[Any, ...]) -> JobContext:
        if row[0] not in self.cases:
            job = self._jobs.read(row[:_CLIP])
            policy, current_import = row[_POLICY:]
            clip = self._clip(row) if row[_CLIP] else Clip(job.clip_key or "")
            self.cases[job.pk] = JobContext(job, clip, read_policy(policy), current_import)
        return self.cases[row[0]]

    def _clip(self, row: tuple[Any, ...]) -> Clip:
        if row[_CLIP] not in self._clips:
            clip = self._clip_rows.read(row[_CLIP:_ATTEMPT])
            if row[_ATTEMPT]:
                clip.latest_attempt = self.attempts.read(row[_ATTEMPT:_TAKE])
            if row[_TAKE]:
                clip.stored = self.takes.read(row[_TAKE:_POLICY])
            self._clips[clip.key] = clip, _shared(clip)
        return self._clips[row[_CLIP]][0]


@contextmanager
def unit_of_work(tx: Transaction, refs: Iterable[JobRef]) -> Iterator[UnitOfWork]:
    """Lock these jobs and their clips; on leaving, settle and save."""
    keys = {ref.pk: ref.clip_key for ref in refs}
    _lock_clips(tx, {key for key in keys.values() if key})
    work = UnitOfWork(tx)
    work.lock(sorted(keys))
    yield work
    work.settle()
    work.save()


def _lock_clips(tx: Transaction, keys: Collection[str]) -> None:
    """A clip gets its row when it is first touched, which keeps imports light."""
    found = set(tx.execute(_LOCK_CLIPS, {"keys": list(keys)}).scalars())
    if missing := sorted(key for key in keys if key not in found):
        tx.insert_missing(clips, [{"key": key} for key in missing])
        if tx.on_postgres:
            tx.execute(_LOCK_CLIPS, {"keys": missing})


def _shared(clip: Clip) -> tuple[Any, ...]:
    """All that the other jobs of a clip depend on."""
    driver = clip.open_attempt and clip.open_attempt.job
    footage = clip.stored and (clip.stored.verdict, len(clip.stored.findings))
    return clip.take, clip.hold, clip.hold_detail, driver, footage


def _is_timed(job: Job) -> bool:
    return job.queue is Queue.COLLECT or job.queue is Queue.RENDER


def _is_backing_off(job: Job, place: Place) -> bool:
    has_work = place.queue is not None and place.state is not State.NEEDS_ATTENTION
    return has_work and job.state is State.RETRY_WAIT and job.due_at is not None


def _count_key(job: Job) -> CountKey:
    return job.catalog, job.provider, job.state, job.wanted_from, job.wanted_until or 0


def _add_to_totals(tx: Transaction, before: Attempt | None, after: Attempt) -> None:
    def written_off(attempt: Attempt | None) -> Decimal:
        return attempt.cost if attempt and attempt.outcome is Outcome.ABANDONED else Decimal()

    amounts: dict[str, Decimal | int] = {
        "spent": after.cost - (before.cost if before else 0),
        "written_off": written_off(after) - written_off(before),
        "attempts": before is None,
        "clips_tried": before is None and after.number == 1,
    }
    if any(amounts.values()):
        tx.add_to_totals(after.catalog, after.created_at, **amounts)
