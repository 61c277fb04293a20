"""Deleting the stored scenes that no job shows any more."""

from more_itertools import map_reduce

from video_queue.ledger.jobs import videos
from video_queue.media.ads.storyboard import plan_scenes
from video_queue.model.specs import ClipRequest, Overlay
from video_queue.operations.backend import Backend
from video_queue.storage import keys


def prune_scenes(backend: Backend, catalog: str) -> None:
    """Delete the catalog's unused scenes. A worker that misses one only encodes it again."""
    # Listed before the jobs are read, so that a scene made meanwhile is left alone.
    stored = (found.key for found in backend.store.list(keys.scenes(catalog)))
    unwanted = dict(map_reduce(stored, keys.scene_content))
    if not unwanted:
        return
    for ad in videos.ads_with_scenes(backend.ledger, catalog):
        overlay, request = Overlay.from_json(ad.overlay), ClipRequest.from_json(ad.request)
        for scene in plan_scenes(overlay, ad.aspect_ratio, request, ad.clip_sha256):
            unwanted.pop(scene.sha256, None)
    for some in unwanted.values():
        for key in some:
            backend.store.delete(key)
