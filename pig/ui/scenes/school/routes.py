"""The ways in to the School: the class game, the workshop, Why 20? and the odds board."""

from collections.abc import Callable
from dataclasses import dataclass

from pig.match.class_game import ClassGame, Lesson
from pig.match.dice import Dice
from pig.strategy.wind_up import Rule
from pig.ui.framework.navigator import Route
from pig.ui.framework.scene import Scene
from pig.ui.shell.shell import Shell


class SchoolRoute(Route[Shell]):
    """The School's front, which leads to the rest."""

    name = "school"

    def build(self, shell: Shell) -> Scene:
        from pig.ui.scenes.school.hall import SchoolHall

        return SchoolHall(shell.services, shell.navigator, shell.roster)


@dataclass
class ClassIntroRoute(Route[Shell]):
    """The class game's rules, with the teacher's choices."""

    name = "class-intro"

    lesson: Lesson | None = None  # one that has been played, to open on its pace pigs

    def build(self, shell: Shell) -> Scene:
        from pig.ui.scenes.school.class_game.class_intro import ClassIntro

        return ClassIntro(shell.services, shell.navigator, self.lesson)


@dataclass
class ClassRoute(Route[Shell]):
    """The class game, as it is played."""

    name = "play"
    is_game = True

    game: ClassGame

    def build(self, shell: Shell) -> Scene:
        from pig.ui.scenes.school.class_game.class_play import ClassPlay

        return ClassPlay(shell.services, shell.navigator, shell.mode, shell.session.dice, self.game)


@dataclass
class ClassPauseRoute(Route[Shell]):
    """The pause of the class game."""

    name = "pause"

    game: ClassGame
    seen: int  # how many of its events; the game itself may be a roll ahead
    undo: Callable[[], object] | None  # takes back the last move, if that can be done

    def build(self, shell: Shell) -> Scene:
        from pig.ui.scenes.school.class_game.class_pause import ClassPause

        return ClassPause(shell.services, shell.navigator, self.game, seen=self.seen, undo=self.undo)


@dataclass
class LookBackRoute(Route[Shell]):
    """The class game's rounds so far, roll by roll."""

    name = "look-back"

    game: ClassGame
    seen: int

    def build(self, shell: Shell) -> Scene:
        from pig.ui.scenes.school.class_game.look_back import LookBack

        return LookBack(shell.services, shell.navigator, self.game, self.seen)


@dataclass
class ClassResultRoute(Route[Shell]):
    """The end of the class game."""

    name = "result"

    game: ClassGame

    def build(self, shell: Shell) -> Scene:
        from pig.ui.scenes.school.class_game.class_result import ClassResult

        return ClassResult(shell.services, shell.navigator, self.game)


class WorkshopRoute(Route[Shell]):
    """The bench on which the likeliest person builds a wind-up pig."""

    name = "workshop"

    def build(self, shell: Shell) -> Scene:
        from pig.ui.scenes.school.workshop.workshop import Workshop

        return Workshop(shell.services, shell.navigator, shell.roster, shell.session.spare_thinker)


@dataclass
class WhyTwentyRoute(Route[Shell]):
    """The experiment that looks for the best total to bank at."""

    name = "why-20"

    rules: tuple[Rule, ...] = ()  # of the pace pigs in the class game that has just been played

    def build(self, shell: Shell) -> Scene:
        from pig.ui.scenes.school.why_twenty.why_twenty import WhyTwenty

        return WhyTwenty(shell.services, shell.navigator, Dice(shell.session.options.seed), self.rules)


class OddsBoardRoute(Route[Shell]):
    """The chances of any position between two players."""

    name = "odds-board"

    def build(self, shell: Shell) -> Scene:
        from pig.ui.scenes.school.odds.odds_board import OddsBoard

        return OddsBoard(shell.services, shell.navigator, shell.session.spare_thinker, shell.draft.setup)
