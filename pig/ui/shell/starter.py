"""Starts and resumes games, for whichever scene has a Play button."""

from collections.abc import Callable
from functools import partial

from pig.i18n import _, pgettext
from pig.match.match import Match
from pig.match.prizes import Rosette
from pig.match.setup import Setup
from pig.session.session import Session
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
        if not self._session.would_discard(setup):
            self.start(setup, rosette=rosette)
            return
        unfinished = self._session.unfinished
        if unfinished and unfinished.series:
            loss = _("The match you have not finished will be lost.")
        else:
            loss = _("The game you have not finished will be lost.")
        question = ConfirmRoute(
            _("Start a new game?"),
            loss,
            safe=pgettext("the unfinished game", "Keep it"),
            risky=_("New game"),
            on_risky=partial(self.start, setup, rosette),
        )
        self._navigator.go(question)

    def start(self, setup: Setup, rosette: Rosette | None = None) -> None:
        self._play(self._session.start(setup, rosette))

    def resume(self) -> None:
        if match := self._session.unfinished:
            self._play(match)

    def play_on(self, finished: Match) -> None:
        """Go on to the next game of a match, if it is still undecided."""
        if match := self._session.play_on(finished):
            self._play(match)

    def _play(self, match: Match) -> None:
        if match.rosette:
            self._draft.visiting = match.setup
        else:
            self._draft.choose(match.setup)
        self._navigator.switch(self._route_to(match))
