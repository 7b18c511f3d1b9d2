"""Practice games, which go on from a moment of a finished game and count for nothing."""

from collections.abc import Sequence
from dataclasses import replace

from pig.match.match import Match
from pig.match.setup import Way
from pig.rules.events import Event


def practice_after(match: Match, moves: Sequence[Event]) -> Match:
    """The same players and rules, with these moves already made. Its dice are on the screen."""
    practice = Match(replace(match.setup, first_to=1, way=Way.TURNS), match.starter)
    practice.practice_from, practice.events = len(moves), list(moves)
    if moves:
        practice.position = moves[-1].after
    return practice
