"""The class game waits here."""

from functools import partial

from pig.i18n import _
from pig.match.class_game import ClassGame
from pig.match.rounds import seen_from
from pig.ui.fair import furniture
from pig.ui.fair.standings import draw_pause_menu
from pig.ui.framework.navigator import Navigator
from pig.ui.framework.pages.page import Page
from pig.ui.framework.pages.widgets import Link
from pig.ui.framework.scene import Scene
from pig.ui.framework.services import Services
from pig.ui.scenes.options.routes import HelpRoute, SettingsRoute
from pig.ui.scenes.school.routes import LookBackRoute
from pig.ui.shell.confirm import ConfirmRoute


class ClassPause(Scene):
    default_focus = "resume"
    has_game = True

    def __init__(self, services: Services, navigator: Navigator, game: ClassGame, seen: int) -> None:
        super().__init__(services, navigator)
        self._game, self._seen = game, seen

    @property
    def spoken(self) -> str:
        return _("Paused.")

    def compose(self, page: Page) -> None:
        game, go = self._game, self.navigator.go
        events = game.record.events[: self._seen]
        shown = events[-1].after if events else game.record.first
        if game.is_total_hidden and shown.is_open:  # a pig that has just sat would give the total away
            shown = next((event.before for event in events if event.before.number == shown.number), shown)
        is_hidden = game.is_total_hidden
        links = [
            Link("resume", _("Resume"), "play", self.navigator.back),
            Link("look back", _("Look back"), "list", partial(go, LookBackRoute(game, self._seen))),
            Link(
                "hide", _("Show the total") if is_hidden else _("Hide the total"), "eye", self._hide_or_show
            ),
            Link("help", _("How to play"), "help", partial(go, HelpRoute())),
            Link("settings", _("Settings"), "gear", partial(go, SettingsRoute())),
            Link("home", _("Menu"), "home", self._leave),
        ]
        draw_pause_menu(
            page, furniture.sheet(page, _("Paused"), None), game.setup, seen_from(shown, 0), links
        )

    def _hide_or_show(self) -> None:
        self._game.is_total_hidden = not self._game.is_total_hidden

    def _leave(self) -> None:
        if not self._game.record.events:
            self.navigator.home()
            return
        question = ConfirmRoute(
            _("Leave the class game?"),
            _("It is not saved, so its rounds will be lost."),
            safe=_("Stay"),
            risky=_("Leave"),
            on_risky=self.navigator.home,
        )
        self.navigator.go(question)
