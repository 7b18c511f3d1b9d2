"""Asks before anything is thrown away."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import TYPE_CHECKING

from pig.i18n import sentences
from pig.match.setup import Seat
from pig.timeline.cues import Mood
from pig.ui.fair import furniture, sprites
from pig.ui.framework import theme
from pig.ui.framework.navigator import Navigator, Route
from pig.ui.framework.pages import widgets
from pig.ui.framework.pages.page import Page
from pig.ui.framework.scene import Scene
from pig.ui.framework.services import Services
from pig.ui.framework.theme import Space, TextSize

if TYPE_CHECKING:
    from pig.ui.shell.shell import Shell

_LARGEST = (520, 400)
_PIG_HEIGHT = 170


@dataclass
class ConfirmRoute(Route["Shell"]):
    """A question with a safe answer and a risky one, which any feature may ask."""

    name = "confirm"

    title: str
    detail: str
    safe: str  # the answer that has the focus
    risky: str
    on_risky: Callable[[], object]
    on_safe: Callable[[], object] | None = None  # without one, the safe answer goes back
    asker: Seat | None = None  # the pig that wonders, if not the first seat's

    def build(self, shell: "Shell") -> Scene:
        return Confirm(shell.services, shell.navigator, self, self.asker or shell.draft.setup.seats[0])


class Confirm(Scene):
    """A pig wonders over a question with two answers. The safe one has the focus, and a masher is ignored."""

    default_focus = "safe"
    needs_rest = True

    def __init__(self, services: Services, navigator: Navigator, question: ConfirmRoute, asker: Seat) -> None:
        super().__init__(services, navigator)
        self._question = question
        self._asker = asker

    @property
    def spoken(self) -> str:
        return sentences(self._question.title, self._question.detail)

    def compose(self, page: Page) -> None:
        question = self._question
        content = page.area.inset(14).at_most(*_LARGEST)
        picture, card = content.cut_top(_PIG_HEIGHT, gap=-Space.USUAL)  # the pig stands on the card
        furniture.board(page, card)
        sprites.pig(page, self._asker, Mood.THINKING, picture)
        title, detail, answers = card.inset(20, 18).rows((4, 6, 6), gap=Space.USUAL)
        page.text(question.title, title, TextSize.HEADING, colour=theme.GOLD)
        page.paragraph(question.detail, detail, TextSize.LABEL)
        safe, risky = answers.columns(2, gap=Space.WIDE)
        widgets.button(page, "safe", safe, question.safe, question.on_safe or self.go_back, style=widgets.GO)
        widgets.button(page, "risky", risky, question.risky, question.on_risky, style=widgets.RISKY)
