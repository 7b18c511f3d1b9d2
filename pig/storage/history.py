"""history.json: the latest finished games, and how well each person chose in theirs."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import replace
from functools import partial
from typing import Any, NamedTuple

from pig.family import seating
from pig.family.people import MOST_PEOPLE
from pig.i18n import _, sentences
from pig.match.names import likeness
from pig.storage import values
from pig.storage.damage import DamagedError, UnknownError, unknown_notice
from pig.storage.documents import Document
from pig.storage.folder import Folder
from pig.storage.past_games import LONGEST_RECORD, PastGame, read_past_game
from pig.storage.people import counted_ids, read_name
from pig.storage.savefile import Edit, SaveFile
from pig.storage.setups import put_setup
from pig.storage.values import field, put, several, whole
from pig.storage.waiting import WaitingResults, read_id

VERSION = 1
GAMES_KEPT = 50
_PEOPLE_KEPT = 2 * MOST_PEOPLE  # an older Pig deletes people without a word to this file
_FULL_SKILL = 1000

_read_game = values.if_known(read_past_game)
_read_skills = several(whole(range(_FULL_SKILL + 1)))


class _Trail(NamedTuple):
    name: str
    skills: tuple[int, ...]


def _read_trail(value: Any) -> _Trail:
    row = values.mapping(value)
    return _Trail(field(row, "name", read_name), field(row, "skills", _read_skills, ()))


def _read_games(document: Document) -> tuple[PastGame | UnknownError, ...]:
    return field(document, "games", several(_read_game), ())


def _read_ids(document: Document) -> tuple[str, ...]:
    return field(document, "games", several(read_id), ())


def _read_trails(document: Document) -> tuple[_Trail, ...]:
    return field(document, "people", several(_read_trail), ())


def _check(document: Document) -> None:
    _read_games(document)
    _read_ids(document)  # even those of unknown variants
    _read_trails(document)
    counted_ids(document)


def _trail_of(document: Document, name: str) -> Document:
    """Empty if they have none."""
    rows = values.rows(document, "people")
    return next((row for row in rows if likeness(field(row, "name", read_name)) == likeness(name)), {})


def _take_trail(document: Document, name: str) -> Document:
    trail = _trail_of(document, name)
    put(document, "people", [row for row in values.rows(document, "people") if row is not trail])
    return trail


def _add_skills(document: Document, name: str, more: Sequence[int]) -> None:
    """Whoever played last goes last."""
    trail = _take_trail(document, name)
    put(trail, "name", name)
    put(trail, "skills", [*_read_trail(trail).skills, *more][-GAMES_KEPT:])
    put(document, "people", [*values.rows(document, "people"), trail][-_PEOPLE_KEPT:])


def _put_game(document: Document, game: PastGame, ids_kept: int) -> None:
    counted = counted_ids(document)
    if game.id not in (*counted, *_read_ids(document)):
        put(document, "games", [*values.rows(document, "games"), game.as_row()][-GAMES_KEPT:])
        put(document, "counted", [*counted, game.id][-ids_kept:])


def _put_skills(document: Document, id: str, skills: Mapping[int, float]) -> None:
    """The mark and the skills go in one write, so no kill or second copy can add them twice."""
    for row in values.rows(document, "games"):
        if read_id(row) == id and isinstance(game := _read_game(row), PastGame) and not game.is_judged:
            put(row, "judged", True)
            for seat in sorted(skills.keys() & game.people):
                _add_skills(document, game.setup.english_names[seat], [round(skills[seat] * _FULL_SKILL)])


def _change_games(document: Document, change: Callable[[PastGame], PastGame | None]) -> None:
    """A game that the change makes None is dropped."""
    kept = []
    for row in values.rows(document, "games"):
        if isinstance(old := _read_game(row), PastGame):
            if (new := change(old)) is None:
                continue
            if new != old:
                put_setup(row, "setup", new.setup)
                put(row, "people", list(new.people))
        kept.append(row)
    put(document, "games", kept)


def _with_stand_in_named(game: PastGame, old: str, new: str) -> PastGame:
    """A computer that took over from someone still has their name."""
    seats = [
        replace(seat, name=new) if seat.level and likeness(seat.name) == likeness(old) else seat
        for seat in game.setup.seats
    ]
    return game._replace(setup=game.setup.with_seats(seats))


def _renamed(game: PastGame, old: str, new: str) -> PastGame:
    game = _with_stand_in_named(game, old, new)
    if seating.seat_of(game.setup, old) not in game.people:
        return game
    return game._replace(setup=seating.renamed(game.setup, old, new))


def _without(game: PastGame, name: str) -> PastGame | None:
    """Others who played keep the game, with a nameless pig in that seat."""
    game = _with_stand_in_named(game, name, "")
    seat = seating.seat_of(game.setup, name)
    if seat not in game.people:
        return game
    others = tuple(other for other in game.people if other != seat)
    return game._replace(setup=seating.forgotten(game.setup, name), people=others) if others else None


class HistoryFile:
    """Each change is one edit, made at once to the copy in memory and later to the file."""

    def __init__(self, folder: Folder) -> None:
        self._notices = folder.notices
        self._file = SaveFile(folder, "history", VERSION, check=_check)
        self._document = self._file.load()
        rows = _read_games(self._document)
        self.games = tuple(row for row in rows if isinstance(row, PastGame))  # the oldest first
        if unknown := [row for row in rows if isinstance(row, UnknownError)]:
            self._notices.append(unknown_notice(unknown, self._file.name))
        self._waiting = WaitingResults(folder, self._file, read_past_game, read_only=False, most=GAMES_KEPT)
        if self._waiting.left_over:
            self._add(self._waiting.left_over)

    @property
    def is_saved(self) -> bool:
        return not self._file.has_unsaved

    def skills(self, name: str) -> tuple[float, ...]:
        """From 0 to 1, for each of this person's latest games that had a choice in it. The oldest first."""
        written: tuple[int, ...] = field(_trail_of(self._document, name), "skills", _read_skills, ())
        return tuple(skill / _FULL_SKILL for skill in written[-GAMES_KEPT:])

    def add(self, game: PastGame) -> None:
        """A second time changes nothing."""
        if len(game.moves) <= LONGEST_RECORD:
            self._add([game])

    def judge(self, id: str, skills: Mapping[int, float]) -> None:
        """Credit a game's people with their skills, by seat. A second time changes nothing."""
        self._change(partial(_put_skills, id=id, skills=skills), touched=id)

    def rename(self, old: str, new: str) -> None:
        """If the new name is already someone's, the skills join theirs."""

        def edit(document: Document) -> None:
            _change_games(document, partial(_renamed, old=old, new=new))
            trail, heir = _trail_of(document, old), _trail_of(document, new)
            if trail and heir and heir is not trail:
                _add_skills(document, new, _read_trail(_take_trail(document, old)).skills)
            elif trail:
                put(trail, "name", new)

        self._change(edit)

    def remove(self, name: str) -> None:
        def edit(document: Document) -> None:
            _change_games(document, partial(_without, name=name))
            _take_trail(document, name)

        self._change(edit)

    def reset(self) -> None:
        def edit(document: Document) -> None:
            put(document, "games", [])
            put(document, "people", [])

        self._change(edit)

    def tell_unplayable(self, error: DamagedError) -> None:
        problem = _("A game in {file} could not be opened.").format(file=self._file.name)
        self._notices.append(sentences(problem, str(error)))

    def _add(self, games: Sequence[PastGame]) -> None:
        def edit(document: Document) -> None:
            for game in games:
                _put_game(document, game, self._waiting.ids_to_keep)

        edit(self._document)
        self._read_again(touched="")
        self._waiting.save(games, edit)

    def _change(self, edit: Edit, touched: str | None = None) -> None:
        edit(self._document)
        self._read_again(touched)
        self._file.save(edit)

    def _read_again(self, touched: str | None) -> None:
        """Reading every game would cost a frame. Given an id, it reads only that game and new ones."""
        same = {} if touched is None else {game.id: game for game in self.games if game.id != touched}
        rows = (same.get(read_id(row)) or _read_game(row) for row in values.rows(self._document, "games"))
        self.games = tuple(row for row in rows if isinstance(row, PastGame))
