"""The three ways for a whole room to play, each told in three pictures."""

from collections.abc import Callable
from typing import NamedTuple

from pig.i18n import N_, _, capitals, pgettext, sentences
from pig.match.setup import Seat, Way
from pig.rules.registry import VARIANTS
from pig.rules.rounds import can_be_shared
from pig.rules.variant import Variant
from pig.timeline.cues import Mood
from pig.ui.fair import furniture, sprites
from pig.ui.fair.dice.dice import dropped_face
from pig.ui.framework import theme
from pig.ui.framework.geometry import Box
from pig.ui.framework.pages import widgets
from pig.ui.framework.pages.page import Page

Picture = Callable[[Page, Box], None]

_PIGS = tuple(Seat("", None, look) for look in (0, 1, 3))
_PICTURE = (230, 190)  # every picture is drawn to these proportions
_GROUND = "#c98a55"
_CHOICES_HEIGHT = 56


class Guide(NamedTuple):
    name: str  # this and the other words are in English, and are translated when shown
    summary: str
    emblem: Picture
    steps: tuple[tuple[Picture, str], ...]

    @property
    def spoken(self) -> str:
        return sentences(*(_(words) for _picture, words in self.steps))

    def draw(self, page: Page, box: Box) -> None:
        cells = box.rows(len(self.steps), gap=8) if page.is_upright else box.columns(len(self.steps), gap=8)
        for (draw, words), cell in zip(self.steps, cells, strict=True):
            page.card(cell)
            inside = cell.inset(10)
            picture, caption = (
                inside.columns((6, 5), gap=10) if page.is_upright else inside.rows((5, 2.4), gap=6)
            )
            scale = min(picture.w / _PICTURE[0], picture.h / _PICTURE[1])
            picture = picture.at_most(_PICTURE[0] * scale, _PICTURE[1] * scale)
            page.panel(picture, fill=theme.RAISED, radius=14)
            page.panel(picture.bottom_strip(picture.h * 0.2), fill=_GROUND, radius=14)
            draw(page, picture.inset(6))
            page.paragraph(_(words), caption, 20)


def intro_sheet(
    page: Page, guide: Guide, back: widgets.Action, play: widgets.Action, choices: int
) -> list[Box]:
    """Draw a guide over a Play button. Returns the places for the choices beside it."""
    body = furniture.sheet(page, _(guide.name), back)
    across = 2 if page.is_upright else choices + 1
    footer, pictures = body.cut_bottom(
        2 * _CHOICES_HEIGHT + 10 if page.is_upright else _CHOICES_HEIGHT, gap=10
    )
    guide.draw(page, pictures)
    *places, start = footer.grid(choices + 1, across, 10)
    widgets.button(
        page, "play", start, capitals(pgettext("start a game", "Play")), play, icon="play", style=widgets.GO
    )
    return places


def variant_picker(
    page: Page, box: Box, chosen: Variant, is_shared: bool, choose: Callable[[Variant], object]
) -> None:
    variants = [variant for variant in VARIANTS.values() if can_be_shared(variant) or not is_shared]
    widgets.picker(
        page, "variant", box, _("Rules"), variants, chosen, choose, word=lambda variant: _(variant.name)
    )


# The pictures.


def _row_of_pigs(page: Page, box: Box, moods: tuple[Mood, ...]) -> list[Box]:
    """Returns the space over each one's head."""
    size = min(box.h, box.w / (len(moods) * 0.86 + 0.14))
    row = box.bottom_strip(size).at_most(size * 0.86 * len(moods), size)
    heads = []
    for seat, mood, cell in zip(_PIGS, moods, row.columns(len(moods)), strict=False):
        stand = Box.around(cell.centre, size, size)
        sprites.shadow(page, stand)
        sprites.pig(page, seat, mood, stand, is_still=True)
        heads.append(Box(cell.x, cell.y - size * 0.36, cell.w, size * 0.36))
    return heads


def _die(page: Page, box: Box, face: int) -> None:
    page.put(dropped_face(face, page.px(min(box.w, box.h) * 0.8), -8), box.centre)


def _figure(page: Page, box: Box, words: str, colour: str) -> None:
    page.text(words, box, 64, colour=colour, outline=3)


def _top(box: Box) -> Box:
    return box.top_strip(box.h * 0.4)


def _key(page: Page, box: Box, digit: int) -> None:
    cap = box.square()
    page.panel(cap, fill=theme.CREAM, radius=cap.w / 5, edge=theme.INK)
    page.text(str(digit), cap.inset(cap.w / 8), 44, colour=theme.INK)


def _all_run(page: Page, box: Box) -> None:
    _die(page, _top(box), 5)
    for head in _row_of_pigs(page, box, (Mood.KEEN,) * 3):
        _figure(page, head, "+5", theme.GOLD)


def _one_banks(page: Page, box: Box) -> None:
    key, bank = _top(box).at_most(box.w * 0.6, box.h).columns(2)
    _key(page, key.inset(6), 1)
    page.picture("bank", bank.square())
    _one_sits(page, box)


def _one_sits(page: Page, box: Box) -> None:
    heads = _row_of_pigs(page, box, (Mood.CLAPPING, Mood.NERVOUS, Mood.NERVOUS))
    _figure(page, heads[0], "+14", theme.GREEN)


def _two_fall(page: Page, box: Box) -> None:
    _die(page, _top(box), 1)
    heads = _row_of_pigs(page, box, (Mood.CLAPPING, Mood.MUDDY, Mood.MUDDY))
    for head, words, colour in zip(
        heads, ("+14", "0", "0"), (theme.GREEN, theme.CORAL, theme.CORAL), strict=True
    ):
        _figure(page, head, words, colour)


def _sit_and_write(page: Page, box: Box) -> None:
    paper = _top(box).at_most(box.w * 0.5, box.h).inset(0, 4)
    page.panel(paper, fill=theme.CREAM, radius=6, edge=theme.INK)
    figure, pencil = paper.inset(6).columns((3, 2))
    page.text("14", figure, 40, colour=theme.INK)
    page.picture("icons/pencil", pencil.square(), tint=theme.RED)
    _one_sits(page, box)


def _throw(page: Page, box: Box) -> None:
    _row_of_pigs(page, box.left_strip(box.w * 0.6), (Mood.CHEERING,))
    _die(page, box.right_strip(box.w * 0.42).bottom_strip(box.h * 0.62), 4)


def _press_face(page: Page, box: Box) -> None:
    cells = box.top_strip(box.h * 0.74).inset(8).grid(6, 3, 6)
    for digit, cell in enumerate(cells, 1):
        page.panel(cell, fill=theme.GOLD if digit == 4 else theme.GREEN, radius=10, edge=theme.INK)
        sprites.faces(page, [(digit,)], cell.inset(8))
    hand = cells[3].square()
    page.picture("icons/hand", hand.moved(hand.w * 0.35, hand.h * 0.75), tint=theme.CREAM)


def _take_back(page: Page, box: Box) -> None:
    button = _top(box).square().inset(2)
    page.panel(button, fill=theme.CORAL, radius=14, edge=theme.INK)
    page.picture("icons/undo", button.inset(button.w / 6), tint=theme.INK)
    _row_of_pigs(page, box.bottom_strip(box.h * 0.6), (Mood.SHRUGGING, Mood.PROUD))


def _together_emblem(page: Page, box: Box) -> None:
    _row_of_pigs(page, box.at_most(box.w, box.w * 0.45), (Mood.KEEN,) * 3)


def _class_emblem(page: Page, box: Box) -> None:
    board = box.at_most(box.h * 1.5, box.h).inset(3)
    page.panel(board, fill="#1f5c4a", radius=6, edge="#8a5a2c", line=4)
    page.text("20?", board.inset(7), 30)


def _real_dice_emblem(page: Page, box: Box) -> None:
    hand, die = box.at_most(box.h * 1.7, box.h).columns(2)
    page.picture("icons/hand", hand.square(), tint=theme.INK)
    _die(page, die.inset(-2), 4)


TOGETHER = Guide(
    N_("One die for all"),
    N_("Everyone plays at once, and nobody waits."),
    _together_emblem,
    (
        (_all_run, N_("The die rolls by itself, and every pig runs at once.")),
        (_one_banks, N_("Bank in time with your number key, your pad or your sign.")),
        (_two_fall, N_("A 1 catches all who are still in. The highest score over the line wins.")),
    ),
)
CLASS = Guide(
    N_("The class game"),
    N_("For a teacher and a whole room."),
    _class_emblem,
    (
        (_all_run, N_("Everyone stands. The teacher rolls, with a clicker if you like.")),
        (_sit_and_write, N_("Sit down to keep the total, and write it on your paper.")),
        (_two_fall, N_("A 1 catches all who stand. Can you beat the five pace pigs?")),
    ),
)
REAL_DICE = Guide(
    N_("Real dice"),
    N_("Throw your own dice, and Pig keeps the score."),
    _real_dice_emblem,
    (
        (_throw, N_("Throw your own dice. Computers roll on the screen.")),
        (_press_face, N_("Press each face that you threw, or its number key.")),
        (_take_back, N_("Pressed the wrong one? Undo or Backspace takes it back.")),
    ),
)
GUIDES = {Way.TOGETHER: TOGETHER, Way.REAL_DICE: REAL_DICE}
