"""One stall of the Tour: its holder explains the game, and offers three rosettes."""

from functools import partial

from pig.family.puzzles import HEARTS, PUZZLE_GOAL, PUZZLES_FOR_ROSETTE
from pig.family.tour import TOUR, TourStall
from pig.i18n import N_, _, counted, sentences
from pig.match.prizes import Rosette
from pig.match.setup import new_seat
from pig.rules.registry import CLASSIC
from pig.session.unfinished import UnfinishedGames
from pig.strategy.levels import Level
from pig.strategy.table import TableKey
from pig.strategy.thinker import Thinker
from pig.timeline import wording
from pig.timeline.cues import Mood
from pig.ui.fair import furniture, sprites
from pig.ui.fair.art.stalls import stall_for
from pig.ui.framework import theme
from pig.ui.framework.drawing.canvas import LEFT
from pig.ui.framework.geometry import Box
from pig.ui.framework.navigator import Navigator
from pig.ui.framework.pages.page import Control, Page
from pig.ui.framework.scene import Scene
from pig.ui.framework.services import Services
from pig.ui.framework.theme import Space, TextSize
from pig.ui.scenes.tour import booths
from pig.ui.scenes.tour.routes import PuzzlesRoute, StallRoute
from pig.ui.scenes.tour.waiting import waiting_races
from pig.ui.shell.roster import Roster
from pig.ui.shell.starter import GameStarter

# The booth is beside the board of rules, or below it if the window is upright.
_BOOTH_AND_BOARD = (2, 3)
_BOOTH_GAP = 10
_UPRIGHT_BOARD_AND_BOOTH = (5, 4)

# The board of rules.
_TALLEST_BOARD = 330
_PICTURE_HEIGHT = 0.22  # of the board's
_TALLEST_RULE = 72
_RULE_GAP = 2
_BULLET_WIDTH = 18
_SHORT_RULE = 50  # letters; a longer rule gets more of the board
_FEW_RULES = 3  # more are written smaller

# The tickets lie on the counter, in a row, or in a column if the window is upright.
_COUNTER_BEHIND_TICKETS = 22
_TICKET_HEIGHT = 92
_TICKET_ROW_MARGIN = 2
_UPRIGHT_TICKET_GAP = 10
_STUB_WIDTH = 58
_ROSETTE_MARGIN = 3
_PICTURE_AND_ROSETTE = (2, 1)
_TITLE_AND_SMALL_PRINT = (5, 7)
_STUB_COLOURS = {Rosette.RACE: "#a8d8ff", Rosette.PUZZLES: "#ffc0c8", Rosette.HARD: "#ffe79a"}

# Each is whole, because many languages change a name's ending here.
_RACE_TITLES: dict[Level, str] = {
    # Translators: these four use the rivals' own names. It is to win a race against them, not to hit them.
    Level.GENTLE: N_("Beat Daisy"),
    Level.EASY: N_("Beat Chip"),
    Level.MEDIUM: N_("Beat Tex"),
    Level.HARD: N_("Beat Prof"),
}


class StallScene(Scene):
    """A stall seen close up: its booth, the rules that are new here, and a ticket for each rosette.

    A ticket whose race was left unfinished says so, and continues it.

    The puzzles need the variant to have been solved, so the solver starts as soon as the stall opens. If they
    are asked for too soon, their ticket shows its progress, and they open by themselves when it has finished.
    """

    def __init__(
        self,
        services: Services,
        navigator: Navigator,
        route: StallRoute,
        *,
        roster: Roster,
        starter: GameStarter,
        thinker: Thinker,
        unfinished: UnfinishedGames,
    ) -> None:
        super().__init__(services, navigator)
        self._starter = starter
        self._thinker = thinker
        self._stall = route.stall
        self._look = stall_for(route.stall.variant.id)
        self._person = roster.person(route.person)
        self._puzzle_key = TableKey(route.stall.variant, PUZZLE_GOAL)
        self._is_waiting_for_puzzles = False
        still_to_win = (rosette for rosette in Rosette if not self._is_won(rosette))
        races = waiting_races(unfinished, self._person)
        self._waiting = {race.rosette: race for race in races if race.stall == route.stall}
        self.focus = next(iter(self._waiting), None) or next(still_to_win, Rosette.RACE)
        thinker.request(self._puzzle_key)

    @property
    def spoken(self) -> str:
        welcome = _("Welcome to {stall}!").format(stall=_(self._stall.variant.name))
        holder = _("This is {name}.").format(name=self._stall.level.rival_name)
        return sentences(welcome, holder, *_new_rules(self._stall))

    @property
    def is_busy(self) -> bool:
        return self._is_waiting_for_puzzles

    def come_to_front(self) -> None:
        super().come_to_front()
        self._is_waiting_for_puzzles = False

    def update(self, dt: float) -> None:
        super().update(dt)
        if self._is_waiting_for_puzzles:
            self._open_puzzles()

    def _is_won(self, rosette: Rosette) -> bool:
        return self._stall.is_won(self._person, rosette)

    def _try_for(self, rosette: Rosette) -> None:
        if rosette is Rosette.PUZZLES:
            self._open_puzzles()
        elif race := self._waiting.get(rosette):
            self._starter.resume(race.game)
        else:
            self._starter.ask_and_start(self._stall.race(self._person, rosette), rosette=rosette)

    def _open_puzzles(self) -> None:
        """Open the puzzles if the solver is ready, and otherwise wait for it."""
        table = self._thinker.table(self._puzzle_key)
        self._is_waiting_for_puzzles = table is None
        if table:
            self.navigator.go(PuzzlesRoute(self._person.id, self._stall, table))
        else:
            self._thinker.request(self._puzzle_key)

    # Drawing.

    @property
    def _stall_title(self) -> str:
        # Translators: {rival} is the name of the pig who holds the stall.
        line = _("Stall {number} of {total}, with {rival}")
        return line.format(
            number=TOUR.index(self._stall) + 1, total=len(TOUR), rival=self._stall.level.rival_name
        )

    def compose(self, page: Page) -> None:
        tickets_height = _tickets_height(page)
        content = furniture.stall_area(page)
        furniture.sky_and_floor(
            page, stall=self._look, floor_top=content.bottom - (_COUNTER_BEHIND_TICKETS + tickets_height)
        )
        title = self._stall_title
        _corner, body = furniture.stall_front(page, title, self.go_back, stall=self._look)

        tickets, above = body.cut_bottom(tickets_height, gap=_COUNTER_BEHIND_TICKETS)
        if page.is_upright:
            board, booth = above.rows(_UPRIGHT_BOARD_AND_BOOTH, gap=Space.TIGHT)
            cells = tickets.rows(len(Rosette), gap=_UPRIGHT_TICKET_GAP)
        else:
            booth, board = above.columns(_BOOTH_AND_BOARD, gap=_BOOTH_GAP)
            cells = tickets.inset(0, _TICKET_ROW_MARGIN).columns(len(Rosette), gap=Space.ROOMY)

        on_the_counter = booth.bottom_strip(min(booth.w, booth.h)).square().moved(0, Space.SNUG)
        booths.draw_stall(page, on_the_counter, self._stall, is_open=True, mood=Mood.KEEN)
        self._draw_rules(page, board.inset(0, Space.SNUG).at_most(board.w, _TALLEST_BOARD))
        for rosette, cell in zip(Rosette, cells, strict=True):
            self._draw_ticket(page, cell, rosette)

    def _draw_rules(self, page: Page, box: Box) -> None:
        inside = furniture.board(page, box).inset(Space.USUAL, Space.TIGHT)
        picture, words = inside.cut_top(box.h * _PICTURE_HEIGHT, gap=Space.TIGHT)
        sprites.variant_picture(page, self._stall.variant, picture)

        rules = _new_rules(self._stall)
        words = words.at_most(words.w, len(rules) * _TALLEST_RULE)
        shares = tuple(max(1.0, len(rule) / _SHORT_RULE) for rule in rules)
        size = TextSize.BODY if len(rules) > _FEW_RULES else TextSize.LABEL
        for rule, row in zip(rules, words.rows(shares, gap=_RULE_GAP), strict=True):
            bullet, line = row.cut_left(_BULLET_WIDTH, gap=Space.USUAL)
            page.picture("star", bullet.square())
            page.paragraph(rule, line, size, align=LEFT)

    def _draw_ticket(self, page: Page, box: Box, rosette: Rosette) -> None:
        is_won = self._is_won(rosette)
        is_waiting = rosette in self._waiting
        title = self._ticket_title(rosette)
        detail = self._ticket_detail(rosette)
        spoken = _("{challenge}: {detail}").format(challenge=title, detail=detail)
        label = sentences(spoken, _("Rosette won!") if is_won else "")
        stub, words = furniture.ticket_button(
            page,
            Control(rosette, box, label, partial(self._try_for, rosette)),
            _STUB_COLOURS[rosette],
            stub_width=_STUB_WIDTH,
            card=theme.GREEN if is_waiting else theme.CREAM,
        )
        self._draw_stub(page, stub.inset(_ROSETTE_MARGIN), rosette)
        heading, small_print = words.rows(_TITLE_AND_SMALL_PRINT)
        page.text(title, heading, TextSize.LARGE, colour=theme.INK)
        shown = _("Rosette won!") if is_won and not is_waiting else detail
        page.paragraph(shown, small_print, TextSize.BODY, colour=theme.INK)

    def _draw_stub(self, page: Page, box: Box, rosette: Rosette) -> None:
        """Draw the rosette. Empty places all look alike, so above one is a picture of what must be beaten."""
        is_won = self._is_won(rosette)
        if not is_won:
            picture, box = box.rows(_PICTURE_AND_ROSETTE)
            if rosette is Rosette.PUZZLES:
                page.picture("icons/help", picture.inset(Space.SNUG).square(), tint=theme.INK)
            else:
                sprites.portrait(page, new_seat((), self._rival_level(rosette)), picture.square())
        booths.draw_rosette(page, box, rosette, is_won=is_won)

    def _rival_level(self, rosette: Rosette) -> Level:
        return Level.HARD if rosette is Rosette.HARD else self._stall.level

    def _ticket_title(self, rosette: Rosette) -> str:
        if rosette is Rosette.PUZZLES:
            return _("Roll or Bank?")
        if rosette in self._waiting:
            return _("Continue")
        return _(_RACE_TITLES[self._rival_level(rosette)])

    def _ticket_detail(self, rosette: Rosette) -> str:
        if race := self._waiting.get(rosette):
            return race.score
        level = self._rival_level(rosette).label
        if start := self._stall.race(self._person, rosette).longest_head_start:
            # Translators: small print on a ticket, for a small child who begins with {start} points.
            return counted(
                "{level}. A race from {start} to {count}.", self._stall.goal, level=level, start=start
            )
        if rosette is Rosette.RACE:
            # Translators: small print on a ticket. {level} is how hard the rival is, such as Easy.
            return counted("{level}. A race to {count}.", self._stall.goal, level=level)
        if rosette is Rosette.HARD:
            return counted("{level}. A race to {count}, with no hints.", self._stall.goal, level=level)
        if self._is_waiting_for_puzzles:
            return wording.thinking(self._thinker.progress)
        # Translators: small print on a ticket. Each wrong answer takes a heart.
        return counted("Solve {count} puzzles, with {hearts} hearts.", PUZZLES_FOR_ROSETTE, hearts=HEARTS)


def _tickets_height(page: Page) -> float:
    if page.is_upright:
        return len(Rosette) * (_TICKET_HEIGHT + _UPRIGHT_TICKET_GAP) - _UPRIGHT_TICKET_GAP
    return _TICKET_HEIGHT + 2 * _TICKET_ROW_MARGIN


def _new_rules(stall: TourStall) -> list[str]:
    """Return the rules that a stall teaches: all of Classic's, or those that another variant adds to them."""
    variant = stall.variant
    return [_(rule) for rule in variant.rules if variant is CLASSIC or rule not in CLASSIC.rules]
