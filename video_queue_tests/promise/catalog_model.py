"""What a catalog may buy and must deliver, stated apart from the product's code.

A clip is known by its prompt, which names the product and its photo.
"""

from collections import Counter
from dataclasses import dataclass, field
from typing import NamedTuple

CLIP_PRICE = 0.25
SALE_PRICE = 8


class Row(NamedTuple):
    price: int = 10
    photo: int = 0
    # The day on which a sale is over.
    sale_end: int = 0
    # These change bytes, and nothing that a shopper sees.
    photo_quality: int = 90

    def price_on(self, day):
        return SALE_PRICE if day < self.sale_end else self.price


class Plan(NamedTuple):
    budget: float
    is_manual: bool
    version: str = "v1"
    wording: str = "Orbit"
    prompts_price: bool = False
    shows_price: bool = True
    locales: tuple[str, ...] = ("en-US",)
    spells_out_defaults: bool = False


class Video(NamedTuple):
    product: str
    locale: str
    version: str
    clip: str
    photo: int
    shown_price: int | None
    # Shown or prompted.
    price: int | None


@dataclass
class Import:
    number: int
    rows: dict[str, Row]
    plan: Plan
    day: int
    is_sample: bool = False

    def videos(self):
        plan = self.plan
        for product, row in self.rows.items():
            price = row.price_on(self.day)
            clip = f"{plan.wording} {product} photo {row.photo}" + f" {price}" * plan.prompts_price
            shown = price if plan.shows_price else None
            stated = price if plan.shows_price or plan.prompts_price else None
            for locale in plan.locales:
                yield Video(product, locale, plan.version, clip, row.photo, shown, stated)


@dataclass
class Catalog:
    day: int = 0
    live: Import | None = None
    sample: Import | None = None
    # The full files that have arrived, whether or not they came into force.
    files: list[Import] = field(default_factory=list)
    # The live videos that were ever wanted, the most recent first.
    wanted_before: list[Video] = field(default_factory=list)
    # (command, option, value); a pause of all buying has no option or the option --catalog.
    stops: set[tuple[str, ...]] = field(default_factory=set)
    bought: Counter[str] = field(default_factory=Counter)
    retakes: Counter[str] = field(default_factory=Counter)
    # By clip and take.
    verdicts: dict[tuple[str, int], str] = field(default_factory=dict)
    # (is_sample, video, take)
    rendered: set[tuple[bool, Video, int]] = field(default_factory=set)
    # Those of them that a cancel has caught before they were approved.
    caught: set[tuple[bool, Video, int]] = field(default_factory=set)
    # The live videos that were complete when they were rejected.
    withdrawn: set[Video] = field(default_factory=set)
    # By (is_sample, video), whether each one that has been deleted was complete then.
    deleted: dict[tuple[bool, Video], bool] = field(default_factory=dict)

    def activate(self, record):
        # A deleted video that is wanted again counts as never made.
        returned = {(record.is_sample, video) for video in record.videos()} & self.deleted.keys()
        self.rendered = {each for each in self.rendered if each[:2] not in returned}
        if record.is_sample:
            self.sample = record
        else:
            self.live, self.sample = record, None
            self.wanted_before[:0] = record.videos()

    def take(self, clip):
        return 1 + self.retakes[clip]

    def is_stored(self, clip):
        return self.bought[clip] >= self.take(clip)

    def verdict(self, clip):
        return self.verdicts.get((clip, self.take(clip)))

    def judge(self, clip, verdict):
        if verdict != "approve":
            of_clip = (video for video in self.wanted_before if video.clip == clip)
            self.withdrawn.update(video for video in of_clip if self.is_complete(self.live, video))
        self.verdicts[clip, self.take(clip)] = "approve" if verdict == "approve" else "reject"
        self.retakes[clip] += verdict == "retake"

    def is_stopped(self, video, commands=("cancel", "pause")):
        filters = (("--product", video.product), ("--locale", video.locale))
        return any(stop[0] in commands and stop[1:] in filters for stop in self.stops)

    def apply_cancels(self):
        for record in filter(None, (self.live, self.sample)):
            for video in record.videos():
                made = record.is_sample, video, self.take(video.clip)
                if record.plan.is_manual and self.verdict(video.clip) is None:
                    self.caught |= {made} & self.rendered
        self.caught = {each for each in self.caught if self.is_stopped(each[1], ["cancel"])}

    def may_buy(self, imports):
        """The clips that these imports lack, if the budget has room for one more."""
        is_paused = self.stops & {("pause",), ("pause", "--catalog", "shop")}
        if is_paused or (self.bought.total() + 1) * CLIP_PRICE > self.live.plan.budget:
            return set()
        videos = (video for each in imports for video in each.videos())
        return {v.clip for v in videos if not (self.is_stopped(v) or self.is_stored(v.clip))}

    def render(self, record):
        """A stop lets a video that exists be made again from the same take."""
        made = {
            (s, v.product, v.locale, v.clip, take) for s, v, take in self.rendered - self.caught
        }
        for video in record.videos():
            take, is_usable = self.take(video.clip), self.verdict(video.clip) != "reject"
            exists = (record.is_sample, video.product, video.locale, video.clip, take) in made
            if self.is_stored(video.clip) and is_usable and (exists or not self.is_stopped(video)):
                self.rendered.add((record.is_sample, video, take))
                self.deleted.pop((record.is_sample, video), None)

    def delete_unused(self):
        for is_sample, record in ((False, self.live), (True, self.sample)):
            kept = {*record.videos(), *self._latest(record).values()} if record else set()
            for video in {each[1] for each in self.rendered if each[0] == is_sample} - kept:
                self.deleted[is_sample, video] = bool(record) and self._was_complete(record, video)

    def is_complete(self, record, video):
        return (record.is_sample, video) not in self.deleted and self._was_complete(record, video)

    def _was_complete(self, record, video):
        if (record.is_sample, video) in self.deleted:
            return self.deleted[record.is_sample, video]
        accepted = ("approve",) if record.plan.is_manual else ("approve", None)
        is_rendered = (
            record.is_sample,
            video,
            self.take(video.clip),
        ) in self.rendered - self.caught
        return is_rendered and self.verdict(video.clip) in accepted

    def is_dead_end(self, video):
        """Rejected, even if a retake is to come, or stopped before it was made."""
        take = self.take(video.clip)
        made = [each for each in range(1, take + 1) if (False, video, each) in self.rendered]
        is_waiting = take not in made and (made or self.is_stopped(video))
        is_caught = (False, video, take) in self.caught
        return is_waiting or is_caught or self.verdict(video.clip) == "reject"

    def has_true_price(self, record, video):
        later = [f for f in self.files if f.number > record.number and video.product in f.rows]
        # A file that came with another plan is read again, today, with the plan in force.
        days = [(f, f.day if f.plan == record.plan else self.day) for f in (record, *later)]
        days.append((days[-1][0], self.day))
        stated = {each.rows[video.product].price_on(day) for each, day in days}
        return video.price is None or stated == {video.price}

    def delivered(self, record):
        """For each product and locale, its video or else the last one that was delivered."""
        for video, latest in self._latest(record).items():
            if not (latest and self.is_complete(record, latest)):
                continue
            is_old_photo = latest.photo != video.photo and self.is_dead_end(video)
            if self.has_true_price(record, latest) and not is_old_photo:
                yield latest

    def _latest(self, record):
        found = {}
        for video in record.videos():
            earlier = [] if record.is_sample else self.wanted_before
            choices = [video, *(old for old in earlier if old[:2] == video[:2])]
            made = (v for v in choices if v in self.withdrawn or self._was_complete(record, v))
            found[video] = next(made, None)
        return found
