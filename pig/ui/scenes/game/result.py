"""The celebration."""

from collections.abc import Mapping
from functools import partial

from pig.i18n import _, sentences
from pig.match.match import Match
from pig.match.scorecard import ranking
from pig.match.setup import Way
from pig.timeline import rivals, verdicts, wording
from pig.ui.basics import theme
from pig.ui.basics.geometry import Box
from pig.ui.kit import widgets
from pig.ui.kit.page import Page
from pig.ui.kit.widgets import Link
from pig.ui.shell import routes
from pig.ui.shell.navigator import Navigator
from pig.ui.shell.scene import Scene
from pig.ui.shell.services import Services
from pig.ui.shell.starter import GameStarter
from pig.ui.views import sprites
from pig.ui.views.podium import draw_podium
from pig.ui.views.race import bubbles

_LONG_AGO = 60.0
_TALLEST_PODIUM = 520


class Result(Scene):
    default_focus = "again"
    needs_rest = True
    has_tune = False

    def __init__(
        self,
        services: Services,
        navigator: Navigator,
        starter: GameStarter,
        match: Match,
        tally: Mapping[int, int],
        home_label: str,
    ) -> None:
        super().__init__(services, navigator)
        self._starter, self._match, self._tally, self._home_label = starter, match, tally, home_label
        self._party = 0.0  # seconds into the celebration, which does not start again after a review

    @property
    def spoken(self) -> str:
        setup, final = self._match.setup, self._match.position
        scores = wording.spoken_scores(setup, final, [seat for _place, seat in ranking(final)])
        quip = rivals.last_word(setup, final)
        said = wording.spoken_quip(setup, quip.seat, quip.line) if quip else ""
        return sentences(scores, verdicts.parting_words(setup, final), said)

    def come_to_front(self) -> None:
        super().come_to_front()
        self._party = _LONG_AGO if self._party else 0.0

    def update(self, dt: float) -> None:
        super().update(dt)
        self._party += dt

    def go_back(self) -> None:
        self.navigator.home()

    def compose(self, page: Page) -> None:
        setup, final = self._match.setup, self._match.position
        sprites.fairy_lights(page)
        whole = widgets.content_area(page, page.area.inset(12, 10), (920, 560))
        heading, rest = whole.cut_top(20)[1].cut_top(64, 2)
        buttons, rest = rest.cut_bottom(132 if page.is_upright else 62, 4)
        words, rest = rest.cut_bottom(80 if page.is_upright else 50, 8)
        stands = draw_podium(
            page, rest.cut_bottom(min(rest.h, _TALLEST_PODIUM))[0], setup, final, self._tally, self._party
        )
        sprites.confetti(page, self._party)
        sprites.banner(page, heading, wording.headline(final, setup), theme.GOLD, 36)
        parting = verdicts.parting_words(setup, final)
        if quip := rivals.last_word(setup, final):
            said, words = words.rows((3, 2), 2) if page.is_upright else words.columns(2, 10)
            if not page.is_upright and stands[quip.seat].centre[0] > page.area.centre[0]:
                said, words = words, said
            bubble = said.at_most(bubbles.quip_widths(page, quip.line)[1], said.h)
            bubbles.draw_quip(page, bubble, setup.seats[quip.seat], quip.line, stands[quip.seat])
        page.paragraph(parting, words, 19)
        self._buttons(page, buttons)

    def _buttons(self, page: Page, box: Box) -> None:
        match, go = self._match, self.navigator.go
        again, others = box.rows((7, 5.4), 10) if page.is_upright else box.columns((4, 7), 14)
        play_again = partial(self._starter.ask_and_start, match.setup)
        widgets.button(page, "again", again, _("Play again"), play_again, "again", widgets.GO)
        links = [
            Link("scorecard", _("Scorecard"), "list", partial(go, routes.ScorecardRoute(match))),
            Link("home", self._home_label, "home", self.navigator.home),
        ]
        if len(match.setup.seats) == 2 and match.setup.way is not Way.TOGETHER:
            links.insert(0, Link("review", _("Review"), "chart", partial(go, routes.ReviewRoute(match))))
        for link, cell in zip(links, others.at_most(others.w, 52).columns(len(links), 8), strict=True):
            widgets.button(page, link.id, cell, link.label, link.press, link.icon)
