"""history.json: the latest finished games, and how well each person chose in theirs."""

from collections.abc import Mapping, Sequence
from functools import partial
from typing import Any, NamedTuple

from pig.family import seating
from pig.family.people import MOST_PEOPLE, Family
from pig.i18n import _, sentences
from pig.match.ids import id_from_name
from pig.match.setup import Seat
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

VERSION = 2
_VERSION_WITHOUT_LATECOMERS = 1
_WAITING_VERSION = 2  # version 1 would drop the people's ids
GAMES_KEPT = 50
_PEOPLE_KEPT = 2 * MOST_PEOPLE  # an older Pig deletes people without a word to this file
_FULL_SKILL = 1000  # the file holds skills in thousandths

_read_game = values.if_known(read_past_game)
_read_skills = several(whole(range(_FULL_SKILL + 1)))


class _SkillTrail(NamedTuple):
    """One person's skill in each of their latest judged games, the oldest first."""

    person: str
    name: str
    skills: tuple[int, ...]

    @property
    def seat(self) -> Seat:
        """A seat by which the family can tell who this is."""
        return Seat(self.name, level=None, look=0, person=self.person)


def _read_trail(value: Any) -> _SkillTrail:
    row = values.mapping(value)
    name = field(row, "name", read_name)
    return _SkillTrail(
        person=field(row, "id", values.identifier, default=id_from_name(name)),
        name=name,
        skills=field(row, "skills", _read_skills, default=()),
    )


def _read_games(document: Document) -> tuple[PastGame | UnknownError, ...]:
    return field(document, "games", several(_read_game), default=())


def _read_game_ids(document: Document) -> tuple[str, ...]:
    """Read the id of every game, even one of a variant or level that this version lacks."""
    return field(document, "games", several(read_id), default=())


def _version_needed(document: Document) -> int:
    """Return the lowest version that can read the games. Version 1 would seat a latecomer from the start."""
    has_latecomer = any(values.spelling(row, "joined") in row for row in values.rows(document, "games"))
    return VERSION if has_latecomer else _VERSION_WITHOUT_LATECOMERS


def _read_trails(document: Document) -> tuple[_SkillTrail, ...]:
    return field(document, "people", several(_read_trail), default=())


def _trail_of(document: Document, person: str) -> Document:
    """Return the row of a person's skills, or an empty one if they have none."""
    return next((row for row in values.rows(document, "people") if _read_trail(row).person == person), {})


def _add_skills(document: Document, seat: Seat, more: Sequence[int]) -> None:
    """Add to a person's skills. Their row moves to the end, so those who have stopped playing go first."""
    trail = _trail_of(document, seat.person)
    others = [row for row in values.rows(document, "people") if row is not trail]
    put(trail, "name", seat.name)
    put(trail, "id", seat.person)
    put(trail, "skills", [*_read_trail(trail).skills, *more][-GAMES_KEPT:])
    put(document, "people", [*others, trail][-_PEOPLE_KEPT:])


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
                _add_skills(document, game.setup.seats[seat], [thousandths])


def _relabel_games(document: Document, family: Family) -> None:
    """Give each game's people their present names. A game goes once all who were saved have been deleted."""
    kept = []
    for row in values.rows(document, "games"):
        old = _read_game(row)
        if isinstance(old, PastGame):
            new = old._replace(setup=seating.named(family, old.setup))
            if old.people and not new.people:
                continue
            if new != old:
                put_setup(row, "setup", new.setup)
                put(row, "people", list(new.people))
                put(row, "handed_over", new.is_handed_over)
        kept.append(row)
    put(document, "games", kept)


def _is_out_of_date(trail: _SkillTrail, family: Family) -> bool:
    """Whether a trail's person has been renamed, merged or deleted since it was written."""
    if person := family.in_seat(trail.seat):
        return (person.id, person.name) != (trail.person, trail.name)
    return family.has_deleted(trail.person)


def _relabel_trails(document: Document, family: Family) -> None:
    """Give each trail its person's present name. A merged person's skills join the end of the heir's."""
    for row in values.rows(document, "people"):
        trail = _read_trail(row)
        if not _is_out_of_date(trail, family):
            continue
        person = family.in_seat(trail.seat)
        if person and person.id == trail.person:  # only renamed
            put(row, "id", person.id)
            put(row, "name", person.name)
            continue
        put(document, "people", [other for other in values.rows(document, "people") if other is not row])
        if person:
            _add_skills(document, person.seat, trail.skills)


class HistoryFile(ResultsFile[PastGame]):
    """The latest finished games and people's skills. `games` lists them as they stand, the oldest first.

    The desktop's session adds each game as it ends, and the judge adds its skills later, in spare time. A
    game of a variant or level that this version lacks stays in the file, and is left out of `games`.
    """

    games: tuple[PastGame, ...]

    def __init__(self, folder: Folder, *, read_only: bool = False) -> None:
        # Reading every game after each change would cost a frame. To alter a game, first drop it from here.
        self._games_read: dict[str, PastGame] = {}
        super().__init__(
            folder,
            "history",
            version=VERSION,
            read_result=read_past_game,
            read_only=read_only,
            most_waiting=GAMES_KEPT,
            waiting_version=_WAITING_VERSION,
            version_needed=_version_needed,
        )

    def skills(self, person: str) -> tuple[float, ...]:
        """Return a person's skill, from 0 to 1, in each of their latest judged games, the oldest first."""
        trail = _trail_of(self._document, person)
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

    def follow(self, family: Family) -> None:
        """Bring the names up to date after people were renamed, merged or deleted. It writes only if it must.

        The ids already say who played. This is so that the file shows the right names, and no deleted one.
        """

        def edit(document: Document) -> None:
            _relabel_games(document, family)
            _relabel_trails(document, family)

        has_old_seat = any(seating.named(family, game.setup) != game.setup for game in self.games)
        has_old_trail = any(_is_out_of_date(trail, family) for trail in _read_trails(self._document))
        if has_old_seat or has_old_trail:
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
        rows = values.rows(self._document, "games")[-GAMES_KEPT:]
        games = [self._games_read.get(read_id(row)) or _read_game(row) for row in rows]
        self.games = tuple(game for game in games if isinstance(game, PastGame))
        self._unknown = [game for game in games if isinstance(game, UnknownError)]
        self._games_read = {game.id: game for game in self.games}

    def _after_loading(self) -> None:
        if self._unknown:
            self._notices.append(unknown_notice(self._unknown, self._file.name))
