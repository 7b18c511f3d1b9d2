"""game.json, game-2.json and so on: each an unfinished game, as its set-up and its moves."""

from collections.abc import Callable, Sequence
from functools import cache

from pig.i18n import _
from pig.match.match import Match
from pig.match.setup import Setup, Way
from pig.match.together import TogetherMatch, kind_of_match
from pig.rules.engine import IllegalMoveError
from pig.rules.events import Event, Rolled
from pig.rules.position import SEAT_COUNTS, Move
from pig.rules.rounds import RoundEvent, Sat, Thrown
from pig.rules.variant import Faces
from pig.storage import values
from pig.storage.damage import DamagedError, quoted
from pig.storage.documents import Document
from pig.storage.folder import Folder
from pig.storage.savefile import SaveFile
from pig.storage.setups import name_notices, put_setup, read_setup, seat_rows
from pig.storage.stakes import put_stakes, read_stakes
from pig.storage.values import field, put

VERSION = 3
_VERSION_OF_WAYS = 2
_VERSION_OF_TURNS = 1

_read_count = values.whole(range(10**12))


def _version_needed(document: Document) -> int:
    """Return the lowest version that can read a game.

    Version 1 would take any way to play for ordinary turns, and a match or a race of the Tour for one game.
    Version 2 would seat a latecomer from the start.
    """
    if values.spelling(document, "joined") in document:
        return VERSION
    setup = field(document, "setup", read_setup)
    is_ordinary = setup.way is Way.TURNS and not values.part(document, "stakes")
    return _VERSION_OF_TURNS if is_ordinary else _VERSION_OF_WAYS


def _write_move(event: Event | RoundEvent) -> str:
    """Spell the move that led to an event, like "roll 3 5", "bank" or "bank 2"."""
    if isinstance(event, Rolled | Thrown):
        return _write_roll(event.faces)
    if isinstance(event, Sat):
        return f"{Move.BANK} {event.seat}"
    return event.move


def _make_move(match: Match, move: Move, numbers: tuple[int, ...]) -> None:
    """Make a move. The numbers are a roll's faces, or the seat that banks in one die for all."""
    if not isinstance(match, TogetherMatch):
        match.apply(move, numbers)
    elif move is Move.ROLL:
        match.throw(numbers)
    elif move is Move.BANK and len(numbers) == 1:
        match.bank(numbers[0])
    else:
        raise IllegalMoveError("one die for all has only rolls, and banks that name a seat")


@cache
def _write_roll(faces: Faces) -> str:
    """Spell a roll. It is cached because every save spells every move of the game."""
    return " ".join(map(str, (Move.ROLL, *faces)))


def _events(match: Match) -> tuple[Event | RoundEvent, ...]:
    """Copy a game's events. One die for all is saved by its rounds, not by the turns that retell them."""
    return tuple(match.record.events if isinstance(match, TogetherMatch) else match.events)


def written_moves(match: Match) -> list[str]:
    """Return a game's moves as game.json spells them."""
    return [_write_move(event) for event in _events(match)]


def make_written_move(match: Match, number: int, line: str) -> None:
    """Make the move that a line spells. If it is illegal, raise DamagedError with the move's number."""
    try:
        move, *numbers = line.casefold().split()
        _make_move(match, Move(move), tuple(map(int, numbers)))
    except ValueError:
        raise DamagedError(
            _("Move {number}, {move}, is against the rules.").format(number=number, move=quoted(line))
        ) from None


def read_joined(document: Document, setup: Setup) -> tuple[int, ...]:
    """Read how many moves had been made when each of the last seats asked to join."""
    joined: tuple[int, ...] = field(document, "joined", values.several(_read_count), default=())
    if len(setup.seats) - len(joined) < SEAT_COUNTS[0]:
        raise DamagedError(_("At least two seats must have been there from the start."), quoted("joined"))
    return tuple(sorted(joined))


def put_joined(document: Document, joined: Sequence[int]) -> None:
    """Store when the latecomers asked to join. With none the key goes, since it decides the version."""
    if joined:
        put(document, "joined", list(joined))
    else:
        values.drop(document, "joined")


def read_match(document: Document) -> Match:
    """Rebuild a game by making its moves. The engine refuses anything that could not have happened."""
    setup = field(document, "setup", read_setup)
    joined = read_joined(document, setup)
    seats_at_the_start = range(len(setup.seats) - len(joined))
    match = kind_of_match(setup)(
        setup,
        starter=field(document, "starter", values.whole(seats_at_the_start)),
        id=field(document, "id", values.identifier),
        handed_over=field(document, "handed_over", values.truth, default=False),
        joined=joined,
    )
    match.series, match.rosette = read_stakes(document, match.id, setup)
    stand_ins: tuple[int, ...] = field(document, "stand_ins", values.several(_read_count), default=())
    # An older Pig may have left this key behind from a larger game.
    match.stand_ins = frozenset(seat for seat in stand_ins if seat < len(setup.seats))
    field(document, "played", _read_count, default=0)  # only to check it
    for number, line in enumerate(field(document, "moves", values.several(values.text)), start=1):
        make_written_move(match, number, line)
    return match


class GameFile:
    """Loads, saves and deletes one unfinished game. Only the first running copy has such files.

    The session calls it on the main thread. Each save holds the whole game, so a later one makes up for any
    that failed.
    """

    def __init__(self, folder: Folder, number: int = 1) -> None:
        name = "game" if number == 1 else f"game-{number}"
        self.played = 0  # the file with the highest holds the game that was played last
        self._folder = folder
        self._file = SaveFile(folder, name, VERSION, check=read_match, version_needed=_version_needed)

    @property
    def exists(self) -> bool:
        return self._file.exists

    def load(self) -> Match | None:
        """Return the saved game, or None if there is none that can be used. It may already be over."""
        document = self._file.load()
        if not document:
            return None
        self._folder.notices.extend(name_notices(seat_rows(document, "setup"), self._file.name))
        self.played = field(document, "played", _read_count, default=0)
        return read_match(document)

    def save(self, match: Match) -> None:
        """Queue a save of the game as it stands."""
        # These are taken at once, because the match plays on while the writer works.
        setup = match.everyone
        joined = tuple(match.joined)
        handed_over = match.handed_over
        stand_ins = sorted(match.stand_ins)
        events = _events(match)
        played = self.played
        series = match.series
        rosette = match.rosette

        def edit(document: Document) -> None:
            put(document, "id", match.id)
            put_setup(document, "setup", setup)
            put(document, "starter", match.starter)
            put(document, "handed_over", handed_over)
            if stand_ins:
                put(document, "stand_ins", stand_ins)
            else:
                values.drop(document, "stand_ins")
            put_stakes(document, match.id, series, rosette)
            put_joined(document, joined)
            put(document, "played", played)
            put(document, "moves", [_write_move(event) for event in events])

        self._file.save(edit, supersedes=True)

    def delete(self, *, only_if: Callable[[], bool] = lambda: True) -> None:
        """Queue the deletion. The writer's thread asks `only_if` once it has tried every earlier job."""

        def delete_now() -> None:
            if only_if():
                self._file.save_now(dict.clear, supersedes=True)  # an empty document deletes its file

        self._folder.writer.later(delete_now)
