"""A private Redis server, with a password."""

import socket

from video_queue_tests.services.server import Server, require


class Redis(Server):
    password = "broker-password-3d7a"

    def __init__(self):
        self._program = require("redis-server")
        super().__init__()
        self.url = f"redis://:{self.password}@127.0.0.1:{self.port}/0"

    def command(self):
        options = {"bind": "127.0.0.1", "port": self.port, "requirepass": self.password, "save": ""}
        return [self._program, *(str(w) for k, v in options.items() for w in (f"--{k}", v))]

    def is_ready(self):
        with socket.socket() as probe:
            return probe.connect_ex(("127.0.0.1", self.port)) == 0
