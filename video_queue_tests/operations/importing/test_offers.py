import pytest

from video_queue.catalog.starter import starter_plan
from video_queue.ledger.catalog import imports
from video_queue.model.catalog.imports import now
from video_queue.model.errors import UserError
from video_queue.model.jobs.decisions import Decision
from video_queue.operations.importing import check, register
from video_queue_tests.plans import PLAN, rows

TAG = PLAN.replace('caption = "{{ local.price }}"', "show_price = true")


def warnings(shop, products, plan):
    result = check(shop.backend, *shop.write(products, plan), offline=True)
    return [(p.field, p.value) for p in result.problems if p.action == "warning"]


def test_selling_out_changes_the_price_tag_and_no_clip(shop):
    plan = PLAN.replace("Orbit", "Orbit {{ local.price }} {{ product.price }}")

    def load(stock):
        offers = [
            rows(1, id=f"v{price}", item_group_id="g", price=price, stock=left)[0]
            for price, left in (("9", stock), ("19", "1"))
        ]
        shop.load(offers, plan)
        return {job.clip_key for job in shop.wanted_rows()}, " ".join(
            job.overlay for job in shop.wanted_rows()
        )

    (clips, text), (later_clips, later_text) = load("1"), load("0")
    assert clips == later_clips
    assert ("from $9.00" in text, "from $19.00" in later_text) == (True, True)


def test_a_product_that_comes_back_in_stock_has_the_jobs_that_it_had(shop):
    def load(stock):
        shop.load(rows(1, stock=stock) + rows(2, stock="1")[1:], f"{PLAN}[select]\nin_stock = true")
        return sorted(job.id for job in shop.wanted_rows())

    before, sold_out, after = load("3"), load("0"), load("1")
    assert (len(before), len(sold_out), after) == (4, 2, before)


def test_a_damaged_name_waits_for_a_person(shop):
    shop.load(rows(1, name="CafÃ© table"))
    assert {(job.clip_key, job.reason) for job in shop.wanted_rows()} == {(None, "copy_review")}
    shop.decide(Decision.ACCEPT_COPY, product_id="p0")
    assert all(job.clip_key for job in shop.wanted_rows())


@pytest.mark.parametrize(
    ("fields", "plan", "expected"),
    [
        ({"price": ""}, TAG, [("price", None)]),
        ({}, TAG.replace('currency = "USD"', ""), [("currency", "2 products")]),
        ({}, TAG, [("price_pl-PL", "2 products")]),
        ({"price_pl": "39 PLN"}, TAG, []),
        ({}, TAG + '[source]\ncurrencies = { pl-PL = "USD" }', []),
        ({"price": ""}, TAG.replace("show_price = true", ""), []),
    ],
)
def test_prices_that_the_plan_shows_and_the_file_lacks_are_reported(shop, fields, plan, expected):
    assert warnings(shop, rows(2, **fields), plan) == expected


def test_check_says_when_the_feeds_ids_will_not_match(shop):
    plan = 'catalog = "shop"\ncurrency = "USD"\n'
    shopify = [
        {"Handle": handle, "Title": "Mug", "Image Src": "1.jpg", "Variant Price": "5", "SKU": sku}
        for handle, sku in (("a", "SAME"), ("b", "SAME"), ("c" * 51, ""))
    ]
    assert warnings(shop, shopify, plan) == [
        ("feeds", None),
        *[("google_id", "SAME"), ("meta_id", "SAME")] * 2,
        ("google_id", "c" * 51),
    ]

    woocommerce = [rows(1, id="7", SKU="m", **{"Visibility in catalog": "visible"})[0]]
    assert warnings(shop, woocommerce, plan) == [("feeds", None)]
    written = starter_plan(shop.csv.read_bytes(), "shop.csv", now())
    result = check(shop.backend, *shop.write(woocommerce, written), offline=True)
    assert result.feed_ids == {"google": ["gla_7"], "meta": ["m_7"]}
    assert "feeds" not in [problem.field for problem in result.problems]


def test_new_translations_make_a_new_import(shop):
    plan = PLAN.replace("local.price", "local.name") + '[source]\ntranslations = "t.csv"'
    for number, name in enumerate(("Kubek", "Kufel"), 1):
        (shop.folder / "t.csv").write_text(f"id,name_pl\np0,{name}\n")
        assert shop.load(rows(1), plan).number == number
        assert sum(name in job.overlay for job in shop.wanted_rows()) == 1


def test_a_file_that_an_older_reader_read_is_read_again(shop):
    first = shop.load(rows(1))
    before = [job.id for job in shop.wanted_rows()]
    shop.backend.ledger.write(imports.annotate, first.key, reader=None)
    assert shop.load(rows(1)).number == 2
    assert [job.id for job in shop.wanted_rows()] == before


@pytest.mark.parametrize(
    ("section", "words"),
    [
        ("[feeds]\ngoogle_id = '{{ offer.barcode }}'", "offer has no field"),
        ("[select]\nwhere = 'product.name =='", "where is wrong"),
        ("[source]\ntranslations = 'none.csv'", "no such file"),
        ("[source]\ncurrencies = { pl = 'ZLO' }", "ISO 4217"),
    ],
)
def test_a_bad_section_is_refused_before_anything_is_stored(shop, section, words):
    with pytest.raises(UserError, match=words):
        register(shop.backend, *shop.write(rows(1), PLAN + section))
    assert not list(shop.backend.store.list("imports/"))


def test_a_price_that_one_market_lacks_leaves_the_other_locales_alone(shop):
    product = {"Handle": "mug", "Title": "Mug", "Image Src": "1.jpg", "Variant Price": "40"}
    product["Body (HTML)"] = "Holds tea"
    market = {"Price / Poland": "160", "Included / Poland": "false"}

    shop.load([product | market])

    assert {job.locale for job in shop.wanted_rows()} == {"en-US"}
    result = check(shop.backend, *shop.write([product | market], PLAN), offline=True)
    left_out = [(p.field, p.value) for p in result.problems if p.action == "invalid_expansion"]
    assert left_out == [("price", "pl-PL")]
