"""Changing who plays in a game that has begun. Each question is put by the picker."""

from functools import partial

from pig.family import seating
from pig.i18n import _
from pig.match.match import Match
from pig.match.setup import Seat
from pig.ui.framework.input.claims import Claims
from pig.ui.framework.navigator import Navigator
from pig.ui.scenes.menu.routes import PickerRoute
from pig.ui.shell.starter import GameStarter


class SeatChanges:
    """What pause does when someone leaves. It stays open behind the picker, and shows the result."""

    def __init__(self, match: Match, navigator: Navigator, starter: GameStarter, claims: Claims) -> None:
        self._match = match
        self._navigator = navigator
        self._starter = starter
        self._claims = claims

    @property
    def who_leaves(self) -> PickerRoute:
        seats = self._match.setup.seats
        return PickerRoute(_("Who is leaving?"), self._ask_who_takes_over, racing=seats, is_for_racers=True)

    def ask_who_leaves(self) -> None:
        first, *others = self._match.setup.people
        if others:
            self._navigator.go(self.who_leaves)
        else:
            self._ask_who_takes_over(self._match.setup.seats[first])

    def _ask_who_takes_over(self, leaver: Seat) -> None:
        setup = self._match.setup
        index = setup.seats.index(leaver)
        question = _("Who plays on for {name}?").format(name=setup.names[index])
        others = seating.others_than(setup, index)
        self._navigator.go(
            PickerRoute(question, partial(self._hand_over, index), current=leaver, racing=others)
        )

    def _hand_over(self, index: int, player: Seat) -> None:
        match = self._match
        if match.position.winners:  # the winning roll was in the air
            return
        self._claims.release(match.setup.seats[index].look)
        match.hand_over(index, seating.beside(seating.others_than(match.setup, index), player))
        self._starter.note_new_players(match)
