"""The dice, in their tray or in the air above it."""

from pig.rules.events import Rolled
from pig.timeline.beats import Act
from pig.timeline.frame import Frame
from pig.ui.art.race import dice, lights
from pig.ui.basics import theme
from pig.ui.basics.geometry import Box
from pig.ui.kit.page import Page
from pig.ui.views.race.layout import Layout

_GLOW = (1.9, 1.5)  # in edges
_GLOWS = {
    Act.LOSS: "#ff4060",
    Act.WIPE: "#ff4060",
    Act.CHOICE: "#ff4060",
    Act.BONUS: "#8fdcff",
    Act.FINISH: theme.GOLD,
}


def draw_dice(page: Page, layout: Layout, frame: Frame) -> None:
    box, edge, tray = layout.tray, layout.die_edge, frame.tray
    page.fill(box, lambda w, h: dice.tray(layout.stall, w, h))
    felt = (box.w - 2 * dice.FELT_INSET * box.h) / edge
    thrown = dice.thrown(tray.faces, tray.seed, tray.progress, page.px(edge), felt, tray.is_blank)
    x, y = box.centre[0], box.y + box.h * dice.FELT_MIDDLE
    glow = _glow(frame)
    for die in thrown:
        at = x + die.shadow[0] * edge, y + die.shadow[1] * edge
        if glow:
            spot = Box.around((at[0], at[1] - edge / 6), _GLOW[0] * edge, _GLOW[1] * edge)
            page.put(lights.glow(glow, page.px(spot.w), page.px(spot.h)), spot.centre)
        width = edge * (1.2 if tray.progress > 0.85 else 0.95 - round(die.height * 3) / 10)
        page.put(dice.die_shadow(page.px(width)), at)
    for die in thrown:
        page.put(die.picture, (x + die.centre[0] * edge, y + die.centre[1] * edge))


def _glow(frame: Frame) -> str | None:
    """Dice that have just done something special are lit from behind."""
    event = frame.beat.event
    if frame.is_tense or frame.tray.is_blank or not isinstance(event, Rolled):
        return None
    return _GLOWS.get(frame.beat.act)
