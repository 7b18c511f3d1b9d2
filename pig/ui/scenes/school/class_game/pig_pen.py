"""Where the teacher gives the pace pigs the pupils' own rules."""

from collections.abc import Sequence
from functools import partial
from typing import NamedTuple

from pig.i18n import _, listed, pgettext, sentences
from pig.match.pace_pigs import MOST_PACE_PIGS, USUAL_RULES, pace_seats, rolls_name
from pig.match.setup import Seat
from pig.strategy.wind_up import Card, Rule
from pig.timeline.cues import Mood, Sound
from pig.ui.fair import furniture, sprites
from pig.ui.framework.geometry import Box
from pig.ui.framework.input.intents import Intent
from pig.ui.framework.input.press import Press
from pig.ui.framework.pages import widgets
from pig.ui.framework.pages.page import Page
from pig.ui.framework.pages.widgets import TARGET
from pig.ui.framework.scene import Scene
from pig.ui.framework.theme import Space

_KINDS = ((Card.HOLD,), (Card.ROLLS,), (Card.HOLD, Card.ROLLS))  # the cards that a pace pig can have
_FIRST_NUMBERS = {Card.HOLD: 20, Card.ROLLS: 3}
_STEPS = {Card.HOLD: (*range(1, 51), *range(60, 201, 10)), Card.ROLLS: tuple(Card.ROLLS.numbers)}
_TYPING_SECONDS = 1.5  # a digit that follows sooner than this joins the one before

_PEN_MARGIN = (7, 5)
_UPRIGHT_PIG_WIDTH = 96
_LARGEST_ADD_BUTTON = (180, 84)


class _Typed(NamedTuple):
    """The digits that were last typed into a number."""

    control: str = ""
    digits: str = ""
    at: float = 0.0  # the scene's age


class _Pen(NamedTuple):
    """Where one pig and its controls go."""

    pig: Box
    remove: Box
    kind: Box
    numbers: list[Box]  # one for each card


class PigPen:
    """A pen for each pace pig, with its rule on controls beneath it, as a part of the intro's page.

    `rules` is always a list that a lesson can have. A number is turned by its arrows, or typed while it has
    the focus.
    """

    def __init__(self, scene: Scene, rules: Sequence[Rule]) -> None:
        self._scene = scene
        self.rules = list(rules)
        self._typed = _Typed()

    @property
    def spoken(self) -> str:
        return sentences(what_they_are(), listed([seat.name for seat in pace_seats(self.rules)]))

    # Changing the rules.

    def types(self, intent: Intent, press: Press) -> bool:
        """Put a digit into the number that has the focus, and return whether the press did that."""
        digit = "0" if press.code in ("key:0", "key:[0]") else str(press.digit or "")
        if intent is not Intent.OTHER or not digit:
            return False
        for index, rule in enumerate(self.rules):
            for card in rule.cards:
                if self._scene.focus == _number_id(index, card):
                    self._type(index, card, digit)
                    return True
        return False

    def _type(self, index: int, card: Card, digit: str) -> None:
        """Add a digit to those just typed, or start again with it if they would make too large a number."""
        scene = self._scene
        follows_on = self._typed.control == scene.focus and scene.age - self._typed.at < _TYPING_SECONDS
        joined = self._typed.digits + digit
        digits = joined if follows_on and int(joined) in card.numbers else digit
        if int(digits) not in card.numbers:
            scene.nudge(scene.focus)
            return
        self._typed = _Typed(scene.focus, digits, at=scene.age)
        scene.services.sound(Sound.TICK)
        self._set_number(index, card, int(digits))

    def _set_number(self, index: int, card: Card, number: int) -> None:
        self.rules[index] = self.rules[index].with_card(card, number)

    def _next_kind(self, index: int) -> None:
        """Give a pig the next choice of cards. It keeps the number on any that it had."""
        cards = self.rules[index].cards
        kind = _KINDS[(_KINDS.index(tuple(cards)) + 1) % len(_KINDS)]
        numbers = _FIRST_NUMBERS | cards
        self.rules[index] = Rule(**{card.value: numbers[card] for card in kind})
        self._scene.services.say(pace_seats(self.rules)[index].name)

    def _add(self) -> None:
        self.rules.append(next(rule for rule in USUAL_RULES if rule not in self.rules))
        self._scene.focus = _number_id(len(self.rules) - 1, Card.HOLD)

    def _remove(self, index: int) -> None:
        del self.rules[index]
        last = len(self.rules) - 1
        self._scene.focus = f"remove {min(index, last)}" if last else "kind 0"

    # Drawing.

    def draw(self, page: Page, box: Box) -> None:
        """Draw the pens, all but their crosses."""
        cells = self._cells(page, box)
        for index, seat in enumerate(pace_seats(self.rules)):
            self._draw_pen(page, cells[index], index, seat)
        if len(self.rules) < MOST_PACE_PIGS:
            add = cells[len(self.rules)].inset(Space.USUAL).at_most(*_LARGEST_ADD_BUTTON)
            widgets.button(page, "add pig", add, _("Add a pig"), self._add, icon="plus")

    def draw_crosses(self, page: Page, box: Box) -> None:
        """Draw the buttons that take pigs away. Call it last, so that the focus meets Play before them."""
        if len(self.rules) == 1:
            return
        cells = self._cells(page, box)
        for index, seat in enumerate(pace_seats(self.rules)):
            label = _("Take away the pig “{name}”").format(name=seat.name)
            cross = self._pen(page, cells[index], index).remove
            remove = partial(self._remove, index)
            widgets.icon_button(page, f"remove {index}", cross, label, press=remove, icon="close")

    def _cells(self, page: Page, box: Box) -> list[Box]:
        divide = box.rows if page.is_upright else box.columns
        cells = divide(MOST_PACE_PIGS, gap=Space.TIGHT)
        count = len(self.rules)
        spare_cells = max(0, MOST_PACE_PIGS - count - 1)
        shift = spare_cells / 2 / MOST_PACE_PIGS  # of the box, which keeps a few pens in its middle
        if page.is_upright:
            return [cell.moved(0, shift * box.h) for cell in cells]
        return [cell.moved(shift * box.w, 0) for cell in cells]

    def _pen(self, page: Page, box: Box, index: int) -> _Pen:
        lay_out = _wide_pen if page.is_upright else _tall_pen
        return lay_out(box.inset(*_PEN_MARGIN), len(self.rules[index].cards))

    def _draw_pen(self, page: Page, box: Box, index: int, seat: Seat) -> None:
        rule = self.rules[index]
        pen = self._pen(page, box, index)
        furniture.board(page, box)
        sprites.shadow(page, pen.pig)
        sprites.pig(page, seat, Mood.KEEN, pen.pig)
        next_kind = partial(self._next_kind, index)
        kind = _kind_name(rule)
        spoken = widgets.titled(_("Pace pig {number}").format(number=index + 1), kind)
        widgets.button(
            page, f"kind {index}", pen.kind, kind, next_kind, icon="swap", style=widgets.CHOSEN, spoken=spoken
        )
        for (card, number), cell in zip(rule.cards.items(), pen.numbers, strict=True):
            widgets.picker(
                page,
                _number_id(index, card),
                cell,
                title=_("Pace pig {number}").format(number=index + 1),
                choices=widgets.including(_STEPS[card], number),
                value=number,
                choose=partial(self._set_number, index, card),
                word=str if card is Card.HOLD else rolls_name,
            )


def what_they_are() -> str:
    return _("Pace pigs play along, and each sits at its number. Their rules are not saved.")


def _number_id(index: int, card: Card) -> str:
    return f"{card} {index}"


def _kind_name(rule: Rule) -> str:
    if rule.rolls is None:
        return pgettext("what makes a pace pig sit down", "By total")
    if rule.hold is None:
        return pgettext("what makes a pace pig sit down", "By rolls")
    return pgettext("what makes a pace pig sit down", "By either")


def _tall_pen(box: Box, cards: int) -> _Pen:
    """Lay out a pig over its controls."""
    controls, top = box.cut_bottom(TARGET + cards * (TARGET + Space.TIGHT), gap=Space.TIGHT)
    kind, *numbers = controls.rows(1 + cards, gap=Space.TIGHT)
    remove = top.top_strip(TARGET).right_strip(TARGET)
    size = min(top.h, top.w - TARGET / 2)
    pig = top.bottom_strip(size).left_strip(size)
    return _Pen(pig, remove, kind, numbers)


def _wide_pen(box: Box, cards: int) -> _Pen:
    """Lay out a pig beside its controls."""
    pig, rest = box.cut_left(_UPRIGHT_PIG_WIDTH, gap=Space.TIGHT)
    upper, lower = rest.at_most(rest.w, 2 * TARGET + Space.TIGHT).rows(2, gap=2)
    remove, kind = upper.cut_right(TARGET, gap=Space.TIGHT)
    return _Pen(pig.square(), remove, kind, numbers=lower.columns(cards, gap=Space.TIGHT))
