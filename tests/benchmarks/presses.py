"""What a player feels of a press: the real program, on the real clock, seen in the X server's own pixels.

Each round is a fresh launch, so every screen is timed on its first opening, as a player meets it.
"""

import shutil
import subprocess
import tempfile
import time
from collections import defaultdict
from pathlib import Path
from statistics import median

import numpy as np

from pig.ui.framework.drawing.renderer import CURTAIN_SECONDS
from tests.benchmarks.bare_frame import MONITORS, BareFrames
from tests.benchmarks.figures import Timing
from tests.driver import Game
from tests.ui.framework.platform.desktop import Desktop

ROUNDS = {"1080p": 1, "4K": 2}
FIRST_PIXEL_TARGET = 0.1  # seconds, within which an answer is commonly said to feel instant
OPENING_TARGET = 0.4

SETUP = "--players", "Ann,Bo", "--goal", "10"
FLAGS = "--seed", "7", "--dice", "4,6,6"

_PATIENCE = 60  # seconds
_READING_SECONDS = 0.4  # on each screen before the next press
# The curtain is known by its hem: how far down the window each of these colours runs across it.
_HEM = {0.9717: 0xB8651A, 0.977: 0xFFC93C}


def visit(player):
    """Go to each of the screens that are most often opened, with a short game on the way."""
    player.open("picker", by="seat 0")
    player.open("title, going back", by="back")
    for screen, control in (
        ("Tour", "tour"),
        ("trophies", "records"),
        ("settings", "settings"),
        ("help", "help"),
    ):
        player.open(screen, by=control)
        player.open("title, going back", by="back")
    player.open("School", by="school")
    player.open("workshop", by="workshop")
    player.open("School, going back", by="back")
    player.open("title, going back", by="back")
    player.open("race", by="play", as_button="Play")
    player.open("pause", by="pause")
    player.open("race, going back", by="resume")
    for button in ("Roll", "Bank", "Roll", "Roll"):
        player.move(button)
    player.wait_for("result")
    player.open("review", by="review")


class Rehearsal:
    """Makes the visit in a small game with no window, to learn where on the screen each press goes."""

    def __init__(self, game):
        self._game = game
        self.spots = []  # in shares of the window

    def open(self, screen, *, by, as_button=None):
        self._game.wait(3)
        x, y = self._game.where(by)
        width, height = self._game.window.surface.size
        self.spots.append((x / width, y / height))
        self._game.click(by)

    def move(self, button):
        self.open(None, by=button.lower())

    def wait_for(self, screen):
        self._game.until(lambda: self._game.scene == screen, limit=20)


class Stopwatch:
    """Makes the visit with the mouse, and keeps the seconds that each press took to show."""

    def __init__(self, desktop, size):
        self._desktop = desktop
        self._width, self._height = size
        # It is already running, so that starting it is no part of a press.
        self._mouse = desktop.start("xdotool", "-", stdin=subprocess.PIPE, bufsize=0).stdin
        pixels = np.memmap(desktop.folder / "Xvfb_screen0", np.uint8, mode="r")[
            -4 * self._width * self._height :
        ]
        self._screen = np.asarray(pixels).view(np.uint32).reshape(self._height, self._width)
        self.spots = iter(())
        self.first_pixels = defaultdict(list)
        self.openings = defaultdict(list)

    def open(self, screen, *, by, as_button=None):
        pressed = self._press(as_button)
        _came, gone = self._watch_curtain()
        self.openings[screen].append(gone - pressed)

    def move(self, button):
        self._press(button)
        self._desktop.expect(button.lower())

    def wait_for(self, screen):
        """No press opens this one, so it is timed from when the curtain comes."""
        came, gone = self._watch_curtain()
        self.openings[screen].append(gone - came)
        time.sleep(2)  # a press straight after a game is taken for one that was meant for the game

    def _press(self, button):
        """Click on the next spot, and return when. A named button's first changed pixel is timed."""
        across, down = next(self.spots)
        y = round(down * self._height)
        self._mouse.write(f"mousemove {round(across * self._width)} {y}\n".encode())
        time.sleep(_READING_SECONDS)
        if button:
            before = self._row_at_rest(y)
        pressed = time.perf_counter()
        self._mouse.write(b"mousedown 1 mouseup 1\n")
        if button:
            self.first_pixels[button].append(_when(lambda: self._row(y) != before) - pressed)
        return pressed

    def _row(self, y):
        return self._screen[y].tobytes()

    def _row_at_rest(self, y):
        """Wait until nothing moves in this row of pixels, so that its next change is the press's doing."""
        row = None

        def is_unchanged():
            nonlocal row
            last, row = row, self._row(y)
            return row == last

        _when(is_unchanged, lasting=1)
        return row

    def _watch_curtain(self):
        """Return when the curtain came into view, and when it had gone for good."""

        def is_in_view():
            rows = [
                self._screen[int(down * self._height)] & 0xFFFFFF == colour for down, colour in _HEM.items()
            ]
            return np.all(rows, axis=0).any()

        return _when(is_in_view), _when(lambda: not is_in_view(), lasting=0.1)


def _when(is_so, *, lasting=0.0):
    """Wait until something has been so for this many seconds, and return when it began."""
    deadline = time.perf_counter() + _PATIENCE
    since = None
    while since is None or time.perf_counter() - since < lasting:
        assert time.perf_counter() < deadline, f"gave up waiting for {is_so.__name__}"
        time.sleep(0.001)
        since = (since or time.perf_counter()) if is_so() else None
    return since


def _prepare_saves(folder):
    """Start afresh, with a title that remembers the set-up."""
    shutil.rmtree(folder, ignore_errors=True)
    Game(folder, *SETUP, size=(480, 270)).close()
    (folder / "game.json").unlink()


def _rehearse(folder):
    _prepare_saves(folder)
    game = Game(folder, *FLAGS, size=(960, 540), glances=True)
    rehearsal = Rehearsal(game)
    visit(rehearsal)
    game.close()
    return rehearsal.spots


def measure():
    with tempfile.TemporaryDirectory() as folder:
        spots = _rehearse(Path(folder, "saves"))
    for monitor in MONITORS:
        yield from _measure_on(monitor, spots)


def _measure_on(monitor, spots):
    with tempfile.TemporaryDirectory() as folder, Desktop() as desktop:
        desktop.open(Path(folder), monitor.size, ("-fbdir", folder))
        bare = BareFrames(desktop, monitor)
        stopwatch = Stopwatch(desktop, monitor.size)
        for _ in range(ROUNDS[monitor.name]):
            bare.take_turn()
            _prepare_saves(Path(folder, "saves"))
            desktop.launch("--fullscreen", *FLAGS)
            time.sleep(2)  # the rest of starting up belongs to the group `launching`
            stopwatch.spots = iter(spots)
            visit(stopwatch)
            desktop.game.terminate()
            desktop.exit()
        bare.take_turn()
    for button, times in stopwatch.first_pixels.items():
        what = f"{button} to its first changed pixel, {monitor.name}"
        yield Timing(what, median(times), bare.baseline, FIRST_PIXEL_TARGET)
    for screen, times in stopwatch.openings.items():
        what = f"Fully open, {monitor.name}, {screen}"
        yield Timing(what, median(times), bare.baseline, OPENING_TARGET, fixed=CURTAIN_SECONDS)
