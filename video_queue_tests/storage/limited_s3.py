"""A small S3 server that lacks conditional writes, in each of the ways that real ones do."""

import threading
from contextlib import contextmanager
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from urllib.parse import parse_qs, unquote, urlsplit

_ENTRY = (
    "<Contents><Key>{}</Key><Size>{}</Size><ETag>e</ETag>"
    "<LastModified>2027-01-01T00:00:00Z</LastModified></Contents>"
)


class _Handler(BaseHTTPRequestHandler):
    protocol_version = "HTTP/1.1"
    disable_nagle_algorithm = True

    @property
    def key(self):
        return unquote(urlsplit(self.path).path).removeprefix("/bucket").removeprefix("/")

    def do_PUT(self):
        data, objects = self.rfile.read(int(self.headers["Content-Length"])), self.server.objects
        handling = self.server.conditions if "If-None-Match" in self.headers else "ignored"
        if handling == "refused":
            return self.fail(501, "NotImplemented")
        if handling == "honoured" and self.key in objects:
            return self.fail(412, "PreconditionFailed")
        objects[self.key] = data
        return self.reply(200)

    def do_GET(self):
        objects = self.server.objects
        if self.key:
            found = self.key in objects
            return self.reply(200, objects[self.key]) if found else self.fail(404, "NoSuchKey")
        [prefix] = parse_qs(urlsplit(self.path).query).get("prefix", [""])
        keys = sorted(key for key in objects if key.startswith(prefix))
        entries = "".join(_ENTRY.format(key, len(objects[key])) for key in keys)
        return self.reply(200, f"<ListBucketResult>{entries}</ListBucketResult>".encode())

    def do_DELETE(self):
        self.server.objects.pop(self.key, None)
        self.reply(204)

    def fail(self, status, code):
        self.reply(status, f"<Error><Code>{code}</Code></Error>".encode())

    def reply(self, status, body=b""):
        self.send_response(status)
        self.send_header("Content-Length", str(len(body)))
        self.end_headers()
        self.wfile.write(body)

    def log_message(self, *arguments):
        pass


@contextmanager
def limited_s3(monkeypatch):
    """Set in the environment. Its `conditions` are "honoured", "refused" or "ignored"."""
    with ThreadingHTTPServer(("127.0.0.1", 0), _Handler) as server:
        server.objects, server.conditions = {}, "honoured"
        monkeypatch.setenv("AWS_ENDPOINT_URL", f"http://127.0.0.1:{server.server_address[1]}")
        monkeypatch.setenv("AWS_ACCESS_KEY_ID", "test-access-key")
        monkeypatch.setenv("AWS_SECRET_ACCESS_KEY", "test-secret-key")
        monkeypatch.setenv("VIDEO_QUEUE_STORAGE_URL", "s3://bucket")
        threading.Thread(target=server.serve_forever, args=(0.01,), daemon=True).start()
        yield server
        server.shutdown()
