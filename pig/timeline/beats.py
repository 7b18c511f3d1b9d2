"""The script: each event becomes a few beats, each a thing to see and hear for a while."""

from dataclasses import dataclass, replace
from enum import Enum, auto
from typing import NamedTuple

from pig.i18n import _, sentences
from pig.match.setup import Setup
from pig.rules.events import Event, Rolled, Stopped, ends_turn
from pig.rules.position import Move, Position
from pig.rules.risk import at_risk
from pig.rules.variant import Effect, Finish, State
from pig.timeline import wording
from pig.timeline.cues import Sound
from pig.timeline.timing import Timing


class Act(Enum):
    TURN = auto()
    SCORE = auto()
    BONUS = auto()
    SPARED = auto()
    CHOICE = auto()
    LOSS = auto()  # the turn total is lost
    WIPE = auto()  # and the score with it
    BANK = auto()
    FINISH = auto()
    WIN = auto()


@dataclass(frozen=True)
class Beat:
    act: Act
    position: Position  # what the board shows: the mover keeps the spotlight until the next TURN
    status: str
    sound: Sound | None
    banner: str = ""
    hold: float = 0.0  # seconds before the game may go on
    motion: float = 0.0  # seconds that things travel for, which may outlast the hold
    event: Event | None = None
    spoken: str = ""  # what speech says, if that is less than the status

    @property
    def earlier(self) -> Position:
        """Where things travel from."""
        return self.event.before if self.event else self.position

    @property
    def may_hurry(self) -> bool:
        return self.act not in (Act.LOSS, Act.WIPE, Act.CHOICE, Act.WIN)

    @property
    def is_fresh_decision(self) -> bool:
        """A new turn or a second chance, which a press that was meant for the last move must not answer."""
        return self.act in (Act.TURN, Act.CHOICE)

    @property
    def awaits_move(self) -> bool:
        return self.act in (Act.TURN, Act.SCORE, Act.BONUS, Act.SPARED, Act.CHOICE)


class _Staging(NamedTuple):
    act: Act
    sound: Sound
    banner: str
    hold: float
    motion: float  # at normal pace


def opening_beat(position: Position, last: Event | None, setup: Setup, timing: Timing) -> Beat:
    """The first beat of a new game, or of one taken up where it was left."""
    recap = wording.what_happened(last, setup) if last else wording.goal_sentence(setup)
    if position.turn_total or position.state is not State.ORDINARY:
        banner = _("{name}'s turn").format(name=setup.names[position.seat])
        return Beat(Act.TURN, position, recap, Sound.TURN, banner)
    return replace(_turn_beat(position, setup, timing, recap), spoken="")


def beats_for(event: Event, setup: Setup, timing: Timing) -> list[Beat]:
    before, after = event.before, event.after
    status = wording.what_happened(event, setup)
    if isinstance(event, Rolled):
        act, sound, banner, hold, motion = _roll_staging(event, timing)
    else:
        act, sound, banner, hold, motion = _stop_staging(event, setup, timing)
    shown = after._replace(seat=before.seat, turns_played=before.turns_played)
    beats = [Beat(act, shown, status, sound, banner, hold, timing.motion(motion), event)]
    if after.winners:
        beats.append(_win_beat(shown, setup, timing))
    elif ends_turn(event) or act is Act.WIPE:
        beats.append(_turn_beat(after, setup, timing, status))
    return beats


def _turn_beat(position: Position, setup: Setup, timing: Timing, recap: str) -> Beat:
    name, news = setup.names[position.seat], wording.whose_turn(position, setup)
    if position.is_last_round:
        banner, sound = _("Last round: {name}").format(name=name), Sound.ALERT
    else:
        banner, sound = _("{name}'s turn").format(name=name), Sound.TURN
    status = sentences(recap, news)  # the recap has just been read out, so only the news is spoken
    return Beat(Act.TURN, position, status, sound, banner, motion=timing.motion(0.3), spoken=news)


def _win_beat(final: Position, setup: Setup, timing: Timing) -> Beat:
    is_happy = not setup.people or any(seat in setup.people for seat in final.winners)
    if final.seat not in final.winners:
        final = final._replace(seat=final.winners[0])
    return Beat(
        Act.WIN,
        final,
        wording.who_won(final, setup),
        Sound.WIN if is_happy else Sound.LOSS,
        wording.headline(final, setup),
        hold=timing.pause(1.3, at_least=1.0),
        motion=timing.motion(1.3),
    )


def _roll_staging(event: Rolled, timing: Timing) -> _Staging:
    oops = timing.pause(1.4, at_least=1.05)
    match event.effect:
        case Effect.SCORE if at_risk(event.after).is_safe:
            return _Staging(Act.BONUS, Sound.BONUS, _("Double! Bonus roll"), hold=0.0, motion=0.4)
        case Effect.SCORE:
            return _Staging(Act.SCORE, Sound.COIN, wording.reminder(event.after), hold=0.0, motion=0.4)
        case Effect.KEEP if event.after.is_second_chance:
            hold = timing.pause(0.6, at_least=0.5)
            return _Staging(Act.CHOICE, Sound.CHOICE, _("Second chance?"), hold, motion=0.4)
        case Effect.KEEP:
            return _Staging(Act.SPARED, Sound.SPARED, _("Phew! Shield used"), hold=0.0, motion=0.4)
        case Effect.PIG_OUT:
            return _Staging(Act.LOSS, Sound.OINK, _("Pig-out!"), oops, motion=0.9)
        case Effect.OVERSHOOT:
            return _Staging(Act.LOSS, Sound.OINK, _("Too far!"), oops, motion=0.9)
        case Effect.WIPE | Effect.RESTART:
            return _Staging(Act.WIPE, Sound.WIPE, _("Back to 0!"), oops * 1.3, motion=1.2)
        case Effect.FINISH:
            cheer = _("Spot on!") if event.before.variant.finish is Finish.EXACT else _("Over the line!")
            return _Staging(Act.FINISH, Sound.FINISH, cheer, timing.pause(0.9), motion=0.8)


def _stop_staging(event: Stopped, setup: Setup, timing: Timing) -> _Staging:
    if event.move is Move.GIVE_UP:
        return _Staging(Act.LOSS, Sound.OINK, _("Gave up"), timing.pause(1.2, at_least=1.05), motion=0.9)
    before = event.before
    score = event.after.scores[before.seat]
    if _is_near_goal(score, before.goal) and not _is_near_goal(before.score, before.goal):
        banner = _("{name} is close!").format(name=setup.names[before.seat])
        return _Staging(Act.BANK, Sound.BANK, banner, timing.pause(1.4, at_least=1.0), motion=0.8)
    return _Staging(Act.BANK, Sound.BANK, "", timing.pause(0.9, at_least=0.6), motion=0.8)


def _is_near_goal(score: int, goal: int) -> bool:
    return goal - score <= goal // 5
