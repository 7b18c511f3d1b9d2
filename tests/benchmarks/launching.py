"""How long a launch takes in a real window, beside a bare pygame window's.

A launch is over when a press has been acted on. The press is M, made as soon as the title is up, and it has
been acted on when the settings on disk say that the sound is off. So whatever keeps a press waiting counts.

The programs take turns, so that a slow minute is slow for all. The download is the one that is in dist/.
"""

import json
import mmap
import platform
import shutil
import subprocess
import sys
import tempfile
import time
from contextlib import contextmanager
from pathlib import Path
from statistics import median
from typing import NamedTuple

from pig import __version__
from tests.benchmarks.figures import Figure
from tests.households import full_house, long_history, twelve_games_waiting
from tests.session.sessions import open_session, play, think
from tests.ui.framework.platform.desktop import MAIN, Desktop

ROUNDS = 15
SIZE = 1920, 1200
DOWNLOAD = MAIN.parent / "dist" / f"pig-{__version__}-linux-{platform.machine()}.tar.gz"
BARE = """
import pygame
pygame.display.init()
window = pygame.Window("Bare", (1280, 720))
window.get_surface().fill("purple")
window.flip()
pygame.time.wait(60_000)
"""
_PATIENCE = 60  # seconds


class Launch(NamedTuple):
    """The seconds until each stage of a launch."""

    first_frame: float
    title: float
    press: float


class Stopwatch:
    """Launches programs on a desktop of its own, and watches the X server's pixels."""

    def __init__(self, desktop, folder):
        desktop.open(folder, SIZE, ("-fbdir", folder))
        desktop.environment.pop("PYTHONDONTWRITEBYTECODE", None)  # which some build machines set
        self._environment = desktop.environment
        self._saves = folder / "saves"
        # It is already running, so that starting it is no part of a press.
        self._keyboard = desktop.start("xdotool", "-", stdin=subprocess.PIPE, bufsize=0).stdin
        with (folder / "Xvfb_screen0").open("rb") as file:
            self._screen = mmap.mmap(file.fileno(), 0, access=mmap.ACCESS_READ)
        self._began = 0.0

    def bare_window(self):
        with self._running(sys.executable, "-c", BARE):
            return self._seconds_until(self._is_lit)

    def game(self, program, saves):
        """Launch the game on a copy of a folder of saves."""
        shutil.rmtree(self._saves, ignore_errors=True)
        shutil.copytree(saves, self._saves)
        with self._running(
            *program, "--data-dir", self._saves, "--events", "-", "--size", "1280x720"
        ) as game:
            first_frame = self._seconds_until(self._is_lit)
            assert json.loads(game.stdout.readline())["event"] == "scene"
            title = time.perf_counter() - self._began
            self._keyboard.write(b"key --delay 0 m\n")
            return Launch(first_frame, title, press=self._seconds_until(self._is_muted))

    @contextmanager
    def _running(self, *command):
        self._began = time.perf_counter()
        self._seconds_until(lambda: not self._is_lit())  # the last window must have gone
        self._began = time.perf_counter()
        with subprocess.Popen(command, env=self._environment, stdout=subprocess.PIPE) as process:
            try:
                yield process
            finally:
                process.kill()

    def _seconds_until(self, has_happened):
        while not has_happened():
            assert time.perf_counter() - self._began < _PATIENCE, f"gave up on {has_happened.__name__}"
            time.sleep(0.001)
        return time.perf_counter() - self._began

    def _is_lit(self):
        """Whether anything is in the middle of the screen, just above the mouse pointer."""
        middle = len(self._screen) - 4 * SIZE[0] * (SIZE[1] // 2 + 100) + 2 * SIZE[0]
        return any(self._screen[middle : middle + 3])

    def _is_muted(self):
        settings = self._saves / "settings.json"
        return settings.exists() and json.loads(settings.read_bytes()).get("mute")


def fill_with_a_familys_saves(folder):
    """Write 24 people, 50 past games and twelve unfinished ones, and let today's game save over them."""
    for name, text in (full_house() | twelve_games_waiting() | long_history()).items():
        (folder / name).write_text(text, encoding="utf-8")
    with open_session(folder, "--players", "Ann,Bartholomew Hall", "--goal", "10") as session:
        play(session, "6 6")
        play(session, "6 bank")
        think(session)


def measure(rounds=ROUNDS):
    with tempfile.TemporaryDirectory() as root, Desktop() as desktop:
        folder = Path(root)
        empty, well_used = folder / "empty", folder / "well-used"
        empty.mkdir()
        well_used.mkdir()
        fill_with_a_familys_saves(well_used)
        source = sys.executable, MAIN
        cases = {"First launch": (source, empty), "A family's launch": (source, well_used)}
        if DOWNLOAD.exists():
            shutil.unpack_archive(DOWNLOAD, folder)
            cases["The download's first launch"] = (list(folder.glob("pig-*/pig")), empty)
        else:
            print("There is no download to time. `.ci/package linux` makes it.")
        stopwatch = Stopwatch(desktop, folder)
        bare_windows, launches = [], {name: [] for name in cases}
        for _ in range(rounds):
            bare_windows.append(stopwatch.bare_window())
            for name, case in cases.items():
                launches[name].append(stopwatch.game(*case))
    bare = median(bare_windows)
    yield Figure("First frame of a bare pygame window, 1280x720", 1000 * bare, unit="ms")
    for name, (program, _) in cases.items():
        usual = Launch(*map(median, zip(*launches[name], strict=True)))
        has_target = program is source
        yield Figure(f"{name}: the bare sky", usual.first_frame / bare, 2 if has_target else None, "times")
        yield Figure(f"{name}: the title", usual.title / bare, unit="times")
        yield Figure(f"{name}: a press acted on", usual.press / bare, 2.5 if has_target else None, "times")
