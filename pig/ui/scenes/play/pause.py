"""The pause of a race, in turns or with one die for all."""

from functools import partial

from pig.i18n import _, pgettext, sentences
from pig.match.match import Match
from pig.match.setup import Way
from pig.rules.position import Position
from pig.timeline import standing, wording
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
from pig.ui.race.practice import way_back
from pig.ui.scenes.options.routes import HelpRoute, SettingsRoute
from pig.ui.scenes.play.seat_changes import SeatChanges
from pig.ui.shell.confirm import ConfirmRoute
from pig.ui.shell.mode import Mode
from pig.ui.shell.starter import GameStarter

_NOTE_HEIGHT = 50
_MESSAGE_WIDTH = 640
_MESSAGE_WORDS = (616, 44)  # the space for them inside its panel


class Pause(Scene):
    """The scores and a short menu, over a game that stands still meanwhile.

    A line at the foot names the game, or else says who is about to come in, or which controller is unplugged.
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
        starter: GameStarter,
        shown: Position,
        message: str,
    ) -> None:
        super().__init__(services, navigator)
        self._mode = mode
        self._match = match
        self._changes = SeatChanges(match, navigator, starter, services.devices.claims)
        self._starter = starter
        self._players = match.setup.players
        self._shown = shown  # the match itself may be a roll ahead
        self._message = message

    @property
    def spoken(self) -> str:
        scores = wording.spoken_scores(self._match.setup, self._shown)
        return sentences(_("Paused."), self._message or sentences(scores, self._match_score, self._arrivals))

    @property
    def spoken_on_request(self) -> str:
        return sentences(self.spoken, wording.goal_sentence(self._match.setup))

    @property
    def _match_score(self) -> str:
        series = self._match.series
        return standing.of_match(self._match.setup.names, series) if series else ""

    @property
    def _arrivals(self) -> str:
        """Say who has joined, and has still to come on to the track."""
        setup = self._match.setup
        line = (
            _("{name} comes in with the next round.")
            if setup.way is Way.TOGETHER
            else _("{name} comes in at the next turn.")
        )
        if not self._shown.turn_total and len(self._match.position.scores) == len(setup.seats):
            line = _("{name} comes in now.")
        return sentences(*(line.format(name=name) for name in setup.names[len(self._shown.scores) :]))

    def come_to_front(self) -> None:
        super().come_to_front()
        if self._players != self._match.setup.players:
            self._players = self._match.setup.players
            self.focus = self.default_focus

    def pad_changed(self, message: str, is_lost: bool) -> None:
        if is_lost or self._message:
            self._message = message
            self.services.say(message)

    def compose(self, page: Page) -> None:
        title = _("Practice paused") if self._match.is_practice else _("Paused")
        note, body = furniture.sheet(page, title, back=None).cut_bottom(_NOTE_HEIGHT, gap=Space.USUAL)
        self._draw_note(page, note)
        on_track = self._match.setup.first(len(self._shown.scores))
        draw_pause_menu(page, body, on_track, self._shown, self._links(), series=self._match.series)

    def _draw_note(self, page: Page, box: Box) -> None:
        if message := self._message or self._arrivals:
            page.panel(box.at_most(_MESSAGE_WIDTH, box.h), fill=theme.CREAM, radius=14)
            words = box.at_most(*_MESSAGE_WORDS)
            page.paragraph(message, words, size=TextSize.BODY, colour=theme.INK, weight=BLACK)
        else:
            setup = self._match.setup
            game = f"{wording.game_name(setup)} · {wording.goal_line(setup)}"
            page.text(game, box, size=TextSize.LABEL)

    def _links(self) -> list[Link]:
        navigator = self.navigator
        match = self._match
        links = [Link("resume", _("Resume"), icon="play", press=navigator.back)]
        is_open = not (match.is_practice or self._shown.winners)
        if is_open and self._mode.offers(self._changes.who_leaves):
            if self._changes.may_join:
                links.append(Link("join", _("Someone is joining"), icon="plus", press=self._changes.join))
            if match.setup.people:
                links.append(Link("leave", _("Someone is leaving"), icon="swap", press=self._changes.leave))
        if is_open and match.has_begun:
            # Translators: a button that begins the paused game again.
            links.append(Link("restart", _("Restart"), icon="again", press=self._ask_to_restart))
        links.append(Link("help", _("How to play"), icon="help", press=partial(navigator.go, HelpRoute())))
        settings = SettingsRoute()
        if self._mode.offers(settings):
            links.append(Link("settings", _("Settings"), icon="gear", press=partial(navigator.go, settings)))
        if languages := self._mode.way_to_languages:
            choose = partial(navigator.go, languages)
            links.append(Link("language", _("Language"), icon="globe", press=choose))
        if match.is_practice:
            return [*links, Link("home", way_back(match.setup), icon="back", press=navigator.leave_game)]
        return [*links, Link("home", self._mode.home_label, icon="home", press=self._go_home)]

    def _ask_to_restart(self) -> None:
        if self._match.position.winners:
            self.navigator.back()  # the winning roll is in the air, and it stands
            return
        if self._match.series:
            detail = _("Everyone goes back to the start. The games already won in the match still count.")
        else:
            detail = _("Everyone goes back to the start.")
        question = ConfirmRoute(
            _("Start this game again?"),
            detail,
            safe=pgettext("the unfinished game", "Keep it"),
            risky=_("Restart"),
            on_risky=partial(self._starter.restart, self._match),
        )
        self.navigator.go(question)

    def _go_home(self) -> None:
        if self._match.position.winners:
            self.navigator.back()  # the winning roll is in the air, and nobody wants to miss the result
        else:
            self.navigator.home()
