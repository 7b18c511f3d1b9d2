"""The latest games, and the stars that one person's choices have earned in theirs."""

from datetime import date
from functools import partial

from pig.family.people import Person
from pig.family.progress import FEWEST_GAMES
from pig.i18n import _, sentences
from pig.session.judge import has_review
from pig.storage.damage import DamagedError
from pig.storage.past_games import PastGame
from pig.ui.fair import furniture
from pig.ui.framework.navigator import Navigator
from pig.ui.framework.pages.page import Page
from pig.ui.framework.scene import Scene
from pig.ui.framework.services import Services
from pig.ui.framework.theme import Space
from pig.ui.scenes.review.routes import ReviewRoute, ScorecardRoute
from pig.ui.scenes.trophies import star_chart, tickets, whose
from pig.ui.scenes.trophies.pager import Pager
from pig.ui.shell.roster import Roster

_STARS_AND_GAMES = (4, 5)
_WIDEST_LIST = 560
_STARS_PATIENCE = 16  # frames that a new star chart may take to draw


class PastGames(Scene):
    """Lists everyone's games, the latest first, beside the star chart of the roster's likeliest person.

    The chart comes once they have played enough for it to say something. Pressing a game reopens its review,
    or its scorecard if it cannot be reviewed.
    """

    def __init__(self, services: Services, navigator: Navigator, roster: Roster) -> None:
        super().__init__(services, navigator)
        self._roster = roster
        self._history = roster.history
        self._games_shown = self._history.games
        self._pager = Pager(on_turn=navigator.curtain)  # new pigs and words take several frames to draw
        if self._games_shown:
            self.focus = tickets.id_of(self._games_shown[-1])

    @property
    def is_busy(self) -> bool:
        """Whether a game has been judged since the screen was last drawn, which may add to the stars."""
        return self._games_shown is not self._history.games

    @property
    def spoken(self) -> str:
        person = self._roster.likeliest
        skills = self._history.skills(person.id)
        progress = star_chart.spoken_progress(person, skills) if self._has_chart(person) else ""
        return sentences(_("Past games."), progress, _("Pick a game to look back at it."))

    def _has_chart(self, person: Person) -> bool:
        return len(self._history.skills(person.id)) >= FEWEST_GAMES

    def _reopen(self, game: PastGame) -> None:
        try:
            match = game.rebuilt()
        except DamagedError as error:
            self._history.tell_unplayable(error)
        else:
            self.navigator.go(ReviewRoute(match) if has_review(game) else ScorecardRoute(match))

    def compose(self, page: Page) -> None:
        page.is_dim = True
        self._games_shown = self._history.games
        corner, body = furniture.stall_front(page, _("Past games"), self.go_back)
        if any(map(self._has_chart, self._roster.people)):
            whose.draw_button(page, corner, self.navigator, self._roster)
        person = self._roster.likeliest
        games = body.at_most(_WIDEST_LIST, body.h)
        if self._has_chart(person):
            divide = body.rows if page.is_upright else body.columns
            stars, games = divide(_STARS_AND_GAMES, gap=Space.USUAL if page.is_upright else Space.ROOMY)
            board = furniture.board(page, stars)
            skills = self._history.skills(person.id)
            page.reuse_or_draw(star_chart.draw_star_chart, board, person, skills, patience=_STARS_PATIENCE)
        latest_first = self._games_shown[::-1]
        for game, cell in self._pager.lay_out(page, games, latest_first, cells_in=tickets.cells_in):
            tickets.draw_game(page, cell, game, today=date.today(), press=partial(self._reopen, game))
