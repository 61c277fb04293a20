"""The simulator on a background thread."""

import asyncio
import dataclasses
import json
import math
import socket
import threading
import time
from functools import partial

from aiohttp import web

from video_queue_tests.simulator.core import API_KEY, Core, Options
from video_queue_tests.simulator.dialects import DIALECTS
from video_queue_tests.simulator.files import Files
from video_queue_tests.simulator.footage import job_id_in
from video_queue_tests.simulator.gates import Gate
from video_queue_tests.simulator.recording import describe_request


def environment(url, provider):
    prefix = f"VIDEO_QUEUE_{provider.upper().replace('-', '_')}_"
    return {
        f"{prefix}BASE_URL": url,
        f"{prefix}POLL_SECONDS": "0.05",
        f"{prefix}SUBMITS_PER_MINUTE": "0",
        DIALECTS[provider].key_variable: API_KEY,
        # For product photos. Outputs are on the provider's own origin, and need no allowance.
        "VIDEO_QUEUE_ALLOW_HOSTS": "127.0.0.1",
    }


class Simulator:
    """See the package's docstring."""

    def __init__(self, port=0, **options):
        self.options = Options(**options)
        self._core = Core(self.options)
        self._files = Files(self._core)
        self._socket = _bind(port)
        self.port = self._socket.getsockname()[1]
        self.url = f"http://127.0.0.1:{self.port}"
        # uploads, quotes, submits, polls, downloads, history_pages, pings, photos,
        # photos_unchanged, and each `Mishap` that happened.
        self.counts = self._core.counts
        self._loop = asyncio.new_event_loop()
        self._thread = threading.Thread(target=self._loop.run_forever, daemon=True)
        self._listener = None
        self._received = None

    def __enter__(self):
        self._thread.start()
        self._run(self._start())
        return self

    def __exit__(self, *error):
        for gate in self._core.gates:
            gate.release(drop=True)
        self._run(self._stop())
        self._loop.call_soon_threadsafe(self._loop.stop)
        self._thread.join()
        self._loop.close()
        self._socket.close()

    def environment(self, provider):
        return environment(self.url, provider)

    @property
    def charges(self):
        """Oldest first, refunded ones too."""
        return [job.charge for job in list(self._core.jobs.values())]

    @property
    def spent(self):
        return sum(charge.cost for charge in self.charges if not charge.refunded)

    @property
    def peak_in_flight(self):
        """The most jobs that were rendering at once."""
        return self._core.peak_in_flight

    def charge_for(self, video):
        """The charge for the job that made these bytes."""
        return self._core.jobs[job_id_in(video)].charge

    def configure(self, **options):
        for name, value in options.items():
            setattr(self.options, name, value)

    def add_photo(self, name, data):
        """Serve a photo, in place of any of that name, and return its URL. None takes it away."""
        self._files.photos[name] = data
        return f"{self.url}/photos/{name}"

    def add_job(self, provider, job_id, order):
        """Make and charge a job with no submit, as if an earlier run had bought it."""
        self._core.make_job(provider, order, DIALECTS[provider].refunds, job_id)

    def script(self, mishap, times=1, skip=0, prompt=""):
        """Have a mishap befall the next calls that it can, for prompts that hold this text."""
        self._core.script.add(mishap, times, skip, prompt)

    def sprinkle(self, mishap, rate):
        """Have a mishap befall this share of the calls that it can."""
        self._core.script.sprinkle(mishap, rate)

    def calm(self):
        self._core.script.clear()

    def gate(self, boundary, skip=0, limit=math.inf):
        gate = Gate(boundary, skip, limit)
        self._core.gates.append(gate)
        return gate

    def expire_links(self):
        """Refuse every output link given so far. A new poll gives a good one."""
        self._core.links_valid_from = time.time()

    def erase_outputs(self):
        self._run(self._core.erase_outputs())

    def forget_jobs(self):
        """Answer 404 for every job so far, like a server that restarted and lost them."""
        self._run(self._core.forget_jobs())

    def record(self):
        """A new list, to which each request from now on is added."""
        self._received = []
        return self._received

    def finish_renders(self):
        self._run(self._core.finish_renders())

    def go_down(self):
        """Cut every connection and refuse new ones. Jobs go on rendering."""
        self._run(self._close())

    def come_back(self):
        self._run(self._listen())

    def _run(self, coroutine):
        return asyncio.run_coroutine_threadsafe(coroutine, self._loop).result()

    async def _start(self):
        middlewares = [_quiet_hang_ups, self._record]
        app = web.Application(client_max_size=50 * 1024**2, middlewares=middlewares)
        app.add_routes(
            [
                web.get("/_simulator/report", self._report),
                web.post("/_simulator/{call:script|sprinkle|calm|configure}", self._control),
                web.put("/photos/{name:.+}", self._put_photo),
                *self._files.routes(),
                *(route for dialect in DIALECTS.values() for route in dialect(self._core).routes()),
            ]
        )
        self._runner = web.AppRunner(app, access_log=None, shutdown_timeout=1)
        await self._runner.setup()
        await self._listen()

    @web.middleware
    async def _record(self, request, handler):
        if self._received is not None:
            self._received.append(await describe_request(request))
        return await handler(request)

    async def _listen(self):
        if self._listener is None:
            self._listener = await self._loop.create_server(
                self._runner.server, sock=self._socket, backlog=4096
            )

    async def _close(self):
        if self._listener is None:
            return
        self._listener.close()
        self._listener = None
        # Bound but not listening, so that no other test is given the port meanwhile.
        self._socket = _bind(self.port)
        # Connections that were just accepted need a moment to appear.
        await asyncio.sleep(0.005)
        for connection in self._runner.server.connections:
            if connection.transport:
                connection.transport.abort()
        await asyncio.sleep(0)

    async def _stop(self):
        await self._close()
        await self._runner.cleanup()

    async def _report(self, request):
        report = {
            "charges": [dataclasses.asdict(charge) for charge in self.charges],
            "counts": self.counts,
            "peak_in_flight": self.peak_in_flight,
        }
        return web.json_response(report, dumps=partial(json.dumps, default=str))

    async def _control(self, request):
        getattr(self, request.match_info["call"])(**await request.json())
        return web.Response()

    async def _put_photo(self, request):
        return web.Response(text=self.add_photo(request.match_info["name"], await request.read()))


@web.middleware
async def _quiet_hang_ups(request, handler):
    """A cut connection is the point here, so it is not logged as an error."""
    try:
        return await handler(request)
    except ConnectionError:
        return web.Response(status=500)


def _bind(port):
    bound = socket.socket()
    bound.setsockopt(socket.SOL_SOCKET, socket.SO_REUSEADDR, 1)
    bound.bind(("127.0.0.1", port))
    return bound
