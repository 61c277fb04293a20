"""Text, stills and speech where they meet stops, archives, samples and restores."""

import pytest
from PIL import Image

from video_queue.model.buying.purchases import Kind
from video_queue.model.errors import UserError
from video_queue.model.jobs.decisions import Decision
from video_queue_tests import backups
from video_queue_tests.plans import CAPTION, STILL, section
from video_queue_tests.shop import bought
from video_queue_tests.terminal import export, run

POLISH = {"locales": ["pl-PL"], "source": {"locale": "en-US"}, "text": section("text")}


def wanted_states(shop):
    return sorted(job["state"] for job in shop.jobs())


def test_a_stopped_product_gets_no_text_and_none_of_the_budget(shop, simulator):
    shop.write_products(2)
    shop.write_ad_plan({})
    shop.load()
    run("cancel", "--product", "p0")
    shop.write_ad_plan(CAPTION, budget=0.25, **POLISH)
    shop.load()

    assert wanted_states(shop) == ["cancelled", "ready"]
    assert len(simulator.charges) == 1
    run("retry", "--product", "p0")
    shop.write_ad_plan(CAPTION, **POLISH)
    shop.load()
    assert wanted_states(shop) == ["ready", "ready"]


def test_jobs_cancelled_one_by_one_get_no_text_until_they_are_restored(shop, simulator):
    shop.write_products(2)
    shop.write_ad_plan({}, **POLISH)
    shop.load()
    run("cancel", "--all")
    shop.write_ad_plan(CAPTION, **POLISH)
    shop.load()

    assert wanted_states(shop) == ["cancelled", "cancelled"]
    assert not simulator.charges
    shop.write_ad_plan(CAPTION | {"prompt": "Another scene"}, **POLISH)
    shop.load()
    assert (wanted_states(shop), simulator.charges) == (["cancelled", "cancelled"], [])
    run("retry", "--state", "cancelled")
    assert wanted_states(shop) == ["ready", "ready"]


def test_a_stopped_video_buys_no_line_for_its_new_price_and_leaves(shop, simulator, tmp_path):
    shop.write_ad_plan({"voice": "Only {{ local.price }}!"})
    shop.run()
    run("cancel", "--product", "p0")
    shop.write_rows("p0,Ceramic Mug 350 ml,24")

    assert shop.run() == {"cancelled": 1}
    assert len(bought(simulator, "speech")) == 1
    assert not export(tmp_path / "out")


def test_an_archived_catalog_takes_no_sample_and_comes_back_with_its_text(shop):
    shop.write_ad_plan({})
    shop.load()
    run("archive", "shop")
    shop.write_ad_plan(CAPTION, **POLISH)

    with pytest.raises(UserError, match="is archived"):
        shop.load(sample=1)
    shop.load()
    assert wanted_states(shop) == ["ready"]


def test_the_first_import_after_a_restore_buys_its_text_and_nothing_before_it_does(shop, simulator):
    shop.write_products(1)
    shop.write_ad_plan(CAPTION, **POLISH)
    shop.load()
    backup = backups.back_up()
    shop.write_products(2)
    shop.load()
    backups.restore(backup)

    [name] = shop.strings().values()
    assert "has missed an import" in run("copy", name.id, "--retake", codes=[1]).output
    assert len(simulator.charges) == 2
    shop.write_products(3)
    shop.load()
    assert shop.states() == {"ready": 3}


def test_the_same_file_again_takes_up_the_text_that_a_sample_bought(shop, simulator):
    shop.write_ad_plan(CAPTION, **POLISH)
    run("pause")
    shop.load()
    run("resume")
    shop.load(sample=1)
    shop.load()

    assert wanted_states(shop) == ["ready", "ready"]
    assert len(simulator.charges) == 1


def test_new_words_for_a_prompt_say_what_their_clip_costs(shop):
    text = section("text", write={"benefit": {"ask": "The main benefit"}})
    shop.write_ad_plan({"prompt": "Show {{ local.benefit }}"}, text=text)
    shop.run()
    [benefit] = shop.strings().values()

    said = run("copy", benefit.id, "--retake").stderr
    assert "1 clip and 1 text request again for $0.25" in said
    assert "1 clip again for $0.25" in run("copy", benefit.id, "--set", "Warm tea").stderr
    assert not run("copy", benefit.id, "--set", "Warm tea").stderr


def test_a_new_prompt_keeps_the_still_of_a_photo_that_was_saved_anew(shop, simulator):
    shop.write_ad_plan(STILL, review="manual")
    shop.run()
    run("reject", "--all")
    Image.open(shop.folder / "0.jpg").save(shop.folder / "0.jpg", quality=95)
    shop.write_ad_plan(STILL | {"prompt": "Another move"}, review="manual")

    assert Kind.STILL not in shop.estimate().purchases
    shop.run()
    assert shop.jobs()[0]["reason"] == "rejected"
    run("approve", shop.jobs()[0]["id"])
    shop.work()
    assert [charge.kind for charge in simulator.charges] == ["still", "clip"]


@pytest.mark.parametrize("is_saved_before_the_loss", [True, False])
def test_a_still_in_review_outlives_the_ledger_and_a_photo_that_is_saved_anew(
    shop, simulator, is_saved_before_the_loss
):
    shop.write_ad_plan(STILL, review="manual")
    shop.run()
    Image.open(shop.folder / "0.jpg").save(shop.folder / "0.jpg", quality=95)
    if is_saved_before_the_loss:
        run("import", *shop.files, "--refresh")
    backups.lose_ledger()

    assert shop.run() == {"review": 1}
    assert len(simulator.charges) == 1


def test_a_verdict_on_a_still_is_priced_with_every_clip_that_starts_from_it(shop):
    variants = {hook: STILL | {"prompt": f"Hook {hook}"} for hook in "ab"}
    shop.write_ad_plan(STILL, review="manual", template={"variants": variants})
    shop.run()

    assert shop.price(Decision.APPROVE, variant="a").what == "2 clips"
    assert shop.price(Decision.RETAKE, variant="a").what == "1 still and 2 clips"
    run("cancel", "--variant", "b")
    assert shop.price(Decision.APPROVE, variant="a").what == "1 clip"


def test_words_that_were_corrected_after_the_backup_are_never_bought(shop, simulator, database_url):
    text = section("text", write={"scene": {"ask": "A scene"}})
    shop.write_ad_plan({"prompt": "Orbit {{ local.scene }}"}, text=text)
    shop.load()
    shop.load(sample=1)
    backup = backups.back_up()
    [scene] = shop.strings().values()
    shop.correct(scene, "on a beach")

    backups.restore(backup)

    assert "Import the newest file again" in run("work", "--until-idle").output
    assert bought(simulator, "clip") == []
    assert shop.run()["complete"] == 1
    assert [charge.prompt for charge in bought(simulator, "clip")] == ["Orbit on a beach"]
