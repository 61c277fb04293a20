"""A merchant's folder, and a look at what its imports leave in the ledger."""

import csv
from functools import cache

from sqlalchemy import select

from video_queue.ledger.catalog import catalogs
from video_queue.ledger.db import tables
from video_queue.model.buying.purchases import Purchase
from video_queue.operations.importing import make_jobs, register, take_snapshot
from video_queue.purchasing.unit_of_work import PurchaseUnit
from video_queue_tests.simulator import MODELS, make_photo

PLAN = """
catalog = "shop"
currency = "USD"
locales = ["en-US", "pl-PL"]
[[templates]]
max_description = 30
[templates.variants.a]
prompt = "Orbit {{ product.name }}. {{ product.description }}"
caption = "{{ local.price }}"
"""
PAID = f'{PLAN}[provider]\nname = "atlas"\nmodel = "{MODELS["atlas"]}"\nbudget = 50\n'

photo = cache(make_photo)


def rows(count, **fields):
    return [
        {
            "id": f"p{number}",
            "name": f"Mug {number}",
            "description": "Holds tea",
            "image_url": "1.jpg",
            "price": "9.50",
            **fields,
        }
        for number in range(count)
    ]


class Shop:
    def __init__(self, backend, folder):
        self.backend = backend
        self.folder = folder
        self.csv = folder / "products.csv"
        self.plan = folder / "plan.toml"
        folder.mkdir()
        (folder / "1.jpg").write_bytes(photo(1))

    def write(self, products, plan=PLAN):
        with self.csv.open("w", newline="", encoding="utf-8") as file:
            writer = csv.DictWriter(file, products[0])
            writer.writeheader()
            writer.writerows(products)
        self.plan.write_text(plan, encoding="utf-8")
        return self.csv, self.plan

    def snapshot(self, products, plan=PLAN, sample=None):
        record = register(self.backend, *self.write(products, plan), sample=sample)
        return take_snapshot(self.backend, record.key)

    def load(self, products, plan=PLAN, sample=None):
        return make_jobs(self.backend, self.snapshot(products, plan, sample).key)

    @property
    def catalog(self):
        return self.backend.ledger.read(catalogs.read).get("shop")

    def all_jobs(self):
        query = select(tables.jobs).order_by(tables.jobs.c.pk)
        return self.backend.ledger.read(lambda tx: tx.execute(query).all())

    def jobs(self, catalog="shop"):
        """Those that the import in force wants."""
        current = self.backend.ledger.read(catalogs.read)[catalog].current_import
        return [
            job
            for job in self.all_jobs()
            if job.catalog == catalog
            and job.wanted_from <= current < (job.wanted_until or current + 1)
        ]

    def ids(self):
        return {job.id for job in self.jobs()}

    def states(self):
        return {(job.product_id, job.reason or job.state) for job in self.jobs()}

    def store_footage(self):
        """Record a stored take for every wanted clip."""
        keys = {job.clip_key: job.request for job in self.jobs() if job.clip_key}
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

        self.backend.ledger.write(record)
