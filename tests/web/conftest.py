"""A real Chromium, and a person at its keyboard. PAGE_SCREENSHOTS names a folder for pictures."""

import os
import shutil
from contextlib import ExitStack
from pathlib import Path

import pytest
from axe_playwright_python.sync_playwright import Axe
from playwright.sync_api import expect, sync_playwright

from harness import WAIT, Server

INSTANCES = """
local:
  emergency_number: 999
  crisis_line: Samaritans on 116 123
  services:
    consultation_24: {name: Riverside Urgent Care, link: "https://riverside.example/book"}
  page: {tokens_per_minute: 1000, requests_per_minute: 1000}
"""
PHONE, DESKTOP = {"width": 320, "height": 640}, {"width": 1280, "height": 800}
LOOKS = {"phone-light": (PHONE, "light"), "desktop-dark": (DESKTOP, "dark")}
OTHER_LOOKS = {"phone-dark": (PHONE | {"width": 390}, "dark"), "desktop-light": (DESKTOP, "light")}
STANDARDS = ["wcag2a", "wcag2aa", "wcag21a", "wcag21aa", "wcag22aa", "best-practice"]
expect.set_options(timeout=WAIT * 1000)


class Person:
    def __init__(self, page):
        self.page = page

    def settle(self):
        expect(self.page.locator("body[data-screen]:not(.busy)")).to_be_attached()

    def button(self, name):
        return self.page.get_by_role("button", name=name, exact=True)

    def press(self, name):
        self.button(name).click()
        self.settle()

    def choose_from_menu(self, name):
        self.press("Menu")
        self.press(name)

    def type(self, text):
        self.page.locator(".composer textarea").fill(text)
        self.page.keyboard.press("Enter")
        self.settle()

    def reload(self):
        self.page.reload()
        self.settle()

    def sees(self, selector):
        return self.page.locator(selector).count() > 0

    def text(self, selector="main"):
        return self.page.locator(selector).inner_text()

    def deny_until(self, selector):
        """Confirms a summary and says no to anything else, with the controls wherever there are some."""
        for _ in range(60):
            if self.sees(selector):
                return
            names = self.page.locator(".controls button, .step button:not(.plain)").all_inner_texts()
            wanted = (
                ["Yes"] if self.sees(".reply:last-child .record") else ["No", "No to all", "None of these"]
            )
            if names:
                self.press(next((name for name in wanted if name in names), names[0]))
            else:
                self.type("nothing else")
        raise AssertionError(f"{selector} never appeared")

    def memory(self):
        return self.page.evaluate("JSON.parse(sessionStorage['anamna:local'])")

    def inspect(self, state):
        """The screen passes axe and does not scroll sideways, narrow and wide, light and dark."""
        page, folder = self.page, os.environ.get("PAGE_SCREENSHOTS")
        for look, (size, scheme) in (LOOKS | OTHER_LOOKS if folder else LOOKS).items():
            page.set_viewport_size(size)
            page.emulate_media(color_scheme=scheme)
            page.evaluate("scrollTo(0, 0)")
            if folder:
                page.screenshot(path=Path(folder, f"{state}-{look}.png"), full_page=not self.sees(":modal"))
            if look in LOOKS:
                assert page.evaluate("document.documentElement.scrollWidth") <= size["width"], (state, look)
                # Seen whole, so that nothing is judged while it is scrolled under the message box.
                page.set_viewport_size(size | {"height": page.evaluate("document.body.scrollHeight")})
                found = Axe().run(page, options={"runOnly": STANDARDS, "resultTypes": ["violations"]})
                assert found.violations_count == 0, f"{state}, {look}: {found.generate_report()}"
        page.set_viewport_size(DESKTOP)


@pytest.fixture(scope="module")
def browser():
    """Playwright holds the thread's event loop, so it must be gone before other tests run."""
    chromium = shutil.which("chromium")
    if chromium is None:
        (pytest.fail if os.environ.get("CI") else pytest.skip)("The page's tests need `chromium` on PATH.")
    quiet = ["--disable-background-networking", "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1"]
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=chromium, args=[*quiet, "--no-proxy-server"])


@pytest.fixture(scope="module")
def site(make_settings, dialogue):
    running = Server(make_settings(INSTANCES), dialogue)
    yield running
    running.stop()


@pytest.fixture
def visit(browser, site):
    """Opens a page as a new visitor. A script error or a breach of the page's policy fails the test."""
    faults = []

    def note(message):
        if message.type == "error" and "Failed to load resource" not in message.text:
            faults.append(message.text)

    with ExitStack() as stack:

        def open_page(url=site.url, **options):
            context = browser.new_context(viewport=DESKTOP, reduced_motion="reduce", **options)
            page = stack.enter_context(context).new_page()
            page.on("pageerror", faults.append)
            page.on("console", note)
            page.goto(url)
            person = Person(page)
            person.settle()
            return person

        yield open_page
    assert faults == []


@pytest.fixture
def person(visit):
    return visit()
