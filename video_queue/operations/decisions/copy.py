"""A person's corrections and retakes of generated words."""

import re
from collections.abc import Collection, Iterable
from dataclasses import replace
from decimal import Decimal
from operator import attrgetter

from more_itertools import flatten

from video_queue.catalog.copy.checks import one_line
from video_queue.catalog.copy.prices import price_source, refuse_new_price
from video_queue.catalog.expanding.templates import Text
from video_queue.catalog.offers import read_offers
from video_queue.ledger.catalog import imports, products
from video_queue.ledger.jobs import copy, selection
from video_queue.model.catalog.catalogs import live_name
from video_queue.model.catalog.copy import PLAN, CopyString, Task
from video_queue.model.catalog.imports import Import
from video_queue.model.errors import UserError
from video_queue.operations import importing
from video_queue.operations.backend import Backend
from video_queue.operations.decisions.deciding import journaled
from video_queue.operations.decisions.pricing import Price

MAX_CORRECTION = 5000


def strings(backend: Backend, catalog: str | None) -> list[CopyString]:
    """The strings that the imports in force need, of that catalog and its sample or of all."""
    found = {
        each.id: each
        for record in _in_force(backend, catalog)
        for each in importing.needed_strings(backend, record.key)
    }
    return list(found.values())


def find(backend: Backend, string_id: str) -> CopyString:
    """By its id, or the start of it."""
    return backend.ledger.read(copy.only_match, string_id)


def price(backend: Backend, string_id: str, text: str | None) -> Price:
    """What a correction, or with no text a retake, buys. A retake that no ad needs is refused."""
    string = find(backend, string_id)
    changed = replace(string, text=None if text is None else _checked(backend, string, text))
    records = _in_force(backend, string.catalog)
    if text is None and not any(importing.goes_ahead(backend, each, string) for each in records):
        raise UserError(
            "No ad that can go ahead has this string. Undo the stop or the rejection first."
        )
    # A sample's purchases are mostly its live catalog's too, so the dearer counts.
    prices = [Price({}, Decimal())]
    for record in records:
        lines = importing.cost_of_copy(backend, record, changed)
        cost = sum((line.cost or Decimal() for line in lines.values()), Decimal())
        prices.append(Price({kind: line.number for kind, line in lines.items()}, cost))
    return max(prices, key=attrgetter("cost"))


def correct(backend: Backend, catalog: str, string_id: str, text: str) -> CopyString:
    """Use this text from now on. It needs no review, and no model replaces it."""
    string = find(backend, string_id)
    text = _checked(backend, string, text)
    with journaled(backend):
        backend.ledger.write(copy.correct, string.id, text)
        _apply(backend, catalog, [string])
    return replace(string, text=text, problem=None, is_corrected=True, is_approved=True)


def retake(backend: Backend, catalog: str, string_ids: Collection[str]) -> int:
    """Buy these strings again. Returns how many of them then have no usable answer."""
    with journaled(backend):
        backend.ledger.write(copy.ask_again, string_ids)
        asked = backend.ledger.read(copy.with_ids, string_ids)
        _apply(backend, catalog, asked)
    return sum(each.problem is not None for each in backend.ledger.read(copy.with_ids, string_ids))


def short_version(backend: Backend, catalog: str, product_id: str, text: str) -> str | None:
    """What the text model offers in place of this long description."""
    offers = (
        each.text
        for each in backend.ledger.read(copy.of_catalog, catalog, product_id).values()
        if each.task is Task.SHORTEN and text.startswith(each.source)
    )
    return next(filter(None, offers), None)


def _apply(backend: Backend, catalog: str, changed: Iterable[CopyString]) -> None:
    ids = {each.product_id for each in changed}
    for record in _in_force(backend, catalog):
        importing.apply_copy(backend, record, ids)


def _in_force(backend: Backend, catalog: str | None) -> list[Import]:
    named = backend.ledger.read(selection.named_catalogs, catalog and live_name(catalog))
    return list(filter(None, (backend.ledger.read(imports.in_force, each.name) for each in named)))


def _checked(backend: Backend, string: CopyString, text: str) -> str:
    text = one_line(text)
    if not 0 < len(text) <= MAX_CORRECTION:
        raise UserError(f"A correction has 1 to {MAX_CORRECTION:,} characters.")
    stored = backend.ledger.read(products.offers, string.catalog, string.product_id)
    refuse_new_price(text, price_source(string), flatten(map(read_offers, stored)), string.locale)
    if string.product_id == PLAN:
        _check_template(string, text)
    return text


def _check_template(string: CopyString, text: str) -> None:
    """The fields decide which prices a video states, so every locale must have the same."""
    written = re.findall(r"\w+", string.source)
    had, has = (Text(each, string.field, written=written).fields for each in (string.source, text))
    if had != has:
        raise UserError(f"The correction must have the same fields as {string.source!r}.")
