"""Random weeks of a live catalog, through the real operations, against `catalog_model`.

`HISTORIES=40 pytest …` runs more seeds. A failure prints the steps that led to it.
"""

import csv
import io
import json
import os
import random
from datetime import UTC, datetime, timedelta
from itertools import count

import pytest
from PIL import Image

from video_queue.media.mp4 import free_box
from video_queue.operations import importing
from video_queue.operations.backend import open_backend
from video_queue_tests.promise import public
from video_queue_tests.promise.catalog_model import (
    CLIP_PRICE,
    SALE_PRICE,
    Catalog,
    Import,
    Plan,
    Row,
)
from video_queue_tests.simulator import make_photo
from video_queue_tests.terminal import run, run_json

HISTORIES, STEPS = int(os.environ.get("HISTORIES", "2")), 40
FIRST_DAY = datetime(2100, 1, 1, 12, tzinfo=UTC)
PRODUCTS, LOCALES = ("p0", "p1", "p2"), ("en-US", "en-CA")
PLAN_CHANGES = {
    "version": ("v1", "v2"),
    "wording": ("Orbit", "Zoom"),
    "prompts_price": (False, True),
    "shows_price": (False, True),
    "locales": (LOCALES[:1], LOCALES),
    "spells_out_defaults": (False, True),
}
STOPS = (
    *((command, "--product", product) for command in ("cancel", "pause") for product in PRODUCTS),
    *(("cancel", "--locale", LOCALES[1]), ("pause", "--catalog", "shop"), ("pause",)),
)


class RandomWeeks:
    """A shop's random steps, each taken in the real installation and in the model."""

    def __init__(self, shop, simulator, dice):
        self.shop, self.simulator, self.dice = shop, simulator, dice
        self.model, self._numbers = Catalog(), count(1)
        self._keys, self._unlinked_since = {}, {}
        plan = Plan(budget=5, is_manual=dice.random() < 0.5)
        self._import(dict.fromkeys(PRODUCTS, Row()), plan)

    def step(self):
        weights = {
            self.import_file: 5,
            self.decline_file: 1,
            self.drop_in_inbox: 1,
            self.try_sample: 2,
            self.work: 5,
            self.stop: 2,
            self.undo_stop: 2,
            self.judge: 3,
            self.let_a_day_pass: 1,
        }
        [action] = self.dice.choices(list(weights), weights.values())
        print(action.__name__)
        action()
        self.model.apply_cancels()

    def import_file(self):
        self._import(self._new_rows(), self._new_plan())

    def decline_file(self):
        self._import(self._new_rows(), self._new_plan(), declined=True)

    def drop_in_inbox(self):
        self._import(self._new_rows(), self.model.live.plan, inbox=True)

    def try_sample(self):
        plan = self._new_plan()._replace(budget=100)
        quote, earlier = self._import(self._new_rows(), plan, sample=1), self.simulator.spent
        if self.dice.random() < 0.7:
            self._work([self.model.sample], "--catalog", "shop/sample")
            assert self.simulator.spent - earlier <= quote, "a sample spent more than it quoted"

    def work(self):
        self._work([each for each in (self.model.live, self.model.sample) if each])
        if self.model.live.plan.is_manual and self.dice.random() < 0.7:
            for product in self.model.live.rows:
                self._judge(product, "approve")

    def stop(self):
        self.model.stops.add(stop := self.dice.choice(STOPS))
        self._run(*stop)

    def undo_stop(self):
        if self.model.stops:
            self.model.stops.remove(stop := self.dice.choice(sorted(self.model.stops)))
            self._run({"cancel": "retry", "pause": "resume"}[stop[0]], *stop[1:])

    def judge(self):
        product = self.dice.choice(list(self.model.live.rows))
        self._judge(product, self.dice.choice(["approve", "reject", "retake"]))

    def let_a_day_pass(self):
        self.model.day += 1

    def check_export(self):
        model, out = self.model, self.shop.folder / "out"
        result = run("export", out)
        model.delete_unused()
        for record, folder in ((model.live, out / "shop"), (model.sample, out / "shop/sample")):
            expected = {
                (v.product, v.locale, v.version, v.shown_price, v.clip, model.take(v.clip))
                for v in (model.delivered(record) if record else ())
            }
            assert set(self._read_export(folder)) == expected, f"the export in {folder.name}"
        complete = [v for v in model.live.videos() if model.is_complete(model.live, v)]
        if not all(model.has_true_price(model.live, video) for video in complete):
            assert result.exit_code == 3, "an outdated price was left out silently"

    def check_public(self):
        """Judge each public file by the footage and the caption that are in its bytes."""
        model, files, links = self.model, public.stored(), public.linked()
        assert links <= files.keys(), "a link leads nowhere"
        delivered = {(v.clip, v.shown_price) for v in model.delivered(model.live)}
        shown = {key: self._read_video(data) for key, data in files.items()}
        assert {shown[key][:2] for key in links} == delivered
        for key, (clip, price, take) in shown.items():
            since = self._unlinked_since.setdefault(key, model.day)
            assert model.day - since <= 7, "a video has outstayed its week"
            assert model.verdicts.get((clip, take)) != "reject", "rejected footage is public"
            video = next(v for v in model.wanted_before if (v.clip, v.shown_price) == (clip, price))
            assert video.product in model.live.rows, "a dropped product's video is public"
            assert model.has_true_price(model.live, video), "a false price is public"
        self._unlinked_since = {k: self._unlinked_since[k] for k in files.keys() - links}

    def _read_video(self, data):
        footage, _, caption = data.rpartition(b"caption:")
        charge = self.simulator.charge_for(footage[: -len(free_box(b""))])
        takes = [each for each in self.simulator.charges if each.prompt == charge.prompt]
        return charge.prompt, int(caption) if caption.isdigit() else None, takes.index(charge) + 1

    def _read_export(self, folder):
        manifest = folder / "manifest.csv"
        for row in csv.DictReader(
            manifest.read_text("utf-8-sig").splitlines() if manifest.exists() else ()
        ):
            clip, price, take = self._read_video((folder / row["file"]).read_bytes())
            slot = row["product_id"], row["locale"], row["template_version"]
            yield *slot, price, clip, take

    def _work(self, imports, *options):
        model = self.model
        self._run("work", "--until-idle", *options)
        for charge in self.simulator.charges[model.bought.total() :]:
            assert charge.prompt in model.may_buy(imports), f"{charge.prompt} was bought"
            model.bought[charge.prompt] += 1
        assert not model.may_buy(imports), "a clip was left unbought"
        for record in imports:
            model.render(record)
        model.apply_cancels()

    def _judge(self, product, verdict):
        model = self.model
        clip = next(video.clip for video in model.live.videos() if video.product == product)
        if not model.is_stored(clip) or model.verdict(clip) == verdict:
            return
        if verdict == "retake":
            self._run("reject", "--retake", "--product", product)
        else:
            jobs = run_json("jobs", "--product", product)
            self._run(verdict, next(job["id"] for job in jobs if job["catalog"] == "shop"))
        model.judge(clip, verdict)

    def _import(self, rows, plan, *, sample=None, declined=False, inbox=False):
        """Returns the quote. An import that is held is confirmed half of the time."""
        print(" ", rows, plan, sep="\n  ")
        self._write(rows, plan)
        model, files = self.model, (self.shop.csv, self.shop.plan)
        with open_backend() as backend:
            if inbox:
                backend.store.write("inbox/shop/new.csv", self.shop.csv.read_bytes())
                files = (importing.InboxFile("inbox/shop/new.csv"),)
            key = importing.register(backend, *files, sample=sample).key
            importing.take_snapshot(backend, key)
            quote = importing.estimate(backend, key).cost if sample else None
            status = "declined" if declined else importing.make_jobs(backend, key).status
            if status == "held" and self.dice.random() < 0.5:
                importing.confirm(backend, key)
                status = importing.make_jobs(backend, key).status
        print(" ", key, status)
        rows = dict(list(rows.items())[:sample])
        record = Import(next(self._numbers), rows, plan, model.day, bool(sample))
        # The same files again resume their import.
        record = self._keys.setdefault(key, record)
        assert (record.rows, record.plan) == (rows, plan), "another file or plan was resumed"
        if not sample:
            model.files.append(record)
        if status == "loaded" and record is not model.live:
            model.activate(record)
        return quote

    def _new_rows(self):
        rows = dict.fromkeys(PRODUCTS, Row()) | self.model.files[-1].rows
        changes = {
            "price": (10, 20),
            "photo": (0, 1),
            "sale_end": (0, self.model.day + 1),
            "photo_quality": (70, 90),
        }
        for product, row in rows.items():
            rows[product] = self._changed(row, changes)
        if self.dice.random() < 0.2:
            del rows[self.dice.choice(PRODUCTS)]
        return rows

    def _new_plan(self):
        budget = CLIP_PRICE * (self.model.bought.total() + self.dice.choice([1, 8, 8]))
        return self._changed(self.model.live.plan, PLAN_CHANGES)._replace(budget=budget)

    def _changed(self, record, changes):
        chosen = [name for name in changes if self.dice.random() < 0.3]
        return record._replace(**{name: self.dice.choice(changes[name]) for name in chosen})

    def _write(self, rows, plan):
        lines = ["id,name,image_url,price,sale_price,sale_end"]
        for product, row in rows.items():
            seed, photo = 2 * PRODUCTS.index(product) + row.photo, io.BytesIO()
            Image.open(io.BytesIO(make_photo(seed))).save(photo, "JPEG", quality=row.photo_quality)
            url = self.simulator.add_photo(f"{seed}-{row.photo_quality}.jpg", photo.getvalue())
            last_day = FIRST_DAY.date() + timedelta(row.sale_end - 1)
            sale = f"{SALE_PRICE},{last_day}" if row.sale_end else ","
            lines.append(f"{product},{product} photo {row.photo},{url},{row.price},{sale}")
        self.shop.csv.write_text("\n".join(lines) + "\n")

        price = "{{ product.price | int }}"
        self.shop.write_plan(
            locales=plan.locales,
            caption=price if plan.shows_price else "New",
            review="manual" if plan.is_manual else "auto",
            budget=plan.budget,
        )
        prompt = f"{plan.wording} {{{{ product.name }}}}" + f" {price}" * plan.prompts_price
        params = 'params = { resolution = "720p" }\n' * plan.spells_out_defaults
        text = self.shop.plan.read_text().replace("Hook a for {{ product.name }}", prompt)
        text = text.replace('"v1"', f'"{plan.version}"').replace("[review]", f"{params}[review]")
        self.shop.plan.write_text(f'source.timezone = "UTC"\n{text}')

    def _run(self, *arguments):
        print(" ", *arguments)
        run(*arguments)


def copy_footage(store, outputs, clip, *_):
    """Stands in for the renderer, which is slow and has no say in what is delivered."""
    for context, path in outputs:
        caption = json.loads(context.job.overlay)["caption"]
        path.write_bytes(clip.read_bytes() + free_box(f"caption:{caption}".encode()))


@pytest.mark.parametrize("seed", range(HISTORIES))
@pytest.mark.slow
def test_spend_and_exports_follow_the_model(shop, simulator, monkeypatch, seed):
    days = [0]
    monkeypatch.setenv("VIDEO_QUEUE_PUBLIC_URL", public.ADDRESS)

    class Clock(datetime):
        @classmethod
        def now(cls, tz=None):
            return FIRST_DAY + timedelta(days[0])

    monkeypatch.setattr("video_queue.model.catalog.imports.datetime", Clock)
    monkeypatch.setattr("video_queue.worker.rendering._render", copy_footage)
    # So that three products are enough for an import to be held.
    monkeypatch.setattr("video_queue.operations.importing.changes.HOLD_PRODUCTS", 1)
    weeks = RandomWeeks(shop, simulator, random.Random(seed))
    for _ in range(STEPS):
        weeks.step()
        days[0] = weeks.model.day
        weeks.check_export()
        weeks.check_public()
