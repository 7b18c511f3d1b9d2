"""A stall's "Roll or Bank?" puzzles. A miss costs nothing but another puzzle."""

from dataclasses import replace
from random import Random

from pig.family.puzzles import PUZZLES_FOR_ROSETTE, puzzles
from pig.i18n import _
from pig.match.prizes import Rosette
from pig.rules.position import Position
from pig.rules.variant import Faces
from pig.ui.fair import furniture
from pig.ui.framework.navigator import Navigator
from pig.ui.framework.pages.page import Page
from pig.ui.framework.services import Services
from pig.ui.scenes.tour.routes import PrizesRoute, PuzzlesRoute
from pig.ui.shell.quiz import Quiz
from pig.ui.shell.roster import Roster


class Puzzles(Quiz):
    def __init__(
        self,
        services: Services,
        navigator: Navigator,
        roster: Roster,
        chance: Random,
        route: PuzzlesRoute,
    ) -> None:
        person = roster.person(route.person)
        setup = replace(route.stall.race(person, Rosette.RACE), goal=route.table.goal)
        super().__init__(services, navigator, setup, route.table)
        self._roster, self._name, self._stall = roster, person.name, route.stall
        self._was_won = route.stall.is_won(person, Rosette.PUZZLES)
        self._supply = puzzles(route.table, chance)
        self._puzzle = next(self._supply)
        self._solved = 0

    @property
    def _is_done(self) -> bool:
        return self._solved == PUZZLES_FOR_ROSETTE

    @property
    def question(self) -> tuple[Position, tuple[Faces, ...]]:
        return self._puzzle.position, self._puzzle.throws

    @property
    def banner(self) -> str:
        return _("Solved: {number} of {total}").format(number=self._solved, total=PUZZLES_FOR_ROSETTE)

    @property
    def next_label(self) -> str:
        if not self._is_done:
            return _("Next puzzle")
        return _("Done") if self._was_won else _("Your rosette")

    def answered(self, is_right: bool) -> None:
        self._solved += is_right
        if self._is_done and not self._was_won:
            self._roster.give_rosette(self._name, self._stall.variant, Rosette.PUZZLES)

    def advance(self) -> bool:
        if self._is_done:
            self.go_back()
            return False
        self._puzzle = next(self._supply)
        return True

    def go_back(self) -> None:
        if self._is_done and not self._was_won:
            self.navigator.switch(PrizesRoute(self._name, won=Rosette.PUZZLES))
        else:
            self.navigator.back()

    def compose(self, page: Page) -> None:
        layout = self.draw_quiz(page)
        if self._answer:  # the coach's bubble is then under the signs
            furniture.stars(page, layout.roll.moved(0, -14), self._solved, PUZZLES_FOR_ROSETTE, size=20)
        else:
            furniture.stars(page, layout.signs[0].moved(0, 3), self._solved, PUZZLES_FOR_ROSETTE)
