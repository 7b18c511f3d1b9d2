"""The dice, in their tray or in the air above it."""

from pig.rules.events import Rolled
from pig.timeline.beats import Act
from pig.timeline.drama import Mishap
from pig.timeline.frame import Frame
from pig.ui.fair.dice import dice
from pig.ui.fair.dice.throw import KNOCKS
from pig.ui.framework import theme
from pig.ui.framework.geometry import Point
from pig.ui.framework.pages.page import Page
from pig.ui.race import acting
from pig.ui.race.art import markers
from pig.ui.race.layout import Layout

# In the edges of a die.
_BURST_WIDTH = 1.95
_BURST_HEIGHT = 1.3
_BURST_LIFT = 0.08
_DIE_REACH = 0.7  # from its middle to its top, as it tumbles
_RESTING_SHADOW = 1.24
_FLYING_SHADOW = 1.05  # it shrinks by tenths as the die rises, so that there are few sizes to draw

_FLATTENING = 0.85

_BURST_COLOURS = {
    Act.LOSS: theme.RED,
    Act.WIPE: theme.RED,
    Act.CHOICE: "#f08432",
    Act.FINISH: theme.CREAM,
}


def draw_dice(page: Page, layout: Layout, frame: Frame) -> None:
    """Draw the tray, then any burst, then the shadows, and last the dice."""
    box = layout.tray
    edge = layout.die_edge
    tray = frame.tray
    middle_x = box.centre[0]
    middle_y = box.y + box.h * dice.FELT_MIDDLE
    felt_width = (box.w - 2 * dice.FELT_INSET * box.h) / edge

    def on_felt(offset: Point) -> Point:
        return middle_x + offset[0] * edge, middle_y + offset[1] * edge

    page.fill(box, lambda w, h: dice.tray(layout.stall, w, h))
    thrown = dice.thrown(
        tray.faces,
        seed=tray.seed,
        progress=tray.progress,
        edge=page.px(edge),
        felt=felt_width,
        is_blank=tray.is_blank,
    )
    if colour := _burst_colour(frame):
        burst = markers.jagged_burst(colour, page.px(_BURST_WIDTH * edge), page.px(_BURST_HEIGHT * edge))
        for face, die in zip(tray.faces, thrown, strict=True):
            if face == 1 or len(thrown) == 1:  # of a pair, only the one that did the harm
                page.put(burst, on_felt((die.shadow[0], -_BURST_LIFT)))

    is_down = tray.progress >= KNOCKS[-1]
    for die in thrown:
        width = _RESTING_SHADOW if is_down else _FLYING_SHADOW - round(die.height * 3) / 10
        page.put(dice.die_shadow(page.px(edge * width), is_square=is_down), on_felt(die.shadow))
    for die in thrown:
        x, y = on_felt(die.centre)
        # Over a tray that hangs at the top of the window, the throw is flattened so as to stay in view.
        out_of_sight = max(0.0, _DIE_REACH * edge - y)
        page.put(die.picture, (x, y + out_of_sight * _FLATTENING))


def _burst_colour(frame: Frame) -> str | None:
    """Return the colour of the burst under dice that have just done something special, or else None."""
    has_landed = isinstance(frame.beat.event, Rolled) and not frame.is_tense and not frame.tray.is_blank
    if not has_landed or acting.mishap(frame) is Mishap.SHRUG:
        return None
    return _BURST_COLOURS.get(frame.beat.act)
