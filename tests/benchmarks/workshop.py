"""How soon the workshop answers a turn of a number, and what that costs each frame.

The real loop runs at 1080p with no window. An answer's time is a count of frames, at 60 a second. The loop's
clock is its own processor time, so that other programs on the machine do not count.
"""

import tempfile
import time
from pathlib import Path
from statistics import median
from unittest.mock import patch

from tests.benchmarks.figures import Timing
from tests.benchmarks.plain_work import plain_work, time_plain_work
from tests.driver import Launcher, key_event, real_time_loop
from tests.walks.workshop import ALL_FEATS, family_of, open_workshop

FRAME = 1 / 60
TURNS = 6  # of each card


def frames_until_answered(game, loop, events):
    """Returns the processor time of each frame, from the press to the one that shows its figures."""
    spent = []
    while not spent or game.front.is_busy:
        began = time.thread_time()
        loop.frame([] if spent else events, FRAME)
        spent.append(time.thread_time() - began)
        game.session.folder.wait()
    return spent


def measure():
    maker = {"name": "Ann", "wind_up": "hold-21+rolls-6+pace-8+dash-29", "feats": ALL_FEATS}
    with tempfile.TemporaryDirectory() as folder, patch("time.perf_counter", time.thread_time):
        launcher = Launcher(Path(folder), size=(1920, 1080), fps=60, glances=True)
        game = open_workshop(launcher(files=family_of(maker)), of="Ann")
        right = [key_event("right"), key_event("right", is_down=False)]
        game.wait(1)
        while game.app.work():
            pass
        loop = real_time_loop(game.app)
        answers = {"with no rest between turns": [], "after half a second's rest": []}
        frames, plain = [], []
        for card in ("hold", "dash", "pace", "rolls"):
            game.front.focus = card
            for rest, (_how, counts) in zip((0, 30), answers.items(), strict=True):
                for _ in range(TURNS):
                    for _ in range(rest):
                        frames += frames_until_answered(game, loop, [])
                    spent = frames_until_answered(game, loop, right)
                    counts.append(len(spent))
                    frames += spent
                    plain.append(time_plain_work())
        launcher.close()
    baseline = plain_work(median(plain))
    for how, counts in answers.items():
        yield Timing(f"Slowest workshop answer, {how}", FRAME * max(counts), baseline, 0.25)
    yield Timing("Longest workshop frame, with its share of the duels", max(frames), baseline, FRAME)
