import re

import pytest

from video_queue.catalog.starter import starter_plan
from video_queue.model.errors import UserError
from video_queue.plan.parsing import parse_plan
from video_queue.plan.schema import Plan
from video_queue_tests.catalog.reading.support import IMAGE, NOW, read, values


def starter(text, file_name="products.csv"):
    return starter_plan(text.encode(), file_name, NOW)


def test_the_plan_fits_the_files_name_currency_and_locales():
    text = f"id,name,image,price,name_pl,name_de-AT,name_de\nA,Mug,{IMAGE},5 EUR,Kubek,Häferl,Tasse"
    plan = parse_plan(starter(text, "exports/Wiosna Żółta (2).csv").encode())
    assert (plan.catalog, plan.currency) == ("wiosna-zolta-2", "EUR")
    assert plan.locales == ["en-US", "de-AT", "pl-PL"]


def test_the_plan_is_free_makes_whole_ads_and_guesses_no_currency():
    plan = parse_plan(starter(f"id,name,image,price\nA,Mug,{IMAGE},$5", "!!.csv").encode())
    assert (plan.catalog, plan.currency, plan.provider) == ("catalog", None, Plan().provider)
    assert (plan.select.in_stock, plan.style.music, plan.style.label) == (True, "built-in", None)
    [template] = plan.templates
    assert (template.footage, template.seconds, len(template.scenes)) == ("shared", 11, 4)


def test_every_commented_setting_loads_when_uncommented():
    text = starter("sku,store_view_code,name,base_image\nA,,Mug,/m/u/mug.jpg")
    plan = parse_plan(re.sub(r"(?m)^# (\w+ = |\[)", r"\1", text).encode())
    assert (plan.provider.is_paid, plan.style.label) == (True, "AI-generated")
    assert plan.source.image_base_url.endswith("/media/catalog/product")


def test_unrecognised_columns_are_listed_beside_a_mapping_to_fill_in():
    catalog = f'Nr.,Title,"Look\n[provider]\x7f"\nA,Mug,{IMAGE}'
    text = starter(catalog)
    assert "The file has: Nr., Title, Look [provider]" in text
    filled = text.replace('# columns = { id = "Its header"', 'columns = { id = "Nr."')
    reading = read(catalog, filled.replace("Its header", "Look [provider]"))
    assert values(reading, "id", "image") == [("A", IMAGE)]


def test_a_file_that_cannot_be_read_gets_no_plan():
    with pytest.raises(UserError, match=r"products\.csv: The file is empty"):
        starter("")
