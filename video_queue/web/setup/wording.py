"""The words and the lists of choices that the steps show."""

from datetime import UTC, datetime
from functools import cache
from zoneinfo import available_timezones

from babel.core import get_global
from babel.numbers import get_currency_name, get_territory_currencies

from video_queue.catalog.expanding.locales import language_name
from video_queue.model.catalog.products import Action
from video_queue.model.words import listed
from video_queue.operations.setup.editing import Value

STEPS = {
    "products": "Products",
    "look": "Look",
    "footage": "Footage",
    "progress": "Progress",
    "ads": "Ads",
}
LABELS = {
    "column:id": "Id",
    "column:name": "Name",
    "column:image": "Photo",
    "column:price": "Price",
    "column:sale_price": "Sale price",
    "column:old_price": "Old price",
    "column:description": "Description",
    "column:brand": "Brand",
    "aspect_ratios": "Shapes",
    "locales": "Languages",
    "url": "Address",
    "timezone": "Time zone",
    "decimal": "Decimal mark",
    "image_base_url": "Address of the photos",
    "background_color": "Background",
    "accent_color": "Price and button",
    "text_color": "Text",
    "cta": "Button",
    "each": "Make ads of",
    "in_stock": "Sold-out products",
    "model": "Footage",
}
ACTIONS = {
    Action.REJECT_IMPORT: "Stops the import",
    Action.INVALID_ROW: "Left out",
    Action.INVALID_EXPANSION: "Some ads left out",
    Action.IMAGE_REVIEW: "Waits for a photo",
    Action.COPY_REVIEW: "Waits for you",
    Action.WARNING: "Check",
    Action.UNTRANSLATED: "Not translated",
    Action.NORMALIZED: "Tidied",
    Action.SKIPPED: "Skipped",
}
_CAUSES = {"text": "wording or look", "videos": "set of ads", "model": "kind of footage"}
STAGES = {"images": "photos", "jobs": "ads"}
SHAPES = {"9:16": "Tall, 9:16", "4:5": "Portrait, 4:5", "1:1": "Square, 1:1", "16:9": "Wide, 16:9"}
CHANNELS = {"google": "Google", "meta": "Meta", "tiktok": "TikTok", "pinterest": "Pinterest"}
SCHEDULES = {"0 3 * * *": "Every day at 03:00 UTC", "0 * * * *": "Every hour"}
EACH = {"product": "Each product", "photo": "Each colour"}
SOLD_OUT = {"True": "Leave them out", "False": "Make their ads too"}
DECIMALS = {".": "Point, as in 1,299.50", ",": "Comma, as in 1.299,50"}
ENCODINGS = {
    "utf-8": "Unicode (UTF-8)",
    "windows-1252": "Western European",
    "windows-1250": "Central European",
    "windows-1251": "Cyrillic",
    "windows-1253": "Greek",
    "windows-1254": "Turkish",
    "windows-1255": "Hebrew",
    "windows-1256": "Arabic",
    "windows-1257": "Baltic",
    "cp932": "Japanese",
    "gb18030": "Chinese",
    "cp949": "Korean",
}
# How a message names a key of the plan, and the field that sets it.
_FIELDS = {
    "columns = ": "“Columns and photo address” under Products",
    "image_base_url": "“Address of the photos” under Products",
    "decimal = ": "“Decimal mark” under Products",
    "currency = ": "“Currency” under Products",
    "encoding under": "“Encoding” under Products",
    "timezone": "“Time zone of sales” under Products",
    "is in stock, so": "“Sold-out products” under Products",
    "each = ": "“Make ads of” under Products",
    "price_per_clip": "the price below the model, under Footage",
}
_LOCALES = (
    *("ar-SA", "cs-CZ", "da-DK", "de-DE", "el-GR", "en-AU", "en-CA", "en-GB", "en-US", "es-ES"),
    *("es-MX", "fi-FI", "fr-CA", "fr-FR", "he-IL", "hi-IN", "hu-HU", "it-IT", "nb-NO", "nl-NL"),
    *("pl-PL", "pt-BR", "pt-PT", "ro-RO", "sv-SE", "th-TH", "tr-TR", "uk-UA"),
)


def label(name: str) -> str:
    """Return a field's label, such as "Headline, Polish (Poland)" for `headline:pl-PL`."""
    key, _, locale = name.partition(":")
    if locale and name not in LABELS:
        return f"{label(key)}, {language_name(locale)}"
    return LABELS.get(name, name.replace("_", " ").capitalize())


def value(given: Value) -> str:
    return f"“{', '.join(given) if isinstance(given, list) else given}”" if given else "nothing"


def causes(found: tuple[str, ...]) -> str:
    return listed([_CAUSES.get(cause, cause) for cause in found])


def advice(message: str) -> str:
    """Add where the page has the setting, to a message that names a key of the plan."""
    field = next((field for key, field in _FIELDS.items() if key in message), None)
    return f"{message} Here, that is {field}." if field else message


def size(byte_count: int) -> str:
    return f"{byte_count // 1024**3} GB" if byte_count >= 1024**3 else f"{byte_count >> 20} MB"


def languages(own: list[str]) -> dict[str, str]:
    """Return the plan's own locales and then the common ones, each with its name."""
    return {tag: language_name(tag) for tag in (*own, *sorted(_LOCALES, key=language_name))}


@cache
def currencies() -> dict[str, str]:
    today, territories = datetime.now(UTC).date(), get_global("territory_currencies")
    codes = {code for each in territories for code in get_territory_currencies(each, today)}
    return {code: f"{code}, {get_currency_name(code, locale='en')}" for code in sorted(codes)}


@cache
def zones() -> dict[str, str]:
    named = (zone for zone in available_timezones() if "/" in zone and not zone.startswith("Etc"))
    return {zone: zone.replace("_", " ") for zone in ("UTC", *sorted(named))}
