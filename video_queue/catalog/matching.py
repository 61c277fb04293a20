"""The one matcher, which decides which products of a new file are known ones.

Offer ids come first, since they outlast a renamed handle and outrank a reused id. Then comes the
product's id. A product whose id has gone may still be known by a code or a photo of its own.
"""

from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator, Mapping
from enum import StrEnum
from functools import cached_property
from typing import NamedTuple

import orjson
import pandas as pd

from video_queue.catalog.offers import read_offers
from video_queue.catalog.reading.rows.colours import colour_of, photo_hash, without_colour
from video_queue.model.catalog.identities import Identity

# An offer id that more products share, such as "n/a", tells nothing.
_MOST_SHARING = 100
# Each photo is compared with those of all the new products that have its product's name.
_MOST_NAMESAKES = 20
_COLUMNS = ("id", "name", "offers", "image", "image_sha256")
_NO_PHOTO = photo_hash(None)

Products = Mapping[str, Identity]
_Marks = Callable[[Identity], Iterable[str | None]]
_Index = defaultdict[str, list[Identity]]


class Evidence(StrEnum):
    OFFER = "an offer's id"
    ID = "its id"
    GROUP = "its group"
    CODE = "a SKU or barcode"
    PHOTO = "its photo"


class Match(NamedTuple):
    old: Identity
    new: Identity
    evidence: Evidence


def identify(products: pd.DataFrame, *, by_photo: bool) -> dict[str, Identity]:
    """Return what each product of a snapshot can be known by. With `by_photo`, each is a colour."""
    rows = products.reindex(columns=_COLUMNS).dropna(subset="id").astype(object)
    rows = rows.where(rows.notna(), None)
    ids = rows["id"].tolist()
    # A shop's own id may end as a colour's does.
    parents = {without_colour(id_) for id_ in ids if id_ != without_colour(id_)} if by_photo else ()
    found = {}
    for id_, name, text, image, sha256 in zip(*(rows[c].tolist() for c in _COLUMNS), strict=True):
        # The first release stored only each offer's id.
        offers = [{"id": each} if isinstance(each, str) else each for each in orjson.loads(text)]
        found[id_] = Identity(
            product_id=id_,
            aliases=[],
            name=name,
            parent_id=(id_ if id_ in parents else without_colour(id_)) if by_photo else None,
            group_id=offers[0].get("group") if offers else None,
            offer_ids=[offer["id"] for offer in offers],
            codes=[
                code for offer in offers for key in ("sku", "barcode") if (code := offer.get(key))
            ],
            photo=photo_hash(image),
            photo_sha256=sha256,
            colour=colour_of(image, read_offers(text)).offer_ids if by_photo else [],
        )
    return found


class Matcher:
    """`is_same_photo` takes two photos' hashes, and says whether one is the other, saved anew."""

    def __init__(
        self, known: Products, new: Products, is_same_photo: Callable[[str, str], bool]
    ) -> None:
        self._known = {id_: each for id_, each in known.items() if not each.is_replaced}
        self._new = new
        self._is_same_photo = is_same_photo

    def matches(self) -> Iterator[Match]:
        """Yield all that the known products have become, unless one has merely kept its id."""
        for old in self._known.values():
            found = self.heirs(old)
            if any(each.new.product_id != old.product_id for each in found):
                yield from found

    def heirs(self, old: Identity) -> list[Match]:
        """Return the products that this one has become. A split or a doubt gives several."""
        namesake = self._new.get(old.product_id)
        if namesake and (namesake.offer_ids, namesake.shop_id) == (old.offer_ids, old.shop_id):
            return [Match(old, namesake, Evidence.ID)]
        kept = set(namesake.offer_ids).intersection(old.offer_ids) if namesake else set()
        sellers = [
            Match(old, new, Evidence.OFFER)
            for new in self._sellers(id_ for id_ in old.offer_ids if id_ not in kept)
            if not self._is_other_colour(old, new)
        ]
        by_id = [Match(old, namesake, Evidence.ID)] if namesake and (kept or not sellers) else []
        # A group's one offer may give way to others, and then no offer's id is left to tell.
        regrouped = [
            Match(old, new, Evidence.GROUP)
            for new in self._by_shop_id.get(old.shop_id, ())
            if new is not namesake and not (old.parent_id and new.parent_id)
        ]
        found = {each.new.product_id: each for each in (*regrouped, *sellers, *by_id)}
        return list(reversed(found.values())) or list(self._lookalikes(old))

    def _sellers(self, offer_ids: Iterable[str]) -> Iterator[Identity]:
        for offer_id in offer_ids:
            if len(sellers := self._by_offer.get(offer_id, ())) <= _MOST_SHARING:
                yield from sellers

    def _is_other_colour(self, old: Identity, new: Identity) -> bool:
        """Whether the new one is a known colour of the same product, and goes on as that."""
        was = self._known.get(new.product_id)
        is_sibling = old.parent_id is not None and old.parent_id == new.parent_id
        return is_sibling and was is not None and not set(was.offer_ids).isdisjoint(new.offer_ids)

    def _lookalikes(self, old: Identity) -> Iterator[Match]:
        """Yield the new products that alone share a code or a photo with this one alone."""
        for evidence, (marks, had, has) in self._unique_marks.items():
            own = (mark for mark in marks(old) if mark and len(had[mark]) == len(has[mark]) == 1)
            found = {new.product_id: new for mark in own for new in has[mark] if self._is_new(new)}
            if found:
                yield from (Match(old, new, evidence) for new in found.values())
                return
        namesakes = self._added_by_name.get(old.name or "", [])
        for new in namesakes if old.photo_sha256 and len(namesakes) <= _MOST_NAMESAKES else ():
            if new.photo_sha256 and self._is_same_photo(new.photo_sha256, old.photo_sha256 or ""):
                yield Match(old, new, Evidence.PHOTO)

    def _is_new(self, product: Identity) -> bool:
        """Whether the last file lacked its id."""
        was = self._known.get(product.product_id)
        return was is None or was.left_in is not None

    @cached_property
    def _by_offer(self) -> Mapping[str, list[Identity]]:
        return _index(self._new, lambda each: each.offer_ids)

    @cached_property
    def _by_shop_id(self) -> Mapping[str, list[Identity]]:
        return _index(self._new, lambda each: [each.shop_id])

    @cached_property
    def _added_by_name(self) -> Mapping[str, list[Identity]]:
        return _index(self._new, lambda each: [each.name] if self._is_new(each) else [])

    @cached_property
    def _unique_marks(self) -> dict[Evidence, tuple[_Marks, _Index, _Index]]:
        kinds: dict[Evidence, _Marks] = {Evidence.CODE: _codes, Evidence.PHOTO: _photos}
        return {
            evidence: (marks, _index(self._known, marks), _index(self._new, marks))
            for evidence, marks in kinds.items()
        }


def _codes(product: Identity) -> list[str]:
    return product.codes


def _photos(product: Identity) -> tuple[str | None, ...]:
    return product.photo_sha256, None if product.photo == _NO_PHOTO else product.photo


def _index(products: Products, marks: _Marks) -> _Index:
    found: _Index = defaultdict(list)
    for product in products.values():
        for mark in filter(None, dict.fromkeys(marks(product))):
            found[mark].append(product)
    return found
