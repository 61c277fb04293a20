"""The boxes of an MP4 file, for the few facts that FFmpeg overlooks or does not pass on."""

import struct
from collections.abc import Iterator
from pathlib import Path
from typing import BinaryIO, NamedTuple

from video_queue.media.errors import MediaError

CUT_SHORT = "The video is cut short: part of the file is missing."

_FIRST_BOXES = (b"ftyp", b"moov", b"mdat", b"free", b"wide", b"skip")
# Enough for an hour with a fragment for every frame.
_MAX_BOXES = 250_000
_XMP_UUID = bytes.fromhex("be7acfcb97a942e89c71999491e3afac")


class Box(NamedTuple):
    kind: bytes
    start: int
    end: int


def find_movie(file: BinaryIO, size: int) -> Box:
    """The box that describes the tracks. Raises unless every box of the file is whole."""
    file.seek(4)
    if file.read(4) not in _FIRST_BOXES:
        raise MediaError("The file is not an MP4 video.")
    movie = None
    for box in _children(file, Box(b"", 0, size)):
        if box.kind == b"moov":
            movie = box
    # A fragment's header must be followed by its data.
    if movie is None or box.kind == b"moof":
        raise MediaError(CUT_SHORT)
    return movie


def plays_sideways(file: BinaryIO, movie: Box) -> bool:
    """Whether a track asks players for a quarter turn, which swaps width and height."""
    for track in _children(file, movie):
        for box in _children(file, track) if track.kind == b"trak" else ():
            if box.kind == b"tkhd" and box.end - box.start >= 84:
                # The header ends with a 3x3 matrix, the width and the height.
                file.seek(box.end - 44)
                cosine, sine = struct.unpack(">ii", file.read(8))
                if abs(sine) > abs(cosine):
                    return True
    return False


def xmp_box(packet: bytes) -> bytes:
    """A top-level box of XMP. Appended to a file, it moves nothing that the index points at."""
    return struct.pack(">I4s16s", 24 + len(packet), b"uuid", _XMP_UUID) + packet


def appended_xmp(path: Path) -> bytes:
    """Return the packet of a file's `xmp_box`, or nothing if it has none."""
    with path.open("rb") as file:
        for box in _children(file, Box(b"", 0, path.stat().st_size)):
            file.seek(box.start)
            if box.kind == b"uuid" and box.end - box.start < 60_000 and file.read(16) == _XMP_UUID:
                return file.read(box.end - file.tell())
    return b""


def free_box(content: bytes) -> bytes:
    """A box that players pass over."""
    return struct.pack(">I4s", 8 + len(content), b"free") + content


def _children(file: BinaryIO, parent: Box) -> Iterator[Box]:
    position = parent.start
    for _ in range(_MAX_BOXES):
        if position == parent.end:
            return
        file.seek(position)
        header = file.read(16)
        length, header_length = int.from_bytes(header[:4]), 8
        if length == 1:
            length, header_length = int.from_bytes(header[8:]), 16
        elif length == 0:
            length = parent.end - position
        if not header_length <= length <= parent.end - position:
            raise MediaError(CUT_SHORT)
        yield Box(header[4:8], position + header_length, position + length)
        position += length
    raise MediaError("The video is damaged: it is made of too many pieces.")
