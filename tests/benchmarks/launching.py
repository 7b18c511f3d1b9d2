"""Time to the first frame in a real window: a bare pygame window, the source, and the Linux download.

They take turns, so that a slow minute is slow for all three. The download is the one that is in dist/.
"""

import json
import mmap
import platform
import shutil
import statistics
import subprocess
import sys
import tempfile
import time
from pathlib import Path

from pig import __version__
from tests.ui.framework.platform.desktop import MAIN, Desktop
from tests.waiting import eventually

ROUNDS = 15
SIZE = 1920, 1200
DOWNLOAD = MAIN.parent / "dist" / f"pig-{__version__}-linux-{platform.machine()}.tar.gz"
BARE = """
import pygame
pygame.display.init()
window = pygame.Window("Bare", (1280, 720))
window.get_surface().fill("purple")
window.flip()
print('{"event": "scene"}', flush=True)
pygame.time.wait(5000)
"""


def launch_times(desktop, screen, command):
    """Seconds until something is seen in the middle of the screen, and until the first `scene` line."""
    middle = len(screen) - 4 * SIZE[0] * (SIZE[1] // 2 + 100) + 2 * SIZE[0]  # above the mouse pointer

    def is_blank():
        return not any(screen[middle : middle + 3])

    eventually(is_blank, "the last window to go")
    began = time.perf_counter()
    with subprocess.Popen(command, env=desktop.environment, stdout=subprocess.PIPE) as process:
        try:
            while is_blank():
                assert process.poll() is None
                time.sleep(0.001)
            seen = time.perf_counter() - began
            assert json.loads(process.stdout.readline())["event"] == "scene"
            return seen, time.perf_counter() - began
        finally:
            process.kill()


def measure():
    with tempfile.TemporaryDirectory() as folder, Desktop() as desktop:
        desktop.open(Path(folder), SIZE, ("-fbdir", folder))
        desktop.environment.pop("PYTHONDONTWRITEBYTECODE", None)  # which some build machines set
        flags = "--data-dir", f"{folder}/saves", "--events", "-", "--size", "1280x720"
        commands = {"bare": (sys.executable, "-c", BARE), "source": (sys.executable, MAIN, *flags)}
        if DOWNLOAD.exists():
            shutil.unpack_archive(DOWNLOAD, folder)
            commands["download"] = (*Path(folder).glob("pig-*/pig"), *flags)
        else:
            print("There is no download to time. `.ci/package linux` makes it.")
        with Path(folder, "Xvfb_screen0").open("rb") as file:
            screen = mmap.mmap(file.fileno(), 0, access=mmap.ACCESS_READ)
        times = {name: [] for name in commands}
        for _ in range(ROUNDS):
            for name, command in commands.items():
                times[name].append(launch_times(desktop, screen, command))
    bare = statistics.median(seen for seen, _ in times.pop("bare"))
    yield "First frame of a bare pygame window, 1280x720", bare, None, "s"
    for name, launches in times.items():
        first_frame, title = map(statistics.median, zip(*launches, strict=True))
        yield f"First frame of the {name}", first_frame, None, "s"
        yield (
            "The same, beside the bare window's",
            first_frame / bare,
            2 if name == "source" else None,
            "times",
        )
        yield f"Title of the {name}, ready to play", title, 0.5, "s"
