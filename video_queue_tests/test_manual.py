"""What the README and the docs show really works."""

import csv
import re
import shlex
import shutil
import tomllib
from datetime import UTC, datetime, timedelta
from decimal import Decimal
from fnmatch import fnmatch
from pathlib import Path
from types import SimpleNamespace

import orjson
import pytest
from click.testing import CliRunner

from video_queue import VideoQueue
from video_queue.catalog.expanding.compiled_plan import Brand, CompiledPlan
from video_queue.cli import main
from video_queue.cli.commands import catalogs
from video_queue.model.jobs.states import State
from video_queue.operations.unattended import scheduling
from video_queue.plan.parsing import parse_plan
from video_queue_tests.shop import Shop
from video_queue_tests.simulator import make_photo
from video_queue_tests.terminal import run

ROOT = Path(__file__).parent.parent
GUIDES = ROOT / "docs/guides"
PAGES = [ROOT / "README.md", ROOT / "CHANGELOG.md", *sorted((ROOT / "docs").rglob("*.md"))]
ADDITION = "# Add to plan.toml"


def all_blocks(page):
    return re.findall(r"^```(\w+)\n(.*?)^```", page.read_text("utf-8"), re.M | re.S)


def blocks(page, language):
    return [text for found, text in all_blocks(page) if found == language]


def anchors(page):
    titles = re.findall(r"^#+ (.+)", page.read_text("utf-8"), re.M)
    return {re.sub(r"[^\w -]", "", title.lower()).replace(" ", "-") for title in titles}


def rows(path):
    return list(csv.DictReader(Path(path).read_text("utf-8-sig").splitlines()))


def kinds_bought():
    with VideoQueue() as queue:
        return [charge.kind for charge in queue.charges()]


@pytest.fixture
def follow(simulator, site, tmp_path, monkeypatch):
    """Follows a guide in this process, with `site` standing in for each address in it."""
    monkeypatch.chdir(tmp_path)
    simulator.configure(frame_rate=4)
    photo = simulator.add_photo("mug.jpg", make_photo(1))
    Path("products.csv").write_text(f"id,name,image,price\nmug,Stoneware mug,{photo},19.99 USD\n")
    site.files["/products.csv"] = Path("products.csv").read_bytes()

    def run_line(line):
        program, *arguments = shlex.split(line, comments=True)
        if program == "export":
            monkeypatch.setenv(*arguments[0].split("=", 1))
            return
        assert program == "video-queue"
        # The servers of `up` are slow to start, and have tests of their own.
        arguments = ["work", "--until-idle"] if arguments == ["up"] else arguments
        result = CliRunner().invoke(main, arguments, catch_exceptions=False)
        waits = "exits with 3" in line or arguments[0] == "work"
        assert result.exit_code == (3 if waits else 0), f"{line}\n{result.output}"

    def follow_guide(name):
        plan = Path("plan.toml")
        for language, shown in all_blocks(GUIDES / f"{name}.md"):
            text = re.sub(r"https://[\w.-]+", site.url, shown)
            if language == "sh":
                for line in text.splitlines():
                    run_line(line)
            elif language == "toml":
                before = plan.read_text("utf-8") if text.startswith(ADDITION) else ""
                plan.write_text(before + text, "utf-8")
            elif language == "csv":
                Path("translations.csv").write_text(text, "utf-8")
            elif language == "python":
                exec(text, {})

    return follow_guide


@pytest.mark.slow
def test_the_readmes_demo_makes_the_ads_that_it_says(tmp_path, monkeypatch):
    """`.ci/wheel` runs it from an installed wheel."""
    demo, tests = blocks(PAGES[0], "sh")[0].splitlines()
    assert shlex.split(tests, comments=True) == ["uv", "run", "pytest"]
    catalog = shutil.copytree(catalogs._DEMO, tmp_path / "demo") / "catalog.csv"
    monkeypatch.setattr(catalogs, "_DEMO", catalog.parent)
    with VideoQueue() as queue:
        checked = queue.check(catalog, catalog.with_name("plan.toml"))
    assert f"# {checked.estimate.jobs} ads" in demo
    # The product on sale and the invalid row show all that the demo does, in a third of the time.
    header, _, lamp, _, invalid = catalog.read_bytes().splitlines(keepends=True)
    catalog.write_bytes(header + lamp + invalid)

    result = run(*shlex.split(demo, comments=True)[3:])

    assert result.exit_code == 0, result.stderr
    assert "invalid_row" in result.stdout
    assert str(tmp_path / "home/demo-videos") in result.stdout
    assert len(list((tmp_path / "home/demo-videos").rglob("*.mp4"))) == 12


@pytest.mark.slow
def test_the_first_ad_guide_ends_with_one_paid_ad(follow, simulator):
    follow("first-ad")
    [ad] = rows("videos/products/manifest.csv")
    assert (ad["provider"], ad["price"]) == ("atlas", "$19.99")
    assert float(ad["seconds"]) >= 6
    assert len(simulator.charges) == 1
    assert Path("preview/index.html").exists()


@pytest.mark.slow
def test_the_hooks_guide_buys_the_losing_hook_only_for_the_sample(follow, simulator):
    with Path("products.csv").open("a") as file:
        file.write(f"cup,Cup,{simulator.add_photo('cup.jpg', make_photo(2))},9 USD\n")
    follow("hooks")
    assert {ad["variant"] for ad in rows("trial/shop/manifest.csv")} == {"orbit", "close"}
    assert [ad["variant"] for ad in rows("videos/shop/manifest.csv")] == ["orbit", "orbit"]
    assert sorted(charge.prompt[:5] for charge in simulator.charges) == ["Close", "Slow ", "Slow "]


def test_the_languages_guide_buys_only_the_missing_words(follow):
    follow("languages")
    ads = {ad["locale"]: ad for ad in rows("videos/shop/manifest.csv")}
    polish, german = ads["pl-PL"], ads["de-DE"]
    assert (polish["caption"], polish["price"].split()) == ("Kubek z kamionki", ["79,00", "zł"])
    assert not polish["generated_words"]
    assert german["caption"] in german["generated_words"]
    assert german["price"].split() == ["19,99", "$"]
    assert len({ad["clip_key"] for ad in ads.values()}) == 1
    assert set(kinds_bought()) == {"text"}


@pytest.mark.real_rendering
@pytest.mark.slow
def test_the_channels_guide_gives_feeds_whose_links_are_public(follow, site, tmp_path):
    [policy] = orjson.loads(blocks(GUIDES / "channels.md", "json")[0])["Statement"]

    def serve(path):
        is_open = any(fnmatch(f"arn:aws:s3:::my-bucket{path}", each) for each in policy["Resource"])
        file = tmp_path / "home/store" / path.removeprefix("/queue/")
        return file.read_bytes() if is_open else None

    site.files = SimpleNamespace(get=serve)
    follow("channels")
    offer, link = serve("/queue/feeds/shop/google-en-us.tsv").decode().splitlines()[1].split("\t")
    [video] = Path("videos").rglob("*.mp4")
    assert (offer, serve(link.removeprefix(site.url))) == ("gla_mug", video.read_bytes())
    assert len(list(Path("videos/shop/feeds").iterdir())) == 4


def test_the_unattended_guide_tells_the_webhook_and_sets_a_schedule(follow, site, monkeypatch):
    follow("unattended")
    [post] = site.posts
    assert "To review in shop-1: 1 video." in post["text"]
    with VideoQueue() as queue:
        assert queue.status().monthly_budget == Decimal(300)
        tomorrow = scheduling.now() + timedelta(days=1)
        monkeypatch.setattr(scheduling, "now", lambda: tomorrow)
        assert scheduling.due(queue.backend) == ["shop"]


def test_the_python_guide_exports_an_approved_video(follow, tmp_path):
    """Its `defs.yaml` is run in defs/test_component.py."""
    Shop(tmp_path).write_plan(review="manual")
    follow("python")
    assert [ad["product_id"] for ad in rows("videos/shop/manifest.csv")] == ["mug"]
    assert kinds_bought() == ["clip"]


@pytest.mark.parametrize(
    "text",
    [
        pytest.param(text, id=f"{page.stem}-{number}")
        for page in PAGES
        for number, text in enumerate(blocks(page, "toml"))
        if page.parent != GUIDES
    ],
)
def test_every_plan_in_the_reference_loads(text):
    compiled = CompiledPlan(parse_plan(text.encode()), "catalog", Brand())
    assert compiled.jobs_per_product > 0


@pytest.mark.parametrize("page", PAGES, ids=lambda page: str(page.relative_to(ROOT)))
def test_every_link_leads_somewhere(page):
    for path, anchor in re.findall(r"\]\((?!https?:)([^)#]*)#?([^)]*)\)", page.read_text("utf-8")):
        target = page.parent / path if path else page
        assert target.exists()
        assert not anchor or anchor in anchors(target)


def test_the_reference_names_every_command_and_option():
    text = "".join(page.read_text("utf-8") for page in (ROOT / "docs/reference").glob("*.md"))
    options = {each for c in main.commands.values() for p in c.params for each in p.opts}
    names = [*(f"`{name}" for name in main.commands), *(o for o in options if o.startswith("--"))]
    assert [name for name in names if name not in text] == []


def test_the_state_diagram_shows_every_state():
    [diagram] = blocks(ROOT / "docs/reference/architecture.md", "mermaid")
    moves = re.findall(r"(\w+) --> (\w+)", diagram)
    assert {state for move in moves for state in move} == set(State)


def test_ci_and_the_readme_name_the_oldest_and_the_newest_python():
    allowed = tomllib.loads((ROOT / "pyproject.toml").read_text())["project"]["requires-python"]
    oldest, too_new = map(int, re.fullmatch(r">=3\.(\d+),<3\.(\d+)", allowed).groups())
    ends = [f"3.{oldest}", f"3.{too_new - 1}"]
    assert re.findall(r"python_at (3\.\d+)", (ROOT / ".ci/run").read_text()) == ends
    assert "Python {} to {}".format(*ends) in PAGES[0].read_text("utf-8")


@pytest.mark.slow
def test_the_campaign_guide_delivers_only_the_everyday_ad_before_its_day(follow, monkeypatch):
    header, row = Path("products.csv").read_text().splitlines()
    sale = f"{header},sale_price,sale_start,sale_end\n{row},14.00 USD,2027-11-26,2027-11-29\n"
    Path("products.csv").write_text(sale)

    class Clock(datetime):
        @classmethod
        def now(cls, tz=None):
            return datetime(2027, 10, 1, tzinfo=UTC)

    monkeypatch.setattr("video_queue.model.catalog.imports.datetime", Clock)
    follow("campaigns")

    run("export")
    assert [ad["price"] for ad in rows("export/shop/manifest.csv")] == ["$19.99"]
