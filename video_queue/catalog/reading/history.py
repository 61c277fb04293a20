"""What a catalog's earlier files have shown, and one file alone cannot."""

from collections.abc import Iterable, Iterator, Mapping
from decimal import Decimal
from types import MappingProxyType
from typing import NamedTuple

from video_queue.catalog.reading.rows.colours import KnownColours
from video_queue.catalog.reading.rows.first_offers import FirstOffers
from video_queue.model.catalog.products import BASE_PRICES, Offer, Price

# An offer's id, a locale and an amount there.
LocalAmount = tuple[str, str, Decimal]
# For each, an amount in the file's own prices.
BaseAmounts = Mapping[LocalAmount, Decimal]


class History(NamedTuple):
    colours: KnownColours = MappingProxyType({})
    # Local prices that were given for a cheaper variant: the most that the offer may cost for
    # that price to be its own.
    mismatches: BaseAmounts = MappingProxyType({})
    # Local prices that offers had from their whole product: what each offer cost then. The
    # product's own id has an entry too.
    borrowed: BaseAmounts = MappingProxyType({})
    first_offers: FirstOffers = MappingProxyType({})

    def is_mismatch(self, offer_id: str, base: Price, locale: str, local: Price) -> bool:
        most = self.mismatches.get((offer_id, locale, _usual(local)))
        return most is not None and _usual(base) > most

    def was_for_others(
        self, product_id: str, offer_ids: Iterable[str], base: Price, locale: str, local: Price
    ) -> bool:
        """Whether the product had this local price for none of these offers, at another cost."""
        amount = _usual(local)
        if self.borrowed.get((product_id, locale, amount)) in (None, _usual(base)):
            return False
        return not any((each, locale, amount) in self.borrowed for each in offer_ids)

    def was_for_dearer(
        self,
        offer_id: str,
        base: Price,
        others: Iterable[tuple[str, Price]],
        locale: str,
        local: Price,
    ) -> bool:
        """Whether one of the product's other offers had this local price, and costs more."""
        for other_id, other in others:
            then = self.borrowed.get((other_id, locale, _usual(local)))
            # With no SKUs, only their prices tell offers apart.
            is_known = other_id != offer_id or _usual(other) == then
            if then is not None and is_known and _usual(base) < min(then, _usual(other)):
                return True
        return False


def borrowed_among(
    product_id: str, offers: Iterable[Offer]
) -> Iterator[tuple[LocalAmount, Decimal]]:
    """The items of `History.borrowed` that one product's offers show."""
    for offer in offers:
        for locale in offer.borrowed or ():
            if (base := offer.prices.get(BASE_PRICES)) and (local := offer.prices.get(locale)):
                for id_ in (offer.id, offer.group or product_id):
                    yield (id_, locale, _usual(local)), _usual(base)


def mismatches_among(offers: Iterable[Offer]) -> Iterator[tuple[LocalAmount, Decimal]]:
    """The items of `History.mismatches` that one product's offers show."""
    priced = [(offer, _usual(base)) for offer in offers if (base := offer.prices.get(BASE_PRICES))]
    for first, least in priced[:1]:
        # The cheapest come last, and so stand for an id that several share.
        for offer, cost in sorted(priced, key=lambda each: -each[1]):
            # With no SKUs, only its price tells an offer from the first.
            most = (least + cost) / 2 if offer.id == first.id else least
            for locale, local in first.prices.items():
                if local and cost > least and not offer.prices.get(locale):
                    yield (offer.id, locale, _usual(local)), most


def _usual(price: Price) -> Decimal:
    """A sale does not change it."""
    return Decimal(price.old_amount or price.amount)
