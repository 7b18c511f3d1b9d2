"""The board of rivals: how often the pig would beat each, and the prizes for doing so."""

import math
from collections.abc import Callable, Collection, Mapping
from functools import partial
from typing import NamedTuple

from pig.family.workshop import HALF, challenge_against, settled
from pig.i18n import _, percent, sentences
from pig.match.prizes import Feat
from pig.match.setup import new_seat
from pig.strategy.levels import Level
from pig.timeline.cues import Mood
from pig.ui.fair import furniture, prize_words, sprites, stands, wardrobe
from pig.ui.framework import theme
from pig.ui.framework.drawing import shapes
from pig.ui.framework.drawing.canvas import LEFT, MIDDLE_LEFT, RIGHT
from pig.ui.framework.geometry import Box
from pig.ui.framework.pages import widgets
from pig.ui.framework.pages.page import Control, Page
from pig.ui.framework.theme import Space, TextSize

_HEADING = 22
_FRAME = 7
_PRIZE = 38
_BADGE = 17
_BAR = 12
_LINE = 3  # the mark across a bar
_FIGURE = 78
_TALLEST_ROW = 52
_FADED_INK = "#5f5470"


class Figures(NamedTuple):
    """What the board shows of the pig's chances."""

    chances: Mapping[Level, float]  # empty until the first have been worked out
    bars: Mapping[Level, float]  # the lengths, which glide towards the chances
    is_fresh: bool  # whether they are those of the rule on the bench, and not of the one before


def written(chance: float, rival: Level) -> str:
    """Write a chance as a percentage that is on the same side of every mark as the chance itself.

    One decimal place will usually do. Where that would land on a mark it takes two, rounded away from it.
    """
    challenge = challenge_against(rival)
    chance = settled(chance)
    for mark in (HALF, challenge.mark if challenge else HALF):
        if chance != mark and round(chance, 3) == mark:
            away = round(chance - mark, 4) or math.copysign(0.0001, chance - mark)
            return percent(mark + away, places=2)
    return percent(chance, places=1)


def in_words(chance: float, rival: Level) -> str:
    # Translators: how often a wind-up pig would win. {rival} is a name, which cannot change its ending.
    return _("{share} against {rival}.").format(share=written(chance, rival), rival=rival.rival_name)


def draw_rivals(
    page: Page,
    box: Box,
    figures: Figures,
    *,
    feats: Collection[Feat],
    chosen: Level,
    choose: Callable[[Level], object],
) -> None:
    """Draw a button for each rival. The chosen one is who the pig acts with, and races when it is watched."""
    furniture.board(page, box)
    heading, rest = box.inset(_FRAME + Space.TIGHT, _FRAME).cut_top(_HEADING, gap=2)
    # Translators: a heading over a wind-up pig's chances against each rival.
    page.text(_("How often it would win"), heading.inset(Space.USUAL, 0), TextSize.BODY)
    cells = rest.without_bottom(2).grid(len(Level), across=2 if page.is_upright else 1, gap=Space.TIGHT)
    for rival, cell in zip(Level, cells, strict=True):
        label = _label(rival, figures, feats)
        if rival is chosen:
            label = sentences(label, _("{name} is chosen.").format(name=rival.rival_name))
        control = Control(rival, cell, label, partial(choose, rival))
        face = widgets.pressable(page, control, style=widgets.CHOSEN if rival is chosen else widgets.PLAIN)
        page.reuse_or_draw(_draw_rival, face.at_most(face.w, _TALLEST_ROW), rival, figures, feats, patience=1)


def _label(rival: Level, figures: Figures, feats: Collection[Feat]) -> str:
    challenge = challenge_against(rival)
    chance = rival.rival_name
    if figures.is_fresh:
        line = _("Your pig wins {share} of its games against {rival}.")
        chance = line.format(share=written(figures.chances[rival], rival), rival=rival.rival_name)
    is_to_win = challenge and challenge.feat not in feats
    return sentences(chance, prize_words.in_full(challenge.prize) if challenge and is_to_win else "")


def _draw_rival(page: Page, box: Box, rival: Level, figures: Figures, feats: Collection[Feat]) -> None:
    challenge = challenge_against(rival)
    chance = figures.chances.get(rival, 0.0)
    is_winning = settled(chance) > HALF
    is_good = challenge.is_passed_by(chance) if challenge else is_winning
    portrait, rest = box.cut_left(box.h + Space.TIGHT, gap=2)
    prize, middle = rest.without_right(3).cut_right(_PRIZE, gap=Space.TIGHT)
    bar, words = middle.inset(0, 1).cut_bottom(_BAR, gap=1)
    figure, name = words.cut_right(_FIGURE)

    mood = Mood.GASPING if is_good else Mood.PROUD
    sprites.portrait(page, new_seat((), rival), portrait.inset(0, -2), mood=mood)
    page.text(rival.rival_name, name, TextSize.BODY, colour=theme.INK, align=LEFT)
    ink = theme.INK if figures.is_fresh else _FADED_INK
    page.text(
        written(chance, rival) if figures.chances else "…", figure, TextSize.LABEL, colour=ink, align=RIGHT
    )
    colour = theme.GREEN if is_good else theme.CORAL
    _draw_bar(page, bar, figures.bars.get(rival, 0.0), colour, mark=challenge.mark if challenge else HALF)
    if challenge:
        wardrobe.draw_prize(page, prize.inset(1, 2), challenge.prize)
        corner = prize.bottom_strip(_BADGE).right_strip(_BADGE)
        if challenge.feat in feats:
            stands.draw_badge(page, corner, "check", theme.GREEN)
        else:
            page.picture("tour/padlock", corner)


def _draw_bar(page: Page, box: Box, share: float, colour: str, *, mark: float) -> None:
    """Draw a bar that runs from never to always, with a line across it at the mark to reach."""
    page.panel(box, fill=theme.WALNUT, radius=box.h / 2, edge=theme.INK)
    inside = box.inset(2)
    whole = shapes.bar(page.px(inside.w), page.px(inside.h), colour)
    page.put(whole, (inside.x, inside.centre[1]), anchor=MIDDLE_LEFT, width=inside.w * share)
    line = Box.around((inside.x + inside.w * mark, box.centre[1]), _LINE + 2, box.h + Space.TIGHT)
    page.panel(line, fill=theme.CREAM, radius=2, edge=theme.INK, line=1.2)
