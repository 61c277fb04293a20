import hashlib
import json
import shutil
from pathlib import Path
from urllib.request import url2pathname

import pytest

from video_queue.settings import PREFIX
from video_queue_tests import backups
from video_queue_tests.simulator.core import Order, Still
from video_queue_tests.terminal import run

# The saved files have this in place of the folder that they were made in.
ROOT = "/srv/video-queue"
HOMES = Path(__file__).parent / "homes"


class ReleasedHome:
    """A home that a release made, with its catalog files and what that release said of it."""

    def __init__(self, saved, root):
        self._saved, self._root = saved, root
        self.store = root / "home" / "store"
        self.ledger = self._read("ledger.sql")
        self.status = json.loads(self._read("status.json"))
        self.jobs = self._read_lines("jobs.jsonl")

    def install(self, simulator):
        shutil.copytree(self._saved / "store", self.store)
        shutil.copytree(self._saved.parent / "catalogs", self._root / "catalogs")
        backups.restore(self.ledger)
        for job in self._read_lines("provider.jsonl"):
            still = Still(*job["still"])
            known = {name: job[name] for name in Order._fields if name in job}
            order = Order(**known | {"still": still})
            if job["fate"]:
                simulator.script(job["fate"])
            simulator.add_job("atlas", job["id"], order)

    def files(self, catalog):
        [path] = (self._root / "catalogs").rglob(f"{catalog}.csv")
        return [path, "--plan", path.with_suffix(".toml")]

    def import_again(self, catalog):
        """Take the changelog's steps for a file whose unrelated products have one picture."""
        run("import", *self.files(catalog))
        run("resolve", "--accept-copy", "--catalog", catalog, "--reason", "image_review", "--yes")

    def _read(self, name):
        return (self._saved / name).read_text().replace(ROOT, str(self._root))

    def _read_lines(self, name):
        return [json.loads(line) for line in self._read(name).splitlines()]


def assert_same_video(now, before):
    """Take the video's address out of `before`. The video has moved, unless it was replaced."""
    if before.pop("uri") and (now["uri"] or now["wanted"]):
        data = Path(url2pathname(now["uri"].removeprefix("file://"))).read_bytes()
        assert hashlib.sha256(data).hexdigest() == before["sha256"]


def narrowed(document, like):
    """Return the document, less the fields that `like` lacks."""
    if isinstance(like, dict):
        return {name: narrowed(document[name], value) for name, value in like.items()}
    if isinstance(like, list) and len(like) == len(document):
        return [narrowed(*pair) for pair in zip(document, like, strict=True)]
    return document


@pytest.fixture
def release():
    return "0.1.0"


@pytest.fixture
def home(release, database_url, simulator, tmp_path, monkeypatch):
    """Installed, and not yet opened by this release."""
    monkeypatch.setenv(f"{PREFIX}RECONCILE_SECONDS", "0.5")
    simulator.configure(short_side=36, frame_rate=2)
    released = ReleasedHome(HOMES / release / ("postgres" if database_url else "sqlite"), tmp_path)
    released.install(simulator)
    return released
