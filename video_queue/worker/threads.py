"""The threads behind a worker's event loop."""

import socket
from collections.abc import Callable
from concurrent.futures import Future, ThreadPoolExecutor
from typing import ParamSpec, TypeVar

_LOOKUP_THREADS = 8

_P = ParamSpec("_P")
_Result = TypeVar("_Result")


class Threads(ThreadPoolExecutor):
    """asyncio looks up host names on its default threads, so those get a pool apart.

    A submit looks up its host once its attempt is on record. Queued behind seconds of decoding,
    it would miss its deadline, or be left unknown by a crash.
    """

    def __init__(self, count: int) -> None:
        super().__init__(count, "worker")
        self._lookups = ThreadPoolExecutor(_LOOKUP_THREADS, "lookup")

    def submit(
        self, call: Callable[_P, _Result], /, *args: _P.args, **kwargs: _P.kwargs
    ) -> Future[_Result]:
        submit = self._lookups.submit if call is socket.getaddrinfo else super().submit
        return submit(call, *args, **kwargs)

    def shutdown(self, wait: bool = True, *, cancel_futures: bool = False) -> None:
        self._lookups.shutdown(wait, cancel_futures=cancel_futures)
        super().shutdown(wait, cancel_futures=cancel_futures)
