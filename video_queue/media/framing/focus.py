"""Which part of a photo is the product, and which part of that a close-up shows."""

import cv2
import numpy as np
from numpy.typing import NDArray

from video_queue.media.framing.boxes import WHOLE, Box, Side
from video_queue.media.framing.subjects import Picture

Weights = NDArray[np.float32]

# A product that stands out covers no more of a scene than this, and no less.
_MOST_AREA = 0.55
_LEAST_AREA = 0.015
# How much more it stands out than the rest of the scene.
_LEAST_LEAD = 3.2
_MARGIN = 0.13
# The camera may trim this much from each side of a scene in which nothing stands out.
_TRIM = 0.05
# A longer scene than these may lose its ends, which would keep it small in any window.
_WIDEST, _TALLEST = 1.25, 0.7
# A close-up shows this share of the product's area, and at least this many pixels each way.
_CLOSE_AREA = 0.42
_LEAST_PIXELS = 380


def find_product(picture: Picture) -> Box:
    """Return the part that must stay in view, in shares. In doubt, it is all that has detail."""
    found = picture.subject
    if not picture.cut or picture.is_blank:
        return found
    salience = _salience(picture)
    levels = cv2.convertScaleAbs(salience, alpha=255 / max(float(salience.max()), 1e-6))
    threshold, _ = cv2.threshold(levels, 0, 1, cv2.THRESH_OTSU)
    mask = cv2.morphologyEx(
        (levels > 0.8 * threshold).view(np.uint8), cv2.MORPH_CLOSE, np.ones((5, 5), np.uint8)
    )
    count, labels = cv2.connectedComponents(mask)
    pieces = np.asarray(labels, np.int32)
    masses = np.bincount(pieces.ravel(), (salience * mask).ravel(), count)
    main = (masses > 0.15 * masses.max())[pieces]
    left, top, width, height = cv2.boundingRect(main.view(np.uint8))
    box = Box(left, top, left + width, top + height).scaled(1 / main.shape[1], 1 / len(main))
    room = _MARGIN * max(box.width * picture.size[0], box.height * picture.size[1])
    roomy = box.grown(room / picture.size[0], room / picture.size[1]).clipped(found)
    if (
        _LEAST_AREA < box.width * box.height < _MOST_AREA
        and WHOLE.grown(-0.03, -0.03).contains(box)
        and salience[main].mean() > _LEAST_LEAD * salience[~main].mean()
        and not _leaves_out_an_object(picture, roomy)
    ):
        found = roomy
    # What runs off a side is cut already, so the camera may take a little more of it.
    shape = picture.size[0] / picture.size[1]
    across, down = (
        (1 - min(1, max(share, 0.72))) / 2 for share in (_WIDEST / shape, shape / _TALLEST)
    )
    # The ends of a long scene go only if its product does not stand out there.
    is_lost = found.width * found.height > 0.85 and _is_weak_at_its_ends(salience, across, down)
    inner = WHOLE.grown(-max(_TRIM, across * is_lost), -max(_TRIM, down * is_lost))
    trimmed = found.clipped(Box(*((inner if s in picture.cut else WHOLE)[s] for s in Side)))
    return trimmed if min(trimmed.width, trimmed.height) > 0.02 else picture.subject


def choose_focus(picture: Picture, product: Box, *, stands: bool) -> Box:
    """Return the square part of the product that has the most detail in its middle."""
    width, height = picture.size
    shown = product.scaled(width, height)
    side = max((_CLOSE_AREA * shown.width * shown.height) ** 0.5, _LEAST_PIXELS)
    side = min(side, 0.85 * max(shown.width, shown.height), width, height)
    rows, columns = picture.plain.shape
    kernel = (max(3, round(side * columns / width)),) * 2
    salience = _salience(picture)
    detail = _detail(picture) ** 1.5 * salience**0.25
    # A bell favours a view with the detail in its middle, and none at its edges.
    score: np.ndarray = cv2.GaussianBlur(
        detail, (0, 0), kernel[0] / 4, borderType=cv2.BORDER_CONSTANT
    )
    # The middle of the view must be on the product, and not on a gap between its parts.
    score *= cv2.GaussianBlur(np.minimum(salience, salience.max() / 3), (0, 0), kernel[0] / 12)
    across, down = np.meshgrid(np.linspace(0, 1, columns), np.linspace(0, 1, rows))
    x, y = product.center
    score *= np.exp(-2 * (((across - x) / product.width) ** 2 + ((down - y) / product.height) ** 2))
    middle = product.grown(-product.width / 4, -product.height / 6)
    score *= (middle.left <= across) & (across <= middle.right)
    score *= (middle.top <= down) & (down <= middle.bottom)
    best = np.unravel_index(score.argmax(), score.shape)
    x, y = (float(across[best]), float(down[best])) if score.any() else product.center
    if stands:
        # What runs off the bottom is often a person, whose clothes are the product.
        x, y = product.center[0], product.top + 0.28 * product.height + side / height / 2
    return Box(x, y, x, y).grown(side / width / 2, side / height / 2).pushed_into(WHOLE)


def is_chart(picture: Picture, gray: NDArray[np.uint8]) -> bool:
    """Say whether a photo is mostly small marks on a flat ground, as a size chart is."""
    ground = int(np.bincount(gray.ravel()).argmax())
    difference = cv2.absdiff(gray, np.array([float(ground)]))
    marks = difference > 40
    # A book or a box has letters too, but they stand on a body of its own colour.
    body = cv2.erode((difference > 6).view(np.uint8), np.ones((15, 15), np.uint8))
    if picture.is_blank or body.mean() > 0.3 * picture.subject.width * picture.subject.height:
        return False
    _, _, stats, _ = cv2.connectedComponentsWithStats(marks.view(np.uint8))
    heights = stats[1:, cv2.CC_STAT_HEIGHT] / len(gray)
    letters = (heights > 0.008) & (heights < 0.08) & (stats[1:, cv2.CC_STAT_AREA] > 12)
    return bool((difference <= 2).mean() > 0.45 and letters.sum() >= 20)


def _is_weak_at_its_ends(salience: Weights, across: float, down: float) -> bool:
    rows, columns = round(down * len(salience)), round(across * salience.shape[1])
    middle = salience[rows : len(salience) - rows, columns : salience.shape[1] - columns]
    return bool((middle**2).sum() > 0.8 * (salience**2).sum())


def _leaves_out_an_object(picture: Picture, box: Box) -> bool:
    """On a calm ground, any detail outside the box may belong to the product."""
    detail = _detail(picture) > 4
    left, top, right, bottom = map(round, box.scaled(*detail.shape[::-1]))
    outside = detail.sum() - detail[top:bottom, left:right].sum()
    is_calm = outside < 0.1 * detail.size * (1 - box.width * box.height)
    return bool(is_calm and outside > 0.15 * detail.sum())


def _detail(picture: Picture) -> Weights:
    gray = np.asarray(picture.colors.mean(axis=2))
    down, across = np.gradient(gray)
    steps: Weights = np.hypot(down, across)
    return steps.clip(max=25)


def _salience(picture: Picture) -> Weights:
    """Return how far each pixel's colour is from all the colours along the picture's edges."""
    smooth = cv2.GaussianBlur(picture.colors, (0, 0), 1)
    lab = np.asarray(cv2.cvtColor(smooth / 255, cv2.COLOR_RGB2Lab), np.float32)
    # Light and shade vary across a ground more than its hue does.
    lab[..., 0] *= 0.7
    sides = [lab[1, ::4], lab[-2, ::4], lab[::4, 1], lab[::4, -2]]
    small = lab[::2, ::2, None]
    # The nearest fifth of each side, and then the two nearest sides, so that a product which
    # touches one side is still found.
    distances = np.sort(
        [
            np.sort(np.linalg.norm(small - side, axis=3), axis=2)[..., len(side) // 10]
            for side in sides
        ],
        axis=0,
    )
    salience = cv2.resize(distances[:2].mean(axis=0), lab.shape[1::-1])
    across, down = np.meshgrid(*(np.linspace(-1, 1, n) ** 2 for n in lab.shape[1::-1]), sparse=True)
    return np.asarray(salience * np.exp(-0.7 * (across + down)), np.float32)
