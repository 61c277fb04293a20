"""An overlay as one transparent picture, coloured to suit the footage that it will cover."""

import tempfile
from collections.abc import Mapping
from pathlib import Path

import numpy as np
from numpy.typing import NDArray
from PIL import Image, ImageChops

from video_queue.media.contrast import Palette, choose_palette
from video_queue.media.layout import SHORT_SIDE_POINTS, Edge, plan_zones
from video_queue.media.stills import Size
from video_queue.media.typesetting import BLEED, Typesetter
from video_queue.model.specs import Overlay

Box = tuple[int, int, int, int]

# How far past the text a shade takes to fade out, as a share of the frame's short side.
_FADE = 0.26
# A first proof shows where the letters fall. The price tag is black in it, as it needs no shade.
_PROOF = Palette(ink="#ffffff", accent="#000000", on_accent="#000000")


def draw_overlay(
    overlay: Overlay, size: Size, footage: NDArray[np.uint8], brand_files: Mapping[str, bytes]
) -> Image.Image:
    """`footage` is a few small RGB frames from all through the clip."""
    scale = min(size) / SHORT_SIDE_POINTS
    shades, lettering = Image.new("RGBA", size), Image.new("RGBA", size)
    with tempfile.TemporaryDirectory(prefix="video-queue-") as folder:
        typesetter = Typesetter(overlay, brand_files, Path(folder))
        for zone in plan_zones(overlay, size, typesetter.right_to_left):
            corner = round((zone.left - BLEED) * scale), round((zone.top - BLEED) * scale)
            proof = Image.new("RGBA", size)
            proof.paste(typesetter.draw(zone, _PROOF, scale), corner)
            letters = _find_letters(proof)
            palette = _PROOF
            if zone.edge and (box := letters.getbbox()):
                palette = choose_palette(overlay, _behind(letters, footage), typesetter.logo)
                shades.alpha_composite(_shade(box, zone.edge, size, palette))
            lettering.alpha_composite(typesetter.draw(zone, palette, scale), corner)
    return Image.alpha_composite(shades, lettering)


def _find_letters(proof: Image.Image) -> Image.Image:
    """A mask of what stands directly on the footage; failing that, of whatever was drawn."""
    alpha = proof.getchannel("A")
    letters = ImageChops.multiply(proof.convert("L"), alpha)
    return letters if letters.getbbox() else alpha


def _behind(letters: Image.Image, footage: NDArray[np.uint8]) -> NDArray[np.uint8]:
    _, height, width, _ = footage.shape
    covered = np.asarray(letters.convert("F").resize((width, height), Image.Resampling.BILINEAR))
    return footage[:, covered > 0].reshape(-1, 3)


def _shade(box: Box, edge: Edge, size: Size, palette: Palette) -> Image.Image:
    """A wash from the frame's edge, even under the text and fading out beyond it."""
    left, top, right, bottom = box
    across, down = np.meshgrid(np.arange(size[0]), np.arange(size[1]), sparse=True)
    past = {
        "top": down - bottom,
        "bottom": top - down,
        "left": across - right,
        "right": left - across,
    }
    strength = np.clip(1 - past[edge] / (min(size) * _FADE), 0, 1)
    alpha = 255 * palette.shade_opacity * strength**2 * (3 - 2 * strength)
    shade = Image.new("RGBA", size, palette.shade)
    shade.putalpha(Image.fromarray(alpha.round().astype(np.uint8)).resize(size))
    return shade
