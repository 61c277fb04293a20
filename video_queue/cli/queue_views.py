"""The queue's health, and what it waits for, laid out for a person."""

from collections.abc import Iterator
from contextlib import AbstractContextManager

from video_queue.cli.display import duration, say, table, watching
from video_queue.ledger.jobs import counts, selection
from video_queue.model.imports import ImportStatus
from video_queue.model.states import IN_PROGRESS, Pause, State
from video_queue.model.stops import StopKind
from video_queue.model.words import count, dollars
from video_queue.operations.backend import Backend
from video_queue.operations.health import CatalogHealth, Health, StopSummary
from video_queue.operations.health import health as read_health
from video_queue.providers.registry import provider_settings

_LIST_HELD = "video-queue jobs --state needs_attention"


def video_progress(backend: Backend, catalog: str | None) -> AbstractContextManager[None]:
    def measure() -> tuple[int, int]:
        names = [each.name for each in backend.ledger.read(selection.named_catalogs, catalog)]
        states = backend.ledger.read(counts.by_state, names, wanted_only=True)
        total = sum(states.values()) - states[State.CANCELLED]
        return states[State.COMPLETE] + states[State.REVIEW], total

    return watching("videos", measure)


def show_health(health: Health) -> None:
    if not health.catalogs:
        say("Nothing has been imported yet. Try `video-queue demo` or `video-queue run FILE.csv`.")
        return
    show_outcome(health)
    for stop in health.stops:
        if stop.kind is not StopKind.PAUSE:
            say(_stop_line(stop))
    if not health.jobs_left and health.states[State.COMPLETE]:
        say("Next: `video-queue export DIR` delivers them.")
    say()
    ages = {state: duration(seconds) for state, seconds in health.seconds_in_state.items()}
    rows = [(state, f"{jobs:,}", ages.get(state)) for state, jobs in health.states.items() if jobs]
    table(rows, ("State", "Jobs", "Longest in it"))
    say()
    table(
        [
            (c.name, c.current_import, _sample(c), _spend(c), c.invalid_rows)
            for c in health.catalogs
        ],
        ("Catalog", "Current import", "Sample", "Spent", "Invalid rows"),
    )
    say()
    waiting = health.oldest_waiting_seconds
    figures = {
        "Oldest waiting job": "none" if waiting is None else duration(waiting),
        "Attempts": f"{health.attempts:,}, or {health.attempts_per_job:g} for each job that bought",
        "Expired leases": f"{health.expired_leases:,}",
        "Unknown submits": f"{health.unknown_submits:,}",
        "Review backlog": f"{health.review_backlog:,}",
        "Spent in all": dollars(health.spent),
        "Of which written off": dollars(health.written_off),
        "In flight": ", ".join(f"{p.name} {p.in_flight}" for p in health.providers) or "none",
        "Live workers": health.workers,
    }
    table(figures.items())


def show_outcome(health: Health) -> None:
    made = health.states[State.COMPLETE]
    say(f"{count(made, 'video')} complete. Spent so far: {dollars(health.spent)}.", "bold")
    show_what_waits(health)


def show_what_waits(health: Health) -> None:
    if lines := list(_what_waits(health)):
        say("\n".join(lines), "yellow")


def show_pauses(backend: Backend) -> None:
    for stop in backend.ledger.read(read_health).stops:
        if stop.kind is StopKind.PAUSE:
            say(_stop_line(stop), "yellow")


def _sample(catalog: CatalogHealth) -> str | None:
    jobs = count(sum(catalog.sample_states.values()), "job")
    return catalog.sample and f"{catalog.sample}, {jobs}"


def _spend(catalog: CatalogHealth) -> str:
    spent = dollars(catalog.spent_in_period)
    if catalog.budget is None:
        return spent
    period = " this month" * (catalog.budget_period == "month")
    return f"{spent} of {dollars(catalog.budget)}{period}"


def _what_waits(health: Health) -> Iterator[str]:
    states = health.states
    if held := states[State.NEEDS_ATTENTION]:
        yield f"For you to decide: {count(held, 'job')}. See `{_LIST_HELD}`."
    if health.review_backlog:
        videos = count(health.review_backlog, "video")
        yield f"To review: {videos}. Open `video-queue up`, or run `video-queue approve --all`."
    stopped = list(_what_stops_buying(health))
    yield from stopped
    queued = states[State.READY] + sum(states[state] for state in IN_PROGRESS)
    if queued and not (health.workers or stopped):
        yield f"Waiting for a worker: {count(queued, 'job')}. Run `video-queue work`."
    for catalog in health.catalogs:
        if catalog.pending_status is ImportStatus.HELD:
            yield (
                f"Import {catalog.pending_import} is held. {catalog.pending_detail} "
                f"If that is meant, run `video-queue confirm {catalog.pending_import}`."
            )
        elif catalog.pending_status is ImportStatus.REJECTED:
            yield f"Import {catalog.pending_import} was rejected. {catalog.pending_detail}"
        elif catalog.pending_import:
            yield f"Import {catalog.pending_import} has not been loaded."


def _what_stops_buying(health: Health) -> Iterator[str]:
    cap, spent = health.monthly_budget, health.spent_this_month
    for catalog in (each for each in health.catalogs if each.out_of_budget or each.needs_import):
        own = None if catalog.budget is None else catalog.budget - catalog.spent_in_period
        if catalog.needs_import:
            yield (
                f"The ledger was restored from before the last import of {catalog.name}, so it "
                "buys nothing. Import the newest file again."
            )
        elif cap is not None and (own is None or cap - spent < own):
            yield (
                f"VIDEO_QUEUE_MONTHLY_BUDGET does not cover the next clip of {catalog.name}: "
                f"{dollars(spent)} of {dollars(cap)} is spent this month. Raise it, or wait."
            )
        else:
            yield (
                f"The budget of {catalog.name} does not cover its next clip: {_spend(catalog)} "
                "is spent. Raise it in the plan and import again."
            )
    for stop in health.stops:
        if stop.kind is StopKind.PAUSE:
            yield _stop_line(stop)
    for provider in health.providers:
        if provider.held >= provider_settings(provider.name).max_in_flight:
            yield (
                f"Every slot at {provider.name} is kept by a clip that could not be collected. "
                "Nothing more is bought until you settle those."
            )
        if provider.pause not in (None, Pause.PERSON):
            lift = f"run `video-queue resume --provider {provider.name}`"
            way = (
                "To go on," if provider.next_probe_seconds is None else "A worker will probe it; or"
            )
            cause = str(provider.detail).rstrip(".")
            yield f"{provider.name} is paused ({provider.pause}): {cause}. {way} {lift}."


def _stop_line(stop: StopSummary) -> str:
    return f"{stop.text} To lift it, run `{stop.undo}`."
