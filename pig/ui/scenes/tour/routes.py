"""The ways in to the Tour."""

from dataclasses import dataclass

from pig.family.tour import TourStall
from pig.strategy.table import Table
from pig.ui.framework.navigator import Route
from pig.ui.framework.scene import Scene
from pig.ui.shell.shell import Shell


@dataclass
class TourRoute(Route[Shell]):
    """One person's map of the Tour."""

    name = "tour"

    person: str = ""  # an id, or empty for whoever is likeliest to be touring

    def build(self, shell: Shell) -> Scene:
        from pig.ui.scenes.tour.map import TourMap

        person = self.person or shell.roster.likeliest.id
        return TourMap(
            shell.services, shell.navigator, shell.roster, person, unfinished=shell.session.unfinished
        )


@dataclass
class StallRoute(Route[Shell]):
    """One stall of the Tour, with its three rosettes."""

    name = "stall"

    person: str
    stall: TourStall

    def build(self, shell: Shell) -> Scene:
        from pig.ui.scenes.tour.stall import StallScene

        return StallScene(
            shell.services,
            shell.navigator,
            self,
            roster=shell.roster,
            starter=shell.starter,
            thinker=shell.session.thinker,
            unfinished=shell.session.unfinished,
        )


@dataclass
class PuzzlesRoute(Route[Shell]):
    """A stall's puzzles."""

    name = "puzzles"

    person: str
    stall: TourStall
    table: Table

    def build(self, shell: Shell) -> Scene:
        from pig.ui.scenes.tour.puzzles import Puzzles

        return Puzzles(shell.services, shell.navigator, self, roster=shell.roster, chance=shell.puzzle_chance)
