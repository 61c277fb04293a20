"""Google Merchant Center and Meta feeds in XML: RSS items or Atom entries."""

from collections.abc import Callable, Iterator
from functools import cache
from xml.etree.ElementTree import ParseError

from defusedxml import DefusedXmlException
from defusedxml.ElementTree import DefusedXMLParser

from video_queue.catalog.reading.files.sheet import Sheet
from video_queue.catalog.reading.limits import (
    MAX_COLUMNS,
    MAX_ROWS,
    RejectedFileError,
    over_limit,
)

_GOOGLE = "{http://base.google.com/ns/1.0}"
_MAX_DEPTH = 100


class _Offers:
    """A parser target that keeps each offer's direct children, and builds no tree."""

    def __init__(self) -> None:
        self.finished: list[dict[str, str]] = []
        self._offer: dict[str, str] = {}
        self._text: list[str] = []
        self._depth = 0
        self._offer_depth: int | None = None

    def start(self, tag: str, _attributes: object) -> None:
        self._depth += 1
        if self._depth > _MAX_DEPTH:
            raise over_limit(_MAX_DEPTH, "levels of XML")
        if self._offer_depth is None and tag.rpartition("}")[2] in ("item", "entry"):
            self._offer_depth = self._depth
        elif self._offer_depth == self._depth - 1:
            self._text = []

    def data(self, text: str) -> None:
        if self._offer_depth is not None:
            self._text.append(text)

    def end(self, tag: str) -> None:
        if self._offer_depth == self._depth:
            self.finished.append(self._offer)
            self._offer, self._offer_depth = {}, None
        elif self._offer_depth == self._depth - 1:
            name = tag.rpartition("}")[2]
            # Atom has an id of its own beside g:id.
            if name not in self._offer or (tag.startswith(_GOOGLE) and name == "id"):
                self._offer[name] = "".join(self._text)
        self._depth -= 1


def feed_sheet(lines: Callable[[], Iterator[str]]) -> Sheet:
    """The feed as a table: element names in row 1, then one row for each offer."""

    @cache
    def header() -> list[str]:
        names: dict[str, str] = {}
        for number, offer in enumerate(_offers(lines()), 2):
            names |= offer
            if number > MAX_ROWS:
                raise over_limit(MAX_ROWS, "rows")
            if len(names) > MAX_COLUMNS:
                raise over_limit(MAX_COLUMNS, "columns")
        if not names:
            raise RejectedFileError("The XML has no <item> or <entry>, so it is no product feed.")
        return list(names)

    def rows() -> Iterator[list[str]]:
        yield (names := header())
        for offer in _offers(lines()):
            yield [offer.get(name, "") for name in names]

    return Sheet(rows)


def _offers(lines: Iterator[str]) -> Iterator[dict[str, str]]:
    offers = _Offers()
    parser = DefusedXMLParser(target=offers)
    started = False
    try:
        for line in lines:
            # The XML declaration must come first, but feed scripts print blank lines above it.
            if text := line if started else line.lstrip("\ufeff \t\r\n"):
                started = True
                parser.feed(text)
                yield from offers.finished
                offers.finished.clear()
        parser.close()
    except (ParseError, DefusedXmlException) as error:
        raise RejectedFileError(
            "The feed is not plain, well-formed XML. Export it again.", value=str(error)
        ) from None
    yield from offers.finished
