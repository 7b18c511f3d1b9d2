"""The ways to play, each told in a few pictures."""

from collections.abc import Callable
from functools import partial
from typing import NamedTuple

from pig.i18n import N_, _, sentences
from pig.match.setup import Setup, Way
from pig.rules.variant import Variant
from pig.ui.fair import furniture, way_pictures
from pig.ui.framework import theme
from pig.ui.framework.geometry import Box
from pig.ui.framework.pages.page import Page
from pig.ui.framework.theme import Space, TextSize

Picture = Callable[[Page, Box], None]

# Every picture is drawn to these proportions, or taller.
_PICTURE_WIDTH = 230
_PICTURE_HEIGHT = 190
_TALLEST_VIEW = 1.0  # in its own widths
_CAPTION_HEIGHT = 96
_CAPTION_SHARE = 0.36  # the most of a short card's height
_UPRIGHT_VIEW_SHARE = 0.54  # the most of a card's width
_WIDEST_VIEW = 1.5  # in its own heights
_NUMBER = 32

_GAP = 10


class Step(NamedTuple):
    """One picture of a guide, and its caption."""

    picture: Picture
    caption: str

    def for_dice(self, dice: int) -> "Step":
        """Return the step with as many dice in its picture as the game throws."""
        if dice == 1 or self.picture not in way_pictures.WITH_A_THROW:
            return self
        return self._replace(picture=partial(self.picture, dice=dice))


class Guide(NamedTuple):
    """How one way to play is named and explained, in the menu, before its game and in How to play.

    Its words are in English, and are translated when they are shown.
    """

    name: str
    summary: str
    emblem: Picture  # for its button
    steps: tuple[Step, ...]
    wipe_step: Step | None = None  # the last step instead, in a variant that can cost the whole score

    def for_variant(self, variant: Variant) -> "Guide":
        """Return the guide as it is told for these rules."""
        steps = [step.for_dice(variant.dice) for step in self.steps]
        if self.wipe_step and variant.can_wipe:
            steps[-1] = self.wipe_step
        return self._replace(steps=tuple(steps))

    @property
    def spoken(self) -> str:
        return sentences(*(_(step.caption) for step in self.steps))

    def draw(self, page: Page, box: Box) -> None:
        """Draw a numbered card for each step."""
        divide = box.rows if page.is_upright else box.columns
        cells = divide(len(self.steps), gap=_GAP)
        for number, (step, cell) in enumerate(zip(self.steps, cells, strict=True), start=1):
            _draw_step(page, cell, step, number=number)


def _draw_step(page: Page, box: Box, step: Step, *, number: int) -> None:
    if page.is_upright:
        inside = furniture.picture_card(page, box)
        view, caption = inside.cut_left(
            min(inside.w * _UPRIGHT_VIEW_SHARE, inside.h * _WIDEST_VIEW), gap=_GAP
        )
    else:
        inside = furniture.picture_card(page, box.at_most(box.w, box.w * _TALLEST_VIEW + _CAPTION_HEIGHT))
        caption, view = inside.cut_bottom(min(_CAPTION_HEIGHT, inside.h * _CAPTION_SHARE), gap=Space.TIGHT)
    stage = furniture.view(page, view)
    step.picture(page, stage.at_most(stage.h * _PICTURE_WIDTH / _PICTURE_HEIGHT, stage.h))
    furniture.numbered_disc(page, Box(view.x - Space.TIGHT, view.y - Space.TIGHT, _NUMBER, _NUMBER), number)
    page.paragraph(_(step.caption), caption, TextSize.LABEL, colour=theme.INK)


_BANKING = Step(way_pictures.one_keeps, N_("Bank to keep your points, and pass the die on."))
_PIGGING_OUT = Step(way_pictures.one_falls, N_("Roll a 1, and you lose the points from this turn."))

TURNS = Guide(
    # Translators: the usual way to play, on a small ticket.
    name=N_("Take turns"),
    summary=N_("One player rolls at a time."),
    emblem=way_pictures.turns_emblem,
    steps=(
        Step(way_pictures.one_runs, N_("On your turn, roll as often as you dare.")),
        _BANKING,
        _PIGGING_OUT,
    ),
)
_TWO_ONES = Step(
    way_pictures.two_wiped,
    # Translators: in Skunk. Players stand while they are in the round, and sit down to bank.
    N_("A 1 catches all who stand. Two 1s take their whole score too!"),
)

TOGETHER = Guide(
    name=N_("One die for all"),
    summary=N_("Everyone plays at once, and nobody waits."),
    emblem=way_pictures.together_emblem,
    steps=(
        Step(way_pictures.all_run, N_("The die rolls for everyone, and every pig runs at once.")),
        Step(way_pictures.one_touches_bank, N_("Bank in time with your own button, key or pad.")),
        Step(
            way_pictures.two_fall,
            N_("A 1 catches all who are still in. The highest score over the line wins."),
        ),
    ),
    wipe_step=Step(
        way_pictures.two_wiped, N_("A 1 catches all who are still in. Two 1s take their whole score too!")
    ),
)
CLASS = Guide(
    name=N_("The class game"),
    summary=N_("For a teacher and a whole room."),
    emblem=way_pictures.class_emblem,
    steps=(
        Step(way_pictures.all_run, N_("Everyone stands. The teacher rolls, with a clicker if you like.")),
        Step(way_pictures.sit_and_write, N_("Sit down to keep the total, and write it on your paper.")),
        Step(way_pictures.two_fall, N_("A 1 catches all who stand. Can you beat every pace pig?")),
    ),
    wipe_step=_TWO_ONES,
)
REAL_DICE = Guide(
    name=N_("Real dice"),
    summary=N_("Throw your own dice, and Pig keeps the score."),
    emblem=way_pictures.real_dice_emblem,
    steps=(
        Step(way_pictures.press_face, N_("Throw your own dice, and press each face that you threw.")),
        _BANKING,
        _PIGGING_OUT,
        Step(way_pictures.take_back, N_("Pressed the wrong one? Undo or Backspace takes it back.")),
    ),
)
# The class game is not a set-up's way.
GUIDES = {Way.TURNS: TURNS, Way.TOGETHER: TOGETHER, Way.REAL_DICE: REAL_DICE}


def at_a_cabinet(setup: Setup, *, is_by_touch: bool) -> Guide:
    """Return a game's guide for people who have a touch screen or two buttons, and no keys."""
    guide = GUIDES[setup.way]
    if setup.way is Way.REAL_DICE:
        undoing = Step(way_pictures.take_back, N_("Pressed the wrong one? Undo takes it back."))
        return guide._replace(steps=(*guide.steps[:-1], undoing))
    if setup.way is not Way.TOGETHER:
        return guide
    rolling, _banking, falling = guide.steps
    banking = Step(way_pictures.one_touches_bank, N_("Press your Bank button in time to keep the points."))
    if len(setup.people) > 1 and not is_by_touch:  # they share the buttons, so the die waits for each
        how = N_("When your pig is asked, Bank keeps the points and Roll stays in.")
        banking = Step(way_pictures.one_presses_bank, how)
    return guide._replace(steps=(rolling, banking, falling))
