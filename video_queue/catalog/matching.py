"""Finding a product of one file in another, where its id may have changed.

A second size turns an item's id into its group's, and a shop may rename a handle. The ids of the
offers stay as they are.
"""

from collections import defaultdict
from collections.abc import Iterable
from functools import cached_property
from operator import attrgetter

from more_itertools import map_reduce

from video_queue.catalog.offers import read_offers
from video_queue.catalog.reading.links import same_image_key
from video_queue.catalog.reading.rows.colours import without_colour
from video_queue.model.catalog.products import Product

_MOST_SHARING = 100
_look = attrgetter("name", "image")


class ProductIndex:
    def __init__(self, products: Iterable[Product]) -> None:
        self.by_id = {product.id: product for product in products}

    def find(self, other: Product) -> Product | None:
        """The one here that sells the other's offers, or else has its id, or its name and photo."""
        namesake = self.by_id.get(other.id)
        if namesake and namesake.image == other.image:
            return namesake
        offers = read_offers(other.offers)
        sellers = [each for offer in offers for each in self._by_offer.get(offer.id, ())]
        if not (sellers or namesake):
            # A product that was made again in the shop has new ids, and its old SKUs.
            sellers = [self._by_sku[offer.sku] for offer in offers if offer.sku in self._by_sku]
        return max(
            sellers,
            key=lambda each: (each.image == other.image, each.id == other.id),
            default=namesake or self._by_look.get(_look(other)),
        )

    def heirs(self, old: Product) -> set[str]:
        """The ids that a decision about it belongs to now: its own, and those of its colours."""
        ids = {
            each.id
            for offer in read_offers(old.offers)
            if offer.image
            for each in self._by_offer.get(offer.id, ())
            if same_image_key(each.image or "") == same_image_key(offer.image)
        }
        new = self.find(old)
        is_other_colour = (
            new and new.image != old.image and without_colour(new.id) == without_colour(old.id)
        )
        return ids | self._of_same_group(old) | {new.id if new and not is_other_colour else old.id}

    def _of_same_group(self, old: Product) -> set[str]:
        """A group's one offer may give way to others, and then no offer's id is left to tell."""
        group = _lone_group(old)
        found = self._by_group.get(group or old.id, ())
        return {each.id for each in found if group or _lone_group(each)}

    def _sellers(self, field: str) -> dict[str, list[Product]]:
        """The products, by each value that their offers have in this field."""
        found = defaultdict(list)
        for product in self.by_id.values():
            for value in {getattr(offer, field) for offer in read_offers(product.offers)}:
                found[value].append(product)
        return found

    @cached_property
    def _by_group(self) -> dict[str, list[Product]]:
        products = self.by_id.values()
        return map_reduce(products, lambda each: _lone_group(each) or without_colour(each.id))

    @cached_property
    def _by_offer(self) -> dict[str, list[Product]]:
        found = self._sellers("id")
        # An id that many share, such as "n/a", tells nothing. A few may be one product's colours.
        return {id_: some for id_, some in found.items() if len(some) <= _MOST_SHARING}

    @cached_property
    def _by_sku(self) -> dict[str | None, Product]:
        found = self._sellers("sku")
        return {sku: some[0] for sku, some in found.items() if sku and len(some) == 1}

    @cached_property
    def _by_look(self) -> dict[tuple[str | None, ...], Product]:
        found = map_reduce(self.by_id.values(), _look)
        return {look: some[0] for look, some in found.items() if all(look) and len(some) == 1}


def _lone_group(product: Product) -> str | None:
    return next((offer.group for offer in read_offers(product.offers)), None)
