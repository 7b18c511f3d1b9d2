"""The game waits here."""

from functools import partial

from pig.i18n import _, sentences
from pig.match.match import Match
from pig.rules.position import Position
from pig.timeline import wording
from pig.ui.fair import furniture
from pig.ui.fair.standings import draw_pause_menu
from pig.ui.framework import theme
from pig.ui.framework.navigator import Navigator
from pig.ui.framework.pages.page import Page
from pig.ui.framework.pages.widgets import Link
from pig.ui.framework.scene import Scene
from pig.ui.framework.services import Services
from pig.ui.framework.text.fonts import BLACK
from pig.ui.scenes.options.routes import HelpRoute, SettingsRoute
from pig.ui.scenes.play.seat_changes import SeatChanges
from pig.ui.shell.mode import Mode


class Pause(Scene):
    default_focus = "resume"
    has_game = True

    def __init__(
        self,
        services: Services,
        navigator: Navigator,
        mode: Mode,
        match: Match,
        changes: SeatChanges,
        shown: Position,
        message: str,
    ) -> None:
        super().__init__(services, navigator)
        self._mode, self._match = mode, match
        self._shown = shown  # the match itself may be a roll ahead
        self._message = message
        self._changes = changes

    @property
    def spoken(self) -> str:
        setup = self._match.setup
        scores = wording.spoken_scores(setup, self._shown, list(range(len(setup.seats))))
        return sentences(_("Paused."), self._message or scores)

    def pad_changed(self, message: str, is_lost: bool) -> None:
        if is_lost or self._message:
            self._message = message
            self.services.say(message)

    def compose(self, page: Page) -> None:
        setup = self._match.setup
        body = furniture.sheet(page, _("Practice paused") if self._match.is_practice else _("Paused"), None)
        note, body = body.cut_bottom(50, gap=8)
        if self._message:
            page.panel(note.at_most(640, 50), fill=theme.CREAM, radius=14)
            page.paragraph(self._message, note.at_most(616, 44), 18, colour=theme.INK, weight=BLACK)
        else:
            page.text(f"{wording.game_name(setup)} · {wording.goal_line(setup)}", note, 20, theme.LILAC)

        draw_pause_menu(page, body, setup, self._shown, self._links())

    def _links(self) -> list[Link]:
        navigator, mode = self.navigator, self._mode
        settings = SettingsRoute()
        links = [
            Link("resume", _("Resume"), "play", navigator.back),
            Link("help", _("How to play"), "help", partial(navigator.go, HelpRoute())),
        ]
        if mode.offers(settings):
            links.append(Link("settings", _("Settings"), "gear", partial(navigator.go, settings)))
        if self._match.is_practice:
            return [*links, Link("home", _("Back to the review"), "back", navigator.leave_game)]
        if mode.offers(self._changes.who_leaves) and self._match.setup.people and not self._shown.winners:
            links.append(Link("leave", _("Someone is leaving"), "swap", self._changes.ask_who_leaves))
        return [*links, Link("home", mode.home_label, "home", self._leave)]

    def _leave(self) -> None:
        if (
            self._match.position.winners
        ):  # the winning roll is in the air, and nobody wants to miss the result
            self.navigator.back()
        else:
            self.navigator.home()
