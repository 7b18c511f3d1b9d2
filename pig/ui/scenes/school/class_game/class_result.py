"""The end of the class game: how the pace pigs did, for the pupils to measure themselves against."""

from functools import partial

from pig.i18n import _, sentences
from pig.match.class_game import ClassGame
from pig.match.rounds import seen_from
from pig.timeline.rounds.wording import score_to_beat
from pig.timeline.wording import spoken_scores
from pig.ui.fair import furniture, sprites
from pig.ui.fair.podium import draw_podium
from pig.ui.framework import theme
from pig.ui.framework.geometry import Box
from pig.ui.framework.navigator import Navigator
from pig.ui.framework.pages import widgets
from pig.ui.framework.pages.page import Page
from pig.ui.framework.pages.widgets import Link
from pig.ui.framework.scene import Scene
from pig.ui.framework.services import Services
from pig.ui.framework.text.fonts import BLACK
from pig.ui.framework.theme import Space, TextSize
from pig.ui.scenes.school.routes import ClassRoute, LookBackRoute, WhyTwentyRoute

_MARGINS = (12, 10)
_LARGEST = (920, 560)

# From the top.
_LIGHTS_HEIGHT = 20
_HEADING_HEIGHT = 64
_UNDER_HEADING = 2
_TALLEST_PODIUM = 520
_WORDS_HEIGHT = 44
_UPRIGHT_WORDS_HEIGHT = 80
_WORDS_MARGINS = (10, 2)
_BUTTONS_HEIGHT = 58
_UPRIGHT_BUTTONS_HEIGHT = 132
_BUTTON_GAP = 10


class ClassResult(Scene):
    """The result screen of the class game: the pace pigs on a podium, and the way on to Why 20?"""

    default_focus = "why 20"
    needs_rest = True
    has_tune = False

    def __init__(self, services: Services, navigator: Navigator, game: ClassGame) -> None:
        super().__init__(services, navigator)
        self._game = game
        self._final = seen_from(game.record.now, seat=0)

    @property
    def spoken(self) -> str:
        everyone = list(range(len(self._final.scores)))
        scores = spoken_scores(self._game.setup, self._final, everyone)
        return sentences(scores, score_to_beat(self._game.record.now))

    def go_back(self) -> None:
        self.navigator.home()

    def compose(self, page: Page) -> None:
        whole = widgets.content_area(page, page.area.inset(*_MARGINS), largest=_LARGEST)
        buttons_height = _UPRIGHT_BUTTONS_HEIGHT if page.is_upright else _BUTTONS_HEIGHT
        words_height = _UPRIGHT_WORDS_HEIGHT if page.is_upright else _WORDS_HEIGHT
        heading, rest = whole.without_top(_LIGHTS_HEIGHT).cut_top(_HEADING_HEIGHT, gap=_UNDER_HEADING)
        buttons, rest = rest.cut_bottom(buttons_height, gap=Space.USUAL)
        words, rest = rest.cut_bottom(words_height, gap=Space.USUAL)
        podium = rest.bottom_strip(min(rest.h, _TALLEST_PODIUM))

        sprites.fairy_lights(page)
        draw_podium(page, podium, self._game.setup, self._final, wins={}, age=self.age)
        sprites.banner(page, heading, _("Add up your scores!"), theme.GOLD, size=TextSize.BANNER)
        furniture.plaque(page, words)
        challenge = score_to_beat(self._game.record.now)
        page.paragraph(challenge, words.inset(*_WORDS_MARGINS), size=TextSize.HEADING, weight=BLACK)
        self._draw_buttons(page, buttons)

    def _draw_buttons(self, page: Page, box: Box) -> None:
        go = self.navigator.go
        look_back = LookBackRoute(self._game, seen=len(self._game.record.events))
        links = (
            Link("why 20", _("Why 20?"), icon="chart", press=partial(go, WhyTwentyRoute())),
            Link("look back", _("Look back"), icon="list", press=partial(go, look_back)),
            Link("again", _("Play again"), icon="again", press=self._play_again),
            Link("home", _("Menu"), icon="home", press=self.navigator.home),
        )
        cells = box.grid(len(links), across=2 if page.is_upright else len(links), gap=_BUTTON_GAP)
        for link, cell in zip(links, cells, strict=True):
            style = widgets.GO if link.id == self.default_focus else widgets.PLAIN
            widgets.button(page, link.id, cell, link.label, link.press, icon=link.icon, style=style)

    def _play_again(self) -> None:
        self.navigator.switch(ClassRoute(ClassGame(self._game.lesson)))
