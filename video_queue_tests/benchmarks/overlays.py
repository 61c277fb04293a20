"""One product's 2 hooks in 3 locales: ads of 12 s and three scenes at 720x1280, with music.

The peer is one ffmpeg command for each video, with the same encoder settings. It is handed every
picture finished, and the music cut and levelled. Our time includes all of that, and the store.
"""

import os
import statistics
import subprocess
import tempfile
import time
import wave
from concurrent.futures import ThreadPoolExecutor
from dataclasses import fields
from importlib.resources import files
from pathlib import Path

import numpy as np
from imageio_ffmpeg import get_ffmpeg_exe
from PIL import Image

from video_queue.media import encoding
from video_queue.media.ads.composition import draw_backdrops
from video_queue.media.ads.rendering import Format, SceneRenderer
from video_queue.media.ads.storyboard import plan_scenes
from video_queue.media.motion import render_motion
from video_queue.media.probe import verify_video
from video_queue.media.sound.track import mix_music
from video_queue.model.buying.policy import Policy
from video_queue.model.buying.purchases import Kind, Purchase, Take
from video_queue.model.hashes import digest, sha256
from video_queue.model.jobs.records import Job, JobContext
from video_queue.model.specs import BUILT_IN_MUSIC, ClipRequest, Overlay, SceneSpec
from video_queue.storage import keys
from video_queue.storage.folder import FolderStore
from video_queue.worker.renderer import RENDER_THREADS
from video_queue.worker.rendering import make_videos
from video_queue.worker.scenes import sources_in
from video_queue_tests.benchmarks.rig import report

SIZE, RATE = (720, 1280), 24
PHOTO = (files("video_queue.cli") / "demo_catalog/images/bottle.jpg").read_bytes()
SCENES = (SceneSpec("clip"), SceneSpec("photos", 4), SceneSpec("end-card", 3))
# Two headlines, the caption, the name, the price and the call to action.
WORDS = {
    "en-US": "New this spring|Made for every day|Cold for a day|Ridge bottle|${}|Shop now",
    "pl-PL": "Nowość na wiosnę|Na każdy dzień|Chłodzi cały dzień|Butelka Ridge|{} zł|Kup teraz",
    "ar-SA": "جديد هذا الربيع|لكل يوم من أيامك|بارد طوال اليوم|قارورة Ridge|{} ر.س.|تسوّق الآن",
}
VIDEO_OPTIONS = {f"{name}:v": value for name, value in encoding.video_options(SIZE).items()}
OPTIONS = VIDEO_OPTIONS | encoding.CONTAINER_OPTIONS
FLAGS = [
    *(part for name, value in OPTIONS.items() for part in (f"-{name}", value)),
    *("-c:v", encoding.VIDEO_CODEC, "-pix_fmt", encoding.PIXEL_FORMAT),
    *("-c:a", encoding.AUDIO_CODEC, "-b:a", str(encoding.AUDIO_BIT_RATE)),
    *("-threads", str(encoding.ENCODER_THREADS)),
]


def run(rig):
    rounds = [_one_round() for _ in range(rig.runs)]
    ours, repriced, alone, together = (
        [statistics.median(times) for times in zip(*way, strict=True)]
        for way in zip(*rounds, strict=True)
    )
    peer = min(alone, together)
    for name, (wall, cpu) in {
        "ffmpeg, one command at a time": alone,
        f"ffmpeg, {RENDER_THREADS} at a time": together,
        "video-queue": ours,
        "video-queue, after a new price": repriced,
    }.items():
        report(
            name, f"{wall:.1f} s ({peer[0] / wall:.2f}x), CPU {cpu:.1f} s ({peer[1] / cpu:.2f}x)"
        )


def _one_round():
    with tempfile.TemporaryDirectory() as name:
        folder = Path(name)
        store = FolderStore(folder / "store")
        store.write(keys.image(sha256(PHOTO)), PHOTO)
        clips = [_stored_clip(store, hook) for hook in (0, 1)]

        def ours(price):
            def make(hook):
                request, take = clips[hook]
                jobs = [_job(_overlay(locale, hook, price), request) for locale in WORDS]
                make_videos(store, jobs, take)

            return _timed(make, (0, 1), RENDER_THREADS)

        times = ours(29), ours(24)
        commands = [
            _command(folder, store, *clips[hook], _overlay(locale, hook, 29))
            for hook in (0, 1)
            for locale in WORDS
        ]
        return *times, *(_timed(subprocess.check_call, commands, n) for n in (1, RENDER_THREADS))


def _timed(action, items, at_once):
    """Seconds on the clock, and of CPU in this process and its children."""
    wall, cpu = time.perf_counter(), sum(os.times()[:4])
    with ThreadPoolExecutor(at_once) as threads:
        list(threads.map(action, items))
    return time.perf_counter() - wall, sum(os.times()[:4]) - cpu


def _stored_clip(store, hook):
    request = ClipRequest("atlas", "model", f"Hook {hook}", sha256(PHOTO), "1:1", 5, {})
    key = keys.clip(request.key, 1)
    with store.temporary() as path:
        render_motion(PHOTO, "1:1", 5, request.key, path)
        facts = verify_video(path)
        store.promote(path, key, facts.sha256)
    return request, Take(request.key, 1, None, key, *facts, {}, 0)


def _overlay(locale, hook, price):
    *headlines, caption, name, form, cta = WORDS[locale].split("|")
    texts = headlines[hook], caption, form.format(price), form.format(39)
    return Overlay(locale, *texts, music=BUILT_IN_MUSIC, name=name, cta=cta, scenes=SCENES)


def _job(overlay, request):
    known = {"id": digest(overlay), "catalog": "shop", "product_id": "bottle", "variant": "hook"}
    known |= {
        "locale": overlay.locale,
        "aspect_ratio": "9:16",
        "overlay": overlay.to_json().decode(),
        "request": request.to_json().decode(),
    }
    job = Job(**{field.name: known.get(field.name) for field in fields(Job)})
    clip = Purchase(request.key, Kind.CLIP, request.endpoint, job.request, job.catalog)
    return JobContext(job, clip, Policy(), current_import=1)


def _command(folder, store, request, take, overlay):
    """The same ad: the clip in its place, a zoom on the photo, and the end card, each with text."""
    folder = Path(tempfile.mkdtemp(dir=folder))
    with store.local_copy(take.object_key) as clip:
        renderer = SceneRenderer(sources_in(store, clip, verify_video(clip), request), folder)
    form, inputs, placements = Format(720, RATE), ["-i", clip], []
    for number, scene in enumerate(plan_scenes(overlay, "9:16", request, take.sha256)):
        footage = renderer.footage(scene, form)
        composition = renderer.compose(scene, footage, form)
        _, [bare] = next(draw_backdrops(footage[0], composition.backdrops, 2, RATE))
        placements.append(composition.backdrops[0].placement)
        composition.frame(bare, 0, 9).to_image().save(folder / f"{number}.png")
        inputs += ["-i", folder / f"{number}.png"]
    clip_at, photo_at, _ = placements
    photo = Image.open(files("video_queue.cli") / "demo_catalog/images/bottle.jpg")
    photo.resize(photo_at.target.size, box=photo_at.source.scaled(*photo.size)).save(
        folder / "p.png"
    )
    with wave.open(str(folder / "music.wav"), "w") as music:
        music.setparams((2, 2, encoding.SAMPLE_RATE, 0, "NONE", ""))
        music.writeframes((mix_music(12, BUILT_IN_MUSIC).T * 32767).astype(np.int16).tobytes())

    def held(number, seconds):
        # Decoded and converted once: `-loop 1` would do both for every frame.
        return f"[{number}]format=yuv420p,loop={seconds * RATE - 1}:1,settb=1/{RATE},setpts=N"

    part = clip_at.source.scaled(take.width, take.height)
    crop = ":".join(map(str, (*part.size, *part.corner)))
    graph = [
        f"[0]crop={crop},scale={{}}:{{}},setsar=1[clip]".format(*clip_at.target.size),
        f"{held(1, 5)}[a];[a][clip]overlay={{}}:{{}}[one]".format(*clip_at.target.corner),
        f"[4]format=yuv420p,zoompan=z=1+on/1100:x=iw/2-iw/zoom/2:d={4 * RATE}:fps={RATE}"
        + ":s={}x{},setsar=1[photo]".format(*photo_at.target.size),
        f"{held(2, 4)}[b];[b][photo]overlay={{}}:{{}}[two]".format(*photo_at.target.corner),
        f"{held(3, 3)}[three];[one][two][three]concat=3[video]",
    ]
    return [
        *(get_ffmpeg_exe(), "-y", "-v", "error", *inputs),
        *("-i", folder / "p.png", "-i", folder / "music.wav", "-filter_complex", ";".join(graph)),
        *("-map", "[video]", "-map", "5", "-r", str(RATE), *FLAGS, folder / "ad.mp4"),
    ]
