import html
import re
import socket
import threading
from collections import defaultdict
from contextlib import ExitStack, contextmanager

import httpx
import pytest
import uvicorn

from video_queue.operations.backend import open_backend
from video_queue.web.server import create_app

TICKET = r'<input id="select-[^>]* value="([^"]+)"'


def hidden_fields(markup):
    fields = defaultdict(list)
    for name, value in re.findall(r'type="hidden" name="(\w+)" value="([^"]*)"', markup):
        fields[name].append(html.unescape(value))
    return fields


def said(answer):
    """Return the words of a page, without its markup."""
    return " ".join(html.unescape(re.sub(r"<[^>]+>", "", answer.text)).split())


class Reviewer(httpx.Client):
    """Uses the page as a browser with no script does."""

    def tickets(self, path="/"):
        return self.links(TICKET, path)

    def titles(self, path="/"):
        return self.links(r"<h2><bdi>(.*?)</bdi>", path)

    def decide(self, decision, tickets, path="/", **fields):
        return self.post(path, data={"decision": decision, "card": tickets, **fields})

    def agree(self, question):
        """Press the main button of the question that an answer asks."""
        return self.post(question.url, data=hidden_fields(question.text))

    def undo(self, answer):
        [action] = re.findall(r'name="undo" value="(\d+)" aria-keyshortcuts', answer.text)
        return self.post(answer.url, data={"undo": action})

    def press(self, label, path="/"):
        """Send the first form that has a button with these words."""
        page = self.get(path)
        for form in re.findall(r"<form (?!id=.bulk).*?</form>", page.text, re.DOTALL):
            for button, words in re.findall(r"<button([^>]*)>([^<]*)", form):
                if words.strip() == label:
                    pressed = dict(re.findall(r'name="(\w+)" value="([^"]*)"', button))
                    return self.post(page.url, data=hidden_fields(form) | pressed)
        raise LookupError(label)

    def links(self, pattern, path="/"):
        answer = self.get(path).raise_for_status()
        return [html.unescape(link) for link in re.findall(pattern, answer.text)]


@contextmanager
def serving(app, **options):
    """Yields the port on loopback."""
    with socket.create_server(("127.0.0.1", 0)) as listener:
        quiet = {"log_config": None, "ws": "none", "timeout_graceful_shutdown": 1}
        server = uvicorn.Server(uvicorn.Config(app, **quiet, **options))
        thread = threading.Thread(target=server.run, args=([listener],))
        thread.start()
        try:
            yield listener.getsockname()[1]
        finally:
            server.should_exit = True
            thread.join()


@pytest.fixture
def open_page():
    """Starts the server on the environment as it is then, and returns a reviewer."""
    with ExitStack() as stack:

        def start():
            app = create_app(stack.enter_context(open_backend()))
            url = f"http://127.0.0.1:{stack.enter_context(serving(app))}"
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
