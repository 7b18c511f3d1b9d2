"""One person's wind-up pig while it is on the bench: its cards, and what it has won."""

from collections.abc import Mapping
from typing import NamedTuple

from pig.family import workshop
from pig.family.people import Person
from pig.family.winnings import Winnings
from pig.family.workshop import CHALLENGES, Challenge
from pig.strategy.levels import Level
from pig.strategy.wind_up import Card, Rule
from pig.ui.shell.roster import Roster

# What a card says when it is first put in. None is near the best, so that there is something to find.
_FIRST_NUMBERS = {Card.HOLD: 10, Card.DASH: 5, Card.PACE: 2, Card.ROLLS: 3}


class News(NamedTuple):
    """The latest challenge to be passed, and the prizes that are won but have not been presented."""

    challenge: Challenge
    winnings: Winnings


class Project:
    """The pig that one person is building. Every change is saved at once, and is always a playable rule."""

    def __init__(self, roster: Roster, maker: Person) -> None:
        self._roster = roster
        self.maker_id = maker.id
        self.rule = maker.wind_up
        self.feats = maker.feats
        self.news: News | None = None
        self._numbers = _FIRST_NUMBERS | self.rule.cards  # a card keeps its number while it is out
        self._brought = set(self.rule.cards)  # a rule that was written by hand may be ahead of the puzzle

    @property
    def maker(self) -> Person:
        return self._roster.person(self.maker_id)

    def challenge_before(self, card: Card) -> Challenge | None:
        """Return what must be done to win a card, or None if they have it."""
        return None if card in self._brought else workshop.challenge_before(card, self.feats)

    def may_take_out(self, card: Card) -> bool:
        """Whether the other cards would make a rule without this one."""
        try:
            self.rule.with_card(card, None)
        except ValueError:
            return False
        return True

    def put_in(self, card: Card) -> None:
        """Put in a spare card. The pace card brings with it the hold card that it changes."""
        if card is Card.PACE and self.rule.hold is None:
            self.put_in(Card.HOLD)
        self.write(card, self._numbers[card])

    def write(self, card: Card, number: int | None) -> None:
        """Write a number on a card, or for None take the card out."""
        self.rule = self.rule.with_card(card, number)
        self._numbers |= self.rule.cards
        self._roster.keep_wind_up(self.maker_id, self.rule)

    def neighbours(self, card: Card) -> list[Rule]:
        """Return the rules that one press on this card could make."""
        number = self.rule.cards.get(card)
        if number is None:
            return []
        return [self.rule.with_card(card, near) for near in (number + 1, number - 1) if near in card.numbers]

    def claim(self, chances: Mapping[Level, float]) -> bool:
        """Give the maker whatever these chances of the rule have newly won. Return whether there was any."""
        earned = [each for each in CHALLENGES if each.is_passed_by(chances[each.rival])]
        new = [challenge for challenge in earned if challenge.feat not in self.feats]
        for challenge in new:
            self.feats |= {challenge.feat}
            if won := self._roster.give_feat(self.maker_id, challenge.feat):
                earlier = self.news.winnings.prizes if self.news else ()
                self.news = News(challenge, won._replace(prizes=(*earlier, *won.prizes)))
        return bool(new)
