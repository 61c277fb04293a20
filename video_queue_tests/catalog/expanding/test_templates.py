import re

import pytest

from video_queue.catalog.expanding.templates import EndlessTemplateError, RenderError, Text, Values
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


DOUBLING = "{% set a = 'xx' %}" + "{% set a = a ~ a %}" * 60 + "{{ a }}"
NESTING = "{% set a = [1] %}" + "{% set a = [a, a] %}" * 60 + "{{ a | string }}"
FORKING = (
    "{% macro m(n) %}{% if n %}{{ m(n - 1) }}{{ m(n - 1) }}{% endif %}{% endmacro %}{{ m(60) }}"
)


@pytest.mark.parametrize(
    "source",
    [
        "{{ 9**(9**9) }}",
        "{{ 'x' * 10**10 }}",
        "{{ 'x' | center(9999999999) }}",
        "{{ 'x'.zfill(9999999999) }}",
        "{{ '%9999999999d' % 1 }}",
        "{{ '%*d' | format(9999999999, 1) }}",
        "{{ '{:>{}}'.format(1, '9999999999') }}",
        "{{ ('x' * 30000).replace('x', 'y' * 30000) }}",
        "{{ ('x' * 30000) | map('upper') | join('y' * 30000) }}",
        "{{ [1] | slice(9999999999) | list | length }}",
        "{% for a in 'x' * 999 %}{% for b in 'x' * 999 %}{% for c in 'x' * 999 %}"
        "{% endfor %}{% endfor %}{% endfor %}",
        "{% set n = 3 %}" + "{% set n = n * n %}" * 60,
        DOUBLING,
        NESTING,
        FORKING,
    ],
    ids=lambda source: source[:30],
)
def test_a_template_that_computes_without_end_is_refused(source):
    with pytest.raises(UserError, match="computes too much"):
        Text(source, "prompt")


def test_a_template_that_only_some_products_make_endless_names_the_product():
    loops = "{% for a in product.name %}" * 4 + "{% endfor %}" * 4
    text = Text(f"{loops}ok", "prompt")
    assert text.render(Values(id="a", name="Mug"), Values()) == "ok"
    with pytest.raises(EndlessTemplateError, match="product b"):
        text.render(Values(id="b", name="Mug " * 50), Values())


def test_ordinary_work_on_a_long_description_is_within_the_limit():
    source = (
        "{% for word in product.description.split() if word != 'x' %}{{ word | upper }}{% endfor %}"
        "{{ product.description | replace('tea', 'chai') | truncate(9) }} {{ '%.2f' % (2 * 1.5) }}"
    )
    rendered = Text(source, "prompt").render(Values(description="tea " * 20_000), Values())
    assert rendered == "TEA" * 20_000 + "chai... 3.00"
