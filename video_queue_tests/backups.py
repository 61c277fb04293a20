"""What an operator does to the ledger that the environment names, with the database's own tools."""

import re
import sqlite3
import subprocess
from contextlib import closing

import psycopg

from video_queue.settings import read_settings
from video_queue_tests.services.server import require

SCHEMA = "video_queue"


def execute(script):
    settings = read_settings()
    if settings.database_url:
        with psycopg.connect(settings.database_url, options=f"-c search_path={SCHEMA}") as database:
            database.execute(script)
    else:
        with closing(sqlite3.connect(settings.home / "ledger.sqlite")) as database:
            database.executescript(script)


def back_up():
    """The whole ledger as SQL."""
    settings = read_settings()
    if not settings.database_url:
        with closing(sqlite3.connect(settings.home / "ledger.sqlite")) as database:
            return "\n".join(database.iterdump())
    command = [require("pg_dump"), f"--schema={SCHEMA}", "--inserts", settings.database_url]
    dump = subprocess.run(command, capture_output=True, text=True, check=True).stdout
    # These lines are for psql, and hold a key that differs in each dump.
    return re.sub(r"^\\(un)?restrict .*", "", dump, flags=re.MULTILINE)


def lose_ledger():
    settings = read_settings()
    if settings.database_url:
        execute(f"DROP SCHEMA IF EXISTS {SCHEMA} CASCADE")
    for path in settings.home.glob("ledger.sqlite*"):
        path.unlink()


def restore(backup):
    lose_ledger()
    execute(backup)
