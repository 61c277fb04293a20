"""Working on a request's source photo, off the event loop."""

import asyncio
from collections.abc import Callable
from typing import TypeVar

from video_queue.media.errors import MediaError
from video_queue.model.buying.outcomes import ErrorClass, Fault
from video_queue.model.hashes import sha256
from video_queue.model.specs import PictureRequest
from video_queue.net.redact import redact
from video_queue.providers.protocol import ProviderError
from video_queue.storage import keys
from video_queue.storage.protocol import MissingObjectError, Store

_Made = TypeVar("_Made")


async def with_source_photo(
    store: Store, request: PictureRequest, make: Callable[[bytes], _Made]
) -> _Made:
    """Call `make` with the photo's bytes, once they match the hash in the request."""

    def work() -> _Made:
        key = keys.image(request.image_sha256)
        photo = store.read(key)
        if sha256(photo) != request.image_sha256:
            raise MediaError(f"{store.uri(key)} has been altered. Restore it, then retry.")
        return make(photo)

    try:
        return await asyncio.to_thread(work)
    except (MediaError, MissingObjectError) as error:
        message = redact(f"the product's photo cannot be used: {error}")
        raise ProviderError(Fault(error_class=ErrorClass.BAD_INPUT, message=message)) from error
