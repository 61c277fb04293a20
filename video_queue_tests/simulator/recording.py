"""Requests as the server received them, in a form that can be compared between clients."""

import hashlib
from typing import Any, NamedTuple

from aiohttp import web


class Received(NamedTuple):
    method: str
    path: str
    query: dict[str, str]
    headers: dict[str, str]
    # JSON as it is, a form by its fields, and a file as its media type and SHA-256.
    body: Any


async def describe_request(request):
    if request.content_type == "multipart/form-data":
        body = {name: _form_value(value) for name, value in (await request.post()).items()}
    elif request.content_type == "application/json" and request.body_exists:
        body = await request.json()
    else:
        body = _file(request.content_type, await request.read()) if request.body_exists else None
    headers = {name.lower(): value for name, value in request.headers.items()}
    return Received(request.method, request.path, dict(request.query), headers, body)


def _form_value(value):
    if not isinstance(value, web.FileField):
        return value
    data = value.file.read()
    value.file.seek(0)
    return _file(value.content_type, data)


def _file(media_type, data):
    return media_type, hashlib.sha256(data).hexdigest()
