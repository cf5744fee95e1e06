"""Reads the built site in headless Chromium, for the tests and the timings."""

import base64
import contextlib
import functools
import io
import os
import shutil
import threading
from collections.abc import Callable, Iterator
from typing import Any, TypeVar
from urllib.parse import quote

import numpy as np
from PIL import Image
from selenium import webdriver
from selenium.webdriver.chrome.service import Service
from selenium.webdriver.support.wait import WebDriverWait

from tools.book.server import Server
from tools.book.site import SITE
from tools.project import CourseError, find_program
from tools.rendering import Pixels

PATIENCE_SECONDS = 180
# Mesa through EGL, which needs no display: the same driver that the native programs draw with.
GRAPHICS = ["--use-angle=gles-egl", "--ignore-gpu-blocklist", "--enable-gpu", "--disable-gpu-watchdog"]
GRAPHICS += ["--disable-gpu-compositing", "--disable-gpu-rasterization"]  # the page itself is quicker without
QUIET = ["--no-first-run", "--disable-background-networking", "--disable-component-update", "--disable-quic"]
Result = TypeVar("Result")


class Reader:
    """A browser with the book open."""

    def __init__(self, driver: Any, address: str) -> None:
        self.driver = driver
        self.address = address

    def find(self, selector: str) -> Any:
        return self.until(functools.partial(self.driver.find_element, "css selector", selector))

    def until(self, condition: Callable[[], Result]) -> Result:
        result: Result = WebDriverWait(self.driver, PATIENCE_SECONDS, 0.1).until(lambda _: condition())
        return result

    def open(self, page: str) -> None:
        self.driver.get(self.address + page)

    def settled(self) -> str:
        """Waits for the lesson to load, and gives its state: running, finished or failed."""
        return str(self.find(".lab:not([data-state=picture], [data-state=loading])").get_attribute("data-state"))

    def start(self, command: str) -> str:
        """Opens the chapter of "03_triangle --shape rectangle", say, and clicks its picture."""
        self.open(f"{find_program(command.split()[0])[0].name}.html?run={quote(command)}")
        self.find(".lab-start").click()
        return self.settled()

    def finish(self, command: str) -> None:
        """Runs a command that has --frames to its end. Loading a page is slow, so a chapter that is open is used."""
        program, _, flags = command.partition(" ")
        if f"/{find_program(program)[0].name}.html" in self.driver.current_url:
            choose = """const bar = document.querySelector(".lab-bar");
                        [bar.querySelector("select").value, bar.querySelector("input").value] = arguments;
                        bar.requestSubmit();"""
            self.driver.execute_script(choose, program, flags)
        else:
            self.start(command)
        if self.find(".lab:is([data-state=finished], [data-state=failed])").get_attribute("data-state") == "failed":
            raise CourseError(f"{command} failed in the browser: {self.find('.lab-message').text}")

    def canvas(self) -> Pixels:
        """The lesson's pixels: as it left them if it has finished, or else as its next frame leaves them."""
        script = """const [done, inside] = [arguments[0], document.querySelector(".lab iframe").contentWindow];
                    inside.requestAnimationFrame(() => done(inside.document.querySelector("canvas").toDataURL()));"""
        png = base64.b64decode(self.driver.execute_async_script(script).partition(",")[2])
        return np.asarray(Image.open(io.BytesIO(png)).convert("RGB"))


@contextlib.contextmanager
def reading(*flags: str) -> Iterator[Reader]:
    """Serves the site, and starts Chromium with those extra flags."""
    browser, driver_program = shutil.which("chromium"), shutil.which("chromedriver")
    if not browser or not driver_program:
        raise CourseError("chromium and chromedriver must be on the PATH")
    options = webdriver.ChromeOptions()
    options.binary_location = browser
    as_root = ["--no-sandbox"] if os.geteuid() == 0 else []  # Chromium will not start as root without it
    options.arguments.extend(["--headless", "--window-size=1440,1100", "--disable-dev-shm-usage"])
    options.arguments.extend([*GRAPHICS, *QUIET, *as_root, *flags])
    options.set_capability("goog:loggingPrefs", {"browser": "ALL"})
    service = Service(driver_program, env={**os.environ, "EGL_PLATFORM": "surfaceless"})
    with Server(SITE) as server, webdriver.Chrome(service=service, options=options) as driver:
        driver.set_script_timeout(PATIENCE_SECONDS)
        threading.Thread(target=server.serve_forever, daemon=True).start()
        try:
            yield Reader(driver, server.address)
        finally:
            server.shutdown()
