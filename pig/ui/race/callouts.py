"""The words: the status line, and in the sky a banner, a remark and a quip, which cover no pig."""

from pig.i18n import _
from pig.timeline.advice import Remark
from pig.timeline.beats import Act
from pig.timeline.drama import Mishap
from pig.timeline.frame import Frame
from pig.ui.fair import colours, sprites
from pig.ui.framework import theme
from pig.ui.framework.drawing.canvas import SMALLEST_TEXT
from pig.ui.framework.easing import overshoot, part
from pig.ui.framework.pages.page import Page
from pig.ui.race import acting, bubbles
from pig.ui.race.free_sky import FreeSky
from pig.ui.race.layout import Layout

_GAP = 6
_STATUS_SIZE = 20
_RIBBON_HEIGHT = 40
_RIBBON_TEXT = 22
_BELL = 34
_DROP = 8  # as far as a banner can fall without its words touching a sign's
_SHOUT_HEIGHT = 50
_SHOUT_SIZES = {Mishap.SHRUG: 26, Mishap.STUMBLE: 32, Mishap.FALL: 40, Mishap.DISASTER: 50, None: 50}
_SHOUTS = {Act.LOSS: theme.CREAM, Act.WIPE: theme.CREAM, Act.FINISH: theme.GOLD, Act.WIN: theme.GOLD}
_RIBBONS = {Act.CHOICE: theme.CREAM, Act.BONUS: theme.GREEN, Act.SPARED: theme.GREEN}


def draw_callouts(page: Page, layout: Layout, frame: Frame, remark: Remark | None = None) -> None:
    """Draw the status line and whatever else is being said.

    Where the sky has no room for everything, a ribbon gives way first, since the status line says the same.
    A remark that cannot fit beside the mover takes the status line's place.
    """
    room = FreeSky(page, layout, frame, has_remark=remark is not None)
    is_shout = frame.beat.act in _SHOUTS
    if remark and not room.has_room(bubbles.remark_widths(page, remark)[0]):
        bubbles.draw_remark_as_status(page, layout.status, remark)
    else:
        page.paragraph(frame.status, layout.status, _STATUS_SIZE)
        if remark:
            _draw_remark(page, room, remark)
    if is_shout:
        _draw_shout(page, room, frame)
    if frame.quip:
        seat, line = frame.quip
        sign = layout.signs[seat]
        if box := room.take(*bubbles.quip_widths(page, line), near=sign.centre[0]):
            bubbles.draw_quip(page, box, frame.setup.seats[seat], line, sign)
    if not is_shout and not _ribbon_gives_way(frame, remark):
        _draw_ribbon(page, room, frame)


def _ribbon_gives_way(frame: Frame, remark: Remark | None) -> bool:
    """To two bubbles, or to one if it would only tell the only person that it is their turn."""
    if frame.position.is_last_round:
        return False
    is_obvious = frame.beat.act is Act.TURN and not frame.is_lingering and len(frame.setup.people) == 1
    return all((remark, frame.quip)) or (is_obvious and any((remark, frame.quip)))


def _draw_remark(page: Page, room: FreeSky, remark: Remark) -> None:
    least, wanted = bubbles.remark_widths(page, remark)
    if box := room.take(least, page.area.w if page.is_upright else wanted, near=0):
        bubbles.draw_remark(page, box, remark)


def _arrival(frame: Frame) -> float:
    """How far above its place a banner still is. A reminder that stays up through a turn does not move."""
    if frame.beat.act is Act.SCORE or frame.is_lingering or not frame.beat.motion:
        return 0.0
    return _DROP * (1 - overshoot(part(frame.age, 0, min(0.25, frame.beat.motion))))


def _draw_shout(page: Page, room: FreeSky, frame: Frame) -> None:
    words, size = frame.beat.banner, _SHOUT_SIZES[acting.mishap(frame)]
    outline = round(size / 9)
    least, wanted = (page.width_of(words, each) + 2 * outline + 2 for each in (SMALLEST_TEXT, size))
    if box := room.take(least, wanted, near=page.area.centre[0]):
        line = box.top_strip(min(box.h, _SHOUT_HEIGHT)).moved(0, -_arrival(frame))
        page.text(words, line, size, colour=_SHOUTS[frame.beat.act], outline=outline)


def _draw_ribbon(page: Page, room: FreeSky, frame: Frame) -> None:
    beat, position = frame.beat, frame.position
    words = frame.banner or (_("Last round") if position.is_last_round else "")
    if not words:
        return
    bell = _BELL if position.is_last_round else 0
    ends = 1.6 * _RIBBON_HEIGHT + 8 + bell
    least, wanted = (page.width_of(words, size) + ends for size in (SMALLEST_TEXT, _RIBBON_TEXT))
    own = colours.SEATS[frame.setup.seats[position.seat].look]
    colour = own if beat.act is Act.TURN and not frame.is_lingering else _RIBBONS.get(beat.act, theme.GOLD)
    near = page.area.centre[0]
    if box := room.take(least, wanted + 24, near):
        emblem, ribbon = box.top_strip(_RIBBON_HEIGHT).moved(0, 1 - _arrival(frame)).cut_left(bell)
        sprites.banner(page, ribbon, words, colour, size=_RIBBON_TEXT)
        if bell:
            page.picture("race/bell", emblem.moved(_GAP, 0))
