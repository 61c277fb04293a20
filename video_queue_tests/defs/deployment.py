"""`video-queue up` as a test runs it: real processes, seen through Dagster's GraphQL API."""

import os
import signal
import socket
import subprocess
from contextlib import suppress
from functools import partial
from pathlib import Path

import httpx
import pytest

from video_queue_tests.services import free_port
from video_queue_tests.terminal import COMMAND
from video_queue_tests.waiting import PATIENCE_SECONDS, wait_until

ENDED = ("SUCCESS", "FAILURE", "CANCELED")
_FORKING = Path(__file__).with_name("forking")
_METADATA = """metadataEntries { label
    ... on TextMetadataEntry { text } ... on PathMetadataEntry { path }
    ... on IntMetadataEntry { intValue } ... on FloatMetadataEntry { floatValue }
    ... on MarkdownMetadataEntry { mdStr } ... on TableMetadataEntry { table { records } } }"""


# Each look at Dagster is a query, which takes time from the servers.
wait_for = partial(wait_until, pause=0.5)


def _parents():
    """The parent of each process that is not a zombie."""
    if not Path("/proc/self/stat").exists():
        pytest.skip("following a tree of processes needs /proc")
    parents = {}
    for path in Path("/proc").glob("[0-9]*/stat"):
        with suppress(OSError):
            state, parent = path.read_text().rpartition(")")[2].split()[:2]
            if state != "Z":
                parents[int(path.parent.name)] = int(parent)
    return parents


class ProcessTree:
    """A command and all that it starts."""

    def __init__(self, command, log, environment=None):
        self.log = log
        with log.open("wb") as output:
            self.process = subprocess.Popen(
                command,
                stdin=subprocess.DEVNULL,
                stdout=output,
                stderr=output,
                cwd=log.parent,
                env=os.environ | (environment or {}),
            )
        self._seen = {self.process.pid}

    def __enter__(self):
        return self

    def __exit__(self, *_):
        self.kill()

    def output(self):
        return self.log.read_text()

    def living(self):
        """Includes those seen earlier that have since lost their parent."""
        parents = _parents()
        self._seen &= parents.keys()
        while children := {pid for pid in parents if parents[pid] in self._seen} - self._seen:
            self._seen |= children
        return set(self._seen)

    def kill(self):
        """As a power cut would: nothing gets to see another process die."""
        frozen = set()
        while running := self.living() - frozen:
            self._signal(running, signal.SIGSTOP)
            frozen |= running
        self._signal(frozen, signal.SIGKILL)
        self.process.wait()
        wait_for(lambda: not self.living(), "the killed processes to end")

    def _signal(self, pids, number):
        for pid in pids:
            with suppress(ProcessLookupError):
                os.kill(pid, number)


def free_port_pair():
    while True:
        port = free_port()
        with suppress(OSError), socket.create_server(("127.0.0.1", port + 1)):
            return port


class Up(ProcessTree):
    """`video-queue up`. With `forks_runs=False`, each run is a new Python, as it is for a user."""

    def __init__(self, folder, forks_runs=True):
        self.port = free_port_pair()
        self.url = f"http://127.0.0.1:{self.port}"
        self._client = httpx.Client(base_url=self.url, timeout=PATIENCE_SECONDS, trust_env=False)
        paths = filter(None, [forks_runs and str(_FORKING), os.environ.get("PYTHONPATH")])
        super().__init__(
            [*COMMAND, "up", "--port", str(self.port)],
            folder / f"up{self.port}.txt",
            {"PYTHONPATH": os.pathsep.join(paths)},
        )

    def __exit__(self, *_):
        self._client.close()
        super().__exit__()

    def wait_until_ready(self):
        wait_for(lambda: self.url in self.output() or self.process.poll() is not None, "up")
        assert self.process.poll() is None, self.output()

    def query(self, text):
        reply = self._client.post("/graphql", json={"query": text}).json()
        assert "errors" not in reply, reply
        return next(iter(reply["data"].values()))

    def runs(self, job=None):
        """Oldest first."""
        found = self.query("{ runsOrError { ... on Runs { results { id jobName status } } } }")
        return [run for run in found["results"][::-1] if job in (None, run["jobName"])]

    def is_quiet(self):
        return all(run["status"] in ENDED for run in self.runs())

    def colours(self, asset="videos"):
        """Each partition of the asset that is green, red or running."""
        found = self.query(
            f"""{{ assetNodeOrError(assetKey: {{path: ["{asset}"]}}) {{ ... on AssetNode {{
                assetPartitionStatuses {{ ... on DefaultPartitionStatuses {{
                    green: materializedPartitions
                    red: failedPartitions
                    running: materializingPartitions
                }} }} }} }} }}"""
        )["assetPartitionStatuses"]
        return {key: colour for colour, keys in found.items() for key in keys}

    def wait_for_colour(self, partition, colour, asset="videos"):
        wait_for(
            lambda: self.colours(asset).get(partition) == colour,
            f"{partition} of {asset} to be {colour}",
        )

    def launch(self, job, partition=None, asset=None):
        """Launches a run as the UI does, and returns its status once it has ended."""
        assets = f', assetSelection: [{{path: ["{asset}"]}}]' if asset else ""
        tags = f'{{key: "dagster/partition", value: "{partition}"}}' if partition else ""
        run = self.query(
            f"""mutation {{ launchRun(executionParams: {{
                selector: {{repositoryLocationName: "video_queue",
                    repositoryName: "__repository__", jobName: "{job}"{assets}}},
                executionMetadata: {{tags: [{tags}]}}
            }}) {{ ... on LaunchRunSuccess {{ run {{ id }} }} }} }}"""
        )["run"]["id"]

        def ending():
            [status] = (each["status"] for each in self.runs() if each["id"] == run)
            return status in ENDED and status

        return wait_for(ending, f"the run of {job}")

    def materialize(self, asset, partition):
        return self.launch("__ASSET_JOB", partition, asset)

    def backfill(self, asset, partition):
        self.query(
            f"""mutation {{ launchPartitionBackfill(backfillParams: {{
                assetSelection: [{{path: ["{asset}"]}}], partitionNames: ["{partition}"]
            }}) {{ __typename }} }}"""
        )

    def backfills(self):
        found = "... on PartitionBackfills { results { status } }"
        results = self.query(f"{{ partitionBackfillsOrError {{ {found} }} }}")["results"]
        return [each["status"] for each in results]

    def newest_event(self, asset, partition, kinds=("assetMaterializations", "assetObservations")):
        """The metadata of the partition's newest materialization or observation, as text."""
        chosen = f'(partitions: ["{partition}"], limit: 1) {{ timestamp {_METADATA} }}'
        found = self.query(
            f"""{{ assetOrError(assetKey: {{path: ["{asset}"]}}) {{ ... on Asset {{
                {" ".join(kind + chosen for kind in kinds)} }} }} }}"""
        )
        events = [event for kind in found.values() for event in kind]
        return _as_text(max(events, key=lambda event: int(event["timestamp"]))) if events else {}

    def failed_check(self, asset, name):
        """All that the check's latest result says, or None unless it has failed."""
        found = self.query(
            f"""{{ assetCheckExecutions(assetKey: {{path: ["{asset}"]}}, checkName: "{name}",
                limit: 1) {{ status evaluation {{ {_METADATA} }} }} }}"""
        )
        has_failed = found and found[0]["status"] == "FAILED"
        return str(_as_text(found[0]["evaluation"])) if has_failed else None


def _as_text(event):
    return {entry.pop("label"): str(*entry.values()) for entry in event["metadataEntries"]}
