"""What is delivered as a catalog changes."""

from datetime import UTC, datetime
from pathlib import Path

import pytest
from click.testing import CliRunner

from video_queue.cli import main
from video_queue.model.errors import UserError
from video_queue.model.jobs.decisions import Decision
from video_queue.operations import importing
from video_queue.operations.backend import open_backend
from video_queue.operations.decisions.archiving import archive
from video_queue.operations.delivering import refresh_feeds
from video_queue.operations.exporting import truth
from video_queue.operations.exporting.export import export
from video_queue.operations.exporting.truth import MISSED_FILE, NEWER_FILE, SALE_TURNED
from video_queue.operations.exporting.videos import OLD_PHOTO
from video_queue_tests.backups import lose_ledger
from video_queue_tests.operations.exporting.support import rows, videos
from video_queue_tests.shop import Shop
from video_queue_tests.simulator import make_photo
from video_queue_tests.terminal import run


def edit_plan(shop, old, new):
    shop.plan.write_text(shop.plan.read_text().replace(old, new))


def make(shop):
    shop.load()
    shop.work()


def prompts(shop):
    return [row["prompt"] for row in rows(shop.export().manifest)]


@pytest.fixture
def priced(shop):
    """Its one video was prompted with its price."""
    edit_plan(shop, "Hook a for", "{{ local.price }}")
    shop.write_products(1, price="10")
    make(shop)
    return shop


@pytest.mark.parametrize("has_snapshot", [True, False])
def test_a_newer_file_withdraws_a_changed_price_before_it_is_in_force(priced, has_snapshot):
    def arrive(text):
        priced.csv.write_text(f"id,name,image_url,price\n{text}\n")
        with open_backend() as backend:
            key = importing.register(backend, priced.csv, priced.plan).key
            if has_snapshot:
                importing.take_snapshot(backend, key)
        return priced.export()

    assert arrive("p0,Renamed,0.jpg,10.00").videos == 1
    assert arrive("other,Cut-off export,1.jpg,5").videos == 1
    assert arrive("p0,Product 0,0.jpg,8").left_out == {NEWER_FILE: 1}
    assert videos(arrive("p0,Unreadable,0.jpg,10\np0,Twice,0.jpg,10")) == {}
    assert CliRunner().invoke(main, ["export", str(priced.folder / "out")]).exit_code == 3


def test_a_video_stays_until_its_successor_is_complete_unless_its_price_changes(priced):
    edit_plan(priced, '"v1"', '"v2"')
    edit_plan(priced, "{{ local.price }}", "New {{ local.price }}")
    priced.load()
    assert prompts(priced) == ["$10.00 Product 0"]
    priced.work()
    assert prompts(priced) == ["New $10.00 Product 0"]

    priced.write_products(1, price="8")
    priced.load()
    result = priced.export()
    assert (result.videos, result.outdated) == (0, 1)


def test_a_bare_price_is_withdrawn_when_its_currency_changes(shop):
    edit_plan(shop, "Hook a for", "{{ product.price }} {{ product.currency }}")
    make(shop)
    edit_plan(shop, '"USD"', '"EUR"')
    shop.load()

    result = shop.export()
    assert (result.videos, result.outdated) == (0, 1)


def test_the_export_of_a_sample_that_a_lost_ledger_had_is_emptied(priced):
    out = priced.folder / "out"
    priced.load(sample=1)
    priced.work()
    run("export", out)
    assert list(out.glob("shop/sample/**/*.mp4"))

    lose_ledger()
    priced.write_products(1, price="8")
    priced.load()
    run("export", out)
    assert not list(out.glob("**/*.mp4"))


@pytest.mark.parametrize("decision", [Decision.REJECT, Decision.CANCEL])
@pytest.mark.parametrize("photo_changes", [True, False])
def test_an_old_photos_video_leaves_when_no_successor_is_coming(shop, decision, photo_changes):
    make(shop)
    old = videos(shop.export())
    shop.write_plan(review="manual")
    if photo_changes:
        (shop.folder / "0.jpg").write_bytes(make_photo(7))
    else:
        edit_plan(shop, "Hook a", "Another hook")
    shop.load()
    if decision is Decision.REJECT:
        shop.work()
    assert videos(shop.export()) == old

    [successor] = shop.jobs(state="review") or shop.jobs(state="ready")
    shop.decide(decision, ids=[successor["id"]])

    result = shop.export()
    assert videos(result) == ({} if photo_changes else old)
    assert (OLD_PHOTO in result.left_out) == photo_changes


def test_one_catalogs_ended_sale_or_lost_plan_blocks_no_other(shop, monkeypatch, tmp_path):
    shop.csv.write_text(
        "id,name,image,price,sale_price,sale_end\na,Mug,0.jpg,10,8,2100-01-01\nb,Cup,0.jpg,10,,\n"
    )
    edit_plan(shop, "Hook a for", "{{ local.price }}")
    other = Shop(tmp_path / "other", "zoo")
    other.write_products(1)
    other.write_plan()
    other.load()
    make(shop)
    monkeypatch.setattr(truth, "now", lambda: datetime(2101, 1, 1, tzinfo=UTC))

    with open_backend() as backend:
        first, second = export(backend, tmp_path / "out")
        assert (first.videos, first.left_out, second.videos) == (1, {SALE_TURNED: 1}, 1)
        backend.store.delete("imports/shop/1/plan.toml")
        with pytest.raises(UserError, match=r"plan\.toml"):
            export(backend, tmp_path / "again")
    assert len(list((tmp_path / "again/zoo").rglob("*.mp4"))) == 1


def test_a_restored_ledger_delivers_no_price_until_it_has_the_newest_file(priced, tmp_path):
    ledger_files = list((tmp_path / "home").glob("ledger*"))
    backup = {path: path.read_bytes() for path in ledger_files}
    priced.write_products(1, price="8")
    priced.load()
    for path in (tmp_path / "home").glob("ledger*"):
        path.unlink()
    for path, data in backup.items():
        path.write_bytes(data)

    assert priced.export().left_out == {MISSED_FILE: 1}
    priced.write_products(1, price="10")
    priced.load()
    assert prompts(priced) == ["$10.00 Product 0"]


def test_a_sample_has_its_own_folder_and_leaves_the_live_feeds_alone(priced, monkeypatch):
    monkeypatch.setenv("VIDEO_QUEUE_PUBLIC_URL", "https://cdn.example")
    out = priced.folder / "out"
    feed = Path(priced.export().feeds[1]).read_text()
    priced.write_products(1, price="20")
    priced.load(sample=1)
    priced.work()

    with open_backend() as backend:
        live, sample = export(backend, out)
        assert [rows(each.manifest)[0]["prompt"][:3] for each in (live, sample)] == ["$10", "$20"]
        assert (Path(sample.folder), sample.feeds) == (out / "shop/sample", [])
        assert Path(live.feeds[1]).read_text() == feed

        priced.load()
        export(backend, out)
        assert not list((out / "shop/sample").rglob("*.mp4"))

        archive(backend, "shop")
        refresh_feeds(backend)
        assert len(backend.store.read("feeds/shop/meta-en-us.csv").splitlines()) == 1


def test_the_manifest_names_the_model_that_made_kept_footage(shop):
    make(shop)
    [before] = rows(shop.export().manifest)
    shop.write_plan("fal", keep_footage=True)
    make(shop)
    [after] = rows(shop.export().manifest)
    assert (after["provider"], after["model"]) == ("atlas", before["model"])


def test_status_says_when_no_import_has_followed_a_sale(shop, monkeypatch):
    shop.csv.write_text(
        "id,name,image,price,sale_price,sale_end\np0,Mug,0.jpg,9,5,2100-01-01T00:00Z\n"
    )
    shop.load()
    for minutes, is_told in ((1, False), (6, True)):
        at = datetime(2100, 1, 1, 0, minutes, tzinfo=UTC)
        monkeypatch.setattr("video_queue.operations.reports.health.now", lambda at=at: at)
        assert ("A sale in shop has started or ended" in run("status").output) == is_told


@pytest.mark.parametrize(
    ("old", "new", "stays"),
    [
        ("Only $30 today", "Only $39 today", False),
        ("Only $30 today", "Sold out", False),
        ("27.00", "36.00", False),
        ("Only $30 today", "Just $30", True),
        ("Holds 30 l", "Holds 39 l", True),
    ],
)
@pytest.mark.parametrize("field", ["description", "offer"])
def test_a_changed_price_in_a_products_text_withdraws_its_video(shop, field, old, new, stays):
    edit_plan(shop, "product.name", f"product.{field}")
    shop.csv.write_text(f"id,name,image,{field}\na,Mug,0.jpg,{old}\n")
    shop.load()
    shop.decide(Decision.ACCEPT_COPY)
    shop.work()
    shop.csv.write_text(f"id,name,image,{field}\na,Mug,0.jpg,{new}\n")

    shop.load()

    result = shop.export()
    assert (result.videos, result.outdated) == (stays, not stays)


@pytest.mark.parametrize(("words", "stays"), [("Each for $30", True), ("All for $40", False)])
def test_a_video_stands_in_only_while_the_plan_states_its_price(shop, words, stays):
    shop.write_plan(review="manual")
    edit_plan(shop, "Hook a", "All for $30")
    shop.load()
    shop.decide(Decision.ACCEPT_COPY)
    shop.work()
    run("approve", "--all")
    edit_plan(shop, "All for $30", words)

    shop.load()

    assert len(rows(shop.export().manifest)) == stays


@pytest.mark.parametrize("has_successor", [False, True])
@pytest.mark.parametrize("decision", [("reject",), ("reject", "--retake", "--yes")])
def test_a_replaced_video_does_not_come_back_when_the_next_is_rejected(
    shop, decision, has_successor
):
    shop.write_products(1)
    make(shop)
    edit_plan(shop, "Hook a", "Hook b")
    make(shop)
    [delivered] = rows(shop.export().manifest)
    if has_successor:
        edit_plan(shop, "Hook b", "Hook c")
        shop.load()

    run(*decision, delivered["job_id"])

    assert prompts(shop) == []


def test_a_replaced_video_comes_back_when_the_approval_of_the_next_is_taken_back(shop):
    shop.write_products(1)
    make(shop)
    before = prompts(shop)
    edit_plan(shop, "Hook a", "Hook b")
    make(shop)
    [delivered] = rows(shop.export().manifest)

    run("reopen", delivered["job_id"])

    assert prompts(shop) == before


def test_a_replaced_video_does_not_come_back_with_its_price(shop):
    shop.write_plan(review="manual")
    edit_plan(shop, "Hook a", "Old words, {{ local.price }}")
    for price, words in (("20", "Old words"), ("18", "New words")):
        edit_plan(shop, "Old words", words)
        shop.write_products(1, price=price)
        shop.load()
        shop.work()
        run("approve", "--all")
    shop.write_products(1, price="20")

    shop.load()

    assert rows(shop.export().manifest) == []


@pytest.mark.parametrize(
    ("options", "stays"), [(("--product", "p0"), False), (("--template", "v2"), True)]
)
def test_rejecting_a_job_with_no_footage_withdraws_the_matching_video_before_it(
    shop, options, stays
):
    shop.write_products(1)
    for hook in ("Hook b", "Hook c"):
        make(shop)
        edit_plan(shop, "{{ product.name }}", f"{hook} {{{{ product.name }}}}")
    edit_plan(shop, '"v1"', '"v2"')
    shop.load()

    said = run("reject", *options).output

    assert len(prompts(shop)) == stays
    assert "will buy it unless you `cancel` them: 1." in said


def test_reopening_takes_back_an_automatic_approval(shop):
    shop.write_products(1)
    make(shop)

    run("reopen", "--product", "p0")

    assert (shop.work(), prompts(shop)) == ({"review": 1}, [])
