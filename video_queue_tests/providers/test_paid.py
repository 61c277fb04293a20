"""A paid request is connected ahead of time, and no byte of it leaves until it is submitted."""

import asyncio
import socket
import time

import pytest

from video_queue.model.buying.outcomes import Accepted, NotSent
from video_queue.providers import paid

ACCEPTANCE = {"data": {"id": "p1", "status": "processing"}}


@pytest.fixture
def while_connected(scripted, server):
    """Runs `act(submit, the server's end of the connection)` between connecting and leaving."""
    customer = scripted("atlas")
    submission = customer.prepare()

    async def connect_and(act):
        async with customer.adapter.connect(submission) as submit:
            return await act(submit, await asyncio.to_thread(server.connections.get, timeout=30))

    return lambda act: customer.run(connect_and(act))


def test_each_submit_has_a_connection_of_its_own(scripted, server):
    customer = scripted("atlas")
    for _ in range(3):
        server.will_say(ACCEPTANCE)
    customer.poll(customer.buy())
    customer.buy()
    assert len({seen.client_port for seen in server.seen}) == 3


def test_a_submit_uses_the_connection_that_was_made_for_it(while_connected, server, monkeypatch):
    monkeypatch.setattr(paid, "FRESH_SECONDS", 60)
    server.will_say(ACCEPTANCE)

    async def send(submit, connection):
        return connection.getpeername()[1], await submit(time.time() + 30)

    port, outcome = while_connected(send)
    assert isinstance(outcome, Accepted)
    assert [seen.client_port for seen in server.seen] == [port]


def test_leaving_without_a_submit_hangs_up_with_nothing_sent(while_connected, server):
    async def keep(submit, connection):
        return connection.dup()

    with while_connected(keep) as connection:
        connection.settimeout(30)
        assert connection.recv(1) == b""
    assert server.seen == []


def test_a_connection_left_waiting_is_replaced(while_connected, server, monkeypatch):
    monkeypatch.setattr(paid, "FRESH_SECONDS", 0.01)
    server.will_say(ACCEPTANCE)

    async def send_late(submit, connection):
        connection.shutdown(socket.SHUT_RDWR)
        await asyncio.sleep(0.02)
        return await submit(time.time() + 30)

    assert isinstance(while_connected(send_late), Accepted)
    assert len(server.seen) == 1


def test_a_deadline_that_passes_at_the_last_moment_stops_the_send(while_connected, server):
    async def freeze_after_the_word(submit, connection):
        sending = asyncio.create_task(submit(time.time() + 0.05))
        await asyncio.sleep(0)
        time.sleep(0.1)  # noqa: ASYNC251 (as if the process were stopped)
        return await sending

    assert isinstance(while_connected(freeze_after_the_word), NotSent)
    assert server.seen == []
