"""Photos and videos from the store. An address names content that never changes."""

import re

from starlette.exceptions import HTTPException
from starlette.requests import Request
from starlette.responses import Response, StreamingResponse

from video_queue.ledger.reports import review
from video_queue.media.thumbnails import thumbnail
from video_queue.storage import keys
from video_queue.storage.protocol import MissingObjectError
from video_queue.web.exchange import backend_of
from video_queue.web.pages import ID

_PHOTO_SIDE = 900
_MAX_TAKE = 10**6
_LASTING = {"Cache-Control": "private, max-age=86400"}
_RANGE = re.compile(r"bytes=(?:(?P<first>\d{1,18})-(?P<last>\d{0,18})|-(?P<tail>\d{1,18}))")


def photo(request: Request) -> Response:
    try:
        image = backend_of(request).store.read(keys.image(_id(request, "sha256")))
    except MissingObjectError:
        raise HTTPException(404) from None
    return Response(thumbnail(image, _PHOTO_SIDE), headers=_LASTING, media_type="image/jpeg")


def footage(request: Request) -> Response:
    return _stream(request, keys.clip(_id(request, "clip_key"), _take(request)))


def video(request: Request) -> Response:
    ledger = backend_of(request).ledger
    return _stream(request, ledger.read(review.video_key, _id(request, "job_id"), _take(request)))


def _id(request: Request, name: str) -> str:
    if not (found := ID.fullmatch(request.path_params[name])):
        raise HTTPException(404)
    return found[0]


def _take(request: Request) -> int:
    return min(int(request.path_params["take"]), _MAX_TAKE)


def _stream(request: Request, key: str | None) -> Response:
    store = backend_of(request).store
    if key is None or (found := store.stat(key)) is None:
        raise HTTPException(404)
    start, stop, status = 0, found.size, 200
    headers = _LASTING | {"Accept-Ranges": "bytes"}
    # HTTP lets a server answer any other form of range with the whole file.
    if asked := _RANGE.fullmatch(request.headers.get("range", "")):
        start = max(stop - int(asked["tail"]), 0) if asked["tail"] else int(asked["first"])
        stop = min(int(asked["last"]) + 1, stop) if asked["last"] else stop
        if start >= stop:
            return Response(status_code=416, headers={"Content-Range": f"bytes */{found.size}"})
        status, headers["Content-Range"] = 206, f"bytes {start}-{stop - 1}/{found.size}"
    headers["Content-Length"] = str(stop - start)
    chunks = () if request.method == "HEAD" else store.stream(key, start, stop)
    return StreamingResponse(chunks, status, headers, media_type="video/mp4")
