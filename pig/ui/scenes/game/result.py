"""The celebration."""

from collections.abc import Mapping
from functools import partial

from pig.i18n import _, sentences
from pig.match.match import Match
from pig.match.scorecard import ranking
from pig.timeline import verdicts, wording
from pig.timeline.cues import Mood
from pig.ui.art import props
from pig.ui.basics import theme
from pig.ui.basics.easing import overshoot, part
from pig.ui.basics.geometry import Box
from pig.ui.kit import widgets
from pig.ui.kit.page import Page
from pig.ui.kit.widgets import Link
from pig.ui.shell import routes
from pig.ui.shell.navigator import Navigator
from pig.ui.shell.scene import Scene
from pig.ui.shell.services import Services
from pig.ui.shell.starter import GameStarter
from pig.ui.text.fonts import BOLD
from pig.ui.views import sprites
from pig.ui.views.standings import draw_standings

_LONG_AGO = 60.0
_STEP_HEIGHTS = (0.36, 0.25, 0.19)  # shares of the podium's box, by place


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
        return sentences(scores, verdicts.parting_words(setup, final))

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
        words, rest = rest.cut_bottom(30, 4)
        if page.is_upright:
            standings, podium = rest.cut_bottom(min(250, 46 + 44 * len(setup.seats)), 10)
        else:
            podium, standings = rest.columns((9, 8), 16)
        self._podium(page, podium)
        sprites.confetti(page, self._party)
        draw_standings(page, standings, setup, final, self._tally)
        sprites.banner(page, heading, wording.headline(final, setup), theme.GOLD, 36)
        page.text(verdicts.parting_words(setup, final), words, 19, weight=BOLD)
        self._buttons(page, buttons)

    def _podium(self, page: Page, box: Box) -> None:
        seats, final = self._match.setup.seats, self._match.position
        box = box.cut_bottom(min(box.h, 330))[0]
        if len(final.winners) > 1:
            block, above = box.cut_bottom(box.h * 0.3, -4)
            self._block(page, block, 1)
            sprites.line_up(page, [seats[seat] for seat in final.winners], above, Mood.CHEERING)
            return
        top = ranking(final)[:3]
        order = [1, 0, 2][: len(top)]  # the winner stands in the middle
        columns = box.at_most(150 * len(top) + 40, box.h).columns(
            tuple(1.3 if n == 0 else 1 for n in order), 4
        )
        for rank, column in sorted(zip(order, columns, strict=True)):
            place, seat = top[rank]
            block, above = column.cut_bottom(max(46, box.h * _STEP_HEIGHTS[min(place, 3) - 1]), -4)
            stand = above.cut_bottom(min(above.h, above.w))[0]
            if rank == 0:
                page.picture("burst", Box.around(stand.centre, stand.h * 1.7, stand.h * 1.7))
            self._block(page, block, place)
            drop = 0.0 if page.state.is_reduced else 1 - overshoot(part(self._party, 0.1, 0.6 + 0.1 * rank))
            mood = Mood.CHEERING if rank == 0 else Mood.CLAPPING
            sprites.pig(page, seats[seat], mood, stand.moved(0, -abs(drop) * 60))

    def _block(self, page: Page, box: Box, place: int) -> None:
        page.fill(box, lambda w, h: props.podium(w, h, place))
        page.text(str(place), box.inset(0, box.h * 0.22).moved(0, box.h * 0.05), 44)

    def _buttons(self, page: Page, box: Box) -> None:
        match, go = self._match, self.navigator.go
        again, others = box.rows((7, 5.4), 10) if page.is_upright else box.columns((4, 7), 14)
        play_again = partial(self._starter.ask_and_start, match.setup)
        widgets.button(page, "again", again, _("Play again"), play_again, "again", widgets.GO)
        links = [
            Link("scorecard", _("Scorecard"), "list", partial(go, routes.ScorecardRoute(match))),
            Link("home", self._home_label, "home", self.navigator.home),
        ]
        if len(match.setup.seats) == 2:
            links.insert(0, Link("review", _("Review"), "chart", partial(go, routes.ReviewRoute(match))))
        for link, cell in zip(links, others.at_most(others.w, 52).columns(len(links), 8), strict=True):
            widgets.button(page, link.id, cell, link.label, link.press, link.icon)
