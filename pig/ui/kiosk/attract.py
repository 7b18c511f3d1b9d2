"""What a kiosk shows while nobody is playing: the title, the rules, and computers at play."""

from itertools import cycle

from pig.i18n import _, counted, number
from pig.match.dice import Dice
from pig.match.match import Match
from pig.match.setup import Setup, Way, new_seat, seat_players
from pig.session.session import Session
from pig.strategy.levels import Level
from pig.timeline.cues import Mood, Sound
from pig.ui.basics import theme
from pig.ui.basics.geometry import Box
from pig.ui.input.intents import Intent
from pig.ui.input.press import Press
from pig.ui.kit import widgets
from pig.ui.kit.page import Page
from pig.ui.shell import routes
from pig.ui.shell.draft import Draft
from pig.ui.shell.hosts import DemoHost
from pig.ui.shell.navigator import Navigator
from pig.ui.shell.scene import Scene
from pig.ui.shell.services import Services
from pig.ui.views import lessons, sprites
from pig.ui.views.race.controls import draw_call
from pig.ui.views.race.race import draw_race

_TITLE_SECONDS = 8.0
_LESSON_SECONDS = 10.0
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

    def __init__(
        self,
        services: Services,
        navigator: Navigator,
        session: Session,
        draft: Draft,
        offer: tuple[Setup, ...],
    ) -> None:
        super().__init__(services, navigator)
        session.forget_visitor()
        draft.choose(offer[0])
        self._session, self._offer = session, offer
        self.games_shown = 0  # the soak benchmark counts these
        self._line_ups = cycle(_LINE_UPS)
        self._dice = Dice()  # not the session's, whose seed and first faces are meant for a visitor
        self._game: DemoHost | None = None

    @property
    def is_silent(self) -> bool:
        return not self.services.settings.attract_sound

    def update(self, dt: float) -> None:
        was_on_title = self.age <= _TITLE_SECONDS
        super().update(dt)
        if self._game:
            self._game.update(dt)
            if self._game.director.is_finished:
                self._game, self.age = None, 0.0
                self.games_shown += 1
                self.navigator.curtain()
        elif self.age > _TITLE_SECONDS + _LESSON_SECONDS:
            setup = self._offer[0].with_seats(seat_players(next(self._line_ups))).with_way(Way.TURNS)
            self._game = DemoHost(self.services, Match(setup), self._dice, self._session.thinker)
            self.navigator.curtain()
        elif was_on_title and self.age > _TITLE_SECONDS:
            self.navigator.curtain()

    def handle(self, intent: Intent, press: Press) -> None:
        self.services.sound(Sound.PRESS)
        self.navigator.switch(routes.InviteRoute(self._offer))

    def compose(self, page: Page) -> None:
        invitation = _("Press or touch to play!")
        if self._game:
            draw_call(page, draw_race(page, self._game.director.frame), invitation)
            return
        sprites.fairy_lights(page)
        whole = widgets.content_area(page, page.area.inset(12, 10))
        call, body = whole.cut_top(26)[1].cut_bottom(64, 8)
        if self.age <= _TITLE_SECONDS:
            self._title(page, body)
        else:
            lessons.worked_turn(page, body)
        sprites.banner(page, call.at_most(call.w, 62), invitation, theme.GREEN, 30)

    def _title(self, page: Page, box: Box) -> None:
        logo, heading, rivals = box.rows((5, 1, 9 if page.is_upright else 5.4), 6)
        page.picture("logo", logo)
        page.text(_("Can you beat the clockwork pigs?"), heading, 26, outline=3)
        for level, cell in zip(Level, rivals.grid(4, 2 if page.is_upright else 4, 8), strict=True):
            seat = new_seat((), level)
            page.card(cell)
            picture, name, score = cell.inset(8).rows((6, 1.5, 2.1))
            sprites.pig(page, seat, Mood.KEEN, picture)
            page.text(level.label, name, 22, theme.SEATS[seat.look])
            page.paragraph(self._record_line(level), score, 15)

    def _record_line(self, level: Level) -> str:
        records = [record for record in self._session.stats.now.records if record.level is level]
        wins = sum(record.wins for record in records)
        games = sum(sum(record.results) for record in records)
        if not games:
            return _("Be the first to try!")
        return counted("People have won {wins} of {games}", wins, wins=number(wins), games=number(games))
