"""Each platform's export as data: how to recognise it, which columns matter, how rows fold."""

from collections.abc import Collection, Mapping
from dataclasses import dataclass, field
from enum import Enum, auto

from video_queue.catalog.reading.vocabulary import COMMON, key, names


class Fold(Enum):
    """Which rows continue a product. A `parent`, `children` or `group` column also joins rows."""

    NONE = auto()
    # Every row with the product's id.
    SAME_ID = auto()
    # Variant, image and store view rows with the product's id, or with none and under it.
    DETAILS_BY_ID = auto()
    # Variant and image rows under the product's row.
    DETAILS_BELOW = auto()


@dataclass(frozen=True)
class Platform:
    name: str
    # It is recognised by all the headers of any one of these, joined by +.
    signatures: tuple[str, ...] = ()
    # In each row, a field takes the first of its columns that is filled.
    columns: Mapping[str, tuple[str, ...]] = field(default_factory=dict)
    # The fields that may go by a common header name instead.
    common: Collection[str] = ("id", "name", "image", "currency", "brand", "priority")
    fold: Fold = Fold.NONE
    # The platform accepts products without an id, so one is made for them.
    optional_ids: bool = False
    # Its ids are whole numbers, so 44.0 is 44 after a trip through a data tool.
    numeric_ids: bool = False
    # Sales channels know its offers by their ids. Otherwise, by their SKUs.
    offers_by_id: bool = False
    # What separates a product's categories, and the levels within one. Both are patterns.
    category_marks: tuple[str, str] | None = None
    # Statuses that mean hidden here, beyond the usual ones.
    hidden: Collection[str] = ()
    image_base_url: str | None = None
    wordpress_text: bool = False
    # Headers may end in a sales channel, as in description-en_US-mobile.
    channel_suffixes: bool = False


PLAIN = Platform("plain", common=tuple(COMMON), offers_by_id=True)

PLATFORMS = (
    # Before Shopify, because its newer files have a `handle` too.
    Platform(
        "wix",
        ("fieldType + handleId", "fieldType + handle"),
        names(
            id="handleId | handle", kind="fieldType", sku="sku",
            description="description | plainDescription", image="productImageUrl | media",
            price="price", old_price="strikethroughPrice", surcharge="surcharge",
            discount="discountValue", discount_mode="discountMode",
            category="collection | categorySlugs", published="visible",
        ),
        fold=Fold.DETAILS_BY_ID, optional_ids=True, category_marks=(";", ">"),
        image_base_url="https://static.wixstatic.com/media/",
    ),
    Platform(
        "shopify",
        (
            "Handle + Body (HTML)", "Handle + Variant Price", "Handle + Image Src",
            "Handle + Option1 Value", "URL handle + Title",
        ),
        names(
            id="Handle | URL handle", name="Title", sku="Variant SKU | SKU",
            description="Body (HTML) | Description", price="Variant Price | Price",
            old_price="Variant Compare At Price | Compare-at price",
            image="Image Src | Product image URL", image_position="Image Position",
            variant_image="Variant Image | Variant image URL", brand="Vendor",
            category="Type | Custom Product Type | Product Category", status="Status",
            published="Published | Published on online store",
        ),
        fold=Fold.SAME_ID, optional_ids=True, category_marks=("\n", ">"),
    ),
    Platform(
        "woocommerce",
        (
            "Visibility in catalog", "Regular price + Is featured?",
            "Regular price + Type + Images", "Sichtbarkeit im Katalog", "Regulärer Preis + Typ",
            "Visibilité dans le catalogue", "UGS + Type", "Visibilidad en el catálogo",
            "Precio normal + Tipo", "Prezzo di listino + Tipo", "Reguliere prijs + Type",
            "Visibilità nel catalogo", "Visibilidade no catálogo", "Zichtbaarheid in catalogus",
            "Widoczność w katalogu", "Видимость в каталоге", "Базовая цена + Тип",
        ),
        names(
            id="ID | Identyfikator",
            description="Description | Beschreibung | Descripción | Descrizione | Descrição"
            "| Beschrijving | Opis | Описание | Short description | Kurzbeschreibung"
            "| Description courte | Descripción corta | Breve descrizione | Descrição curta"
            "| Korte beschrijving | Korte omschrijving | Krótki opis | Краткое описание"
            "| Короткое описание",
            price="Regular price | Regulärer Preis | Normaler Preis | Tarif régulier | Prix de base"
            "| Precio normal | Prezzo di listino | Preço normal | Reguliere prijs | Normale prijs"
            "| Базовая цена",
            sale_price="Sale price | Angebotspreis | Tarif promo | Prix de vente | Precio rebajado"
            "| Prezzo in offerta | Preço promocional | Actieprijs | Cena promocyjna"
            "| Акционная цена | Цена распродажи",
            sale_start="Date sale price starts | Datum, an dem Angebotspreis beginnt"
            "| Datum, an dem der Angebotspreis beginnt | Date de début de promo"
            "| Día en que empieza el precio rebajado | Data di partenza del prezzo in saldo"
            "| Data de preço promocional começa em | Startdatum actieprijs"
            "| Data rozpoczęcia promocji | Дата начала действия скидки"
            "| Дата начала действия продажной цены",
            sale_end="Date sale price ends | Datum, an dem Angebotspreis endet"
            "| Datum, an dem der Angebotspreis endet | Date de fin de promo"
            "| Día en que termina el precio rebajado | Termine data del prezzo di vendita"
            "| Data in cui termina l'offerta | Data de preço promocional termina em"
            "| Einddatum actieprijs | Data zakończenia promocji | Дата окончания действия скидки"
            "| Дата окончания действия продажной цены",
            parent="Parent | Übergeordnetes Produkt | Superior | Genitore | Ascendente | Pai"
            "| Hoofd | Nadrzędny | Родительский",
            published="Published | Veröffentlicht | Publié | Publicado | Pubblicato | Gepubliceerd"
            "| Opublikowano | Опубликован",
            visibility="Visibility in catalog | Sichtbarkeit im Katalog"
            "| Visibilité dans le catalogue | Visibilidad en el catálogo | Visibilità nel catalogo"
            "| Visibilidade no catálogo | Zichtbaarheid in catalogus | Widoczność w katalogu"
            "| Видимость в каталоге",
        ),
        common=("sku", "name", "image", "price", "currency", "category", "brand", "priority"),
        optional_ids=True, numeric_ids=True, category_marks=(r"(?<!\\),", ">"), wordpress_text=True,
    ),
    Platform(
        "google-meta-feed",
        ("id + title + image_link", "id + title + availability + link"),
        names(
            id="id", name="title", description="description | summary", price="price",
            sale_price="sale_price", sale_period="sale_price_effective_date",
            image="image_link", group="item_group_id", status="status", visibility="visibility",
            category="product_type | google_product_category | fb_product_category | category",
        ),
        # A sheet of one's own may have these headers too, and a plain file's other columns.
        common=tuple(COMMON), offers_by_id=True, category_marks=("\n", ">"),
    ),
    Platform(
        "magento",
        ("sku + store_view_code", "sku + attribute_set_code"),
        names(
            id="sku", sku="sku", view="store_view_code", children="configurable_variations",
            description="description | short_description", price="price",
            sale_price="special_price", sale_start="special_price_from_date | special_from_date",
            sale_end="special_price_to_date | special_to_date",
            image="base_image | image | small_image | thumbnail_image | additional_images",
            category="categories", published="product_online", visibility="visibility",
        ),
        fold=Fold.DETAILS_BY_ID, category_marks=(",", "/"),
        hidden=("2", "not visible individually"),
    ),
    Platform(
        "bigcommerce",
        (
            "Item + Internal Image URL (Export)", "Item + Image URL (Import)",
            "Item Type + Product Code/SKU",
        ),
        names(
            id="ID | Product ID", kind="Item | Item Type", sku="SKU | Product Code/SKU",
            name="Name | Product Name", description="Description | Product Description",
            price="Price", sale_price="Sale Price", old_price="Retail Price",
            image="Internal Image URL (Export) | Image URL (Import) | Product Image URL - 1"
            "| Product Image File - 1",
            is_main_image="Image is Thumbnail", image_position="Image Sort Order",
            variant_image="Variant Image URL", category="Category | Categories",
            published="Is Visible | Product Visible?",
        ),
        fold=Fold.DETAILS_BELOW, optional_ids=True, numeric_ids=True, category_marks=(";", "/"),
    ),
    Platform(
        "prestashop",
        ("Active (0/1) + Name *", "Image URLs (x,y,z...)"),
        names(
            id="Product ID | ID", sku="Reference #", description="Description | Summary"
            "| Short description", price="Price tax included | Price tax incl.",
            net_price="Price tax excluded | Price tax excl.", discount="Discount amount",
            discount_percent="Discount percent", sale_start="Discount from (yyyy-mm-dd)",
            sale_end="Discount to (yyyy-mm-dd)", image="Image URLs (x,y,z...)",
            category="Categories (x,y,z...)", published="Active (0/1)", visibility="Visibility",
        ),
        optional_ids=True, numeric_ids=True, category_marks=(",", "/"), hidden=("none",),
    ),
    Platform(
        "etsy",
        ("TITLE + CURRENCY_CODE + IMAGE1",),
        names(id="LISTING_ID | ID"),
        common=[each for each in COMMON if each != "id"], optional_ids=True,
    ),
    Platform(
        "squarespace",
        ("Product ID [Non Editable]",),
        names(
            id="Product ID [Non Editable]", sku="SKU", name="Title", description="Description",
            price="Price", sale_price="Sale Price", on_sale="On Sale", category="Categories",
            image="Hosted Image URLs", published="Visible",
        ),
        fold=Fold.DETAILS_BY_ID, optional_ids=True, category_marks=(",", "/"),
    ),
    Platform(
        "akeneo",
        ("sku + family + enabled", "uuid + family + enabled"),
        names(id="sku | uuid", parent="parent", published="enabled"),
        common=tuple(COMMON), category_marks=(",", ">"), channel_suffixes=True,
    ),
    Platform(
        "shopware",
        ("product_number + price_gross", "product_number + cover_media_url"),
        names(
            id="product_number", sku="product_number", internal_id="id", parent="parent_id",
            description="description", price="price_gross", image="cover_media_url",
            category="categories", brand="manufacturer_name", published="active",
        ),
        category_marks=(r"\|", ">"),
    ),
    Platform(
        "amazon",
        ("seller-sku + item-name + asin1", "item_sku + item_name + feed_product_type"),
        names(
            id="seller-sku | item_sku", sku="seller-sku | item_sku", parent="parent_sku",
            description="item-description | product_description", status="status",
            price="price | standard_price", sale_price="sale_price", sale_start="sale_from_date",
            sale_end="sale_end_date",
        ),
    ),
)  # fmt: skip

_PLATFORM_FIELDS = [name for each in PLATFORMS for name in each.columns]
FIELDS = tuple(dict.fromkeys([*COMMON, *_PLATFORM_FIELDS, "further_images"]))

_SIGNATURES = [
    ({key(header) for header in signature.split("+")}, platform)
    for platform in PLATFORMS
    for signature in platform.signatures
]


def recognise(keys: set[str]) -> Platform:
    return next((platform for needed, platform in _SIGNATURES if needed <= keys), PLAIN)
