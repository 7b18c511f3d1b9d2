"""Asks before anything is thrown away."""

from pig.i18n import sentences
from pig.match.setup import Seat
from pig.timeline.cues import Mood
from pig.ui.basics import theme
from pig.ui.kit import widgets
from pig.ui.kit.page import Page
from pig.ui.shell import routes
from pig.ui.shell.navigator import Navigator
from pig.ui.shell.scene import Scene
from pig.ui.shell.services import Services
from pig.ui.views import sprites


class Confirm(Scene):
    default_focus = "safe"
    needs_rest = True

    def __init__(
        self, services: Services, navigator: Navigator, question: routes.ConfirmRoute, asker: Seat
    ) -> None:
        super().__init__(services, navigator)
        self._question, self._asker = question, asker

    @property
    def spoken(self) -> str:
        return sentences(self._question.title, self._question.detail)

    def compose(self, page: Page) -> None:
        question = self._question
        picture, card = page.area.inset(14).at_most(520, 400).cut_top(170, -8)
        page.card(card)
        sprites.pig(page, self._asker, Mood.THINKING, picture)
        title, detail, answers = card.inset(20, 18).rows((4, 6, 6), 8)
        page.text(question.title, title, 32, theme.GOLD)
        page.paragraph(question.detail, detail, 19)
        safe, risky = answers.columns(2, 16)
        widgets.button(page, "safe", safe, question.safe, question.on_safe or self.go_back, style=widgets.GO)
        widgets.button(page, "risky", risky, question.risky, question.on_risky, style=widgets.RISKY)
