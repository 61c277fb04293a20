import re

import pytest

from video_queue.catalog.expanding.templates import RenderError, Text, Values
from video_queue.model.errors import UserError


def render(source, **values):
    return Text(source, "prompt").render(Values(values), Values(values))


def test_product_text_is_never_run_as_a_template():
    name = "{{ 7 * 7 }} {% if x %} <b>"
    assert render("{{ product.name }}", name=name) == name


def test_a_column_may_have_a_space_or_the_name_of_a_method():
    values = {"Item No": "7", "items": "two"}
    assert render('{{ product["Item No"] }} {{ product.items }}', **values) == "7 two"


@pytest.mark.parametrize(
    "use",
    [
        "product.brand",
        "product.brand | upper",
        "product.brand | truncate(9)",
        "product.brand.lower()",
        "'by ' ~ product.brand",
        "'by ' + product.brand",
        "local.brand",
    ],
)
def test_showing_a_missing_value_names_the_field(use):
    with pytest.raises(RenderError) as raised:
        render("{{ " + use + " }}", brand=None)
    assert raised.value.field == "brand"


@pytest.mark.parametrize(
    "source",
    [
        "Mug{% if product.brand %} by {{ product.brand }}{% endif %}",
        "{{ product.brand | default('Mug') }}",
        "{{ product.brand or 'Mug' }}",
        "Mug{{ product.brand if product.brand }}",
        "{% if product.brand == 'Acme' %}Cup{% else %}Mug{% endif %}",
    ],
)
def test_a_guarded_field_is_optional(source):
    assert render(source, brand=None) == "Mug"


def test_a_template_that_fails_on_one_value_fails_for_that_product_only():
    source = "{{ product.category.split('>')[1] }}"
    assert render(source, category="Home>Mugs") == "Mugs"
    with pytest.raises(RenderError, match="prompt fails for this product"):
        render(source, category="Mugs")


@pytest.mark.parametrize(
    ("source", "message"),
    [
        ("{{ prodcut.name }}", "Did you mean 'product'?"),
        ("{{ name }}", "Write product.name"),
        ("{{ local.nmae }}", "Did you mean 'name'?"),
        ("{{ product.name", "end of print statement"),
        ("{{ product.name | uper }}", "No filter named 'uper'"),
        ("{{ product }}", "name a field"),
        ("{{ product.price > 100 }}", "not supported between"),
        ("{% include 'other.txt' %}", "cannot load other files"),
        ("{{ product.name.__class__ }}", "unsafe"),
        ("{{ product.name.upper }}", "not text"),
        ("{{ ['a', 'b'] | random }}", "No filter named 'random'"),
        ("{{ lipsum() }}", "'lipsum' is not known"),
    ],
)
def test_a_mistake_is_an_error_in_the_plan(source, message):
    with pytest.raises(UserError, match=f"plan's prompt is wrong: .*{re.escape(message)}"):
        Text(source, "prompt")
