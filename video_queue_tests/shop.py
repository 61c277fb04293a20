"""The merchant of every test: files on disk, the ways to run them, and a look at the results."""

import csv
import json
from collections import Counter
from contextlib import nullcontext
from pathlib import Path

import tomli_w
from sqlalchemy import select

from video_queue.ledger.catalog import catalogs
from video_queue.ledger.db import tables
from video_queue.ledger.jobs import selection
from video_queue.model.buying.purchases import Purchase
from video_queue.model.jobs.decisions import JobFilter
from video_queue.operations import importing
from video_queue.operations.backend import open_backend
from video_queue.operations.decisions import copy, deciding, pricing
from video_queue.operations.exporting.export import export
from video_queue.operations.reports import reporting
from video_queue.operations.reports.health import health
from video_queue.operations.working import start_work
from video_queue.purchasing.unit_of_work import PurchaseUnit
from video_queue_tests.plans import PLAN, section
from video_queue_tests.simulator import MODELS, make_photo


class Shop:
    """A shop runs against the ledger, store and simulator that the environment names.

    Each call opens them afresh, as a command does, unless the shop is given an open `backend`.
    """

    def __init__(self, folder, catalog="shop", backend=None):
        self.folder = Path(folder)
        self.folder.mkdir(parents=True, exist_ok=True)
        self.catalog = catalog
        self.backend = backend
        self.csv = self.folder / "products.csv"
        self.plan = self.folder / "plan.toml"
        self.files = [self.csv, "--plan", self.plan]

    # Writing the files

    def write(self, products, plan=PLAN):
        """Write products that are given as dicts, and a plan that is given as text."""
        with self.csv.open("w", newline="", encoding="utf-8") as file:
            writer = csv.DictWriter(file, products[0])
            writer.writeheader()
            writer.writerows(products)
        self.plan.write_text(plan, encoding="utf-8")
        return self.csv, self.plan

    def write_photo(self, seed):
        """Put the photo `<seed>.jpg` in the folder, unless it is there, and return its name."""
        photo = self.folder / f"{seed}.jpg"
        if not photo.exists():
            photo.write_bytes(make_photo(seed))
        return photo.name

    def write_products(self, numbers, price="19.99", photos=None):
        """Product n is `pn`, named "Product n". `photos` is how many distinct ones they share."""
        lines = ["id,name,image_url,price"]
        for number in range(numbers) if isinstance(numbers, int) else numbers:
            photo = self.write_photo(number % photos if photos else number)
            lines.append(f"p{number},Product {number},{photo},{price}")
        self.csv.write_text("\n".join(lines) + "\n")

    def write_rows(self, *rows, header="id,name,price"):
        """Write products that are given as lines of CSV. Each gets a photo of its own."""
        lines = [f"{row},{self.write_photo(at)}" for at, row in enumerate(rows)]
        self.csv.write_text("\n".join([f"{header},image_url", *lines]) + "\n", encoding="utf-8")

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

    def write_ad_plan(
        self, variant, *, hooks="a", review="auto", budget=100, template=(), video="atlas", **top
    ):
        """Each hook is `variant`, with its own prompt and still. `top` replaces any other key."""
        hosted = {"model": MODELS.get(video), "price_per_clip": 0.25} if video in MODELS else {}
        variants = {
            hook: {"prompt": f"Hook {hook} for {{{{ product.name }}}}"} | variant for hook in hooks
        }
        for hook, each in variants.items():
            if "still" in each:
                each["still"] += f" ({hook})"
        plan = {
            "catalog": self.catalog,
            "currency": "USD",
            "provider": {"name": video, "budget": budget} | hosted,
            "review": {"mode": review, "checks": []},
            "templates": [{"version": "v1", "duration": 4, "variants": variants} | dict(template)],
        }
        plan |= {"image": section("still")} if "still" in variant else {}
        plan |= {"speech": section("speech")} if "voice" in variant else {}
        self.plan.write_text(tomli_w.dumps(plan | top))

    # Importing, working and deciding

    def snapshot(self, products=None, plan=PLAN, sample=None):
        """Register and validate the files. Given `products`, it first writes them and `plan`."""
        if products:
            self.write(products, plan)
        with self._open() as backend:
            key = importing.register(backend, self.csv, self.plan, sample=sample).key
            return importing.take_snapshot(backend, key)

    def load(self, products=None, plan=PLAN, sample=None, *, confirm=False):
        """Take a `snapshot` and make its jobs, in this process and without Dagster."""
        key = self.snapshot(products, plan, sample).key
        with self._open() as backend:
            if confirm:
                importing.confirm(backend, key)
            return importing.make_jobs(backend, key)

    def work(self):
        """Work until idle in this process, and return the counts of the states that have jobs."""
        with self._open() as backend:
            start_work(backend, until_idle=True)
        return self.states()

    def run(self):
        self.load()
        return self.work()

    def estimate(self):
        with self._open() as backend:
            return importing.check(backend, self.csv, self.plan).estimate

    def price(self, decision, **filters):
        with self._open() as backend:
            return pricing.price(backend, decision, JobFilter(**filters))

    def decide(self, decision, **filters):
        with self._open() as backend:
            return deciding.decide(backend, decision, JobFilter(**filters))

    def correct(self, string, text):
        with self._open() as backend:
            copy.correct(backend, string.id, text, copy.price(backend, string.id, text))

    def shorten(self, job_id, text):
        with self._open() as backend:
            copy.shorten(backend, job_id, text, copy.price_of_shortening(backend, job_id, text))

    def export(self, **options):
        """Export the catalog to the folder `out` beside its files."""
        with self._open() as backend:
            [result] = export(backend, self.folder / "out", self.catalog, **options)
        return result

    def store_footage(self):
        """Record a stored take for every wanted clip."""
        keys = {job.clip_key: job.request for job in self.wanted_rows() if job.clip_key}
        facts = {"size": 1, "seconds": 6, "width": 9, "height": 16, "findings": {}, "stored_at": 0}
        takes = [
            {"purchase_key": key, "number": 1, "object_key": key, "sha256": key, **facts}
            for key in keys
        ]

        def record(tx):
            PurchaseUnit(tx).create_missing(
                Purchase(key, request=request, last_take=1) for key, request in keys.items()
            )
            tx.insert_missing(tables.takes, takes)

        with self._open() as backend:
            backend.ledger.write(record)

    # Looking as a user does

    def health(self):
        return self._read(health, self.catalog)

    def states(self):
        return {state.value: jobs for state, jobs in self.health().states.items() if jobs}

    def jobs(self, **filters):
        with self._open() as backend:
            wanted = JobFilter(catalog=self.catalog, **filters)
            return [
                reporting.describe(backend, case) for case in reporting.contexts(backend, wanted)
            ]

    def story(self, job):
        with self._open() as backend:
            return reporting.job_detail(backend, job["id"])

    def footage(self, jobs):
        """The stored bytes of each job's video."""
        with self._open() as backend:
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

    def strings(self):
        """Return generated text by product id, field and locale. The plan's has the id ""."""
        with self._open() as backend:
            return {
                (s.product_id, s.field, s.locale): s for s in copy.strings(backend, self.catalog)
            }

    def overlays(self, **filters):
        return [self.story(job)["overlay"] for job in self.jobs(**filters)]

    def reasons(self):
        return {(job["reason"], job["detail"]) for job in self.jobs() if job["reason"]}

    # Looking inside the ledger

    def catalog_row(self):
        return self._read(catalogs.read).get(self.catalog)

    def job_rows(self):
        """Return the table row of every job, of any catalog or import."""
        query = select(tables.jobs).order_by(tables.jobs.c.pk)
        return self._read(lambda tx: tx.execute(query).all())

    def wanted_rows(self, catalog=None):
        """Return the rows of the jobs that the import in force wants."""
        catalog = catalog or self.catalog
        current = self._read(catalogs.read)[catalog].current_import
        return [
            job
            for job in self.job_rows()
            if job.catalog == catalog
            and job.wanted_from <= current < (job.wanted_until or current + 1)
        ]

    def wanted_ids(self):
        return {job.id for job in self.wanted_rows()}

    def product_states(self):
        """Return each product's id with the reason, or else the state, of its wanted jobs."""
        return {(job.product_id, job.reason or job.state) for job in self.wanted_rows()}

    def contexts(self, **filters):
        """Return the jobs of every catalog and import, each with its purchases and stops."""
        with self._open() as backend:
            return list(reporting.contexts(backend, JobFilter(include_retired=True, **filters)))

    def distinct_states(self):
        return {context.job.state for context in self.contexts()}

    def first_job_detail(self):
        return self._read(selection.job_detail, self.contexts()[0].job.id)

    def _read(self, query, *arguments):
        with self._open() as backend:
            return backend.ledger.read(query, *arguments)

    def _open(self):
        return nullcontext(self.backend) if self.backend else open_backend()


def paid_twice(charges):
    """The requests, other than for text, that were charged for more than once with no refund."""
    paid = Counter(
        (c.prompt, c.still_sha256) for c in charges if not c.refunded and c.kind != "text"
    )
    return [request for request, times in paid.items() if times > 1]


def bought(simulator, kind):
    return [charge for charge in simulator.charges if charge.kind == kind]
