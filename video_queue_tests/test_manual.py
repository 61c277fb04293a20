"""What the README and the docs show really works."""

import json
import re
import shlex
from pathlib import Path

import pytest

from video_queue.catalog.expanding.compiled_plan import Brand, CompiledPlan
from video_queue.model.jobs.states import State
from video_queue.plan.parsing import parse_plan
from video_queue_tests.shop import Shop, run_command

ROOT = Path(__file__).parent.parent
PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").glob("*.md"))]


def blocks(page, language):
    return re.findall(rf"^```{language}\n(.*?)^```", page.read_text("utf-8"), re.M | re.S)


def anchors(page):
    titles = re.findall(r"^#+ (.+)", page.read_text("utf-8"), re.M)
    return {re.sub(r"[^\w -]", "", title.lower()).replace(" ", "-") for title in titles}


@pytest.mark.timeout(900)
def test_the_readmes_commands_run_from_a_wheel(installed_wheel, tmp_path):
    Shop(tmp_path).write_products(1)
    lines = "".join(blocks(PAGES[0], "sh")).splitlines()
    commands = [shlex.split(line, comments=True)[3:] for line in lines if "video-queue" in line]
    assert [command[0] for command in commands] == ["demo", "init", "check", "run", "status"]
    said = {}
    for command in commands:
        result = run_command(*command, timeout=600)
        assert result.returncode == 0, result.stderr
        said[command[0]] = result.stdout
    assert "invalid_row" in said["demo"]
    assert str(tmp_path / "home" / "demo-videos") in said["demo"]
    assert len(list((tmp_path / "home" / "demo-videos").rglob("*.mp4"))) == 36
    assert list((tmp_path / "videos").rglob("*.mp4"))
    assert json.loads(run_command("status", "--json").stdout)["spent"] == 0


@pytest.mark.parametrize(
    "text",
    [
        pytest.param(text, id=f"{page.stem}-{number}")
        for page in PAGES
        for number, text in enumerate(blocks(page, "toml"))
    ],
)
def test_every_plan_that_is_shown_loads(text):
    compiled = CompiledPlan(parse_plan(text.encode()), "catalog", Brand())
    assert compiled.jobs_per_product > 0


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.stem)
def test_every_link_leads_somewhere(page):
    for path, anchor in re.findall(r"\]\((?!https?:)([^)#]*)#?([^)]*)\)", page.read_text("utf-8")):
        target = page.parent / path if path else page
        assert target.exists()
        assert not anchor or anchor in anchors(target)


def test_the_state_diagram_shows_every_state():
    [diagram] = blocks(ROOT / "docs" / "architecture.md", "mermaid")
    moves = re.findall(r"(\w+) --> (\w+)", diagram)
    assert {state for move in moves for state in move} == set(State)
