"""A server process that a test can stop, and start again on the same port and data."""

import random
import shutil
import signal
import socket
import subprocess
import tempfile
import time
from pathlib import Path

import pytest

START_SECONDS = 90

# Below the range that the system hands to clients, so that a stopped server's port stays free.
_ports = iter(random.SystemRandom().sample(range(15000, 32000), k=17000))


def require(program, path=None):
    """The program's path. Skips the test if it is not installed."""
    found = shutil.which(program, path=path)
    if found is None:
        pytest.skip(f"{program} is not installed; .ci/run shows how to install it")
    return found


def free_port():
    for port in _ports:
        with socket.socket() as probe:
            try:
                probe.bind(("127.0.0.1", port))
            except OSError:
                continue
        return port
    raise RuntimeError("no loopback port is free")


class Server:
    """Use as a context manager. A subclass gives `command()` and `is_ready()`."""

    stop_signal = signal.SIGKILL
    user = None

    def __init__(self):
        self.port = free_port()
        # Not under pytest's folder, which another user cannot enter and is too long for a socket.
        self.folder = Path(tempfile.mkdtemp(prefix=f"vq-{type(self).__name__.lower()}-"))
        self._process = None

    def __enter__(self):
        try:
            self.start()
        except BaseException:
            self.__exit__()
            raise
        return self

    def __exit__(self, *_):
        self.stop()
        shutil.rmtree(self.folder, ignore_errors=True)

    def start(self):
        """Return once the server answers. Does nothing if it is running."""
        if self._process:
            return
        log = self.folder / "server.log"
        with log.open("ab") as output:
            self._process = subprocess.Popen(
                self.command(), stdout=output, stderr=output, cwd=self.folder, user=self.user
            )
        deadline = time.monotonic() + START_SECONDS
        while not self.is_ready():
            if self._process.poll() is not None or time.monotonic() > deadline:
                raise RuntimeError(f"the server did not start:\n{log.read_text()[-3000:]}")
            time.sleep(0.05)

    def stop(self):
        """End the server as a crash would."""
        if self._process:
            self._process.send_signal(self.stop_signal)
            self._process.wait()
            self._process = None
