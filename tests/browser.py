"""Real Chromium for the pages' tests. A script error or a request that leaves the machine fails the test."""

import shutil

import cv2
import numpy as np
import pytest
from playwright.sync_api import Error, expect, sync_playwright

from tests.made_up import frame_shown

PATIENCE_MS = 30_000
SETTLED = """() => new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done)))"""


@pytest.fixture(scope="module")
def chromium():
    expect.set_options(timeout=PATIENCE_MS)
    with sync_playwright() as playwright:
        # With none on the PATH, Playwright uses its own: `playwright install chrome`.
        program = next(filter(None, map(shutil.which, ("chromium", "chromium-browser", "google-chrome"))), None)
        try:
            browser = playwright.chromium.launch(executable_path=program, channel=None if program else "chrome")
        except Error:
            if program:
                raise
            pytest.skip("needs Chromium or Chrome")
        yield browser
        browser.close()


@pytest.fixture
def open_page(chromium):
    context = chromium.new_context(viewport={"width": 1366, "height": 768})
    context.set_default_timeout(PATIENCE_MS)
    faults = []
    context.on("weberror", lambda error: faults.append(error.error.stack))
    context.on("console", lambda message: "Content Security Policy" in message.text and faults.append(message.text))
    local = ("file:", "data:", "blob:", "http://127.0.0.1:")
    context.on("request", lambda request: request.url.startswith(local) or faults.append(request.url))

    def open_page(address):
        page = context.new_page()
        page.goto(address)
        return page

    yield open_page
    context.close()
    assert not faults


def press(page, *keys):
    for key in keys:
        page.keyboard.press(key)


def wait_for_pictures(page):
    page.evaluate(SETTLED)
    expect(page.locator(".screen").first).to_be_attached()
    expect(page.locator(".screen:not([data-ready=true])")).to_have_count(0)
    page.evaluate(SETTLED)


def frame_on_show(page, screen=0):
    """Which frame of a `counting_video` is on the screen, read from a screenshot."""
    page.evaluate(SETTLED)
    expect(page.locator(".screen[data-doubted=true]")).to_have_count(0)
    wait_for_pictures(page)
    box = page.locator(".screen").nth(screen).bounding_box()
    clear_of_overlays = {
        "x": box["x"] + box["width"] * 0.75,
        "y": box["y"] + box["height"] / 2,
        "width": 2,
        "height": 2,
    }
    return frame_shown(cv2.imdecode(np.frombuffer(page.screenshot(clip=clear_of_overlays), np.uint8), 0).mean())


def drawn_box(page):
    """The extent of what the overlay has drawn, as fractions of the video element, or None if it is blank."""
    wait_for_pictures(page)
    return page.evaluate("""() => {
      const canvas = document.querySelector(".screen canvas"), { width, height } = canvas;
      const { data } = canvas.getContext("2d").getImageData(0, 0, width, height), xs = new Set(), ys = new Set();
      for (let i = 0; i < width * height; i++) if (data[4 * i + 3]) xs.add(i % width), ys.add(Math.floor(i / width));
      const at = canvas.getBoundingClientRect();
      const video = document.querySelector(".screen video").getBoundingClientRect();
      const place = (most) => [
        (most(...xs) + at.left - video.left) / video.width, (most(...ys) + at.top - video.top) / video.height];
      return xs.size ? [...place(Math.min), ...place(Math.max)] : null;
    }""")
