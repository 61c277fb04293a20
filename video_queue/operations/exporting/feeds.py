"""Supplemental feeds, which add video links to offers that a channel already has."""

import csv
from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator, Sequence
from typing import TextIO
from urllib.parse import quote

from video_queue.catalog.offers import read_offers
from video_queue.ledger.reports.deliveries import WantedJob
from video_queue.operations.exporting.channels import LIMITS, Limits
from video_queue.plan import Channel
from video_queue.storage.keys import readable


class GoogleFeed:
    suffix = "tsv"

    def __init__(self, file: TextIO) -> None:
        self._writer = csv.writer(file, csv.excel_tab, lineterminator="\n")
        self._writer.writerow(("id", "video_link"))

    def add(self, offer_id: str, links: list[str]) -> None:
        self._writer.writerow((offer_id, ",".join(links)))


class MetaFeed:
    suffix = "csv"
    _SLOTS = int(LIMITS["meta"].videos_per_offer)

    def __init__(self, file: TextIO) -> None:
        self._writer = csv.writer(file)
        self._writer.writerow(("id", *(f"video[{n}].url" for n in range(self._SLOTS))))

    def add(self, offer_id: str, links: list[str]) -> None:
        self._writer.writerow((offer_id, *links, *[""] * (self._SLOTS - len(links))))


_FORMATS: dict[Channel, type[GoogleFeed | MetaFeed]] = {"google": GoogleFeed, "meta": MetaFeed}


class Feeds:
    """One channel's feeds, one for each locale. A locale with no video gets an empty feed."""

    def __init__(
        self,
        channel: Channel,
        locales: Iterable[str],
        public_url: str,
        create: Callable[[str], TextIO],
    ) -> None:
        self.channel = channel
        # Links must be ASCII, and a comma would split one in two.
        self._base = quote(public_url, safe="%/:@[]")
        form = _FORMATS[channel]
        names = {locale: f"feeds/{channel}-{readable(locale)}.{form.suffix}" for locale in locales}
        # Two spellings of one locale share a feed.
        self.names = list(dict.fromkeys(names.values()))
        feeds = {name: form(create(name)) for name in self.names}
        self._feeds = {locale: feeds[name] for locale, name in names.items()}

    def add(self, jobs: Sequence[WantedJob]) -> Iterator[tuple[WantedJob, str]]:
        """Link one product's videos to each of its offers, and yield those that do not fit."""
        limits = LIMITS[self.channel]
        links: defaultdict[GoogleFeed | MetaFeed, list[str]] = defaultdict(list)
        for job in jobs:
            feed = self._feeds[job.locale]
            if refusal := _refusal(limits, job, len(links.get(feed, ())) + 1):
                yield job, refusal
            elif (link := f"{self._base}/{job.video_key}") not in links[feed]:
                links[feed].append(link)
        for feed, chosen in links.items():
            for offer in read_offers(jobs[0].offer_ids):
                if offer_id := (offer.feed_ids or {}).get(self.channel, offer.id):
                    feed.add(offer_id, chosen)


def _refusal(limits: Limits, job: WantedJob, position: int) -> str | None:
    return (
        limits.refuse_ratio(job.aspect_ratio)
        or limits.refuse_length(round(job.seconds, 3))
        # The clip's size says nothing of a video with text, which is rendered at 720p or more.
        or (None if job.overlay else limits.refuse_resolution(min(job.width, job.height)))
        or limits.refuse_size(job.video_size)
        or limits.refuse_count(position)
    )
