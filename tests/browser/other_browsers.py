"""Firefox and WebKit, each on a private display."""

import contextlib
import os

from selenium import webdriver
from selenium.webdriver.firefox.service import Service as FirefoxService
from selenium.webdriver.remote.file_detector import UselessFileDetector
from selenium.webdriver.webkitgtk.service import Service as WebKitService

from tests.support.desktop import Desktop
from tools.book.browser import reading_with
from tools.book.toolchain import conda_programs

GECKODRIVER = "geckodriver=0.37.1"  # Debian 12 has none


def firefox(env):
    options = webdriver.FirefoxOptions()
    options.binary_location = "/usr/bin/firefox-esr"
    options.set_preference("webgl.force-enabled", True)
    service = FirefoxService(str(conda_programs(GECKODRIVER) / "geckodriver"), log_path=os.devnull, env=env)
    return webdriver.Firefox(service=service, options=options)


def webkit(env):
    service = WebKitService("/usr/bin/WebKitWebDriver", log_path=os.devnull)
    service.env = env
    service.start()
    driver = webdriver.Remote(
        service.service_url, options=webdriver.WebKitGTKOptions(), file_detector=UselessFileDetector()
    )
    leave = driver.quit
    driver.quit = lambda: (leave(), service.stop())
    return driver


@contextlib.contextmanager
def reading_in(start, folder):
    own = {"HOME": str(folder), "LIBGL_ALWAYS_SOFTWARE": "1"}
    with contextlib.closing(Desktop(folder)) as desktop, reading_with(start(desktop.env | own)) as reader:
        reader.driver.set_window_size(1380, 880)
        yield reader
