"""The charts of the records: how often each face came up, and how good the choices were."""

from collections.abc import Sequence

from pig.i18n import _, ngettext, percent, pgettext
from pig.rules.variant import FACES
from pig.storage.stats import Choices
from pig.ui.fair import furniture, sprites
from pig.ui.framework import theme
from pig.ui.framework.drawing import shapes
from pig.ui.framework.drawing.canvas import LEFT, RIGHT
from pig.ui.framework.geometry import Box
from pig.ui.framework.pages.page import Page
from pig.ui.framework.text.fonts import BLACK
from pig.ui.framework.theme import TextSize

_RULED = "#dccbb2"
_RECENT_GAMES = 10
_LARGEST_IN_FULL = 99_999
_HEADROOM = 1.25  # above the line of one in six


def choices_in_words(games: Sequence[Choices]) -> str:
    recent = games[-_RECENT_GAMES:]
    share = sum(game.best for game in recent) / sum(game.made for game in recent)
    heading = ngettext(
        "Best choices: {share} in the last game",
        "Best choices: {share} in the last {count} games",
        len(recent),
    )
    return heading.format(share=percent(share), count=len(recent))


def draw_choices_chart(page: Page, box: Box, games: Sequence[Choices]) -> None:
    title, plot = furniture.poster(page, box).inset(14, 2).cut_top(40 if page.is_upright else 24, gap=8)
    page.paragraph(choices_in_words(games), title, TextSize.LABEL, colour=theme.INK, weight=BLACK)
    scale, plot = plot.inset(0, 6).cut_left(44, gap=8)
    for level in (0, 0.5, 1):
        y = plot.bottom - level * plot.h
        page.panel(Box(plot.x, y - 1, plot.w, 2), fill=_RULED, radius=1)
        page.text(
            percent(level), Box(scale.x, y - 8, scale.w, 16), TextSize.SMALL, colour=theme.INK, align=RIGHT
        )
    shares = tuple(game.best / game.made for game in games)
    page.fill(plot.inset(-3), lambda w, h: shapes.curve(w, h, shares, theme.RED, page.px(3)))
    for index, height in enumerate(shares):
        x = plot.x + plot.w * index / max(1, len(shares) - 1)
        page.dot((x, plot.bottom - height * plot.h), 11, theme.GOLD, edge=theme.INK)


def draw_histogram(page: Page, box: Box, title: str, counts: Sequence[int], colour: str) -> None:
    heading, rest = furniture.poster(page, box).cut_top(26, gap=4)
    page.text(title, heading.inset(12, 0), TextSize.LABEL, colour=theme.INK)
    key, rest = rest.cut_bottom(18, gap=6)
    dice, rest = rest.cut_bottom(32, gap=2)
    figures, plot = rest.cut_bottom(20, gap=2)
    fair = sum(counts) / len(FACES)
    tallest = max(1.0, _HEADROOM * fair, *counts)
    columns = zip(
        FACES, counts, plot.columns(6, gap=6), figures.columns(6, gap=2), dice.columns(6, gap=6), strict=True
    )
    for face, count, column, figure, die in columns:
        bar = column.at_most(38, column.h).bottom_strip(max(5, plot.h * count / tallest))
        page.panel(bar, fill=colour, radius=6, edge=theme.INK)
        page.text(_short_count(count), figure, TextSize.BODY, colour=theme.INK)
        sprites.faces(page, [(face,)], die)
    fair_height = plot.h * (fair / tallest if fair else 1 / _HEADROOM)
    line = Box(plot.x, plot.bottom - fair_height - 3, plot.w, 6)
    sample, words = key.at_most(130, key.h).cut_left(36, gap=8)
    for dashed in (line, sample.at_most(36, 6)):
        page.panel(dashed.inset(0, -1), fill=theme.INK, radius=2)
        page.fill(dashed.inset(0, 1), lambda w, h: shapes.dashes(w, h, theme.GOLD))
    page.text(_("One in six"), words, TextSize.SMALL, colour=theme.INK, align=LEFT)


def _short_count(count: int) -> str:
    if count <= _LARGEST_IN_FULL:
        return str(count)
    return pgettext("thousands", "{count}k").format(count=count // 1000)
