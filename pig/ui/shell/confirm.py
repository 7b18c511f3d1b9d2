"""Asks before anything is thrown away."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import TYPE_CHECKING, NamedTuple

from pig.i18n import sentences
from pig.match.setup import Seat
from pig.timeline.cues import Mood
from pig.ui.fair import furniture, sprites
from pig.ui.fair.speech_bubbles import draw_bubble
from pig.ui.framework import theme
from pig.ui.framework.geometry import Box
from pig.ui.framework.navigator import Navigator, Route
from pig.ui.framework.pages import widgets
from pig.ui.framework.pages.page import Page
from pig.ui.framework.scene import Scene
from pig.ui.framework.services import Services
from pig.ui.framework.text.fonts import BLACK
from pig.ui.framework.theme import Space, TextSize

if TYPE_CHECKING:
    from pig.ui.shell.shell import Shell

_LARGEST = (720, 420)
_LARGEST_UPRIGHT = (440, 700)
_ANSWER_HEIGHT = 72
_PIG = 240
_USUAL_BUBBLE = 230  # its height, unless the detail is long
_LONG_DETAIL = 1500  # its width, were it on one line
_TITLE_HEIGHT = 72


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
        page.is_dim = True
        furniture.awning(page)
        pig, bubble, safe, risky = _places(page)
        if page.width_of(question.detail, TextSize.LABEL) < _LONG_DETAIL:
            bubble = bubble.bottom_strip(_USUAL_BUBBLE)
        sprites.shadow(page, pig)
        sprites.pig(page, self._asker, Mood.THINKING, pig)
        words = draw_bubble(page, bubble, is_overhead=page.is_upright).inset(Space.USUAL)
        title, detail = words.cut_top(_TITLE_HEIGHT)
        page.paragraph(question.title, title, TextSize.HEADING, colour=theme.RED, weight=BLACK)
        page.paragraph(question.detail, detail, TextSize.LABEL, colour=theme.INK)
        widgets.button(page, "safe", safe, question.safe, question.on_safe or self.go_back, style=widgets.GO)
        widgets.button(page, "risky", risky, question.risky, question.on_risky, style=widgets.RISKY)


class _Places(NamedTuple):
    """Where the parts of the screen go."""

    pig: Box
    bubble: Box
    safe: Box
    risky: Box


def _places(page: Page) -> _Places:
    content = page.area.inset(Space.WIDE).at_most(*(_LARGEST_UPRIGHT if page.is_upright else _LARGEST))
    if page.is_upright:
        answers, rest = content.cut_bottom(2 * _ANSWER_HEIGHT + Space.WIDE, gap=Space.USUAL)
        pig, bubble = rest.cut_bottom(_PIG, gap=Space.WIDE)
        safe, risky = answers.rows(2, gap=Space.WIDE)
    else:
        pig, rest = content.cut_left(_PIG, gap=Space.WIDE)
        pig = pig.bottom_strip(_PIG)
        answers, bubble = rest.cut_bottom(_ANSWER_HEIGHT, gap=Space.WIDE)
        safe, risky = answers.columns(2, gap=Space.WIDE)
    return _Places(pig, bubble, safe, risky)
