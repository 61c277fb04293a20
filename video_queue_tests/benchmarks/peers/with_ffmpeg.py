"""An ad of three scenes as one ffmpeg command.

It is handed each scene's ground and text finished, and the music cut and levelled.
"""

import tempfile
import wave
from functools import cache
from pathlib import Path

import numpy as np
from imageio_ffmpeg import get_ffmpeg_exe
from more_itertools import flatten

from video_queue.media import encoding
from video_queue.media.ads.composition import draw_backdrops
from video_queue.media.ads.rendering import Format, SceneRenderer
from video_queue.media.ads.storyboard import plan_scenes
from video_queue.media.probe import verify_video
from video_queue.media.sound.track import mix_music
from video_queue.model.specs import BUILT_IN_MUSIC, Overlay
from video_queue.worker.scenes import sources_in

SIZE, RATE = (720, 1280), 24
OURS = encoding.video_options(SIZE)
# `veryfast` is the quickest preset whose picture, as it comes, is about as good as ours.
SETTINGS = {"veryfast": OURS | {"preset": "veryfast"}, "our settings": OURS}
FLAGS = [
    *("-movflags", encoding.CONTAINER_OPTIONS["movflags"]),
    *("-c:v", encoding.VIDEO_CODEC, "-pix_fmt", encoding.PIXEL_FORMAT),
    *("-c:a", encoding.AUDIO_CODEC, "-b:a", str(encoding.AUDIO_BIT_RATE)),
    *("-threads", str(encoding.ENCODER_THREADS)),
]


def commands(store, context, parent):
    """The clip in its place, a zoom on the photo, and the end card, each with still text."""
    folder, take, request = Path(tempfile.mkdtemp(dir=parent)), context.clip.stored, context.request
    with store.local_copy(take.object_key) as clip:
        renderer = SceneRenderer(sources_in(store, clip, verify_video(clip), request), folder)
    form, inputs, shots = Format(720, RATE), ["-i", clip], []
    overlay = Overlay.of_job(context.job.overlay)
    for number, scene in enumerate(plan_scenes(overlay, "9:16", request, take.sha256)):
        footage = renderer.footage(scene, form)
        composition = renderer.compose(scene, footage, form)
        _, [bare] = next(draw_backdrops(footage[0], composition.backdrops, 2, RATE))
        picture = composition.frame(bare, 0, 9).to_image()
        picture.save(folder / f"{number}.png", compress_level=1)
        shots.append((footage[0], composition.backdrops[0].placement, picture))
        inputs += ["-i", folder / f"{number}.png"]
    (shown, clip_at, _), (_, photo_at, photo), _ = shots
    photo.crop(photo_at.target).save(folder / "photo.png", compress_level=1)

    def held(number, seconds):
        # Decoded and converted once: `-loop 1` would do both for every frame.
        return f"[{number}]format=yuv420p,loop={seconds * RATE - 1}:1,settb=1/{RATE},setpts=N"

    part = shown.picture.content.part(clip_at.source).scaled(take.width, take.height)
    crop = ":".join(map(str, (*part.size, *part.corner)))
    graph = [
        f"[0]crop={crop},scale={{}}:{{}},setsar=1[clip]".format(*clip_at.target.size),
        f"{held(1, 5)}[a];[a][clip]overlay={{}}:{{}}[one]".format(*clip_at.target.corner),
        f"[4]format=yuv420p,zoompan=z=1+on/1100:x=iw/2-iw/zoom/2:d={4 * RATE}:fps={RATE}"
        + ":s={}x{},setsar=1[photo]".format(*photo_at.target.size),
        f"{held(2, 4)}[b];[b][photo]overlay={{}}:{{}}[two]".format(*photo_at.target.corner),
        f"{held(3, 3)}[three];[one][two][three]concat=3[video]",
    ]
    start = [
        *(get_ffmpeg_exe(), "-y", "-v", "error", *inputs),
        *("-i", folder / "photo.png", "-i", _music(parent), "-filter_complex", ";".join(graph)),
        *("-map", "[video]", "-map", "5", "-r", str(RATE), *FLAGS),
    ]
    return {
        name: [*start, *flatten((f"-{k}:v", v) for k, v in options.items()), folder / "ad.mp4"]
        for name, options in SETTINGS.items()
    }


@cache
def _music(folder):
    with wave.open(str(folder / "music.wav"), "w") as music:
        music.setparams((2, 2, encoding.SAMPLE_RATE, 0, "NONE", ""))
        music.writeframes((mix_music(12, BUILT_IN_MUSIC).T * 32767).astype(np.int16).tobytes())
    return folder / "music.wav"
