"""Time to the first frame in a real window: a bare pygame window, the source, and the Linux download.

They take turns, so that a slow minute is slow for all three. The download is the one that is in dist/.
"""

import json
import platform
import shutil
import statistics
import subprocess
import sys
import tempfile
import time
from pathlib import Path

from pig import __version__
from tests.ui.platform.desktop import MAIN, Desktop

ROUNDS = 15
DOWNLOAD = MAIN.parent / "dist" / f"pig-{__version__}-linux-{platform.machine()}.tar.gz"
BARE = """
import pygame
pygame.display.init()
window = pygame.Window("Bare", (1280, 720))
window.get_surface().fill("purple")
window.flip()
print('{"event": "scene"}', flush=True)
"""


def seconds_to_first_frame(desktop, command):
    began = time.perf_counter()
    with subprocess.Popen(command, env=desktop.environment, stdout=subprocess.PIPE) as process:
        try:
            assert json.loads(process.stdout.readline())["event"] == "scene"
            return time.perf_counter() - began
        finally:
            process.terminate()


def measure():
    with tempfile.TemporaryDirectory() as folder, Desktop() as desktop:
        desktop.open(Path(folder), (1920, 1200))
        desktop.environment.pop("PYTHONDONTWRITEBYTECODE", None)  # which some build machines set
        flags = "--data-dir", f"{folder}/saves", "--events", "-", "--size", "1280x720"
        commands = {"bare": (sys.executable, "-c", BARE), "source": (sys.executable, MAIN, *flags)}
        if DOWNLOAD.exists():
            shutil.unpack_archive(DOWNLOAD, folder)
            commands["download"] = (*Path(folder).glob("pig-*/pig"), *flags)
        else:
            print("There is no download to time. `.ci/package linux` makes it.")
        rounds = [
            [seconds_to_first_frame(desktop, each) for each in commands.values()] for _ in range(ROUNDS)
        ]
    medians = dict(zip(commands, map(statistics.median, zip(*rounds, strict=True)), strict=True))
    bare = medians.pop("bare")
    yield "First frame of a bare pygame window, 1280x720", bare, None, "s"
    for name, seconds in medians.items():
        yield f"First frame of the {name}", seconds, None, "s"
        yield "The same, beside the bare window's", seconds / bare, 2 if name == "source" else None, "times"
