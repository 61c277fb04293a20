import asyncio
import time

import pytest

from video_queue.model.buying.outcomes import Unknown
from video_queue.providers.protocol import HistoryDeniedError, ProviderError
from video_queue_tests.providers.conftest import fault_of
from video_queue_tests.simulator import API_KEY, Boundary, Mishap


@pytest.fixture(params=["atlas", "replicate", "fal"])
def customer(request, sim, customer_of):
    sim.options.history_denied = False
    return customer_of(request.param, sim.environment(request.param))


def history(customer, since=0):
    return customer.run(customer.adapter.history(since, [customer.request.model]))


def test_a_lost_reply_is_found_by_its_exact_request_and_no_other(customer, sim):
    began, lost = time.time(), customer.prepare(params={"generate_audio": True})
    customer.buy(params={"generate_audio": False})
    customer.buy(params={"generate_audio": True}, duration=5)
    customer.buy(params={"generate_audio": True}, prompt="Orbit the jug")
    customer.image_url = None
    customer.buy(params={"generate_audio": True})
    sim.script(Mishap.LOST_REPLY)
    assert isinstance(customer.submit(lost), Unknown)

    entries = history(customer, began)
    assert len(entries) == 5
    matches = [entry for entry in entries if entry.request_hash == lost.request_hash]
    assert [entry.provider_job_id for entry in matches] == [sim.charges[-1].job_id]


def test_a_key_that_may_not_read_the_history_is_told_from_a_history_that_is_down(customer, sim):
    sim.options.history_denied = True
    with pytest.raises(HistoryDeniedError):
        history(customer)
    sim.configure(history_denied=False, history_failing=True)
    with pytest.raises(ProviderError) as caught:
        history(customer)
    assert not isinstance(caught.value, HistoryDeniedError)


def test_a_lagging_history_shows_a_job_later(customer, sim):
    sim.options.history_lag = 60
    customer.buy()
    assert history(customer) == []
    sim.options.history_lag = 0
    assert len(history(customer)) == 1


def test_no_job_is_skipped_or_repeated_while_pages_shift(customer, sim):
    submission = customer.prepare()
    earlier = {customer.submit(submission).provider_job_id for _ in range(130)}
    second_page = sim.gate(Boundary.HISTORY, skip=1)

    async def list_while_buying():
        listing = asyncio.create_task(customer.adapter.history(0, [customer.request.model]))
        await asyncio.to_thread(second_page.wait)
        for _ in range(110):
            await customer.submitting(submission)
        second_page.release()
        return [entry.provider_job_id for entry in await listing]

    listed = customer.run(list_while_buying())
    assert earlier <= set(listed)
    assert len(listed) == len(set(listed))

    sim.script(Mishap.FAILING_HISTORY, skip=1)
    assert "500" in fault_of(history, customer).message

    sim.counts.clear()
    assert history(customer, since=time.time() + 5) == []
    assert sim.counts["history_pages"] == 1


def test_a_pinned_replicate_version_is_found(sim, customer_of):
    customer = customer_of("replicate", sim.environment("replicate"))
    submission = customer.prepare(model=f"{customer.request.model}:5c7d5dc6")
    customer.submit(submission)
    assert [entry.request_hash for entry in history(customer)] == [submission.request_hash]


def atlas_page(ids, total):
    return {"data": {"total": total, "items": [{"ID": n, "createdAt": 1790000000} for n in ids]}}


def test_atlas_entries_are_read_as_text_or_as_objects(scripted, server):
    customer = scripted("atlas")
    submission = customer.prepare()
    echo = {name: value for name, value in submission.parameters.items() if name != "model"}
    item = {"ID": "p1", "model": customer.request.model, "createdAt": 1790000000123}
    paid = item | {"requestBody": echo, "billing": {"amount": 0.5, "paymentStatus": 2}}
    refunded = item | {"ID": "p2", "billing": '{"amount": "0.5", "paymentStatus": "3"}'}
    server.will_say({"data": {"total": "2", "items": [paid, refunded]}})
    assert [(e.request_hash, e.created_at, e.cost) for e in history(customer)] == [
        (submission.request_hash, 1790000000.123, 0.5),
        (None, 1790000000.123, 0),
    ]


def test_atlas_is_paged_to_the_end_when_it_gives_smaller_pages(scripted, server):
    for start in (0, 20, 40):
        server.will_say(atlas_page(range(start, min(start + 20, 45)), total=45))
    assert len(history(scripted("atlas"))) == 45


@pytest.mark.parametrize(
    "pages",
    [
        pytest.param([atlas_page(range(50), 90)] * 30, id="paging ignored"),
        pytest.param([atlas_page(range(50), 90), atlas_page([], 90)], id="a page missing"),
        pytest.param([{"code": 500, "msg": "busy", "data": None}], id="error inside 200"),
        pytest.param([{"data": {"total": 1, "items": [{"ID": "p1"}]}}], id="no time"),
        pytest.param([b"<html>"], id="not JSON"),
    ],
)
def test_a_history_that_may_be_partial_is_an_error(scripted, server, pages):
    for page in pages:
        server.will_say(page)
    assert fault_of(history, scripted("atlas")).message


def test_a_next_page_on_another_origin_is_asked_of_the_base_url(scripted, server, closed_url):
    job = {"id": "x1", "created_at": "2027-01-01T00:00:00.123456789Z"}
    server.will_say({"results": [job], "next": f"{closed_url}/v1/predictions?cursor=abc"})
    server.will_say({"results": [job | {"id": "x2"}], "next": None})
    assert len(history(scripted("replicate"))) == 2
    assert server.seen[1].target == "/v1/predictions?cursor=abc"
    assert API_KEY in server.seen[1].headers["Authorization"]
