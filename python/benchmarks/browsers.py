"""Starts a browser that is installed on the machine, for the page's stopwatch and the browser tests."""

import shutil
from collections.abc import Iterator
from contextlib import contextmanager

from playwright.sync_api import Browser, sync_playwright

PROGRAMS = {"chromium": ["chromium", "chromium-browser", "google-chrome"], "firefox": ["firefox-esr", "firefox"]}
# Chromium's own traffic is no part of the page's.
QUIET = ["--disable-background-networking", "--disable-component-update", "--disable-sync", "--disable-quic"]


def find_browser(name: str) -> str | None:
    return next(filter(None, map(shutil.which, PROGRAMS[name])), None)


@contextmanager
def launched(name: str) -> Iterator[Browser]:
    path = find_browser(name)
    if path is None:
        raise FileNotFoundError(f"{name} is not on PATH. Install it to open the page.")
    with sync_playwright() as playwright:
        if name == "firefox":
            # This channel speaks WebDriver BiDi, so it drives an ordinary Firefox.
            yield playwright.firefox.launch(executable_path=path, channel="moz-firefox")
        else:
            yield playwright.chromium.launch(executable_path=path, args=QUIET)
