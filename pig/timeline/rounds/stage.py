"""How far a game of rounds has been acted out, and the beat that each pig is in."""

from dataclasses import replace
from typing import NamedTuple

from pig.match.rounds import as_turn_event, by_round, face_counts, seen_from, throws_in, touches
from pig.match.setup import Setup
from pig.rules.rounds import Round, RoundEvent, Sat, Thrown
from pig.rules.variant import Effect
from pig.timeline import script
from pig.timeline.beats import Act, Beat
from pig.timeline.frame import Frame
from pig.timeline.rounds.frame import RoundFrame
from pig.timeline.timing import Timing

_HOP = 0.3  # seconds, as the pigs stand up


class Acting(NamedTuple):
    beat: Beat
    since: float  # on the director's clock


class Stage(NamedTuple):
    """It never changes, so the one that a move will lead to can be drawn ahead without being shown."""

    now: Round
    seen: list[RoundEvent]
    so_far: list[RoundEvent]  # those of the round on screen
    face_counts: tuple[int, ...]
    shared: Acting  # the latest event, as the pig that matters most had it
    lanes: tuple[Acting, ...]

    @staticmethod
    def standing(now: Round, seen: list[RoundEvent], timing: Timing, clock: float) -> "Stage":
        """At the start of a round, or in the middle of one with nothing left to act."""
        so_far = next((events for events in by_round(seen) if events[0].before.number == now.number), [])
        beats = (
            Beat(Act.TURN, seen_from(now, seat), "", motion=timing.motion(_HOP))
            for seat in range(len(now.scores))
        )
        lanes = tuple(Acting(beat, clock) for beat in beats)
        return Stage(now, list(seen), so_far, face_counts(seen), lanes[leader(now)], lanes)

    @property
    def is_won(self) -> bool:
        return self.shared.beat.act is Act.WIN

    def after(self, event: RoundEvent, setup: Setup, timing: Timing, clock: float) -> "Stage":
        lanes = list(self.lanes)
        for seat in range(len(lanes)):
            if touches(event, seat):
                lanes[seat] = Acting(_beat(event, seat, setup, timing), clock)
        if isinstance(event, Thrown):
            shared = Acting(_beat(event, leader(event.before), setup, timing), clock)
        elif event.seat is None:  # no pig has anything to act when the class sits down
            shared = Acting(replace(self.shared.beat, cues=(), motion=0.0), clock)
        else:
            shared = lanes[event.seat]
        seen = [*self.seen, event]
        return Stage(event.after, seen, [*self.so_far, event], face_counts(seen), shared, tuple(lanes))

    def won(self, setup: Setup, timing: Timing, clock: float) -> "Stage":
        return self._replace(shared=Acting(script.win_beat(seen_from(self.now, 0), setup, timing), clock))

    def reworded(self, setup: Setup, timing: Timing) -> "Stage":
        """In the language now in use. A pig that is only standing has no words."""

        def again(acting: Acting) -> Acting:
            beat = acting.beat
            return acting._replace(beat=script.reworded(beat, None, setup, timing)) if beat.status else acting

        return self._replace(shared=again(self.shared), lanes=tuple(map(again, self.lanes)))

    def frame(self, around: Frame, clock: float) -> RoundFrame:
        """`around` has all that is the same in every lane, such as the dice."""
        age = clock - self.shared.since
        shared = around._replace(beat=self.shared.beat, age=age, trail=throws_in(self.so_far))
        lanes = tuple(shared._replace(beat=beat, age=clock - since) for beat, since in self.lanes)
        scoring = [
            each for each in self.so_far if isinstance(each, Thrown) and each.effect is not Effect.PIG_OUT
        ]
        banks = [each for each in self.so_far if isinstance(each, Sat)]
        kept = {bank.seat: bank.before.total for bank in banks if bank.seat is not None}
        return RoundFrame(
            self.now, shared, lanes, sum(sum(each.faces) for each in scoring), kept, self.face_counts
        )


def leader(now: Round) -> int:
    """Of those who are standing, or else of everyone."""
    return max(now.standing or range(len(now.scores)), key=lambda seat: now.scores[seat])


def _beat(event: RoundEvent, seat: int, setup: Setup, timing: Timing) -> Beat:
    if not event.before.standing:  # only pupils are, so this pig acts their part for the crowd
        after = event.after._replace(standing=(seat,) if event.after.is_open else ())
        event = event._replace(before=event.before._replace(standing=(seat,)), after=after)
    beat = script.beats_for(as_turn_event(event, seat), setup, timing)[0]
    is_short_of_the_line = beat.act is Act.FINISH and beat.position.score < beat.position.goal
    return replace(beat, act=Act.BANK) if is_short_of_the_line else beat
