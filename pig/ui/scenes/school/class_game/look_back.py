"""The class game's rounds, roll by roll, to settle a dispute."""

import math
from collections.abc import Sequence
from typing import NamedTuple

from pig.i18n import _, counted, listed, sentences
from pig.match.class_game import ClassGame
from pig.match.rounds import by_round
from pig.rules.rounds import RoundEvent, Sat, Thrown
from pig.rules.variant import Effect
from pig.timeline.cues import Mood
from pig.timeline.rounds.wording import round_name
from pig.ui.fair import furniture, sprites
from pig.ui.fair.speech_bubbles import draw_coach_saying
from pig.ui.framework import theme
from pig.ui.framework.geometry import Box
from pig.ui.framework.navigator import Navigator
from pig.ui.framework.pages import widgets
from pig.ui.framework.pages.page import Page
from pig.ui.framework.services import Services
from pig.ui.framework.text.fonts import BLACK
from pig.ui.framework.theme import Space, TextSize
from pig.ui.scenes.school.class_game.clicker import ClassMenu

_PICKER_HEIGHT = 50
_PICKER_WIDTH = 340
_PICKER_GAP = 10
_COACH_WIDTH = 260  # with its bubble, which says that there is nothing to show yet
_COACH_HEIGHT = 280
_HEADING_HEIGHT = 34
_OUTCOME_HEIGHT = 36
_UPRIGHT_OUTCOME_HEIGHT = 56

# Each roll has a cell, with its dice, its total and who sat, from the top.
_MOST_ON_A_PAGE = 16
_WIDEST_CELL = 112
_TALLEST_CELL = 200
_CELL_ROWS = (5, 4, 3.4)
_HARMLESS_SQUASH = 0.8  # a cell this much shorter than the tallest still counts as full size


class _Roll(NamedTuple):
    """A throw, and who sat down before the next one."""

    thrown: Thrown
    sitters: list[int | None]  # None is the class


def _rolls(events: list[RoundEvent]) -> list[_Roll]:
    rolls: list[_Roll] = []
    for event in events:
        if isinstance(event, Sat):
            rolls[-1].sitters.append(event.seat)
        else:
            rolls.append(_Roll(event, sitters=[]))
    return rolls


def _pages(events: list[RoundEvent]) -> list[Sequence[_Roll]]:
    """Return a page of rolls for each round, or several for a long one."""
    pages = []
    for round_events in by_round(events):
        pages += widgets.in_pages(_rolls(round_events), page_holds=_MOST_ON_A_PAGE)
    return pages


class LookBack(ClassMenu):
    """Shows the first `seen` events of a class game, a round to a page, and opens on the latest.

    It gives away neither a die that is still in the air nor a total that the teacher has hidden.
    """

    default_focus = "round"

    def __init__(self, services: Services, navigator: Navigator, game: ClassGame, seen: int) -> None:
        super().__init__(services, navigator, game)
        events = game.record.events[:seen]
        is_open = bool(events) and events[-1].after.is_open
        self._hidden_round = events[-1].after.number if is_open and game.is_total_hidden else None
        self._pages = _pages(events)
        self._index = len(self._pages) - 1  # of the page that is open

    @property
    def spoken(self) -> str:
        if not self._pages:
            return _("Nothing has been rolled yet.")
        thrown = [roll.thrown for roll in self._pages[self._index]]
        faces = listed([str(face) for throw in thrown for face in throw.faces])
        totals = listed([str(throw.after.total) for throw in thrown])
        is_hidden = thrown[0].before.number == self._hidden_round
        return sentences(
            _("Look back: {round}.").format(round=self._heading(self._index)),
            _("The faces were {faces}.").format(faces=faces),
            "" if is_hidden else _("The totals were {totals}.").format(totals=totals),
            self._outcome(),
        )

    def compose(self, page: Page) -> None:
        body = furniture.sheet(page, _("Look back"), back=self.go_back)
        footer, card = body.cut_bottom(_PICKER_HEIGHT, gap=_PICKER_GAP)
        if self._pages:
            furniture.board(page, card)
            self._draw_round(page, card.inset(Space.ROOMY, Space.USUAL))
        else:
            on_floor = body.without_bottom(Space.WIDE).bottom_strip(_COACH_HEIGHT)
            draw_coach_saying(page, on_floor.at_most(_COACH_WIDTH, on_floor.h), self.spoken)
        if len(self._pages) > 1:
            widgets.picker(
                page,
                "round",
                footer.at_most(_PICKER_WIDTH, footer.h),
                title=_("Page"),
                choices=range(len(self._pages)),
                value=self._index,
                choose=self._turn_to,
                word=self._heading,
            )

    def _turn_to(self, index: int) -> None:
        self._index = index
        self.services.say(self.spoken)

    def _heading(self, index: int) -> str:
        first_roll = self._pages[index][0]
        return round_name(first_roll.thrown.before)

    def _outcome(self) -> str:
        """Return the sentence at the foot of the open page, which follows from its last roll."""
        last = self._pages[self._index][-1].thrown
        if last.effect is Effect.WIPE:
            # Translators: in Skunk. Pupils stand while they are in the round, and sit down to bank.
            return _("Two 1s came up, and all who stood went back to 0.")
        if last.effect is Effect.PIG_OUT and not last.before.total:
            return _("A 1 came up at once, so nobody scored.")
        if last.effect is Effect.PIG_OUT:
            return counted("A 1 came up, and all who stood lost {count}.", last.before.total)
        if last.before.number == self._hidden_round:
            return _("The total is hidden until this round ends.")
        return _("Whoever sat down keeps the total under that roll.")

    def _draw_round(self, page: Page, box: Box) -> None:
        outcome_height = _UPRIGHT_OUTCOME_HEIGHT if page.is_upright else _OUTCOME_HEIGHT
        if len(self._pages) == 1:  # otherwise the button that turns the pages names the round
            heading, box = box.cut_top(_HEADING_HEIGHT, gap=Space.TIGHT)
            page.text(self._heading(self._index), heading, size=TextSize.HEADING)
        outcome, rest = box.cut_bottom(outcome_height, gap=Space.TIGHT)
        rolls = self._pages[self._index]
        for roll, cell in zip(rolls, _cells(rest, len(rolls)), strict=True):
            self._draw_roll(page, cell, roll)
        page.paragraph(self._outcome(), outcome, size=TextSize.LARGE, weight=BLACK)

    def _draw_roll(self, page: Page, cell: Box, roll: _Roll) -> None:
        """Draw a throw, the total that it made, and who sat down then."""
        thrown = roll.thrown
        is_lost = thrown.is_mishap
        figure = "?" if thrown.before.number == self._hidden_round else str(thrown.after.total)
        dice, total, sitters = cell.inset(Space.TIGHT).rows(_CELL_ROWS, gap=2)
        page.panel(cell, fill=theme.RED if is_lost else theme.WALNUT, radius=12)
        sprites.faces(page, [thrown.faces], dice.inset(Space.TIGHT, 2))
        page.text(figure, total, size=TextSize.GIANT, colour=theme.CREAM if is_lost else theme.GOLD)
        if roll.sitters:
            self._draw_sitters(page, sitters, roll.sitters)

    def _draw_sitters(self, page: Page, box: Box, sitters: list[int | None]) -> None:
        row = box.at_most(box.h * len(sitters), box.h)
        for seat, cell in zip(sitters, row.columns(len(sitters)), strict=True):
            if seat is None:
                page.picture("icons/people", cell.square().inset(2), tint=theme.GREEN)
            else:
                sprites.portrait(page, self._game.setup.seats[seat], cell, mood=Mood.PROUD)


def _cells(box: Box, count: int) -> list[Box]:
    """Return a cell for each roll, in however many rows keep them largest."""
    spacing = _WIDEST_CELL + Space.SNUG

    def size_in(rows: int) -> float:
        """Return how large the cells would be in so many rows, as a share of their full size."""
        width = box.w / math.ceil(count / rows) / spacing
        height = box.h / rows / (_TALLEST_CELL * _HARMLESS_SQUASH)
        return min(1, width, height)

    rows = max(range(1, count + 1), key=size_in)
    across = math.ceil(count / rows)
    return box.at_most(across * spacing, rows * _TALLEST_CELL).grid(count, across=across, gap=Space.SNUG)
