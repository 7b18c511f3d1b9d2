"""Changing who plays in a game that has begun. Each question is put by the picker."""

from collections.abc import Callable
from functools import partial

from pig.family import seating
from pig.i18n import _, pgettext
from pig.match.match import Match
from pig.match.setup import Seat, shown_name
from pig.rules.position import SEAT_COUNTS
from pig.ui.framework.input.claims import Claims
from pig.ui.framework.navigator import Navigator
from pig.ui.framework.pages.widgets import Link
from pig.ui.scenes.menu.routes import PickerRoute
from pig.ui.shell.confirm import ConfirmRoute
from pig.ui.shell.starter import GameStarter


class SeatChanges:
    """What pause does when someone comes or goes. It stays open behind the picker, and shows the result."""

    def __init__(self, match: Match, navigator: Navigator, starter: GameStarter, claims: Claims) -> None:
        self._match = match
        self._navigator = navigator
        self._starter = starter
        self._claims = claims

    @property
    def who_leaves(self) -> PickerRoute:
        seats = self._match.setup.seats
        people = [seat for seat in seats if seat.level is None]
        return PickerRoute(_("Who is leaving?"), self._ask_who_takes_over, racing=seats, only=people)

    @property
    def may_join(self) -> bool:
        """Whether there is a seat for one more person: a new one, or a computer's."""
        return len(self._match.setup.people) < SEAT_COUNTS[-1]

    def join(self) -> None:
        self._unless_a_rosette_stops_it(self._ask_who_joins)

    def leave(self) -> None:
        self._unless_a_rosette_stops_it(self._ask_who_leaves)

    def _unless_a_rosette_stops_it(self, ask: Callable[[], None]) -> None:
        """Put a question, after warning that a race of the Tour would become an ordinary game."""

        def go_on() -> None:
            self._navigator.back()
            ask()

        if self._match.rosette is None:
            ask()
            return
        warning = ConfirmRoute(
            _("Change the players?"),
            _("This race would then no longer be for a rosette."),
            safe=_("No"),
            risky=pgettext("the players", "Change"),
            on_risky=go_on,
        )
        self._navigator.go(warning)

    def _ask_who_joins(self) -> None:
        seats = self._match.setup.seats
        has_room = len(seats) < SEAT_COUNTS[-1]
        question = PickerRoute(_("Who is joining?"), self._ask_where, racing=seats, offers_rivals=has_room)
        self._navigator.go(question)

    def _ask_where(self, player: Seat) -> None:
        """Add a seat, or if a person is joining computers, ask whether they take over from one instead."""
        seats = self._match.setup.seats
        computers = [seat for seat in seats if seat.level]
        if player.level or not computers:
            self._add(player)
            return
        links = []
        if len(seats) < SEAT_COUNTS[-1]:
            # Translators: a button for a latecomer who joins beside the others, in nobody's place.
            links.append(Link("new seat", _("A new lane"), "plus", partial(self._add_and_close, player)))
        question = PickerRoute(
            _("Where does {name} race?").format(name=shown_name(player.name)),
            lambda computer: self._hand_over(seats.index(computer), player),
            racing=seats,
            only=computers,
            # Translators: under a computer player, on the button that puts a person in its place.
            note=_("Take over"),
            links=links,
        )
        self._navigator.go(question)

    def _add_and_close(self, player: Seat) -> None:
        self._navigator.back()
        self._add(player)

    def _add(self, player: Seat) -> None:
        match = self._match
        if not match.position.winners:  # the winning roll may have been in the air
            match.join(seating.as_latecomer(match.setup, player))
            self._starter.note_new_players(match)

    def _ask_who_leaves(self) -> None:
        first, *others = self._match.setup.people
        if others:
            self._navigator.go(self.who_leaves)
        else:
            self._ask_who_takes_over(self._match.setup.seats[first])

    def _ask_who_takes_over(self, leaver: Seat) -> None:
        setup = self._match.setup
        index = setup.seats.index(leaver)
        # Translators: asks who plays the rest of the game or match in place of someone who is leaving.
        question = _("Who finishes for {name}?").format(name=setup.names[index])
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
