"""The choice of game: a poster for each variant, with the goal and the length of the match beneath."""

import math
from dataclasses import replace
from functools import partial

from pig.i18n import _, counted, ngettext, pgettext
from pig.match.series import SERIES_LENGTHS
from pig.match.setup import USUAL_GOALS, Way
from pig.rules.registry import VARIANTS
from pig.rules.rounds import can_be_shared
from pig.rules.variant import Variant
from pig.ui.fair import furniture, sprites
from pig.ui.fair.art.stalls import stall_for
from pig.ui.framework import theme
from pig.ui.framework.geometry import Box
from pig.ui.framework.navigator import Navigator
from pig.ui.framework.pages import widgets
from pig.ui.framework.pages.page import Control, Page
from pig.ui.framework.scene import Scene
from pig.ui.framework.services import Services
from pig.ui.framework.theme import Space, TextSize
from pig.ui.shell.draft import Draft

_GOALS = sorted({*USUAL_GOALS, 10, 20, 80, 200})
_ROW = 52
_GOAL_LENGTH_AND_DONE = (3, 4, 3)
_PICTURE_NAME_AND_SUMMARY = (4.2, 2.4, 7.4)
_MOST_ROWS = 2
_MOST_UPRIGHT_ACROSS = 2
_UNFIT = widgets.PLAIN._replace(face=widgets.OFF.face)  # dull, though it can still be pressed


def _length(first_to: int) -> str:
    if first_to == 1:
        return _("One game")
    return ngettext("{count} win takes the cup", "{count} wins take the cup", first_to).format(count=first_to)


class VariantPicker(Scene):
    """What the title's first ticket opens. Pressing a poster chooses its variant and goes straight back."""

    def __init__(self, services: Services, navigator: Navigator, draft: Draft) -> None:
        super().__init__(services, navigator)
        self._draft = draft
        self.focus = draft.setup.variant.id

    @property
    def spoken(self) -> str:
        return _("Which game?")

    def _is_unfit(self, variant: Variant) -> bool:
        """Whether one die for all is chosen, and this variant can only be played in turns."""
        return self._draft.setup.way is Way.TOGETHER and not can_be_shared(variant)

    def _choose(self, variant: Variant) -> None:
        setup = self._draft.setup
        way = Way.TURNS if self._is_unfit(variant) else setup.way
        self._draft.choose_rules(replace(setup, variant=variant, way=way))
        self.navigator.back()

    def compose(self, page: Page) -> None:
        body = furniture.sheet(page, self.spoken, self.go_back)
        rows = 2 if page.is_upright else 1
        footer, posters = body.cut_bottom(rows * (_ROW + Space.USUAL) - Space.USUAL, gap=Space.USUAL)
        across = _MOST_UPRIGHT_ACROSS if page.is_upright else math.ceil(len(VARIANTS) / _MOST_ROWS)
        cells = furniture.board(page, posters).grid(len(VARIANTS), across=across, gap=Space.USUAL)
        for variant, cell in zip(VARIANTS.values(), cells, strict=True):
            self._draw_poster(page, cell, variant)
        self._draw_footer(page, footer)

    def _draw_poster(self, page: Page, box: Box, variant: Variant) -> None:
        name = _(variant.name)
        summary = _("This one is played in turns.") if self._is_unfit(variant) else _(variant.summary)
        label = pgettext("a variant and its summary", "{name}. {summary}").format(name=name, summary=summary)
        control = Control(variant.id, box, label, partial(self._choose, variant))
        style = self._style_of(variant)
        face = widgets.pressable(page, control, style=style).inset(Space.TIGHT, 3)
        picture, heading, words = face.rows(_PICTURE_NAME_AND_SUMMARY, gap=1)
        _top, upper_sky, *_lower = stall_for(variant.id).sky
        page.panel(picture, fill=upper_sky, radius=10, edge=theme.INK)
        sprites.variant_picture(page, variant, picture.inset(10, 3))
        page.text(name, heading, TextSize.LABEL, colour=style.ink)
        page.paragraph(summary, words, TextSize.SMALL, colour=style.ink)

    def _style_of(self, variant: Variant) -> widgets.Style:
        if variant is self._draft.setup.variant:
            return widgets.CHOSEN
        return _UNFIT if self._is_unfit(variant) else widgets.PLAIN

    def _draw_footer(self, page: Page, box: Box) -> None:
        setup = self._draft.setup
        if page.is_upright:
            steppers, done = box.rows(2, gap=Space.USUAL)
            goal, length = steppers.columns(_GOAL_LENGTH_AND_DONE[:2], gap=Space.USUAL)
        else:
            goal, length, done = box.columns(_GOAL_LENGTH_AND_DONE, gap=Space.USUAL)
        widgets.picker(
            page,
            "goal",
            goal,
            title=_("Goal"),
            choices=widgets.including(
                [goal for goal in _GOALS if goal > setup.longest_head_start], setup.goal
            ),
            value=setup.goal,
            choose=lambda goal: self._draft.choose_rules(setup.with_goal(goal)),
            word=lambda goal: counted("First to {count}", goal),
        )
        widgets.picker(
            page,
            "first to",
            length,
            # Translators: labels the choice of how many wins take the cup.
            title=_("Match"),
            choices=SERIES_LENGTHS,
            value=setup.first_to,
            choose=lambda first_to: self._draft.choose_rules(replace(setup, first_to=first_to)),
            word=_length,
        )
        widgets.button(page, "done", done, _("Done"), self.go_back, icon="check", style=widgets.GO)
