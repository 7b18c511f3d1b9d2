"""What a kiosk shows while nobody is playing: the title, the rules, its visitors' rolls, and a game."""

from itertools import cycle

from pig.i18n import _, counted, number
from pig.match.dice import Dice
from pig.match.match import Match
from pig.match.setup import Way, new_seat, seat_players
from pig.session.kiosk import KioskSession
from pig.strategy.levels import Level
from pig.timeline.cues import Sound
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
from pig.ui.race.controls import draw_call
from pig.ui.race.race import draw_race
from pig.ui.scenes.kiosk import stands
from pig.ui.scenes.kiosk.routes import InviteRoute
from pig.ui.scenes.kiosk.settling import Settling
from pig.ui.shell.hosts import DemoHost

_TITLE_ENDS, _LESSON_ENDS = 8.0, 18.0  # seconds
_LINE_UPS = (
    (Level.MEDIUM, Level.HARD),
    tuple(Level),
    (Level.EASY, Level.HARD),
    (Level.GENTLE, Level.EASY, Level.MEDIUM),
)


class Attract(Scene):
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
        self._game: DemoHost | None = None

    @property
    def is_silent(self) -> bool:
        return not self.services.settings.attract_sound

    def update(self, dt: float) -> None:
        before = self.age
        super().update(dt)
        if self._game:
            self._game.update(dt)
            if self._game.director.is_finished:
                self._game, self.age = None, 0.0
                self.games_shown += 1
                self.navigator.curtain()
        elif self.age > _LESSON_ENDS + self._settling.seconds:
            setup = self._session.offer[0].with_seats(seat_players(next(self._line_ups))).with_way(Way.TURNS)
            self._game = DemoHost(self.services, Match(setup), self._dice, self._session.thinker)
            self.navigator.curtain()
        elif any(before <= end < self.age for end in (_TITLE_ENDS, _LESSON_ENDS)):
            self.navigator.curtain()

    def handle(self, intent: Intent, press: Press) -> None:
        self.services.sound(Sound.PRESS)
        self.navigator.switch(InviteRoute())

    def compose(self, page: Page) -> None:
        invitation = _("Press or touch to play!")
        if self._game:
            draw_call(page, draw_race(page, self._game.director.frame), invitation)
            return
        sprites.fairy_lights(page)
        whole = widgets.content_area(page, page.area.inset(12, 10))
        call, body = whole.without_top(26).cut_bottom(64, gap=8)
        furniture.floor(page, body.bottom - 44)
        if self.age <= _TITLE_ENDS:
            self._title(page, body)
        elif self.age <= _LESSON_ENDS:
            lessons.worked_turn(page, body)
        else:
            self._settling.draw(page, body, self.age - _LESSON_ENDS)
        sprites.banner(page, call.at_most(call.w, 62), invitation, theme.GREEN, size=30)

    def _title(self, page: Page, box: Box) -> None:
        logo, heading, rivals = box.rows((4, 1, 11) if page.is_upright else (3.7, 1, 6.6), gap=4)
        page.picture("logo", logo)
        page.text(_("Can you beat the clockwork pigs?"), heading, 30, outline=3)
        for level, cell in zip(Level, rivals.grid(4, 2 if page.is_upright else 4, 8), strict=True):
            stands.draw_stand(page, cell, [new_seat((), level)], level.label, self._record_line(level))

    def _record_line(self, level: Level) -> str:
        records = [record for record in self._session.stats.now.records if record.level is level]
        wins = sum(record.wins for record in records)
        games = sum(sum(record.results) for record in records)
        if not games:
            return _("Be the first to try!")
        return counted("People have won {wins} of {games}", wins, wins=number(wins), games=number(games))
