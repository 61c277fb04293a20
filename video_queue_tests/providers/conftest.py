import asyncio
import time
from contextlib import ExitStack

import pytest

from video_queue.model.buying.outcomes import Accepted
from video_queue.model.hashes import sha256
from video_queue.model.specs import ClipRequest
from video_queue.providers.protocol import ProviderError
from video_queue.providers.registry import open_adapter
from video_queue.settings import Settings
from video_queue.storage import keys
from video_queue.storage.folder import FolderStore
from video_queue_tests.net.scripted_server import scripted_server
from video_queue_tests.simulator import MODELS, Simulator, make_photo
from video_queue_tests.simulator.server import environment

PHOTO = make_photo(1)


class Customer:
    """Drives one adapter from a test, on a loop of its own."""

    def __init__(self, name, folder, run, allowed):
        self.name, self.run, self.file = name, run, folder / "clip.mp4"
        self.store = FolderStore(folder / "store")
        self.store.write(keys.image(sha256(PHOTO)), PHOTO)
        self.adapter = open_adapter(name, Settings(allow_hosts=allowed), self.store)
        model = MODELS.get(name, "pan-zoom")
        self.request = ClipRequest(name, model, "Orbit the mug", sha256(PHOTO), "9:16", 4, {})
        self.image_url = None

    def prepare(self, fields=None, **changes):
        request = self.request._replace(**changes)
        if self.adapter.takes_uploads and not self.image_url:
            self.image_url = self.run(self.adapter.upload(request)).url
        return self.run(self.adapter.prepare(request, fields or {}, self.image_url))

    def submit(self, submission=None, seconds=30):
        return self.run(self.submitting(submission or self.prepare(), seconds))

    async def submitting(self, submission, seconds=30):
        async with self.adapter.connect(submission) as submit:
            return await submit(time.time() + seconds)

    def buy(self, **changes):
        outcome = self.submit(self.prepare(**changes))
        assert isinstance(outcome, Accepted), outcome
        return outcome

    def poll(self, accepted):
        return self.run(
            self.adapter.poll(self.request, accepted.provider_job_id, accepted.poll_url)
        )

    def fetch(self, status):
        self.run(self.adapter.fetch(self.request, status, self.file))
        return self.file.read_bytes()


@pytest.fixture
def sim():
    with Simulator() as simulator:
        yield simulator


@pytest.fixture
def customer_of(tmp_path, monkeypatch):
    def open_customer(name, variables=None, allow=()):
        for variable, value in (variables or {}).items():
            monkeypatch.setenv(variable, value)
        customer = Customer(name, tmp_path, runner.run, frozenset(allow))
        stack.callback(lambda: runner.run(customer.adapter.aclose()))
        return customer

    with asyncio.Runner() as runner, ExitStack() as stack:
        yield open_customer


@pytest.fixture(params=MODELS)
def customer(request, sim, customer_of):
    return customer_of(request.param, sim.environment(request.param))


@pytest.fixture
def server():
    with scripted_server() as running:
        yield running


@pytest.fixture
def scripted(server, customer_of):
    """Opens an adapter on a server that says just what the test tells it to."""

    def open_customer(name, allow=(), **variables):
        customer = customer_of(name, environment(server.url, name) | variables, allow)
        customer.image_url = "https://cdn.test/still.jpg"
        return customer

    return open_customer


def fault_of(call, *arguments):
    with pytest.raises(ProviderError) as caught:
        call(*arguments)
    return caught.value.fault
