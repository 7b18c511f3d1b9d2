"""The end of a practice game."""

from pig.i18n import _, sentences
from pig.match.match import Match
from pig.match.practice import practice_after
from pig.timeline import wording
from pig.ui.fair import sprites
from pig.ui.fair.podium import draw_podium
from pig.ui.framework import theme
from pig.ui.framework.geometry import Box
from pig.ui.framework.navigator import Navigator
from pig.ui.framework.pages import widgets
from pig.ui.framework.pages.page import Page
from pig.ui.framework.scene import Scene
from pig.ui.framework.services import Services
from pig.ui.framework.theme import Space, TextSize
from pig.ui.race.practice import draw_practice_sign, practice_words, way_back
from pig.ui.scenes.play.routes import PlayRoute

# The screen, from the top down.
_MARGINS = (12, 10)
_LIGHTS_HEIGHT = 12
_BANNER_HEIGHT = 54
_SIGN_HEIGHT = 34
_WIDEST_SIGN = 340
_TALLEST_PODIUM = 520
_BUTTONS_HEIGHT = 56
_BUTTON_GAP = 14
_UPRIGHT_BUTTONS_HEIGHT = 124
_UPRIGHT_BUTTON_GAP = 10


class PracticeOver(Scene):
    """A podium for a game that counts for nothing, and so has no tally of wins, awards or records.

    It leads back to the review or the workshop that the game began from, or into the same game again.
    """

    default_focus = "back"
    needs_rest = True
    follows_a_game = True

    def __init__(self, services: Services, navigator: Navigator, match: Match) -> None:
        super().__init__(services, navigator)
        self._match = match

    @property
    def spoken_details(self) -> list[str]:
        final = self._match.position
        return [wording.spoken_scores(self._match.setup, final, seats=list(range(len(final.scores))))]

    @property
    def spoken(self) -> str:
        return sentences(wording.who_won(self._match.position, self._match.setup), practice_words())

    def go_back(self) -> None:
        self.navigator.leave_game()

    def _practise_again(self) -> None:
        real_moves = self._match.events[: self._match.practice_from]
        self.navigator.leave_game(route=PlayRoute(practice_after(self._match, real_moves)))

    def compose(self, page: Page) -> None:
        buttons_height = _UPRIGHT_BUTTONS_HEIGHT if page.is_upright else _BUTTONS_HEIGHT
        content = widgets.content_area(page, page.area.inset(*_MARGINS))
        banner, rest = content.without_top(_LIGHTS_HEIGHT).cut_top(_BANNER_HEIGHT, gap=Space.TIGHT)
        sign, rest = rest.cut_top(_SIGN_HEIGHT, gap=Space.TIGHT)
        buttons, rest = rest.cut_bottom(buttons_height, gap=Space.ROOMY)
        podium = rest.bottom_strip(min(rest.h, _TALLEST_PODIUM))

        setup = self._match.setup
        final = self._match.position
        sprites.fairy_lights(page)
        draw_podium(page, podium, setup, final, wins={}, age=self.age)
        sprites.banner(page, banner, wording.headline(final, setup), theme.GOLD, size=TextSize.HEADING)
        draw_practice_sign(page, sign.at_most(_WIDEST_SIGN, sign.h))
        self._draw_buttons(page, buttons)

    def _draw_buttons(self, page: Page, box: Box) -> None:
        if page.is_upright:
            back, again = box.rows(2, gap=_UPRIGHT_BUTTON_GAP)
        else:
            back, again = box.columns(2, gap=_BUTTON_GAP)
        widgets.button(
            page, "back", back, way_back(self._match.setup), self.go_back, icon="back", style=widgets.GO
        )
        widgets.button(page, "again", again, _("Practise again"), self._practise_again, icon="again")
