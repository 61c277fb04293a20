"""The whole `run` on 20 photos: for each, 2 hooks in 3 locales, as ads of 12 s and three scenes."""

import itertools
import os
import subprocess
import time
from concurrent.futures import ThreadPoolExecutor
from importlib.resources import files

import tomli_w
from more_itertools import consume

from video_queue.catalog.expanding.footage import model_shapes, nearest_ratio
from video_queue.media.ads.compositor import draw_frames
from video_queue.media.ads.rendering import Format, SceneRenderer
from video_queue.media.ads.storyboard import plan_scenes
from video_queue.media.images import check_photo
from video_queue.media.motion import render_motion
from video_queue.media.probe import verify_video
from video_queue.model.jobs.decisions import JobFilter
from video_queue.model.specs import BUILT_IN_THEMES, Overlay
from video_queue.operations.backend import open_backend
from video_queue.operations.reports import reporting
from video_queue.plan.parsing import parse_plan
from video_queue.worker.scenes import sources_in
from video_queue_tests.benchmarks.peers import with_ffmpeg
from video_queue_tests.benchmarks.rig import report, run_process, timed
from video_queue_tests.simulator import MODELS
from video_queue_tests.simulator.footage import prepared_path
from video_queue_tests.terminal import COMMAND

LOCALES = ("en-US", "pl-PL", "ar-SA")
HEADLINES = {
    "a": ("New this spring", "Nowość na wiosnę", "جديد هذا الربيع"),
    "b": ("Made for every day", "Na każdy dzień", "لكل يوم من أيامك"),
}
CAPTION = ("Free delivery and returns", "Darmowa dostawa i zwroty", "توصيل وإرجاع مجاني")
SCENES = ["clip", "photos", "end-card"]
THEMES = BUILT_IN_THEMES
CORES = sorted(os.sched_getaffinity(0))


def run(rig):
    for theme in THEMES:
        _run_theme(rig, theme)


def _run_theme(rig, theme):
    """Ratios are of CPU time, which other work on the machine disturbs least."""
    with rig.shop() as (shop, simulator):
        ads = _set_up(rig, shop, simulator, theme)
        first = timed("run", *shop.files)
        assert shop.states() == {"complete": ads}
        peers, drawing = _time_ffmpeg(shop), _drawing_against_encoding(shop)
        _write_catalog(rig, shop, price=24)
        repriced = timed("run", *shop.files)
        assert (shop.states(), len(simulator.charges)) == ({"complete": ads}, ads // len(LOCALES))
    for name, seconds in peers.items():
        report(f"{theme}: {ads} ads, ffmpeg with {name}", f"{seconds:.1f} s of CPU")
    for name, usage in {"run": first, "run, after a new price": repriced}.items():
        ratios = ", ".join(f"{seconds / usage.cpu_seconds:.2f}x" for seconds in peers.values())
        report(f"  {name}", f"{usage}, {usage.cpu_seconds:.1f} s of CPU: {ratios}")
    report("  drawing, as a share of encoding", f"{drawing:.2f}")


def run_on_workers(rig):
    """Each worker has one core, and so stands for a machine."""
    seconds = {}
    for count in (1, 2):
        with rig.shop() as (shop, simulator):
            ads = _set_up(rig, shop, simulator)
            shop.load()
            start = time.perf_counter()
            workers = [
                subprocess.Popen(
                    ["taskset", "--cpu-list", str(core), *COMMAND, "work", "--until-idle"],
                    stdout=subprocess.DEVNULL,
                )
                for core in CORES[:count]
            ]
            assert [worker.wait() for worker in workers] == [0] * count
            seconds[count] = time.perf_counter() - start
            assert shop.states() == {"complete": ads}
        speed = seconds[1] / seconds[count]
        report(f"{ads} ads, workers: {count}", f"{seconds[count]:.1f} s: {speed:.2f}x")


def _set_up(rig, shop, simulator, theme="classic"):
    """The provider's clips are moves over the photos, made before the clock starts."""
    footage = shop.folder / "footage"
    footage.mkdir()
    simulator.configure(prepared_footage=str(footage))
    _write_plan(shop, theme)
    shapes = model_shapes(parse_plan(shop.plan.read_bytes()).provider)

    def prepare(number, hook):
        prompt, photo = f"Hook {hook} for p{number}", shop.folder / f"{number}.jpg"
        ratio = nearest_ratio(shapes, check_photo(photo.read_bytes()))
        render_motion(photo.read_bytes(), ratio, 5, prompt, prepared_path(footage, prompt))

    products = _write_catalog(rig, shop, price=29)
    with ThreadPoolExecutor(len(CORES)) as threads:
        clips = itertools.product(range(products), HEADLINES)
        list(threads.map(lambda clip: prepare(*clip), clips))
    return products * len(HEADLINES) * len(LOCALES)


def _write_catalog(rig, shop, price):
    folder = rig.photos or files("video_queue.cli") / "demo_catalog/images"
    photos = itertools.cycle(sorted(folder.glob("*.jpg")))
    lines = ["id,name,name_pl,name_ar,image,price,old_price"]
    for number, photo in zip(range(rig.sized(20)), photos, strict=False):
        # With too few photos, the bytes after a picture's end make each product's its own.
        (shop.folder / f"{number}.jpg").write_bytes(photo.read_bytes() + bytes(number))
        names = f"Ridge no. {number},Ridge nr {number},ريدج رقم {number}"
        lines.append(f"p{number},{names},{number}.jpg,{price + number},{39 + number}")
    shop.csv.write_text("\n".join(lines) + "\n", encoding="utf-8")
    return len(lines) - 1


def _write_plan(shop, theme):
    variants = {
        hook: {
            "prompt": f"Hook {hook} for {{{{ product.id }}}}",
            "headline": dict(zip(LOCALES, headlines, strict=True)),
            "caption": dict(zip(LOCALES, CAPTION, strict=True)),
        }
        for hook, headlines in HEADLINES.items()
    }
    template = {"duration": 5, "footage": "shared", "scenes": SCENES}
    plan = {
        "catalog": shop.catalog,
        "currency": "USD",
        "locales": LOCALES,
        "provider": {"name": "atlas", "model": MODELS["atlas"], "budget": 1000},
        # ffmpeg has no product check to time.
        "review": {"mode": "auto", "checks": ["duration", "aspect_ratio", "black", "frozen"]},
        "style": {"music": "built-in", "theme": theme},
        "templates": [template | {"variants": variants}],
    }
    shop.plan.write_text(tomli_w.dumps(plan), encoding="utf-8")


def _time_ffmpeg(shop):
    """By settings. Every locale takes it as long, so it makes one, and the time is multiplied."""
    with open_backend() as backend:
        jobs = reporting.contexts(backend, JobFilter(catalog=shop.catalog, locale=LOCALES[0]))
        ads = [with_ffmpeg.commands(backend.store, job, shop.folder) for job in jobs]

    def cpu_seconds(settings):
        return sum(run_process(ad[settings], [], (0,)).cpu_seconds for ad in ads)

    return {name: cpu_seconds(name) * len(LOCALES) for name in with_ffmpeg.SETTINGS}


def _drawing_against_encoding(shop):
    """Lay out and draw the first job's frames, and then do so again and encode them too."""
    form, seconds = Format(720, 24), []
    with open_backend() as backend:
        job = next(iter(reporting.contexts(backend, JobFilter(catalog=shop.catalog))))
        take, overlay, store = job.clip.stored, Overlay.of_job(job.job.overlay), backend.store
        with (
            store.local_copy(take.object_key) as clip,
            SceneRenderer(sources_in(store, clip, verify_video(clip), job.request)) as renderer,
        ):
            scenes = plan_scenes(overlay, "9:16", job.request, take.sha256)

            def draw(scene):
                for shot in renderer.shots(scene, form):
                    consume(draw_frames(shot.layers, (720, 1280), shot.frame_count, 24))

            # The first pass reads the photo and the clip, which all of a product's ads share.
            for work in (draw, draw, lambda scene: renderer.render(scene, form, shop.folder / "a")):
                start = time.process_time()
                consume(map(work, scenes))
                seconds.append(time.process_time() - start)
    return seconds[1] / (seconds[2] - seconds[1])
