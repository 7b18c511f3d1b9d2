"""The odds board: any two-player position, its chances, and the map of perfect play."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from pig.i18n import _, counted, pgettext, sentences
from pig.match.setup import Setup
from pig.rules.position import GOALS
from pig.rules.registry import VARIANTS
from pig.strategy.choice_map import CLASSIC_OVERHANGS, ChoiceMap, Spot
from pig.strategy.table import Odds, Table
from pig.strategy.thinker import Thinker
from pig.timeline import advice, wording
from pig.timeline.cues import Sound
from pig.ui.fair import colours, furniture
from pig.ui.fair.art.stalls import stall_for
from pig.ui.framework import theme
from pig.ui.framework.geometry import Box
from pig.ui.framework.input.intents import Intent
from pig.ui.framework.input.press import Press
from pig.ui.framework.navigator import Navigator
from pig.ui.framework.pages import widgets
from pig.ui.framework.pages.page import Page
from pig.ui.framework.scene import Scene
from pig.ui.framework.services import Services
from pig.ui.framework.text.fonts import BLACK
from pig.ui.framework.theme import Space, TextSize
from pig.ui.scenes.school.odds import chances, odds_words
from pig.ui.scenes.school.odds.chart import draw_chart
from pig.ui.scenes.school.odds.chart_layout import ChartLayout
from pig.ui.scenes.school.odds.dial import Dial, draw_dial

_USUAL_GOALS = GOALS[::10]
_LOWEST_OPENING_GOAL = 100  # a short game's map is nearly all Roll
_SLOW_REPEATS = 10  # of a held arrow, before it speeds up
_FAST_STRIDE = 3
_PATIENCE = 3  # frames that a part may stay as it was, so that one press is drawn over several

# The board has a panel beside it, or below it if the window is upright.
_SENTENCE_HEIGHT = 54
_UPRIGHT_SENTENCE_HEIGHT = 62
_PANEL_WIDTH = 280
_UPRIGHT_PANEL_HEIGHT = 186
_DIAL_HEIGHT = 58
_TICKET_HEIGHT = 46
_UPRIGHT_TICKET_HEIGHT = 54

# The pickers lie on the counter, under both.
_PICKER_HEIGHT = 48
_PICKER_SHARES = (6, 4, 6, 5)


class _Panel(NamedTuple):
    """Where the three dials, the two moves' tickets and the map's button go."""

    score: Box
    rival: Box
    total: Box
    moves: list[Box]
    button: Box


class OddsBoard(Scene):
    """A board that shows the odds at one spot, which dials, pickers and taps on the chart can move.

    It opens on each pig's chance of winning, and a button puts the chart in the pigs' place.

    Moving the spot only takes note of it. The answer is found in `update`, a little in each frame: first the
    solver's table if the rules have changed, then the spot's own odds, and then the rest of the map. The last
    answer stays up until there is a new one.
    """

    default_focus = "total"

    def __init__(self, services: Services, navigator: Navigator, thinker: Thinker, setup: Setup) -> None:
        """Open on the start of a game of this set-up's variant."""
        super().__init__(services, navigator)
        self._thinker = thinker
        self._seats = setup.seats[:2]  # the pigs that stand for the mover and the rival
        goal = max(setup.goal, _LOWEST_OPENING_GOAL)
        self.spot = Spot(setup.variant, goal=goal, score=0, rival=0, turn_total=0)
        self.map = ChoiceMap(self.spot)
        self.chart: ChartLayout | None = None  # as it was last laid out, if it was
        self._shows_map = False

        self._is_answered = False  # whether the odds and the sentence are those of the present spot
        self._odds: Odds | None = None
        self._sentence = ""
        self._spoken_answer = ""
        self._unsaid = ""  # an answer that speech has yet to give

        self._last_press: Press | None = None
        self._repeats = 0  # of that press, while it is held

    @property
    def spoken(self) -> str:
        return _("Odds board")

    @property
    def spoken_on_request(self) -> str:
        spot = self.spot
        line = _("Odds board. You have {score}, your rival has {rival}, and the turn total is {total}.")
        place = line.format(score=spot.score, rival=spot.position.rival_score, total=spot.turn_total)
        return sentences(place, self._spoken_answer if self._is_answered else "")

    # Finding the answer.

    @property
    def is_busy(self) -> bool:
        return not (self._is_answered and self.map.is_done)

    def update(self, dt: float) -> None:
        super().update(dt)
        if self._unsaid:  # a frame late, so that it follows the name and value of the control
            self.services.say(self._unsaid, interrupt=False)
            self._unsaid = ""
        if not self.is_busy:
            return
        table = self._thinker.table(self.spot.table_key)
        if table is None:
            self._thinker.request(self.spot.table_key)
            self._odds = None
            self._sentence = wording.thinking(self._thinker.progress)
        elif self._is_answered:
            self.map.work(table)
        else:
            self._answer(table)

    def _answer(self, table: Table) -> None:
        spot = self.spot
        self.map.work(table, enough=1)  # only the spot's own column: this frame has new words to draw
        self._odds = spot.odds(table)
        self._sentence = odds_words.in_plain_words(spot, self._odds, self.map.columns[spot.score])
        self._is_answered = True
        figures = advice.odds_in_words(spot.position, self._odds, places=odds_words.places_needed(self._odds))
        self._spoken_answer = sentences(figures, self._sentence)
        self._unsaid = self._spoken_answer

    # Moving the spot.

    def handle(self, intent: Intent, press: Press) -> None:
        self._repeats = self._repeats + 1 if press is self._last_press else 0
        self._last_press = press
        tapped = self._spot_tapped_by(press)
        if tapped is None:
            super().handle(intent, press)
        elif not self.guard.is_echo(press):
            self.services.sound(Sound.TICK)
            self._move_to(tapped)

    def _spot_tapped_by(self, press: Press) -> Spot | None:
        """Return the spot that a press on the chart asks for. A control at the chart's edge comes first."""
        if self.chart is None or press.at is None or self.page.control_at(press.at):
            return None
        return self.chart.tapped(self.spot, press.at)

    def _move_to(self, spot: Spot) -> None:
        self.spot = spot.within_rules()
        self._is_answered = False
        self.map.follow(self.spot)

    def _turned(self, value: int, direction: int, values: Sequence[int]) -> int:
        """Return a dial's next value. It goes round, so one button can reach every value."""
        stride = _FAST_STRIDE if self._repeats >= _SLOW_REPEATS else 1
        return values[(values.index(value) + direction * stride) % len(values)]

    def _turn_score(self, direction: int) -> None:
        score = self._turned(self.spot.score, direction, range(self.spot.goal))
        self._move_to(self.spot._replace(score=score))

    def _turn_rival(self, direction: int) -> None:
        rival = self._turned(self.spot.rival, direction, self.spot.rival_scores)
        self._move_to(self.spot._replace(rival=rival))

    def _turn_total(self, direction: int) -> None:
        total = self._turned(self.spot.turn_total, direction, self.spot.turn_totals)
        self._move_to(self.spot._replace(turn_total=total))

    def _show_or_hide_map(self) -> None:
        self._shows_map = not self._shows_map
        self.navigator.curtain()

    def _next_overhang(self) -> None:
        index = CLASSIC_OVERHANGS.index(self.spot) + 1 if self.spot in CLASSIC_OVERHANGS else 0
        self._move_to(CLASSIC_OVERHANGS[index % len(CLASSIC_OVERHANGS)])

    # Drawing.

    def compose(self, page: Page) -> None:
        pickers_height = 2 * _PICKER_HEIGHT + Space.USUAL if page.is_upright else _PICKER_HEIGHT
        floor_top = furniture.stall_area(page).bottom - pickers_height - Space.USUAL
        furniture.sky_and_floor(page, floor_top=floor_top)
        stall = stall_for(self.spot.variant.id)
        body = furniture.stall_front(page, _("Odds board"), self.go_back, stall=stall).body
        pickers, above = body.cut_bottom(pickers_height, gap=Space.ROOMY)
        if page.is_upright:
            panel, board = above.cut_bottom(_UPRIGHT_PANEL_HEIGHT, gap=Space.SNUG)
        else:
            panel, board = above.cut_right(_PANEL_WIDTH, gap=Space.ROOMY)

        sentence_height = _UPRIGHT_SENTENCE_HEIGHT if page.is_upright else _SENTENCE_HEIGHT
        sentence, picture = furniture.board(page, board).cut_bottom(sentence_height)
        self._draw_panel(page, _upright_panel(panel) if page.is_upright else _side_panel(panel))
        self.chart = ChartLayout.filling(picture) if self._shows_map else None
        if self.chart:
            columns = tuple(self.map.columns)  # a copy, which the next frame's can be compared with
            page.reuse_or_draw(draw_chart, self.chart, self.spot, columns, patience=_PATIENCE)
        else:
            chances.draw_pigs(page, picture, self._seats, self._odds.value if self._odds else None)
            page.prewarm(chances.draw_pigs, picture, self._seats, for_each=chances.CHANCE_FOR_EACH_MOOD)
        page.reuse_or_draw(_draw_sentence, sentence, self._sentence, patience=_PATIENCE)
        self._draw_pickers(page, pickers)

    def _draw_panel(self, page: Page, panel: _Panel) -> None:
        spot = self.spot
        movers_colour, rivals_colour = (colours.SEATS[seat.look] for seat in self._seats)
        score = Dial("score", _("Your score"), spot.score, colour=movers_colour, turn=self._turn_score)
        rival = Dial("rival", _("Rival's score"), spot.rival, colour=rivals_colour, turn=self._turn_rival)
        total = Dial("total", _("Turn total"), spot.turn_total, colour=theme.GOLD, turn=self._turn_total)
        draw_dial(page, panel.score, score)
        draw_dial(page, panel.rival, rival)
        draw_dial(page, panel.total, total)
        page.reuse_or_draw(chances.draw_moves, panel.moves, spot, self._odds, patience=_PATIENCE)
        # Translators: the map shows where it is best to roll, and where to bank.
        label = _("Hide the map") if self._shows_map else _("Show the map")
        widgets.button(page, "map", panel.button, label, self._show_or_hide_map, icon="chart")

    def _draw_pickers(self, page: Page, box: Box) -> None:
        """Draw the pickers for the rules. The choices of each are whole spots, which differ in one thing."""
        spot = self.spot
        if page.is_upright:
            variant, goal, situation, surprise = box.grid(len(_PICKER_SHARES), across=2, gap=Space.USUAL)
        else:
            variant, goal, situation, surprise = box.columns(_PICKER_SHARES, gap=Space.USUAL)

        def picker(id: str, cell: Box, title: str, spots: list[Spot], word: Callable[[Spot], str]) -> None:
            widgets.picker(page, id, cell, title, choices=spots, value=spot, choose=self._move_to, word=word)

        variants = [spot._replace(variant=each) for each in VARIANTS.values()]
        picker("variant", variant, _("Variant"), variants, word=lambda each: _(each.variant.name))
        goals = [spot.with_goal(each) for each in widgets.including(_USUAL_GOALS, spot.goal)]
        picker("goal", goal, _("Goal"), goals, word=lambda each: counted("To {count}", each.goal))
        situations = _situations(spot)
        if len(situations) > 1:
            title = pgettext("odds board", "Situation")
            picker("state", situation, title, situations, word=odds_words.situation)
        elif page.is_upright:  # the button has the whole of the second row
            _first_row, surprise = box.rows(2, gap=Space.USUAL)
        widgets.button(
            page, "overhang", surprise, _("Surprise me"), self._next_overhang, icon="bulb", style=widgets.GO
        )


def _situations(spot: Spot) -> list[Spot]:
    """Return the spots with the same rules and figures as this one, itself included."""
    spots = [spot._replace(state=state) for state in spot.variant.states]
    if spot.plays_out_round:
        spots.append(spot._replace(is_last=not spot.is_last))
    return spots


def _side_panel(box: Box) -> _Panel:
    heights = (_DIAL_HEIGHT,) * 3 + (_TICKET_HEIGHT,) * 2 + (_PICKER_HEIGHT,)
    score, rival, total, *moves, button = box.rows(heights, gap=Space.SNUG)
    return _Panel(score=score, rival=rival, total=total, moves=moves, button=button)


def _upright_panel(box: Box) -> _Panel:
    scores, middle, tickets = box.rows((_DIAL_HEIGHT, _DIAL_HEIGHT, _UPRIGHT_TICKET_HEIGHT), gap=Space.SNUG)
    score, rival = scores.columns(2, gap=Space.USUAL)
    total, button = middle.columns(2, gap=Space.USUAL)
    moves = tickets.columns(2, gap=Space.USUAL)
    return _Panel(score=score, rival=rival, total=total, moves=moves, button=button)


def _draw_sentence(page: Page, box: Box, sentence: str) -> None:
    page.paragraph(sentence, box, TextSize.BODY, weight=BLACK)
