"""Measures how well the product check ranks and sorts clips, with bootstrap intervals.

    python -m video_queue_tests.product_check.measure              # made clips
    python -m video_queue_tests.product_check.measure LABELS.csv   # your own clips

The file has the columns `photo`, `clip`, `label` and `source`. Paths are relative to it.
"""

import csv
import sys
import tempfile
import time
from collections import Counter, defaultdict
from pathlib import Path
from typing import NamedTuple

import cv2
import numpy as np
from PIL import Image

from video_queue.media.product_check import check_product
from video_queue_tests.media.samples import encode, write_clip
from video_queue_tests.product_check.made_clips import CHANGES, CONTROLS, make_clip

# No constant of the check was chosen on these seeds.
SEEDS = range(100, 120)


class Trial(NamedTuple):
    source: str
    is_changed: bool
    risk: float
    result: str
    cpu_seconds: float


def run_trial(photo, clip, source, is_changed):
    started = time.process_time()
    found = check_product(photo, clip)
    return Trial(source, is_changed, found.risk, found.result, time.process_time() - started)


def labelled_trials(path):
    for row in csv.DictReader(path.read_text("utf-8-sig").splitlines()):
        if row["label"] in ("faithful", "changed"):
            photo, clip = path.parent / row["photo"], path.parent / row["clip"]
            yield run_trial(photo.read_bytes(), clip, row["source"], row["label"] == "changed")


def made_trials(folder):
    for kind in CONTROLS + CHANGES:
        trials = []
        for seed in SEEDS:
            photo, frames = make_clip(kind, seed, frames=18, returns=seed % 5 == 0)
            clip = write_clip(folder / "clip.mp4", frames, rate=3)
            photo = encode(Image.fromarray(photo), "JPEG", quality=90)
            trials.append(run_trial(photo, clip, str(seed), kind in CHANGES))
        print(f"{kind}: {dict(Counter(str(trial.result) for trial in trials))}")
        yield from trials


def figures(trials):
    """Return each figure by its name, or None unless the trials hold both labels."""
    changed = [trial for trial in trials if trial.is_changed]
    faithful = [trial for trial in trials if not trial.is_changed]
    if not (changed and faithful):
        return None
    leads = np.subtract.outer([each.risk for each in changed], [each.risk for each in faithful])
    return {
        "AUC": (np.sign(leads).mean() + 1) / 2,
        "changed, called faithful": np.mean([each.result == "faithful" for each in changed]),
        "changed, called changed": np.mean([each.result == "changed" for each in changed]),
        "faithful, called faithful": np.mean([each.result == "faithful" for each in faithful]),
        "faithful, called changed": np.mean([each.result == "changed" for each in faithful]),
    }


def report(trials):
    """Print the figures. Whole sources are resampled, since the clips of one are alike."""
    by_source = defaultdict(list)
    for trial in trials:
        by_source[trial.source].append(trial)
    sources = list(by_source.values())
    draws = np.random.default_rng(0).integers(len(sources), size=(2000, len(sources)))
    resampled = [figures([trial for each in draw for trial in sources[each]]) for draw in draws]
    changed = sum(trial.is_changed for trial in trials)
    print(f"{changed} changed and {len(trials) - changed} faithful, from {len(sources)} sources")
    for name, value in figures(trials).items():
        low, high = np.percentile([each[name] for each in resampled if each], (2.5, 97.5))
        print(f"{name}: {value:.3f} (95%: {low:.2f} to {high:.2f})")
    median, most = np.percentile([trial.cpu_seconds for trial in trials], (50, 100))
    print(f"CPU seconds a clip: median {median:.2f}, most {most:.2f}")


if __name__ == "__main__":
    cv2.setNumThreads(1)
    with tempfile.TemporaryDirectory() as scratch:
        named = sys.argv[1:]
        report(list(labelled_trials(Path(named[0])) if named else made_trials(Path(scratch))))
