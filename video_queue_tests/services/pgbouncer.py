"""A private PgBouncer in front of a private Postgres."""

import os
import shutil
import socket

from video_queue_tests.services.server import Server, require


class PgBouncer(Server):
    def __init__(self, postgres, pool_mode, **options):
        self._program = require("pgbouncer", os.pathsep.join([os.environ["PATH"], "/usr/sbin"]))
        super().__init__()
        self._postgres = postgres
        if postgres.user:
            self.user = postgres.user
            shutil.chown(self.folder, self.user)
        options |= {
            "listen_addr": "127.0.0.1",
            "listen_port": self.port,
            "unix_socket_dir": "",
            "auth_type": "any",
            "pool_mode": pool_mode,
        }
        lines = [
            "[databases]",
            f"* = host=127.0.0.1 port={postgres.port} user=postgres",
            "[pgbouncer]",
            *(f"{name} = {value}" for name, value in options.items()),
        ]
        (self.folder / "pgbouncer.ini").write_text("\n".join(lines) + "\n")

    def command(self):
        return [self._program, "pgbouncer.ini"]

    def is_ready(self):
        with socket.socket() as probe:
            return probe.connect_ex(("127.0.0.1", self.port)) == 0

    def url(self, direct_url):
        """The same database, through this pooler."""
        return direct_url.replace(f":{self._postgres.port}/", f":{self.port}/")
