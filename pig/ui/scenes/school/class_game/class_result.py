"""The end of the class game: how the pace pigs did, for the pupils to measure themselves against."""

from functools import partial

from pig.i18n import _, sentences
from pig.match.class_game import ClassGame
from pig.match.rounds import seen_from
from pig.timeline.rounds.wording import class_result
from pig.timeline.wording import spoken_scores
from pig.ui.fair import sprites
from pig.ui.fair.podium import draw_podium
from pig.ui.framework import theme
from pig.ui.framework.navigator import Navigator
from pig.ui.framework.pages import widgets
from pig.ui.framework.pages.page import Page
from pig.ui.framework.pages.widgets import Link
from pig.ui.framework.scene import Scene
from pig.ui.framework.services import Services
from pig.ui.framework.text.fonts import BLACK
from pig.ui.scenes.school.routes import ClassRoute, LookBackRoute, WhyTwentyRoute

_LARGEST = (920, 560)
_TALLEST_PODIUM = 520


class ClassResult(Scene):
    default_focus = "why 20"
    needs_rest = True
    has_tune = False

    def __init__(self, services: Services, navigator: Navigator, game: ClassGame) -> None:
        super().__init__(services, navigator)
        self._game, self._final = game, seen_from(game.record.now, 0)

    @property
    def spoken(self) -> str:
        scores = spoken_scores(self._game.setup, self._final, list(range(len(self._final.scores))))
        return sentences(scores, class_result(self._game.record.now))

    def go_back(self) -> None:
        self.navigator.home()

    def compose(self, page: Page) -> None:
        game, go = self._game, self.navigator.go
        sprites.fairy_lights(page)
        heading, rest = (
            widgets.content_area(page, page.area.inset(12, 10), largest=_LARGEST)
            .without_top(20)
            .cut_top(64, gap=2)
        )
        buttons, rest = rest.cut_bottom(132 if page.is_upright else 58, gap=8)
        words, rest = rest.cut_bottom(80 if page.is_upright else 44, gap=8)
        draw_podium(
            page,
            rest.bottom_strip(min(rest.h, _TALLEST_PODIUM)),
            game.setup,
            self._final,
            wins={},
            age=self.age,
        )
        sprites.banner(page, heading, _("Add up your scores!"), theme.GOLD, size=36)
        page.card(words)
        page.paragraph(class_result(game.record.now), words.inset(10, 2), 28, weight=BLACK)
        links = (
            Link("why 20", _("Why 20?"), "chart", partial(go, WhyTwentyRoute())),
            Link(
                "look back",
                _("Look back"),
                "list",
                partial(go, LookBackRoute(game, len(game.record.events))),
            ),
            Link("again", _("Play again"), "again", self._play_again),
            Link("home", _("Menu"), "home", self.navigator.home),
        )
        for link, cell in zip(links, buttons.grid(len(links), 2 if page.is_upright else 4, 10), strict=True):
            style = widgets.GO if link is links[0] else widgets.PLAIN
            widgets.button(page, link.id, cell, link.label, link.press, icon=link.icon, style=style)

    def _play_again(self) -> None:
        self.navigator.switch(ClassRoute(ClassGame(self._game.lesson)))
