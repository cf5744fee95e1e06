"""A real window on a private X server, driven by real key, mouse, resize and drop events.

A test asks for the fixture `desktop` (see tests/conftest.py), then: window = desktop.open("02_point").
"""

import json
import os
import shlex
import subprocess
import time

import numpy as np
from Xlib import X, display
from Xlib.protocol import event

from tools.project import executable

PATIENCE_SECONDS = 60  # only ever used up by a test that is failing


def wait_for(condition, what):
    deadline = time.monotonic() + PATIENCE_SECONDS
    while not (result := condition()):
        assert time.monotonic() < deadline, f"gave up waiting for {what}"
        time.sleep(0.02)
    return result


class Desktop:
    def __init__(self, folder):
        self.folder = folder
        self.windows = []
        command = ["Xvfb", "-displayfd", "1", "-screen", "0", "1400x900x24", "-nolisten", "tcp", "-noreset"]
        self.server = subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL, text=True)
        self.name = ":" + self.server.stdout.readline().strip()
        self.env = {k: v for k, v in os.environ.items() if k != "WAYLAND_DISPLAY"}
        self.env |= {"DISPLAY": self.name, "SDL_VIDEODRIVER": "x11", "XAUTHORITY": os.devnull}
        self.x = display.Display(self.name)

    def xdotool(self, *words):
        done = subprocess.run(["xdotool", *map(str, words)], env=self.env, capture_output=True, text=True, check=False)
        return done.stdout.strip()

    def open(self, command, *extra, env=None):
        """Starts a lesson at 400x300, with --report, and waits until it has drawn something."""
        return Window(self, command, extra, env or {})

    def close(self):
        for window in self.windows:
            window.process.kill()
            window.process.wait()
        self.x.close()
        self.server.terminate()
        self.server.communicate()


class Window:
    def __init__(self, desktop, command, extra, env):
        self.desktop = desktop
        program, *flags = shlex.split(command)
        self.log = desktop.folder / f"stderr-{len(desktop.windows)}.txt"
        with self.log.open("w") as log:
            arguments = [executable(program), "--size", "400x300", "--quality", "low", "--report", *flags]
            arguments += map(str, extra)
            self.process = subprocess.Popen(
                arguments, cwd=desktop.folder, env=desktop.env | env, stdout=subprocess.PIPE, stderr=log, text=True
            )
        desktop.windows.append(self)
        self.wait_for_message("Controls:")
        self.id = int(
            desktop.xdotool("search", "--sync", "--onlyvisible", "--name", f"^{executable(program).stem}$").split()[-1]
        )
        self.x = desktop.x.create_resource_object("window", self.id)
        desktop.xdotool("windowmove", self.id, 0, 0, "windowfocus", self.id)
        self.wait_for_pixels(lambda pixels: pixels.any(), "the first frame")

    def pixels(self):
        """What is on the screen, panel and all."""
        size = self.x.get_geometry()
        data = self.x.get_image(0, 0, size.width, size.height, X.ZPixmap, 0xFFFFFF).data
        data = data.encode() if isinstance(data, str) else data
        return np.frombuffer(data, np.uint8).reshape(size.height, size.width, 4)[:, :, 2::-1]

    def wait_for_pixels(self, condition, what):
        return wait_for(lambda: [pixels] if condition(pixels := self.pixels()) else None, what)[0]

    def wait_until_still(self):
        def still():
            before = self.pixels()
            time.sleep(0.3)
            return [before] if np.array_equal(before, self.pixels()) else None

        return wait_for(still, "the picture to stop changing")[0]

    def stderr(self):
        return self.log.read_text()

    def wait_for_message(self, words):
        wait_for(lambda: words in self.stderr() or self.process.poll() is not None, f"'{words}' on stderr")
        assert words in self.stderr(), self.stderr()

    def key(self, name):
        self.desktop.xdotool("key", name)

    def move(self, x, y):
        self.desktop.xdotool("mousemove", "--window", self.id, x, y)

    def click(self, x, y, button=1):
        """Buttons 4 and 5 are the wheel, forward and back."""
        self.move(x, y)
        self.desktop.xdotool("sleep", 0.1, "click", button)

    def drag(self, start, end, button=1):
        self.move(*start)
        self.desktop.xdotool("sleep", 0.1, "mousedown", button)
        self.move(*end)
        self.desktop.xdotool("sleep", 0.1, "mouseup", button)

    def resize(self, width, height):
        self.desktop.xdotool("windowsize", "--sync", self.id, width, height)

    def drop(self, path):
        """Plays a file manager's part in the XDND protocol."""
        x = self.desktop.x
        atom = x.intern_atom
        source = x.screen().root.create_window(0, 0, 1, 1, 0, X.CopyFromParent)
        source.set_selection_owner(atom("XdndSelection"), X.CurrentTime)
        for name, data in {
            "XdndEnter": [5 << 24, atom("text/uri-list"), 0, 0],
            "XdndPosition": [0, 0, X.CurrentTime, atom("XdndActionCopy")],
            "XdndDrop": [0, X.CurrentTime, 0, 0],
        }.items():
            self.x.send_event(event.ClientMessage(window=self.x, client_type=atom(name), data=(32, [source.id, *data])))
        x.flush()

        def receive(wanted):
            return wait_for(lambda: x.pending_events() and wanted(got := x.next_event()) and [got], "the drop")[0]

        asked = receive(lambda got: got.type == X.SelectionRequest)
        asked.requestor.change_property(asked.property, asked.target, 8, f"{path.as_uri()}\r\n".encode())
        fields = {key: getattr(asked, key) for key in ("time", "requestor", "selection", "target", "property")}
        asked.requestor.send_event(event.SelectionNotify(**fields))
        x.flush()
        receive(lambda got: got.type == X.ClientMessage and got.client_type == atom("XdndFinished"))

    def quit(self):
        """Presses Escape, and returns the report."""
        self.key("Escape")
        output, _ = self.process.communicate(timeout=PATIENCE_SECONDS)
        assert self.process.returncode == 0, self.stderr()
        return json.loads(output)
