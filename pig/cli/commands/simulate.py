"""`pig simulate`: computer players against each other, many times over or exactly."""

import json
import sys
import time
from argparse import Namespace
from collections.abc import Iterator

from pig.cli.commands.tables import print_table
from pig.cli.console import UsageError
from pig.match.setup import FIRST_SETUP
from pig.match.simulation import Tally, interval, simulate
from pig.rules.registry import CLASSIC
from pig.rules.variant import Variant
from pig.timeline.chances import exact_percent

_USUAL_GAMES = 10_000
_QUIET_SECONDS = 1.0  # a run shorter than this shows no progress
_PROGRESS_SECONDS = 0.2  # between one report and the next
_PROGRESS_WIDTH = 40  # enough spaces to rub out the longest report


def run(flags: Namespace) -> None:
    variant = flags.variant or FIRST_SETUP.variant
    goal = flags.goal or FIRST_SETUP.goal
    if flags.exact:
        _work_out(flags, variant, goal)
    else:
        _play_out(flags, variant, goal)


def _work_out(flags: Namespace, variant: Variant, goal: int) -> None:
    """Print two players' exact chances."""
    if len(flags.players) != 2:
        raise UsageError(f"--exact needs two players, not {len(flags.players)}")
    if variant is not CLASSIC:
        raise UsageError(f"--exact works only in {CLASSIC.id}, not {variant.id}")
    for flag, value in (("--games", flags.games), ("--seed", flags.seed)):
        if value is not None:
            raise UsageError(f"--exact throws no dice, so it cannot be used with {flag}")

    from pig.strategy.duel import exact_chance  # numpy is slow to import

    first, second = flags.players
    chance = exact_chance(first, second, goal)
    chances = (chance, 1 - chance)
    if flags.json:
        print(json.dumps({"chances": chances}))
        return
    rows = [
        (str(player), exact_percent(share, places=4))
        for player, share in zip(flags.players, chances, strict=True)
    ]
    print(f"{variant.name} to {goal}: exact chances, the starter alternating\n")
    print_table(("Player", "Chance"), rows)


def _play_out(flags: Namespace, variant: Variant, goal: int) -> None:
    """Play the games, and print how often each player won."""
    games = flags.games or _USUAL_GAMES
    try:
        tallies = simulate(variant, goal, flags.players, games=games, seed=flags.seed)
        tally = _final_tally(tallies, games=games)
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
        rows.append(_row(str(player), wins=wins, games=tally.games))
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
