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
from pig.ui.framework.theme import Space

_TALLEST_CARD = 290
_ROWS = 4
_ROW_HEIGHT = 56
_ROW_GAP = 10


class HandOver(Scene):
    """Asks who is leaving and which computer plays on for them, and then returns to the pause."""

    default_focus = "who"

    def __init__(
        self, services: Services, navigator: Navigator, match: Match, *, save: Callable[[Match], None]
    ) -> None:
        super().__init__(services, navigator)
        self._match = match
        self._save = save
        self._seat = match.setup.people[-1]
        self._level = Level.MEDIUM

    @property
    def spoken(self) -> str:
        return _("Hand a seat to the computer.")

    def compose(self, page: Page) -> None:
        setup = self._match.setup
        body = furniture.sheet(page, _("Hand over a seat"), back=self.go_back)
        picture, card = widgets.beside(page, body)
        successor = replace(setup.seats[self._seat], level=self._level)
        sprites.line_up(page, [successor], picture, mood=Mood.KEEN)
        card = card.at_most(card.w, _TALLEST_CARD)
        page.card(card)
        form = Form(page, card.inset(Space.WIDE).stack(_ROWS, _ROW_HEIGHT, gap=_ROW_GAP))
        form.picker(
            "who",
            # Translators: labels the choice of who is leaving.
            _("Leaving"),
            choices=setup.people,
            value=self._seat,
            choose=self._set_seat,
            word=lambda seat: setup.names[seat],
        )
        form.picker(
            "level",
            _("Computer"),
            choices=list(Level),
            value=self._level,
            choose=self._set_level,
            word=lambda level: level.label,
        )
        note = _("The computer keeps their score. This game will not count for whoever leaves.")
        page.paragraph(note, form.row(), size=16, colour=theme.LILAC)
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
