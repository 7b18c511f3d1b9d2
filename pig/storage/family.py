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
from pig.storage.savefile import Edit, SaveFile
from pig.storage.setups import name_notices
from pig.storage.values import field, put, several, whole
from pig.storage.waiting import WaitingResults, read_id

VERSION = 1


class _Share(NamedTuple):
    """What a result adds to one person."""

    name: str
    pig: int  # in case they have not been saved yet
    games: int = 0
    wins: int = 0
    cups: int = 0
    best_turn: int = 0
    stall: str = ""
    marks: tuple[str, ...] = ()


class _Result(NamedTuple):
    """A finished game, or a stall's puzzles."""

    id: str
    shares: tuple[_Share, ...]

    def as_row(self) -> Document:
        return {"id": self.id, "people": [share._asdict() for share in self.shares]}


def _read_share(value: Any) -> _Share:
    row = values.mapping(value)
    games, wins, cups = (field(row, key, whole(range(2)), 0) for key in people.COUNTS)
    return _Share(
        field(row, "name", people.read_name),
        field(row, "pig", whole(LOOKS), 0),
        games,
        wins,
        cups,
        field(row, "best_turn", people.read_count, 0),
        field(row, "stall", values.text, ""),
        field(row, "marks", several(values.text), ()),
    )


def _read_result(value: Any) -> _Result:
    return _Result(read_id(value), field(values.mapping(value), "people", several(_read_share)))


def _put_result(document: Document, result: _Result, ids_kept: int) -> None:
    counted = people.counted_ids(document)
    if result.id in counted:
        return
    rows = [people.enrol(document, Seat(share.name, None, share.pig)) for share in result.shares]
    saved = [(share, row) for share, row in zip(result.shares, rows, strict=True) if row]
    for share, row in saved:
        for key in people.COUNTS:
            people.add_to(row, key, getattr(share, key))
        people.raise_best_turn(row, share.best_turn)
        for other, _row in saved:
            people.add_beaten(row, other.name, int(share.wins > other.wins))
        for mark in share.marks:
            people.add_mark(row, share.stall, mark)
    people.add_to(document, "games", any(share.games for share in result.shares))
    put(document, "counted", [*counted, result.id][-ids_kept:])


class FamilyFile:
    """Each change is one edit, made at once to the copy in memory and later to the file."""

    def __init__(self, folder: Folder, earlier: Iterable[Setup], read_only: bool = False) -> None:
        """If there is no file yet, the names in the `earlier` set-ups become its first people."""
        self._file = SaveFile(folder, "family", VERSION, check=people.read_family, read_only=read_only)
        self._document = self._file.load()
        self.now: Family = people.read_family(self._document)
        folder.notices.extend(name_notices(values.rows(self._document, "people"), self._file.name))
        self._waiting = WaitingResults(folder, self._file, _read_result, read_only)
        self._unwritten: list[Edit] = []  # these wait for the first change, so that looking writes nothing
        if not self._document:
            named = (seat for setup in earlier for seat in setup.named_people if not is_unnamed(seat.name))
            for edit in [partial(people.enrol, seat=seat) for seat in named]:
                self._change_in_memory(edit)
                self._unwritten.append(edit)
        if self._waiting.left_over:
            self._add(self._waiting.left_over)

    @property
    def is_saved(self) -> bool:
        return not self._file.has_unsaved

    def welcome(self, seats: Iterable[Seat]) -> None:
        """Save those who are new, while there is room."""
        self._save_unwritten()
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
        self._change(partial(people.rename, old=old, new=new))

    def remove(self, name: str) -> None:
        self._change(partial(people.remove, name=name))

    def reset_results(self) -> None:
        """People keep their pigs, rosettes and prizes."""

        def edit(document: Document) -> None:
            put(document, "games", 0)
            for row in values.rows(document, "people"):
                for key in (*people.COUNTS, "best_turn", "beaten"):
                    row.pop(values.spelling(row, key), None)

        self._change(edit)

    def count(self, game: Summary, tour: tuple[Variant, Rosette] | None = None) -> None:
        """Add a finished game, unless it has been counted. `tour` is the stall and rosette it was for."""
        setup, shares = Setup(game.seats), []
        for index, seat in zip(setup.people, setup.named_people, strict=True):
            has_won = index in game.winners
            has_cup = game.series is not None and game.series.winner == index
            share = _Share(seat.name, seat.look, 1, int(has_won), int(has_cup), game.best_turns[index])
            if tour:
                variant, rosette = tour
                marks = (people.RACED, rosette) if has_won else (people.RACED,)
                share = share._replace(stall=variant.id, marks=marks)
            shares.append(share)
        if shares:
            self._add([_Result(game.id, tuple(shares))])

    def give_rosette(self, seat: Seat, stall: Variant, rosette: Rosette) -> None:
        share = _Share(seat.name, seat.look, stall=stall.id, marks=(rosette,))
        self._add([_Result(os.urandom(8).hex(), (share,))])

    def _add(self, results: Sequence[_Result]) -> None:
        def edit(document: Document) -> None:
            for result in results:
                _put_result(document, result, self._waiting.ids_to_keep)

        self._change_in_memory(edit)
        self._save_unwritten()
        self._waiting.save(results, edit)

    def _change(self, edit: Edit) -> None:
        self._change_in_memory(edit)
        self._unwritten.append(edit)
        self._save_unwritten()

    def _save_unwritten(self) -> None:
        edits, self._unwritten = self._unwritten, []
        if edits:  # in one write, so that a kill cannot leave half of the first people behind
            self._file.save(lambda document: [edit(document) for edit in edits])

    def _change_in_memory(self, edit: Edit) -> None:
        edit(self._document)
        self.now = people.read_family(self._document)
