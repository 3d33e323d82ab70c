"""Chromium for the web table's tests."""

import contextlib
import os
import shutil

import pytest
from playwright.sync_api import expect, sync_playwright

FLAGS = [
    "--disable-gpu",
    "--disable-quic",
    "--no-first-run",
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-sync",
]
PATIENCE = 60_000  # milliseconds, for a busy machine
LAPTOP, PHONE, SMALL_PHONE = (1280, 800), (390, 844), (360, 640)

# Takes the first hint whenever the player is asked, as a person would: by pressing buttons.
PLAY_ON = """() => setInterval(() => {
    const find = (selector) => document.querySelector(selector);
    const place = document.body.dataset.revision + find("dialog[open] h2")?.textContent;
    const isWaiting = place === window.lastPlace && performance.now() < window.retryAt;
    if (!document.body.classList.contains("asked") || isWaiting) return;
    [window.lastPlace, window.retryAt] = [place, performance.now() + 1000];
    (find("dialog[open] .move") ?? find("#hint button") ?? find("#actions .move"))?.click();
}, 30)"""


@contextlib.contextmanager
def chromium():
    if (path := shutil.which("chromium")) is None:
        (pytest.fail if os.environ.get("CI") else pytest.skip)("there is no chromium on PATH")
    expect.set_options(timeout=PATIENCE)
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=path, args=FLAGS)
        yield browser
        browser.close()


def new_window(browser):
    """Return a page that trusts the tests' own certificates."""
    context = browser.new_context(locale="en-US", ignore_https_errors=True, reduced_motion="reduce")
    context.set_default_timeout(PATIENCE)
    return context.new_page()


def resize(page, size):
    if page.viewport_size != (wanted := {"width": size[0], "height": size[1]}):
        page.set_viewport_size(wanted)


def set_guard(page, milliseconds):
    """Set how long a changed button ignores clicks, for the buttons that change from now on."""
    page.evaluate(f"document.documentElement.style.setProperty('--guard', '{milliseconds}ms')")


def press(page, name):
    """Press the last button with this name, in the dialog if one is open."""
    place = page.locator("body:not(:has(dialog[open])), dialog[open]")
    place.get_by_role("button", name=name).last.click()


def move(page, name):
    """Press a button, and wait for the table to change."""
    body = page.locator("body")
    expect(page.get_by_role("button", name=name).last).to_be_visible()
    before = body.get_attribute("data-revision")
    press(page, name)
    expect(body).not_to_have_attribute("data-revision", before)
    expect(page.locator("dialog")).to_be_hidden()
