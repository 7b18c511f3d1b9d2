"""The celebration."""

import math
from collections.abc import Mapping
from functools import partial

from pig.family.awards import awards
from pig.i18n import _, sentences
from pig.match.match import Match
from pig.match.scorecard import ranking
from pig.match.setup import Way
from pig.session.session import Session
from pig.timeline import honours, rivals, verdicts, wording
from pig.ui.fair import sprites
from pig.ui.fair.podium import draw_podium
from pig.ui.framework import theme
from pig.ui.framework.geometry import Box
from pig.ui.framework.navigator import Navigator
from pig.ui.framework.pages import widgets
from pig.ui.framework.pages.page import Page
from pig.ui.framework.pages.widgets import Link
from pig.ui.framework.scene import Scene
from pig.ui.framework.services import Services
from pig.ui.framework.text.fonts import BOLD
from pig.ui.race import bubbles
from pig.ui.scenes.result.awards import draw_award
from pig.ui.scenes.result.routes import CeremonyRoute
from pig.ui.scenes.review.routes import ReviewRoute, ScorecardRoute
from pig.ui.scenes.tour.routes import PrizesRoute, TourRoute
from pig.ui.shell.mode import Mode
from pig.ui.shell.starter import GameStarter

_LONG_AGO = 60.0
_TALLEST_PODIUM = 520
_CARD, _CROWDED_CARD, _CARD_GAP = 52, 44, 5


class ResultScene(Scene):
    default_focus = "again"
    needs_rest = True
    has_tune = False

    def __init__(
        self,
        services: Services,
        navigator: Navigator,
        mode: Mode,
        match: Match,
        *,
        starter: GameStarter,
        session: Session,
    ) -> None:
        super().__init__(services, navigator)
        self._starter, self._match, self._home_label = starter, match, mode.home_label
        self._takeaway = mode.takeaway(match)
        self._series = match.series_after
        self._wins: Mapping[int, int] = dict(enumerate(self._series.wins)) if self._series else session.tally
        self._has_new_rosette = session.rosette_game == match.id
        self._awards = {} if self._takeaway else awards(match.events, match.setup.people)
        self._party = 0.0  # seconds into the celebration, which does not start again after a review

    @property
    def spoken(self) -> str:
        setup, final = self._match.setup, self._match.position
        scores = wording.spoken_scores(setup, final, [seat for _place, seat in ranking(final)])
        quip = rivals.last_word(setup, final)
        said = wording.spoken_quip(setup, quip.seat, quip.line) if quip else ""
        given = (honours.spoken_award(setup.names[seat], award) for seat, award in self._awards.items())
        return sentences(
            scores, self._parting_words, said, *given, self._takeaway.spoken if self._takeaway else ""
        )

    @property
    def _parting_words(self) -> str:
        match = self._match
        if self._series:
            return honours.series_standing(match.setup, self._series)
        return verdicts.parting_words(match.setup, match.position)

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
        quip = None if self._takeaway else rivals.last_word(setup, final)
        sprites.fairy_lights(page)
        whole = widgets.content_area(page, page.area.inset(12, 10), largest=(920, 560))
        heading, rest = whole.without_top(12).cut_top(54)
        parting, rest = rest.cut_top(46 if page.is_upright else 26, gap=4)
        buttons, rest = rest.cut_bottom(124 if page.is_upright else 56, gap=8)
        cards, rest = _cards(page, rest, len(self._awards) + bool(quip))
        board, rest = self._takeaway.share(page, rest) if self._takeaway else (rest, rest)
        podium = rest.bottom_strip(min(rest.h, _TALLEST_PODIUM))
        stands = draw_podium(page, podium, setup, final, self._wins, self._party)
        if self._takeaway:
            self._takeaway.draw(page, board)
        sprites.confetti(page, self._party)
        sprites.banner(page, heading, wording.headline(final, setup), theme.GOLD, size=34)
        parting = parting.at_most(page.width_of(self._parting_words, 18, weight=BOLD) + 32, parting.h)
        page.panel(parting, fill=theme.PANEL, radius=12)
        page.paragraph(self._parting_words, parting.inset(10, 1), 18)
        # Each card goes as nearly under its pig as it can.
        speakers = sorted(
            [*self._awards, *([quip.seat] if quip else [])], key=lambda seat: stands[seat].centre
        )
        for seat, card in zip(speakers, sorted(cards), strict=True):
            if quip and seat == quip.seat:
                bubble = card.at_most(bubbles.quip_widths(page, quip.line)[1], card.h)
                bubbles.draw_quip(page, bubble, setup.seats[seat], quip.line, stands[seat])
            else:
                draw_award(page, card, setup.seats[seat], setup.names[seat], self._awards[seat])
        self._buttons(page, buttons)

    def _buttons(self, page: Page, box: Box) -> None:
        match, go = self._match, self.navigator.go
        first, others = box.rows((7, 5.8), gap=10) if page.is_upright else box.columns((4, 7), gap=14)
        onward = self._onward()
        widgets.button(page, onward.id, first, onward.label, onward.press, icon=onward.icon, style=widgets.GO)
        links = [
            Link("scorecard", _("Scorecard"), "list", partial(go, ScorecardRoute(match))),
            Link("home", self._home_label, "home", self.navigator.home),
        ]
        if match.rosette and match.setup.people and not self._has_new_rosette:
            links[-1] = Link("retry", _("Play again"), "again", self._play_again)
        if match.setup.way is not Way.TOGETHER:
            # Translators: a button that opens the look back over the game's moves.
            links.insert(0, Link("review", _("Review"), "chart", partial(go, ReviewRoute(match))))
        for link, cell in zip(links, others.at_most(others.w, 52).columns(len(links), gap=8), strict=True):
            widgets.button(page, link.id, cell, link.label, link.press, icon=link.icon)

    def _onward(self) -> Link:
        """The big button."""
        match, series, switch = self._match, self._series, self.navigator.switch
        if series and series.winner is None:
            return Link("again", _("Next game"), "play", partial(self._starter.play_on, match))
        if series:
            ceremony = CeremonyRoute(match.setup, series, self._play_again)
            return Link("again", _("Lift the cup"), "cup", partial(self.navigator.go, ceremony))
        if not (match.rosette and match.setup.people):
            return Link("again", _("Play again"), "again", self._play_again)
        visitor = match.setup.named_people[0].name
        if self._has_new_rosette:
            return Link(
                "again",
                _("Your rosette"),
                "play",
                partial(switch, PrizesRoute(visitor, won=match.rosette)),
            )
        return Link("again", _("Back to the map"), "tent", partial(switch, TourRoute(person=visitor)))

    def _play_again(self) -> None:
        self._starter.ask_and_start(self._match.setup, rosette=self._match.rosette)


def _cards(page: Page, box: Box, count: int) -> tuple[list[Box], Box]:
    """Places for the awards and a rival's last word, along the bottom. Returns them, and the space above."""
    if not count:
        return [], box
    rows = math.ceil(count / (2 if page.is_upright else 4))
    height = _CARD if rows == 1 else _CROWDED_CARD
    strip, above = box.cut_bottom(rows * (height + _CARD_GAP) - _CARD_GAP, gap=8)
    across = math.ceil(count / rows)
    return strip.at_most(across * 300, strip.h).grid(count, across, _CARD_GAP), above
