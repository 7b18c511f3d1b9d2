"""The words: the status line, and in the sky a banner, a remark and a quip, which cover no pig or prize.

A remark is the coach's advice or a hint, and a quip is what a computer says. A beat's banner is a shout in
large bare letters when a turn is lost or the game is won, and otherwise a ribbon.
"""

from pig.i18n import _
from pig.timeline.advice import Remark
from pig.timeline.beats import Act
from pig.timeline.cues import Mood
from pig.timeline.drama import Mishap
from pig.timeline.frame import Frame
from pig.ui.fair import colours, sprites
from pig.ui.framework import theme
from pig.ui.framework.easing import overshoot, part
from pig.ui.framework.pages.page import Page
from pig.ui.framework.theme import Space, TextSize
from pig.ui.race import acting, bubbles
from pig.ui.race.free_sky import FreeSky
from pig.ui.race.layout import Layout

_DROP = 8  # as far as a banner can fall without its words touching a sign's
_DROP_SECONDS = 0.25

_SHOUT_HEIGHT = 50  # which a disaster and a win fill
_SHOUT_SIZES: dict[Mishap | None, float] = {
    Mishap.SHRUG: TextSize.LARGE,
    Mishap.STUMBLE: TextSize.HEADING,
    Mishap.FALL: TextSize.BANNER,
}
_SHOUT_COLOURS = {Act.LOSS: theme.CREAM, Act.WIPE: theme.CREAM, Act.FINISH: theme.GOLD, Act.WIN: theme.GOLD}

_RIBBON_HEIGHT = 40
_RIBBON_TEXT = TextSize.LARGE
_RIBBON_ENDS = 1.6 * _RIBBON_HEIGHT + 8  # its two tails, which hold no words
_RIBBON_SLACK = 24  # what it would like beyond that
_RIBBON_COLOURS = {Act.CHOICE: theme.CREAM, Act.BONUS: theme.GREEN, Act.SPARED: theme.GREEN}
_BELL = 34


def draw_callouts(page: Page, layout: Layout, frame: Frame, remark: Remark | None = None) -> None:
    """Draw the status line and whatever else is being said.

    Where the sky has no room for everything, a ribbon gives way first, since the status line says the same.
    A remark that cannot fit beside the mover takes the status line's place.
    """
    has_banner = frame.banner or frame.beat.banner or frame.position.is_last_round
    if not (has_banner or remark or frame.quip):  # as after most rolls, when the sky need not be searched
        page.paragraph(frame.status, layout.status, TextSize.LABEL)
        return
    sky = FreeSky(page, layout, frame, has_remark=remark is not None)
    if remark and not sky.has_room(bubbles.remark_widths(page, remark).least):
        bubbles.draw_remark_as_status(page, layout.status, remark)
    else:
        page.paragraph(frame.status, layout.status, TextSize.LABEL)
        if remark:
            _draw_remark(page, sky, remark)

    is_shout = frame.beat.act in _SHOUT_COLOURS
    if is_shout:
        _draw_shout(page, sky, frame)
    if frame.quip:
        seat, line = frame.quip
        sign = layout.signs[seat]
        least, wanted = bubbles.quip_widths(page, line)
        if box := sky.take(least, wanted, near=sign.centre[0]):
            bubbles.draw_quip(
                page, box, frame.setup.seats[seat], line, sign, mood=frame.cheering(seat) or Mood.KEEN
            )
    if not is_shout and not _ribbon_gives_way(frame, remark):
        _draw_ribbon(page, sky, frame)


def _ribbon_gives_way(frame: Frame, remark: Remark | None) -> bool:
    """Whether the ribbon is left out for the sake of the speech bubbles.

    It gives way to two of them, and to one if it would only tell the only person that it is their turn. It
    always stays up for the last round.
    """
    if frame.position.is_last_round:
        return False
    if remark and frame.quip:
        return True
    is_obvious = _announces_a_turn(frame) and len(frame.setup.people) == 1
    return is_obvious and bool(remark or frame.quip)


def _announces_a_turn(frame: Frame) -> bool:
    return frame.beat.act is Act.TURN and not frame.is_lingering


def _draw_remark(page: Page, sky: FreeSky, remark: Remark) -> None:
    least, wanted = bubbles.remark_widths(page, remark)
    if box := sky.take(least, page.area.w if page.is_upright else wanted, near=0):
        bubbles.draw_remark(page, box, remark)


def _height_above_place(frame: Frame) -> float:
    """Return how far a new banner has still to drop. A reminder that stays up through a turn is not new."""
    if frame.beat.act is Act.SCORE or frame.is_lingering or not frame.beat.motion:
        return 0.0
    progress = part(frame.age, 0, min(_DROP_SECONDS, frame.beat.motion))
    return _DROP * (1 - overshoot(progress))


def _draw_shout(page: Page, sky: FreeSky, frame: Frame) -> None:
    words = frame.beat.banner
    size = _SHOUT_SIZES.get(acting.mishap(frame), _SHOUT_HEIGHT)
    outline = round(size / 9)
    least = page.least_width_of(words) + 2 * outline + 2
    wanted = page.width_of(words, size) + 2 * outline + 2
    if box := sky.take(least, wanted, near=page.area.centre[0]):
        line = box.top_strip(min(box.h, _SHOUT_HEIGHT)).moved(0, -_height_above_place(frame))
        page.text(words, line, size, colour=_SHOUT_COLOURS[frame.beat.act], outline=outline)


def _draw_ribbon(page: Page, sky: FreeSky, frame: Frame) -> None:
    """Draw the beat's banner. In the last round there is always one, with a bell beside it."""
    is_last_round = frame.position.is_last_round
    words = frame.banner or (_("Last round") if is_last_round else "")
    if not words:
        return
    bell_width = _BELL if is_last_round else 0
    ends = _RIBBON_ENDS + bell_width
    least = page.least_width_of(words) + ends
    wanted = page.width_of(words, _RIBBON_TEXT) + ends + _RIBBON_SLACK
    if box := sky.take(least, wanted, near=page.area.centre[0]):
        row = box.top_strip(_RIBBON_HEIGHT).moved(0, 1 - _height_above_place(frame))
        bell, ribbon = row.cut_left(bell_width)
        sprites.banner(page, ribbon, words, _ribbon_colour(frame), size=_RIBBON_TEXT)
        if is_last_round:
            page.picture("race/bell", bell.moved(Space.SNUG, 0))


def _ribbon_colour(frame: Frame) -> str:
    if _announces_a_turn(frame):
        return colours.SEATS[frame.setup.seats[frame.position.seat].look]
    return _RIBBON_COLOURS.get(frame.beat.act, theme.GOLD)
