"""Texts and files that cannot be trusted: garbled, in another language, or cut off."""

import pytest

from video_queue.catalog.details import OTHER_LANGUAGE, read_details
from video_queue.catalog.reading import iter_products, read_catalog
from video_queue.catalog.reading.alphabets import foreign_letters
from video_queue.plan.schema import Plan
from video_queue_tests.catalog.reading.support import NOW, read, values

SAMPLES = {
    "pl-PL": ("Kubek żółty z łyżką", "cp1250"),
    "cs-CZ": ("Hrnek s lžičkou, červený", "cp1250"),
    "tr-TR": ("İnce kaşık, yeşil", "cp1254"),
    "de-DE": ("„Größe“ Ø 20 cm, 3 m³ – 5 € für’s Café®", "cp1252"),
    "fr-FR": ("Crème «brûlée» à l’œuf, n°5", "cp1252"),
    "ru-RU": ("Кружка «Ёж» №5", "cp1251"),
    "el-GR": ("Κούπα πράσινη", "cp1253"),
    "ja-JP": ("【新品】陶器のマグカップ", "cp932"),
}


def details(reading):
    return [read_details(product) for product in iter_products(reading.products)]


@pytest.mark.parametrize("locale", SAMPLES)
def test_a_text_has_foreign_letters_just_when_its_encoding_is_mistaken(locale):
    text, encoding = SAMPLES[locale]
    for guess in (encoding, "cp1250", "cp1251", "cp1252", "cp949", "mac_roman"):
        guessed = text.encode(encoding).decode(guess, "replace")
        assert bool(foreign_letters(guessed, locale)) == (guessed != text), guessed


def test_only_an_inferred_encoding_puts_a_text_in_doubt():
    text = "id,name,image\np0,Kubek żółty,a.jpg\np1,Miska,a.jpg\n"
    reading = read(text.encode("cp1250"), 'locales = ["en-US"]')
    first, second = (
        each.doubt_about("name", name, is_in_language=True)
        for each, name in zip(details(reading), values(reading, "name"), strict=True)
    )
    assert "'Kubek " in first
    assert "encoding" in first
    assert second is None
    assert not details(read(text.encode("cp1250"), 'source.encoding = "cp1250"'))[0].garbled
    assert not details(read(text))[0].garbled


def test_a_name_from_another_languages_column_is_in_doubt():
    reading = read("id,name_en,name_pl-PL,image\na,Vase,Wazon,a.jpg\nb,,Miska,a.jpg")
    own, borrowed = details(reading)
    assert own.doubt_about("name", "Vase", is_in_language=False) is None
    assert borrowed.doubt_about("name", "Miska", is_in_language=False) == OTHER_LANGUAGE
    assert borrowed.doubt_about("name", "Miska", is_in_language=True) is None


@pytest.mark.parametrize("encoding", ["utf-8", "utf-16"])
@pytest.mark.parametrize(("end", "prices"), [("", ["129.99"]), ("\r\n", ["129.99", "12"])])
def test_a_last_row_that_ends_in_mid_line_can_be_left_out(encoding, end, prices):
    data = f'id,image,name,price\np0,a.jpg,Vase,129.99\np1,a.jpg,"Tall\nvase",12{end}'
    reading = read_catalog(data.encode(encoding), Plan(), NOW, whole_lines_only=True)
    assert (values(reading, "price"), reading.ends_in_mid_line) == (prices, not end)
