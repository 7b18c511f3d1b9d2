"""The baseline for drawing: a bare pygame loop that fills the screen, lays a veil over half of it, and flips.

The loop runs in a process of its own, so that it adds nothing to the game's memory. A real frame also spends
about 3 ms in Python, which slows far more than copying pixels does when the machine is busy. So a share of
the plain work that usually takes as long is added.
"""

import subprocess
import sys
from statistics import median
from typing import NamedTuple

from tests.benchmarks.figures import Baseline
from tests.benchmarks.plain_work import USUAL_SECONDS, time_plain_work

_SHARE_OF_PLAIN_WORK = 0.3

_PROGRAM = """
import statistics, sys, time, pygame
width, height = map(int, sys.argv[1:])
pygame.display.init()
window = pygame.Window("Bare", (width, height), borderless=True)
screen = window.get_surface()
backdrop = screen.copy()
backdrop.fill("purple")
veil = pygame.Surface((width, height // 2), pygame.SRCALPHA)
veil.fill((255, 255, 255, 128))
times = []
for _ in range(25):
    began = time.perf_counter()
    pygame.event.get()
    screen.blit(backdrop)
    screen.blit(veil)
    window.flip()
    times.append(time.perf_counter() - began)
print(statistics.median(times))
"""


class Monitor(NamedTuple):
    """A size of screen, and the targets for it."""

    name: str
    size: tuple[int, int]
    usual_bare_frame: float  # in seconds, as the next two are
    frame: float  # the 99th percentile
    longest_frame: float | None
    megabytes: int


MONITORS = (
    Monitor("1080p", (1920, 1080), usual_bare_frame=0.0028, frame=0.010, longest_frame=0.033, megabytes=200),
    Monitor("4K", (3840, 2160), usual_bare_frame=0.011, frame=0.016, longest_frame=None, megabytes=420),
)


class BareFrames:
    """Times the bare loop on a desktop, once for each call of `take_turn`."""

    def __init__(self, desktop, monitor):
        self._environment = desktop.environment | {"PYGAME_HIDE_SUPPORT_PROMPT": "1"}
        self._monitor = monitor
        self._times = []

    def take_turn(self):
        command = sys.executable, "-c", _PROGRAM, *map(str, self._monitor.size)
        painting = float(subprocess.check_output(command, env=self._environment))
        plain = median(time_plain_work() for _ in range(5))
        self._times.append(painting + _SHARE_OF_PLAIN_WORK * plain)

    @property
    def baseline(self):
        usual = self._monitor.usual_bare_frame + _SHARE_OF_PLAIN_WORK * USUAL_SECONDS
        return Baseline("a bare frame", median(self._times), usual)
