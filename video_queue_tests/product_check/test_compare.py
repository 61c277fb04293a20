"""The `compare` command."""

import json

import pytest
from click.testing import CliRunner
from PIL import Image

from video_queue.cli import main
from video_queue_tests.media.samples import write_clip
from video_queue_tests.product_check.made_clips import make_clip


@pytest.fixture
def run(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    photo, frames = make_clip("hue", 1, frames=2)
    Image.fromarray(photo).save("photo.jpg")
    write_clip(tmp_path / "clip.mp4", [frames[0], frames[1], frames[1]], rate=1)
    return lambda *arguments: CliRunner().invoke(main, ["compare", *arguments])


def test_it_prints_the_result_in_words_or_as_json(run):
    found = json.loads(run("photo.jpg", "clip.mp4", "--json").stdout)
    assert list(found) == ["risk", "result", "second", "reason"]
    assert run("photo.jpg", "clip.mp4").stdout.splitlines() == [
        "changed: The product's colour differs from the photo.",
        f"Risk {found['risk']:.2f}, highest at {found['second']:g} s.",
    ]


def test_it_takes_a_still_in_place_of_the_clip(run):
    result = run("photo.jpg", "photo.jpg")
    assert result.exit_code == 0
    assert result.stdout == "faithful: The product matches its photo.\nRisk 0.00.\n"


@pytest.mark.parametrize("files", [("absent", "clip.mp4"), ("photo.jpg", "absent")])
def test_a_missing_file_is_an_error_that_names_it(run, files):
    result = run(*files, "--json")
    assert result.exit_code == 1
    assert json.loads(result.stdout) == {"error": "Cannot read absent: No such file or directory."}
