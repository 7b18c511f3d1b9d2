"""The class game's rounds, roll by roll, to settle a dispute."""

import math
from typing import NamedTuple

from pig.i18n import _, counted, listed, sentences
from pig.match.class_game import ClassGame
from pig.match.rounds import by_round
from pig.rules.rounds import RoundEvent, Sat, Thrown
from pig.rules.variant import Effect
from pig.timeline.cues import Mood
from pig.timeline.rounds.wording import round_name
from pig.ui.fair import furniture, sprites
from pig.ui.framework import theme
from pig.ui.framework.geometry import Box
from pig.ui.framework.navigator import Navigator
from pig.ui.framework.pages import widgets
from pig.ui.framework.pages.page import Page
from pig.ui.framework.scene import Scene
from pig.ui.framework.services import Services
from pig.ui.framework.text.fonts import BLACK

_CELL = (112, 200)  # at its largest
_MOST_ON_A_PAGE = 16
_GAP = 6


class _Step(NamedTuple):
    roll: Thrown
    sitters: list[int | None]  # None is the class


def _steps(events: list[RoundEvent]) -> list[_Step]:
    steps: list[_Step] = []
    for event in events:
        if isinstance(event, Sat):
            steps[-1].sitters.append(event.seat)
        else:
            steps.append(_Step(event, []))
    return steps


class LookBack(Scene):
    default_focus = "round"

    def __init__(self, services: Services, navigator: Navigator, game: ClassGame, seen: int) -> None:
        super().__init__(services, navigator)
        self._game = game
        events = game.record.events[:seen]
        is_open = bool(events) and events[-1].after.is_open
        self._hidden_round = events[-1].after.number if is_open and game.is_total_hidden else None
        self._pages = [
            steps[first : first + _MOST_ON_A_PAGE]
            for steps in map(_steps, by_round(events))
            for first in range(0, len(steps), _MOST_ON_A_PAGE)
        ]
        self._page = len(self._pages) - 1

    @property
    def spoken(self) -> str:
        if not self._pages:
            return _("Nothing has been rolled yet.")
        faces = listed([str(face) for step in self._pages[self._page] for face in step.roll.faces])
        return sentences(_("The faces were {faces}.").format(faces=faces), self._outcome())

    def compose(self, page: Page) -> None:
        footer, card = furniture.sheet(page, _("Look back"), self.go_back).cut_bottom(
            widgets.TARGET + 4, gap=10
        )
        page.card(card)
        if not self._pages:
            page.paragraph(self.spoken, card.inset(20), 28)
            return
        heading, rest = card.inset(12, 8).cut_top(34, gap=4)
        outcome, rest = rest.cut_bottom(56 if page.is_upright else 36, gap=4)
        page.text(self._name(self._page), heading, 30)
        steps = self._pages[self._page]
        for step, cell in zip(steps, _cells(rest, len(steps)), strict=True):
            self._draw_step(page, cell, step)
        page.paragraph(self._outcome(), outcome, 24, weight=BLACK)
        if len(self._pages) > 1:
            box, pages = footer.at_most(340, footer.h), range(len(self._pages))
            widgets.picker(page, "round", box, _("Page"), pages, self._page, self._turn_to, word=self._name)

    def _name(self, index: int) -> str:
        return round_name(self._pages[index][0].roll.before)

    def _turn_to(self, index: int) -> None:
        self._page = index
        self.services.say(self.spoken)

    def _outcome(self) -> str:
        roll = self._pages[self._page][-1].roll
        if roll.effect is Effect.PIG_OUT and not roll.before.total:
            return _("A 1 came up at once, so nobody scored.")
        if roll.effect is Effect.PIG_OUT:
            return counted("A 1 came up, and all who stood lost {count}.", roll.before.total)
        if roll.before.number == self._hidden_round:
            return _("The total is hidden until this round ends.")
        return _("Whoever sat down keeps the total under that roll.")

    def _draw_step(self, page: Page, cell: Box, step: _Step) -> None:
        """A throw, the total that it made, and who sat down then."""
        roll, is_lost = step.roll, step.roll.effect is Effect.PIG_OUT
        page.panel(cell, fill=theme.RED if is_lost else theme.RAISED, radius=12)
        dice, total, sitters = cell.inset(4).rows((5, 4, 3.4), gap=2)
        sprites.faces(page, [roll.faces], dice.inset(4, 2))
        is_hidden = roll.before.number == self._hidden_round
        page.text(
            "?" if is_hidden else str(roll.after.total),
            total,
            52,
            colour=theme.CREAM if is_lost else theme.GOLD,
        )
        if not step.sitters:
            return
        row = sitters.at_most(sitters.h * len(step.sitters), sitters.h)
        for seat, box in zip(step.sitters, row.columns(len(step.sitters)), strict=True):
            if seat is None:
                page.picture("icons/people", box.square().inset(2), tint=theme.GREEN)
            else:
                sprites.portrait(page, self._game.setup.seats[seat], box, mood=Mood.PROUD)


def _cells(box: Box, count: int) -> list[Box]:
    """In as many rows as keep them largest."""

    def scale(rows: int) -> float:
        return min(1, box.w / math.ceil(count / rows) / (_CELL[0] + _GAP), box.h / rows / (_CELL[1] * 0.8))

    rows = max(range(1, count + 1), key=scale)
    across = math.ceil(count / rows)
    return box.at_most(across * (_CELL[0] + _GAP), rows * _CELL[1]).grid(count, across, _GAP)
