"""Tiles come over the network, and a request that fails is made again."""

import numpy as np
import pytest

from tests.support.tile_server import MERIDIAN, shows_the_line, tile_server

REQUESTS = """return document.querySelector(".lab iframe").contentWindow.performance.getEntriesByType("resource")
                  .filter((entry) => entry.name.includes(`/tiles/${arguments[0]}/`)).length;"""


@pytest.fixture
def page(chromium):
    """The browser logs each failure, as it should."""
    yield chromium
    chromium.driver.execute_cdp_cmd("Network.setBlockedURLs", {"urls": []})
    chromium.driver.get("about:blank")
    chromium.driver.get_log("browser")


def test_the_mountain_comes_when_the_network_does(page):
    page.driver.execute_cdp_cmd("Network.enable", {})
    page.driver.execute_cdp_cmd("Network.setBlockedURLs", {"urls": ["*/tiles/6/*"]})
    page.start("14_tiled_globe --at=-105.49,37.58 --altitude 12000 --no-invent")
    page.until(lambda: page.driver.execute_script(REQUESTS, 6))
    without = page.canvas()
    assert not page.driver.execute_script(REQUESTS, 7)
    page.driver.execute_cdp_cmd("Network.setBlockedURLs", {"urls": []})
    page.until(lambda: page.driver.execute_script(REQUESTS, 7))  # a child is asked for only once its parent is here
    assert not np.array_equal(page.canvas(), without)


def test_a_map_comes_from_a_slow_server_that_fails_at_first(page):
    with tile_server(lambda z, x, y, tries: 503 if tries == 1 and z in (1, 4) else 200, delay=0.05) as server:
        page.start(f"14_tiled_globe --sun-height 90 --at {MERIDIAN},45 --altitude 3e5 --tiles {server.address('map')}")
        page.until(lambda: any(z == 6 for _, z, _, _ in list(server.asked)))
        page.until(lambda: shows_the_line(page.canvas()))
    assert server.most_busy <= 4


def test_a_basin_below_sea_level_is_dry(page):
    def is_desert():
        red, _, blue = page.canvas().mean(axis=(0, 1))[:3]
        return red > blue + 10

    with tile_server(deepest=4) as server:
        view = "--sun-height 90 --at=-116.8,36.25 --altitude 3e4 --tilt 0"
        page.start(f"14_tiled_globe {view} --heights {server.address('sunken')}")
        page.until(lambda: any(z == 4 for _, z, _, _ in list(server.asked)) and is_desert())
        assert page.driver.execute_script(REQUESTS.replace("${arguments[0]}/", "inland.png"))
