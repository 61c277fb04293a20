"""Writing a first plan for a merchant's file."""

from pathlib import Path

from video_queue.catalog.starter import starter_plan
from video_queue.model.errors import UserError
from video_queue.model.imports import today
from video_queue.operations.importing.arrival import from_disk


def write_starter_plan(csv_path: Path, plan_path: Path) -> Path:
    text = starter_plan(from_disk(csv_path, None).data, csv_path.name, today())
    try:
        with plan_path.open("x", encoding="utf-8") as file:
            file.write(text)
    except OSError as error:
        raise UserError(
            f"Cannot write {plan_path}: {error.strerror}. Choose another place with --out."
        ) from None
    return plan_path
