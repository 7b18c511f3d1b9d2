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

WINGS = "wings"

_PRICE = 15
_LARGEST_HAT = (76, 56)
_DRUM = 0.16  # of the pig's size
_LARGEST_PIG = 250


def hat_id(hat: Hat) -> str:
    return f"hat {hat}"


def draw_wardrobe(
    page: Page,
    cells: Sequence[Box],
    hats: Sequence[Hat],
    seat: Seat,
    owner: Person,
    wear: Callable[[Outfit], None],
) -> None:
    """A cell for each hat, and a last one for the wings."""
    outfit = seat.outfit
    for hat, cell in zip(hats, cells, strict=False):
        choice = outfit._replace(hat=None if hat is OWN_HATS[seat.look] else hat)
        control = Control(
            hat_id(hat), cell, _(HAT_NAMES[hat]), partial(wear, choice), is_enabled=owner.owns(hat)
        )
        picture = _draw_peg(page, control, outfit.hat_on(seat.look) is hat, PRIZE_HATS.get(hat, 0))
        page.fill(picture, partial(pigs.hat, hat))
    flap = partial(wear, outfit._replace(has_wings=not outfit.has_wings))
    control = Control(WINGS, cells[-1], _("Wings"), flap, is_enabled=owner.owns_wings)
    picture = _draw_peg(page, control, outfit.has_wings, ROSETTES_FOR_WINGS)
    page.fill(picture, pigs.wings)


def _draw_peg(page: Page, control: Control, is_worn: bool, price: int) -> Box:
    """Returns the space for its picture."""
    if control.is_enabled:
        if is_worn:
            control = control._replace(label=_("{thing}, chosen").format(thing=control.label))
        return (
            widgets.pressable(page, control, style=widgets.CHOSEN if is_worn else widgets.PLAIN)
            .inset(2, 5)
            .at_most(*_LARGEST_HAT)
        )
    # Translators: a prize that is still locked.
    control = control._replace(label=counted("Won at {count} rosettes", price))
    tag, picture = widgets.pressable(page, control, style=widgets.OFF).cut_bottom(_PRICE)
    icon, figure = tag.at_most(_PRICE + page.width_of(str(price), _PRICE) + 2, _PRICE).cut_left(
        _PRICE - 2, gap=2
    )
    page.picture("rosette", icon.square().inset(-1))
    page.text(str(price), figure, _PRICE, colour=theme.CREAM, align=LEFT)
    return picture.inset(3, 2).at_most(*_LARGEST_HAT)


def draw_model(page: Page, box: Box, seat: Seat, mood: Mood) -> None:
    """One pig, large, on a drum in the limelight."""
    size = min(box.w, box.h / (1 + _DRUM), _LARGEST_PIG)
    drum, stand = box.at_most(size, size * (1 + _DRUM)).cut_bottom(size * _DRUM, gap=-size * 0.03)
    page.put(lights.rays(page.px(size * 1.4)), stand.centre)
    page.fill(drum, lambda w, h: props.podium(w, h, 1, page.px(size / 34)))
    sprites.pig(page, seat, mood, stand)
