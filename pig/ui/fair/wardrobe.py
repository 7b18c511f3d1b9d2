"""Hats and wings to choose from. Those still to be won show how many rosettes they take."""

from collections.abc import Callable, Sequence
from functools import partial

from pig.family.people import Person
from pig.i18n import _, counted
from pig.match.prizes import OWN_HATS, PRIZE_HATS, ROSETTES_FOR_WINGS, Hat, Outfit
from pig.match.setup import Seat
from pig.timeline.cues import Mood
from pig.ui.fair import sprites
from pig.ui.fair.art import lights, props
from pig.ui.fair.hat_names import HAT_NAMES
from pig.ui.fair.pigs import pigs
from pig.ui.framework import theme
from pig.ui.framework.drawing.canvas import LEFT
from pig.ui.framework.geometry import Box
from pig.ui.framework.pages import widgets
from pig.ui.framework.pages.page import Control, Page
from pig.ui.framework.theme import TextSize

_PRICE = TextSize.SMALL
_LARGEST_HAT = (76, 56)
_LARGEST_PIG = 250

# These are shares of the model's size.
_DRUM = 0.16
_FEET_ON_DRUM = 0.03  # how far they overlap it
_RAYS = 1.4


def draw_wardrobe(
    page: Page,
    cells: Sequence[Box],
    hats: Sequence[Hat],
    *,
    seat: Seat,
    owner: Person,
    wear: Callable[[Outfit], None],
) -> None:
    """Draw a button for each hat, and one in the last cell for the wings.

    Pressing one that the owner has won gives `wear` the seat's outfit with that change made.
    """
    outfit = seat.outfit
    for hat, cell in zip(hats, cells, strict=False):
        with_hat = outfit._replace(hat=None if hat is OWN_HATS[seat.look] else hat)
        put_on = partial(wear, with_hat)
        control = Control(f"hat {hat}", cell, _(HAT_NAMES[hat]), put_on, is_enabled=owner.owns(hat))
        is_worn = outfit.hat_on(seat.look) is hat
        picture = _draw_peg(page, control, is_worn=is_worn, price=PRIZE_HATS.get(hat, 0))
        page.fill(picture, partial(pigs.hat, hat))
    toggle_wings = partial(wear, outfit._replace(has_wings=not outfit.has_wings))
    control = Control("wings", cells[-1], _("Wings"), toggle_wings, is_enabled=owner.owns_wings)
    picture = _draw_peg(page, control, is_worn=outfit.has_wings, price=ROSETTES_FOR_WINGS)
    page.fill(picture, pigs.wings)


def _draw_peg(page: Page, control: Control, *, is_worn: bool, price: int) -> Box:
    """Draw the button for one thing to wear, and return the space for its picture."""
    if not control.is_enabled:
        return _draw_locked_peg(page, control, price)
    if is_worn:
        control = control._replace(label=_("{thing}, chosen").format(thing=control.label))
    face = widgets.pressable(page, control, style=widgets.CHOSEN if is_worn else widgets.PLAIN)
    return face.inset(2, 5).at_most(*_LARGEST_HAT)


def _draw_locked_peg(page: Page, control: Control, price: int) -> Box:
    """Draw a dull button with a price in rosettes, and return the space for its picture."""
    # Translators: a prize that is still locked.
    control = control._replace(label=counted("Won at {count} rosettes", price))
    footer, picture = widgets.pressable(page, control, style=widgets.OFF).cut_bottom(_PRICE)
    tag = footer.at_most(_PRICE + page.width_of(str(price), _PRICE) + 2, _PRICE)
    icon, figure = tag.cut_left(_PRICE - 2, gap=2)
    page.picture("rosette", icon.square().inset(-1))
    page.text(str(price), figure, _PRICE, colour=theme.CREAM, align=LEFT)
    return picture.inset(3, 2).at_most(*_LARGEST_HAT)


def draw_model(page: Page, box: Box, seat: Seat, mood: Mood) -> None:
    """Draw one pig, large, on a drum in the limelight."""
    size = min(box.w, box.h / (1 + _DRUM), _LARGEST_PIG)
    whole = box.at_most(size, size * (1 + _DRUM))
    drum, stand = whole.cut_bottom(size * _DRUM, gap=-size * _FEET_ON_DRUM)
    page.put(lights.rays(page.px(size * _RAYS)), stand.centre)
    page.fill(drum, lambda w, h: props.drum(w, h, place=1, band=page.px(size / 34)))
    sprites.pig(page, seat, mood, stand)
