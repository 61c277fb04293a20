"""Bad input gets one message that names the cause, and changes nothing."""

import pytest


@pytest.mark.parametrize(
    ("old", "new", "message"),
    [
        ("budget =", "bugdet =", "Did you mean 'budget'?"),
        ("budget =", "# budget =", "a paid plan needs budget"),
        ("[review]", "[review", "not valid TOML"),
        ("product.name", "product.nmae", "nmae"),
        ("duration = 6", "duration = 59", "59"),
        ('"USD"', '"UDS"', "not an ISO 4217 code"),
        ("{{ product.name }}", "{product.name}", "write {{product.name}}"),
    ],
)
def test_a_broken_plan(cli, shop, old, new, message):
    shop.plan.write_text(shop.plan.read_text().replace(old, new))
    assert message in cli("run", *shop.files, code=1)
    assert cli("jobs", "--json") == []


def test_a_missing_file(cli, shop):
    assert "absent.csv" in cli("import", shop.folder / "absent.csv", "--json", code=1)["error"]
    assert "absent.toml" in cli("check", shop.csv, "--plan", shop.folder / "absent.toml", code=1)


def test_a_missing_key(cli, shop, monkeypatch):
    shop.load()
    monkeypatch.delenv("ATLASCLOUD_API_KEY")
    for command in (["run", *shop.files], ["work", "--until-idle"]):
        assert "Set ATLASCLOUD_API_KEY" in cli(*command, code=1)
    assert shop.states() == {"ready": 1}


def test_an_unreachable_database(cli, closed_url, monkeypatch):
    url = closed_url.replace("http://", "postgresql://user:hunter2@") + "/videos"
    monkeypatch.setenv("VIDEO_QUEUE_DATABASE_URL", url)
    said = cli("status", code=1)
    assert "VIDEO_QUEUE_DATABASE_URL" in said
    assert "hunter2" not in said


def test_a_missing_bucket(cli, shop, s3_url, monkeypatch):
    monkeypatch.setenv("VIDEO_QUEUE_STORAGE_URL", "s3://no-such-bucket/videos")
    assert "no-such-bucket" in cli("import", *shop.files, code=1)


def test_a_ledger_that_is_not_a_database(cli, local_backend):
    local_backend.home.mkdir()
    (local_backend.home / "ledger.sqlite").write_text("Not a database. " * 100)
    assert "ledger.sqlite" in cli("status", code=1)


@pytest.mark.parametrize(
    ("name", "value"),
    [("LEASE_SECONDS", "soon"), ("DATABASE_URL", "mysql://db"), ("ATLAS_MAX_IN_FLIGHT", "0")],
)
def test_a_bad_setting(cli, shop, monkeypatch, name, value):
    shop.load()
    monkeypatch.setenv(f"VIDEO_QUEUE_{name}", value)
    assert f"VIDEO_QUEUE_{name}" in cli("work", "--until-idle", code=1)


def test_a_name_that_matches_nothing(cli, shop):
    shop.load()
    assert "No job's id starts with" in cli("show", "%", code=1)
    assert "Did you mean 'shop'?" in cli("status", "--catalog", "shpo", code=1)
    assert "not open now" in cli("approve", shop.jobs()[0]["id"], code=1)


@pytest.mark.parametrize(
    "command", [["cancel"], ["resolve", "--all"], ["jobs", "--state", "done"], ["import"]]
)
def test_wrong_usage_exits_2(cli, command):
    assert "Usage:" in cli(*command, code=2)
