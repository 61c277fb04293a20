"""The clip key and the job id. Both are a stored format: a change would buy every clip again."""

import hashlib
from collections.abc import Iterable, Mapping
from pathlib import Path
from typing import Any
from unicodedata import normalize

import orjson


def canonical_json(value: Any) -> bytes:
    """Compact UTF-8 JSON with sorted keys, NFC text, and `5` for `5.0`."""
    return orjson.dumps(_normalized(value), option=orjson.OPT_SORT_KEYS)


def sha256(data: bytes) -> str:
    return hashlib.sha256(data).hexdigest()


def chunks_sha256(chunks: Iterable[bytes]) -> str:
    hasher = hashlib.sha256()
    for chunk in chunks:
        hasher.update(chunk)
    return hasher.hexdigest()


def file_sha256(path: Path) -> str:
    with path.open("rb") as file:
        return hashlib.file_digest(file, "sha256").hexdigest()


def digest(value: Any) -> str:
    return sha256(canonical_json(value))


def job_id(
    catalog: str,
    product_id: str,
    template_version: str,
    locale: str,
    aspect_ratio: str,
    variant: str,
    clip_key: str | None,
    overlay_hash: str | None,
) -> str:
    # Spelled out in sorted order because an import calls this a million times.
    fields = {
        "aspect_ratio": aspect_ratio,
        "catalog": catalog,
        "clip_key": clip_key,
        "locale": locale,
        "overlay_hash": overlay_hash,
        "product_id": normalize("NFC", product_id),
        "template_version": normalize("NFC", template_version),
        "variant": normalize("NFC", variant),
    }
    return sha256(orjson.dumps(fields))


def _normalized(value: Any) -> Any:
    if isinstance(value, str):
        return normalize("NFC", value)
    if value is None or isinstance(value, int):
        return value
    if isinstance(value, float):
        return int(value) if value.is_integer() else value
    if isinstance(value, Mapping):
        return {normalize("NFC", key): _normalized(item) for key, item in value.items()}
    return [_normalized(item) for item in value]
