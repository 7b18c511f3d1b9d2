"""Hats and wings to choose from, and a pig to try them on."""

from collections.abc import Callable
from functools import partial

from pig.family.people import Person
from pig.i18n import _
from pig.match.prizes import FREE_HATS, OWN_HATS, PRIZES, Hat, Outfit, Prize
from pig.match.setup import Seat
from pig.timeline.cues import Mood
from pig.ui.fair import prize_words, sprites
from pig.ui.fair.art import lights, props
from pig.ui.fair.hat_names import HAT_NAMES
from pig.ui.fair.pigs import pigs
from pig.ui.framework.drawing.canvas import LEFT
from pig.ui.framework.geometry import Box
from pig.ui.framework.pages import widgets
from pig.ui.framework.pages.page import Control, Page
from pig.ui.framework.theme import Space, TextSize

_PEGS_ACROSS = 8
_TAG = TextSize.SMALL  # the height of what marks a prize as locked
_LARGEST_HAT = (76, 56)
_LARGEST_PIG = 250

# These are shares of the model's size.
_DRUM = 0.16
_FEET_ON_DRUM = 0.03  # how far they overlap it
_RAYS = 1.4


def peg_id(prize: Prize) -> str:
    """Return the id of a prize's button."""
    return f"hat {prize.hat}" if prize.hat else "wings"


def draw_prize(page: Page, box: Box, prize: Prize) -> None:
    """Draw a prize with no pig in it."""
    page.fill(box, partial(pigs.hat, prize.hat) if prize.hat else pigs.wings)


def draw_wardrobe(
    page: Page, box: Box, owner: Person, *, wear: Callable[[Outfit], None], explain: Callable[[Prize], None]
) -> None:
    """Draw a button for every hat, and one for the wings.

    Pressing one that the owner may wear gives `wear` their outfit with that change made. Pressing a prize
    that is still locked gives it to `explain`.
    """
    cells = iter(box.grid(len(FREE_HATS) + len(PRIZES), across=_PEGS_ACROSS, gap=Space.TIGHT))
    for hat in FREE_HATS:
        _draw_hat_peg(page, next(cells), hat, owner=owner, wear=wear)
    outfit = owner.outfit
    for prize, cell in zip(PRIZES, cells, strict=True):
        if not owner.has_won(prize):
            _draw_locked_peg(page, cell, prize, partial(explain, prize), owner=owner)
        elif prize.hat:
            _draw_hat_peg(page, cell, prize.hat, owner=owner, wear=wear)
        else:
            toggle_wings = partial(wear, outfit._replace(has_wings=not outfit.has_wings))
            control = Control(peg_id(prize), cell, prize_words.name_of(prize), toggle_wings)
            draw_prize(page, _draw_peg(page, control, is_worn=outfit.has_wings), prize)


def _draw_hat_peg(page: Page, box: Box, hat: Hat, *, owner: Person, wear: Callable[[Outfit], None]) -> None:
    with_hat = owner.outfit._replace(hat=None if hat is OWN_HATS[owner.look] else hat)
    control = Control(f"hat {hat}", box, _(HAT_NAMES[hat]), partial(wear, with_hat))
    picture = _draw_peg(page, control, is_worn=owner.outfit.hat_on(owner.look) is hat)
    page.fill(picture, partial(pigs.hat, hat))


def _draw_peg(page: Page, control: Control, *, is_worn: bool) -> Box:
    """Draw the button for one thing to wear, and return the space for its picture."""
    control = control._replace(label=widgets.spoken_choice(control.label, is_chosen=is_worn))
    face = widgets.pressable(page, control, style=widgets.CHOSEN if is_worn else widgets.PLAIN)
    return face.inset(2, 3).at_most(*_LARGEST_HAT)


def _draw_locked_peg(page: Page, box: Box, prize: Prize, press: widgets.Action, *, owner: Person) -> None:
    """Draw a dull button with a padlock, and with its price if it is won by rosettes."""
    control = Control(peg_id(prize), box, prize_words.in_full(prize, is_little=owner.is_little), press)
    footer, picture = widgets.pressable(page, control, style=widgets.OFF).cut_bottom(_TAG)
    draw_prize(page, picture.inset(3, 1).at_most(*_LARGEST_HAT), prize)
    if not prize.rosettes:
        page.picture("tour/padlock", footer.square())
        return
    price = str(prize.rosettes)
    icon, figure = footer.at_most(_TAG + page.width_of(price, _TAG) + 2, _TAG).cut_left(_TAG)
    page.picture("rosette", icon)
    page.text(price, figure, _TAG, colour=widgets.OFF.ink, align=LEFT)


def draw_model(page: Page, box: Box, seat: Seat, mood: Mood) -> None:
    """Draw one pig, large, on a drum in the limelight."""
    size = min(box.w, box.h / (1 + _DRUM), _LARGEST_PIG)
    whole = box.at_most(size, size * (1 + _DRUM))
    drum, stand = whole.cut_bottom(size * _DRUM, gap=-size * _FEET_ON_DRUM)
    page.put(lights.rays(page.px(size * _RAYS)), stand.centre)
    page.fill(drum, lambda w, h: props.drum(w, h, place=1, band=page.px(size / 34)))
    sprites.pig(page, seat, mood, stand)
