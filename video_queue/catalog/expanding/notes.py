"""The small print that an ad adds by itself, in each language that we have it for."""

from datetime import date

from babel.core import get_global
from babel.dates import format_skeleton

from video_queue.catalog.expanding.locales import fallbacks, find_locale

# For each language: a price's last day, its 30-day low, and the notice of generated media.
_NOTES = {
    "ar": ("حتى {}", "أقل سعر خلال 30 يومًا: {}", "مُنشأ بالذكاء الاصطناعي"),
    "bg": ("До {}", "Най-ниска цена за 30 дни: {}", "Създадено с ИИ"),
    "ca": ("Fins al {}", "Preu més baix en 30 dies: {}", "Generat amb IA"),
    "cs": ("Do {}", "Nejnižší cena za 30 dní: {}", "Vytvořeno pomocí AI"),
    "da": ("Til og med {}", "Laveste pris de seneste 30 dage: {}", "AI-genereret"),
    "de": ("Bis {}", "Niedrigster Preis der letzten 30 Tage: {}", "KI-generiert"),
    "el": ("Έως {}", "Χαμηλότερη τιμή 30 ημερών: {}", "Δημιουργήθηκε με ΤΝ"),
    "en": ("Until {}", "Lowest price in the last 30 days: {}", "AI-generated"),
    "es": ("Hasta el {}", "Precio más bajo en 30 días: {}", "Generado con IA"),
    "et": ("Kuni {}", "30 päeva madalaim hind: {}", "Loodud tehisintellektiga"),
    "fi": ("{} asti", "30 päivän alin hinta: {}", "Luotu tekoälyllä"),
    "fr": ("Jusqu’au {}", "Prix le plus bas sur 30 jours : {}", "Généré par IA"),
    "hr": ("Do {}", "Najniža cijena u 30 dana: {}", "Generirano umjetnom inteligencijom"),
    "hu": ("Utolsó nap: {}", "30 napos legalacsonyabb ár: {}", "MI által generált"),
    "it": ("Fino al {}", "Prezzo più basso in 30 giorni: {}", "Generato con IA"),
    "lt": ("Iki {}", "Mažiausia 30 dienų kaina: {}", "Sukurta naudojant DI"),
    "lv": ("Līdz {}", "Zemākā cena 30 dienās: {}", "Radīts ar MI"),
    "nb": ("Til og med {}", "Laveste pris siste 30 dager: {}", "KI-generert"),
    "nl": ("Tot en met {}", "Laagste prijs in 30 dagen: {}", "Gemaakt met AI"),
    "pl": ("Do {}", "Najniższa cena z 30 dni przed obniżką: {}", "Wygenerowane przez AI"),
    "pt": ("Até {}", "Preço mais baixo em 30 dias: {}", "Gerado por IA"),
    "ro": ("Până la {}", "Cel mai mic preț în 30 de zile: {}", "Generat cu IA"),
    "ru": ("По {}", "Минимальная цена за 30 дней: {}", "Создано ИИ"),
    "sk": ("Do {}", "Najnižšia cena za 30 dní: {}", "Vytvorené pomocou AI"),
    "sl": ("Do {}", "Najnižja cena v 30 dneh: {}", "Ustvarjeno z UI"),
    "sv": ("Till och med {}", "Lägsta pris de senaste 30 dagarna: {}", "AI-genererat"),
    "uk": ("По {}", "Найнижча ціна за 30 днів: {}", "Створено ШІ"),
}
_EU = {
    *("at", "be", "bg", "cy", "cz", "de", "dk", "ee", "es", "fi", "fr", "gr", "hr", "hu"),
    *("ie", "it", "lt", "lu", "lv", "mt", "nl", "pl", "pt", "ro", "se", "si", "sk"),
}


def write_last_day(day: date, locale: str) -> str:
    """Write "Until Nov 29". Another language gets an arrow and figures, which any font has."""
    if notes := _NOTES.get(fallbacks(locale)[-1]):
        return notes[0].format(format_skeleton("MMMd", day, locale=find_locale(locale)))
    return f"→ {day.isoformat()}"


def write_lowest_price(price: str, locale: str) -> str:
    return _NOTES.get(fallbacks(locale)[-1], _NOTES["en"])[1].format(price)


def notice_for(locale: str) -> str | None:
    """Return the notice of generated media, if the locale is in the EU."""
    language = fallbacks(locale)[-1]
    found = find_locale(locale)
    usual = get_global("likely_subtags").get(language, "").rpartition("_")[2]
    # Portuguese with no region is usually Brazil's, but may well be meant for Portugal.
    is_in_eu = ((found and found.territory) or usual).lower() in _EU or locale.lower() == "pt"
    return _NOTES.get(language, _NOTES["en"])[2] if is_in_eu else None
