"""What the screens that start a kiosk's games share: a group sees the rules of one die for all first."""

from abc import ABC, abstractmethod
from functools import partial

from pig.i18n import _, pgettext, sentences
from pig.match.setup import Setup, Way
from pig.ui.fair import furniture, ways
from pig.ui.framework.navigator import Navigator
from pig.ui.framework.pages import widgets
from pig.ui.framework.pages.page import Page
from pig.ui.framework.scene import Scene
from pig.ui.framework.services import Services
from pig.ui.framework.theme import Space
from pig.ui.scenes.kiosk import stands
from pig.ui.shell.starter import GameStarter

_PLAY = "play"
_PLAY_SIZE = (260, 58)
_FLOOR_BEHIND = 24  # how far above the foot of the cards the planks begin


class Lobby(Scene, ABC):
    """A screen from which visitors start a game.

    A subclass draws its choices, and gives the chosen set-up to `start`. Strangers cannot guess how several
    people share one die, so such a game waits behind its rules, which replace the choices until Play or Back.
    """

    def __init__(self, services: Services, navigator: Navigator, starter: GameStarter) -> None:
        super().__init__(services, navigator)
        self._starter = starter
        self._waiting: Setup | None = None  # the game whose rules are being shown
        self._focus_among_choices = ""

    @property
    @abstractmethod
    def spoken_choices(self) -> str:
        """What speech says about the screen while it shows its choices."""

    @abstractmethod
    def compose_choices(self, page: Page) -> None:
        """Lay out the screen as it is before a game has been chosen."""

    @property
    def is_showing_rules(self) -> bool:
        return self._waiting is not None

    @property
    def spoken(self) -> str:
        if self._waiting is None:
            return self.spoken_choices
        return sentences(_(ways.TOGETHER.summary), self._guide(self._waiting).spoken)

    def start(self, setup: Setup) -> None:
        if setup.way is Way.TOGETHER and len(setup.people) > 1:
            self._focus_among_choices = self.focus
            self._turn_to(setup, focus=_PLAY)
        else:
            self._starter.start(setup)

    def go_back(self) -> None:
        if self._waiting:
            self._turn_to(None, focus=self._focus_among_choices)
        else:
            super().go_back()

    def _turn_to(self, waiting: Setup | None, *, focus: str) -> None:
        """Change between the choices and a game's rules, as if to another screen."""
        self._waiting = waiting
        self.focus = focus
        self.guard.screen_arrived()
        self.navigator.curtain()
        self.services.say(self.spoken)

    def _guide(self, setup: Setup) -> ways.Guide:
        guide = ways.at_a_cabinet(setup, is_by_touch=stands.is_pointing(self.services))
        return guide.for_variant(setup.variant)

    def compose(self, page: Page) -> None:
        if self._waiting:
            self._compose_rules(page, self._waiting)
        else:
            self.compose_choices(page)

    def _compose_rules(self, page: Page, setup: Setup) -> None:
        page.is_dim = True
        title, body = stands.title_and_body(page, gap=Space.USUAL)
        hints, body = body.cut_bottom(stands.hints_height(self.services), gap=Space.USUAL)
        _width, height = _PLAY_SIZE
        footer, cards = body.cut_bottom(height, gap=Space.ROOMY)
        furniture.floor(page, cards.bottom - _FLOOR_BEHIND)
        stands.draw_heading(page, stands.beside_back(title), _(ways.TOGETHER.name))
        self._guide(setup).draw(page, cards)
        label = pgettext("start a game", "Play")
        play = partial(self._starter.start, setup)
        widgets.button(page, _PLAY, footer.at_most(*_PLAY_SIZE), label, play, icon="play", style=widgets.GO)
        stands.draw_back(page, title, self.go_back)
        stands.draw_button_hints(page, hints, self.services)
