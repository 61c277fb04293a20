"""A price tag as a locale writes it: "$42.00", "from $42.00", "$42.00–$45.00" or "€4.99/kg"."""

from decimal import Decimal

from video_queue.catalog.expanding.locales import fallbacks, format_price
from video_queue.catalog.offers import PriceTag

# Only languages that put one unchanging word before the price, in a script of the bundled fonts.
FROM_WORDS = {
    "ar": "ابتداءً من", "bg": "от", "bs": "od", "ca": "des de", "cs": "od", "da": "fra",
    "de": "ab", "el": "από", "en": "from", "es": "desde", "et": "alates", "fi": "alkaen",
    "fr": "à partir de", "hr": "od", "id": "mulai", "it": "da", "lt": "nuo", "lv": "no",
    "ms": "dari", "nb": "fra", "nl": "vanaf", "no": "fra", "pl": "od", "pt": "a partir de",
    "ro": "de la", "ru": "от", "sk": "od", "sl": "od", "sv": "från", "th": "เริ่มต้น",
    "uk": "від", "vi": "từ",
}  # fmt: skip


def write_price(
    tag: PriceTag, locale: str, trim_zeros: bool = False
) -> tuple[str | None, str | None]:
    """The price and the old price. `trim_zeros` applies only if no amount has cents."""
    price, highest = tag
    amount, old_amount, currency, unit, is_from = price
    if currency is None:
        return None, None
    trim = trim_zeros and not any(Decimal(each or 0) % 1 for each in (amount, old_amount, highest))
    text = format_price(amount, currency, locale, trim)
    if is_from:
        if word := FROM_WORDS.get(fallbacks(locale)[-1]):
            text = f"{word} {text}"
        elif highest is None:
            text = f"{text}+"
        elif Decimal(highest) > Decimal(amount):
            text = f"{text}–{format_price(highest, currency, locale, trim)}"
    old_text = old_amount and f"{format_price(old_amount, currency, locale, trim)}{unit}"
    return f"{text}{unit}", old_text
