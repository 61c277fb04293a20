"""A store in an S3 bucket. Keys, region and endpoint come from the usual AWS settings."""

import base64
import mimetypes
from collections.abc import Iterator
from contextlib import AbstractContextManager, closing, contextmanager
from pathlib import Path
from typing import TYPE_CHECKING

import boto3
from botocore.config import Config
from botocore.exceptions import BotoCoreError, ClientError, NoCredentialsError

from video_queue.model.errors import UnavailableError, UserError
from video_queue.settings import PREFIX
from video_queue.storage import keys
from video_queue.storage.files import CHUNK_BYTES, files_under, temporary_path
from video_queue.storage.probe import USE_CONDITIONAL_WRITES, prove_writes
from video_queue.storage.protocol import MissingObjectError, StoredObject

if TYPE_CHECKING:
    from mypy_boto3_s3.type_defs import ListObjectsV2OutputTypeDef

_CONFIG = Config(
    connect_timeout=3,
    read_timeout=20,
    retries={"mode": "standard", "total_max_attempts": 2},
    max_pool_connections=64,
    # Many S3-compatible servers refuse the checksum trailers that boto3 would add.
    request_checksum_calculation="when_required",
    response_checksum_validation="when_required",
)


class S3Store:
    def __init__(self, bucket: str, prefix: str, scratch: Path) -> None:
        self._bucket = bucket
        self._prefix = f"{keys.checked(prefix.strip('/'))}/" if prefix.strip("/") else ""
        self._scratch = scratch
        try:
            self._client = boto3.Session().client("s3", config=_CONFIG)
        except (BotoCoreError, ValueError) as error:
            raise UserError(f"The AWS settings for the store are wrong: {error}.") from None

    def uri(self, key: str) -> str:
        return f"s3://{self._bucket}/{self._name(key)}"

    def check(self) -> None:
        # Read first: some servers make a missing bucket on the first write.
        self.stat(f"{keys.CLIPS}probe")
        with self._faults():
            prove_writes(self)

    def stat(self, key: str) -> StoredObject | None:
        # The answer to a HEAD has no body, so it cannot tell a missing key from a missing bucket.
        with self._faults():
            found = self._client.list_objects_v2(
                Bucket=self._bucket, Prefix=self._name(key), MaxKeys=1
            )
        return next((item for item in self._objects(found) if item.key == key), None)

    def list(self, prefix: str) -> Iterator[StoredObject]:
        folder = self._name(prefix.removesuffix("/")) + "/"
        with self._faults():
            pages = self._client.get_paginator("list_objects_v2")
            for page in pages.paginate(Bucket=self._bucket, Prefix=folder):
                yield from self._objects(page)

    def read(self, key: str) -> bytes:
        return b"".join(self.stream(key))

    def stream(self, key: str, start: int = 0, stop: int | None = None) -> Iterator[bytes]:
        if stop is not None and stop <= start:
            return
        with self._faults():
            try:
                body = self._client.get_object(
                    Bucket=self._bucket,
                    Key=self._name(key),
                    Range=f"bytes={start}-{'' if stop is None else stop - 1}",
                )["Body"]
            except ClientError as error:
                if _code(error) == "NoSuchKey":
                    raise MissingObjectError(f"The store has no {self.uri(key)}.") from None
                if _code(error) == "InvalidRange":  # The object ends at or before `start`.
                    return
                raise
            with closing(body):
                yield from body.iter_chunks(CHUNK_BYTES)

    def write(self, key: str, data: bytes) -> None:
        with self._faults():
            self._client.put_object(
                Bucket=self._bucket, Key=self._name(key), Body=data, ContentType=_media_type(key)
            )

    def copy(self, source: str, key: str) -> None:
        with self._faults():
            try:
                self._client.copy_object(
                    Bucket=self._bucket,
                    Key=self._name(key),
                    CopySource={"Bucket": self._bucket, "Key": self._name(source)},
                )
            except ClientError:
                # Servers differ in the code that they give for a missing source.
                if self.stat(source) is None:
                    raise MissingObjectError(f"The store has no {self.uri(source)}.") from None
                raise

    def delete(self, key: str) -> None:
        with self._faults():
            self._client.delete_object(Bucket=self._bucket, Key=self._name(key))

    def temporary(self) -> AbstractContextManager[Path]:
        with self._faults():
            self._scratch.mkdir(parents=True, exist_ok=True)
        return temporary_path(self._scratch)

    def promote(self, source: Path, key: str, sha256: str) -> bool:
        with self._faults(), source.open("rb") as body:
            try:
                self._client.put_object(
                    Bucket=self._bucket,
                    Key=self._name(key),
                    Body=body,
                    ContentType=_media_type(key),
                    ChecksumSHA256=base64.b64encode(bytes.fromhex(sha256)).decode(),
                    IfNoneMatch="*",
                )
            except ClientError as error:
                if _code(error) == "PreconditionFailed":
                    return False
                if _code(error) == "NotImplemented":
                    raise UnavailableError(
                        f"The store at s3://{self._bucket}/{self._prefix} refuses If-None-Match "
                        "or a SHA-256 checksum, as Backblaze B2 does, so it cannot keep clips. "
                        f"{USE_CONDITIONAL_WRITES}"
                    ) from error
                raise
        return True

    @contextmanager
    def local_copy(self, key: str) -> Iterator[Path]:
        with self.temporary() as path:
            with self._faults(), path.open("wb") as file:
                file.writelines(self.stream(key))
            yield path

    def leftovers(self) -> Iterator[StoredObject]:
        with self._faults():
            yield from files_under(self._scratch)

    def _name(self, key: str) -> str:
        return self._prefix + keys.checked(key)

    def _objects(self, page: "ListObjectsV2OutputTypeDef") -> Iterator[StoredObject]:
        for item in page.get("Contents", ()):
            # Consoles show a folder by making an empty object with its name.
            if not item["Key"].endswith("/"):
                key = item["Key"].removeprefix(self._prefix)
                yield StoredObject(
                    key, item["Size"], item["LastModified"].timestamp(), item["ETag"]
                )

    @contextmanager
    def _faults(self) -> Iterator[None]:
        try:
            yield
        except (BotoCoreError, ClientError, OSError) as error:
            where = f"s3://{self._bucket}/{self._prefix}"
            raise UnavailableError(f"The store at {where} {self._explain(error)}") from error

    def _explain(self, error: Exception) -> str:
        if isinstance(error, NoCredentialsError):
            return "needs keys. Set AWS_ACCESS_KEY_ID and AWS_SECRET_ACCESS_KEY, or AWS_PROFILE."
        if isinstance(error, ClientError):
            if _code(error) == "NoSuchBucket":
                return f"has no bucket. Create it, or correct {PREFIX}STORAGE_URL."
            if error.response["ResponseMetadata"]["HTTPStatusCode"] == 403:
                return (
                    f"refused access ({_code(error)}). Check the AWS keys, and that they may "
                    "list, read, write and delete there."
                )
            return f"answered with the error {_code(error)}. Check the server and AWS_REGION."
        if isinstance(error, BotoCoreError):
            return (
                f"cannot be used: {error}. Check that the server is up, and AWS_ENDPOINT_URL "
                f"and {PREFIX}STORAGE_URL."
            )
        return f"cannot use its local folder {self._scratch}: {error}. Check space and permissions."


def _code(error: ClientError) -> str:
    return error.response.get("Error", {}).get("Code", "")


def _media_type(key: str) -> str:
    return mimetypes.guess_type(key)[0] or "application/octet-stream"
