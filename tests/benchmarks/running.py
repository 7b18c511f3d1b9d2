"""The real program in a real window: processor use while it waits. Linux only."""

import json
import os
import subprocess
import sys
import tempfile
import time
from concurrent.futures import ProcessPoolExecutor
from contextlib import contextmanager
from pathlib import Path
from statistics import median

from tests.benchmarks.figures import Timing
from tests.benchmarks.plain_work import plain_work, time_plain_work
from tests.ui.framework.platform.desktop import Desktop

ROOT = Path(__file__).parents[2]
SETTLING_SECONDS = 10  # until the screen has come to rest
WATCH_SECONDS = 10
MINIMISED = """
import sys, threading, pygame
from pig.cli import main
threading.Timer(2, pygame.event.post, [pygame.Event(pygame.WINDOWMINIMIZED)]).start()
sys.exit(main(sys.argv[1:]))
"""


@contextmanager
def running(*flags, program=("main.py",)):
    """Yields the process, once it has shown its first screen."""
    with tempfile.TemporaryDirectory() as folder, Desktop() as desktop:
        desktop.open(Path(folder), (1920, 1200))
        # Python keeps compiled modules between runs unless told not to, as some build machines do.
        desktop.environment.pop("PYTHONDONTWRITEBYTECODE", None)
        command = sys.executable, *program, "--data-dir", folder, "--events", "-", *flags
        with subprocess.Popen(command, cwd=ROOT, env=desktop.environment, stdout=subprocess.PIPE) as process:
            try:
                assert json.loads(process.stdout.readline())["event"] == "scene"
                yield process
            finally:
                process.terminate()


def each_second(what, *flags, target, **options):
    """The processor time that all threads use in a second."""

    def used(process):
        fields = Path(f"/proc/{process.pid}/stat").read_text().rpartition(")")[2].split()
        return (int(fields[11]) + int(fields[12])) / os.sysconf("SC_CLK_TCK")

    with running("--size", "1920x1080", *flags, **options) as process:
        time.sleep(SETTLING_SECONDS)
        before, began = used(process), time.monotonic()
        plain = []
        for _ in range(WATCH_SECONDS):
            time.sleep(1)
            plain.append(time_plain_work())
        share = (used(process) - before) / (time.monotonic() - began)
    return Timing(f"Processor time a second, {what}", share, plain_work(median(plain)), target)


def measure():
    if sys.platform != "linux":
        return
    with ProcessPoolExecutor(3) as pool:  # all three only wait, so they do not get in each other's way
        watches = (
            pool.submit(each_second, "on the title with its tune", target=0.015),
            pool.submit(each_second, "waiting for a move", "--players", "Ann,hard", target=0.015),
            pool.submit(each_second, "minimised", program=("-c", MINIMISED), target=0.010),
        )
        yield from (watch.result() for watch in watches)
