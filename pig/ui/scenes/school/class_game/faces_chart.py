"""The chart of how often each face has come up in a class game."""

from pig.i18n import _, ngettext, sentences
from pig.rules.variant import FACES
from pig.ui.fair import colours, furniture, sprites
from pig.ui.framework import theme
from pig.ui.framework.drawing import shapes
from pig.ui.framework.geometry import Box
from pig.ui.framework.pages.page import Page
from pig.ui.framework.theme import Space, TextSize

_HEADING_HEIGHT = 19
_SHORTEST_WITH_HEADING = 120  # a shorter chart needs all its height for the bars
_NOTE_HEIGHT = 38
_WIDE_NOTE_HEIGHT = 22
_WIDEST = 380
_TALLEST_DIE = 30
_DIE_SHARE = 0.25  # of the height under the heading, at most
_DIE_GAP = 3
_BAR_GAP = 5
_FIGURE_HEIGHT = 17
_FAIR_LINE_HEIGHT = 4
_LOWEST_SCALE = 4  # in throws, so that the first one does not fill the chart


def draw_faces_chart(page: Page, box: Box, counts: tuple[int, ...], *, is_final: bool = False) -> None:
    """Draw a bar for each face, against a line at one in six. At the end of a game it explains that line."""
    if is_final:
        note_height = _WIDE_NOTE_HEIGHT if box.w > box.h else _NOTE_HEIGHT
        note, inside = furniture.board(page, box).cut_bottom(note_height, gap=2)
        inside = inside.at_most(_WIDEST, inside.h)
        # Translators: under a chart of how often each face came up, which has a dashed line across it.
        page.paragraph(_("Each face's fair share is at the gold line."), note, TextSize.BODY)
    else:
        inside = furniture.plaque(page, box)
    if is_final or inside.h >= _SHORTEST_WITH_HEADING:
        heading, inside = inside.cut_top(_HEADING_HEIGHT, gap=1)
        page.text(_("Faces rolled"), heading, TextSize.LABEL if is_final else TextSize.BODY)
    dice, plot = inside.cut_bottom(min(_TALLEST_DIE, inside.h * _DIE_SHARE), gap=2)
    for face, die in zip(FACES, dice.columns(len(FACES), gap=_DIE_GAP), strict=True):
        sprites.faces(page, [(face,)], die)
    if any(counts):
        scale = max(counts) if is_final else max(_LOWEST_SCALE, *counts)
        _draw_bars(page, plot.without_top(_FIGURE_HEIGHT), counts, scale=scale)
    else:
        page.paragraph(
            _("Which face will come up most?"), plot.inset(Space.TIGHT, 0), TextSize.BODY, colour=theme.GOLD
        )


def spoken_faces(counts: tuple[int, ...]) -> str:
    """Return the chart in words."""
    lines = []
    for face, count in zip(FACES, counts, strict=True):
        line = ngettext("The {face} came up {count} time.", "The {face} came up {count} times.", count)
        lines.append(line.format(face=face, count=count))
    return sentences(*lines)


def _draw_bars(page: Page, plot: Box, counts: tuple[int, ...], *, scale: int) -> None:
    """Draw the bars, each with its count on top. `scale` is the count that reaches the top of the plot."""
    fair_count = sum(counts) / len(FACES)
    bars = []
    for face, count, column in zip(FACES, counts, plot.columns(len(FACES), gap=_BAR_GAP), strict=True):
        bar = column.bottom_strip(plot.h * count / scale)
        bars.append(bar)
        if count:
            page.panel(
                bar, fill=theme.CORAL if face == 1 else colours.SEATS[1], radius=4, edge=theme.INK, line=1
            )

    level = plot.bottom - plot.h * fair_count / scale
    line = Box(plot.x, level - _FAIR_LINE_HEIGHT / 2, plot.w, _FAIR_LINE_HEIGHT)
    page.fill(line, lambda w, h: shapes.dashes(w, h, theme.GOLD))
    for count, bar in zip(counts, bars, strict=True):
        would_be_struck_out = bar.y - _FIGURE_HEIGHT < level < bar.y
        foot = level if would_be_struck_out else bar.y
        figure = Box(bar.x, foot - _FIGURE_HEIGHT, bar.w, _FIGURE_HEIGHT).inset(-2, 0)
        page.text(str(count), figure, TextSize.BODY, outline=3)
