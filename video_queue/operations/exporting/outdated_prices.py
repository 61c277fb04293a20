"""Whether a price that a video states has since been changed, by the date or by a newer file."""

import re
from collections.abc import Iterable, Iterator
from datetime import datetime
from decimal import Decimal
from functools import cached_property

import pandas as pd

from video_queue.catalog.copy.masks import without_tags
from video_queue.catalog.copy.prices import amounts_in
from video_queue.catalog.expanding.compiled_plan import CompiledPlan, LocalizedVariant
from video_queue.catalog.expanding.templates import Field
from video_queue.catalog.expanding.values import ProductValues
from video_queue.catalog.matching import Matcher, identify
from video_queue.catalog.offers import read_offers
from video_queue.catalog.reading import iter_products, read_catalog
from video_queue.catalog.reading.schema import no_products
from video_queue.ledger.catalog import imports
from video_queue.ledger.reports.deliveries import WantedJob
from video_queue.model.catalog.catalogs import sample_name
from video_queue.model.catalog.imports import Import, ImportStatus, now
from video_queue.model.catalog.products import Offer, Product
from video_queue.operations.backend import Backend
from video_queue.operations.exporting.stated_prices import StatedPrices, stated_prices
from video_queue.operations.importing.stored import StoredImport
from video_queue.storage import keys
from video_queue.storage.protocol import MissingObjectError

SALE_TURNED = "A sale has started or ended since its price was read. Import the file again."
NEWER_FILE = "A newer file has changed its price."
MISSED_FILE = (
    "The store has a newer file than the ledger, which may have changed its price. "
    "Import the newest file again."
)
OUTDATED = (SALE_TURNED, NEWER_FILE, MISSED_FILE)

_PRICE_FIELDS = ("price", "old_price")
_DIGIT = re.compile(r"\d")


class ProductIndex:
    def __init__(self, frame: pd.DataFrame, compiled: CompiledPlan) -> None:
        self.by_id = {p.id: _without_plain_description(p) for p in iter_products(frame)}
        self.identities = identify(frame, by_photo=compiled.plan.select.by_photo)
        self._matchers: dict[int, Matcher] = {}

    def find(self, product_id: str, other: "ProductIndex") -> Product | None:
        """Return what a product of the other file has become in this one."""
        if id(other) not in self._matchers:
            self._matchers[id(other)] = Matcher(other.identities, self.identities, str.__eq__)
        heirs = self._matchers[id(other)].heirs(other.identities[product_id])
        return self.by_id[heirs[0].new.product_id] if heirs else None


class ReadImport:
    """An import's plan and products, each read from the store when it is first needed."""

    def __init__(self, backend: Backend, record: Import) -> None:
        self.record = record
        self._stored = StoredImport(backend.store, record)

    @cached_property
    def compiled(self) -> CompiledPlan:
        return self._stored.compiled()

    @cached_property
    def variants(self) -> dict[tuple[str, ...], tuple[LocalizedVariant, StatedPrices]]:
        """By template version, variant and locale."""
        return {
            (localized.template.version, localized.variant, localized.locale): (
                localized,
                stated_prices(localized),
            )
            for localized in self.compiled.variants
        }

    @cached_property
    def typed_prices(self) -> dict[tuple[str, ...], set[str]]:
        """Likewise, the amounts that stand in the plan's own words."""
        return {key: _typed_prices(localized) for key, (localized, _) in self.variants.items()}

    def typed_for(self, other: LocalizedVariant) -> set[str]:
        """Those of another plan's variant here, or of all its versions if its own is gone."""
        line = other.variant, other.locale
        if (own := self.typed_prices.get((other.template.version, *line))) is not None:
            return own
        return set().union(*(found for key, found in self.typed_prices.items() if key[1:] == line))

    @cached_property
    def products(self) -> "ProductIndex":
        """Empty if the file cannot be read."""
        frame = self._stored.snapshot() if self._stored.has_snapshot else self._read_source()
        return ProductIndex(no_products() if frame is None else frame, self.compiled)

    def _read_source(self) -> pd.DataFrame | None:
        try:
            reading = read_catalog(
                self._stored.source(),
                self.compiled.plan,
                now(),
                translations=self.compiled.brand.get("translations"),
            )
        except MissingObjectError:  # Its files are stored just after it is registered.
            return None
        return None if reading.rejected else reading.products


class PriceCheck:
    """Holds videos against the newest readable full file, whether or not that is in force."""

    def __init__(self, backend: Backend, in_force: Import) -> None:
        self._backend = backend
        self._now = now()
        self.in_force = ReadImport(backend, in_force)
        self._own = [ReadImport(backend, each) for each in self._since(in_force.scope, 0)]
        later = self._since(in_force.catalog, in_force.number + 1)[::-1]
        candidates = (
            ReadImport(backend, r) for r in later if r.status is not ImportStatus.REJECTED
        )
        self._newer = next((each for each in candidates if each.products.by_id), None)
        self._has_missed_a_file = self._find_missed_file((self._newer or self.in_force).record)
        # When a sale next changes the price of a product that has been looked at.
        self.changes_at: datetime | None = None

    def with_newest_prices(self, product_id: str, offers: list[Offer]) -> list[Offer]:
        """The offers in force, each with the prices and the stock that the newest file gives it."""
        if not (newer := self._in_newer(product_id)):
            return offers
        latest = read_offers(newer.offers)
        if [offer.id for offer in latest] != [offer.id for offer in offers]:
            by_id = {offer.id: offer for offer in latest}
            latest = [by_id.get(offer.id, offer) for offer in offers]
        return [
            new._replace(image=old.image, feed_ids=old.feed_ids)
            for old, new in zip(offers, latest, strict=True)
        ]

    def stated_by(self, job: WantedJob) -> StatedPrices:
        return self._made_by(job).variants[job.slot[1:4]][1]

    def why_outdated(self, job: WantedJob, offers: list[Offer]) -> str | None:
        """`offers` are from `with_newest_prices`."""
        made_by = self._made_by(job)
        localized, stated = made_by.variants[job.slot[1:4]]
        shows_price = any(stated)
        if shows_price and self._has_missed_a_file:
            return MISSED_FILE
        newer = self._in_newer(job.product_id)
        newest = self._newer if self._newer and newer else self.in_force
        if shows_price and self._has_sale_turned(offers, newest.record):
            return SALE_TURNED
        if made_by is newest:
            return None
        if not made_by.typed_prices[job.slot[1:4]] <= newest.typed_for(localized):
            return NEWER_FILE
        then = made_by.products.by_id.get(job.product_id)
        today = newer or self.in_force.products.by_id.get(job.product_id)
        if not (then and today):
            return NEWER_FILE if shows_price else None
        pairs = zip(_statement(localized, then), _statement(localized, today), strict=True)
        return NEWER_FILE if any(old is not None and old != new for old, new in pairs) else None

    def is_of_another_product(self, job: WantedJob) -> bool:
        """Whether the id of a replaced job's product now stands for other offers."""
        then = self._made_by(job).products.by_id.get(job.product_id)
        if not (
            then and (today := self.in_force.products.find(then.id, self._made_by(job).products))
        ):
            return False
        sold, sells = ({offer.id for offer in read_offers(each.offers)} for each in (then, today))
        return today.id != then.id or sold.isdisjoint(sells)

    def offers_shown_by(self, job: WantedJob) -> frozenset[str]:
        """The ids of the offers that had the product's photo when a replaced job was made."""
        then = self._made_by(job).products.by_id.get(job.product_id)
        offers = read_offers(then.offers) if then else ()
        return frozenset(offer.id for offer in offers if not offer.image)

    def _in_newer(self, product_id: str) -> Product | None:
        """The product in force, as the newer file has it."""
        if self._newer is None:
            return None
        if in_force := self.in_force.products.by_id.get(product_id):
            return self._newer.products.find(in_force.id, self.in_force.products)
        return self._newer.products.by_id.get(product_id)

    def _made_by(self, job: WantedJob) -> ReadImport:
        """An import that wanted the job. All of those give it the same words."""
        record = self.in_force.record
        # A sample from before the upgrade may hold the jobs of earlier samples, with other plans.
        is_inherited = record.sample and job.wanted_from < record.number
        if not (job.is_retired(record.number) or is_inherited):
            return self.in_force
        span = range(job.wanted_from, max(job.wanted_until or 0, job.wanted_from + 1))
        wanting = [each for each in self._own if each.record.number in span]
        loaded = [each for each in wanting if each.record.status is ImportStatus.LOADED]
        return loaded[-1] if loaded else wanting[0]

    def _has_sale_turned(self, offers: list[Offer], record: Import) -> bool:
        if any(offer.feed_ids is None for offer in offers):
            # The first release recorded a sale's end only for the whole import.
            at = record.prices_change_at
            changes = [datetime.fromtimestamp(at, self._now.tzinfo)] if at else []
        else:
            changes = [datetime.fromisoformat(o.changes_at) for o in offers if o.changes_at]
        coming = [change for change in changes if change > self._now]
        self.changes_at = min(filter(None, (self.changes_at, *coming)), default=None)
        return len(coming) < len(changes)

    def _find_missed_file(self, newest: Import) -> bool:
        """Whether the store has a later import that a restored ledger knows nothing of."""
        catalog, first = newest.catalog, newest.number + 1

        def known() -> set[int]:
            scopes = catalog, sample_name(catalog)
            return {record.number for scope in scopes for record in self._since(scope, first)}

        before = known()
        unknown = set(range(first, max(before, default=newest.number) + 2)) - before
        stored = {
            n for n in unknown if any(self._backend.store.list(keys.import_file(catalog, n, "")))
        }
        # An import may have been registered meanwhile.
        return bool(stored and stored - known())

    def _since(self, scope: str, number: int) -> list[Import]:
        return self._backend.ledger.read(imports.since, scope, number)


def _without_plain_description(product: Product) -> Product:
    """To save memory. One with no digit states no price."""
    has_digit = _DIGIT.search(product.description or "")
    return product if has_digit else product._replace(description=None)


def _typed_prices(localized: LocalizedVariant) -> set[str]:
    shown = (text for each in (localized.texts, *localized.scene_texts) for text in each.values())
    texts = filter(None, (localized.prompt, localized.still, localized.voice, *shown))
    return {amount for text in texts for amount in amounts_in(without_tags(text.source))}


def _statement(localized: LocalizedVariant, product: Product) -> Iterator[object]:
    """Each price that the variant's video would show, speak or be prompted with."""
    values = ProductValues(product, {})
    on_tag = [Field("local", "old_price")] * localized.show_price
    places: Iterable[tuple[Iterable[Field], tuple[dict[str, str | None], ...]]] = (
        (sorted({*localized.shown_fields, *on_tag}), values.shown(localized.locale)),
        (sorted(localized.prompt_fields), values.requested(localized.locale)),
        *(
            [(sorted(localized.spoken_fields), values.spoken(localized.locale))]
            if localized.voice
            else []
        ),
    )
    # Only the change to False outdates a video, since one with no voice says nothing wrong.
    yield values.can_be_spoken(localized.spoken_fields, localized.locale) or None
    for fields, (source, local) in places:
        for scope, name in fields:
            value = (local if scope == "local" else source).get(name)
            if name in _PRICE_FIELDS:
                yield value if scope == "local" else value and Decimal(value)
            elif name == "currency":
                yield value
            elif name != "id":
                yield amounts_in(value or "") or None
