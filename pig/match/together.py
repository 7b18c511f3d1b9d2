"""A game of one die for all."""

from functools import cached_property

from pig.match.match import Match
from pig.match.rounds import RoundRecord, as_turn_event, seen_from, touches
from pig.match.setup import Setup, Way
from pig.rules.rounds import RoundEvent, first_round
from pig.rules.variant import Faces


class TogetherMatch(Match):
    """A match played in rounds, in which everyone shares the dice.

    Its moves are made with `throw` and `bank`, and kept in `record`. For the screens that all games share,
    `position` has the scores, and `events` retells each finished round as a turn for every seat.
    """

    @cached_property
    def record(self) -> RoundRecord:
        return RoundRecord(first_round(self.setup.variant, self.position.scores, self.setup.goal))

    @property
    def _moves_made(self) -> int:
        return len(self.record.events)

    def _let_latecomers_in(self) -> None:
        record = self.record
        record.seats = self._seats_due
        if len(self.position.scores) < len(record.now.scores):
            self.position = seen_from(record.now, seat=0)

    @property
    def has_begun(self) -> bool:
        return bool(self.record.events)

    def throw(self, faces: Faces) -> RoundEvent:
        """Record a throw for everyone standing."""
        return self._retell(self.record.throw(faces))

    def bank(self, seat: int) -> RoundEvent:
        """Record that this seat sits down with the total."""
        return self._retell(self.record.sit(seat))

    def _retell(self, event: RoundEvent) -> RoundEvent:
        """Bring `position` and `events` up to date with an event that has just been recorded."""
        after = event.after
        self.position = seen_from(after, after.winners[0] if after.winners else 0)
        if not after.is_open:
            finished = self.record.events_of_round(after.number)
            # Winners go last, so that the last event holds the final position, as in any game.
            for seat in sorted(range(len(after.scores)), key=lambda seat: seat in after.winners):
                self.events += [as_turn_event(each, seat) for each in finished if touches(each, seat)]
        self._let_latecomers_in()
        return event


def kind_of_match(setup: Setup) -> type[Match]:
    """Return the class that plays this set-up."""
    return TogetherMatch if setup.way is Way.TOGETHER else Match
