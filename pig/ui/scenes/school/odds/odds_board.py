"""The odds board: any two-player position, its chances, and the map of perfect play."""

from collections.abc import Callable

from pig.i18n import _, counted, pgettext, sentences
from pig.match.setup import Setup
from pig.rules.position import GOALS
from pig.rules.registry import VARIANTS
from pig.strategy.choice_map import CLASSIC_OVERHANGS, ChoiceMap, Spot
from pig.strategy.table import Odds
from pig.strategy.thinker import Thinker
from pig.timeline import advice, odds_words, wording
from pig.timeline.cues import Sound
from pig.ui.fair import colours, furniture
from pig.ui.fair.art import sky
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
from pig.ui.scenes.school.odds import chances
from pig.ui.scenes.school.odds.chart import Chart, draw_chart

_GOALS = GOALS[::10]
_SHORTEST_TO_OPEN = 100  # that far into a short game, the map is all Roll
_SLOW_REPEATS, _FAST_STRIDE = 10, 3  # a held arrow speeds up
_PATIENCE = 3  # frames that a part may stay as it was, so that one press is drawn over several
_DIAL, _TICKET, _PICKER = 58, 46, 48


class OddsBoard(Scene):
    default_focus = "total"

    def __init__(self, services: Services, navigator: Navigator, thinker: Thinker, setup: Setup) -> None:
        """It opens on the first overhang, or as far through this set-up's game as that is."""
        super().__init__(services, navigator)
        self._thinker = thinker
        self._seats = setup.seats[:2]
        self.spot = (
            CLASSIC_OVERHANGS[0]._replace(variant=setup.variant).with_goal(max(setup.goal, _SHORTEST_TO_OPEN))
        )
        self.map = ChoiceMap(self.spot)
        self.chart: Chart | None = None  # as it was last laid out
        self._odds: Odds | None = None
        self._sentence = self._unsaid = ""
        self._is_answered = False
        self._last_press: Press | None = None
        self._repeats = 0  # of that press, while it is held

    @property
    def spoken(self) -> str:
        return _("Odds board")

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
            self._odds, self._sentence = None, wording.thinking(self._thinker.progress)
            return
        if self._is_answered:
            self.map.work(table)
        else:
            self.map.work(table, enough=1)  # only the spot's own column: this frame has new words to draw
            self._odds = odds = self.spot.odds(table)
            self._sentence = odds_words.perfect_play(self.spot, self.map.columns[self.spot.score])
            self._is_answered = True
            figures = advice.odds_in_words(self.spot.position, odds, odds_words.places_needed(odds))
            self._unsaid = sentences(figures, self._sentence)

    def handle(self, intent: Intent, press: Press) -> None:
        self._repeats = self._repeats + 1 if press is self._last_press else 0
        self._last_press = press
        tapped = self.chart.tapped(self.spot, press.at) if self.chart and press.at else None
        if tapped is None or (press.at and self.page.control_at(press.at)):
            super().handle(intent, press)
        elif not self.guard.is_echo(press):
            self.services.sound(Sound.TICK)
            self._move_to(tapped)

    def _move_to(self, spot: Spot) -> None:
        self.spot, self._is_answered = spot.within_rules(), False
        self.map.follow(self.spot)

    def _turned(self, value: int, count: int, direction: int) -> int:
        """It goes round, so that one button can reach every value."""
        return (value + direction * (_FAST_STRIDE if self._repeats >= _SLOW_REPEATS else 1)) % count

    def _step_score(self, direction: int) -> None:
        spot = self.spot
        self._move_to(spot._replace(score=self._turned(spot.score, spot.goal, direction)))

    def _step_rival(self, direction: int) -> None:
        spot = self.spot
        self._move_to(spot._replace(rival=self._turned(spot.rival, len(spot.rival_scores), direction)))

    def _step_total(self, direction: int) -> None:
        spot = self.spot
        total = self._turned(spot.turn_total, spot.goal - spot.score, direction)
        self._move_to(spot._replace(turn_total=total))

    def _next_overhang(self) -> None:
        index = CLASSIC_OVERHANGS.index(self.spot) + 1 if self.spot in CLASSIC_OVERHANGS else 0
        self._move_to(CLASSIC_OVERHANGS[index % len(CLASSIC_OVERHANGS)])

    def compose(self, page: Page) -> None:
        counter_height = 2 * _PICKER + 8 if page.is_upright else _PICKER
        floor = widgets.content_area(page, page.area.inset(10, 8)).bottom - counter_height - 8
        page.has_scenery = True
        page.put(
            sky.sky(furniture.BIG_TOP, page.px(page.area.w), page.px(floor), page.scale),
            (0, 0),
            anchor=(0, 0),
        )
        furniture.floor(page, page.px(floor) / page.scale)
        body = furniture.stall_front(
            page, _("Odds board"), self.go_back, stall=stall_for(self.spot.variant.id)
        )[1]
        counter, body = body.cut_bottom(counter_height, gap=12)
        side, board = body.cut_bottom(250, gap=6) if page.is_upright else body.cut_right(280, gap=12)
        words, inside = furniture.board(page, board).cut_top(36)
        chart = self.chart = Chart.filling(inside)
        spot, columns, sentence = self.spot, tuple(self.map.columns), self._sentence
        self._position(page, side)
        page.reuse_or_draw(draw_chart, chart, spot, columns, self._seats[1], patience=_PATIENCE)
        page.reuse_or_draw(_draw_sentence, words, sentence, patience=_PATIENCE)
        self._rules(page, counter)

    def _position(self, page: Page, box: Box) -> None:
        spot, odds = self.spot, self._odds
        if page.is_upright:
            tickets, rest = box.cut_bottom(_TICKET + 8, gap=7)
            dials, pigs = rest.cut_bottom(_DIAL)
            score, total, rival = dials.columns(3, gap=8)
            moves = tickets.columns(2, gap=8)
        else:
            tickets, rest = box.cut_bottom(2 * _TICKET + 4, gap=6)
            total, rest = rest.cut_bottom(_DIAL, gap=6)
            dials, pigs = rest.cut_bottom(_DIAL)
            score, rival = dials.columns(2, gap=8)
            moves = tickets.rows(2, gap=4)
        chances.draw_pigs(page, pigs, self._seats, spot, odds.value if odds else None)
        # These three chances give the pigs all their moods, whatever the spot.
        page.prewarm(chances.draw_pigs, pigs, self._seats, CLASSIC_OVERHANGS[0], for_each=(0.0, 0.5, 1.0))
        own, theirs = (colours.SEATS[seat.look] for seat in self._seats)
        chances.draw_dial(page, "score", score, _("Score"), spot.score, own, self._step_score)
        chances.draw_dial(page, "rival", rival, _("Rival"), spot.rival, theirs, self._step_rival)
        chances.draw_dial(
            page, "total", total, _("Turn total"), spot.turn_total, theme.GOLD, self._step_total
        )
        page.reuse_or_draw(chances.draw_moves, moves, spot, odds, patience=_PATIENCE)

    def _rules(self, page: Page, box: Box) -> None:
        spot = self.spot
        cells = box.grid(4, 2, 8) if page.is_upright else box.columns((6, 4, 6, 5), gap=8)

        def picker(id: str, cell: Box, title: str, spots: list[Spot], word: Callable[[Spot], str]) -> None:
            widgets.picker(page, id, cell, title, spots, spot, self._move_to, word=word)

        variants = [spot._replace(variant=variant) for variant in VARIANTS.values()]
        picker("variant", cells[0], _("Variant"), variants, lambda each: _(each.variant.name))
        goals = [spot.with_goal(goal) for goal in widgets.including(_GOALS, spot.goal)]
        picker("goal", cells[1], _("Goal"), goals, lambda each: counted("To {count}", each.goal))
        situations = [spot._replace(state=state) for state in spot.variant.states]
        situations += [spot._replace(is_last=not spot.is_last)] if spot.plays_out_round else []
        if len(situations) > 1:
            picker("state", cells[2], pgettext("odds board", "Situation"), situations, odds_words.situation)
        elif page.is_upright:
            cells[3] = box.rows(2, gap=8)[1]
        widgets.button(
            page, "overhang", cells[3], _("Surprise me"), self._next_overhang, icon="bulb", style=widgets.GO
        )


def _draw_sentence(page: Page, box: Box, sentence: str) -> None:
    page.paragraph(sentence, box, 18, weight=BLACK)
