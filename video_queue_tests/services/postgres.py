"""A private Postgres cluster."""

import os
import shutil
import signal
import subprocess
import uuid
from pathlib import Path

import psycopg

from video_queue_tests.services.server import Server, require


class Postgres(Server):
    """`durable` turns fsync on, for benchmarks. Commits survive `stop()` either way."""

    stop_signal = signal.SIGQUIT

    def __init__(self, durable=False):
        debian = sorted(map(str, Path("/usr/lib/postgresql").glob("*/bin")), reverse=True)
        initdb = require("initdb", os.pathsep.join([*debian, os.environ["PATH"]]))
        super().__init__()
        self._programs = Path(initdb).resolve().parent
        self._durable = durable
        if os.geteuid() == 0:
            self.user = "postgres"
            shutil.chown(self.folder, self.user)
        subprocess.run(
            [
                initdb,
                "-D",
                "data",
                "-U",
                "postgres",
                "-A",
                "trust",
                "-E",
                "UTF8",
                "--no-locale",
                "-N",
            ],
            cwd=self.folder,
            user=self.user,
            check=True,
            stdout=subprocess.DEVNULL,
        )

    def command(self):
        options = {
            "listen_addresses": "127.0.0.1",
            "port": self.port,
            "unix_socket_directories": "",
            "max_connections": 200,
            "fsync": "on" if self._durable else "off",
        }
        flags = [f"--{name}={value}" for name, value in options.items()]
        return [self._programs / "postgres", "-D", "data", *flags]

    def is_ready(self):
        try:
            self._execute("SELECT 1")
        except psycopg.OperationalError:
            return False
        return True

    def url(self, database="postgres"):
        return f"postgresql://postgres@127.0.0.1:{self.port}/{database}"

    def create_database(self):
        """The URL of a new, empty database."""
        name = f"test_{uuid.uuid4().hex}"
        self._execute(f"CREATE DATABASE {name}")
        return self.url(name)

    def drop_database(self, url):
        self._execute(f"DROP DATABASE IF EXISTS {url.rpartition('/')[2]} WITH (FORCE)")

    def _execute(self, statement):
        with psycopg.connect(self.url(), autocommit=True, connect_timeout=10) as connection:
            connection.execute(statement)
