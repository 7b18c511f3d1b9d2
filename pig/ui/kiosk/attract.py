"""What a kiosk shows while nobody is playing: the title, the rules, and computers at play."""

from itertools import cycle

from pig.match.dice import Dice
from pig.match.match import Match
from pig.match.setup import new_seat, seat_players
from pig.strategy.levels import Level
from pig.timeline.cues import Mood, Sound
from pig.ui.basics import theme
from pig.ui.basics.geometry import Box
from pig.ui.input.press import Press
from pig.ui.kit.page import Page
from pig.ui.shell.hosts import Demonstration
from pig.ui.shell.scene import Scene
from pig.ui.shell.stage import Stage
from pig.ui.views import lessons, sprites
from pig.ui.views.board.board import draw_board

_TITLE_SECONDS = 8.0
_LESSON_SECONDS = 10.0
_TABLES = (
    (Level.MEDIUM, Level.HARD),
    tuple(Level),
    (Level.EASY, Level.HARD),
    (Level.GENTLE, Level.EASY, Level.MEDIUM),
)


class Attract(Scene):
    is_busy = True

    def __init__(self, stage: Stage) -> None:
        super().__init__(stage)
        stage.session.forget_visitor()
        stage.draft = stage.session.offer[0]
        self.games_shown = 0  # the soak benchmark counts these
        self._tables = cycle(_TABLES)
        self._dice = Dice()  # not the session's, whose seed and first faces are meant for a visitor
        self._game: Demonstration | None = None

    def update(self, dt: float) -> None:
        super().update(dt)
        if self._game:
            self._game.update(dt)
            if self._game.director.is_finished:
                self._game, self.age = None, 0.0
                self.games_shown += 1
                self.stage.curtain()
        elif self.age > _TITLE_SECONDS + _LESSON_SECONDS:
            setup = self.stage.draft.with_seats(seat_players(next(self._tables)))
            self._game = Demonstration(self.stage, Match(setup), self._dice)
            self.stage.curtain()
        elif self.age - dt <= _TITLE_SECONDS < self.age:
            self.stage.curtain()

    def handle(self, press: Press, page: Page) -> None:
        self.stage.sound(Sound.PRESS)
        self.stage.switch("invite")

    def compose(self, page: Page) -> None:
        if self._game:
            call = draw_board(page, self._game.director.frame).buttons
        else:
            sprites.fairy_lights(page)
            whole = page.area.inset(12, 10).at_most(*((460, 860) if page.is_upright else (900, 560)))
            call, body = whole.cut_top(26)[1].cut_bottom(64, 8)
            (self._title if self.age <= _TITLE_SECONDS else lessons.worked_turn)(page, body)
        sprites.banner(page, call.at_most(call.w, 62), "Press or touch to play!", theme.GREEN, 30)

    def _title(self, page: Page, box: Box) -> None:
        logo, heading, rivals = box.rows((5, 1, 9 if page.is_upright else 5.4), 6)
        page.picture("logo", logo)
        page.text("Can you beat the clockwork pigs?", heading, 26, outline=3)
        for level, cell in zip(Level, rivals.grid(4, 2 if page.is_upright else 4, 8), strict=True):
            seat = new_seat((), level)
            records = [record for record in self.stage.session.stats.now.records if record.level is level]
            wins, games = (
                sum(record.wins for record in records),
                sum(sum(record.results) for record in records),
            )
            page.card(cell)
            picture, name, score = cell.inset(8).rows((6, 1.5, 2.1))
            sprites.pig(page, seat, Mood.KEEN, picture)
            page.text(level.label, name, 22, theme.SEATS[seat.look])
            page.paragraph(
                f"People have won {wins:,} of {games:,}" if games else "Be the first to try!", score, 15
            )
