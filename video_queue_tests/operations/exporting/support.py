"""Reading what an export wrote."""

import csv
import hashlib
from pathlib import Path


def rows(path, **dialect):
    with Path(path).open(encoding="utf-8-sig", newline="") as file:
        return list(csv.DictReader(file, **dialect))


def videos(result):
    """Every video under the export, by its name there, with its checksum."""
    root = Path(result.folder)
    return {
        path.relative_to(root).as_posix(): hashlib.sha256(path.read_bytes()).hexdigest()
        for path in root.rglob("*.mp4")
    }


def listed(result):
    return {row["file"]: row["sha256"] for row in rows(result.manifest)}


def write_ids(shop, ids, name="Mug"):
    """Products that differ only in id, so they share their clips."""
    with shop.csv.open("w", encoding="utf-8", newline="") as file:
        csv.writer(file).writerows(
            [("id", "name", "image_url"), *((i, name, "0.jpg") for i in ids)]
        )
