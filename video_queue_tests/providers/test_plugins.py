"""Providers from other packages, with the manual's example installed as one."""

import os
import re
import shutil
import sys
from pathlib import Path

import pytest

from video_queue.model.buying.outcomes import ErrorClass, Phase, Unknown
from video_queue.model.buying.purchases import Kind
from video_queue.model.errors import UserError
from video_queue.providers import models, plugins, registry
from video_queue_tests import terminal
from video_queue_tests.providers.conftest import fault_of
from video_queue_tests.simulator import API_KEY, Mishap

MANUAL = (Path(__file__).parents[2] / "docs/reference/providers.md").read_text("utf-8")
[EXAMPLE] = re.findall(r"```python\n(.*?)```", MANUAL, re.DOTALL)
[ENTRY_POINT] = re.findall(r'^(my-runway) = "(.*)"$', MANUAL, re.MULTILINE)


def forget_packages():
    sys.modules.pop("my_runway", None)
    for cached in (plugins.installed_names, plugins.load_plugin, models._find_map):
        cached.cache_clear()


@pytest.fixture
def install(tmp_path, monkeypatch, simulator):
    def install_package(source=EXAMPLE, name=ENTRY_POINT[0], package="my_runway"):
        info = tmp_path / package / f"{package}-1.dist-info"
        info.mkdir(parents=True)
        (info / "METADATA").write_text(f"Name: {package}\nVersion: 1\n")
        points = f"[video_queue.providers]\n{name} = {ENTRY_POINT[1]}\n"
        (info / "entry_points.txt").write_text(points)
        (info.parent / "my_runway.py").write_text(source)
        monkeypatch.syspath_prepend(info.parent)
        forget_packages()
        return info

    for name, value in simulator.environment("runway").items():
        monkeypatch.setenv(name.replace("_RUNWAY_", "_MY_RUNWAY_"), value)
    assert "127.0.0.1" in os.environ["VIDEO_QUEUE_MY_RUNWAY_BASE_URL"]
    monkeypatch.setenv("MY_RUNWAY_KEY", API_KEY)
    yield install_package
    forget_packages()


@pytest.fixture
def customer_with(install, customer_of):
    def open_customer(source=EXAMPLE):
        install(source)
        customer = customer_of("my-runway")
        customer.request = customer.request._replace(model="gen4_turbo")
        return customer

    return open_customer


def test_a_plan_buys_from_a_plugin_and_the_ledger_outlasts_the_package(install, shop, simulator):
    info = install()
    shop.write_products(2)
    shop.write_plan("my-runway", model="gen4_turbo", budget=5)
    simulator.script(Mishap.LOST_REPLY, prompt="Product 1")
    terminal.run("run", *shop.files, "--yes")
    assert (shop.states(), len(simulator.charges)) == ({"complete": 1, "needs_attention": 1}, 2)

    shutil.rmtree(info)
    forget_packages()
    assert terminal.work() == {"complete": 1, "needs_attention": 1}
    assert (
        "There is no provider 'my-runway'" in terminal.run("check", *shop.files, codes=[1]).stderr
    )


def test_a_plugin_is_priced_and_its_failures_keep_their_meaning(customer_with, simulator):
    customer = customer_with()
    assert str(customer.run(customer.adapter.quote(customer.request, {})).price) == "0.20"
    assert customer.fetch(customer.poll(customer.buy()))
    simulator.script(Mishap.FAILED_REFUNDED)
    failed = customer.poll(customer.buy())
    assert (failed.phase, failed.cost) == (Phase.FAILED, 0)
    simulator.script(Mishap.LOST_REPLY)
    assert isinstance(customer.submit(), Unknown)
    assert len(simulator.charges) == 3
    with pytest.raises(UserError, match="my-runway makes no"):
        models.find_map(Kind.STILL, "my-runway", "any", {})


def test_a_reply_that_the_plugin_cannot_read_is_unknown(customer_with, simulator):
    customer = customer_with(EXAMPLE.replace('reply["id"]', 'reply["task"]'))
    assert (type(customer.submit()), len(simulator.charges)) == (Unknown, 1)


def test_a_fault_in_the_plugin_ends_no_job_and_names_the_plugin(customer_with):
    customer = customer_with(EXAMPLE.replace('reply["output"]', 'reply["files"]'))
    fault = fault_of(customer.poll, customer.buy())
    assert fault.message == "the package of my-runway failed with KeyError: 'files'"


def test_a_submit_goes_only_to_the_providers_address(customer_with, closed_url):
    customer = customer_with(EXAMPLE.replace('"/v1/image_to_video"', repr(closed_url)))
    assert "the provider's own address" in fault_of(customer.prepare).message


@pytest.mark.parametrize(
    ("source", "message"),
    [
        ("import gone", "cannot be loaded from my_runway:MyRunway: ModuleNotFoundError"),
        ("class MyRunway: pass", "is no ProviderPlugin"),
        (EXAMPLE.replace("def job_id", "def id"), "abstract method"),
        (EXAMPLE.replace("ping_path", "ping"), "lacks ping_path"),
        (f"{EXAMPLE}    max_in_flight = 0", "has a wrong max_in_flight"),
    ],
    ids=range(5),
)
def test_a_broken_package_is_named_and_stops_only_its_own_provider(install, source, message):
    install(source)
    with pytest.raises(UserError, match=message):
        registry.check_access("my-runway")
    assert registry.is_configured("my-runway")
    registry.check_access("runway")


def test_two_packages_cannot_share_a_name_and_none_replaces_ours(install):
    built_in = registry.provider_names()
    for number, name in enumerate(("my-runway", "my-runway", "atlas", "my-text", "My Runway")):
        install(name=name, package=f"package{number}")
    assert registry.provider_names() == [*built_in, "my-runway"]
    assert registry.key_variable("atlas") == "ATLASCLOUD_API_KEY"
    with pytest.raises(UserError, match="Uninstall one of them"):
        registry.check_access("my-runway")


def test_the_purchases_of_a_package_that_has_gone_wait_for_it(customer_of):
    customer = customer_of("my-runway")
    fault = fault_of(customer.run, customer.adapter.poll(customer.request, "job", None))
    assert fault.error_class is ErrorClass.BAD_KEY
    assert "install that beside video-queue" in fault.message
