"""The real program in a real window: processor use while it waits. Linux only."""

import json
import os
import subprocess
import sys
import tempfile
import time
from contextlib import contextmanager
from pathlib import Path

from tests.ui.framework.platform.desktop import Desktop

ROOT = Path(__file__).parents[2]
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


def share_of_a_core(*flags, **options):
    def used(process):
        fields = Path(f"/proc/{process.pid}/stat").read_text().rpartition(")")[2].split()
        return (int(fields[11]) + int(fields[12])) / os.sysconf("SC_CLK_TCK")

    with running("--size", "1920x1080", *flags, **options) as process:
        time.sleep(10)  # until the screen has come to rest
        before = used(process)
        time.sleep(WATCH_SECONDS)
        return 100 * (used(process) - before) / WATCH_SECONDS


def measure():
    if sys.platform == "linux":
        yield "Processor, waiting on the menu with its tune", share_of_a_core(), 1.5, "%"
        yield "Processor, waiting for a move", share_of_a_core("--players", "Ann,hard"), 1.5, "%"
        yield "Processor, minimised", share_of_a_core(program=("-c", MINIMISED)), 1, "%"
