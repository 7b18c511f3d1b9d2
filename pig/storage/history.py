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
from pig.storage.people import read_name
from pig.storage.results_file import ResultsFile, counted_ids
from pig.storage.setups import put_setup
from pig.storage.values import field, put, several, whole
from pig.storage.waiting import read_id

VERSION = 1
GAMES_KEPT = 50
_PEOPLE_KEPT = 2 * MOST_PEOPLE  # an older Pig deletes people without a word to this file
_FULL_SKILL = 1000  # the file holds skills in thousandths

_read_game = values.if_known(read_past_game)
_read_skills = several(whole(range(_FULL_SKILL + 1)))


class _SkillTrail(NamedTuple):
    """One person's skill in each of their latest judged games, the oldest first."""

    name: str
    skills: tuple[int, ...]


def _read_trail(value: Any) -> _SkillTrail:
    row = values.mapping(value)
    return _SkillTrail(field(row, "name", read_name), field(row, "skills", _read_skills, default=()))


def _read_games(document: Document) -> tuple[PastGame | UnknownError, ...]:
    return field(document, "games", several(_read_game), default=())


def _read_game_ids(document: Document) -> tuple[str, ...]:
    """Read the id of every game, even one of a variant or level that this version lacks."""
    return field(document, "games", several(read_id), default=())


def _read_trails(document: Document) -> tuple[_SkillTrail, ...]:
    return field(document, "people", several(_read_trail), default=())


def _trail_of(document: Document, name: str) -> Document:
    """Return the row of a person's skills, or an empty one if they have none."""
    for row in values.rows(document, "people"):
        if likeness(field(row, "name", read_name)) == likeness(name):
            return row
    return {}


def _take_trail(document: Document, name: str) -> Document:
    """Remove the row of a person's skills from the document, and return it."""
    trail = _trail_of(document, name)
    put(document, "people", [row for row in values.rows(document, "people") if row is not trail])
    return trail


def _add_skills(document: Document, name: str, more: Sequence[int]) -> None:
    """Add to a person's skills. Their row moves to the end, so those who have stopped playing go first."""
    trail = _take_trail(document, name)
    put(trail, "name", name)
    put(trail, "skills", [*_read_trail(trail).skills, *more][-GAMES_KEPT:])
    put(document, "people", [*values.rows(document, "people"), trail][-_PEOPLE_KEPT:])


def _put_skills(document: Document, id: str, skills: Mapping[int, float]) -> None:
    """Mark a game as judged and add its skills. One write does both, so they are never added twice."""
    for row in values.rows(document, "games"):
        if read_id(row) != id:
            continue
        game = _read_game(row)
        if isinstance(game, PastGame) and not game.is_judged:
            put(row, "judged", value=True)
            for seat in sorted(skills.keys() & game.people):
                thousandths = round(skills[seat] * _FULL_SKILL)
                _add_skills(document, game.setup.english_names[seat], [thousandths])


def _change_games(document: Document, change: Callable[[PastGame], PastGame | None]) -> None:
    """Change the seats of every game that this version can read. Where `change` gives None, the game goes."""
    kept = []
    for row in values.rows(document, "games"):
        old = _read_game(row)
        if isinstance(old, PastGame):
            new = change(old)
            if new is None:
                continue
            if new != old:
                put_setup(row, "setup", new.setup)
                put(row, "people", list(new.people))
        kept.append(row)
    put(document, "games", kept)


def _with_stand_in_named(game: PastGame, old: str, new: str) -> PastGame:
    """Rename any computer that took over from this person, because it still has their name."""
    seats = [
        replace(seat, name=new) if seat.level and likeness(seat.name) == likeness(old) else seat
        for seat in game.setup.seats
    ]
    return game._replace(setup=game.setup.with_seats(seats))


def _renamed(game: PastGame, old: str, new: str) -> PastGame:
    """Return the game with a saved person renamed. A guest who had the same name keeps it."""
    game = _with_stand_in_named(game, old, new)
    if seating.seat_of(game.setup, old) not in game.people:
        return game
    return game._replace(setup=seating.renamed(game.setup, old, new))


def _without(game: PastGame, name: str) -> PastGame | None:
    """Return the game with a nameless pig in this person's seat, or None if no other saved person played."""
    game = _with_stand_in_named(game, name, new="")
    seat = seating.seat_of(game.setup, name)
    if seat not in game.people:
        return game
    others = tuple(other for other in game.people if other != seat)
    if not others:
        return None
    return game._replace(setup=seating.forgotten(game.setup, name), people=others)


class HistoryFile(ResultsFile[PastGame]):
    """The latest finished games and people's skills. `games` lists them as they stand, the oldest first.

    The desktop's session adds each game as it ends, and the judge adds its skills later, in spare time. A
    game of a variant or level that this version lacks stays in the file, and is left out of `games`.
    """

    games: tuple[PastGame, ...]

    def __init__(self, folder: Folder) -> None:
        # Reading every game after each change would cost a frame. To alter a game, first drop it from here.
        self._games_read: dict[str, PastGame] = {}
        super().__init__(
            folder, "history", version=VERSION, read_result=read_past_game, most_waiting=GAMES_KEPT
        )

    def skills(self, name: str) -> tuple[float, ...]:
        """Return a person's skill, from 0 to 1, in each of their latest judged games, the oldest first."""
        trail = _trail_of(self._document, name)
        written: tuple[int, ...] = field(trail, "skills", _read_skills, default=())
        return tuple(skill / _FULL_SKILL for skill in written[-GAMES_KEPT:])

    def add(self, game: PastGame) -> None:
        """Keep a finished game, unless it is too long for the file. A second time changes nothing."""
        if len(game.moves) <= LONGEST_RECORD:
            self._add([game])

    def judge(self, id: str, skills: Mapping[int, float]) -> None:
        """Credit a game's people with their skills, by seat. A second time changes nothing."""
        self._games_read.pop(id, None)
        self._change(partial(_put_skills, id=id, skills=skills))

    def rename(self, old: str, new: str) -> None:
        """Rename a person in their games and skills. If the new name is someone's, the skills join theirs."""

        def edit(document: Document) -> None:
            _change_games(document, partial(_renamed, old=old, new=new))
            trail = _trail_of(document, old)
            heir = _trail_of(document, new)
            if trail and heir and heir is not trail:
                _take_trail(document, old)
                _add_skills(document, new, _read_trail(trail).skills)
            elif trail:
                put(trail, "name", new)

        self._games_read.clear()
        self._change(edit)

    def remove(self, name: str) -> None:
        """Delete a person's skills, their name, and the games in which no other saved person played."""

        def edit(document: Document) -> None:
            _change_games(document, partial(_without, name=name))
            _take_trail(document, name)

        self._games_read.clear()
        self._change(edit)

    def reset(self) -> None:
        """Delete every game and skill. The counted ids stay, so that no earlier game comes back."""

        def edit(document: Document) -> None:
            put(document, "games", [])
            put(document, "people", [])

        self._change(edit)

    def tell_unplayable(self, error: DamagedError) -> None:
        """Give the notice for a game whose moves break the rules or miss its result."""
        problem = _("A game in {file} could not be opened.").format(file=self._file.name)
        self._notices.append(sentences(problem, str(error)))

    def _check(self, document: Document) -> None:
        _read_games(document)
        _read_game_ids(document)
        _read_trails(document)
        counted_ids(document)

    def _has_counted(self, document: Document, result: PastGame) -> bool:
        return super()._has_counted(document, result) or result.id in _read_game_ids(document)

    def _put_result(self, document: Document, result: PastGame) -> None:
        put(document, "games", [*values.rows(document, "games"), result.as_row()][-GAMES_KEPT:])

    def _refresh(self) -> None:
        rows = values.rows(self._document, "games")
        games = [self._games_read.get(read_id(row)) or _read_game(row) for row in rows]
        self.games = tuple(game for game in games if isinstance(game, PastGame))
        self._unknown = [game for game in games if isinstance(game, UnknownError)]
        self._games_read = {game.id: game for game in self.games}

    def _after_loading(self) -> None:
        if self._unknown:
            self._notices.append(unknown_notice(self._unknown, self._file.name))
