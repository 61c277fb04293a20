"""Tell what kind of file the bytes are, and decode those that are text."""

import codecs
import io
import re
from collections.abc import Iterator

import chardet

from video_queue.catalog.reading.files.delimited import delimited_sheets
from video_queue.catalog.reading.files.feed import feed_sheet
from video_queue.catalog.reading.files.sheet import Sheet
from video_queue.catalog.reading.files.workbook import workbook_sheets
from video_queue.catalog.reading.limits import (
    MAX_FILE_BYTES,
    MAX_ROW_CHARACTERS,
    RejectedFileError,
    over_limit,
)

WORKBOOK = "xlsx"
_ZIP = b"PK\x03\x04"
_XML = re.compile(r"[\s\ufeff]*<(\?xml|rss|feed)\b")


def open_file(data: bytes, encoding: str | None) -> tuple[str, list[Sheet]]:
    """The file's encoding, and the sheets in which its products may be."""
    if len(data) > MAX_FILE_BYTES:
        raise over_limit(MAX_FILE_BYTES, "bytes")
    if data.startswith(_ZIP):
        return WORKBOOK, workbook_sheets(data)
    name = encoding or _detect_encoding(data)

    def lines() -> Iterator[str]:
        try:
            text = io.TextIOWrapper(io.BytesIO(data), name, newline="")
            while line := text.readline(MAX_ROW_CHARACTERS + 1):
                yield line
        except (ValueError, LookupError):
            raise RejectedFileError(
                "The file is not text in this encoding. Save it as UTF-8, or name the right one "
                'under [source], such as encoding = "windows-1250".',
                value=name,
            ) from None

    first_line = next((line for line in lines() if line.strip("\ufeff \t\r\n")), "")
    if _XML.match(first_line):
        sheets = [feed_sheet(lines)]
    else:
        line_ends = max(data.count(b"\n"), data.count(b"\r"))
        sheets = delimited_sheets(lines, first_line, line_ends)
    return codecs.lookup(name).name, sheets


def _detect_encoding(data: bytes) -> str:
    found = chardet.detect(
        data,
        encoding_era=chardet.EncodingEra.MODERN_WEB,
        max_bytes=len(data) or 1,
        prefer_superset=True,
    )
    if found["encoding"] is None:
        raise RejectedFileError(
            "The file is not CSV text, an .xlsx workbook or an XML feed. "
            "Unpack it, or save it again as CSV or .xlsx.",
            value=found["mime_type"],
        )
    return found["encoding"]
