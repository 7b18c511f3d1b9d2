"""The end of a practice game: a podium, but no stars, awards or records."""

from pig.i18n import _, sentences
from pig.match.match import Match
from pig.match.practice import practice_after
from pig.timeline import wording
from pig.ui.fair import sprites
from pig.ui.fair.podium import draw_podium
from pig.ui.framework import theme
from pig.ui.framework.navigator import Navigator
from pig.ui.framework.pages import widgets
from pig.ui.framework.pages.page import Page
from pig.ui.framework.scene import Scene
from pig.ui.framework.services import Services
from pig.ui.race.practice import draw_practice_sign, practice_words
from pig.ui.scenes.play.routes import PlayRoute


class PracticeOver(Scene):
    default_focus = "back"
    needs_rest = True

    def __init__(self, services: Services, navigator: Navigator, match: Match) -> None:
        super().__init__(services, navigator)
        self._match = match

    @property
    def spoken(self) -> str:
        return sentences(wording.who_won(self._match.position, self._match.setup), practice_words())

    def go_back(self) -> None:
        self.navigator.leave_game()

    def _again(self) -> None:
        moves = self._match.events[: self._match.practice_from]
        self.navigator.leave_game(route=PlayRoute(practice_after(self._match, moves)))

    def compose(self, page: Page) -> None:
        setup, final = self._match.setup, self._match.position
        sprites.fairy_lights(page)
        heading, rest = widgets.content_area(page, page.area.inset(12, 10)).without_top(12).cut_top(54, gap=4)
        sign, rest = rest.cut_top(34, gap=4)
        buttons, podium = rest.cut_bottom(124 if page.is_upright else 56, gap=12)
        draw_podium(page, podium.bottom_strip(min(podium.h, 520)), setup, final, wins={}, age=self.age)
        sprites.banner(page, heading, wording.headline(final, setup), theme.GOLD, size=34)
        draw_practice_sign(page, sign.at_most(340, sign.h))
        back, again = buttons.rows(2, gap=10) if page.is_upright else buttons.columns(2, gap=14)
        widgets.button(
            page, "back", back, _("Back to the review"), self.go_back, icon="back", style=widgets.GO
        )
        widgets.button(page, "again", again, _("Practise again"), self._again, icon="again")
