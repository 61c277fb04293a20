"""Random imports and decisions on ads of every kind of part: none buys more than it quoted.

`HISTORIES=40 pytest …` runs more seeds. A failure prints the steps that led to it.
"""

import os
import random
from collections import Counter
from contextlib import suppress

import pytest

from video_queue import VideoQueue
from video_queue.model.errors import UserError
from video_queue_tests.plans import CAPTION, STILL, VOICE, section

HISTORIES, WEEKS = int(os.environ.get("HISTORIES", "3")), 7
LOCALES = ("en-US", "pl-PL")
FILTERS = ({"product_id": "p0"}, {"product_id": "p1"}, {"locale": "pl-PL"})
VERDICTS = ("reject", "reject", "retake", "approve", "approve", "reopen")
PARTS = (None, None, None, "still", "clip", "speech")
UNDO = {"cancel": ["retry"], "pause": ["resume"], "reject": ["approve", "reopen", "retake"]}


class RandomDecisions:
    """A shop's random steps. Each returns how many purchases of each kind it was quoted."""

    def __init__(self, shop, queue, dice):
        self.shop, self.queue, self.dice = shop, queue, dice
        self.review = dice.choice(("auto", "manual"))
        self.ad = {"prompt": "Orbit"} | CAPTION | VOICE | dice.choice(({}, STILL))
        self.held = []

    def import_file(self):
        dice, shop = self.dice, self.shop
        # A new name needs new words and speech, and keeps the footage.
        shop.write_rows(*(f"p{at},Tall Cup {dice.randrange(99)},9" for at in range(2)))
        shop.write_ad_plan(
            self.ad,
            review=self.review,
            locales=LOCALES[: dice.randint(1, 2)],
            source={"locale": "en-US"},
            text=section("text"),
        )
        quoted = {kind: line.number for kind, line in shop.estimate().purchases.items()}
        shop.load()
        return quoted

    def judge(self):
        dice, decision = self.dice, self.dice.choice(VERDICTS)
        take = dice.choice((None, None, 1)) if decision == "approve" else None
        return self._decide(
            decision, self._some_jobs() | {"part": dice.choice(PARTS), "take": take}
        )

    def hold_back(self):
        decision, filters = self.dice.choice(list(UNDO)), self._some_jobs()
        if decision == "reject":
            filters = filters | {"part": self.dice.choice(PARTS)}
        self.held.append((decision, filters))
        return self._decide(decision, filters)

    def free(self):
        if not self.held:
            return self.hold_back()
        decision, filters = self.held.pop(0)
        if decision == "reject":
            filters = filters | {"reason": "rejected", "part": self.dice.choice(PARTS)}
        return self._decide(self.dice.choice(UNDO[decision]), filters)

    def _some_jobs(self):
        one = {"ids": self.dice.choice(self.shop.jobs())["id"]}
        return self.dice.choice((one, self.dice.choice(FILTERS)))

    def _decide(self, decision, filters):
        print(decision, filters)
        price = self.queue.price(decision, **filters)
        with suppress(UserError):
            if decision in ("pause", "resume"):
                getattr(self.queue, decision)(**filters)
            else:
                self.queue.decide(decision, max_cost=price.cost, **filters)
        return price.purchases


@pytest.mark.parametrize("seed", range(HISTORIES))
def test_no_step_buys_more_than_it_quoted(shop, simulator, seed):
    with VideoQueue() as queue:
        history = RandomDecisions(shop, queue, random.Random(seed))
        week = (history.import_file, history.free, history.judge, history.hold_back)
        for step in (history.import_file, history.hold_back, *week * WEEKS):
            print(step.__name__)
            before = len(simulator.charges)
            quoted = Counter({str(kind): number for kind, number in step().items()})
            shop.work()

            assert Counter(charge.kind for charge in simulator.charges[before:]) <= quoted
            assert "text_review" not in {job["reason"] for job in shop.jobs()}
