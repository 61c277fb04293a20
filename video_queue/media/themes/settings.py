"""What a theme's `theme.toml` holds: its fonts, palettes, motion and music."""

from typing import Annotated, Literal

from pydantic import Field

from video_queue.plan.values import Color, Section, written_like

KeyFrames = Annotated[list[Annotated[float, Field(ge=-5000, le=5000)]], Field(max_length=32)]
Notes = Annotated[list[Annotated[int, Field(ge=20, le=108)]], Field(min_length=1, max_length=8)]


class Fonts(Section):
    """The families for large words and for small ones, each in order of fallback."""

    display: list[str] = []
    text: list[str] = []


class Palette(Section):
    # With no ground, a pale or deep shade of the photo's own hue is taken.
    ground: Color | None = None
    # The ground of every other scene, and the colour right behind a cut-out.
    second: Color | None = None
    stage: Color | None = None
    ink: Color | None = None
    accent: Color | None = None


class Motion(Section):
    """Key frames, spread evenly over `seconds`. The easing applies between each two."""

    # By default, the whole shot.
    seconds: Annotated[float, Field(gt=0, le=60)] | None = None
    at: Literal["start", "end"] = "start"
    repeat: bool = False
    ease: Literal["linear", "in", "out", "in-out", "back"] = "out"
    x: KeyFrames = []
    y: KeyFrames = []
    scale: Annotated[list[Annotated[float, Field(ge=0, le=20)]], Field(max_length=32)] = []
    rotate: KeyFrames = []
    opacity: KeyFrames = []
    # The share of the layer that shows, measured from `side`.
    reveal: KeyFrames = []
    side: Literal["start", "end", "top", "bottom"] = "start"


class Track(Section):
    sound: Literal["kick", "clap", "hat", "bass", "keys", "pad", "pluck", "bell", "saw"]
    # One character for each step: "." rests, "x" plays the chord, and a digit one of its notes.
    steps: Annotated[str, written_like(r"[.x0-7 ]{1,160}", 'steps such as "x... 0.1."')]
    level: Annotated[float, Field(gt=0, le=1)] = 0.1
    octave: Annotated[int, Field(ge=-3, le=2)] = 0
    pan: Annotated[float, Field(ge=-1, le=1)] = 0


class Music(Section):
    # At these tempos every whole second, and so every usual cut, falls on a beat.
    tempo: Literal[60, 120, 180] = 120
    # MIDI notes, for a bar of sixteen steps each.
    chords: Annotated[list[Notes], Field(min_length=1, max_length=8)] = [[57, 60, 64]]
    swing: Annotated[float, Field(ge=0, le=0.5)] = 0
    tracks: Annotated[list[Track], Field(max_length=12)] = []


class Settings(Section):
    fonts: Fonts = Fonts()
    palettes: Annotated[list[Palette], Field(min_length=1, max_length=16)] = [Palette()]
    motion: dict[str, Motion] = {}
    music: Music = Music()
