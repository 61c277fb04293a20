"""A merchant for tests: a catalog and a plan on disk, and the ways to run them."""

import json
import subprocess
import sys
from collections import Counter
from pathlib import Path

from video_queue.model.jobs.decisions import JobFilter
from video_queue.operations import importing
from video_queue.operations.backend import open_backend
from video_queue.operations.reports import reporting
from video_queue.operations.reports.health import health
from video_queue.operations.working import start_work
from video_queue_tests.simulator import MODELS, make_photo

COMMAND = [sys.executable, "-m", "video_queue.cli"]


class Shop:
    """Runs against whatever ledger, store and simulator the environment names."""

    def __init__(self, folder, catalog="shop"):
        self.folder = Path(folder)
        self.folder.mkdir(parents=True, exist_ok=True)
        self.catalog = catalog
        self.csv = self.folder / "products.csv"
        self.plan = self.folder / "plan.toml"
        self.files = [self.csv, "--plan", self.plan]

    def write_products(self, numbers, price="19.99", photos=None):
        """Product n is `pn`, named "Product n". `photos` is how many distinct ones they share."""
        lines = ["id,name,image_url,price"]
        for number in range(numbers) if isinstance(numbers, int) else numbers:
            seed = number % photos if photos else number
            photo = self.folder / f"{seed}.jpg"
            if not photo.exists():
                photo.write_bytes(make_photo(seed))
            lines.append(f"p{number},Product {number},{photo.name},{price}")
        self.csv.write_text("\n".join(lines) + "\n")

    def write_plan(
        self,
        provider="atlas",
        *,
        hooks=("a",),
        locales=("en-US",),
        ratios=("9:16",),
        caption=None,
        review="auto",
        checks=(),
        **terms,
    ):
        """Hook a's prompt for product n is "Hook a for Product n". `terms` go under [provider]."""
        hosted = {"model": MODELS.get(provider), "budget": 10_000, "price_per_clip": 0.25}
        terms = {"name": provider} | (hosted if provider in MODELS else {}) | terms
        top = {"catalog": self.catalog, "currency": "USD", "locales": locales}
        sections = [
            ("", top | {"aspect_ratios": ratios}),
            ("[provider]", terms),
            ("[review]", {"mode": review, "checks": checks}),
            ("[[templates]]", {"version": "v1", "duration": 6}),
        ]
        for hook in hooks:
            variant = {"prompt": f"Hook {hook} for {{{{ product.name }}}}", "caption": caption}
            sections.append((f"[templates.variants.{hook}]", variant))
        lines = []
        for title, values in sections:
            lines += [
                title,
                *(f"{k} = {json.dumps(v)}" for k, v in values.items() if v is not None),
            ]
        self.plan.write_text("\n".join(lines) + "\n")

    def write_full_plan(self, provider="atlas", **options):
        """Twelve jobs and four clips for each product."""
        matrix = {"hooks": "ab", "locales": ("en-US", "pl-PL", "ar-SA"), "ratios": ("9:16", "16:9")}
        self.write_plan(provider, **matrix | options)

    def load(self, *, confirm=False, sample=None):
        """Import the files in this process, without Dagster."""
        with open_backend() as backend:
            key = importing.register(backend, self.csv, self.plan, sample=sample).key
            importing.take_snapshot(backend, key)
            if confirm:
                importing.confirm(backend, key)
            return importing.make_jobs(backend, key)

    def work(self):
        """Work until idle in this process, and return the counts of the states that have jobs."""
        with open_backend() as backend:
            start_work(backend, until_idle=True)
        return self.states()

    def health(self):
        with open_backend() as backend:
            return backend.ledger.read(health, self.catalog)

    def states(self):
        return {state.value: jobs for state, jobs in self.health().states.items() if jobs}

    def jobs(self, **filters):
        with open_backend() as backend:
            wanted = JobFilter(catalog=self.catalog, **filters)
            return [
                reporting.describe(backend, case) for case in reporting.contexts(backend, wanted)
            ]

    def story(self, job):
        with open_backend() as backend:
            return reporting.job_detail(backend, job["id"])

    def footage(self, jobs):
        """The stored bytes of each job's video."""
        with open_backend() as backend:
            root = backend.store.uri("x").removesuffix("x")
            return [backend.store.read(job["uri"].removeprefix(root)) for job in jobs]

    def wrong_videos(self, simulator):
        """Complete jobs, of a plan with no caption, that do not hold their own footage."""
        jobs = self.jobs(state="complete")
        return [
            job
            for job, video in zip(jobs, self.footage(jobs), strict=True)
            if simulator.charge_for(video).prompt
            != f"Hook {job['variant']} for Product {job['product_id'].removeprefix('p')}"
        ]


def paid_twice(charges):
    """The requests, other than for text, that were charged for more than once with no refund."""
    paid = Counter(
        (c.prompt, c.still_sha256) for c in charges if not c.refunded and c.kind != "text"
    )
    return [request for request, times in paid.items() if times > 1]


def run_command(*arguments, timeout=120):
    """The real command, in a process of its own."""
    return subprocess.run(
        [*COMMAND, *map(str, arguments)],
        capture_output=True,
        text=True,
        timeout=timeout,
        stdin=subprocess.DEVNULL,
        check=False,
    )
