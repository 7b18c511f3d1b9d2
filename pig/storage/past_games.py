"""One finished game of history.json. It is listed from its result, and replayed only when it is wanted."""

import re
from collections.abc import Iterator
from datetime import date
from typing import Any, NamedTuple

from pig.i18n import _
from pig.match.match import Match
from pig.match.setup import Setup
from pig.match.together import kind_of_match
from pig.rules.position import Move
from pig.storage import values
from pig.storage.damage import DamagedError, quoted
from pig.storage.documents import Document
from pig.storage.game import replay_move, written_moves
from pig.storage.setups import put_setup, read_setup
from pig.storage.values import field, several, whole
from pig.storage.waiting import read_id

LONGEST_RECORD = 16_000  # characters, so that fifty games fit in a file

_MOVES = {"": Move.ROLL, "b": Move.BANK, "g": Move.GIVE_UP}
_LETTERS = {str(move): letter for letter, move in _MOVES.items()}
_NOT_A_MOVE = re.compile(r"(?<!\S)(?!(?:[1-6]{1,2}|b[0-7]?|g)(?!\S))\S+")


class PastGame(NamedTuple):
    id: str
    day: date
    setup: Setup
    starter: int
    scores: tuple[int, ...]
    winners: tuple[int, ...]
    people: tuple[int, ...]  # the seats of saved people, who are credited with their choices
    moves: str  # like "4 6 b 1 g", with "35" for two dice and "b2" for a seat's bank in one die for all
    is_judged: bool = False  # whether they have been

    def as_row(self) -> Document:
        row: Document = {"id": self.id, "day": self.day.isoformat()}
        put_setup(row, "setup", self.setup)
        seats = {"scores": list(self.scores), "winners": list(self.winners), "people": list(self.people)}
        return row | {"starter": self.starter, **seats, "judged": self.is_judged, "moves": self.moves}

    def replaying(self) -> Iterator[Match]:
        """The same match after each move. Raises DamagedError if the moves do not lead to the result."""
        match = kind_of_match(self.setup)(self.setup, self.starter, self.id)
        for number, word in enumerate(self.moves.split(), 1):
            digits = word.lstrip("bg")
            replay_move(match, number, " ".join((_MOVES[word.removesuffix(digits)], *digits)))
            yield match
        if (match.position.scores, match.position.winners) != (self.scores, self.winners):
            raise DamagedError(_("The moves do not lead to the result."))

    def replayed(self) -> Match:
        *_earlier, match = self.replaying()
        return match


def past_game(match: Match, people: tuple[int, ...], day: date) -> PastGame:
    words = (line.split() for line in written_moves(match))
    moves = " ".join("".join((_LETTERS[move], *numbers)) for move, *numbers in words)
    final = match.position
    return PastGame(match.id, day, match.setup, match.starter, final.scores, final.winners, people, moves)


def read_past_game(value: Any) -> PastGame:
    row = values.mapping(value)
    setup = field(row, "setup", read_setup)
    seat = whole(range(len(setup.seats)))
    winners = field(row, "winners", several(seat))
    if not winners:
        raise DamagedError(_("The key {key} is missing.").format(key=quoted("winners")))
    people: tuple[int, ...] = field(row, "people", several(seat), ())
    return PastGame(
        read_id(row),
        field(row, "day", _read_day),
        setup,
        field(row, "starter", seat),
        field(row, "scores", several(whole(range(1000)), len(setup.seats))),
        winners,
        tuple(seat for seat in setup.people if seat in people),
        field(row, "moves", _read_moves),
        field(row, "judged", values.truth, False),
    )


def _read_day(value: Any) -> date:
    written = values.text(value).strip()
    try:
        return date.fromisoformat(written)
    except ValueError:
        raise DamagedError(_("{value} is not a date like 2030-12-31.").format(value=quoted(value))) from None


def _read_moves(value: Any) -> str:
    moves = values.text(value).strip().casefold()
    stray = _NOT_A_MOVE.search(moves)
    if stray or not 0 < len(moves) <= LONGEST_RECORD:
        raise DamagedError(
            _("{value} is not a game's moves.").format(value=quoted(stray[0] if stray else value))
        )
    return moves
