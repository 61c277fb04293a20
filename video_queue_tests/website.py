"""A shop's web server, which also takes a webhook's posts."""

import json
import threading
import zlib
from contextlib import contextmanager
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from urllib.parse import parse_qs, urlsplit


class _Handler(BaseHTTPRequestHandler):
    def do_GET(self):
        address = urlsplit(self.path)
        self.server.requests.append(self.path)
        body = self.server.files.get(address.path)
        body = (body(parse_qs(address.query)) if callable(body) else body) or b""
        etag = f'"{zlib.crc32(body)}"'
        status = 404 if not body else 304 if self.headers["If-None-Match"] == etag else 200
        self.server.statuses.append(status)
        self.send_response(status)
        self.send_header("ETag", etag)
        self.end_headers()
        self.wfile.write(body if status == 200 else b"")

    def do_POST(self):
        document = json.loads(self.rfile.read(int(self.headers["Content-Length"])))
        if self.server.takes_posts:
            self.server.posts.append(document)
        self.send_response(200 if self.server.takes_posts else 503)
        self.end_headers()

    def log_message(self, *_):
        pass


@contextmanager
def website():
    """`files` maps a path to bytes, or to a function of the query."""
    with ThreadingHTTPServer(("127.0.0.1", 0), _Handler) as server:
        server.files, server.requests, server.statuses, server.posts = {}, [], [], []
        server.takes_posts = True
        server.url = f"http://127.0.0.1:{server.server_port}"
        threading.Thread(target=server.serve_forever, args=(0.01,), daemon=True).start()
        yield server
        server.shutdown()
