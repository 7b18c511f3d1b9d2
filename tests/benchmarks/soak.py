"""A kiosk left alone, and then a kiosk with visitors, on a simulated clock. Linux only.

Run this module by itself to choose how long: python -m tests.benchmarks.soak --games 100 --visits 200
"""

import argparse
import json
import multiprocessing
import sys
import tempfile
from concurrent.futures import ProcessPoolExecutor
from contextlib import closing, contextmanager
from datetime import date, timedelta
from pathlib import Path
from random import Random
from typing import NamedTuple
from unittest.mock import patch

import pygame

from pig.rules.position import Move
from pig.storage.kiosk_days import DAYS_KEPT, FIGURES
from tests.benchmarks.figures import Figure, report
from tests.benchmarks.visits import Visits
from tests.driver import Game, real_time_loop
from tests.households import full_house, long_history, twelve_games_waiting
from tests.memory import resident_megabytes
from tests.session.sessions import open_session, read

GAMES, SETTLING_GAMES = 1000, 50
VISITS = 1000  # the first half fills the picture caches
EARLIER_GAMES = 300  # enough to fill each of kiosk.json's lists
VISITS_A_DAY = 10
FIRST_DAY = date(2030, 1, 1)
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


class Calendar:
    """Stands in for `date`, so that the soak can turn the days."""

    day = FIRST_DAY

    @classmethod
    def today(cls):
        return cls.day


class Footprint(NamedTuple):
    """What the kiosk takes up."""

    megabytes: float  # of memory
    days: int  # bytes of kiosk.days.json and its copy
    other_files: int  # bytes


def footprint(game):
    days = sum(path.stat().st_size for path in game.folder.glob("kiosk.days.*"))
    every_file = sum(path.stat().st_size for path in game.folder.rglob("*"))
    return Footprint(resident_megabytes(), days, other_files=every_file - days)


def earlier_days():
    """Return a kiosk.days.json that is full, so that each new day must push one out."""
    figures = dict.fromkeys(FIGURES, VISITS_A_DAY) | {"languages": {"de": 2, "en": 6, "es": 2}}
    days = [{"day": str(FIRST_DAY - timedelta(ago)), **figures} for ago in range(DAYS_KEPT, 0, -1)]
    return {"kiosk.days.json": json.dumps({"version": 1, "days": days})}


def play_earlier_games(folder):
    with open_session(folder, "--kiosk", "--seed", "2") as session:
        for number in range(EARLIER_GAMES):
            match = session.start(session.offer[number % 4])
            while not match.is_over:
                match.make(Move.BANK if match.position.turn_total >= 15 else Move.ROLL, session.dice)
            session.save(match)


@contextmanager
def kiosk(*flags):
    """Open a kiosk that has run for over a year, in a folder with a family's saves that it must not touch."""
    at_home = full_house() | twelve_games_waiting() | long_history()
    with tempfile.TemporaryDirectory() as root:
        folder = Path(root, "saves")
        play_earlier_games(folder)
        for name, text in (at_home | earlier_days()).items():
            (folder / name).write_text(text)
        flags = "--kiosk", "--attract-sound", "--language", "en", "--seed", "1", *flags
        with closing(LoopedGame(folder, *flags, fps=1 / DT, solves=False)) as game:
            yield game
        assert {name: (folder / name).read_text() for name in at_home} == at_home


def alone(games):
    settling = min(SETTLING_GAMES, games // 2)
    with kiosk() as game:
        attract = game.front

        def after(count):
            while attract.games_shown < count:
                game.step()
            return footprint(game)

        settled, final = after(settling), after(games)
    memory = final.megabytes - settled.megabytes
    files = final.days + final.other_files - settled.days - settled.other_files
    return [
        Figure(f"Memory growth from attract game {settling} to {games:,}", memory, 5, "MB"),
        Figure("Growth of saves and logs over the same games", files, 0, "bytes"),
    ]


def visited(count):
    with kiosk("--kiosk-together") as game, patch("pig.session.kiosk.date", Calendar):
        visits = Visits(game)

        def after(numbers):
            for number in numbers:
                Calendar.day = FIRST_DAY + timedelta(number // VISITS_A_DAY)
                visits.one_more()
            return footprint(game)

        half = count // 2
        settled, final = after(range(half)), after(range(half, count))
        game.until(lambda: game.scene == "attract")  # which ends the last visit
        days = read(game.folder / "kiosk.days.json")["days"]
    print(", ".join(f"{what}: {times}" for what, times in sorted(visits.seen.items())), file=sys.stderr)
    counted = sum(day["visits"] for day in days if day["day"] >= str(FIRST_DAY))
    return [
        Figure(
            f"Memory growth from visit {half:,} to {count:,}", final.megabytes - settled.megabytes, 5, "MB"
        ),
        Figure("Visits that kiosk.days.json lost or doubled", abs(counted - count), 0),
        Figure("Days that it holds", len(days), DAYS_KEPT),
        Figure("Its size, with its copy", final.days / 1000, 200, "kB"),
        Figure(
            "Growth of the other saves and logs, all in digits",
            final.other_files - settled.other_files,
            64,
            "bytes",
        ),
    ]


def measure(games=GAMES, visits=VISITS):
    """Each in a fresh process, whose memory nothing else has used."""
    for soak, length in ((alone, games), (visited, visits)):
        if length and sys.platform == "linux":
            with ProcessPoolExecutor(1, multiprocessing.get_context("spawn")) as process:
                yield from process.submit(soak, length).result()


if __name__ == "__main__":
    parser = argparse.ArgumentParser("python -m tests.benchmarks.soak", description=__doc__)
    parser.add_argument(
        "--games", type=int, default=GAMES, help="attract games with nobody there; 0 for none"
    )
    parser.add_argument("--visits", type=int, default=VISITS, help="0 for none")
    sys.exit(1 if report(measure(**vars(parser.parse_args()))) else 0)
