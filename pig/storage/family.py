"""family.json: the saved people, their results and their rosettes."""

import os
from collections.abc import Iterable, Sequence
from functools import partial
from typing import Any, NamedTuple

from pig.family.people import Family
from pig.match.prizes import Rosette
from pig.match.setup import LOOKS, Seat, Setup, is_unnamed
from pig.match.summary import Summary
from pig.rules.variant import Variant
from pig.storage import people, values
from pig.storage.documents import Document
from pig.storage.folder import Folder
from pig.storage.results_file import ResultsFile
from pig.storage.savefile import Edit
from pig.storage.setups import name_notices
from pig.storage.values import field, put, several, whole
from pig.storage.waiting import read_id

VERSION = 1
_ID_BYTES = 8  # as many as a game's id has

_read_zero_or_one = whole(range(2))


class _Share(NamedTuple):
    """What a result adds to one person. Each field has the name of its key in the waiting file."""

    name: str
    pig: int  # in case they have not been saved yet
    games: int = 0
    wins: int = 0
    cups: int = 0
    best_turn: int = 0
    stall: str = ""  # the id of the Tour's variant that the marks are for
    marks: tuple[str, ...] = ()  # rosettes, and `people.RACED`


class _FamilyResult(NamedTuple):
    """A finished game, or a stall's solved puzzles, as a share for each person in it."""

    id: str
    shares: tuple[_Share, ...]

    def as_row(self) -> Document:
        """Return the result as the waiting file holds it."""
        return {"id": self.id, "people": [share._asdict() for share in self.shares]}


def _read_share(value: Any) -> _Share:
    row = values.mapping(value)
    return _Share(
        games=field(row, "games", _read_zero_or_one, default=0),
        wins=field(row, "wins", _read_zero_or_one, default=0),
        cups=field(row, "cups", _read_zero_or_one, default=0),
        name=field(row, "name", people.read_name),
        pig=field(row, "pig", whole(LOOKS), default=0),
        best_turn=field(row, "best_turn", people.read_count, default=0),
        stall=field(row, "stall", values.text, default=""),
        marks=field(row, "marks", several(values.text), default=()),
    )


def _read_result(value: Any) -> _FamilyResult:
    row = values.mapping(value)
    return _FamilyResult(read_id(row), field(row, "people", several(_read_share)))


def _share_of(game: Summary, index: int, seat: Seat, tour: tuple[Variant, Rosette] | None) -> _Share:
    """Work out what a game adds to the person in one seat."""
    has_won = index in game.winners
    has_cup = game.series is not None and game.series.winner == index
    share = _Share(
        seat.name,
        seat.look,
        games=1,
        wins=1 if has_won else 0,
        cups=1 if has_cup else 0,
        best_turn=game.best_turns[index],
    )
    if tour is None:
        return share
    stall, rosette = tour
    marks = (people.RACED, rosette) if has_won else (people.RACED,)
    return share._replace(stall=stall.id, marks=marks)


def _put_share(row: Document, share: _Share, rivals: Iterable[_Share]) -> None:
    """Add a share to its person's row. A winner has beaten each of the rivals who did not win."""
    people.add_to(row, "games", share.games)
    people.add_to(row, "wins", share.wins)
    people.add_to(row, "cups", share.cups)
    people.raise_best_turn(row, share.best_turn)
    for rival in rivals:
        if share.wins and not rival.wins:
            people.add_beaten(row, rival.name, times=1)
    for mark in share.marks:
        people.add_mark(row, share.stall, mark)


class FamilyFile(ResultsFile[_FamilyResult]):
    """The saved people and what each has won. `now` holds them as they stand, saved or not.

    The desktop's session counts games here, and the scenes change people through the roster. A person is
    known by their name, in any letter case. Anyone for whom there is no room plays as a guest, and nothing is
    kept of them.
    """

    now: Family

    def __init__(self, folder: Folder, earlier: Iterable[Setup], *, read_only: bool = False) -> None:
        """Load the file. If there is none yet, the names in the `earlier` set-ups become its first people."""
        seats = (seat for setup in earlier for seat in setup.named_people)
        # They are written only with the first change, so that merely looking makes no file.
        self._first_people = [seat for seat in seats if not is_unnamed(seat.name)]
        super().__init__(folder, "family", version=VERSION, read_result=_read_result, read_only=read_only)

    def welcome(self, seats: Iterable[Seat]) -> None:
        """Save the people in these seats who are new, while there is room."""
        self._save_first_people()
        for seat in seats:
            if not self.now.find(seat.name) and self.now.has_room_for(seat.name):
                self._change(partial(people.enrol, seat=seat))

    def keep_habits(self, seat: Seat) -> None:
        """Make this seat's pig, outfit and head start its person's usual ones."""

        def edit(document: Document) -> None:
            if row := people.enrol(document, seat):
                people.put_habits(row, seat)

        if self.now.find(seat.name) or self.now.has_room_for(seat.name):
            self._change(edit)

    def rename(self, old: str, new: str) -> None:
        """Rename a person. If the new name is already someone's, the two become one."""
        self._change(partial(people.rename, old=old, new=new))

    def remove(self, name: str) -> None:
        self._change(partial(people.remove, name=name))

    def reset_results(self) -> None:
        """Clear everyone's games, wins and best turns. People keep their pigs, rosettes and prizes."""

        def edit(document: Document) -> None:
            put(document, "games", 0)
            for row in values.rows(document, "people"):
                for key in ("games", "wins", "cups", "best_turn", "beaten"):
                    values.drop(row, key)

        self._change(edit)

    def count(self, game: Summary, tour: tuple[Variant, Rosette] | None = None) -> None:
        """Add a finished game, unless it has been counted. `tour` is the stall and rosette it was for."""
        setup = Setup(game.seats)
        seated = zip(setup.people, setup.named_people, strict=True)
        shares = tuple(_share_of(game, index, seat, tour) for index, seat in seated)
        if shares:
            self._add([_FamilyResult(game.id, shares)])

    def give_rosette(self, seat: Seat, stall: Variant, rosette: Rosette) -> None:
        """Give a rosette that was won outside a game. It is kept as safely as a game's result."""
        share = _Share(seat.name, seat.look, stall=stall.id, marks=(rosette,))
        self._add([_FamilyResult(os.urandom(_ID_BYTES).hex(), (share,))])

    def _check(self, document: Document) -> None:
        people.read_family(document)

    def _put_result(self, document: Document, result: _FamilyResult) -> None:
        saved = []  # everyone but the guests
        for share in result.shares:
            if row := people.enrol(document, Seat(share.name, level=None, look=share.pig)):
                saved.append((share, row))
        rivals = [share for share, _row in saved]
        for share, row in saved:
            _put_share(row, share, rivals)
        if any(share.games for share in result.shares):
            people.add_to(document, "games", 1)

    def _refresh(self) -> None:
        self.now = people.read_family(self._document)

    def _after_loading(self) -> None:
        """Tell of any name that is shortened, and seat the first people if there is no file."""
        self._notices.extend(name_notices(values.rows(self._document, "people"), self._file.name))
        if self._document:
            self._first_people = []
        else:
            self._change_in_memory(partial(_enrol_all, seats=self._first_people))

    def _add(self, results: Sequence[_FamilyResult]) -> None:
        self._save_first_people()
        super()._add(results)

    def _change(self, edit: Edit) -> None:
        self._save_first_people()
        super()._change(edit)

    def _save_first_people(self) -> None:
        """Queue the first people in one write, so that a kill cannot leave half of them behind."""
        if self._first_people:
            self._file.save(partial(_enrol_all, seats=self._first_people))
            self._first_people = []


def _enrol_all(document: Document, seats: Iterable[Seat]) -> None:
    for seat in seats:
        people.enrol(document, seat)
