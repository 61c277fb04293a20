import html
import re
import socket
import threading
from contextlib import ExitStack

import httpx
import pytest
import uvicorn

from video_queue.operations.backend import open_backend
from video_queue.web.server import create_app


class Reviewer(httpx.Client):
    """Uses the page as a browser with no script does."""

    def tickets(self, path="/"):
        return re.findall(r'<article id="([^"]+)"', self.get(path).text)

    def decide(self, decision, tickets, path="/", **fields):
        return self.post(path, data={"decision": decision, "card": tickets, **fields})

    def links(self, pattern, path="/"):
        return [html.unescape(link) for link in re.findall(pattern, self.get(path).text)]


@pytest.fixture
def open_page():
    """Starts the server on the environment as it is then, and returns a reviewer."""
    with ExitStack() as stack:

        def start():
            app = create_app(stack.enter_context(open_backend()))
            listener = stack.enter_context(socket.create_server(("127.0.0.1", 0)))
            config = uvicorn.Config(app, log_config=None, ws="none", timeout_graceful_shutdown=1)
            server = uvicorn.Server(config)
            thread = threading.Thread(target=server.run, args=([listener],))
            thread.start()
            stack.callback(thread.join)
            stack.callback(setattr, server, "should_exit", True)
            url = f"http://127.0.0.1:{listener.getsockname()[1]}"
            options = {"follow_redirects": True, "trust_env": False, "timeout": 30}
            return stack.enter_context(Reviewer(base_url=url, headers={"Origin": url}, **options))

        yield start


@pytest.fixture
def in_review(shop):
    """Two clips of two videos each."""
    shop.write_products(2)
    shop.write_plan(review="manual", locales=("en-US", "pl-PL"))
    shop.load()
    assert shop.work() == {"review": 4}
    return shop
