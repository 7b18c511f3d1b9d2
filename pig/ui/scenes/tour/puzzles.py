"""A stall's "Roll or Bank?" puzzles."""

from dataclasses import replace
from functools import partial
from random import Random

from pig.family.puzzles import PUZZLES_FOR_ROSETTE, puzzles
from pig.family.winnings import Winnings
from pig.i18n import _
from pig.match.prizes import Rosette
from pig.rules.position import Position
from pig.rules.variant import Faces
from pig.ui.fair import furniture
from pig.ui.framework.navigator import Navigator
from pig.ui.framework.pages.page import Page
from pig.ui.framework.services import Services
from pig.ui.scenes.tour.routes import PuzzlesRoute, TourRoute
from pig.ui.scenes.trophies.routes import PresentationRoute
from pig.ui.shell.quiz import Quiz
from pig.ui.shell.roster import Roster

_STARS_BELOW_SIGN = 3
_STARS_UP_VERDICT = 14
_VERDICT_STAR_SIZE = 20


class Puzzles(Quiz):
    """A quiz that goes on until enough answers are right for a rosette. A miss costs only another puzzle.

    The rosette is saved with the last right answer, so it is kept however the player then leaves.
    """

    def __init__(
        self,
        services: Services,
        navigator: Navigator,
        route: PuzzlesRoute,
        *,
        roster: Roster,
        chance: Random,
    ) -> None:
        person = roster.person(route.person)
        setup = replace(route.stall.race(person, Rosette.PUZZLES), goal=route.table.goal)
        super().__init__(services, navigator, setup, route.table)
        self._roster = roster
        self._id = person.id
        self._stall = route.stall
        self._had_rosette = route.stall.is_won(person, Rosette.PUZZLES)
        self._puzzles = puzzles(route.table, chance)
        self._puzzle = next(self._puzzles)
        self._solved = 0
        self._won: Winnings | None = None

    @property
    def _is_done(self) -> bool:
        return self._solved == PUZZLES_FOR_ROSETTE

    @property
    def _has_new_rosette(self) -> bool:
        return self._is_done and not self._had_rosette

    @property
    def position(self) -> Position:
        return self._puzzle.position

    @property
    def throws(self) -> tuple[Faces, ...]:
        return self._puzzle.throws

    @property
    def banner(self) -> str:
        return _("Solved: {number} of {total}").format(number=self._solved, total=PUZZLES_FOR_ROSETTE)

    @property
    def next_label(self) -> str:
        if not self._is_done:
            return _("Next puzzle")
        return _("Your rosette") if self._has_new_rosette else _("Done")

    def answered(self, *, is_right: bool) -> None:
        if is_right:
            self._solved += 1
        if self._has_new_rosette:
            self._won = self._roster.give_rosette(self._id, self._stall.variant, Rosette.PUZZLES)

    def advance(self) -> bool:
        if self._is_done:
            return False
        self._puzzle = next(self._puzzles)
        return True

    def go_back(self) -> None:
        if self._won:
            open_map = partial(self.navigator.switch, TourRoute(person=self._id))
            self.navigator.go(PresentationRoute((self._won,), afterwards=open_map))
        else:
            self.navigator.back()

    def compose(self, page: Page) -> None:
        layout = self.draw_quiz(page)
        if self.is_answered:  # the coach's bubble is then under the signs, so the stars go on the verdict
            verdict = layout.roll.moved(0, -_STARS_UP_VERDICT)
            furniture.stars(
                page, verdict, won=self._solved, needed=PUZZLES_FOR_ROSETTE, size=_VERDICT_STAR_SIZE
            )
        else:
            own_sign = layout.signs[0].moved(0, _STARS_BELOW_SIGN)
            furniture.stars(page, own_sign, won=self._solved, needed=PUZZLES_FOR_ROSETTE)
