"""Gives a leaver's seat to a computer."""

from collections.abc import Callable
from dataclasses import replace

from pig.i18n import _
from pig.match.match import Match
from pig.strategy.levels import Level
from pig.timeline.cues import Mood
from pig.ui.fair import furniture, sprites
from pig.ui.framework import theme
from pig.ui.framework.navigator import Navigator
from pig.ui.framework.pages import widgets
from pig.ui.framework.pages.form import Form
from pig.ui.framework.pages.page import Page
from pig.ui.framework.scene import Scene
from pig.ui.framework.services import Services


class HandOver(Scene):
    default_focus = "who"

    def __init__(
        self, services: Services, navigator: Navigator, match: Match, save: Callable[[Match], None]
    ) -> None:
        super().__init__(services, navigator)
        self._match, self._save = match, save
        self._seat = match.setup.people[-1]
        self._level = Level.MEDIUM

    @property
    def spoken(self) -> str:
        return _("Hand a seat to the computer.")

    def compose(self, page: Page) -> None:
        setup = self._match.setup
        picture, card = widgets.beside(page, furniture.sheet(page, _("Hand over a seat"), self.go_back))
        sprites.line_up(page, [replace(setup.seats[self._seat], level=self._level)], picture, Mood.KEEN)
        card = card.at_most(card.w, 290)
        page.card(card)
        form = Form(page, card.inset(16).stack(4, 56, 10))
        form.picker(
            # Translators: labels the choice of who is leaving.
            "who",
            _("Leaving"),
            setup.people,
            self._seat,
            self._set_seat,
            lambda seat: setup.names[seat],
        )
        form.picker(
            "level", _("Computer"), list(Level), self._level, self._set_level, lambda level: level.label
        )
        note = _("The computer keeps their score. This game will not count for whoever leaves.")
        page.paragraph(note, form.row(), 16, colour=theme.LILAC)
        widgets.button(
            page, "hand over", form.row(), _("Hand over"), self._hand_over, icon="swap", style=widgets.GO
        )

    def _set_seat(self, seat: int) -> None:
        self._seat = seat

    def _set_level(self, level: Level) -> None:
        self._level = level

    def _hand_over(self) -> None:
        if not self._match.position.winners:  # the winning roll may be in the air
            self._match.hand_over(self._seat, self._level)
            self._save(self._match)
            self.services.devices.claims.release(self._match.setup.seats[self._seat].look)
        self.navigator.back()
