"""Practice games, which count for nothing. One goes on from a finished game, or tries a wind-up pig."""

from collections.abc import Sequence
from dataclasses import replace

from pig.match.match import Match
from pig.match.setup import Setup, Way
from pig.rules.events import Event


def new_practice(setup: Setup, *, starter: int) -> Match:
    """Return a practice game that has not begun."""
    practice = Match(setup, starter)
    practice.practice_from = 0
    return practice


def practice_after(match: Match, moves: Sequence[Event]) -> Match:
    """Return a single game with the same players and rules, and these moves already made.

    It is played in turns with the screen's dice, however the real game was played.
    """
    seats = len((moves[-1].after if moves else match.events[0].before).scores)  # later ones had not joined
    practice = Match(replace(match.setup.first(seats), first_to=1, way=Way.TURNS), match.starter)
    practice.practice_from = len(moves)
    practice.events = list(moves)
    if moves:
        practice.position = moves[-1].after
    return practice


def practice_again(practice: Match) -> Match:
    """Return a practice game that begins where this one did."""
    return practice_after(practice, practice.events[: practice.practice_from])
