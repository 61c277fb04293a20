"""Turn a product CSV into a recoverable queue of AI videos."""

from importlib import import_module
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from video_queue.api import VideoQueue
    from video_queue.defs.component import VideoQueueComponent
    from video_queue.model.errors import UserError

__all__ = ["UserError", "VideoQueue", "VideoQueueComponent"]

# Loaded on first use, since every command starts by importing this package.
_MODULES = {
    "UserError": "model.errors",
    "VideoQueue": "api",
    "VideoQueueComponent": "defs.component",
}


def __getattr__(name: str) -> object:
    if name not in _MODULES:
        raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
    return getattr(import_module(f"{__name__}.{_MODULES[name]}"), name)
