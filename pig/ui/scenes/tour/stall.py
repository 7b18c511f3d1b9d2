"""One stall of the Tour: its holder explains the game, and offers three rosettes."""

from functools import partial

from pig.family.puzzles import PUZZLE_GOAL, PUZZLES_FOR_ROSETTE
from pig.family.tour import TOUR, TourStall
from pig.i18n import N_, _, counted, sentences
from pig.match.prizes import Rosette
from pig.rules.registry import CLASSIC
from pig.strategy.levels import Level
from pig.strategy.table import TableKey
from pig.strategy.thinker import Thinker
from pig.timeline import wording
from pig.timeline.cues import Mood
from pig.ui.fair import furniture, sprites
from pig.ui.fair.art import sky
from pig.ui.fair.art.stalls import stall_for
from pig.ui.framework import theme
from pig.ui.framework.drawing.canvas import LEFT
from pig.ui.framework.geometry import Box
from pig.ui.framework.navigator import Navigator
from pig.ui.framework.pages import widgets
from pig.ui.framework.pages.page import Control, Page
from pig.ui.framework.scene import Scene
from pig.ui.framework.services import Services
from pig.ui.scenes.tour import booths
from pig.ui.scenes.tour.routes import PuzzlesRoute, StallRoute
from pig.ui.shell.roster import Roster
from pig.ui.shell.starter import GameStarter

_TICKET = 86
_STUB = 66
_TALLEST_RULE = 72
_SHORT_RULE = 50  # letters; a longer rule gets more of the board
_COLOURS = {Rosette.RACE: "#a8d8ff", Rosette.PUZZLES: "#ffc0c8", Rosette.HARD: "#ffe79a"}
_COUNTER_EDGE = 22

# Each is whole, because many languages change a name's ending here.
_CHALLENGES: dict[Level | None, str] = {
    Level.GENTLE: N_("Beat Gentle"),
    Level.EASY: N_("Beat Easy"),
    Level.MEDIUM: N_("Beat Medium"),
    Level.HARD: N_("Beat Hard"),
}


class StallScene(Scene):
    def __init__(
        self,
        services: Services,
        navigator: Navigator,
        route: StallRoute,
        *,
        roster: Roster,
        starter: GameStarter,
        thinker: Thinker,
    ) -> None:
        super().__init__(services, navigator)
        self._starter, self._thinker, self._stall = starter, thinker, route.stall
        self._person = roster.person(route.person)
        self._puzzle_key = TableKey(route.stall.variant, PUZZLE_GOAL)
        self._wants_puzzles = False  # they were asked for before the solver was ready
        self.focus = next((one for one in Rosette if not route.stall.is_won(self._person, one)), Rosette.RACE)
        thinker.request(self._puzzle_key)

    @property
    def spoken(self) -> str:
        return sentences(
            _("Welcome to {stall}!").format(stall=_(self._stall.variant.name)), *_lesson(self._stall)
        )

    @property
    def is_busy(self) -> bool:
        return self._wants_puzzles

    def come_to_front(self) -> None:
        super().come_to_front()
        self._wants_puzzles = False

    def update(self, dt: float) -> None:
        super().update(dt)
        if self._wants_puzzles:
            self._open_puzzles()

    def _open_puzzles(self) -> None:
        table = self._thinker.table(self._puzzle_key)
        self._wants_puzzles = table is None
        if table:
            self.navigator.go(PuzzlesRoute(self._person.name, self._stall, table))
        else:
            self._thinker.request(self._puzzle_key)

    def compose(self, page: Page) -> None:
        variant = self._stall.variant
        look = stall_for(variant.id)
        floor = widgets.content_area(page, page.area.inset(10, 8)).bottom - self._counter_height(page)
        self._scenery(page, floor)
        title = _("Stall {number} of {total}").format(number=TOUR.index(self._stall) + 1, total=len(TOUR))
        body = furniture.stall_front(page, title, self.go_back, stall=look)[1]
        tickets, body = body.cut_bottom(self._counter_height(page) - _COUNTER_EDGE, gap=_COUNTER_EDGE)
        hut, board = body.rows((5, 4), gap=4)[::-1] if page.is_upright else body.columns((2, 3), gap=10)
        size = min(hut.w, hut.h)
        booths.draw_stall(
            page, hut.bottom_strip(size).square().moved(0, 6), self._stall, True, mood=Mood.KEEN
        )
        self._lesson_board(page, board.inset(0, 6).at_most(board.w, 330))
        cells = tickets.rows(3, gap=10) if page.is_upright else tickets.inset(0, 2).columns(3, gap=12)
        for rosette, cell in zip(Rosette, cells, strict=True):
            self._ticket(page, cell, rosette)

    def _counter_height(self, page: Page) -> float:
        return _COUNTER_EDGE + (3 * _TICKET + 20 if page.is_upright else _TICKET + 4)

    def _scenery(self, page: Page, floor: float) -> None:
        look = stall_for(self._stall.variant.id)
        width, horizon = page.px(page.area.w), page.px(floor)
        page.has_scenery = True
        page.put(sky.sky(look, width, horizon, page.scale), (0, 0), anchor=(0, 0))
        furniture.floor(page, horizon / page.scale, stall=look)

    def _lesson_board(self, page: Page, box: Box) -> None:
        variant = self._stall.variant
        picture, words = furniture.board(page, box).inset(8, 4).cut_top(box.h * 0.22, gap=4)
        sprites.variant_picture(page, variant, picture)
        rules = _lesson(self._stall)
        words = words.at_most(words.w, len(rules) * _TALLEST_RULE)
        shares = tuple(max(1.0, len(rule) / _SHORT_RULE) for rule in rules)
        size = 17 if len(rules) > 3 else 21
        for rule, row in zip(rules, words.rows(shares, gap=2), strict=True):
            bullet, line = row.cut_left(18, gap=8)
            page.picture("star", bullet.square())
            page.paragraph(rule, line, size, align=LEFT)

    def _ticket(self, page: Page, box: Box, rosette: Rosette) -> None:
        is_won = self._stall.is_won(self._person, rosette)
        title, detail = self._challenge(rosette)
        label = _("{challenge}: rosette won") if is_won else _("{challenge}: {detail}")
        setup = self._stall.race(self._person, rosette)
        press = partial(self._starter.ask_and_start, setup, rosette)
        control = Control(
            rosette,
            box,
            label.format(challenge=title, detail=detail),
            self._open_puzzles if rosette is Rosette.PUZZLES else press,
        )
        card = theme.GREEN if page.state.focus == rosette else theme.CREAM
        stub, words = furniture.ticket(
            page, furniture.touchable(page, control), _COLOURS[rosette], _STUB, card=card
        )
        booths.draw_rosette(page, stub.inset(3), rosette, is_won=is_won)
        heading, small_print = words.at_most(words.w, 58).rows((3, 2))
        page.text(title, heading, 26, colour=theme.INK)
        page.text(_("Rosette won!") if is_won else detail, small_print, 17, colour=theme.INK)

    def _challenge(self, rosette: Rosette) -> tuple[str, str]:
        if rosette is Rosette.PUZZLES:
            detail = counted("Solve {count} puzzles", PUZZLES_FOR_ROSETTE)
            return _("Roll or Bank?"), wording.thinking(
                self._thinker.progress
            ) if self._wants_puzzles else detail
        rival = self._stall.race(self._person, rosette).seats[1].level
        return _(_CHALLENGES[rival]), counted("A race to {count}", self._stall.goal)


def _lesson(stall: TourStall) -> list[str]:
    """The rules that are new here."""
    variant = stall.variant
    return [_(rule) for rule in variant.rules if variant is CLASSIC or rule not in CLASSIC.rules]
