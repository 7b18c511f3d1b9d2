"""`pig odds`, `pig simulate` and `pig stats`. None of them loads pygame."""

import json
import sys
import time
from argparse import Namespace
from collections.abc import Callable, Sequence

from pig.cli.console import UsageError
from pig.i18n import listed
from pig.match.setup import FIRST_SETUP
from pig.match.simulation import interval, simulate
from pig.rules.position import Position
from pig.rules.registry import VARIANTS
from pig.rules.variant import Finish, State, Variant
from pig.storage.family import FamilyFile
from pig.storage.folder import Folder, data_folder
from pig.storage.settings import SettingsFile
from pig.storage.stats import StatsFile
from pig.strategy.levels import Level
from pig.system.errors import why_not_a_folder
from pig.system.terminal import complain
from pig.timeline.advice import rough_percent

_QUIET_SECONDS = 1.0  # a run shorter than this shows no progress
_PROGRESS_SECONDS = 0.2


def _rules(flags: Namespace) -> tuple[Variant, int]:
    return flags.variant or FIRST_SETUP.variant, flags.goal or FIRST_SETUP.goal


def _print_table(rows: Sequence[Sequence[object]], words: int = 1) -> None:
    """Print aligned columns. The first `words` of them are set left, and the figures after them right."""
    widths = [max(len(str(cell)) for cell in column) for column in zip(*rows, strict=True)]
    for row in rows:
        cells = []
        for column, cell in enumerate(row):
            align = str.ljust if column < words else str.rjust
            cells.append(align(str(cell), widths[column]))
        print("  ".join(cells).rstrip())


def _checked_state(flags: Namespace, variant: Variant, goal: int) -> State:
    states = [str(state) for state in variant.states if state is not State.ORDINARY]
    states += ["last"] if variant.finish is Finish.ROUND else []
    if flags.state and flags.state not in states:
        allowed = f"only {' and '.join(states)}" if states else "no states"
        raise UsageError(f"--state: {flags.state!r} does not arise in {variant.id}, which has {allowed}")
    if flags.score >= goal:
        raise UsageError(f"SCORE: {flags.score} must be from 0 to {goal - 1}, below the goal")
    if max(flags.rivals) >= goal and variant.finish is not Finish.ROUND:
        raise UsageError(f"RIVAL: {max(flags.rivals)} must be from 0 to {goal - 1}, below the goal")
    if flags.score + flags.turn >= goal:
        raise UsageError(f"TURN: {flags.turn} must be from 0 to {goal - flags.score - 1}, short of the goal")
    return State.ORDINARY if flags.state in (None, "last") else State(flags.state)


def _checked_played(flags: Namespace, variant: Variant, goal: int) -> int:
    """How many rivals have had their turn in this round. They are the last in the list."""
    count = len(flags.rivals)
    # Whoever has finished has played, and so have all who sit between them and the mover.
    fewest = max((count - place for place, score in enumerate(flags.rivals) if score >= goal), default=0)
    if flags.state == "last":
        fewest = count
    if flags.played is None:
        return fewest
    if variant.finish is not Finish.ROUND:
        raise UsageError(f"--played: {flags.played} does not arise in {variant.id}, which has no last round")
    if not fewest <= flags.played <= count:
        allowed = count if fewest == count else f"from {fewest} to {count}"
        raise UsageError(f"--played: {flags.played} must be {allowed} in this position")
    return int(flags.played)


def odds(flags: Namespace) -> int:
    from pig.strategy.solver import solved

    variant, goal = _rules(flags)
    state, played = _checked_state(flags, variant, goal), _checked_played(flags, variant, goal)
    position = Position(variant, goal, (flags.score, *flags.rivals), 0, flags.turn, state, played)
    chances, is_exact = solved(variant, goal).odds_at(position), len(flags.rivals) == 1
    if flags.json:
        best = "roll" if chances.rolls else "bank"
        print(json.dumps({"roll": chances.roll, "bank": chances.stop, "best": best, "exact": is_exact}))
        return 0
    roll, stop = ("Reroll", "Give up") if position.is_second_chance else ("Roll", "Bank")
    written = "{:.4%}".format if is_exact else rough_percent
    rivals = listed([str(score) for score in flags.rivals])
    print(f"{variant.name} to {goal}: {flags.score} against {rivals}, turn total {flags.turn}\n")
    _print_table(
        [
            ("Move", "Chance of winning", ""),
            (roll, written(chances.roll), "best" if chances.rolls else ""),
            (
                stop,
                "not allowed" if chances.stop is None else written(chances.stop),
                "" if chances.rolls else "best",
            ),
        ]
    )
    return 0


def simulate_games(flags: Namespace) -> int:
    variant, goal = _rules(flags)
    next_report, has_shown_progress = time.monotonic() + _QUIET_SECONDS, False
    is_watched = sys.stderr is not None and sys.stderr.isatty()
    try:
        for tally in simulate(variant, goal, flags.players, flags.games, flags.seed):
            if is_watched and time.monotonic() >= next_report:
                next_report, has_shown_progress = time.monotonic() + _PROGRESS_SECONDS, True
                print(f"\r{tally.games:,} of {flags.games:,} games", end="", file=sys.stderr, flush=True)
    except ValueError as error:
        raise UsageError(str(error)) from None
    finally:
        if has_shown_progress:
            print("\r" + " " * 40, end="\r", file=sys.stderr)

    ranges = [interval(wins, tally.games) for wins in tally.wins]
    if flags.json:
        print(json.dumps({"games": tally.games, "wins": tally.wins, "ties": tally.ties, "intervals": ranges}))
        return 0
    names = [player if isinstance(player, Level) else f"hold-{player}" for player in flags.players]
    counts = [*zip(names, tally.wins, strict=True), *([("shared", tally.ties)] if tally.ties else [])]
    print(f"{variant.name} to {goal}: {tally.games:,} games, the starter rotating\n")
    rows = [
        (
            name,
            f"{wins:,}",
            f"{wins / tally.games:.1%}",
            "{:.1%} to {:.1%}".format(*interval(wins, tally.games)),
        )
        for name, wins in counts
    ]
    _print_table([("Player", "Wins", "Rate", "95% interval"), *rows])
    return 0


def _people(folder: Folder) -> list[dict[str, object]]:
    settings = SettingsFile(Folder(folder.path), {}, read_only=True).now  # its notices are the game's to give
    family = FamilyFile(folder, earlier=(settings.setup, settings.group), read_only=True).now
    return [
        {"name": person.name, "games": person.games, "wins": person.wins, "rosettes": len(person.rosettes)}
        for person in family.people
    ]


def stats(flags: Namespace) -> int:
    folder = Folder(data_folder(flags.data_dir))
    saved = StatsFile(folder, "kiosk" if flags.kiosk else "stats", read_only=True).now
    people = [] if flags.kiosk else _people(folder)
    if obstacle := why_not_a_folder(folder.path):
        complain(obstacle)
    for notice in folder.notices:
        complain(notice)
    variants, levels = list(VARIANTS.values()), list(Level)
    records = sorted(
        saved.records, key=lambda row: (variants.index(row.variant), levels.index(row.level), row.goal)
    )
    if flags.json:
        written = [row._asdict() | {"variant": row.variant.id} for row in records]
        print(json.dumps({"records": written, "people": people}))
        return 0
    if records:
        rows = [(row.variant.name, row.level.label, *row[2:]) for row in records]
        _print_table([("Variant", "Level", "Goal", "Wins", "Losses", "Ties"), *rows], words=2)
    else:
        print("No games against the computer have been finished yet.")
    if people:
        print()
        _print_table([("Person", "Games", "Wins", "Rosettes"), *(list(row.values()) for row in people)])
    return 0


COMMANDS: dict[str, Callable[[Namespace], int]] = {"odds": odds, "simulate": simulate_games, "stats": stats}
