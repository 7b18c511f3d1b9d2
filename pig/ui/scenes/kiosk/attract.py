"""What a kiosk shows while nobody is playing: the title, the rules, its visitors' rolls, and a game."""

from functools import partial
from itertools import cycle

from pig.i18n import _, counted, number
from pig.match.dice import Dice
from pig.match.match import Match
from pig.match.setup import Way, new_seat, seat_players
from pig.session.kiosk import KioskSession
from pig.strategy.levels import Level
from pig.timeline.cues import Sound
from pig.timeline.frame import Frame
from pig.timeline.reports import Report
from pig.timeline.turns import TurnDirector
from pig.ui.fair import furniture, lessons, sprites
from pig.ui.framework import theme
from pig.ui.framework.geometry import Box
from pig.ui.framework.input.intents import Intent
from pig.ui.framework.input.press import Press
from pig.ui.framework.navigator import Navigator
from pig.ui.framework.pages import widgets
from pig.ui.framework.pages.page import Page
from pig.ui.framework.scene import Scene
from pig.ui.framework.services import Services
from pig.ui.framework.theme import Space, TextSize
from pig.ui.race.ahead import prewarm_jobs
from pig.ui.race.controls import draw_call
from pig.ui.race.race import draw_race
from pig.ui.scenes.kiosk import stands
from pig.ui.scenes.kiosk.routes import InviteRoute
from pig.ui.scenes.kiosk.settling import Settling
from pig.ui.shell.host import GameHost

# Seconds into the loop.
_TITLE_ENDS = 8.0
_LESSON_ENDS = 18.0

_MARGINS = (12, 10)
_LIGHTS_HEIGHT = 26
_CALL_HEIGHT = 64
_RIBBON_HEIGHT = 62
_FLOOR_DEPTH = 44
_TITLE_ROWS = (3.7, 1, 6.6)  # the logo, the challenge, and the rivals
_UPRIGHT_TITLE_ROWS = (4, 1, 11)

_LINE_UPS = (
    (Level.MEDIUM, Level.HARD),
    tuple(Level),
    (Level.EASY, Level.HARD),
    (Level.GENTLE, Level.EASY, Level.MEDIUM),
)


class _DemoHost(GameHost[Frame]):
    """The host of a game that is only for show, which is neither read aloud nor logged."""

    @property
    def is_speaking(self) -> bool:
        return False

    def say(self, text: str, *, interrupt: bool = True) -> None:
        """Say nothing."""

    def report(self, report: Report) -> None:
        """Log nothing."""


class Attract(Scene):
    """A loop of four parts, which any press leaves for the invitation to play.

    The first three follow the scene's age. The last is a game between computers, which is played to its end.
    """

    is_busy = True
    is_unattended = True
    has_shortcuts = False

    def __init__(self, services: Services, navigator: Navigator, session: KioskSession) -> None:
        super().__init__(services, navigator)
        self._session = session
        self._settling = Settling(session.stats.visitors)
        self.games_shown = 0  # the soak benchmark counts these
        self._line_ups = cycle(_LINE_UPS)
        self._dice = Dice()  # not the session's, whose seed and first faces are meant for a visitor
        self._host = _DemoHost(services, self.guard, art=partial(prewarm_jobs, prompt=services.prompt))
        self.director: TurnDirector | None = None  # while a game is being shown

    @property
    def is_silent(self) -> bool:
        return not self.services.settings.attract_sound

    def update(self, dt: float) -> None:
        before = self.age
        super().update(dt)
        if self.director:
            self._host.advance(self.director, dt)
            if self.director.is_finished:
                self._start_again()
        elif self.age > _LESSON_ENDS + self._settling.seconds:
            self._start_game()
        elif any(before <= end < self.age for end in (_TITLE_ENDS, _LESSON_ENDS)):
            self.navigator.curtain()

    def _start_game(self) -> None:
        """Have the next line-up of computers play the first game on offer."""
        seats = seat_players(next(self._line_ups))
        setup = self._session.offer[0].with_seats(seats).with_way(Way.TURNS)
        self.director = TurnDirector(Match(setup), self._dice, self._session.thinker, self._host)
        self.navigator.curtain()

    def _start_again(self) -> None:
        self.director = None
        self.age = 0.0
        self.games_shown += 1
        self.navigator.curtain()

    def handle(self, intent: Intent, press: Press) -> None:
        self.services.sound(Sound.PRESS)
        self.navigator.switch(InviteRoute())

    def compose(self, page: Page) -> None:
        invitation = _("Press or touch to play!")
        if self.director:
            layout = draw_race(page, self.director.frame)
            draw_call(page, layout, invitation)
            return
        sprites.fairy_lights(page)
        whole = widgets.content_area(page, page.area.inset(*_MARGINS))
        call, body = whole.without_top(_LIGHTS_HEIGHT).cut_bottom(_CALL_HEIGHT, gap=Space.USUAL)
        furniture.floor(page, top=body.bottom - _FLOOR_DEPTH)
        if self.age <= _TITLE_ENDS:
            self._draw_title(page, body)
        elif self.age <= _LESSON_ENDS:
            lessons.worked_turn(page, body)
        else:
            self._settling.draw(page, body, self.age - _LESSON_ENDS)
        sprites.banner(
            page, call.at_most(call.w, _RIBBON_HEIGHT), invitation, theme.GREEN, size=TextSize.HEADING
        )

    def _draw_title(self, page: Page, box: Box) -> None:
        rows = _UPRIGHT_TITLE_ROWS if page.is_upright else _TITLE_ROWS
        logo, heading, rivals = box.rows(rows, gap=Space.TIGHT)
        page.picture("logo", logo)
        page.text(_("Can you beat the clockwork pigs?"), heading, size=TextSize.HEADING, outline=3)
        cells = rivals.grid(len(Level), across=2 if page.is_upright else len(Level), gap=Space.USUAL)
        for level, cell in zip(Level, cells, strict=True):
            stands.draw_stand(page, cell, [new_seat((), level)], level.rival_name, self._record_line(level))

    def _record_line(self, level: Level) -> str:
        """Return how this kiosk's visitors have done against a level."""
        records = [record for record in self._session.stats.now.records if record.level is level]
        wins = sum(record.wins for record in records)
        games = sum(sum(record.results) for record in records)
        if not games:
            return _("Be the first to try!")
        return counted("People have won {wins} of {games}", wins, wins=number(wins), games=number(games))
