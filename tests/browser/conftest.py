"""These tests read the built site in Chromium: ./course book --test."""

import pytest

from tools.book.browser import reading

# Chromium's own advice on speed, and its notice of a context that was given up on purpose.
HARMLESS = ("GPU stall due to ReadPixels", "performance warning", "CONTEXT_LOST_WEBGL")


@pytest.fixture(scope="session")
def chromium():
    with reading() as opened:
        yield opened


@pytest.fixture
def reader(chromium):
    """Fails the test if the page logs an error or a warning, which is how WebGL reports a bad call."""
    yield chromium
    chromium.driver.get("about:blank")
    logged = [entry["message"] for entry in chromium.driver.get_log("browser") if entry["level"] != "INFO"]
    assert [message for message in logged if not any(words in message for words in HARMLESS)] == []
