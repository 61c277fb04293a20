import json

from video_queue_tests.catalog.reading.support import IMAGE, findings, read, read_plain, values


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
            "pl-PL": {"name": "Kubek", "price": "79.00", "old_price": "99.00", "currency": "PLN"},
            "de": {"name": "Tasse & Co"},
            "zh-Hant-TW": {"name": "杯"},
            "pl": {"description": "Opis"},
        },
        {},
    ]
    assert reading.problems == []


def test_a_code_that_is_also_a_word_counts_when_the_plan_wants_its_language():
    reading = read_plain('locales = ["en-US", "id-ID"]', name_id=["Cangkir"])
    assert translations(reading) == [{"id": {"name": "Cangkir"}}]


def test_a_local_price_takes_the_shops_currency_only_where_that_is_the_local_one():
    columns = {"price_de-DE": ["21,00"], "price_pl-PL": ["79,00"], "price_fr-FR": ["ask"]}
    reading = read_plain('currency = "EUR"', price=["19.99"], **columns)
    assert translations(reading) == [
        {"de-DE": {"price": "21.00", "currency": "EUR"}, "pl-PL": {"price": "79.00"}}
    ]
    assert findings(reading) == [(2, "price_fr-FR", "warning"), (2, "price_pl-PL", "warning")]
    assert values(reading, "usable") == [True]


def test_the_plans_language_is_the_source_where_every_name_is_by_locale():
    text = f"id,name_de,name_en,image\nA,Tasse,Mug,{IMAGE}"
    assert values(read(text), "name") == ["Mug"]
    assert values(read(text, 'locales = ["de-AT"]'), "name") == ["Tasse"]


def test_the_plan_can_map_a_translation():
    reading = read_plain('source.columns = { name_pl = "Po polsku" }', **{"Po polsku": ["Kubek"]})
    assert translations(reading) == [{"pl": {"name": "Kubek"}}]
