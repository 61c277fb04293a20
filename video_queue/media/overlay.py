"""Finished videos: a clip with each locale's text laid over it."""

from collections.abc import Mapping, Sequence
from contextlib import ExitStack
from fractions import Fraction
from pathlib import Path

import av
import numpy as np
from more_itertools import sliced
from numpy.typing import NDArray
from PIL import Image

from video_queue.media import encoding
from video_queue.media.artwork import draw_overlay
from video_queue.media.decoding import open_video, read_frames
from video_queue.media.mp4 import xmp_box
from video_queue.media.probe import verify_video
from video_queue.media.sound.track import encode_sound
from video_queue.media.stills import SHORT_SIDE, Size, frame_size
from video_queue.model.media import VideoFacts
from video_queue.model.specs import Overlay

DIGITAL_SOURCE_TYPE = "http://cv.iptc.org/newscodes/digitalsourcetype/trainedAlgorithmicMedia"

_XMP = f"""<?xpacket begin="\ufeff" id="W5M0MpCehiHzreSzNTczkc9d"?>
<x:xmpmeta xmlns:x="adobe:ns:meta/">
<rdf:RDF xmlns:rdf="http://www.w3.org/1999/02/22-rdf-syntax-ns#">
<rdf:Description rdf:about="" xmlns:Iptc4xmpExt="http://iptc.org/std/Iptc4xmpExt/2008-02-29/">
<Iptc4xmpExt:DigitalSourceType>{DIGITAL_SOURCE_TYPE}</Iptc4xmpExt:DigitalSourceType>
</rdf:Description>
</rdf:RDF>
</x:xmpmeta>
<?xpacket end="w"?>""".encode()

_SHORT_SIDES = (SHORT_SIDE, 1080, 1440, 2160)
# An encoder holds dozens of frames, so this bounds the pixels being encoded at once.
_PIXELS_AT_ONCE = 4 * 1280 * 720
_SAMPLED_FRAMES = 12


def render_videos(
    clip: Path,
    ratio: str,
    outputs: Sequence[tuple[Overlay, Path]],
    brand_files: Mapping[str, bytes],
    generated: bool,
) -> None:
    """Write one video for each overlay. `brand_files` holds fonts and logos by their SHA-256."""
    facts = verify_video(clip)
    size = _output_size(facts, ratio)
    footage = _sample_footage(clip, facts.seconds, size)
    at_once = max(1, _PIXELS_AT_ONCE // (size[0] * size[1]))
    for batch in sliced(outputs, at_once):
        layers = {
            path: _Layer(draw_overlay(overlay, size, footage, brand_files))
            for overlay, path in batch
        }
        _encode(clip, facts.seconds, size, layers)
    for _, path in outputs if generated else ():
        with path.open("ab") as file:
            file.write(xmp_box(_XMP))


class _Layer:
    """A transparent picture, prepared for blending onto frames without leaving YUV."""

    def __init__(self, picture: Image.Image) -> None:
        full = picture.getchannel("A")
        alpha = _samples((full, full.reduce(2), full.reduce(2))).astype(np.uint16)
        alpha += alpha >> 7  # From 0-255 to 0-256, so that a shift can stand in for division.
        self._width = picture.width
        self._kept = 256 - alpha
        self._added = _samples(encoding.to_planes(picture.convert("RGB"))) * alpha + 128
        # Most rows are bare. Runs of covered rows also stay in the processor's cache.
        step = 32 * picture.width
        runs = (slice(start, start + step) for start in range(0, len(alpha), step))
        self._runs = [run for run in runs if alpha[run].any()]

    def over(self, samples: NDArray[np.uint8]) -> av.VideoFrame:
        result = samples.copy()
        for run in self._runs:
            result[run] = (samples[run] * self._kept[run] + self._added[run]) >> 8
        return encoding.to_frame(result, self._width)


def _samples(planes: Sequence[Image.Image]) -> NDArray[np.uint8]:
    return np.concatenate([np.asarray(plane).ravel() for plane in planes])


def _output_size(facts: VideoFacts, ratio: str) -> Size:
    """The usual size, at exactly this ratio, that is nearest to the clip's."""
    width, height = frame_size(ratio)
    short_side = min(facts.width / width, facts.height / height) * min(width, height)
    return frame_size(ratio, min(_SHORT_SIDES, key=lambda side: abs(side - short_side)))


def _sample_footage(clip: Path, seconds: float, size: Size) -> NDArray[np.uint8]:
    small = (size[0] * 120 // min(size), size[1] * 120 // min(size))
    frames: list[np.ndarray] = []
    with open_video(clip) as container:
        for frame in read_frames(container, small, "rgb24", rough=True):
            if frame.time >= len(frames) * seconds / _SAMPLED_FRAMES or not frames:
                frames.append(frame.to_ndarray())
    return np.stack(frames)


def _encode(clip: Path, seconds: float, size: Size, layers: Mapping[Path, _Layer]) -> None:
    """Decode the clip and encode its sound once, for all of the videos."""
    with open_video(clip) as source, ExitStack() as stack:
        original = source.streams.video[0]
        rate = original.average_rate or Fraction(24)
        files = [stack.enter_context(encoding.create_video(path)) for path in layers]
        options = encoding.video_options(size)
        tracks = [encoding.add_video_track(file, size, rate, options) for file in files]
        for track in tracks:
            track.codec_context.time_base = original.time_base or 1 / rate
        sound_tracks = [encoding.add_audio_track(file) for file in files]
        sound = encode_sound(clip, seconds, sound_tracks[0])

        def write_sound(until: float) -> None:
            for packet in sound:
                for file in files:
                    file.mux(packet)
                if (packet.pts or 0) >= until * encoding.SAMPLE_RATE:
                    break

        for frame in read_frames(source, size, encoding.PIXEL_FORMAT):
            samples = np.asarray(frame.to_ndarray(), np.uint8).ravel()
            for file, track, layer in zip(files, tracks, layers.values(), strict=True):
                finished = layer.over(samples)
                finished.pts = (frame.pts or 0) - (original.start_time or 0)
                finished.time_base = frame.time_base
                file.mux(track.encode(finished))
            write_sound(until=frame.time)
        write_sound(until=float("inf"))
        for file, track in zip(files, tracks, strict=True):
            file.mux(track.encode())
