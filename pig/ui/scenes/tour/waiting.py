"""The races of the Tour that someone has left unfinished."""

from typing import NamedTuple

from pig.family.people import Person
from pig.family.tour import TOUR, TourStall
from pig.i18n import counted
from pig.match.match import Match
from pig.match.prizes import Rosette
from pig.session.unfinished import UnfinishedGames


class WaitingRace(NamedTuple):
    """A race that has begun and can be continued, and what it is for."""

    stall: TourStall
    rosette: Rosette
    game: Match

    @property
    def score(self) -> str:
        """How it stands, as a sentence for its visitor."""
        own, theirs = self.game.position.scores
        _visitor, rival = self.game.setup.names
        return counted("You have {count}, and {rival} has {theirs}.", own, rival=rival, theirs=theirs)


def waiting_races(unfinished: UnfinishedGames, person: Person) -> list[WaitingRace]:
    """Return a person's unfinished races, with the one that was played last first."""
    races = [
        WaitingRace(stall, rosette, game)
        for stall in TOUR
        for rosette in (Rosette.RACE, Rosette.HARD)
        if (game := unfinished.of(stall.race(person, rosette), rosette)) and game.has_begun
    ]
    return sorted(races, key=lambda race: unfinished.games.index(race.game))
