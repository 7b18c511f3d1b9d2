"""Starts and resumes games, for whichever scene has a Play button."""

from collections.abc import Callable, Sequence
from functools import partial

from pig.family import seating
from pig.i18n import _, counted, pgettext, sentences
from pig.match.match import Match
from pig.match.prizes import Rosette
from pig.match.setup import Seat, Setup
from pig.session.session import Session
from pig.session.unfinished import MOST_UNFINISHED
from pig.timeline import standing
from pig.ui.framework.navigator import AnyRoute, Navigator
from pig.ui.shell.confirm import ConfirmRoute
from pig.ui.shell.draft import Draft


class GameStarter:
    """The one way from a button into a game.

    It has the session make or find the game, makes that game's set-up the draft, and switches to its scene.
    `route_to` names the scene, which belongs to a feature and so cannot be imported here.
    """

    def __init__(
        self, session: Session, draft: Draft, navigator: Navigator, route_to: Callable[[Match], AnyRoute]
    ) -> None:
        self._route_to = route_to
        self._session = session
        self._draft = draft
        self._navigator = navigator

    def ask_and_start(self, setup: Setup, rosette: Rosette | None = None) -> None:
        """Start a game, asking first if that would discard one."""
        if lost := self._session.would_discard(setup, rosette):
            self._navigator.go(self.question(lost, setup, rosette))
        else:
            self.start(setup, rosette)

    def question(self, lost: Match, setup: Setup, rosette: Rosette | None = None) -> ConfirmRoute:
        """Ask whether a new game may replace this unfinished one, saying whose it is and how it stands."""
        if lost is self._session.unfinished.of(setup, rosette):
            title = _("Start a new game?")
            loss = _("This match will be lost.") if lost.series else _("This game will be lost.")
        else:
            title = _("Make room for a new game?")
            loss = counted("Pig keeps {count} unfinished games, so the oldest will be lost.", MOST_UNFINISHED)
        return ConfirmRoute(
            title,
            sentences(loss, standing.in_a_question(lost)),
            safe=pgettext("the unfinished game", "Keep it"),
            risky=_("New game"),
            on_risky=partial(self.start, setup, rosette),
            asker=lost.setup.seats[0],
        )

    def start(self, setup: Setup, rosette: Rosette | None = None) -> None:
        """Start a game without asking, even if it replaces an unfinished one."""
        # Its people are saved before the game that refers to them.
        self._session.remember(setup, is_tour=rosette is not None)
        self._play(self._session.start(setup, rosette))

    def resume(self, match: Match, *, joined_by: Sequence[Seat] = ()) -> None:
        """Go on with an unfinished game, which becomes the latest, and let any latecomers into it."""
        for player in joined_by:
            match.join(seating.as_latecomer(match.setup, player))
        self._session.remember(match.setup, is_tour=match.rosette is not None)
        self._session.save(match)
        self._play(match)

    def restart(self, match: Match) -> None:
        self._play(self._session.restart(match))

    def play_on(self, finished: Match) -> None:
        """Go on to the next game of a match, if it is still undecided."""
        if match := self._session.play_on(finished):
            self._play(match)

    def note_new_players(self, match: Match) -> None:
        """Save a game whose seats have changed. Its players go on the title, unless all are computers."""
        self._session.save(match)
        if match.setup.people:
            self._session.remember(match.setup)
            self._draft.choose(match.setup)

    def let_stand_ins_go(self, finished: Match) -> None:
        """Take off the title any rivals who played on for someone, unless their match is still undecided."""
        if finished.next_setup != finished.everyone and not finished.following():
            self._session.remember(finished.next_setup)
            self._draft.choose(finished.next_setup)

    def _play(self, match: Match) -> None:
        """Show a game, and leave the draft as the title should be found after it."""
        if match.rosette:  # the session has just remembered this person's usual game
            self._draft.choose(self._session.settings.now.setup)
            self._draft.tour_race = match.setup
        else:
            self._draft.choose(match.setup)
        self._draft.has_new_rules = False
        self._draft.being_joined = None
        self._navigator.switch(self._route_to(match))
