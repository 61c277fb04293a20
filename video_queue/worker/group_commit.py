"""Group commit: many steps' writes to the ledger share one transaction."""

import asyncio
import time
from collections import defaultdict
from collections.abc import Callable, Sequence
from concurrent.futures import ThreadPoolExecutor
from typing import Any, Concatenate, ParamSpec, TypeVar, overload

from video_queue.ledger.db.database import Ledger
from video_queue.ledger.db.transaction import Transaction
from video_queue.model.errors import UnavailableError

_P = ParamSpec("_P")
_Result = TypeVar("_Result")
_Change = Callable[..., Sequence[Any] | None]
_Waiting = list[tuple[Any, asyncio.Future[Any]]]


class GroupCommitter:
    """Steps hand in items and wait; the worker's loop calls `commit` to write them all."""

    def __init__(self, ledger: Ledger, wake: Callable[[], None]) -> None:
        self._ledger = ledger
        self._wake = wake
        self._waiting: dict[tuple[_Change, tuple[Any, ...]], _Waiting] = defaultdict(list)
        # Its own thread, so that a write never queues behind a render.
        self._thread = ThreadPoolExecutor(1, "ledger")
        self._clock_offset = 0.0

    @overload
    async def write(
        self, change: Callable[..., Sequence[_Result]], item: object, *shared: object
    ) -> _Result: ...

    @overload
    async def write(self, change: Callable[..., None], item: object, *shared: object) -> None: ...

    async def write(self, change: _Change, item: object, *shared: object) -> Any:
        """Return once `change(tx, items, *shared)` has committed, with this item's result."""
        future = asyncio.get_running_loop().create_future()
        self._waiting[change, shared].append((item, future))
        self._wake()
        return await future

    async def run(
        self,
        change: Callable[Concatenate[Transaction, _P], _Result],
        /,
        *args: _P.args,
        **kwargs: _P.kwargs,
    ) -> _Result:
        """One transaction of its own, tried once."""
        return await asyncio.wrap_future(
            self._thread.submit(lambda: self._ledger.write(change, *args, **kwargs))
        )

    async def read(
        self,
        query: Callable[Concatenate[Transaction, _P], _Result],
        /,
        *args: _P.args,
        **kwargs: _P.kwargs,
    ) -> _Result:
        return await asyncio.wrap_future(
            self._thread.submit(lambda: self._ledger.read(query, *args, **kwargs))
        )

    async def commit(self) -> None:
        """If the ledger is down this raises, and what is unwritten waits for the next call."""
        for key in list(self._waiting):
            group = [entry for entry in self._waiting.pop(key) if not entry[1].done()]
            try:
                await self._commit_group(*key, group)
            except UnavailableError:
                self._waiting[key][:0] = group
                raise

    def now(self) -> float:
        """The database's clock, erring early."""
        return time.monotonic() + self._clock_offset

    def set_clock(self, now: float) -> None:
        self._clock_offset = now - time.monotonic()

    def close(self) -> None:
        self._thread.shutdown()

    async def _commit_group(
        self, change: _Change, shared: tuple[Any, ...], group: _Waiting
    ) -> None:
        if not group:
            return
        try:
            results = await self.run(change, [i for i, _ in group], *shared)
        except UnavailableError:
            raise
        except Exception as error:
            # One bad item must not take the others' evidence with it.
            if len(group) > 1:
                for entry in group:
                    await self._commit_group(change, shared, [entry])
            elif not group[0][1].done():
                group[0][1].set_exception(error)
            return
        for (_, future), result in zip(group, results or [None] * len(group), strict=True):
            if not future.done():
                future.set_result(result)
