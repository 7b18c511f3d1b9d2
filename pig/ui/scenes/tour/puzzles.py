"""A stall's "Roll or Bank?" puzzles."""

from dataclasses import replace
from functools import partial
from random import Random

from pig.family.puzzles import PUZZLES_FOR_ROSETTE, Attempt
from pig.family.winnings import Winnings
from pig.i18n import _, counted, ngettext, sentences
from pig.match.prizes import Rosette
from pig.rules.position import Position
from pig.rules.variant import Faces
from pig.ui.fair import furniture
from pig.ui.framework import theme
from pig.ui.framework.geometry import Box
from pig.ui.framework.navigator import Navigator
from pig.ui.framework.pages.page import Page
from pig.ui.framework.services import Services
from pig.ui.framework.theme import TextSize
from pig.ui.scenes.tour.routes import PuzzlesRoute, TourRoute
from pig.ui.scenes.trophies.routes import PresentationRoute
from pig.ui.shell.quiz import Quiz
from pig.ui.shell.roster import Roster

_STAR_SIZE = 14
_STARS_UP_VERDICT = 14
_VERDICT_STAR_SIZE = 18
_HEART_OVERHANG = 3  # it takes the place of the coach's button, and its picture has empty corners
_FIGURE_RISE = 2


class Puzzles(Quiz):
    """A quiz for a rosette, with a star for each right answer and three hearts for the wrong ones.

    When the hearts run out, another go begins at once with new puzzles, and nothing else is lost.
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
        self._chance = chance
        self.attempt = Attempt(route.table, chance)
        self._puzzle = self.attempt.next_puzzle
        self._won: Winnings | None = None

    @property
    def _has_new_rosette(self) -> bool:
        return self.attempt.is_won and not self._had_rosette

    @property
    def position(self) -> Position:
        return self._puzzle.position

    @property
    def throws(self) -> tuple[Faces, ...]:
        return self._puzzle.throws

    @property
    def banner(self) -> str:
        return _("Solved: {number} of {total}").format(number=self.attempt.solved, total=PUZZLES_FOR_ROSETTE)

    @property
    def verdict(self) -> str:
        if self.attempt.is_lost:
            return counted(
                "That was your last heart. You solved {count}. Have another go!", self.attempt.solved
            )
        if self.is_right:
            return super().verdict
        hearts = self.attempt.hearts
        line = ngettext("You have {count} heart left.", "You have {count} hearts left.", hearts)
        return sentences(super().verdict, line.format(count=hearts))

    @property
    def next_label(self) -> str:
        if self.attempt.is_lost:
            return _("Another go")
        if not self.attempt.is_won:
            return _("Next puzzle")
        return _("Your rosette") if self._has_new_rosette else _("Done")

    def answered(self, *, is_right: bool) -> None:
        self.attempt.note_answer(is_right=is_right)
        if self._has_new_rosette:
            self._won = self._roster.give_rosette(self._id, self._stall.variant, Rosette.PUZZLES)

    def advance(self) -> bool:
        if self.attempt.is_won:
            return False
        if self.attempt.is_lost:
            self.attempt = Attempt(self._table, self._chance)
        self._puzzle = self.attempt.next_puzzle
        return True

    def go_back(self) -> None:
        if self._won:
            open_map = partial(self.navigator.switch, TourRoute(person=self._id))
            self.navigator.go(PresentationRoute((self._won,), afterwards=open_map))
        else:
            self.navigator.back()

    def compose(self, page: Page) -> None:
        layout = self.draw_quiz(page)
        solved = self.attempt.solved
        if self.is_answered:  # the coach's bubble is then under the signs, so the stars go on the verdict
            verdict = layout.roll.moved(0, -_STARS_UP_VERDICT)
            furniture.stars(page, verdict, won=solved, needed=PUZZLES_FOR_ROSETTE, size=_VERDICT_STAR_SIZE)
        else:
            furniture.stars(page, layout.signs[0], won=solved, needed=PUZZLES_FOR_ROSETTE, size=_STAR_SIZE)
        self._draw_hearts(page, layout.coach)

    def _draw_hearts(self, page: Page, box: Box) -> None:
        """Draw a heart that says how many are left."""
        page.picture("heart", box.inset(-_HEART_OVERHANG).square())
        page.text(str(self.attempt.hearts), box.moved(0, -_FIGURE_RISE), TextSize.LARGE, colour=theme.INK)
