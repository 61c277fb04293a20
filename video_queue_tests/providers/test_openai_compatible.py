"""What is particular to a self-hosted server: its sizes, and jobs that a restart loses."""

import threading
from fractions import Fraction

import pytest

from video_queue.model.buying.outcomes import Accepted, Phase
from video_queue_tests.providers.conftest import fault_of
from video_queue_tests.simulator import Boundary

NAME = "openai-compatible"
JOB = Accepted(provider_job_id="j1")
NOT_FOUND = {"detail": "Video not found"}


@pytest.fixture
def customer(sim, customer_of):
    return customer_of(NAME, sim.environment(NAME))


@pytest.mark.parametrize(
    ("ratio", "size"),
    [
        ("9:16", "720x1280"),
        ("16:9", "1280x720"),
        ("1:1", "720x720"),
        ("3:4", "720x960"),
        ("21:9", "1680x720"),
        ("4:5", "768x960"),
        ("2:3", "736x1104"),
    ],
)
def test_wan_takes_the_size_of_each_usual_ratio(customer, ratio, size):
    submission = customer.prepare(aspect_ratio=ratio)
    assert customer.poll(customer.submit(submission)).phase is Phase.SUCCEEDED
    assert submission.parameters["size"] == size


@pytest.mark.parametrize("ratio", ["99:100", "97:51", "19:10", "1:3", "7:13"])
def test_an_unusual_ratio_gets_a_close_size_of_720p_or_a_little_more(customer, ratio):
    width, height = map(int, customer.prepare(aspect_ratio=ratio).parameters["size"].split("x"))
    assert (width % 16, height % 16) == (0, 0)
    assert 720 <= min(width, height) <= 768
    assert width / height == pytest.approx(Fraction(ratio.replace(":", "/")), rel=0.011)


def test_a_size_that_wan_cannot_make_fails_with_its_reason(customer):
    accepted = customer.submit(customer.prepare({"ratios": {"9:16": "720x1270"}}))
    assert "divisible by 16" in customer.poll(accepted).fault.message


def test_a_job_that_a_restart_lost_has_ended(customer, sim):
    sim.options.render_seconds = 60
    accepted = customer.buy()
    sim.forget_jobs()
    status = customer.poll(accepted)
    assert (status.phase, status.label, status.cost) == (Phase.FAILED, "not_found", None)
    assert "restart" in status.fault.message


@pytest.mark.parametrize(
    "replies",
    [
        pytest.param([(b"404 page not found", 404)], id="a proxy's page"),
        pytest.param([(NOT_FOUND, 404), ({"detail": "Not Found"}, 404)], id="another server"),
        pytest.param([(NOT_FOUND, 404), (b"", 502)], id="down"),
        pytest.param(
            [(NOT_FOUND, 404), ({"data": []}, 200), (NOT_FOUND, 503)], id="still starting"
        ),
    ],
)
def test_a_404_that_is_not_the_servers_own_word_ends_nothing(scripted, server, replies):
    for reply in replies:
        server.will_say(*reply)
    assert "HTTP" in fault_of(scripted(NAME).poll, JOB).message


def test_a_job_is_asked_for_again_once_the_server_is_known_to_be_up(scripted, server):
    server.will_say(NOT_FOUND, 404)
    server.will_say({"data": []})
    server.will_say({"status": "in_progress"})
    assert scripted(NAME).poll(JOB).phase is Phase.RUNNING


@pytest.mark.parametrize(
    ("price", "states", "charges"),
    [(0, {"complete": 3}, 4), (0.25, {"complete": 2, "needs_attention": 1}, 3)],
)
def test_a_restart_frees_the_slot_and_only_a_free_clip_is_sent_again_unasked(
    shop, simulator, monkeypatch, price, states, charges
):
    monkeypatch.setenv("VIDEO_QUEUE_OPENAI_COMPATIBLE_MAX_IN_FLIGHT", "1")
    shop.write_products(3)
    shop.write_plan(NAME, price_per_clip=price)
    shop.load()
    first_poll = simulator.gate(Boundary.POLL, limit=1)

    def restart():
        first_poll.wait()
        simulator.forget_jobs()
        first_poll.release()

    threading.Thread(target=restart).start()
    assert (shop.work(), len(simulator.charges)) == (states, charges)
