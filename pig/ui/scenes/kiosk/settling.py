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
from pig.ui.framework.theme import Space, TextSize
from pig.ui.scenes.kiosk.face_chart import FAIR_SHARE, draw_faces, shares_of

_STAGE_SECONDS = 3.0
_LAST_STAGE_SECONDS = 7.0
_GLIDE_SECONDS = 0.7
_GLIDE_STEPS = 14  # so that the same few bars are drawn each time round

_FEW_ROLLS = 100
_CLOSE_TO_FAIR = 0.02  # of all the rolls

_ROOM_FOR_PIG = 150


class Settling:
    """A chart that shows the six faces' shares settling towards one in six as more dice are rolled.

    It goes through stages: each count that the kiosk kept early in its life, and then the count today. The
    attract loop shows it for `seconds`, which is not at all until somebody has rolled.
    """

    def __init__(self, visitors: Visitors) -> None:
        early = [counts for counts in visitors.early_faces if 0 < sum(counts) < sum(visitors.faces)]
        self._stages = [*early, visitors.faces]
        self._largest_share = max(max(shares_of(counts)) for counts in self._stages)
        self.seconds = _STAGE_SECONDS * len(early) + _LAST_STAGE_SECONDS if any(visitors.faces) else 0

    def draw(self, page: Page, box: Box, age: float) -> None:
        """Draw the chart as it is after `age` seconds."""
        last_stage = len(self._stages) - 1
        stage = min(int(age / _STAGE_SECONDS), last_stage)
        counts = self._stages[stage]
        glide = 1.0 if page.state.is_reduced else part(age - stage * _STAGE_SECONDS, 0, _GLIDE_SECONDS)

        inside = furniture.board(page, box).inset(Space.USUAL, 2)
        heading, rest = inside.cut_top(76 if page.is_upright else 40, gap=Space.SNUG)
        caption, middle = rest.cut_bottom(60 if page.is_upright else 32, gap=2)
        if page.is_upright:
            stand, chart = middle.cut_top(_ROOM_FOR_PIG, gap=Space.SNUG)
        else:
            stand, chart = middle.cut_left(_ROOM_FOR_PIG, gap=Space.TIGHT)

        title = _heading(sum(counts), is_all=stage == last_stage)
        page.paragraph(title, heading, TextSize.HEADING, colour=theme.GOLD, weight=BLACK)
        mood = Mood.CHEERING if _is_even(counts) else Mood.THINKING
        sprites.pig(page, FIRST_SETUP.seats[0], mood, stand.square())
        draw_faces(page, chart, counts, heights=self._heights(stage, glide), top=self._largest_share)
        page.paragraph(_verdict(counts), caption, TextSize.LARGE)

    def _heights(self, stage: int, glide: float) -> list[float]:
        """Return the bars' heights as `glide` takes them from the stage before, at 0, to this one, at 1."""
        before = shares_of(self._stages[max(0, stage - 1)])
        after = shares_of(self._stages[stage])
        progress = ease_in_out(round(glide * _GLIDE_STEPS) / _GLIDE_STEPS)
        return [blend(old, new, progress) for old, new in zip(before, after, strict=True)]


def _heading(dice: int, *, is_all: bool) -> str:
    if is_all:
        words = ngettext("Visitors have rolled {count} die", "Visitors have rolled {count} dice", dice)
    else:
        words = ngettext(
            "The first {count} die that visitors rolled", "The first {count} dice that visitors rolled", dice
        )
    return words.format(count=number(dice))


def _is_even(counts: FaceCounts) -> bool:
    return all(abs(share - FAIR_SHARE) <= _CLOSE_TO_FAIR for share in shares_of(counts))


def _verdict(counts: FaceCounts) -> str:
    """Return the sentence under the chart. It claims that the shares are even only when they are."""
    if sum(counts) < _FEW_ROLLS:
        return _("So few rolls are often uneven.")
    if _is_even(counts):
        return _("Each face has come up about one time in six.")
    return _("With more rolls, each share tends towards one in six.")
