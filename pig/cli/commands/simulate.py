"""`pig simulate`: computer players against each other, many times over."""

import json
import sys
import time
from argparse import Namespace
from collections.abc import Iterator

from pig.cli.commands.tables import print_table
from pig.cli.console import UsageError
from pig.match.setup import FIRST_SETUP
from pig.match.simulation import Tally, interval, simulate
from pig.strategy.levels import Level

_QUIET_SECONDS = 1.0  # a run shorter than this shows no progress
_PROGRESS_SECONDS = 0.2  # between one report and the next
_PROGRESS_WIDTH = 40  # enough spaces to rub out the longest report


def run(flags: Namespace) -> None:
    variant = flags.variant or FIRST_SETUP.variant
    goal = flags.goal or FIRST_SETUP.goal
    try:
        tallies = simulate(variant, goal, flags.players, games=flags.games, seed=flags.seed)
        tally = _final_tally(tallies, games=flags.games)
    except ValueError as error:
        raise UsageError(str(error)) from None

    if flags.json:
        intervals = [interval(wins, tally.games) for wins in tally.wins]
        print(
            json.dumps({"games": tally.games, "wins": tally.wins, "ties": tally.ties, "intervals": intervals})
        )
        return

    rows = []
    for player, wins in zip(flags.players, tally.wins, strict=True):
        name = player if isinstance(player, Level) else f"hold-{player}"
        rows.append(_row(name, wins=wins, games=tally.games))
    if tally.ties:
        rows.append(_row("shared", wins=tally.ties, games=tally.games))
    print(f"{variant.name} to {goal}: {tally.games:,} games, the starter rotating\n")
    print_table(("Player", "Wins", "Rate", "95% interval"), rows)


def _final_tally(tallies: Iterator[Tally], *, games: int) -> Tally:
    """Play all the games, and show a terminal how far a long run has got."""
    is_watched = sys.stderr is not None and sys.stderr.isatty()
    next_report = time.monotonic() + _QUIET_SECONDS
    has_reported = False
    try:
        for tally in tallies:
            if is_watched and time.monotonic() >= next_report:
                next_report = time.monotonic() + _PROGRESS_SECONDS
                has_reported = True
                print(f"\r{tally.games:,} of {games:,} games", end="", file=sys.stderr, flush=True)
    finally:
        if has_reported:
            print("\r" + " " * _PROGRESS_WIDTH, end="\r", file=sys.stderr)
    return tally


def _row(name: str, *, wins: int, games: int) -> tuple[str, ...]:
    low, high = interval(wins, games)
    return name, f"{wins:,}", f"{wins / games:.1%}", f"{low:.1%} to {high:.1%}"
