import tomllib

import pytest
from hypothesis import given
from hypothesis import strategies as st

from video_queue.model.errors import UserError
from video_queue.operations.setup.editing import edited, values_of
from video_queue.operations.setup.progress import Pace
from video_queue.plan.parsing import parse_plan

BY_HAND = b"""# Ours
catalog = "shop"  # never rename
locales = ["en-US", "pl-PL"]
source.columns.name = "Title"

[style]
theme = "sale"  # for spring
size = 720

[provider]
name = "atlas"
model = "old"
params = { resolution = "480p" }
price_per_clip = 0.1
budget = 5  # agreed

[[templates]]
version = "v1"

[templates.variants.a]
headline = { en = "Hello", pl = "Hej" }  # the hook
"""


def plan_with(changes, data=BY_HAND):
    return parse_plan(edited(data, "shop", changes))


def test_an_edit_changes_only_its_own_value():
    after = edited(BY_HAND, "shop", {"theme": "tech", "budget": "7.5"})
    assert after == BY_HAND.replace(b'"sale"', b'"tech"').replace(b"= 5 ", b"= 7.5 ")


def test_new_keys_land_in_their_own_tables():
    changes = {"currency": "EUR", "column:price": "Cena", "timezone": "UTC", "each": "photo"}
    plan = plan_with(changes := changes | {"in_stock": "True"})
    assert changes.items() <= values_of(plan).items()
    assert plan.source.columns["name"] == "Title"


def test_another_model_keeps_nothing_that_priced_the_old_one():
    provider = tomllib.loads(edited(BY_HAND, "shop", {"model": "fal a/b"}).decode())["provider"]
    assert provider == {"name": "fal", "model": "a/b", "budget": 5}
    assert not plan_with({"model": ""}).provider.is_paid


def test_a_new_language_gets_words_of_its_own():
    values = values_of(
        plan_with({"locales": ["en-US", "pl-PL", "de-DE", "cs-CZ"], "cta:pl-PL": "Kup"})
    )
    headlines = [values[f"headline:{locale}"] for locale in values["locales"]]
    assert headlines == ["Hello", "Hej", "Dein neuer Liebling", "{{ local.name }}"]
    assert (values["cta:en-US"], values["cta:pl-PL"]) == ("Shop now", "Kup")


def test_a_headline_keeps_what_the_built_in_plan_shows():
    [variant] = plan_with({"headline:en-US": "Hi"}, b"").templates[0].variants.values()
    assert (variant.headline, variant.caption, variant.show_price) == (
        "Hi",
        "{{ local.name }}",
        True,
    )


@given(st.text(min_size=1))
def test_typed_words_stay_one_value(text):
    before, after = values_of(plan_with({})), values_of(plan_with({"headline:pl-PL": text}))
    assert after == before | {"headline:pl-PL": text}


@pytest.mark.parametrize("amount", ["1,000", "nan", "-1", "1e9"])
def test_a_doubtful_budget_is_refused(amount):
    with pytest.raises(UserError, match="US dollars"):
        plan_with({"budget": amount})


def test_the_time_left_follows_the_pace_since_work_began():
    pace = Pace()
    readings = [(0, 0), (100, 50), (80, 60), (0, 70), (80, 500), (40, 510)]
    left = [pace.seconds_left("shop", queued, now) for queued, now in readings]
    assert left == [None, None, 40, None, None, 10]
