"""Dagster's UI in headless Chromium, used as a person would."""

import re
from contextlib import contextmanager

from playwright.sync_api import expect

from video_queue_tests.services.chromium import chromium
from video_queue_tests.waiting import PATIENCE_SECONDS


class DagsterUI:
    def __init__(self, page):
        self.page = page

    def visit(self, path):
        self.page.goto(path, wait_until="commit")

    def sees(self, *texts):
        for text in texts:
            expect(self.page.get_by_text(text).first).to_be_visible(timeout=PATIENCE_SECONDS * 1000)

    def click(self, button):
        self.page.get_by_role("button", name=button).first.click()

    def open_partition(self, asset, key):
        self.visit(f"/assets/{asset}?view=partitions&partition={key}")

    def launch(self, job, config):
        self.visit(f"/locations/video_queue/jobs/{job}/playground")
        self.sees("ops:")
        self.page.locator(".CodeMirror").first.click()
        self.page.keyboard.press("ControlOrMeta+A")
        self.page.keyboard.insert_text(str({"ops": {job: {"config": config}}}))
        self.click("Launch Run")
        self.page.wait_for_url(re.compile("/runs/"), wait_until="commit")

    def leave(self):
        """An open page keeps polling, which slows all else down."""
        self.page.goto("about:blank")


@contextmanager
def dagster_ui(url):
    with chromium() as browser:
        page = browser.new_page(base_url=url, viewport={"width": 1440, "height": 900})
        page.set_default_timeout(PATIENCE_SECONDS * 1000)
        yield DagsterUI(page)
