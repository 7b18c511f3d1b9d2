"""One finished game of history.json. It is listed from its result, and rebuilt only when it is wanted."""

import re
from collections.abc import Iterator
from dataclasses import replace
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
from pig.storage.game import make_written_move, put_joined, read_joined, written_moves
from pig.storage.setups import put_setup, read_setup, seat_rows
from pig.storage.values import field, several, whole
from pig.storage.waiting import read_id

LONGEST_RECORD = 16_000  # characters, so that fifty games fit in a file

_MOVES = {"": Move.ROLL, "b": Move.BANK, "g": Move.GIVE_UP}
_LETTERS = {str(move): letter for letter, move in _MOVES.items()}
# Any word but one or two faces, a bank with or without its seat, or giving up.
_NOT_A_MOVE = re.compile(r"(?<!\S)(?!(?:[1-6]{1,2}|b[0-7]?|g)(?!\S))\S+")


class PastGame(NamedTuple):
    """A finished game: enough to list it at a glance, and the moves with which to rebuild it."""

    id: str
    day: date
    setup: Setup
    starter: int
    scores: tuple[int, ...]
    winners: tuple[int, ...]
    moves: str  # like "4 6 b 1 g", with "35" for two dice and "b2" for a seat's bank in one die for all
    is_judged: bool = False  # whether its people have been credited with their choices
    is_recorded: bool = True  # whether it went into people's records; an older Pig kept none
    is_handed_over: bool = False
    joined: tuple[int, ...] = ()  # as in `Match`

    @property
    def people(self) -> tuple[int, ...]:
        """The seats of saved people."""
        return tuple(index for index in self.setup.people if self.setup.seats[index].person)

    def as_row(self) -> Document:
        """Return the game as history.json and its waiting file hold it."""
        row: Document = {"id": self.id, "day": self.day.isoformat()}
        put_setup(row, "setup", self.setup)
        put_joined(row, self.joined)
        return row | {
            "starter": self.starter,
            "scores": list(self.scores),
            "winners": list(self.winners),
            "people": list(self.people),
            "judged": self.is_judged,
            "recorded": self.is_recorded,
            "handed_over": self.is_handed_over,
            "moves": self.moves,
        }

    def rebuilding(self) -> Iterator[Match]:
        """Yield the same match after each move. Raise DamagedError if the moves do not lead to the result."""
        match = kind_of_match(self.setup)(
            self.setup, self.starter, self.id, handed_over=self.is_handed_over, joined=self.joined
        )
        for number, word in enumerate(self.moves.split(), start=1):
            make_written_move(match, number, _spelt_out(word))
            yield match
        if (match.position.scores, match.position.winners) != (self.scores, self.winners):
            raise DamagedError(_("The moves do not lead to the result."))

    def rebuilt(self) -> Match:
        """Return the match as it ended. Raise DamagedError if the moves do not lead to the result."""
        *_earlier, match = self.rebuilding()
        return match


def _shortened(line: str) -> str:
    """Turn a move of game.json into a word: "roll 3 5" into "35", and "bank 2" into "b2"."""
    move, *numbers = line.split()
    return _LETTERS[move] + "".join(numbers)


def _spelt_out(word: str) -> str:
    """Turn a word back into a move of game.json."""
    digits = word.lstrip("bg")
    letter = word.removesuffix(digits)
    return " ".join((_MOVES[letter], *digits))


def past_game(match: Match, day: date) -> PastGame:
    """Make the history's entry for a finished game."""
    left_waiting = len(match.everyone.seats) - len(match.setup.seats)
    return PastGame(
        id=match.id,
        day=day,
        setup=match.setup,
        starter=match.starter,
        scores=match.position.scores,
        winners=match.position.winners,
        moves=" ".join(map(_shortened, written_moves(match))),
        is_handed_over=match.handed_over,
        joined=tuple(match.joined[: len(match.joined) - left_waiting]),
    )


def read_past_game(value: Any) -> PastGame:
    """Read a game without making its moves, which are checked only for their spelling."""
    row = values.mapping(value)
    setup = field(row, "setup", read_setup)
    read_seat = whole(range(len(setup.seats)))
    joined = read_joined(row, setup)
    winners = field(row, "winners", several(read_seat))
    if not winners:
        raise DamagedError(_("The key {key} is missing.").format(key=quoted("winners")))
    people: tuple[int, ...] = field(row, "people", several(read_seat), default=())
    seats = [seat if index in people else replace(seat, person="") for index, seat in enumerate(setup.seats)]
    # An older Pig marked a hand-over only by leaving the person's name on the computer's seat.
    names = [field(seat, "name", values.text, default="") for seat in seat_rows(row, "setup")]
    has_named_computer = any(name and seat.level for name, seat in zip(names, seats, strict=True))
    return PastGame(
        id=read_id(row),
        day=field(row, "day", _read_day),
        setup=setup.with_seats(seats),
        starter=field(row, "starter", whole(range(len(setup.seats) - len(joined)))),
        scores=field(row, "scores", several(values.points, length=len(setup.seats))),
        winners=winners,
        moves=field(row, "moves", _read_moves),
        is_judged=field(row, "judged", values.truth, default=False),
        is_recorded=field(row, "recorded", values.truth, default=False),
        is_handed_over=field(row, "handed_over", values.truth, default=has_named_computer),
        joined=joined,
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
        culprit = stray.group() if stray else value
        raise DamagedError(_("{value} is not a game's moves.").format(value=quoted(culprit)))
    return moves
