"""A loopback server whose replies a test writes out, and which keeps what it was sent."""

import json
import queue
import threading
from contextlib import contextmanager, suppress
from email.message import Message
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from typing import NamedTuple


class Seen(NamedTuple):
    method: str
    target: str
    headers: Message
    body: bytes
    client_port: int


class _Handler(BaseHTTPRequestHandler):
    protocol_version = "HTTP/1.1"
    disable_nagle_algorithm = True

    def answer(self):
        body = self.rfile.read(int(self.headers.get("Content-Length", 0)))
        self.server.seen.append(
            Seen(self.command, self.path, self.headers, body, self.client_address[1])
        )
        status, content, headers = self.server.replies.pop(0)
        self.send_response(status)
        if isinstance(content, dict):
            content = json.dumps(content).encode()
        if isinstance(content, bytes):
            content, headers = [content], {"Content-Length": len(content)} | headers
        else:
            headers = headers | {"Connection": "close"}
        for name, value in headers.items():
            self.send_header(name, str(value))
        self.end_headers()
        with suppress(ConnectionError):
            for piece in content:
                self.wfile.write(piece)

    do_GET = do_POST = do_PUT = do_CONNECT = answer  # noqa: N815

    def log_message(self, *arguments):
        pass


class ScriptedServer(ThreadingHTTPServer):
    def __init__(self):
        super().__init__(("127.0.0.1", 0), _Handler)
        self.port = self.server_address[1]
        self.url = f"http://127.0.0.1:{self.port}"
        self.replies, self.seen = [], []
        self.connections = queue.Queue()

    def process_request(self, request, client_address):
        self.connections.put(request)
        super().process_request(request, client_address)

    def will_say(self, content=b"", status=200, headers=None):
        """Queue a reply: bytes, a JSON object, or an iterator of pieces of no stated length."""
        self.replies.append((status, content, headers or {}))

    def will_redirect(self, location):
        self.will_say(status=302, headers={"Location": location})


@contextmanager
def scripted_server(tls=None):
    with ScriptedServer() as server:
        if tls:
            server.socket = tls.wrap_socket(server.socket, server_side=True)
        threading.Thread(target=server.serve_forever, args=(0.01,), daemon=True).start()
        yield server
        server.shutdown()
