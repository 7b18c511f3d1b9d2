"""The ways in to the trophies, the past games, and the giving of prizes."""

from collections.abc import Callable
from dataclasses import dataclass

from pig.family.winnings import Winnings
from pig.ui.framework.navigator import Route
from pig.ui.framework.scene import Scene
from pig.ui.shell.shell import Shell


@dataclass
class TrophiesRoute(Route[Shell]):
    """One person's shelf, beside the family's table."""

    name = "records"

    person: str = ""  # an id, or empty for whoever is likeliest to be looking

    def build(self, shell: Shell) -> Scene:
        from pig.ui.scenes.trophies.trophies import Trophies

        if self.person:
            shell.roster.turn_to(self.person)
        return Trophies(shell.services, shell.navigator, shell.session.stats, shell.roster)


class PastGamesRoute(Route[Shell]):
    """The latest games, and the stars for one person's choices."""

    name = "past-games"

    def build(self, shell: Shell) -> Scene:
        from pig.ui.scenes.trophies.past_games import PastGames

        return PastGames(shell.services, shell.navigator, shell.roster)


@dataclass
class PresentationRoute(Route[Shell]):
    """The giving of new rosettes and prizes, one lot after another."""

    name = "prizes"

    winnings: tuple[Winnings, ...]  # at least one
    afterwards: Callable[[], object]  # called once the last presentation has closed

    def build(self, shell: Shell) -> Scene:
        from pig.ui.scenes.trophies.presentation import Presentation

        return Presentation(shell.services, shell.navigator, shell.roster, self)
