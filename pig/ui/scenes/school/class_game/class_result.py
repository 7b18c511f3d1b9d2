"""The end of the class game: how the pace pigs did, for the pupils to measure themselves against."""

from functools import partial

from pig.i18n import _, sentences
from pig.match.class_game import ClassGame
from pig.match.rounds import face_counts
from pig.timeline.rounds.wording import score_to_beat
from pig.ui.fair import furniture, sprites
from pig.ui.framework import theme
from pig.ui.framework.geometry import Box
from pig.ui.framework.navigator import Navigator
from pig.ui.framework.pages import widgets
from pig.ui.framework.pages.page import Page
from pig.ui.framework.pages.widgets import Link
from pig.ui.framework.services import Services
from pig.ui.framework.text.fonts import BLACK
from pig.ui.framework.theme import Space, TextSize
from pig.ui.scenes.school.class_game.clicker import ClassMenu
from pig.ui.scenes.school.class_game.faces_chart import draw_faces_chart, spoken_faces
from pig.ui.scenes.school.class_game.rule_results import draw_rule_results, roomy_height, rule_results
from pig.ui.scenes.school.routes import ClassIntroRoute, ClassRoute, LookBackRoute, WhyTwentyRoute

_MARGINS = (12, 10)
_LARGEST = (920, 560)

# From the top.
_LIGHTS_HEIGHT = 6
_HEADING_HEIGHT = 56
_RULES_AND_FACES = (9, 4)  # side by side
_WORDS_HEIGHT = 42
_UPRIGHT_WORDS_HEIGHT = 64
_WORDS_MARGINS = (10, 2)
_BUTTON_HEIGHT = 52
_UPRIGHT_BUTTONS_ACROSS = 3


class ClassResult(ClassMenu):
    """The result screen of the class game: how each rule did, how the faces fell, and where to go next."""

    default_focus = "why 20"
    needs_rest = True
    follows_a_game = True
    has_tune = False

    def __init__(self, services: Services, navigator: Navigator, game: ClassGame) -> None:
        super().__init__(services, navigator, game)
        self._results = rule_results(game)
        self._face_counts = face_counts(game.record.events)

    @property
    def _challenge(self) -> str:
        return score_to_beat(self._game.setup, self._game.record.now)

    @property
    def spoken(self) -> str:
        names = self._game.setup.names
        pigs = [result.spoken(names[result.seat]) for result in self._results]
        return sentences(self._challenge, *pigs, spoken_faces(self._face_counts))

    def go_back(self) -> None:
        self.navigator.home()

    def compose(self, page: Page) -> None:
        whole = widgets.content_area(page, page.area.inset(*_MARGINS), largest=_LARGEST)
        buttons_height = 2 * _BUTTON_HEIGHT + Space.USUAL if page.is_upright else _BUTTON_HEIGHT
        words_height = _UPRIGHT_WORDS_HEIGHT if page.is_upright else _WORDS_HEIGHT
        heading, rest = whole.without_top(_LIGHTS_HEIGHT).cut_top(_HEADING_HEIGHT)
        buttons, rest = rest.cut_bottom(buttons_height, gap=Space.USUAL)
        words, boards = rest.cut_bottom(words_height, gap=Space.SNUG)
        if page.is_upright or len(self._results) == 1:
            rules, faces = boards.cut_top(roomy_height(len(self._results)), gap=Space.SNUG)
        else:
            rules, faces = boards.columns(_RULES_AND_FACES, gap=Space.USUAL)

        sprites.fairy_lights(page)
        furniture.floor(page, words.y)
        draw_rule_results(page, rules, self._game.setup, self._results)
        draw_faces_chart(page, faces, self._face_counts, is_final=True)
        sprites.banner(page, heading, _("Add up your scores!"), theme.GOLD, size=TextSize.BANNER)
        furniture.plaque(page, words)
        page.paragraph(self._challenge, words.inset(*_WORDS_MARGINS), size=TextSize.LARGE, weight=BLACK)
        self._draw_buttons(page, buttons)

    def _draw_buttons(self, page: Page, box: Box) -> None:
        go = self.navigator.go
        look_back = LookBackRoute(self._game, seen=len(self._game.record.events))
        experiment = WhyTwentyRoute(self._game.lesson.rules)
        links = (
            Link("why 20", _("When to sit?"), icon="chart", press=partial(go, experiment)),
            Link("look back", _("Look back"), icon="list", press=partial(go, look_back)),
            Link("again", _("Play again"), icon="again", press=self._play_again),
            Link(
                "pace pigs",
                _("Pace pigs"),
                icon="pencil",
                press=partial(go, ClassIntroRoute(self._game.lesson)),
            ),
            Link("home", _("Menu"), icon="home", press=self.navigator.home),
        )
        across = _UPRIGHT_BUTTONS_ACROSS if page.is_upright else len(links)
        cells = box.grid(len(links), across=across, gap=Space.USUAL)
        for link, cell in zip(links, cells, strict=True):
            style = widgets.GO if link.id == self.default_focus else widgets.PLAIN
            widgets.button(page, link.id, cell, link.label, link.press, icon=link.icon, style=style)

    def _play_again(self) -> None:
        self.navigator.switch(ClassRoute(ClassGame(self._game.lesson)))
