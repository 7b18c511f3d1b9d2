"""A kiosk left alone, and then a kiosk with visitors, on a simulated clock. Linux only.

Run this module by itself to choose how long: python -m tests.benchmarks.soak --games 100 --visits 200
"""

import argparse
import multiprocessing
import sys
import tempfile
from concurrent.futures import ProcessPoolExecutor
from contextlib import closing, contextmanager
from pathlib import Path
from random import Random

import pygame

from pig.rules.position import Move
from tests.benchmarks.visits import Visits
from tests.driver import Game, real_time_loop
from tests.memory import resident_megabytes
from tests.session.sessions import open_session

GAMES, SETTLING_GAMES = 1000, 50
VISITS = 1000  # the first half fills the picture caches
EARLIER_GAMES = 300  # enough to fill each of kiosk.json's lists
DT = 0.6  # long steps, but every beat is still drawn


class LoopedGame(Game):
    """Through the real loop, with uneven steps, or its visitors would be ignored as clockwork."""

    loop = None
    _unevenness = Random(1)

    def step(self, *events, dt=None):
        self.loop = self.loop or real_time_loop(self.app)
        dt = (DT if dt is None else dt) * self._unevenness.uniform(1, 1.5)
        self.now += dt
        self.loop.frame([*pygame.event.get(), *events], dt)
        self.session.folder.wait()
        errors = self.folder / "errors.log"
        assert not errors.exists(), errors.read_text()


def footprint(game):
    return resident_megabytes(), sum(path.stat().st_size for path in game.folder.rglob("*"))


def play_earlier_games(folder):
    with open_session(folder, "--kiosk", "--seed", "2") as session:
        for number in range(EARLIER_GAMES):
            match = session.start(session.offer[number % 4])
            while not match.is_over:
                match.make(Move.BANK if match.position.turn_total >= 15 else Move.ROLL, session.dice)
            session.save(match)


@contextmanager
def kiosk(*flags):
    with tempfile.TemporaryDirectory() as root:
        folder = Path(root, "saves")
        play_earlier_games(folder)
        flags = "--kiosk", "--attract-sound", "--language", "en", "--seed", "1", *flags
        with closing(LoopedGame(folder, *flags, fps=1 / DT, solves=False)) as game:
            yield game


def alone(games):
    settling = min(SETTLING_GAMES, games // 2)
    with kiosk() as game:
        attract = game.front

        def after(count):
            while attract.games_shown < count:
                game.step()
            return footprint(game)

        settled, final = after(settling), after(games)
    return [
        (f"Memory growth from attract game {settling} to {games:,}", final[0] - settled[0], 5, "MB"),
        ("Growth of saves and logs over the same games", final[1] - settled[1], 0, "bytes"),
    ]


def visited(count):
    with kiosk("--kiosk-together") as game:
        visits = Visits(game)

        def after(more):
            for _ in range(more):
                visits.one_more()
            return footprint(game)

        settled, final = after(count // 2), after(count - count // 2)
    print(", ".join(f"{what}: {times}" for what, times in sorted(visits.seen.items())), file=sys.stderr)
    return [
        (f"Memory growth from visit {count // 2:,} to {count:,}", final[0] - settled[0], 5, "MB"),
        ("Growth of saves and logs over the same visits, all in digits", final[1] - settled[1], 64, "bytes"),
        ("Size of saves and logs at the end", final[1], 10_000, "bytes"),
    ]


def measure(games=GAMES, visits=VISITS):
    """Each in a fresh process, whose memory nothing else has used."""
    for soak, length in ((alone, games), (visited, visits)):
        if length and sys.platform == "linux":
            with ProcessPoolExecutor(1, multiprocessing.get_context("spawn")) as process:
                yield from process.submit(soak, length).result()


if __name__ == "__main__":
    from tests.benchmarks.__main__ import report

    parser = argparse.ArgumentParser("python -m tests.benchmarks.soak", description=__doc__)
    parser.add_argument(
        "--games", type=int, default=GAMES, help="attract games with nobody there; 0 for none"
    )
    parser.add_argument("--visits", type=int, default=VISITS, help="0 for none")
    sys.exit(1 if report(measure(**vars(parser.parse_args()))) else 0)
