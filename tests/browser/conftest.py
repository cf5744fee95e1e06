"""These tests read the built site: ./course book --test. `reader` is Chromium; `anyone` is each browser in turn."""

import pytest

from tests.browser import other_browsers
from tools.book.browser import reading

# Chromium's own advice on speed, and its notice of a context that was given up on purpose.
HARMLESS = ("GPU stall due to ReadPixels", "performance warning", "CONTEXT_LOST_WEBGL")


@pytest.fixture(scope="session")
def chromium():
    with reading() as opened:
        yield opened


@pytest.fixture(scope="session")
def firefox(tmp_path_factory):
    with other_browsers.reading_in(other_browsers.firefox, tmp_path_factory.mktemp("firefox")) as opened:
        yield opened


@pytest.fixture(scope="session")
def webkit(tmp_path_factory):
    with other_browsers.reading_in(other_browsers.webkit, tmp_path_factory.mktemp("webkit")) as opened:
        yield opened


def forget(browser):
    browser.open("play/player.html")
    browser.script("localStorage.clear()")


@pytest.fixture
def reader(chromium):
    """Fails the test if the page logs an error or a warning, which is how WebGL reports a bad call.

    A test adds to `reader.expected` the words of any that it means to cause.
    """
    chromium.expected = list(HARMLESS)
    yield chromium
    forget(chromium)
    chromium.driver.execute_cdp_cmd("Emulation.clearDeviceMetricsOverride", {})
    chromium.driver.execute_cdp_cmd("Emulation.setTouchEmulationEnabled", {"enabled": False})
    logged = [entry["message"] for entry in chromium.driver.get_log("browser") if entry["level"] != "INFO"]
    assert [message for message in logged if not any(words in message for words in chromium.expected)] == []


@pytest.fixture(params=["reader", "firefox", "webkit"], ids=["chromium", "firefox", "webkit"])
def anyone(request):
    browser = request.getfixturevalue(request.param)
    yield browser
    forget(browser)


@pytest.fixture
def downloads(reader, tmp_path):
    """The folder that Chromium saves into."""
    (folder := tmp_path / "downloads").mkdir()
    reader.driver.execute_cdp_cmd("Browser.setDownloadBehavior", {"behavior": "allow", "downloadPath": str(folder)})
    return folder
