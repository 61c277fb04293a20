"""A catalog's random life: files, samples, mishaps, decisions and restores, in each interface.

It knows the product only from outside. Each step returns the purchases that its quote showed.
"""

import re
from collections import Counter
from contextlib import suppress
from dataclasses import dataclass, field

from video_queue import VideoQueue
from video_queue.model.errors import UserError
from video_queue.operations.decisions.deciding import requeue
from video_queue_tests import backups, terminal
from video_queue_tests.plans import STILL, VOICE, section
from video_queue_tests.simulator import make_photo

LOCALES = ("en-US", "pl-PL")
LONG = "It is light, warm and made to last for many years."
KINDS = {"take": "clip", "voice line": "speech", "text request": "text"}
MISHAPS = (
    "declined",
    "blank_still",
    "silent_speech",
    "failed_charged",
    "moderated",
    "lost_request",
)
WAYS_OUT = {
    "copy_review": ["accept_copy", "accept_copy", "shorten_copy"],
    "image_review": ["retry"],
    "text_review": ["retry"],
    "charged_failure": ["retry", "give_up"],
    "moderated": ["retry", "give_up"],
    "unknown_submit": ["resubmit", "not_charged", "give_up"],
    "given_up": ["resubmit"],
    "failed_check": ["approve", "retake"],
    "still_review": ["approve", "approve", "reject", "retake"],
    "rejected": ["approve", "reopen", "retake"],
    "cancelled": ["retry"],
    "paused": ["resume"],
    None: ["approve", "reject", "retake", "retake", "reopen", "cancel", "pause"],
}
COMMANDS = {
    "retake": ["reject", "--retake"],
    "shorten_copy": ["resolve", "--shorten", "Warm"],
    **{
        name: ["resolve", f"--{name.replace('_', '-')}"]
        for name in ("accept_copy", "give_up", "resubmit", "not_charged")
    },
}
PAGES = {"review": "/", "needs_attention": "/attention", "complete": "/approved"}


@dataclass
class Product:
    # It stands in every prompt, and never changes.
    tag: str
    id: str
    title: str = "Tall Cup"
    description: str = "Holds tea"
    price: int = 9
    # The photo of each colour, by its offer's id.
    colours: dict = field(default_factory=dict)
    # The id that the live catalog knows it by.
    live_id: str | None = None
    is_stopped: bool = False


def purchases_in(text):
    """Return what the first sentence that has a price says is bought."""
    quote = re.search(r"(?:This buys|Buy|Make|videos? from) ([^?]*?)(?:\. |\.$|\?)", text, re.M)
    pattern = r"(\d+) (?:new )?(clip|take|still|voice line|text request)"
    found = re.findall(pattern, quote[1]) if quote else ()
    return Counter({KINDS.get(noun, noun): int(number) for number, noun in found})


class Life:
    def __init__(self, shop, simulator, open_page, dice):
        self.shop, self.simulator, self.dice = shop, simulator, dice
        self._open_page, self._page = open_page, None
        self._numbers = iter(range(10_000))
        self._backup = self._live_files = None
        self.is_whole = dice.random() < 0.5
        self.review = dice.choice(("auto", "manual"))
        prompt = "Orbit {{ product.tag }} {{ product.name }} {{ product.description }}"
        self.ad = {"prompt": prompt} | dice.choice(({}, VOICE, STILL, VOICE | STILL))
        self.products = [Product(f"tag{at}x", f"g{at}") for at in range(2)]
        for product in self.products:
            self._add_colour(product)

    def step(self):
        weights = {
            self.import_file: 5,
            self.try_sample: 1,
            self.decide: 9,
            self.stop_product: 2,
            self.lift_product: 1,
            self.correct: 1,
            self.find_photos: 2,
            self.requeue: 1,
            self.restore: 1,
        }
        [action] = self.dice.choices(list(weights), weights.values())
        if self.dice.random() < 0.25:
            self.simulator.script(mishap := self.dice.choice(MISHAPS))
            print("mishap", mishap)
        print(action.__name__)
        return action() or Counter()

    def import_file(self):
        self._change_files()
        self._live_files = self.shop.csv.read_text(), self.shop.plan.read_text()
        for product in self.products:
            # A group of one offer goes by that offer's id.
            product.live_id = (
                product.id if len(product.colours) > 1 else next(iter(product.colours))
            )
        return self._import()

    def try_sample(self):
        self._change_files()
        return self._import("--sample", 1)

    def decide(self):
        job = self.dice.choice(self.jobs())
        if job["reason"] in WAYS_OUT:
            decision = self.dice.choice(WAYS_OUT[job["reason"]])
            print(" ", decision, {name: job[name] for name in ("product_id", "locale", "reason")})
            interface = self.dice.choice((self._in_terminal, self._in_python, self._on_page))
            return interface(decision, job)
        return None

    def stop_product(self):
        product = self.dice.choice(self.products)
        product.is_stopped = True
        self._run(self.dice.choice(("cancel", "pause")), "--product", product.live_id)

    def lift_product(self):
        product = self.dice.choice(self.products)
        product.is_stopped = False
        quotes = (self._run(undo, "--product", product.live_id) for undo in ("retry", "resume"))
        return sum(quotes, Counter())

    def correct(self):
        if strings := terminal.run_json("copy"):
            options = self.dice.choice((["--retake"], ["--set", f"Kubek {self._word()}"]))
            return self._run("copy", self.dice.choice(strings)["id"], *options)
        return None

    def find_photos(self):
        for product in self.products:
            for photo in product.colours.values():
                self.shop.write_photo(photo)

    def requeue(self):
        with VideoQueue() as queue:
            requeue(queue.backend, "shop")

    def restore(self):
        if self._backup is None or self.dice.random() < 0.3:
            self._backup = backups.back_up()
            return None
        self._page = None
        self.dice.choice((backups.lose_ledger, lambda: backups.restore(self._backup)))()
        for path, text in zip((self.shop.csv, self.shop.plan), self._live_files, strict=True):
            path.write_text(text)
        return self._import("--refresh")

    def jobs(self):
        return terminal.run_json("jobs")

    def _import(self, *options):
        return self._run("import", *self.shop.files, *options)

    def _run(self, *arguments):
        """Run a command as at a terminal, agree to what it asks, and return the quote."""
        output = terminal.run(*arguments, answer="y\n", codes=(0, 1, 3)).output
        print(" ", *arguments, "->", quote := purchases_in(output))
        return quote

    def _in_terminal(self, decision, job):
        command, *options = COMMANDS.get(decision, [decision])
        if decision in ("approve", "reject", "retake", "reopen") and self.dice.random() < 0.3:
            options += ["--part", self.dice.choice(("still", "clip", "speech"))]
        if decision == "approve" and self.dice.random() < 0.2:
            options += ["--take", 1]
        return self._run(command, job["id"], *options)

    def _in_python(self, decision, job):
        if decision in ("pause", "resume", "shorten_copy"):
            return self._in_terminal(decision, job)
        with VideoQueue() as queue, suppress(UserError):
            price = queue.price(decision, ids=job["id"])
            queue.decide(decision, max_cost=price.cost, ids=job["id"])
            return Counter({str(kind): number for kind, number in price.purchases.items()})
        return None

    def _on_page(self, decision, job):
        if job["state"] not in PAGES or decision in ("pause", "reopen"):
            return self._in_terminal(decision, job)
        self._page = page = self._page or self._open_page()
        path = f"{PAGES[job['state']]}?catalog=shop{'/sample' * job['sample']}"
        text = {"text": "Warm"} if decision == "shorten_copy" else {}
        answer = page.decide(decision, page.tickets(f"{path}&q={job['id']}")[:1], path, **text)
        if 'name="agreed"' not in answer.text:
            return None
        page.agree(answer)
        [question] = re.findall(r"<h1>(.*?)</h1>", answer.text, re.S)
        print("  page ->", question)
        return purchases_in(question) if "new take" in question or "take" not in question else None

    def _change_files(self):
        dice = self.dice
        for product in self.products:
            change = dice.choice(("title", "long", "price", "id", "ids", "photo", "colour", None))
            print(" ", product.tag, change)
            if change in ("title", "ids"):
                product.title = f"Tall Cup {self._word()}"
            if change in ("id", "ids"):
                product.id = f"g{next(self._numbers)}n"
            if change == "ids" and product.live_id and self._has_live_photos(product):
                # Only its photo is left to know it by.
                product.colours = {f"{id_}n": photo for id_, photo in product.colours.items()}
            if change == "long":
                product.description = dice.choice(("Holds tea", f"{LONG} {self._word()}"))
            if change == "price":
                product.price += 1
            if change == "photo" and self._has_live_offers(product):
                product.colours[next(iter(product.colours))] = self._new_photo()
            if change == "colour" and len(product.colours) < 3:
                self._add_colour(product)
        self._write()

    def _has_live_photos(self, product):
        return all(f",{photo}.jpg," in self._live_files[0] for photo in product.colours.values())

    def _has_live_offers(self, product):
        return self._live_files and all(
            f"\n{id_}," in self._live_files[0] for id_ in product.colours
        )

    def _add_colour(self, product):
        product.colours[f"o{next(self._numbers)}"] = self._new_photo()

    def _new_photo(self):
        """Return the number of a photo, which is sometimes missing until it is found."""
        photo = next(self._numbers)
        if self.dice.random() < 0.75:
            (self.shop.folder / f"{photo}.jpg").write_bytes(make_photo(photo))
        return photo

    def _word(self):
        return "".join(self.dice.choices("bcdfglmnprst", k=5))

    def _write(self):
        lines = [
            f"{offer},{each.id},{each.title},{each.description.replace(',', '')},{photo}.jpg,"
            f"{each.price},{each.tag}"
            for each in self.products
            for offer, photo in each.colours.items()
        ]
        header = "id,item_group_id,title,description,image_link,price,tag"
        self.shop.csv.write_text("\n".join([header, *lines]) + "\n")
        self.shop.write_ad_plan(
            self.ad,
            review=self.review,
            template={"max_description": 30},
            locales=LOCALES[: self.dice.randint(1, 2)],
            source={"locale": "en-US"},
            select={"each": "product" if self.is_whole else "photo"},
            **({"text": section("text")} if "voice" in self.ad else {}),
        )
