"""Pausing a provider's submits, probing it, and letting it back in."""

from collections.abc import Collection, Sequence
from typing import NamedTuple

from sqlalchemy import select

from video_queue.ledger.db.batches import among
from video_queue.ledger.db.tables import providers
from video_queue.ledger.db.transaction import Transaction
from video_queue.model.outcomes import ErrorClass, Fault
from video_queue.model.states import Pause

# Seconds to the first probe; each setback doubles it. Only a person lifts the other pauses.
_FIRST_PROBE = {
    Pause.RATE_LIMITED: 1,
    Pause.OUTAGE: 1,
    Pause.STORE_FAULT: 1,
    Pause.NO_CREDIT: 30,
    Pause.BAD_KEY: 30,
    Pause.UNKNOWN_RUN: 30,
}
_LONGEST_PROBE_GAP = 300
# How many setbacks a worker that stops when idle sits out.
_PATIENCE = {Pause.OUTAGE: 3, Pause.STORE_FAULT: 3, Pause.RATE_LIMITED: 20}
_UNKNOWN_RUN_LIMIT = 5

_ALL = select(providers).order_by(providers.c.name)
_LOCK = _ALL.where(among(providers.c.name, "names")).with_for_update()

PAUSE_FOR = {
    ErrorClass.BAD_KEY: Pause.BAD_KEY,
    ErrorClass.NO_CREDIT: Pause.NO_CREDIT,
    ErrorClass.RATE_LIMITED: Pause.RATE_LIMITED,
    ErrorClass.UNREACHABLE: Pause.OUTAGE,
}


class Gate(NamedTuple):
    """Whether a provider may be sent submits. After a setback, they go one at a time."""

    name: str
    pause: Pause | None = None
    detail: str | None = None
    probe_at: float | None = None
    setbacks: int = 0
    unknown_run: int = 0

    @property
    def is_worth_waiting_for(self) -> bool:
        return self.pause is None or self.setbacks <= _PATIENCE.get(self.pause, 0)

    def probe_is_due(self, now: float) -> bool:
        return self.probe_at is not None and self.probe_at <= now


def read(tx: Transaction) -> dict[str, Gate]:
    return {row.name: Gate(*row) for row in tx.execute(_ALL)}


def lock(tx: Transaction, names: Collection[str]) -> dict[str, Gate]:
    gates = {row.name: Gate(*row) for row in tx.execute(_LOCK, {"names": list(names)})}
    if missing := sorted(set(names) - gates.keys()):
        tx.insert_missing(providers, [{"name": name} for name in missing])
        return lock(tx, names)
    return gates


def pause(
    tx: Transaction, name: str, why: Pause, detail: str, retry_after: float | None = None
) -> None:
    gate = lock(tx, [name])[name]
    lifts_itself = why in _FIRST_PROBE
    if gate.pause and (lifts_itself or gate.probe_at is None):
        return
    probe_at = tx.now + (retry_after or _probe_gap(why, gate.setbacks)) if lifts_itself else None
    _update(tx, name, pause=why, detail=detail, probe_at=probe_at, setbacks=gate.setbacks + 1)
    tx.note(None, f"paused {name}: {why}: {detail}")


def pause_for_fault(tx: Transaction, name: str, fault: Fault) -> None:
    if why := PAUSE_FOR.get(fault.error_class):
        pause(tx, name, why, fault.message, fault.retry_after)


def count_replies(tx: Transaction, gate: Gate, accepted: int, unknown: int) -> None:
    """Track a run of submits with no clear answer: each of them may be money lost."""
    run = 0 if accepted else gate.unknown_run + unknown
    setbacks = 0 if accepted and not gate.pause else gate.setbacks
    if (run, setbacks) != (gate.unknown_run, gate.setbacks):
        _update(tx, gate.name, unknown_run=run, setbacks=setbacks)
    if unknown and run >= _UNKNOWN_RUN_LIMIT:
        pause(tx, gate.name, Pause.UNKNOWN_RUN, f"{run} submits in a row got no clear answer.")


def count_adoption(tx: Transaction, gate: Gate) -> None:
    """A lost reply that healed shows that the provider is working."""
    if gate.pause is Pause.UNKNOWN_RUN:
        resume(tx, gate.name)
    elif gate.unknown_run:
        _update(tx, gate.name, unknown_run=0)


def take_probe(tx: Transaction, name: str) -> Pause | None:
    """If a probe is due, push the next one back, so that one worker makes this one."""
    gate = lock(tx, [name])[name]
    if gate.pause is None or not gate.probe_is_due(tx.now):
        return None
    _update(tx, name, probe_at=tx.now + _probe_gap(gate.pause, gate.setbacks))
    return gate.pause


def record_probes(tx: Transaction, results: Sequence[tuple[str, bool]]) -> None:
    """Takes each provider's name, and whether its probe passed."""
    gates = lock(tx, {name for name, _ in results})
    for name, passed in results:
        if gates[name].probe_at is None:
            continue
        if passed:
            _update(tx, name, pause=None, detail=None, probe_at=None)
            tx.note(None, f"resumed {name} after a probe")
        else:
            _update(tx, name, setbacks=gates[name].setbacks + 1)


def probe_now(tx: Transaction) -> None:
    tx.execute(providers.update().where(providers.c.probe_at > tx.now).values(probe_at=tx.now))


def resume(tx: Transaction, name: str) -> None:
    _update(tx, name, pause=None, detail=None, probe_at=None, setbacks=0, unknown_run=0)
    tx.note(None, f"resumed {name}")


def _probe_gap(why: Pause, setbacks: int) -> float:
    return min(_FIRST_PROBE[why] << min(setbacks, 10), _LONGEST_PROBE_GAP)


def _update(tx: Transaction, name: str, /, **values: object) -> None:
    tx.execute(providers.update().where(providers.c.name == name).values(**values))
