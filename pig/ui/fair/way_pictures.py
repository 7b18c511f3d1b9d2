"""The pictures in the guides to the ways to play. Each function draws one in a box."""

from pig.match.setup import Seat
from pig.rules.variant import FACES, Faces
from pig.timeline.cues import Mood
from pig.ui.fair import colours, sprites
from pig.ui.fair.dice.icons import dropped_face
from pig.ui.framework import theme
from pig.ui.framework.geometry import Box
from pig.ui.framework.pages.page import Page
from pig.ui.framework.theme import Space, TextSize

_PIGS = tuple(Seat(name="", level=None, look=look) for look in (0, 1, 3))
_ALL_KEEN = (Mood.KEEN,) * len(_PIGS)

# These are shares of a pig's size.
_PIG_STEP = 0.86  # from one pig to the next
_PIG_OVERLAP = 0.14
_OVER_HEAD = 0.36  # the room for a figure

# The throws that are shown, by the number of dice.
_FIVE = {1: (5,), 2: (2, 3)}
_PIG_OUT = {1: (1,), 2: (1, 4)}

_THROWN_FACE = 4  # of the real die
_CHALKBOARD = "#1f5c4a"
_CHALKBOARD_FRAME = "#8a5a2c"


# Taking turns


def one_runs(page: Page, box: Box, *, dice: int = 1) -> None:
    """Draw a throw of 5, and the one pig of two who gains it."""
    _draw_throw(page, box, _FIVE[dice])
    mover, _waiting = _draw_pigs(page, box.bottom_strip(box.h * 0.45), (Mood.KEEN, Mood.CALM))
    _write_figure(page, mover, "+5", theme.GOLD)


def one_keeps(page: Page, box: Box) -> None:
    """Draw a piggy bank over a pig who has banked, beside the one whose turn it is now."""
    page.picture("bank", _above_pigs(box).square())
    mover, _next = _draw_pigs(page, box.bottom_strip(box.h * 0.45), (Mood.CLAPPING, Mood.KEEN))
    _write_figure(page, mover, "+14", theme.GREEN)


def one_falls(page: Page, box: Box, *, dice: int = 1) -> None:
    _draw_throw(page, box, _PIG_OUT[dice])
    mover, _next = _draw_pigs(page, box.bottom_strip(box.h * 0.45), (Mood.MUDDY, Mood.KEEN))
    _write_figure(page, mover, "0", theme.CORAL)


def turns_emblem(page: Page, box: Box) -> None:
    page.picture("icons/people", box.inset(Space.SNUG).square(), tint=theme.INK)


# One die for all, and the class game


def all_run(page: Page, box: Box, *, dice: int = 1) -> None:
    """Draw a throw of 5, and three pigs who each gain it."""
    _draw_throw(page, box, _FIVE[dice])
    for head in _draw_pigs(page, box, _ALL_KEEN):
        _write_figure(page, head, "+5", theme.GOLD)


def one_presses_bank(page: Page, box: Box) -> None:
    """Draw a finger on a cabinet's Bank button and a piggy bank, over the pig who pressed it."""
    button, bank = _above_pigs(box).at_most(box.w * 0.6, box.h).columns(2)
    cap = button.inset(Space.SNUG).square()
    page.panel(cap, fill=theme.INK, radius=cap.w / 5)
    page.picture("icons/arcade", cap.inset(cap.w / 8), tint=theme.GOLD)
    page.picture("race/pointing-hand", cap.moved(-cap.w * 0.2, -cap.h * 0.35).inset(cap.w / 10))
    page.picture("bank", bank.square())
    _draw_one_safe(page, box)


def one_touches_bank(page: Page, box: Box) -> None:
    """Draw a finger on a Bank button like those on the screen, over the pig who pressed it."""
    player = _PIGS[0]
    button = _above_pigs(box).at_most(box.w * 0.7, box.h).inset(0, Space.TIGHT)
    page.panel(button, fill=colours.SEATS[player.look], radius=button.h / 4, edge=theme.INK)
    face, bank, finger = button.inset(Space.TIGHT).columns(3)
    sprites.portrait(page, player, face.square(), mood=Mood.KEEN)
    page.picture("bank", bank.square())
    page.picture("race/raised-finger", finger.square().moved(0, finger.h / 2))
    _draw_one_safe(page, box)


def sit_and_write(page: Page, box: Box) -> None:
    """Draw a total on a pupil's paper, over the pig who sat down with it."""
    paper = _above_pigs(box).at_most(box.w * 0.5, box.h).inset(0, Space.TIGHT)
    page.panel(paper, fill=theme.CREAM, radius=6, edge=theme.INK)
    figure, pencil = paper.inset(Space.SNUG).columns((3, 2))
    page.text("14", figure, TextSize.BANNER, colour=theme.INK)
    page.picture("icons/pencil", pencil.square(), tint=theme.RED)
    _draw_one_safe(page, box)


def two_fall(page: Page, box: Box, *, dice: int = 1) -> None:
    """Draw a 1, which catches the two pigs who stayed in."""
    _draw_throw(page, box, _PIG_OUT[dice])
    _draw_two_caught(page, box)


def two_wiped(page: Page, box: Box) -> None:
    """Draw two 1s and a skunk, which sends the two pigs who stayed in back to 0."""
    first, second, skunk = _above_pigs(box).columns(3)
    _draw_die(page, first, 1)
    _draw_die(page, second, 1)
    page.picture("skunk", skunk.square())
    _draw_two_caught(page, box)


def together_emblem(page: Page, box: Box) -> None:
    _draw_pigs(page, box.at_most(box.w, box.w * 0.45), _ALL_KEEN)


def class_emblem(page: Page, box: Box) -> None:
    board = box.at_most(box.h * 1.5, box.h).inset(3)
    page.panel(board, fill=_CHALKBOARD, radius=6, edge=_CHALKBOARD_FRAME, line=4)
    page.text("20?", board.inset(7), TextSize.HEADING)


# Real dice


def press_face(page: Page, box: Box) -> None:
    """Draw a button for each face, with a hand on the one that was thrown."""
    pad = box.top_strip(box.h * 0.74).inset(Space.USUAL)
    buttons = dict(zip(FACES, pad.grid(len(FACES), across=3, gap=Space.SNUG), strict=True))
    for face, button in buttons.items():
        colour = theme.GOLD if face == _THROWN_FACE else theme.GREEN
        page.panel(button, fill=colour, radius=10, edge=theme.INK)
        sprites.faces(page, [(face,)], button.inset(Space.USUAL))
    hand = buttons[_THROWN_FACE].square()
    page.picture("icons/hand", hand.moved(hand.w * 0.35, hand.h * 0.75), tint=theme.CREAM)


def take_back(page: Page, box: Box) -> None:
    """Draw the Undo button, over a pig who slipped and one who has put it right."""
    button = _above_pigs(box).square().inset(2)
    page.panel(button, fill=theme.CORAL, radius=14, edge=theme.INK)
    page.picture("icons/undo", button.inset(button.w / 6), tint=theme.INK)
    _draw_pigs(page, box.bottom_strip(box.h * 0.6), (Mood.SHRUGGING, Mood.PROUD))


def real_dice_emblem(page: Page, box: Box) -> None:
    hand, die = box.at_most(box.h * 1.7, box.h).columns(2)
    page.picture("icons/hand", hand.square(), tint=theme.INK)
    _draw_die(page, die.inset(-2), _THROWN_FACE)


WITH_A_THROW = (one_runs, one_falls, all_run, two_fall)  # these can be told how many dice to show


# The parts that they share


def _above_pigs(box: Box) -> Box:
    return box.top_strip(box.h * 0.4)


def _draw_pigs(page: Page, box: Box, moods: tuple[Mood, ...]) -> list[Box]:
    """Draw a pig in each mood along the bottom of the box, and return the space over each one's head."""
    size = min(box.h, box.w / (len(moods) * _PIG_STEP + _PIG_OVERLAP))
    row = box.bottom_strip(size).at_most(size * _PIG_STEP * len(moods), size)
    over_head = size * _OVER_HEAD
    heads = []
    for seat, mood, cell in zip(_PIGS, moods, row.columns(len(moods)), strict=False):
        stand = Box.around(cell.centre, size, size)
        sprites.shadow(page, stand)
        sprites.pig(page, seat, mood, stand, is_still=True)
        heads.append(cell.top_strip(over_head).moved(0, -over_head))
    return heads


def _draw_one_safe(page: Page, box: Box) -> None:
    """Draw a pig who has banked 14, beside two who are still in."""
    safe, *_still_in = _draw_pigs(page, box, (Mood.CLAPPING, Mood.NERVOUS, Mood.NERVOUS))
    _write_figure(page, safe, "+14", theme.GREEN)


def _draw_two_caught(page: Page, box: Box) -> None:
    """Draw a pig who has banked 14, beside two who are in the mud with nothing."""
    safe, *caught = _draw_pigs(page, box, (Mood.CLAPPING, Mood.MUDDY, Mood.MUDDY))
    _write_figure(page, safe, "+14", theme.GREEN)
    for head in caught:
        _write_figure(page, head, "0", theme.CORAL)


def _draw_throw(page: Page, box: Box, faces: Faces) -> None:
    """Draw dice side by side, over the pigs in this box."""
    sky = _above_pigs(box)
    row = sky.at_most(sky.h * len(faces), sky.h)
    for face, cell in zip(faces, row.columns(len(faces)), strict=True):
        _draw_die(page, cell, face)


def _draw_die(page: Page, box: Box, face: int) -> None:
    size = min(box.w, box.h) * 0.8
    page.put(dropped_face(face, page.px(size), tilt=-8), box.centre)


def _write_figure(page: Page, box: Box, figure: str, colour: str) -> None:
    page.text(figure, box, TextSize.GIANT, colour=colour, outline=3)
