"""The question that Why 20? opens on, with a pig to press for each answer."""

from collections.abc import Callable, Sequence
from functools import partial

from pig.i18n import _, counted, sentences
from pig.match.experiment import POINTS
from pig.match.pace_pigs import USUAL_RULES, pace_seats
from pig.match.setup import Seat
from pig.strategy.wind_up import Rule
from pig.timeline.cues import Mood
from pig.ui.fair import colours, furniture, sprites
from pig.ui.framework import theme
from pig.ui.framework.geometry import Box
from pig.ui.framework.pages.page import Control, Page
from pig.ui.framework.text.fonts import BLACK
from pig.ui.framework.theme import Space, TextSize

FIRST_RUN = 10  # the rounds that the question is about: so few that any pig may win

_POSTER = (680, 136)
_UPRIGHT_POSTER_HEIGHT = 190
_QUESTION_AND_RULES = (1, 1)
_NOTE_HEIGHT = 40
_TALLEST_PLACE = 230
_SIGN_HEIGHT = 60
_FEET_ON_SIGN = 5  # how far they overlap it
_UPRIGHT_ACROSS = 3


def pigs_to_pick(rules: Sequence[Rule]) -> dict[int, Seat]:
    """Return by total the pace pigs that have a bar on the chart, or the usual five if too few have."""
    pigs: dict[int, Seat] = {}
    for rule, seat in zip(rules, pace_seats(rules), strict=True):
        if rule.hold is not None and _has_a_bar(rule):
            pigs.setdefault(rule.hold, seat)
    return dict(sorted(pigs.items())) if len(pigs) > 1 else pigs_to_pick(USUAL_RULES)


def _has_a_bar(rule: Rule) -> bool:
    return rule.rolls is None and rule.hold in POINTS


def why_left_out(rules: Sequence[Rule]) -> str:
    """Return why some of these pace pigs cannot be picked, or nothing if each has a bar."""
    if all(map(_has_a_bar, rules)):
        return ""
    words = _("Only pigs that sit by total alone, from {first} to {last}, take part here.")
    return words.format(first=POINTS[0], last=POINTS[-1])


def guess_id(total: int) -> str:
    return f"guess {total}"


def spoken_question(note: str) -> str:
    return sentences(_how_they_play(), note, _question())


def _question() -> str:
    return counted("Which pig will score most in {count} rounds? Pick one!", FIRST_RUN)


def _how_they_play() -> str:
    return _("Each pig sits down at its number, and keeps the total. If a 1 comes first, it gets nothing.")


def draw_guess(
    page: Page, box: Box, pigs: dict[int, Seat], choose: Callable[[int], object], *, note: str
) -> None:
    """Draw the question over the pace pigs. `choose` is given the total that the chosen pig sits at."""
    width, height = _POSTER
    poster, ground = box.cut_top(_UPRIGHT_POSTER_HEIGHT if page.is_upright else height, gap=Space.USUAL)
    words = furniture.poster(page, poster.at_most(width, poster.h)).inset(Space.ROOMY, 0)
    question, rules = words.rows(_QUESTION_AND_RULES)
    page.paragraph(_question(), question, TextSize.HEADING, colour=theme.INK, weight=BLACK)
    page.paragraph(_how_they_play(), rules, TextSize.LABEL, colour=theme.INK)
    if note:
        line, ground = ground.cut_top(_NOTE_HEIGHT)
        page.paragraph(note, line, TextSize.BODY)

    count = len(pigs)
    if page.is_upright:
        ground = ground.bottom_strip(min(ground.h, 2 * _TALLEST_PLACE))
        places = ground.grid(count, across=_UPRIGHT_ACROSS, gap=Space.USUAL)
    else:
        places = ground.bottom_strip(min(ground.h, _TALLEST_PLACE)).columns(count, gap=Space.USUAL)
    for (total, seat), place in zip(pigs.items(), places, strict=True):
        place = furniture.touchable(page, Control(guess_id(total), place, seat.name, partial(choose, total)))
        sign, stand = place.inset(Space.TIGHT).cut_bottom(_SIGN_HEIGHT, gap=-_FEET_ON_SIGN)
        name = furniture.sign(page, sign, colours.SEATS[seat.look])
        page.text(seat.name, name, TextSize.LARGE, colour=theme.INK)
        is_focused = page.state.focus == guess_id(total)
        sprites.pig(page, seat, Mood.KEEN if is_focused else Mood.CALM, stand)
