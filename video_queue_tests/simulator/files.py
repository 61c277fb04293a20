"""The file server: signed output links and product photos."""

import hashlib
import time

from aiohttp import web

from video_queue_tests.simulator.core import SIGNATURE
from video_queue_tests.simulator.gates import Boundary
from video_queue_tests.simulator.mishaps import Mishap


def address(request, path):
    return f"http://{request.host}{path}"


def output_link(request, job):
    return address(request, f"/outputs/{job.id}.mp4?issued={time.time()}&signature={SIGNATURE}")


def hang_up(request):
    """Close the connection with no further word."""
    if request.transport:
        request.transport.close()
    raise ConnectionResetError


async def pass_gates(core, boundary, request):
    for gate in list(core.gates):
        if gate.boundary is boundary and not await gate.admits():
            hang_up(request)


async def send_output(core, request, job):
    core.counts["downloads"] += 1
    if job is None or not job.done or job.output is None or job.erased:
        raise web.HTTPNotFound
    mishap = core.draw(
        Mishap.EXPIRED_LINK, Mishap.CUT_DOWNLOAD, Mishap.SHORT_DOWNLOAD, prompt=job.order.prompt
    )
    if mishap is Mishap.EXPIRED_LINK:
        raise web.HTTPForbidden(text=f"{request.url} has expired")
    shared, half = memoryview(job.output.shared), len(job.output.shared) // 2
    if mishap is Mishap.SHORT_DOWNLOAD:
        return web.Response(body=bytes(shared[:half]), content_type="video/mp4")
    response = web.StreamResponse(headers={"Content-Type": "video/mp4"})
    response.content_length = len(shared) + len(job.output.tag)
    await response.prepare(request)
    await response.write(shared[:half])
    if mishap is Mishap.CUT_DOWNLOAD:
        hang_up(request)
    await pass_gates(core, Boundary.MID_DOWNLOAD, request)
    await response.write(shared[half:])
    await response.write_eof(job.output.tag)
    return response


class Files:
    def __init__(self, core):
        self.core = core
        self.photos = {}

    def routes(self):
        return [
            web.get("/outputs/{id}.mp4", self.output),
            web.get("/photos/{name:.+}", self.photo),
        ]

    async def output(self, request):
        issued = float(request.query.get("issued", 0))
        oldest = max(self.core.links_valid_from, time.time() - self.core.options.link_seconds)
        if request.query.get("signature") != SIGNATURE or issued < oldest:
            raise web.HTTPForbidden(text=f"{request.url} has expired")
        return await send_output(self.core, request, self.core.jobs.get(request.match_info["id"]))

    async def photo(self, request):
        data = self.photos.get(request.match_info["name"])
        if data is None:
            raise web.HTTPNotFound
        headers = {"ETag": f'"{hashlib.sha256(data).hexdigest()[:32]}"'}
        if request.headers.get("If-None-Match") == headers["ETag"]:
            self.core.counts["photos_unchanged"] += 1
            return web.Response(status=304, headers=headers)
        self.core.counts["photos"] += 1
        return web.Response(body=data, headers=headers, content_type="image/jpeg")
