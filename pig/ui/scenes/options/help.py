"""The screen that explains how to play."""

from collections.abc import Collection

from pig.i18n import N_, _, sentences
from pig.match.class_game import Lesson
from pig.match.setup import Setup
from pig.rules.registry import CLASSIC
from pig.ui.fair import furniture, ways
from pig.ui.framework.input.intents import Intent
from pig.ui.framework.input.press import POINTER
from pig.ui.framework.navigator import Navigator
from pig.ui.framework.pages import widgets
from pig.ui.framework.pages.page import Page
from pig.ui.framework.pages.widgets import Tab
from pig.ui.framework.scene import Scene
from pig.ui.framework.services import Services
from pig.ui.scenes.options.help_keys import CabinetButtons, Keys
from pig.ui.scenes.options.help_topics import Basics, Rivals, Rules, Tips, Topic

_BASICS = Tab("tab basics", N_("Basics"), "dice")
_RULES = Tab("tab rules", N_("Rules"), "list")
_TIPS = Tab("tab tips", N_("Tips"), "bulb")
_RIVALS = Tab("tab rivals", N_("Rivals"), "people")
_KEYS = Tab("tab keys", N_("Keys"), "keyboard")
_BUTTONS = Tab("tab keys", N_("Buttons"), "arcade")

_TABS_WIDTH = 700
_TABS_HEIGHT = 52
_UPRIGHT_TABS_HEIGHT = 60
_GAP = 12


class Help(Scene):
    """Explains one game, with a tab for each topic, and reads a tab aloud when it is chosen.

    `shortcuts` are those of help, mute and full screen that work in this mode. Only they are listed.
    Unless it `allows_hints`, the odds board is shut, since that would tell the best move.
    """

    def __init__(
        self,
        services: Services,
        navigator: Navigator,
        *,
        game: Setup | Lesson,
        shortcuts: Collection[Intent],
        allows_hints: bool,
    ) -> None:
        super().__init__(services, navigator)
        guide = ways.CLASS if isinstance(game, Lesson) else ways.GUIDES[game.way]
        shares_dice = guide in (ways.CLASS, ways.TOGETHER)
        keys: Topic = Keys(services, game=game, shortcuts=shortcuts)
        if services.has_cabinet and isinstance(game, Setup):
            guide = ways.at_a_cabinet(game, is_by_touch=services.devices.last.device == POINTER)
            keys = CabinetButtons(game)
        self._topics: dict[Tab, Topic] = {
            _BASICS: Basics() if guide is ways.TURNS else guide.for_variant(game.variant),
            _RULES: Rules(game.variant),
            _TIPS: Tips(navigator, offers_odds=allows_hints),
            _RIVALS: Rivals(),
            _BUTTONS if services.has_cabinet else _KEYS: keys,
        }
        if shares_dice:
            del self._topics[_RULES]  # a variant's rules tell of taking turns
        basics_fit_the_game = shares_dice or game.variant is CLASSIC
        self._tab = _BASICS if basics_fit_the_game else _RULES
        self.focus = self._tab.id

    @property
    def spoken(self) -> str:
        return sentences(_("How to play."), self._topics[self._tab].spoken)

    def _show(self, tab: Tab) -> None:
        self._tab = tab
        self.services.say(self._topics[tab].spoken)

    def compose(self, page: Page) -> None:
        self._compose_tab(page, self._tab)
        page.prewarm(self._compose_tab, for_each=list(self._topics))

    def _compose_tab(self, page: Page, tab: Tab) -> None:
        sheet = furniture.sheet(page, _("How to play"), self.go_back)
        tabs, body = sheet.cut_top(_UPRIGHT_TABS_HEIGHT if page.is_upright else _TABS_HEIGHT, gap=_GAP)
        widgets.tabs(
            page, tabs.at_most(_TABS_WIDTH, tabs.h), list(self._topics), chosen=tab, choose=self._show
        )
        self._topics[tab].draw(page, body)
