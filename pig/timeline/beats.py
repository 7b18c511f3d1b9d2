"""The script: each event becomes a few beats, each a thing to see and hear for a while."""

from dataclasses import dataclass
from enum import Enum, auto

from pig.match.setup import Setup
from pig.rules.events import Event, Rolled, Stopped, ends_turn
from pig.rules.position import Move, Position
from pig.rules.variant import Effect, Finish, State
from pig.timeline import wording
from pig.timeline.cues import Sound
from pig.timeline.timing import REST, Timing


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

    @property
    def earlier(self) -> Position:
        """Where things travel from."""
        return self.event.before if self.event else self.position

    @property
    def may_hurry(self) -> bool:
        return self.act not in (Act.LOSS, Act.WIPE, Act.CHOICE, Act.WIN)


def _is_near_goal(score: int, goal: int) -> bool:
    return goal - score <= goal // 5


def turn_beat(position: Position, setup: Setup, timing: Timing, recap: str = "") -> Beat:
    name = setup.names[position.seat]
    banner, sound = f"{name}'s turn", Sound.TURN
    if position.is_last_round:
        banner, sound = f"Last round: {name}", Sound.ALERT
    status = f"{recap} {wording.whose_turn(position, setup)}".strip()
    return Beat(Act.TURN, position, status, sound, banner, motion=timing.motion(0.3))


def opening_beat(position: Position, last: Event | None, setup: Setup, timing: Timing) -> Beat:
    """A new game, or one taken up where it was left."""
    recap = wording.what_happened(last, setup) if last else f"{wording.goal_line(setup)}."
    if position.turn_total or position.state is not State.ORDINARY:
        return Beat(Act.TURN, position, recap, Sound.TURN, f"{setup.names[position.seat]}'s turn")
    return turn_beat(position, setup, timing, recap)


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
        is_happy = not setup.people or any(seat in setup.people for seat in after.winners)
        jingle = Sound.WIN if is_happy else Sound.LOSS
        final = shown if before.seat in after.winners else shown._replace(seat=after.winners[0])
        cheer, headline = wording.who_won(after, setup), wording.headline(after, setup)
        beats.append(
            Beat(Act.WIN, final, cheer, jingle, headline, timing.pause(1.3, 1.0), timing.motion(1.3))
        )
    elif ends_turn(event) or act is Act.WIPE:
        beats.append(turn_beat(after, setup, timing, status))
    return beats


_Staging = tuple[Act, Sound, str, float, float]  # act, sound, banner, hold, motion


def _roll_staging(event: Rolled, timing: Timing) -> _Staging:
    oops = timing.pause(1.4, at_least=1.05)
    match event.effect, event.after.state:
        case Effect.SCORE, State.BONUS:
            return Act.BONUS, Sound.BONUS, "Double! Bonus roll", 0.0, 0.4
        case Effect.SCORE, _:
            return Act.SCORE, Sound.COIN, wording.reminder(event.after), 0.0, 0.4
        case Effect.KEEP, State.PENDING:
            # Long enough for the button that rolled the 1 to have rested.
            return Act.CHOICE, Sound.CHOICE, "Second chance?", timing.pause(0.6, at_least=REST), 0.4
        case Effect.KEEP, _:
            return Act.SPARED, Sound.SPARED, "Phew! Safe", 0.0, 0.4
        case Effect.PIG_OUT, _:
            return Act.LOSS, Sound.OINK, "Pig-out!", oops, 0.9
        case Effect.OVERSHOOT, _:
            return Act.LOSS, Sound.OINK, "Too far!", oops, 0.9
        case Effect.WIPE | Effect.RESTART, _:
            return Act.WIPE, Sound.WIPE, "Back to 0!", oops * 1.3, 1.2
        case _:
            cheer = "Spot on!" if event.before.variant.finish is Finish.EXACT else "Over the line!"
            return Act.FINISH, Sound.FINISH, cheer, timing.pause(0.9), 0.8


def _stop_staging(event: Stopped, setup: Setup, timing: Timing) -> _Staging:
    if event.move is Move.GIVE_UP:
        return Act.LOSS, Sound.OINK, "Gave up", timing.pause(1.2, at_least=1.05), 0.9
    before = event.before
    score = event.after.scores[before.seat]
    if _is_near_goal(score, before.goal) and not _is_near_goal(before.score, before.goal):
        return Act.BANK, Sound.BANK, f"{setup.names[before.seat]} is close!", timing.pause(1.4, 1.0), 0.8
    return Act.BANK, Sound.BANK, "", timing.pause(0.9, at_least=0.6), 0.8
