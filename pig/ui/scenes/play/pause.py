"""The pause of a race, in turns or with one die for all."""

from functools import partial

from pig.i18n import _, sentences
from pig.match.match import Match
from pig.rules.position import Position
from pig.timeline import wording
from pig.ui.fair import furniture
from pig.ui.fair.standings import draw_pause_menu
from pig.ui.framework import theme
from pig.ui.framework.geometry import Box
from pig.ui.framework.navigator import Navigator
from pig.ui.framework.pages.page import Page
from pig.ui.framework.pages.widgets import Link
from pig.ui.framework.scene import Scene
from pig.ui.framework.services import Services
from pig.ui.framework.text.fonts import BLACK
from pig.ui.framework.theme import Space, TextSize
from pig.ui.scenes.options.routes import HelpRoute, SettingsRoute
from pig.ui.scenes.play.seat_changes import SeatChanges
from pig.ui.shell.mode import Mode

_NOTE_HEIGHT = 50
_MESSAGE_WIDTH = 640
_MESSAGE_WORDS = (616, 44)  # the space for them inside its panel


class Pause(Scene):
    """The scores and a short menu, over a game that stands still meanwhile.

    A line at the foot names the game, or else says which controller has been unplugged.
    """

    default_focus = "resume"
    has_game = True

    def __init__(
        self,
        services: Services,
        navigator: Navigator,
        mode: Mode,
        match: Match,
        *,
        changes: SeatChanges,
        shown: Position,
        message: str,
    ) -> None:
        super().__init__(services, navigator)
        self._mode = mode
        self._match = match
        self._changes = changes
        self._shown = shown  # the match itself may be a roll ahead
        self._message = message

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
        title = _("Practice paused") if self._match.is_practice else _("Paused")
        note, body = furniture.sheet(page, title, back=None).cut_bottom(_NOTE_HEIGHT, gap=Space.USUAL)
        self._draw_note(page, note)
        draw_pause_menu(page, body, self._match.setup, self._shown, self._links())

    def _draw_note(self, page: Page, box: Box) -> None:
        if self._message:
            page.panel(box.at_most(_MESSAGE_WIDTH, box.h), fill=theme.CREAM, radius=14)
            words = box.at_most(*_MESSAGE_WORDS)
            page.paragraph(self._message, words, size=TextSize.BODY, colour=theme.INK, weight=BLACK)
        else:
            setup = self._match.setup
            game = f"{wording.game_name(setup)} · {wording.goal_line(setup)}"
            page.text(game, box, size=TextSize.LABEL)

    def _links(self) -> list[Link]:
        navigator = self.navigator
        links = [
            Link("resume", _("Resume"), icon="play", press=navigator.back),
            Link("help", _("How to play"), icon="help", press=partial(navigator.go, HelpRoute())),
        ]
        settings = SettingsRoute()
        if self._mode.offers(settings):
            links.append(Link("settings", _("Settings"), icon="gear", press=partial(navigator.go, settings)))
        if self._match.is_practice:
            return [*links, Link("home", _("Back to the review"), icon="back", press=navigator.leave_game)]
        if (
            self._mode.offers(self._changes.who_leaves)
            and self._match.setup.people
            and not self._shown.winners
        ):
            leave = self._changes.ask_who_leaves
            links.append(Link("leave", _("Someone is leaving"), icon="swap", press=leave))
        return [*links, Link("home", self._mode.home_label, icon="home", press=self._go_home)]

    def _go_home(self) -> None:
        if self._match.position.winners:
            self.navigator.back()  # the winning roll is in the air, and nobody wants to miss the result
        else:
            self.navigator.home()
