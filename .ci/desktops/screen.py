"""A 1920x1080 X desktop, and the real game on it, known only by its flags, its event log and its window."""

import json
import os
import re
import subprocess
import sys
import time
from collections import deque
from contextlib import ExitStack
from pathlib import Path

from PIL import ImageGrab

ROOT = Path(__file__).parents[2]
SOURCE = sys.executable, ROOT / "main.py"
WINE = "bash", ROOT / ".ci" / "wine"
SOURCE_ON_WINE = *WINE, ROOT / "main.py"
WIDTH = 1920
HEIGHT = 1080
PATIENCE = 90  # only a hang takes this long
QUIET = {"stdout": subprocess.DEVNULL, "stderr": subprocess.DEVNULL}


def wait_for(condition, what):
    give_up = time.monotonic() + PATIENCE
    while not (result := condition()):
        assert time.monotonic() < give_up, f"still waiting for {what}"
        time.sleep(0.05)
    return result


class Screen(ExitStack):
    """A virtual desktop with a window manager. Leaving it ends every program that was started on it."""

    def open(self, folder):
        self.folder = folder
        self.environment = {name: value for name, value in os.environ.items() if not name.startswith("SDL_")}
        self.environment.pop("WAYLAND_DISPLAY", None)
        self.environment.pop("PIG_DATA_DIR", None)
        options = "-displayfd", "1", "-screen", "0", f"{WIDTH}x{HEIGHT}x24", "-nolisten", "tcp", "-noreset"
        server = self.start("Xvfb", *options, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL)
        self.environment["DISPLAY"] = f":{int(server.stdout.readline())}"
        managed = folder / "managed"
        own_files = {"XDG_CONFIG_HOME": str(folder), "XDG_CACHE_HOME": str(folder)}
        self.start("openbox", "--startup", f"touch '{managed}'", variables=own_files, **QUIET)
        wait_for(managed.exists, "the window manager")
        self.run("xdotool", "mousemove", 0, 0)

    def start(self, *command, variables=None, **streams):
        environment = self.environment | (variables or {})
        process = self.enter_context(subprocess.Popen(map(str, command), env=environment, **streams))
        self.callback(stop, process)
        return process

    def run(self, *command):
        """What a program prints."""
        return subprocess.check_output(map(str, command), env=self.environment, text=True, timeout=PATIENCE)

    def windows(self):
        return re.findall(r"0x\w+", self.run("xprop", "-root", "_NET_CLIENT_LIST"))

    def only_window(self):
        return wait_for(lambda: len(found := self.windows()) == 1 and found[0], "one window")

    def inside(self):
        """The left, top, right and bottom of what the program draws, in pixels."""
        facts = self.run("xwininfo", "-id", self.only_window())
        left, top, width, height = map(int, re.findall(r"(?:Absolute.*|Width|Height): +(-?\d+)", facts))
        return left, top, left + width, top + height

    def outside(self):
        """The left, top, right and bottom of the window with its title bar and border."""
        frame = self.run("xprop", "-id", self.only_window(), "_NET_FRAME_EXTENTS")
        west, east, north, south = map(int, re.findall(r"\d+", frame))
        left, top, right, bottom = self.inside()
        return left - west, top - north, right + east, bottom + south

    def still_picture(self):
        """What the window shows, once that has stopped changing."""
        latest = deque(maxlen=10)

        def is_still():
            latest.append(ImageGrab.grab(self.inside(), xdisplay=self.environment["DISPLAY"]))
            return latest.count(latest[-1]) == latest.maxlen

        wait_for(is_still, "a still picture")
        return latest[-1]

    def key(self, *keys):
        self.run("xdotool", "windowactivate", "--sync", self.only_window(), "key", *keys)

    def close_window(self):
        """Do what the title bar's button does, which needs neither the focus nor the keyboard."""
        self.run("wmctrl", "-i", "-c", self.only_window())


class Game:
    """A running Pig, which a test follows through its event log."""

    def __init__(self, screen, program, *flags, name="game", variables=None, saves=None):
        """`saves` is where the game is expected to save by itself. Without that it is given a folder."""
        self.saves = saves or screen.folder / name
        self._log = screen.folder / f"{name}.jsonl"
        self._log.touch()
        self._entries_read = 0
        usual = "--events", self._log, *(() if saves else ("--data-dir", self.saves))
        self.process = screen.start(*program, *usual, *flags, variables=variables, stderr=subprocess.PIPE)

    def expect(self, kind, **fields):
        """Read on through the event log to the next such entry."""

        def arrived():
            assert self.process.poll() is None, self.process.stderr.read()
            for line in self._log.read_text().split("\n")[self._entries_read : -1]:
                self._entries_read += 1
                entry = json.loads(line)
                assert entry["event"] != "notice", entry["text"]
                if entry["event"] == kind and fields.items() <= entry.items():
                    return True
            return False

        wait_for(arrived, f"{kind} {fields}")


def stop(process):
    process.terminate()
    try:
        process.wait(5)
    except subprocess.TimeoutExpired:
        process.kill()
