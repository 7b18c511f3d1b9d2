"""Everyone's games against the computer, in charts: their best runs, the faces rolled, and their choices."""

from collections.abc import Sequence
from functools import partial
from typing import NamedTuple

from pig.i18n import _, listed, ngettext, number, percent, pgettext, sentences
from pig.rules.variant import FACES
from pig.storage.stats import Choices, Stats
from pig.ui.fair import colours, furniture, sprites
from pig.ui.framework import theme
from pig.ui.framework.drawing import shapes
from pig.ui.framework.drawing.canvas import LEFT, RIGHT
from pig.ui.framework.geometry import Box
from pig.ui.framework.pages.page import Page
from pig.ui.framework.text.fonts import BLACK
from pig.ui.framework.theme import Space, TextSize

_BESTS_HEIGHT = 70
_WIDEST_BEST = 220
_HEADING_HEIGHT = 40

_RULED = "#dccbb2"
_RECENT_GAMES = 10
_SCALE_WIDTH = 44
_DOT = 9

_LARGEST_IN_FULL = 9_999
_HEADROOM = 1.25  # above the line of one in six
_WIDEST_BAR = 38
_SHORTEST_BAR = 5
_DIE = 28
_LINE = 18  # of small words
_DASHES = 6  # their thickness
_KEY_WIDTH = 170
_SAMPLE_WIDTH = 36


class _Best(NamedTuple):
    """A figure to be proud of, with its picture and its name."""

    picture: str
    title: str
    value: int


def _bests(stats: Stats) -> list[_Best]:
    bests = [
        _Best("flag", _("Winning streak"), stats.streak),
        _Best("trophy", _("Longest streak"), stats.best_streak),
        _Best("bank", _("Best turn"), stats.best_turn),
    ]
    return [best for best in bests if best.value]


def _has_rolls(stats: Stats) -> bool:
    return any(stats.people_faces) or any(stats.computer_faces)


def has_anything(stats: Stats) -> bool:
    """Whether there is a chart or a figure to show."""
    return bool(_bests(stats) or stats.choices) or _has_rolls(stats)


def spoken(stats: Stats) -> str:
    line = pgettext("a record and its figure", "{title}: {value}.")
    faces = _("Faces 1 to 6. People: {people}. Computer: {computer}.").format(
        people=listed([number(count) for count in stats.people_faces]),
        computer=listed([number(count) for count in stats.computer_faces]),
    )
    return sentences(
        *(line.format(title=best.title, value=best.value) for best in _bests(stats)),
        faces if _has_rolls(stats) else "",
        _choices_in_words(stats.choices) if stats.choices else "",
    )


def draw_charts(page: Page, box: Box, stats: Stats) -> None:
    """Draw a board with a sign for each best figure, and a poster for each chart that has anything on it."""
    rest = furniture.board(page, box)
    if bests := _bests(stats):
        top, rest = rest.cut_top(_BESTS_HEIGHT, gap=Space.USUAL)
        signs = top.at_most(len(bests) * _WIDEST_BEST, top.h).columns(len(bests), gap=Space.SNUG)
        for best, sign in zip(bests, signs, strict=True):
            _draw_best(page, sign, best)
    posters: list[partial[None]] = []
    if any(stats.people_faces):
        people = ngettext("People: {count} die", "People: {count} dice", sum(stats.people_faces))
        posters.append(partial(_draw_faces, title=people, counts=stats.people_faces, colour=colours.SEATS[0]))
    if any(stats.computer_faces):
        computer = ngettext("Computer: {count} die", "Computer: {count} dice", sum(stats.computer_faces))
        posters.append(
            partial(_draw_faces, title=computer, counts=stats.computer_faces, colour=colours.SEATS[1])
        )
    if stats.choices:
        posters.append(partial(_draw_choices, games=stats.choices))
    if posters:
        divide = rest.rows if page.is_upright else rest.columns
        for draw, place in zip(posters, divide(len(posters), gap=Space.USUAL), strict=True):
            draw(page, furniture.poster(page, place))


def _draw_best(page: Page, box: Box, best: _Best) -> None:
    name, top = furniture.sign(page, box, theme.GOLD, is_lit=False).cut_bottom(_LINE)
    shown = number(best.value)
    width = top.h + page.width_of(shown, TextSize.HEADING) + Space.SNUG
    icon, figure = top.at_most(width, top.h).cut_left(top.h, gap=2)
    page.picture(best.picture, icon.square())
    page.text(shown, figure, TextSize.HEADING, colour=theme.GOLD)
    page.text(best.title, name, TextSize.BODY)


def _draw_heading(page: Page, box: Box, words: str) -> Box:
    """Write a poster's heading between its pins, and return the space below."""
    heading, rest = box.cut_top(_HEADING_HEIGHT, gap=Space.TIGHT)
    page.paragraph(words, heading.inset(Space.USUAL, 0), TextSize.BODY, colour=theme.INK, weight=BLACK)
    return rest


def _choices_in_words(games: Sequence[Choices]) -> str:
    recent = games[-_RECENT_GAMES:]
    share = sum(game.best for game in recent) / sum(game.made for game in recent)
    heading = ngettext(
        "Best choices: {share} in the last game",
        "Best choices: {share} in the last {count} games",
        len(recent),
    )
    return heading.format(share=percent(share), count=len(recent))


def _draw_choices(page: Page, box: Box, *, games: Sequence[Choices]) -> None:
    """Draw a line through the share of choices in each game that were the best one."""
    chart = _draw_heading(page, box, _choices_in_words(games))
    scale, plot = chart.inset(2, Space.ROOMY).cut_left(_SCALE_WIDTH, gap=Space.USUAL)
    for share in (0, 0.5, 1):
        y = plot.bottom - share * plot.h
        page.panel(Box(plot.x, y - 1, plot.w, 2), fill=_RULED, radius=1)
        label = Box(scale.x, y - _LINE / 2, scale.w, _LINE)
        page.text(percent(share), label, TextSize.SMALL, colour=theme.INK, align=RIGHT)
    shares = tuple(game.best / game.made for game in games)
    page.fill(plot.inset(-3), lambda w, h: shapes.curve(w, h, shares, theme.RED, page.px(3)))
    for index, height in enumerate(shares):
        x = plot.x + plot.w * index / max(1, len(shares) - 1)
        page.dot((x, plot.bottom - height * plot.h), _DOT, theme.GOLD, edge=theme.INK)


def _draw_faces(page: Page, box: Box, *, title: str, counts: Sequence[int], colour: str) -> None:
    """Draw a bar for each face, across a line at one roll in six. The title has a blank for their count."""
    rest = _draw_heading(page, box, title.format(count=number(sum(counts))))
    key, rest = rest.cut_bottom(_LINE, gap=Space.TIGHT)
    fair = sum(counts) / len(FACES)
    tallest = max(1.0, _HEADROOM * fair, *counts)
    plot = rest.without_bottom(_DIE + _LINE + 2)
    for face, count, column in zip(FACES, counts, rest.columns(len(FACES), gap=2), strict=True):
        die, above = column.cut_bottom(_DIE)
        figure, above = above.cut_bottom(_LINE, gap=2)
        bar = above.at_most(min(_WIDEST_BAR, above.w - Space.TIGHT), above.h)
        height = max(_SHORTEST_BAR, plot.h * count / tallest)
        page.panel(bar.bottom_strip(height), fill=colour, radius=6, edge=theme.INK)
        page.text(_short_count(count), figure, TextSize.SMALL, colour=theme.INK)
        sprites.faces(page, [(face,)], die)
    fair_height = plot.h * fair / tallest
    line = Box(plot.x, plot.bottom - fair_height - _DASHES / 2, plot.w, _DASHES)
    sample, words = key.at_most(_KEY_WIDTH, key.h).cut_left(_SAMPLE_WIDTH, gap=Space.USUAL)
    for dashed in (line, sample.at_most(sample.w, _DASHES)):
        page.panel(dashed.inset(0, -1), fill=theme.INK, radius=2)
        page.fill(dashed.inset(0, 1), lambda w, h: shapes.dashes(w, h, theme.GOLD))
    page.text(_("One in six"), words, TextSize.SMALL, colour=theme.INK, align=LEFT)


def _short_count(count: int) -> str:
    if count <= _LARGEST_IN_FULL:
        return str(count)
    return pgettext("thousands", "{count}k").format(count=count // 1000)
