from pathlib import Path

import pytest

from video_queue.model.errors import UserError
from video_queue.providers.registry import provider_settings
from video_queue.settings import read_settings


def test_values_are_trimmed_and_a_blank_one_is_unset(monkeypatch):
    monkeypatch.setenv("VIDEO_QUEUE_HOME", " ~/queue\n")
    monkeypatch.setenv("VIDEO_QUEUE_PUBLIC_URL", "https://cdn.example/videos/ ")
    monkeypatch.setenv("VIDEO_QUEUE_ALLOW_HOSTS", "NAS.local, 10.0.0.7,")
    monkeypatch.setenv("VIDEO_QUEUE_LEASE_SECONDS", " ")
    monkeypatch.setenv("VIDEO_QUEUE_REVIEW_TOKEN", "")

    settings = read_settings()

    assert settings.home == Path.home() / "queue"
    assert settings.public_url == "https://cdn.example/videos"
    assert settings.allow_hosts == {"nas.local", "10.0.0.7"}
    assert (settings.lease_seconds, settings.review_token) == (15, None)


def test_only_the_documented_variables_are_read(monkeypatch, tmp_path):
    monkeypatch.setenv("video_queue_lease_seconds", "1")
    monkeypatch.setenv("DATABASE_URL", "postgresql://another/program")
    monkeypatch.setenv("VIDEO_QUEUE_MAX_IN_FLIGHT", "1")
    monkeypatch.chdir(tmp_path)
    (tmp_path / ".env").write_text("VIDEO_QUEUE_LEASE_SECONDS=2\n")

    assert (read_settings().lease_seconds, read_settings().database_url) == (15, None)
    assert provider_settings("atlas").max_in_flight == 20


def test_an_argument_wins_over_its_variable(monkeypatch, tmp_path):
    monkeypatch.setenv("VIDEO_QUEUE_LEASE_SECONDS", "never")
    monkeypatch.setenv("VIDEO_QUEUE_OVERDUE_SECONDS", "60")

    settings = read_settings(
        home=tmp_path, lease_seconds=3, overdue_seconds=None, allow_hosts=["NAS.local"]
    )

    assert (settings.home, settings.lease_seconds, settings.overdue_seconds) == (tmp_path, 3, 60)
    assert settings.allow_hosts == {"nas.local"}


def test_a_providers_variable_replaces_only_its_own_default(monkeypatch):
    monkeypatch.setenv("VIDEO_QUEUE_OPENAI_COMPATIBLE_MAX_IN_FLIGHT", "7")

    changed = provider_settings("openai-compatible")

    assert (changed.max_in_flight, changed.poll_seconds) == (7, 2)
    assert provider_settings("runway").max_in_flight == 2


@pytest.mark.parametrize(
    ("name", "value", "complaint"),
    [
        ("LEASE_SECONDS", "0", "Input should be greater than 0"),
        ("REVIEW_URL", "localhost:3001", "it must start with https:// or http://"),
        ("REVIEW_TOKEN", "secret", "String should have at least 16 characters"),
        ("ATLAS_MAX_IN_FLIGHT", "-1", "Input should be greater than 0"),
    ],
)
def test_a_wrong_variable_is_named_and_its_value_is_not_shown(monkeypatch, name, value, complaint):
    monkeypatch.setenv(f"VIDEO_QUEUE_{name}", value)
    with pytest.raises(UserError) as refusal:
        read_settings(), provider_settings("atlas")
    assert str(refusal.value) == f"VIDEO_QUEUE_{name} is wrong: {complaint}."


@pytest.mark.parametrize("name", ["lease_seconds", "lease_second"])
def test_a_wrong_argument_is_named(name):
    with pytest.raises(UserError, match=f"^{name} is wrong"):
        read_settings(**{name: -1})
