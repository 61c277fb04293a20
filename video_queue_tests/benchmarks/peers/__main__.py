import asyncio
import importlib
import sys

from video_queue.settings import read_settings

name, action, count = sys.argv[1:]
peer = importlib.import_module(f"{__package__}.with_{name}")
print(asyncio.run(getattr(peer, action)(read_settings().database_url, int(count))) or 0)
