"""A finished video: its scenes joined without encoding them again, and one sound track."""

import heapq
import io
from collections.abc import Iterator, Sequence
from contextlib import ExitStack
from pathlib import Path
from typing import Any

import av
from av.container import InputContainer
from av.stream import Stream

from video_queue.media.encoding import create_video
from video_queue.media.mp4 import xmp_box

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


def join(scenes: Sequence[Path], sound: bytes, destination: Path, *, generated: bool) -> None:
    """`generated` marks the file as holding footage that a model made."""
    with ExitStack() as stack:
        pictures = [stack.enter_context(av.open(f"file:{path}", "r", "mp4")) for path in scenes]
        sounds = [stack.enter_context(av.open(io.BytesIO(sound), "r", "mp4"))]
        video = stack.enter_context(create_video(destination))
        tracks = [
            _packets(files, video.add_stream_from_template(files[0].streams[0], opaque=True))
            for files in (pictures, sounds)
        ]
        for packet in heapq.merge(
            *tracks, key=lambda each: (each.dts or 0) * (each.time_base or 0)
        ):
            video.mux(packet)
    if generated:
        with destination.open("ab") as file:
            file.write(xmp_box(_XMP))


def _packets(files: Sequence[InputContainer], track: Stream) -> Iterator["av.Packet[Any]"]:
    """The files' packets, one file after the other, as packets of the new track."""
    start = 0
    for file in files:
        for packet in file.demux():
            if packet.pts is not None and packet.dts is not None:
                packet.pts, packet.dts = packet.pts + start, packet.dts + start
                packet.stream = track
                yield packet
        start += file.streams[0].duration or 0
