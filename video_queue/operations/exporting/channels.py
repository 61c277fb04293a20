"""What each sales channel takes, and what of a plan would not fit."""

import math
import re
from collections.abc import Iterator
from typing import NamedTuple

from video_queue.model.products import Action, Problem
from video_queue.plan import Channel, Plan, Variant

_MEGABYTE = 1_000_000


class Limits(NamedTuple):
    title: str
    videos_per_offer: int
    megabytes: int
    seconds: tuple[float, float] = (0, math.inf)
    # Empty if any will do.
    ratios: tuple[str, ...] = ()
    short_side: int = 0

    def refuse_ratio(self, ratio: str) -> str | None:
        if not self.ratios or ratio in self.ratios:
            return None
        return f"{self.title} takes only the ratios {', '.join(self.ratios)}."

    def refuse_length(self, seconds: float) -> str | None:
        least, most = self.seconds
        if least <= seconds <= most:
            return None
        return f"{self.title} takes videos of {least} to {most} seconds."

    def refuse_resolution(self, short_side: int) -> str | None:
        return f"{self.title} needs {self.short_side}p." if short_side < self.short_side else None

    def refuse_size(self, size: int) -> str | None:
        too_large = size > self.megabytes * _MEGABYTE
        return f"{self.title} takes files of up to {self.megabytes} MB." if too_large else None

    def refuse_count(self, videos: int) -> str | None:
        if videos <= self.videos_per_offer:
            return None
        return f"{self.title} takes {self.videos_per_offer} videos for a product."


LIMITS: dict[Channel, Limits] = {
    "google": Limits("Google Merchant Center", 10, 500, (6, 240), ("9:16", "16:9", "1:1"), 720),
    "meta": Limits("Meta", 20, 200),
}


def channel_warnings(plan: Plan) -> list[Problem]:
    return [
        Problem(
            None,
            field,
            str(value),
            f"{refusal} Its feed will leave out what does not fit. Change the plan, or list "
            "only the channels that you use under `channels`.",
            Action.WARNING,
        )
        for channel in dict.fromkeys(plan.channels)
        for field, value, refusal in _findings(plan, LIMITS[channel])
        if refusal
    ]


def _findings(plan: Plan, limits: Limits) -> Iterator[tuple[str, object, str | None]]:
    for ratio in plan.aspect_ratios:
        yield "aspect_ratios", ratio, limits.refuse_ratio(ratio)
    for seconds in dict.fromkeys(template.duration for template in plan.templates):
        yield "duration", seconds, limits.refuse_length(seconds)

    variants = [variant for template in plan.templates for variant in template.variants.values()]
    lines = re.fullmatch(r"(\d{3,4})[pP]", str(plan.provider.params.get("resolution")))
    if lines and any(_is_bare(plan, variant) for variant in variants):
        yield "resolution", lines[0], limits.refuse_resolution(int(lines[1]))

    ratios = sum(not limits.refuse_ratio(ratio) for ratio in plan.aspect_ratios)
    cuts = sum(len(t.variants) for t in plan.templates if not limits.refuse_length(t.duration))
    yield "variants", f"{cuts * ratios} videos a locale", limits.refuse_count(cuts * ratios)


def _is_bare(plan: Plan, variant: Variant) -> bool:
    """Such a video is the provider's file as it came. Any other is rendered at 720p or more."""
    style = plan.style
    return not any((variant.headline, variant.caption, variant.show_price, style.label, style.logo))
