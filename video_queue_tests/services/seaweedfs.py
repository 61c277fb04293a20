"""A private S3 server."""

import json
import re
import subprocess
import uuid

import boto3
from botocore.config import Config
from botocore.exceptions import BotoCoreError, ClientError

from video_queue_tests.services.server import Server, free_port, require

ACCESS_KEY = "test-access-key"
SECRET_KEY = "test-secret-key"
REGION = "us-east-1"


class SeaweedFS(Server):
    bucket = "videos"

    def __init__(self):
        self._program = require("weed")
        super().__init__()
        self.endpoint = f"http://127.0.0.1:{self.port}"
        self.environment = {
            "AWS_ENDPOINT_URL": self.endpoint,
            "AWS_ACCESS_KEY_ID": ACCESS_KEY,
            "AWS_SECRET_ACCESS_KEY": SECRET_KEY,
            "AWS_DEFAULT_REGION": REGION,
            "AWS_EC2_METADATA_DISABLED": "true",
        }
        self.client = boto3.Session(ACCESS_KEY, SECRET_KEY, region_name=REGION).client(
            "s3",
            endpoint_url=self.endpoint,
            config=Config(retries={"total_max_attempts": 1}, read_timeout=10),
        )
        self._ports = {"s3.port": self.port, "s3.port.grpc": free_port()}
        for part in ("master", "volume", "filer"):
            self._ports |= {f"{part}.port": free_port(), f"{part}.port.grpc": free_port()}
        identity = {
            "name": "test",
            "credentials": [{"accessKey": ACCESS_KEY, "secretKey": SECRET_KEY}],
            "actions": ["Admin", "Read", "Write", "List"],
        }
        (self.folder / "identities.json").write_text(json.dumps({"identities": [identity]}))

    def command(self):
        options = {
            "dir": self.folder,
            "ip": "127.0.0.1",
            "ip.bind": "127.0.0.1",
            "master.telemetry": "false",
            "master.peers": "none",
            "master.volumeSizeLimitMB": 1024,
            "volume.max": 100,
            "filer.localSocket": self.folder / "filer.sock",
            "s3": "true",
            "s3.config": self.folder / "identities.json",
            "s3.localSocket": self.folder / "s3.sock",
            "s3.port.iceberg": 0,
            "s3.port.lance": 0,
            **self._ports,
        }
        # Releases differ in their flags, and refuse one that they do not know.
        usage = subprocess.run([self._program, "server", "-h"], capture_output=True, text=True)
        known = set(re.findall(r"^\s+-(\S+)", usage.stdout + usage.stderr, re.MULTILINE))
        flags = [f"-{name}={value}" for name, value in options.items() if name in known]
        return [self._program, "server", *flags]

    def is_ready(self):
        try:
            if not self.client.list_buckets()["Buckets"]:
                self.client.create_bucket(Bucket=self.bucket)
            self.client.put_object(Bucket=self.bucket, Key="ready", Body=bytes(4096))
        except (BotoCoreError, ClientError):
            return False
        return True

    def create_store(self):
        """The URL of a new, empty store. They share a bucket, as each bucket takes 7 volumes."""
        return f"s3://{self.bucket}/{uuid.uuid4().hex}"
