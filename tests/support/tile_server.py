"""A server of map tiles on the loopback address, which can be slow, have holes, and fail now and then."""

import io
import threading
import time
from collections import defaultdict
from contextlib import contextmanager
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

import numpy as np
from PIL import Image

EAST, WEST = (200, 40, 40), (40, 200, 40)
MERIDIAN, SUMMIT = 20.0, (10.0, 50.0)


def places(z, x, y, side):
    """The longitude and latitude of each pixel's centre, by Web Mercator's formula."""
    across, down = np.meshgrid(*(((index + (np.arange(side) + 0.5) / side) / 2**z) for index in (x, y)))
    return 360 * across - 180, np.degrees(np.arctan(np.sinh(np.pi * (1 - 2 * down))))


def metres(lon, lat):
    return 500 + 4000 * np.exp(-((lon - SUMMIT[0]) ** 2 + (lat - SUMMIT[1]) ** 2) / 4)


def tile(kind, z, x, y, side):
    lon, lat = places(z, x, y, side)
    if kind == "map":
        pixels = np.where((lon > MERIDIAN)[..., None], EAST, WEST)
    else:
        scale, offset = (10, 10000) if kind == "terrain-rgb" else (256, 32768)
        heights = np.full_like(lon, -80) if kind == "sunken" else metres(lon, lat)
        count = np.round((heights + offset) * scale).astype(int)
        pixels = np.dstack([count >> 16, (count >> 8) & 255, count & 255])
    file = io.BytesIO()
    Image.fromarray(pixels.astype(np.uint8)).save(file, "PNG", compress_level=1)
    return file.getvalue()


def shows_the_line(pixels):
    """In a picture of the map, green meets red down the middle."""
    row, middle = pixels[pixels.shape[0] // 2].astype(int), pixels.shape[1] // 2
    redness = row[:, 0] - row[:, 1]
    return (redness[middle - 20 : middle - 6] < -60).all() and (redness[middle + 6 : middle + 20] > 60).all()


class Handler(BaseHTTPRequestHandler):
    protocol_version = "HTTP/1.1"
    disable_nagle_algorithm = True

    def do_GET(self):
        server = self.server
        kind, *numbers = self.path.partition(".")[0].split("/")[1:]
        z, x, y = map(int, numbers)
        with server.lock:
            server.asked[kind, z, x, y].append(time.monotonic())
            server.agents.add(self.headers["User-Agent"])
            server.busy += 1
            server.most_busy = max(server.most_busy, server.busy)
        time.sleep(server.delay)
        status = server.status(z, x, y, len(server.asked[kind, z, x, y])) if z <= server.deepest else 404
        body = b"<html>Hello</html>" if status != 200 or kind == "page" else tile(kind, z, x, y, server.side)
        with server.lock:
            server.busy -= 1
        if status is None:  # hang up
            self.close_connection = True
            return
        self.send_response(status)
        self.send_header("Access-Control-Allow-Origin", "*")
        self.send_header("Content-Length", str(len(body)))
        self.end_headers()
        self.wfile.write(body)

    def log_message(self, *_):
        pass


@contextmanager
def tile_server(status=lambda z, x, y, tries: 200, delay=0.0, deepest=7, side=256):
    with ThreadingHTTPServer(("127.0.0.1", 0), Handler) as server:
        vars(server).update(status=status, delay=delay, deepest=deepest, side=side, lock=threading.Lock())
        vars(server).update(asked=defaultdict(list), agents=set(), busy=0, most_busy=0)
        server.address = lambda kind: f"http://127.0.0.1:{server.server_port}/{kind}/{{z}}/{{x}}/{{y}}.png"
        threading.Thread(target=server.serve_forever, args=[0.02], daemon=True).start()
        yield server
        server.shutdown()
