"""Discounts, ratings, notes and scenes in a job's overlay, and which of them change its id."""

from datetime import UTC, datetime

import pytest

from video_queue.catalog.expanding.expansion import expand
from video_queue.catalog.reading import iter_products, read_catalog
from video_queue.model.specs import Overlay
from video_queue_tests.catalog.expanding.test_expansion import PAID, PHOTO, compiled

NOW = datetime(2027, 11, 27, tzinfo=UTC)
SALE = {"price": "70", "old_price": "100"}
RATED = {"rating": "4.68", "review_count": "1204"}


def job(style="", variant="", scenes='"end-card"', top="", **cells):
    plan = compiled(
        f'currency = "EUR"\n{top}\n[style]\n{style}\n'
        f'[[templates]]\nscenes = ["clip", {scenes}]\n[templates.variants.a]\n{variant}'
    )
    cells = {"id": "a", "name": "Mug", "image": "a.jpg", "price": "70"} | cells
    file = f"{','.join(cells)}\n{','.join(cells.values())}\n".encode()
    [product] = iter_products(read_catalog(file, plan.plan, NOW, plan.extra_fields).products)
    [made] = expand(plan, product, PHOTO, {})
    return made


def overlay(*arguments, **options):
    return Overlay.from_json(job(*arguments, **options).overlay)


def test_a_named_theme_shows_the_files_brand_rating_discount_and_unit_price():
    cells = {**SALE, **RATED, "brand": "Ridge", "unit_price": "7.00/100 ml"}
    shown = overlay('theme = "sale"', **cells)
    assert (shown.brand, shown.rating, shown.reviews) == ("Ridge", 4.6, "4.6 (1,204)")
    assert (shown.discount, shown.unit_price) == ("−30%", "€7.00/100 ml")
    # A released plan names none, and keeps its job ids.
    assert job(**cells).id == job(**SALE).id


def test_nothing_is_invented_for_a_product_that_lacks_the_data():
    scenes = '"review", "colours", "video", { kind = "benefits", items = ["{{ product.brand }}"] }'
    variant = 'badge = "{{ local.discount }}"\nlegal = "By {{ product.brand }}"'
    shown = overlay('theme = "sale"', variant, f'{scenes}, "end-card"')
    assert [scene.kind for scene in shown.scenes] == ["clip", "end-card"]
    assert set(shown.texts) == {"€70.00", "Mug", "Shop now"}


def test_templates_read_the_discount_and_the_rating():
    variant = (
        'headline = "{% if sale.percent >= 20 %}{{ local.discount }}{% endif %} {{ local.rating }}"'
    )
    assert (
        overlay("", variant, top='locales = ["de-DE"]', **SALE, **RATED).headline == "−30\xa0% 4,6"
    )
    assert overlay("", variant, price="90", old_price="100", **RATED).headline == "4.6"


def test_the_30_day_low_is_named_as_such():
    shown = overlay(**SALE, lowest_price="80")
    assert (shown.old_price, shown.lowest_price) == (
        "€80.00",
        "Lowest price in the last 30 days: €80.00",
    )


@pytest.mark.parametrize(
    ("end", "zone"),
    [
        ("2027-11-29", 'timezone = "America/Los_Angeles"'),
        ("2027-11-29", 'timezone = "Australia/Sydney"'),
        ("2027-11-30T00:00:00+01:00", 'timezone = "Europe/Warsaw"'),
        ("2027-11-29T23:59:59-08:00", ""),
        ("2027-11-29T23:59:59+11:00", ""),
    ],
)
def test_a_sales_last_day_is_shown_and_changes_no_job_id(end, zone):
    dated = job(top=f"[source]\n{zone}", price="100", sale_price="70", sale_end=end)
    assert Overlay.from_json(dated.overlay).price_until == "Until Nov 29"
    assert dated.id == job(**SALE).id == dated.with_own_id("shop").id


def test_a_discount_in_a_text_has_its_last_day_too():
    variant, end = 'badge = "{{ local.discount }}"\nshow_price = false', "2027-11-29T23:59:59+01:00"
    assert overlay("", variant, price="100", sale_price="70", sale_end=end).price_until


def test_generated_media_has_a_notice_in_the_eu_that_changes_no_job_id():
    def paid(locale, style=""):
        return job(style, 'prompt = "Spin"', top=f'locales = ["{locale}"]\n{PAID}')

    assert Overlay.from_json(paid("de-AT").overlay).notice == "KI-generiert"
    assert paid("de-AT").id == paid("de-AT", "label = false").id
    without = paid("de-AT", "label = false"), paid("de-CH"), job(top='locales = ["de-AT"]')
    assert not any(Overlay.from_json(each.overlay).notice for each in without)


def test_a_templates_style_is_laid_over_the_plans_and_buys_nothing():
    style = 'theme = "tech"\naccent_color = "#ff0000"'
    own = job(style, scenes='"end-card"]\nstyle = { theme = "sale" } #')
    shown = Overlay.from_json(own.overlay)
    assert (shown.theme, shown.accent_color, own.clip_key) == ("sale", "#ff0000", job().clip_key)


def test_only_a_plan_for_tiktok_has_a_floor_to_its_bit_rate():
    for_tiktok = job(top='channels = ["tiktok"]')
    assert Overlay.from_json(for_tiktok.overlay).least_bit_rate >= 516_000
    assert (for_tiktok.id, overlay().least_bit_rate) == (job().id, None)
