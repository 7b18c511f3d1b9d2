"""family.json: the saved people, their results and rosettes, and the line-ups that they play in."""

from collections.abc import Iterable, Mapping, Sequence
from functools import partial
from typing import Any

from pig.family import seating
from pig.family.feats import feats_in
from pig.family.line_ups import LineUp
from pig.family.people import Family
from pig.family.record import Contest, Record
from pig.i18n import _
from pig.match.ids import new_id
from pig.match.prizes import Feat, Rosette
from pig.match.setup import Seat, Setup, is_unnamed
from pig.match.summary import Summary
from pig.rules.variant import Variant
from pig.storage import line_ups, people, values
from pig.storage.damage import DamagedError
from pig.storage.documents import Document
from pig.storage.family_changes import ChangeKind, PersonChange, read_change
from pig.storage.family_results import Earnings, Share, earnings_of, put_line_up, read_earnings, won_by
from pig.storage.feats import add_feats
from pig.storage.folder import Folder
from pig.storage.history import GAMES_KEPT
from pig.storage.past_games import PastGame
from pig.storage.records import add_record
from pig.storage.results_file import ResultsFile, counted_ids
from pig.storage.savefile import Edit
from pig.storage.setups import name_notices
from pig.storage.values import field, put, several
from pig.storage.wind_ups import put_wind_up
from pig.strategy.wind_up import Rule

VERSION = 1
_WAITING_VERSION = 2  # version 1 would credit by name
_FILLED_IN_KEPT = 2 * GAMES_KEPT  # so that an id outlasts its game's place in the history

_Result = Earnings | PersonChange  # either is applied exactly once, and can wait in the waiting file


def _read_result(value: Any) -> _Result:
    row = values.mapping(value)
    return read_change(row) if values.spelling(row, "change") in row else read_earnings(row)


def _filled_in(document: Document) -> tuple[str, ...]:
    """Return the ids of the games that `fill_in` has taken from the history."""
    return field(document, "filled_in", several(values.identifier), default=())


def _feats_shown_by(game: PastGame) -> dict[int, list[Feat]]:
    """Return each person's feats in a past game, by seat. One whose moves are damaged shows none."""
    try:
        summary = game.rebuilt().summary
    except DamagedError:
        return {}
    # The history does not say how a match stood, so the cup is left to the count of cups.
    summary = summary._replace(series=None)
    return {seat: sorted(feats_in(summary, seat)) for seat in game.people}


def _fill_in(document: Document, games: Iterable[tuple[PastGame, Mapping[int, list[Feat]]]]) -> None:
    """Add past games, each with the feats that it showed, unless they have been added."""
    for game, feats in games:
        if game.id in _filled_in(document):
            continue
        put(document, "filled_in", [*_filled_in(document), game.id][-_FILLED_IN_KEPT:])
        # An older Pig wrote only names, and may have played with people whom this one had given new ids.
        setup = seating.named(people.who_is_who(document), game.setup)
        put_line_up(document, won_by(setup, game.winners))
        for seat in game.people:
            row = people.find(document, setup.seats[seat].person)
            if row is None:
                continue
            if seat in feats:
                add_feats(row, feats[seat])
            if setup.opponent and not game.is_handed_over:
                contest = Contest(setup.opponent, setup.variant.id, setup.goal)
                add_record(row, contest, Record.of_game(game.winners, seat))


class FamilyFile(ResultsFile[_Result]):
    """The saved people and what each has won. `now` holds them as they stand, saved or not.

    The desktop's session counts games here, and the scenes change people through the roster. Everything finds
    a person by their id. Anyone for whom there is no room plays as a guest, and nothing is kept of them.

    What must not be lost goes through `_add`: games, prizes, renames and deletions. The rest, such as a new
    hat, goes through `_change`. What is worked out from older saves goes through `_change_later`.
    """

    now: Family

    def __init__(self, folder: Folder, earlier: Iterable[Setup], *, read_only: bool = False) -> None:
        """Load the file. If there is none yet, the names in the `earlier` set-ups become its first people."""
        seats = (seat for setup in earlier for seat in setup.named_people)
        self._first_people = [seat for seat in seats if not is_unnamed(seat.name)]
        self._put_off: list[Edit] = []
        self._line_ups: tuple[LineUp, ...] | None = None  # read when they are first wanted
        super().__init__(
            folder,
            "family",
            version=VERSION,
            read_result=_read_result,
            read_only=read_only,
            waiting_version=_WAITING_VERSION,
        )

    @property
    def line_ups(self) -> tuple[LineUp, ...]:
        """The groups who have played lately, the latest first. Their seats' names may be out of date."""
        if self._line_ups is None:
            self._line_ups = line_ups.read_line_ups(self._document)
        return self._line_ups

    def welcome(self, seats: Iterable[Seat]) -> None:
        """Save the people in these seats who are new, while there is room."""
        self.save_what_was_put_off()
        for seat in seats:
            if not self.now.in_seat(seat) and self.now.has_room_for(seat):
                self._change(partial(people.enrol, seat=seat))

    def keep_habits(self, seat: Seat) -> None:
        """Make this seat's pig, outfit and head start its person's, and mark whether they are little."""

        def edit(document: Document) -> None:
            if row := people.enrol(document, seat):
                people.put_habits(row, seat)

        self._change(edit)

    def keep_wind_up(self, seat: Seat, rule: Rule) -> None:
        """Make this the rule of the wind-up pig that the seat's person is building."""

        def edit(document: Document) -> None:
            if row := people.enrol(document, seat):
                put_wind_up(row, rule)

        self._change(edit)

    def note_line_up(self, setup: Setup) -> None:
        """Remember that these players are the latest to play, and at what."""
        if not self.line_ups or self.line_ups[0].setup != setup:
            self._change(partial(put_line_up, line_up=LineUp(setup, wins={})))

    def rename(self, person: str, name: str) -> None:
        self._add([PersonChange(new_id(), ChangeKind.RENAME, person, to=name)])

    def merge(self, person: str, heir: str) -> None:
        """Make two people one, by their ids. The heir keeps their name and gains the other's results."""
        self._add([PersonChange(new_id(), ChangeKind.MERGE, person, to=heir)])

    def delete(self, person: str) -> None:
        self._add([PersonChange(new_id(), ChangeKind.DELETE, person)])

    def reset_results(self) -> None:
        """Clear everyone's games, wins and records. People keep their pigs, rosettes and prizes."""

        def edit(document: Document) -> None:
            put(document, "games", 0)
            line_ups.clear_wins(document)
            for row in values.rows(document, "people"):
                add_feats(row)  # an older Pig's row shows its feats only by the counts that now go
                for key in ("games", "wins", "cups", "best_turn", "beaten", "records"):
                    values.drop(row, key)

        self._change(edit)

    def count(self, game: Summary) -> None:
        """Add a finished game with a person in it, unless it has been counted."""
        if game.setup.people:
            self._add([earnings_of(game)])

    def fill_in(self, past_games: Iterable[PastGame]) -> None:
        """Add to the records, feats and line-ups those past games that an older Pig counted without them."""
        done = _filled_in(self._document)
        games = [game for game in past_games if game.people and not game.is_recorded and game.id not in done]
        if games:
            self._change_later(partial(_fill_in, games=[(game, _feats_shown_by(game)) for game in games]))

    def give_rosette(self, seat: Seat, stall: Variant, rosette: Rosette) -> None:
        """Give a rosette that was won outside a game. It is kept as safely as a game's result."""
        share = Share(person=seat.person, name=seat.name, pig=seat.look, stall=stall.id, marks=(rosette,))
        self._add([Earnings(new_id(), (share,))])

    def give_feat(self, seat: Seat, feat: Feat) -> None:
        """Credit a feat that was done outside a game. It is kept as safely as a game's result."""
        share = Share(person=seat.person, name=seat.name, pig=seat.look, feats=(feat,))
        self._add([Earnings(new_id(), (share,))])

    def _check(self, document: Document) -> None:
        people.read_family(document)
        line_ups.read_line_ups(document)
        counted_ids(document)
        _filled_in(document)

    def _put_result(self, document: Document, result: _Result) -> None:
        result.put(document)
        if isinstance(result, PersonChange) and result.change is ChangeKind.RENAME:
            self._tell_if_refused(people.who_is_who(document), result)

    def _tell_if_refused(self, family: Family, rename: PersonChange) -> None:
        person = family.with_id(rename.person)
        if person and person.name != rename.to:
            notice = _("Another copy of Pig has changed the people, so {wanted} is saved as {name}.")
            self._notices.append(notice.format(wanted=rename.to, name=person.shown_name))

    def _refresh(self) -> None:
        self.now = people.read_family(self._document)
        self._line_ups = None

    def _after_loading(self) -> None:
        """Tell of any name that is shortened, and seat the first people if there is no file."""
        self._notices.extend(name_notices(values.rows(self._document, "people"), self._file.name))
        if self._first_people and not self._document:
            self._change_later(partial(_enrol_all, seats=self._first_people))

    def _add(self, results: Sequence[_Result]) -> None:
        self.save_what_was_put_off()
        super()._add(results)

    def _change(self, edit: Edit) -> None:
        self.save_what_was_put_off()
        super()._change(edit)

    def _change_later(self, edit: Edit) -> None:
        """Show an edit now, and save it only with the next change, so that merely looking writes nothing."""
        self._change_in_memory(edit)
        self._put_off.append(edit)

    def save_what_was_put_off(self) -> None:
        """Save what has been worked out from older saves, and so far only shown."""
        for edit in self._put_off:
            self._file.save(edit)
        self._put_off = []


def _enrol_all(document: Document, seats: Iterable[Seat]) -> None:
    for seat in seats:
        people.enrol(document, seat)
