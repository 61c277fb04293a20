import re
from decimal import Decimal

import pytest

from video_queue.model.errors import UserError
from video_queue.plan.parsing import MAX_PLAN_BYTES, parse_plan

PAID = 'catalog = "shop"\n[provider]\nname = "atlas"\nmodel = "m"\nbudget = 12.10\n'


def parse(text):
    return parse_plan(text.encode(), "plan.toml")


def test_an_empty_plan_makes_one_free_captioned_video_with_no_review():
    plan = parse("")
    (template,) = plan.templates
    (variant,) = template.variants.values()
    assert (plan.locales, plan.aspect_ratios) == (["en-US"], ["9:16"])
    assert variant.caption
    assert not plan.provider.is_paid
    assert not plan.manual_review


def test_a_paid_plan_is_reviewed_by_a_person_unless_it_says_otherwise():
    assert parse(PAID).manual_review
    assert not parse(PAID + '[review]\nmode = "auto"').manual_review


def test_money_is_exact():
    assert parse(PAID).provider.budget == Decimal("12.10")


def test_ratios_are_reduced_so_that_one_shape_has_one_clip():
    assert parse('aspect_ratios = ["18:32", "21:9"]').aspect_ratios == ["9:16", "21:9"]


def test_a_byte_order_mark_is_passed_over():
    assert parse('\ufeffcurrency = "eur"').currency == "EUR"


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("locale = []", "Did you mean 'locales'?"),
        ("[provider]\nbudjet = 5", "provider: unknown key 'budjet'. Did you mean 'budget'?"),
        ("catalog = ", "not valid TOML"),
        ('catalog = "../Shop"', "lower-case letters"),
        ('aspect_ratios = ["wide"]', "width:height"),
        ('aspect_ratios = ["9:1"]', "wider than 3:1"),
        ('aspect_ratios = ["1:1", "2:2"]', "1:1 is listed twice"),
        ("[[templates]]\n[[templates]]", "listed twice"),
        ("[templates]", "write [[templates]]"),
        ('locales = ["en_US", "EN-us"]', "en-us is listed twice"),
        ('currency = "€"', 'write a code such as "EUR"'),
        ('style.text_color = "red"', "write a colour"),
        (PAID.replace('name = "atlas"', ""), "a model needs its provider"),
        (PAID.replace('catalog = "shop"', ""), "a paid plan needs catalog"),
        (PAID.replace("budget = 12.10", ""), "a paid plan needs budget"),
        (PAID + "price_per_clip = 0", "the budget would limit nothing"),
        (PAID.replace("12.10", "-1"), "provider.budget"),
        (PAID.replace("12.10", "nan"), "provider.budget"),
    ],
)
def test_a_mistake_is_named(text, message):
    with pytest.raises(UserError, match=f"^plan.toml.*{re.escape(message)}"):
        parse(text)


def test_a_file_that_cannot_be_a_plan_is_refused():
    with pytest.raises(UserError, match="not UTF-8"):
        parse_plan('currency = "EUR"'.encode("utf-16"))
    with pytest.raises(UserError, match="over 1 MB"):
        parse_plan(b"#" * (MAX_PLAN_BYTES + 1))
