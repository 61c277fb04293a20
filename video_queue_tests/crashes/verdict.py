"""Judging a finished run by the simulator's charges and the bytes in the store."""

import hashlib
from typing import NamedTuple

from video_queue.media.stills import fit_still
from video_queue_tests.shop import paid_twice


class Verdict(NamedTuple):
    complete: int
    # Jobs that wait for a person to settle a submit that the provider never answered.
    held: int = 0
    paid_twice: int = 0
    # Jobs that are neither of those, and paid clips that no job delivers or shows to a person.
    lost: int = 0
    wrong_videos: int = 0


def judge(shop, simulator, expected_jobs, *, history=True):
    """For a plan with one ratio and no caption. With no history, a held job may have a charge."""
    jobs = shop.jobs()
    complete = [job for job in jobs if job["state"] == "complete"]
    held = [j for j in jobs if (j["state"], j["reason"]) == ("needs_attention", "unknown_submit")]
    charges = {charge.output_sha256: charge for charge in simulator.charges}
    delivered = [hashlib.sha256(video).hexdigest() for video in shop.footage(complete)]
    wrong = [
        job
        for job, sha256 in zip(complete, delivered, strict=True)
        if sha256 != job["sha256"]
        or sha256 not in charges
        or charges[sha256].prompt != _prompt(job)
    ]
    shown = set() if history else {_prompt(job) for job in held}
    uncollected = [key for key in charges.keys() - delivered if charges[key].prompt not in shown]
    return Verdict(
        complete=len(complete),
        held=len(held),
        paid_twice=len(paid_twice(simulator.charges)),
        lost=expected_jobs - len(complete) - len(held) + len(uncollected),
        wrong_videos=len(wrong),
    )


def judge_parts(shop, simulator, expected_jobs):
    """For a plan in which each job has a still and a voice line of its own."""
    stories = [shop.story(job) for job in shop.jobs()]
    complete = [each for each in stories if each["state"] == "complete"]
    # Text whose replies are all lost waits for a person too.
    held = [each for each in stories if each["reason"] in ("unknown_submit", "text_review")]
    charges = {each.output_sha256: each for each in simulator.charges if each.kind != "text"}
    stored = {take["sha256"] for each in stories for take in each["takes"]}

    def is_right(story):
        takes = {take["kind"]: take for take in story["takes"]}
        still, clip, speech = (charges[takes[k]["sha256"]] for k in ("still", "clip", "speech"))
        [picture] = shop.footage([takes["still"]])
        return (
            (clip.prompt, speech.prompt) == (_prompt(story), story["overlay"]["voice"]["prompt"])
            and f"Product {story['product_id'].removeprefix('p')} on a table" in still.prompt
            and clip.still_sha256 == hashlib.sha256(fit_still(picture, "9:16")).hexdigest()
        )

    return Verdict(
        complete=len(complete),
        held=len(held),
        paid_twice=len(paid_twice(simulator.charges)),
        lost=expected_jobs - len(complete) - len(held) + len(charges.keys() - stored),
        wrong_videos=sum(not is_right(each) for each in complete),
    )


def _prompt(job):
    return f"Hook {job['variant']} for Product {job['product_id'].removeprefix('p')}"
