"""Headless Chromium."""

from contextlib import contextmanager

from playwright.sync_api import sync_playwright

from video_queue_tests.services.server import require

# These keep the browser off the network.
_FLAGS = [
    *("--disable-gpu", "--disable-quic", "--no-first-run", "--disable-sync"),
    *("--disable-background-networking", "--disable-component-update"),
]


@contextmanager
def chromium():
    program = require("chromium")
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=program, args=_FLAGS)
