import functools
import json
import re
import threading
from decimal import Decimal
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer

import psycopg
import pytest

from video_queue.cli.commands import doctor
from video_queue.settings import read_settings
from video_queue.storage import open_store
from video_queue_tests.conftest import PAID_PROVIDERS
from video_queue_tests.plans import STILL, VOICE, section
from video_queue_tests.shop import Shop
from video_queue_tests.simulator import SECRETS, Mishap
from video_queue_tests.simulator.dialects import DIALECTS
from video_queue_tests.storage.limited_s3 import limited_s3


@pytest.fixture
def examine(cli):
    """Runs the command, and returns each check by its name."""

    def run(*arguments, code=0):
        document = cli("doctor", *arguments, "--json", code=code)
        assert document["ok"] == (code == 0)
        assert not [secret for secret in SECRETS if secret in json.dumps(document)]
        return {each["check"]: each for each in document["checks"]}

    return run


@pytest.fixture
def no_server(monkeypatch):
    monkeypatch.delenv("VIDEO_QUEUE_OPENAI_COMPATIBLE_BASE_URL")


def results(checks, prefix=""):
    return [each["result"] for name, each in checks.items() if name.startswith(prefix)]


def said(check):
    return f"{check['result']}: {check['detail']} {check['fix']}"


def test_a_new_installation_passes_with_nothing_set(no_server, cli):
    lines = cli("doctor").splitlines()
    assert [line.partition(":")[0].split(maxsplit=1) for line in lines] == [
        ["ok", "rendering"],
        ["ok", "database"],
        ["ok", "store"],
        ["skipped", "public address"],
        ["skipped", "providers"],
    ]


def test_every_provider_with_a_key_is_checked_for_free(simulator, backend, examine):
    checks = examine()
    assert {name: " ".join(results(checks, name)) for name in PAID_PROVIDERS} == {
        # The key, an upload, a quote and the history.
        "atlas": "ok ok ok ok",
        "replicate": "ok ok ok ok",
        "fal": "ok ok skipped warning",
        "runway": "ok skipped ok skipped",
        "openai-compatible": "ok skipped skipped skipped",
    }
    assert "gen4_turbo (2 seconds, 9:16) costs $0.10" in checks["runway quote"]["detail"]
    assert "FAL_KEY" in checks["fal history"]["fix"]
    assert (simulator.counts["submits"], simulator.counts["uploads"]) == (0, 3)


def test_a_wrong_key_names_its_variable_and_is_not_shown(simulator, examine, monkeypatch):
    for name in PAID_PROVIDERS:
        monkeypatch.setenv(DIALECTS[name].key_variable, "mistyped-secret")
    checks = examine(code=1)
    for name in PAID_PROVIDERS:
        assert results(checks, name) == ["failed"]
        assert DIALECTS[name].key_variable in checks[f"{name} key"]["fix"]
    assert "mistyped-secret" not in json.dumps(checks)


def test_each_failing_call_is_named_with_its_fix(shop, simulator, examine):
    simulator.script(Mishap.FAILING_UPLOAD)
    simulator.configure(history_failing=True, balance=0)
    shop.plan.write_text(shop.plan.read_text().replace("budget", "params = { glow = 1 }\nbudget"))
    checks = examine("--plan", shop.plan, code=1)
    assert results(checks, "atlas") == ["warning", "failed", "failed", "failed"]
    assert all(check["fix"] for name, check in checks.items() if name.startswith("atlas"))
    assert "glow" in checks["atlas quote"]["detail"]


def test_a_provider_that_is_not_set_up_or_cannot_be_reached(examine, monkeypatch, closed_url):
    assert "Set FAL_KEY" in said(examine("--provider", "fal", code=1)["fal set-up"])
    monkeypatch.setenv("FAL_KEY", "key")
    monkeypatch.setenv("VIDEO_QUEUE_FAL_BASE_URL", closed_url.replace("//", "//me:hidden@"))
    found = said(examine("--provider", "fal", code=1)["fal key"])
    assert "VIDEO_QUEUE_FAL_BASE_URL" in found
    assert "hidden" not in found


@pytest.mark.parametrize("password", ["hidden", "a@hidden", "a@b/hidden"])
def test_a_broken_database_and_store_hide_neither_the_providers_nor_show_a_password(
    simulator, examine, monkeypatch, closed_url, password
):
    url = closed_url.replace("http://", f"postgresql://me:{password}@")
    monkeypatch.setenv("VIDEO_QUEUE_DATABASE_URL", f"{url}/videos")
    with limited_s3(monkeypatch) as server:
        server.conditions = "refused"
        checks = examine("--provider", "runway", "--buy", "--yes", code=1)
    assert "VIDEO_QUEUE_DATABASE_URL" in said(checks["database"])
    assert "If-None-Match" in said(checks["store"])
    assert (checks["runway key"]["result"], checks["purchase"]["result"]) == ("ok", "skipped")
    assert "hidden" not in json.dumps(checks)
    assert simulator.charges == []


def test_a_read_only_database_fails(postgres_url, no_server, examine):
    examine()
    with psycopg.connect(postgres_url) as connection:
        name = connection.info.dbname
        connection.execute(f"ALTER DATABASE {name} SET default_transaction_read_only = on")
    assert "read-only" in said(examine(code=1)["database"])


@pytest.fixture
def serve_store(no_server, monkeypatch):
    """Serves those parts of the folder store whose keys start as given."""

    class Handler(SimpleHTTPRequestHandler):
        def do_GET(self):
            is_public = self.path[1:].startswith(server.prefix)
            return super().do_GET() if is_public else self.send_error(403)

        def log_message(self, *arguments):
            pass

    def serve(prefix):
        server.prefix = prefix

    handler = functools.partial(Handler, directory=read_settings().home / "store")
    with ThreadingHTTPServer(("127.0.0.1", 0), handler) as server:
        threading.Thread(target=server.serve_forever, args=(0.01,), daemon=True).start()
        monkeypatch.setenv("VIDEO_QUEUE_PUBLIC_URL", f"http://127.0.0.1:{server.server_port}")
        monkeypatch.setenv("VIDEO_QUEUE_ALLOW_HOSTS", "127.0.0.1")
        yield serve
        server.shutdown()


@pytest.mark.parametrize(
    ("public", "code", "text"),
    [
        (("videos/", "feeds/"), 0, "serves the videos"),
        ("videos/", 1, "feeds/ answered"),
        (("videos/", "feeds/", "clips/"), 1, "unreviewed footage"),
        ("", 1, "your CSVs"),
    ],
)
def test_the_public_address_must_serve_videos_and_nothing_private(
    serve_store, examine, public, code, text
):
    serve_store(public)
    assert text in said(examine(code=code)["public address"])
    store = open_store(read_settings())
    assert [*store.list("videos/"), *store.list("imports/")] == []


def test_a_public_address_that_channels_cannot_reach_fails(serve_store, examine, monkeypatch):
    serve_store(("videos/", "feeds/"))
    monkeypatch.delenv("VIDEO_QUEUE_ALLOW_HOSTS")
    assert "not a public address" in said(examine(code=1)["public address"])


@pytest.mark.parametrize(
    ("name", "seconds", "expected"),
    [
        ("atlas", 4, ["ok", "ok", "ok"]),
        ("replicate", 3, ["ok", "ok", "warning"]),
        ("fal", 4, ["ok", "ok", "warning"]),
        ("runway", 2, ["ok", "skipped", "ok"]),
        ("openai-compatible", 6, ["ok", "skipped", "warning"]),
    ],
)
def test_buy_pays_for_one_smallest_clip_and_leaves_nothing_waiting(
    shop, simulator, examine, cli, name, seconds, expected
):
    simulator.configure(price="0.10", history_denied=False)
    shop.write_plan(name, price_per_clip=0.1)
    checks = examine("--plan", shop.plan, "--buy", "--yes")
    assert [
        checks[f"{name} {each}"]["result"] for each in ("purchase", "echo", "charge")
    ] == expected
    assert [charge.duration for charge in simulator.charges] == [seconds]
    status = cli("status", "--json")
    assert status["spent"] >= 0.1
    assert {state for state, jobs in status["states"].items() if jobs} == {"cancelled"}


def test_each_trial_is_a_new_purchase_and_touches_no_other_catalog(shop, simulator, examine):
    shop.load()
    for _ in range(2):
        examine("--provider", "atlas", "--buy", "--yes")
    assert (len(simulator.charges), shop.states()) == (2, {"ready": 1})


def test_nothing_is_bought_until_the_cost_is_agreed(simulator, cli, monkeypatch):
    simulator.options.price = "0.10"
    buy = ("doctor", "--provider", "runway", "--buy")
    assert "for up to $0.10. To agree" in cli(*buy, code=1)
    monkeypatch.setattr(doctor, "is_interactive", lambda: True)
    assert "for up to $0.10. Go ahead?" in cli(*buy, code=1, answer="n\n")
    assert "one paid provider" in cli("doctor", "--buy", "--yes", code=2)
    assert "price_per_clip" in cli("doctor", "--provider", "fal", "--buy", "--yes", code=1)
    assert simulator.counts["submits"] == 0
    assert "matches the quote" in cli(*buy, answer="y\n")


@pytest.mark.parametrize(
    ("options", "check", "text"),
    [
        ({"history_rewrites": True}, "echo", "does not echo"),
        ({"history_lag": 60}, "echo", "does not list"),
        ({"price": "9", "quote": "0.25"}, "charge", "charged $9.00, and the quote was $0.25"),
    ],
)
def test_buy_reports_a_provider_that_is_not_as_we_assume(
    shop, simulator, examine, options, check, text
):
    simulator.configure(**options)
    checks = examine("--plan", shop.plan, "--buy", "--yes", code=1)
    assert [name for name in checks if checks[name]["result"] == "failed"] == [f"atlas {check}"]
    assert text in said(checks[f"atlas {check}"])


@pytest.mark.parametrize(("quote", "price"), [("0.25", "0.26"), ("0.10", "0.11")])
def test_a_charge_a_little_over_an_estimate_was_covered(simulator, examine, quote, price):
    simulator.configure(price=price, quote=quote, estimated_quotes=True)
    checks = examine("--provider", "atlas", "--buy", "--yes")
    assert f"warning: It charged ${price}" in said(checks["atlas charge"])


@pytest.mark.parametrize(
    ("mishap", "text", "spent"),
    [
        (Mishap.NO_CREDIT, "enough credits", 0),
        (Mishap.MODERATED, "SAFETY", Decimal("0.1")),
        (Mishap.LOST_REPLY, "may have charged", Decimal("0.1")),
    ],
)
def test_a_trial_that_fails_is_never_bought_later(simulator, examine, cli, mishap, text, spent):
    simulator.options.price = "0.10"
    simulator.sprinkle(mishap, 1)
    checks = examine("--provider", "runway", "--buy", "--yes", code=1)
    assert text in said(checks["runway purchase"])
    simulator.calm()
    # Only money that may have been spent leaves a decision for a person.
    cli("work", "--until-idle", code=3 if mishap is Mishap.LOST_REPLY else 0)
    assert simulator.spent == spent


def test_the_providers_of_a_plans_text_and_stills_are_checked_too(
    simulator, examine, tmp_path, monkeypatch, closed_url
):
    shop = Shop(tmp_path / "shop")
    shop.write_ad_plan(STILL, video="local", image=section("still", "fal"), text=section("text"))
    checks = examine("--plan", shop.plan)
    assert (checks["fal key"]["result"], checks["atlas-text address"]["result"]) == ("ok", "ok")

    monkeypatch.setenv("FAL_KEY", "wrong")
    monkeypatch.setenv("VIDEO_QUEUE_ATLAS_BASE_URL", closed_url)
    checks = examine("--plan", shop.plan, code=1)
    assert "FAL_KEY" in said(checks["fal key"])
    assert checks["atlas-text address"]["result"] == "failed"
    assert simulator.charges == []


def test_buy_tries_a_plans_text_still_and_speech_with_its_clip(shop, simulator, examine, cli):
    shop.write_ad_plan(STILL | VOICE, text=section("text"), image=section("still", "fal"))
    asked = cli("doctor", "--plan", shop.plan, "--buy", code=1)
    checks = examine("--plan", shop.plan, "--buy", "--yes")

    bought = {name: each["result"] for name, each in checks.items() if name.endswith("purchase")}
    parts = ("atlas-text text", "fal still", "atlas speech", "atlas")
    assert bought == {f"{name} purchase": "ok" for name in parts}
    assert sorted(each.kind for each in simulator.charges) == ["clip", "speech", "still", "text"]
    assert simulator.spent <= Decimal(re.search(r"for up to \$([\d.]+)\. To agree", asked)[1])
    assert "2027-01-30 as its last day" in said(checks["atlas speech"])
    assert {state for state, jobs in cli("status", "--json")["states"].items() if jobs} == {
        "cancelled"
    }


def test_buy_reports_silent_speech_over_free_footage(shop, simulator, examine):
    shop.write_ad_plan(VOICE, video="local", speech=section("speech", "fal"))
    simulator.script(Mishap.SILENT_SPEECH)
    checks = examine("--plan", shop.plan, "--buy", "--yes", code=1)
    assert [name for name in checks if checks[name]["result"] == "failed"] == [
        "fal speech purchase"
    ]
    assert "silent" in said(checks["fal speech purchase"])


def test_a_voice_or_a_price_that_a_part_lacks_fails_for_free(shop, simulator, examine):
    speech = section("speech", "runway", voice="Kore")
    shop.write_ad_plan(STILL | VOICE, image=section("still", "fal", price=None), speech=speech)
    checks = examine("--plan", shop.plan, "--buy", "--yes", code=1)
    assert "has no voice 'Kore'" in said(checks["runway speech"])
    assert "Set price, in US dollars, under [image]" in said(checks["fal still"])
    assert simulator.charges == []
