"""Reading a user's theme from its folder beside the plan, and trying it out."""

import os
import posixpath
from collections.abc import Iterator
from itertools import islice
from pathlib import Path

from video_queue.catalog.folders import Folder, LocalFolder, StoreFolder
from video_queue.media.themes.files import MAX_THEME_BYTES, MAX_THEME_FILES, SUFFIXES, Theme
from video_queue.model.errors import UserError
from video_queue.model.specs import BUILT_IN_THEMES
from video_queue.model.words import did_you_mean
from video_queue.plan.schema import Plan


def read_theme(name: str, plan: Plan, folder: Folder) -> bytes:
    """Return the theme as one archive. Raises `UserError` or `MediaError` for its first mistake."""
    # The renderer is large, and most plans have no theme of their own.
    from video_queue.media.ads.trial import try_theme

    name = posixpath.normpath(name.replace("\\", "/"))
    paths = list(islice(_paths(folder, name), MAX_THEME_FILES + 1))
    if not paths:
        raise UserError(
            f"This is neither a theme's folder beside the plan nor one of "
            f"{', '.join(BUILT_IN_THEMES)}. {did_you_mean(name, BUILT_IN_THEMES)}".strip()
        )
    if len(paths) > MAX_THEME_FILES:
        raise UserError(f"A theme may have up to {MAX_THEME_FILES} files.")
    files, room = {}, MAX_THEME_BYTES
    for path in paths:
        files[path] = folder.read(f"{name}/{path}", MAX_THEME_BYTES)
        if (room := room - len(files[path])) < 0:
            raise UserError(f"A theme's files may take up to {MAX_THEME_BYTES // 1024**2} MB.")
    archive = Theme.of(files).pack()
    kinds = frozenset(scene.kind for template in plan.templates for scene in template.scenes)
    try_theme(archive, kinds, tuple(plan.aspect_ratios))
    return archive


def _paths(folder: Folder, name: str) -> Iterator[str]:
    """Yield the paths, inside the theme's folder, of the files that a theme can use."""
    found: Iterator[str] = iter(())
    if name.startswith(("/", "..")):
        raise UserError("The path leads out of the folder of the plan.")
    if isinstance(folder, LocalFolder):
        root = folder.path / name
        found = (
            Path(parent, file).relative_to(root).as_posix()
            for parent, _, files in os.walk(root)
            for file in files
        )
    elif isinstance(folder, StoreFolder):
        prefix = f"{folder.origin}{name}/"
        found = (each.key.removeprefix(prefix) for each in folder.store.list(prefix))
    return (path for path in found if path.lower().endswith(SUFFIXES) and "/." not in f"/{path}")
