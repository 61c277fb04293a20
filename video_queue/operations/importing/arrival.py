"""A CSV and its plan as they arrive: read and checked, but not yet stored."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import NamedTuple

from slugify import slugify

from video_queue.catalog.expanding.compiled_plan import Brand, CompiledPlan, font_parts
from video_queue.catalog.folders import Folder, LocalFolder, StoreFolder, read_file
from video_queue.catalog.reading import MAX_FILE_BYTES
from video_queue.ledger.catalog import imports
from video_queue.media.errors import MediaError
from video_queue.media.fonts import MAX_FONT_BYTES, check_font
from video_queue.media.images import MAX_IMAGE_BYTES, check_image
from video_queue.media.sound.music import MAX_MUSIC_BYTES, check_music
from video_queue.model.errors import UnavailableError, UserError
from video_queue.model.hashes import sha256
from video_queue.model.specs import BUILT_IN_MUSIC
from video_queue.operations.backend import Backend
from video_queue.operations.importing.stored import PLAN_FILE, StoredImport
from video_queue.plan import MAX_PLAN_BYTES, Plan, check_catalog_name, parse_plan
from video_queue.storage.keys import INBOX


class InboxFile(NamedTuple):
    """A file in the store, at `inbox/<catalog>/<name>`."""

    key: str


class Arrival(NamedTuple):
    file_name: str
    data: bytes
    folder: Folder
    plan_data: bytes
    compiled: CompiledPlan


def from_disk(csv_path: Path, plan_path: Path | None) -> Arrival:
    with _naming(csv_path):
        data = read_file(csv_path, MAX_FILE_BYTES)
    plan_data, plan, brand = b"", Plan(), Brand()
    if plan_path:
        with _naming(plan_path):
            plan_data = read_file(plan_path, MAX_PLAN_BYTES)
        plan = parse_plan(plan_data, str(plan_path))
        brand = _read_brand(plan, LocalFolder(plan_path.absolute().parent))
    compiled = CompiledPlan(plan, plan.catalog or _catalog_name(csv_path.stem), brand)
    return Arrival(csv_path.name, data, LocalFolder(csv_path.parent.resolve()), plan_data, compiled)


def from_inbox(backend: Backend, file: InboxFile) -> Arrival:
    """The file takes the plan beside it, else its catalog's last plan, else the built-in one."""
    catalog, _, name = file.key.removeprefix(INBOX).partition("/")
    if not file.key.startswith(INBOX) or not name or "/" in name:
        raise UserError(f"{file.key}: put the file at {INBOX}<catalog>/<name>.csv in the store.")
    try:
        check_catalog_name(catalog)
    except ValueError as error:
        raise UserError(f"{file.key}: the folder's name is the catalog's, so {error}.") from None
    folder = StoreFolder(backend.store, f"{INBOX}{catalog}/")
    with _naming(file.key):
        data = folder.read(name, MAX_FILE_BYTES)
    plan_key = folder.origin + PLAN_FILE
    if backend.store.stat(plan_key):
        with _naming(plan_key):
            plan_data = folder.read(PLAN_FILE, MAX_PLAN_BYTES)
        plan = parse_plan(plan_data, plan_key)
        if plan.catalog not in (None, catalog):
            raise UserError(
                f"{plan_key} is for the catalog {plan.catalog}. "
                f"Correct its catalog, or move the files to {INBOX}{plan.catalog}/."
            )
        compiled = CompiledPlan(plan, catalog, _read_brand(plan, folder))
    elif last := backend.ledger.read(imports.with_last_plan, catalog):
        stored = StoredImport(backend.store, last)
        plan_data, compiled = stored.plan_data(), stored.compiled()
    else:
        plan_data, compiled = b"", CompiledPlan(Plan(), catalog, Brand())
    return Arrival(name, data, folder, plan_data, compiled)


def _catalog_name(stem: str) -> str:
    name = slugify(stem, max_length=63, regex_pattern=r"[^-a-z0-9_]+").lstrip("_-")
    return name or f"catalog-{sha256(ascii(stem).encode())[:8]}"


def _read_brand(plan: Plan, folder: Folder) -> Brand:
    style, brand = plan.style, Brand()

    def read(part: str, name: str | None, max_bytes: int, check: Callable[[bytes], None]) -> None:
        if name is not None:
            with _naming(f"{name}, which the plan's [style] names"):
                brand[part] = folder.read(name, max_bytes)
                check(brand[part])

    if isinstance(style.font, dict):
        for locale, part in font_parts(style).items():
            read(part, style.font[locale], MAX_FONT_BYTES, check_font)
    else:
        read("font", style.font, MAX_FONT_BYTES, check_font)
    read("logo", style.logo, MAX_IMAGE_BYTES, check_image)
    if style.music != BUILT_IN_MUSIC:
        read("music", style.music, MAX_MUSIC_BYTES, check_music)
    return brand


@contextmanager
def _naming(file: object) -> Iterator[None]:
    try:
        yield
    except UnavailableError:
        raise
    except (UserError, MediaError) as error:
        raise UserError(f"{file}: {error}") from None
