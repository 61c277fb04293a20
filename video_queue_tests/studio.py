"""A merchant whose plan buys text, stills and speech beside its clips."""

import tomli_w

from video_queue.model.jobs.decisions import JobFilter
from video_queue.operations import importing
from video_queue.operations.backend import open_backend
from video_queue.operations.decisions import copy, deciding, pricing
from video_queue_tests.shop import Shop
from video_queue_tests.simulator import MODELS, PART_MODELS

STILL = {"still": "On an oak table"}
VOICE = {"voice": "Meet {{ local.name }}."}
CAPTION = {"caption": "{{ local.name }}"}


def section(kind, provider="atlas", **changes):
    """The plan's [image], [speech] or [text], for a model that the simulator has."""
    own = {
        "still": {"price": 0.07},
        "speech": {"price": 0.002, "voice": "Maya"},
        "text": {"price_per_million": {"input": 0.26, "output": 0.38}},
    }
    if (kind, provider) == ("speech", "replicate"):
        own[kind]["fields"] = {"prompt": "text", "voice": "voice_id"}
    given = {"provider": provider, "model": PART_MODELS[kind][provider]} | own[kind] | changes
    return {name: value for name, value in given.items() if value is not None}


class Studio(Shop):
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

    def write_rows(self, *rows, header="id,name,price"):
        """Each product gets a photo of its own."""
        self.write_products(len(rows))
        lines = [f"{header},image_url", *(f"{row},{at}.jpg" for at, row in enumerate(rows))]
        self.csv.write_text("\n".join(lines) + "\n", encoding="utf-8")

    def run(self):
        self.load()
        return self.work()

    def estimate(self):
        with open_backend() as backend:
            return importing.check(backend, self.csv, self.plan).estimate

    def price(self, decision, **filters):
        with open_backend() as backend:
            return pricing.price(backend, decision, JobFilter(**filters))

    def decide(self, decision, **filters):
        with open_backend() as backend:
            return deciding.decide(backend, decision, JobFilter(**filters))

    def strings(self):
        """By product id, field and locale. The plan's have the product id ""."""
        with open_backend() as backend:
            return {
                (s.product_id, s.field, s.locale): s for s in copy.strings(backend, self.catalog)
            }

    def correct(self, string, text):
        with open_backend() as backend:
            copy.correct(backend, self.catalog, string.id, text)

    def overlays(self, **filters):
        return [self.story(job)["overlay"] for job in self.jobs(**filters)]

    def reasons(self):
        return {(job["reason"], job["detail"]) for job in self.jobs() if job["reason"]}


def bought(simulator, kind):
    return [charge for charge in simulator.charges if charge.kind == kind]
