"""A playground for each test, and its page in headless Chromium. TILESLEUTH names the binary."""

import os
import re
import shutil
import subprocess
from pathlib import Path

import pytest
from playwright.sync_api import expect, sync_playwright

BINARY = Path(os.environ.get("TILESLEUTH", "target/debug/tilesleuth")).resolve()
SIZES = {"desktop": {"width": 1280, "height": 800}, "phone": {"width": 390, "height": 844}}
expect.set_options(timeout=30_000)


class Playground:
    def __init__(self, folder):
        self.folder = folder
        self.start(port=0)

    def start(self, port):
        command = [BINARY, "playground", "--port", str(port)]
        self.process = subprocess.Popen(command, cwd=self.folder, stdout=subprocess.PIPE, text=True)
        self.url, self.port = re.search(r"(http://\S+:(\d+))", self.process.stdout.readline()).groups()

    def output(self, *arguments):
        settings = {**os.environ, "DATABASE_URL": "sqlite://tilesleuth-playground.db"}
        return subprocess.check_output([BINARY, *arguments], cwd=self.folder, env=settings, text=True)

    def stop(self):
        self.process.terminate()
        self.process.communicate()
        assert self.process.returncode == 0

    def restart(self, page):
        self.stop()
        page.wait_for_selector("body[data-state=lost]")
        self.start(self.port)
        page.wait_for_selector("body[data-state=ready]")


@pytest.fixture
def playground(tmp_path):
    playground = Playground(tmp_path)
    yield playground
    playground.stop()
    assert (tmp_path / "tilesleuth-playground.db").exists()
    assert not (tmp_path / "tilesleuth.db").exists()


@pytest.fixture(scope="session")
def browser():
    chromium = shutil.which("chromium")
    assert chromium, "chromium is not on PATH"
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=chromium)


@pytest.fixture(params=SIZES)
def page(request, browser, playground):
    with browser.new_page(viewport=SIZES[request.param]) as page:
        strays = []
        page.on("request", lambda sent: sent.url.startswith(playground.url) or strays.append(sent.url))
        page.on("pageerror", lambda error: strays.append(str(error)))
        page.goto(playground.url)
        page.wait_for_selector("body[data-state=ready]")
        yield page
    assert strays == []
