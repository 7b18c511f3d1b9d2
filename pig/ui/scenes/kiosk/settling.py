"""The attract loop's page of the visitors' rolls: as they stood early on, then later, and then now."""

from pig.i18n import _, ngettext, number
from pig.match.setup import FIRST_SETUP
from pig.storage.kiosk import FaceCounts, Visitors
from pig.timeline.cues import Mood
from pig.ui.fair import furniture, sprites
from pig.ui.framework import theme
from pig.ui.framework.easing import blend, ease_in_out, part
from pig.ui.framework.geometry import Box
from pig.ui.framework.pages.page import Page
from pig.ui.framework.text.fonts import BLACK
from pig.ui.scenes.kiosk.face_chart import FAIR_SHARE, draw_faces, shares_of

_STAGE_SECONDS, _LAST_STAGE_SECONDS, _GLIDE_SECONDS = 3.0, 7.0, 0.7
_GLIDE_STEPS = 14  # so that the same few bars are drawn each time round
_FEW = 100
_CLOSE = 0.02  # of all the rolls


class Settling:
    def __init__(self, visitors: Visitors) -> None:
        early = [counts for counts in visitors.early_faces if 0 < sum(counts) < sum(visitors.faces)]
        self._stages = [*early, visitors.faces]
        self.seconds = _STAGE_SECONDS * len(early) + _LAST_STAGE_SECONDS

    def draw(self, page: Page, box: Box, age: float) -> None:
        stage = min(int(age / _STAGE_SECONDS), len(self._stages) - 1)
        counts, before = self._stages[stage], self._stages[max(0, stage - 1)]
        glide = 1.0 if page.state.is_reduced else part(age - stage * _STAGE_SECONDS, 0, _GLIDE_SECONDS)
        way = ease_in_out(round(glide * _GLIDE_STEPS) / _GLIDE_STEPS)
        heights = [blend(*pair, way) for pair in zip(shares_of(before), shares_of(counts), strict=True)]

        heading, rest = furniture.board(page, box).inset(8, 2).cut_top(76 if page.is_upright else 40, gap=6)
        caption, chart = rest.cut_bottom(60 if page.is_upright else 32, gap=2)
        page.paragraph(
            _heading(sum(counts), counts is self._stages[-1]), heading, 32, colour=theme.GOLD, weight=BLACK
        )
        stand, chart = chart.cut_top(150, gap=6) if page.is_upright else chart.cut_left(150, gap=4)
        mood = Mood.CHEERING if _is_even(counts) else Mood.THINKING
        sprites.pig(page, FIRST_SETUP.seats[0], mood, stand.square())
        draw_faces(page, chart, counts, heights, max(max(shares_of(each)) for each in self._stages))
        page.paragraph(_verdict(counts), caption, 24)


def _heading(dice: int, is_all: bool) -> str:
    if not dice:
        return _("Which face will come up most?")
    if is_all:
        words = ngettext("Visitors have rolled {count} die", "Visitors have rolled {count} dice", dice)
    else:
        words = ngettext(
            "The first {count} die that visitors rolled", "The first {count} dice that visitors rolled", dice
        )
    return words.format(count=number(dice))


def _is_even(counts: FaceCounts) -> bool:
    return all(abs(share - FAIR_SHARE) <= _CLOSE for share in shares_of(counts))


def _verdict(counts: FaceCounts) -> str:
    """It claims that the shares are even only when they are."""
    if not any(counts):
        return _("Play, and your rolls will be counted here.")
    if sum(counts) < _FEW:
        return _("So few rolls are often uneven.")
    if _is_even(counts):
        return _("Each face has come up about one time in six.")
    return _("With more rolls, each share tends towards one in six.")
