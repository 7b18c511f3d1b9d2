"""The dice, in their tray or in the air above it."""

from pig.rules.events import Rolled
from pig.timeline import drama
from pig.timeline.beats import Act
from pig.timeline.frame import Frame
from pig.ui.fair.dice import dice
from pig.ui.fair.dice.throw import KNOCKS
from pig.ui.framework import theme
from pig.ui.framework.pages.page import Page
from pig.ui.race import acting
from pig.ui.race.art import markers
from pig.ui.race.layout import Layout

_BURST = (1.95, 1.3)  # in edges
_BURST_COLOURS = {
    Act.LOSS: theme.RED,
    Act.WIPE: theme.RED,
    Act.CHOICE: "#f08432",
    Act.FINISH: theme.CREAM,
}


def draw_dice(page: Page, layout: Layout, frame: Frame) -> None:
    box, edge, tray = layout.tray, layout.die_edge, frame.tray
    page.fill(box, lambda w, h: dice.tray(layout.stall, w, h))
    felt = (box.w - 2 * dice.FELT_INSET * box.h) / edge
    thrown = dice.thrown(
        tray.faces,
        seed=tray.seed,
        progress=tray.progress,
        edge=page.px(edge),
        felt=felt,
        is_blank=tray.is_blank,
    )
    x, y = box.centre[0], box.y + box.h * dice.FELT_MIDDLE
    spots = [(x + die.shadow[0] * edge, y + die.shadow[1] * edge) for die in thrown]
    if colour := _burst_colour(frame):
        burst = markers.jagged_burst(colour, page.px(_BURST[0] * edge), page.px(_BURST[1] * edge))
        for face, spot in zip(tray.faces, spots, strict=True):
            if face == 1 or len(spots) == 1:  # of a pair, only the one that did the harm
                page.put(burst, (spot[0], y - edge * 0.08))
    is_down = tray.progress >= KNOCKS[-1]
    for die, spot in zip(thrown, spots, strict=True):
        width = edge * (1.24 if is_down else 1.05 - round(die.height * 3) / 10)
        page.put(dice.die_shadow(page.px(width), is_square=is_down), spot)
    for die in thrown:
        page.put(die.picture, (x + die.centre[0] * edge, y + die.centre[1] * edge))


def _burst_colour(frame: Frame) -> str | None:
    """Dice that have just done something special lie on a burst."""
    event = frame.beat.event
    if acting.mishap(frame) is drama.Mishap.SHRUG:
        return None
    if frame.is_tense or frame.tray.is_blank or not isinstance(event, Rolled):
        return None
    return _BURST_COLOURS.get(frame.beat.act)
