"""How far a game of rounds has been acted out, and the beat that each pig is in."""

from dataclasses import replace
from typing import NamedTuple

from pig.match.rounds import RoundRecord, as_turn_event, face_counts, seen_from, throws_in, touches
from pig.match.setup import Setup
from pig.rules.rounds import Round, RoundEvent, Sat, Thrown
from pig.timeline import script
from pig.timeline.beats import Act, Beat
from pig.timeline.frame import Frame
from pig.timeline.rounds.frame import RoundFrame
from pig.timeline.timing import Timing

_HOP = 0.3  # seconds, as the pigs stand up


class Acting(NamedTuple):
    """A beat, and when it began."""

    beat: Beat
    since: float  # on the playback's clock


class Stage(NamedTuple):
    """What has been shown of a game of rounds.

    A stage never changes: each event gives a new one. So the stage that a move will lead to can be drawn
    ahead without being shown.
    """

    now: Round
    seen: int  # how many of the record's events have been shown
    so_far: list[RoundEvent]  # those of them that belong to the round on screen
    face_counts: tuple[int, ...]
    shared: Acting  # the latest event, as the pig that matters most had it
    lanes: tuple[Acting, ...]  # by seat

    @staticmethod
    def caught_up(record: RoundRecord, timing: Timing, *, clock: float) -> "Stage":
        """Return the stage that shows a record as it stands, with nothing left to act."""
        now = record.now
        hop = timing.motion(_HOP)
        lanes = tuple(
            Acting(Beat(Act.TURN, seen_from(now, seat), status="", motion=hop), since=clock)
            for seat in range(len(now.scores))
        )
        return Stage(
            now=now,
            seen=len(record.events),
            so_far=record.events_of_round(now.number),
            face_counts=face_counts(record.events),
            shared=lanes[leader(now)],
            lanes=lanes,
        )

    @property
    def is_won(self) -> bool:
        return self.shared.beat.act is Act.WIN

    def after(self, event: RoundEvent, setup: Setup, timing: Timing, *, clock: float) -> "Stage":
        """Return the stage as an event begins. Pigs that it does not touch carry on as they were."""

        def part_of(seat: int) -> Acting:
            return Acting(_beat(event, seat, setup, timing), since=clock)

        lanes = tuple(part_of(seat) if touches(event, seat) else lane for seat, lane in enumerate(self.lanes))
        if isinstance(event, Thrown):
            shared = part_of(leader(event.before))
        elif event.seat is None:  # no pig has anything to act when the class sits down
            shared = Acting(replace(self.shared.beat, cues=(), motion=0.0), since=clock)
        else:
            shared = lanes[event.seat]
        counts = zip(self.face_counts, face_counts([event]), strict=True)
        return Stage(
            now=event.after,
            seen=self.seen + 1,
            so_far=[*self.so_far, event],
            face_counts=tuple(earlier + new for earlier, new in counts),
            shared=shared,
            lanes=lanes,
        )

    def won(self, setup: Setup, timing: Timing, *, clock: float) -> "Stage":
        """Return the stage as the winners' celebration begins."""
        win = script.win_beat(seen_from(self.now, seat=0), setup, timing)
        return self._replace(shared=Acting(win, since=clock))

    def reworded(self, setup: Setup, timing: Timing) -> "Stage":
        """Return the same stage in the language now in use."""

        def again(acting: Acting) -> Acting:
            if not acting.beat.status:  # a pig that is only standing has no words
                return acting
            return acting._replace(beat=script.reworded(acting.beat, last=None, setup=setup, timing=timing))

        return self._replace(shared=again(self.shared), lanes=tuple(map(again, self.lanes)))

    def frame(self, common: Frame, *, clock: float) -> RoundFrame:
        """Return what is visible at this time. `common` has what all lanes share, such as the dice."""
        common = common._replace(trail=throws_in(self.so_far))

        def frame_of(acting: Acting) -> Frame:
            return common._replace(beat=acting.beat, age=clock - acting.since)

        rolls = [event for event in self.so_far if isinstance(event, Thrown)]
        banks = [event for event in self.so_far if isinstance(event, Sat)]
        return RoundFrame(
            now=self.now,
            shared=frame_of(self.shared),
            lanes=tuple(map(frame_of, self.lanes)),
            total=sum(sum(roll.faces) for roll in rolls if not roll.is_mishap),
            kept={bank.seat: bank.before.total for bank in banks if bank.seat is not None},
            face_counts=self.face_counts,
        )


def leader(now: Round) -> int:
    """Return the seat with the highest score among those who stand, or among everyone if nobody does."""
    seats = now.standing or range(len(now.scores))
    return max(seats, key=lambda seat: now.scores[seat])


def _beat(event: RoundEvent, seat: int, setup: Setup, timing: Timing) -> Beat:
    """Return one pig's part in an event."""
    if not event.before.standing:  # only pupils are, so this pig acts their part for the crowd
        before = event.before._replace(standing=(seat,))
        after = event.after._replace(standing=(seat,) if event.after.is_open else ())
        event = event._replace(before=before, after=after)
    beat = script.move_beat(as_turn_event(event, seat), setup, timing)
    # When one pig reaches the goal, the others who stood only keep the total.
    is_short_of_the_line = beat.act is Act.FINISH and beat.position.score < beat.position.goal
    return replace(beat, act=Act.BANK) if is_short_of_the_line else beat
