"""Gives a leaver's seat to a computer."""

from dataclasses import replace
from functools import partial

from pig.match.match import Match
from pig.strategy.levels import Level
from pig.timeline.cues import Mood
from pig.ui.basics import theme
from pig.ui.kit import widgets
from pig.ui.kit.page import Page
from pig.ui.shell.scene import Scene
from pig.ui.shell.stage import Stage
from pig.ui.views import sprites


class HandOver(Scene):
    default_focus = "who"
    spoken = "Hand a seat to the computer."

    def __init__(self, stage: Stage, match: Match) -> None:
        super().__init__(stage)
        self._match = match
        self._seat = match.setup.people[-1]
        self._level = Level.MEDIUM

    def compose(self, page: Page) -> None:
        setup = self._match.setup
        picture, form = widgets.beside(page, widgets.sheet(page, "Hand over a seat", self.go_back))
        sprites.line_up(page, [replace(setup.seats[self._seat], level=self._level)], picture, Mood.KEEN)
        form = form.at_most(form.w, 290)
        page.card(form)
        who, level, note, confirm = form.inset(16).stack(4, 56, 10)
        choose_seat, choose_level = partial(setattr, self, "_seat"), partial(setattr, self, "_level")
        cell = widgets.labelled(page, who, "Leaving")
        widgets.picker(
            page, "who", cell, "Leaving", setup.people, self._seat, choose_seat, setup.names.__getitem__
        )
        cell = widgets.labelled(page, level, "Computer")
        widgets.picker(
            page, "level", cell, "Computer", list(Level), self._level, choose_level, str.capitalize
        )
        page.paragraph(
            "The computer keeps their score. This game will not count in the records.", note, 16, theme.LILAC
        )
        widgets.button(page, "hand over", confirm, "Hand over", self._hand_over, "swap", widgets.GO)

    def _hand_over(self) -> None:
        if not self._match.is_over:  # the winning roll may be in the air
            self._match.hand_over(self._seat, self._level)
            self.stage.session.save(self._match)
        self.stage.back()
