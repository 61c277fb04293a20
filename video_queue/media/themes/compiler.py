"""Running Typst on a theme. A user's theme runs in a process of its own, within limits.

This file is also that process's program, so it imports nothing of ours.
"""

import os
import pickle
import subprocess
import sys
import threading
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

import typst

MAIN_FILE = "video-queue/main.typ"
MAX_SECONDS = 30
MAX_MEMORY = 2 * 1024**3
# Typst fetches packages through the proxy that the environment names. No server has this port.
_NO_NETWORK = {"https_proxy": "http://127.0.0.1:0", "no_proxy": ""}
_PAST_LIMITS = (
    f"The theme took over {MAX_SECONDS} seconds or {MAX_MEMORY // 1024**3} GB to lay out a shot."
)


class Output(NamedTuple):
    # A PNG file for each page, and JSON that describes the layers.
    pages: list[bytes]
    layers: str
    # Typst's report, if it failed.
    error: str | None = None


class Compiler:
    def __init__(self, root: Path, font_folders: list[Path]) -> None:
        fonts = typst.Fonts(include_system_fonts=False, font_paths=font_folders)
        packages = root / "video-queue/packages"
        self._typst = typst.Compiler(
            root / MAIN_FILE, root, fonts, package_path=packages, package_cache_path=packages
        )

    def compile(self, scene: str, pixels_per_point: float) -> Output:
        try:
            pages = self._typst.compile(
                format="png", ppi=72 * pixels_per_point, sys_inputs={"scene": scene}
            )
            layers = self._typst.query("<layers>", field="value", one=True)
        except typst.TypstError as error:
            return Output([], "", error.diagnostic or error.message)
        return Output(pages if isinstance(pages, list) else [pages or b""], layers)

    def close(self) -> None:
        pass


class LimitedCompiler:
    """A `Compiler` in a child process, which is ended if it takes too long or too much memory."""

    def __init__(self, root: Path, font_folders: list[Path]) -> None:
        environment = {k: v for k, v in os.environ.items() if not k.lower().endswith("_proxy")}
        self._process = subprocess.Popen(
            [sys.executable, "-P", __file__, root, *font_folders],
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            stderr=subprocess.DEVNULL,
            env=environment | _NO_NETWORK | {"RAYON_NUM_THREADS": "1"},
        )

    def compile(self, scene: str, pixels_per_point: float) -> Output:
        requests, replies = self._process.stdin, self._process.stdout
        assert requests
        assert replies
        deadline = threading.Timer(MAX_SECONDS, self._process.kill)
        deadline.start()
        try:
            pickle.dump((scene, pixels_per_point), requests)
            requests.flush()
            return Output(*pickle.load(replies))
        except (EOFError, BrokenPipeError, pickle.UnpicklingError):
            return Output([], "", _PAST_LIMITS)
        finally:
            deadline.cancel()

    def close(self) -> None:
        with suppress(BrokenPipeError), self._process:
            self._process.kill()


def _serve(root: Path, *font_folders: Path) -> None:
    # Only Linux enforces this limit.
    if sys.platform == "linux":
        import resource

        resource.setrlimit(resource.RLIMIT_DATA, (MAX_MEMORY, MAX_MEMORY))
    compiler = Compiler(root, list(font_folders))
    with suppress(EOFError):
        while True:
            pickle.dump(tuple(compiler.compile(*pickle.load(sys.stdin.buffer))), sys.stdout.buffer)
            sys.stdout.flush()


if __name__ == "__main__":
    _serve(*map(Path, sys.argv[1:]))
