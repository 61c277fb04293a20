import pytest

from video_queue.model.errors import UserError
from video_queue.model.jobs.decisions import Decision, JobFilter
from video_queue.model.jobs.states import State
from video_queue.operations.decisions.deciding import decide
from video_queue.operations.importing import waiting_copy
from video_queue_tests.plans import PAID, PLAN, rows
from video_queue_tests.simulator import make_photo

LONG = "A very long story about this mug and its maker"


def accept_copy(shop, product_id=None):
    """Return how many jobs that settles."""
    return shop.decide(Decision.ACCEPT_COPY, catalog="shop", product_id=product_id).jobs


def shorten_copy(shop, text, locale="en-US"):
    shop.shorten(shop.jobs(locale=locale)[0]["id"], text)


def still_missing(shop, product_id, catalog="shop"):
    """Try the product's image again, and return whether it is still missing."""
    ids = tuple(job.id for job in shop.wanted_rows(catalog) if job.product_id == product_id)
    return shop.decide(Decision.RETRY, catalog=catalog, ids=ids).images_still_missing


def test_accepted_copy_swaps_the_placeholders_for_jobs(any_shop):
    shop = any_shop
    shop.load(rows(2, description=LONG))
    assert accept_copy(shop, "p0") == 2
    assert accept_copy(shop, "p0") == 0
    assert shop.product_states() == {("p0", "ready"), ("p1", "copy_review")}
    assert LONG in shop.wanted_rows()[-1].request
    assert [job.state for job in shop.job_rows()[:2]] == ["cancelled"] * 2


def test_shortened_copy_lasts_while_the_source_text_is_the_same(any_shop):
    shop = any_shop
    shop.load(rows(1, description=LONG))
    shorten_copy(shop, " A {{ short }}\nstory ")
    edited = shop.wanted_ids()
    assert "Mug 0. A {{ short }} story" in shop.wanted_rows()[0].request
    record = shop.load(rows(2, description=LONG))
    assert (record.summary["changed"], record.summary["problems"]) == (0, 2)
    assert edited < shop.wanted_ids()
    shop.load(rows(1, description=LONG + "!"))
    assert shop.product_states() == {("p0", "copy_review")}


def test_a_translation_is_shortened_apart_from_its_source(shop):
    plan = PLAN.replace("product.description", "local.description")
    shop.load(rows(1, description=LONG, description_pl=f"Polska {LONG}"), plan)
    assert waiting_copy(shop.backend, "shop", "p0", "pl-PL") == f"Polska {LONG}"
    shorten_copy(shop, "Krótko", "pl-PL")
    assert {(job.locale, job.state) for job in shop.wanted_rows()} == {
        ("en-US", "needs_attention"),
        ("pl-PL", "ready"),
    }
    assert waiting_copy(shop.backend, "shop", "p0") == LONG


def test_copy_that_the_model_would_refuse_must_be_shortened_enough(shop, simulator):
    shop.load(rows(1, description=LONG), PAID + "fields = { max_prompt = 25 }")
    with pytest.raises(UserError, match="Shorten it"):
        accept_copy(shop, "p0")
    with pytest.raises(UserError, match="would still wait"):
        shorten_copy(shop, "Not yet short enough")
    shorten_copy(shop, "Short")
    assert shop.product_states() == {("p0", "ready")}


@pytest.mark.parametrize(("text", "message"), [("Short", "No description"), (" ", "empty")])
def test_an_edit_with_nothing_to_apply_to_is_refused(shop, text, message):
    shop.load(rows(1))
    with pytest.raises(UserError, match=message):
        shorten_copy(shop, text)


def test_an_image_that_has_come_back_releases_its_jobs(any_shop):
    shop = any_shop
    shop.load(rows(2, image_url="2.jpg"))
    (shop.folder / "2.jpg").write_text("<html>")
    assert still_missing(shop, "p0")
    assert "web page" in shop.wanted_rows()[0].detail
    (shop.folder / "2.jpg").write_bytes(make_photo(2))
    assert not still_missing(shop, "p0")
    assert shop.product_states() == {("p0", "ready"), ("p1", "image_review")}
    assert shop.load(rows(2, image_url="2.jpg")[::-1]).summary["changed"] == 1
    assert shop.product_states() == {("p0", "ready"), ("p1", "ready")}


def test_a_product_can_wait_first_for_its_image_and_then_for_its_copy(shop):
    shop.load(rows(1, image_url="2.jpg", description=LONG))
    (shop.folder / "2.jpg").write_bytes(make_photo(2))
    assert not still_missing(shop, "p0")
    assert shop.product_states() == {("p0", "copy_review")}
    accept_copy(shop, "p0")
    assert shop.product_states() == {("p0", "ready")}


def test_a_successor_whose_clip_is_stored_is_not_queued_to_be_bought(shop):
    products = rows(2, name="Mug")
    products[1]["image_url"] = "2.jpg"
    shop.load(products)
    shop.store_footage()
    (shop.folder / "2.jpg").write_bytes(make_photo(1))
    assert not still_missing(shop, "p1")
    assert [job.queue for job in shop.wanted_rows() if job.product_id == "p1"] == ["render"] * 2


def test_products_from_before_a_sample_can_still_be_mended(shop):
    shop.load(rows(2, description=LONG))
    shop.load(rows(2, description=LONG), sample=1)
    assert accept_copy(shop) == 6
    assert shop.product_states() == {("p0", "ready"), ("p1", "ready")}


def test_mending_a_sample_leaves_the_live_catalog_as_it_is(shop):
    shop.load(rows(1, image_url="2.jpg"))
    shop.load(rows(1, image_url="2.jpg", price="20.00"), sample=1)
    (shop.folder / "2.jpg").write_bytes(make_photo(2))
    assert not still_missing(shop, "p0", "shop/sample")
    assert shop.product_states() == {("p0", "image_review")}
    assert not still_missing(shop, "p0")
    assert [
        "20" in job.overlay for job in shop.wanted_rows() + shop.wanted_rows("shop/sample")
    ] == [
        0,
        0,
        1,
        1,
    ]


def test_copy_can_be_accepted_though_a_sample_has_shorter_text(shop):
    shop.load(rows(1, description=LONG))
    shop.load(rows(1), sample=1)
    assert accept_copy(shop, "p0") == 2
    assert shop.product_states() == {("p0", "ready")}


def test_undoing_the_cancel_of_long_copy_brings_back_its_review(shop):
    shop.load(rows(1, description=LONG))
    decide(shop.backend, Decision.CANCEL, JobFilter())
    decide(shop.backend, Decision.RETRY, JobFilter(state=State.CANCELLED))
    assert shop.product_states() == {("p0", "copy_review")}


def test_shorter_copy_that_cannot_be_drawn_is_refused(shop):
    shop.load(rows(1, description=LONG), PLAN.replace("local.price", "local.description"))
    with pytest.raises(UserError, match="No font has"):
        shorten_copy(shop, "Mug ሀ")
