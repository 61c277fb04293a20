import json

import pytest

from video_queue.model.catalog.products import Price
from video_queue_tests.catalog.reading.support import (
    IMAGE,
    findings,
    offers,
    read,
    read_plain,
    rejection,
    tags,
    values,
)


def translations(reading):
    return [json.loads(each) for each in values(reading, "translations")]


def test_suffixed_columns_are_translations():
    columns = {
        "name_pl-PL": ["Kubek", ""],
        "Name (de)": ["Tasse &amp; Co", ""],
        "TITLE_zh_hant_tw": ["杯", ""],
        "description_Polish": ["Opis", ""],
        "price_pl-PL": ["79,00 PLN", ""],
        "old_price_pl-PL": ["99,00 PLN", ""],
        "category_id": ["12", "13"],
    }
    reading = read_plain(price=["19.99", "5"], **columns)
    assert translations(reading) == [
        {
            "pl-PL": {"name": "Kubek"},
            "de": {"name": "Tasse & Co"},
            "zh-Hant-TW": {"name": "杯"},
            "pl": {"description": "Opis"},
        },
        {},
    ]
    assert offers(reading)[0][0].prices["pl-PL"] == Price("79.00", "99.00", "PLN")
    assert reading.problems == []


def test_a_code_that_is_also_a_word_counts_when_the_plan_wants_its_language():
    reading = read_plain('locales = ["en-US", "id-ID"]', name_id=["Cangkir"])
    assert translations(reading) == [{"id": {"name": "Cangkir"}}]


def test_a_local_price_takes_the_shops_currency_only_where_that_is_the_local_one():
    columns = {"price_de-DE": ["21,00"], "price_pl-PL": ["79,00"], "price_fr-FR": ["ask"]}
    reading = read_plain('currency = "EUR"', price=["19.99"], **columns)
    shown = [tags(reading, locale)[0] for locale in ("de-DE", "pl-PL", "fr-FR")]
    assert shown == ["21,00\xa0€", None, "19,99\xa0€"]
    assert findings(reading) == [(2, "price_fr-FR", "warning"), (2, "price_pl-PL", "warning")]
    assert values(reading, "usable") == [True]


def test_the_plans_language_is_the_source_where_every_name_is_by_locale():
    text = f"id,name_de,name_en,image\nA,Tasse,Mug,{IMAGE}"
    assert values(read(text), "name") == ["Mug"]
    assert values(read(text, 'locales = ["de-AT"]'), "name") == ["Tasse"]


def test_the_plan_can_map_a_translation():
    reading = read_plain('source.columns = { name_pl = "Po polsku" }', **{"Po polsku": ["Kubek"]})
    assert translations(reading) == [{"pl": {"name": "Kubek"}}]


SHOP = f"Handle,Title,Image Src,Variant Price\nmug,Mug,{IMAGE},5\ncap,Cap,{IMAGE},6"
PLAN = 'locales = ["en-US", "pl-PL", "de-AT"]\nsource.translations = "t.csv"'


def test_shopifys_translation_export_is_joined_by_handle_or_else_by_title():
    export = """Type,Identification,Field,Locale,Market,Status,Default content,Translated content
PRODUCT,'11,title,pl,,,Old name,Kubek
PRODUCT,'11,body_html,pl,,,,<p>Duży</p>
PRODUCT,'11,handle,pl,,,mug,kubek
PRODUCT,'11,title,de,Austria,,Old name,Häferl
PRODUCT,'11,title,de,Wholesale,,Old name,Becher 12x
COLLECTION,'11,title,pl,,,Mugs,Kubki
PRODUCT,'12,title,pl,,,Cap,Czapka
PRODUCT,'12,body_html,pl,,,Soft,
PRODUCT,'13,title,pl,,,Gone,Nie ma
"""
    reading = read(SHOP, PLAN, translations=export.encode())
    assert translations(reading) == [
        {"pl": {"name": "Kubek", "description": "Duży"}, "de-AT": {"name": "Häferl"}},
        {"pl": {"name": "Czapka"}},
    ]
    assert [(p.field, p.value) for p in reading.problems] == [
        ("translations", "1 product, such as Gone")
    ]


def test_a_table_of_translations_fills_what_the_catalog_lacks():
    catalog = f"id,name,image,name_pl-PL\na,Mug,{IMAGE},Kubek\nb,Cap,{IMAGE},"
    table = "id;name_pl-PL;price_pl-PL\na;Stary;\nb;Czapka;19,99 PLN"
    reading = read(catalog, PLAN, translations=table.encode())
    assert tags(reading, "pl-PL", "name") == ["Kubek", "Czapka"]
    assert tags(reading, "pl-PL") == [None, "19,99\xa0zł"]


@pytest.mark.parametrize(
    ("variants", "table", "tag", "warned"),
    [
        ("S,40 XL,90", "tee,160", "od 160,00\xa0zł", False),
        ("XL,90 S,40", "tee,160", "od 40,00\xa0USD", True),
        ("XL,40 S,40", "tee,160", "160,00\xa0zł", False),
        ("XL,90 S,40", "tee,1 XL,360 S,160", "od 160,00\xa0zł", False),
    ],
)
def test_a_products_local_price_never_moves_to_a_dearer_variant(variants, table, tag, warned):
    lines = [f"tee,Tee,{IMAGE},{variant}" for variant in variants.split()]
    catalog = "\n".join(["Handle,Title,Image Src,Variant SKU,Variant Price", *lines])
    plan = f'{PLAN}\ncurrency = "USD"\nsource.currencies = {{ pl-PL = "PLN" }}'
    given = "\n".join(["id,price_pl-PL", *table.split()])

    reading = read(catalog, plan, translations=given.encode())

    assert tags(reading, "pl-PL") == [tag]
    assert ((2, "price_pl-PL", "warning") in findings(reading)) == warned


@pytest.mark.parametrize("text", ["", "id,name\nmug,Kubek", "id,name_pl\nmug,Kubek, duży"])
def test_a_translations_file_that_cannot_be_used_is_named(text):
    assert rejection(read(SHOP, PLAN, translations=text.encode())).reason.startswith("t.csv")
