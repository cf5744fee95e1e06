"""Reads the built site in a browser, for the tests and the timings."""

import base64
import contextlib
import functools
import io
import os
import shutil
import threading
from collections.abc import Callable, Iterator
from pathlib import Path
from typing import Any, TypeVar
from urllib.parse import quote

import numpy as np
from PIL import Image
from selenium import webdriver
from selenium.common import StaleElementReferenceException
from selenium.webdriver.chrome.service import Service
from selenium.webdriver.support.wait import WebDriverWait

from tools.book.server import Server
from tools.book.site import SITE
from tools.project import CourseError, find_program
from tools.rendering import Pixels

PATIENCE_SECONDS = float(os.environ.get("COURSE_PATIENCE", "180"))  # less, to see a test fail sooner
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

    def all(self, selector: str) -> list[Any]:
        return list(self.driver.find_elements("css selector", selector))

    def script(self, text: str, *arguments: Any) -> Any:
        return self.driver.execute_script(text, *arguments)

    def until(self, condition: Callable[[], Result]) -> Result:
        wait = WebDriverWait(self.driver, PATIENCE_SECONDS, 0.05, [StaleElementReferenceException])
        result: Result = wait.until(lambda _: condition())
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
            self.script(choose, program, flags)
        else:
            self.start(command)
        if self.find(".lab:is([data-state=finished], [data-state=failed])").get_attribute("data-state") == "failed":
            raise CourseError(f"{command} failed in the browser: {self.find('.lab-message').text}")

    def canvas(self) -> Pixels:
        """The lesson's pixels: as it left them if it has finished, or else as its next frame leaves them."""
        script = """const frame = document.querySelector(".lab iframe");
                    if (!frame) throw Error(`stopped: ${document.querySelector(".lab-message").textContent}`);
                    return frame.contentWindow.player.picture().toDataURL();"""
        png = base64.b64decode(self.script(script).partition(",")[2])
        return np.asarray(Image.open(io.BytesIO(png)).convert("RGB"))


@contextlib.contextmanager
def serving(folder: Path) -> Iterator[str]:
    """Gives the folder's address."""
    with Server(folder) as server:
        threading.Thread(target=server.serve_forever, daemon=True).start()
        try:
            yield server.address
        finally:
            server.shutdown()


@contextlib.contextmanager
def reading_with(driver: Any) -> Iterator[Reader]:
    """Serves the site to that browser, and closes the browser afterwards."""
    with driver, serving(SITE) as address:
        driver.set_script_timeout(PATIENCE_SECONDS)
        yield Reader(driver, address)


def reading(*flags: str) -> contextlib.AbstractContextManager[Reader]:
    """Starts Chromium with those extra flags."""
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
    return reading_with(webdriver.Chrome(service=service, options=options))
