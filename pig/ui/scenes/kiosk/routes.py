"""The ways in to a kiosk's own screens."""

from dataclasses import dataclass
from functools import partial

from pig.i18n.languages import Language
from pig.session.kiosk import KioskSession
from pig.ui.framework.navigator import Route
from pig.ui.framework.scene import Scene
from pig.ui.shell.shell import Shell


class AttractRoute(Route[Shell]):
    """What a kiosk shows while nobody is there. Opening it forgets the last visitor."""

    name = "attract"

    def build(self, shell: Shell) -> Scene:
        from pig.ui.scenes.kiosk.attract import Attract
        from pig.ui.scenes.kiosk.mode import KioskMode

        assert isinstance(shell.mode, KioskMode), "only a kiosk has a way to its scenes"
        _forget_visitor(shell)
        if not _kiosk(shell).is_preview:  # which would change the settings at home
            shell.services.reset_speech()  # only here: whoever presses New game may be relying on it
        return Attract(shell.services, shell.navigator, _kiosk(shell), shell.mode.venue)


@dataclass
class InviteRoute(Route[Shell]):
    """The first question for a visitor: whom will they race?"""

    name = "invite"

    card: int | None = None  # the game on offer whose rival the visitor touched
    greeted_in: Language | None = None  # the language of the invitation that they answered

    def build(self, shell: Shell) -> Scene:
        from pig.ui.scenes.kiosk.invite import Invite

        return Invite(shell.services, shell.navigator, shell.starter, _kiosk(shell), self)


@dataclass
class PigsRoute(Route[Shell]):
    """The choice of a pig for each visitor."""

    name = "pigs"

    is_for_friends: bool

    def build(self, shell: Shell) -> Scene:
        from pig.ui.scenes.kiosk.pigs import PigPicker

        return PigPicker(
            shell.services, shell.navigator, shell.starter, _kiosk(shell), is_for_friends=self.is_for_friends
        )


class IdleRoute(Route[Shell]):
    """The last call before a kiosk forgets its visitor."""

    name = "idle"

    def build(self, shell: Shell) -> Scene:
        from pig.ui.scenes.kiosk.idle import Idle

        return Idle(
            shell.services,
            shell.navigator,
            sleepers=shell.draft.setup.named_people,
            forget_visitor=partial(_forget_visitor, shell),
        )


def _kiosk(shell: Shell) -> KioskSession:
    assert isinstance(shell.session, KioskSession), "only a kiosk has a way to its scenes"
    return shell.session


def _forget_visitor(shell: Shell) -> None:
    """Forget the last visitor's game, pig and language."""
    session = _kiosk(shell)
    session.forget_visitor()
    shell.draft.choose(session.offer[0])
    shell.services.languages.reset()
