"""Where each pig is and how it feels, at any moment of a beat. Places are in points along the track.

The mover is the pig whose turn it is, and the others are watchers. The mover's banked points are a carpet
with a flag at its end, and its turn total is a tower of coins that it carries on beyond the flag.
"""

from typing import NamedTuple

from pig.rules.events import Rolled
from pig.rules.position import Position
from pig.rules.variant import Effect
from pig.timeline import drama
from pig.timeline.beats import Act, Beat
from pig.timeline.cues import Mood
from pig.timeline.drama import FLAG_PLANTED, SPLASH, TAPE_BREAKS, Mishap
from pig.timeline.frame import SCARY_STAKE, Frame
from pig.ui.framework.easing import arc, blend, ease_in_out, part

# Stretches of a beat's travel, from their start to their end.
_RUN_UP = (0.0, 0.2)  # of a throw that goes too far: the pig runs into the tape before it slips
_SLIDE = (0.42, 0.92)
_COINS_DROP = (0.0, 0.45)
_PROUD_HOP = (0.45, FLAG_PLANTED)
_CARPET_UNROLLS = (0.3, 0.8)
_FLAG_FLIES = (0.35, FLAG_PLANTED)
_THROUGH_THE_TAPE = (TAPE_BREAKS, 0.8)

# How high things rise, in pig sizes.
LEAPS = {Mishap.SHRUG: 0.07, Mishap.STUMBLE: 0.12, Mishap.FALL: 0.28, Mishap.DISASTER: 0.55}
_TROT_LIFT = 0.05
_HOP_LIFT = 0.14
_PROUD_LIFT = 0.1
_FINISH_LIFT = 0.2
_FLAG_LIFT = 0.45

TROT = (0, 3)  # few strides, because each is a large picture
_STRIDES_A_SECOND = 11
_SOMERSAULTS = {Mishap.FALL: 0.5, Mishap.DISASTER: 1.5}  # either way it lands on its back
_SPRINT = 1.5  # the power of time by which a winner speeds up
_SHORT_OF_THE_TAPE = 0.25  # points: where a pig that has gone too far is stopped
_CLOSE_TO_WINNING = 6  # points


class Runner(NamedTuple):
    """The mover at one moment. Heights are in pig sizes."""

    place: float
    carpet: float  # what is banked, which counts up at a bank
    flag: float
    mood: Mood
    load: float = 0.0  # the points in the tower on its back
    lift: float = 0.0
    flag_lift: float = 0.0
    stride: int | None = None  # None while it is not running
    somersault: float = 0.0  # turns, backwards


def ending(frame: Frame) -> Frame:
    """Return the frame as it will be when the beat's motion is over."""
    return frame._replace(age=frame.beat.motion)


def points_lost(frame: Frame) -> int:
    return drama.points_lost(frame.beat.event) if frame.beat.event else 0


def mishap(frame: Frame) -> Mishap | None:
    """Return the size of the loss that this beat shows, or None if it shows none."""
    if frame.beat.act not in (Act.LOSS, Act.WIPE):
        return None
    return Mishap.of(points_lost(frame))


def furthest(frame: Frame) -> float:
    """Return the furthest that the mover gets in this beat, which is where it slips if it does."""
    if _has_gone_too_far(frame):
        return frame.position.goal - _SHORT_OF_THE_TAPE
    return max(_place(frame.beat.earlier), _place(frame.position))


def mishap_travel(frame: Frame) -> float:
    """Return how far the fall has got. A pig that goes too far runs into the tape first."""
    if _has_gone_too_far(frame):
        _start, slips = _RUN_UP
        return part(frame.travel, slips, 1)
    return frame.travel


_latest: tuple[Frame, Runner] | None = None


def runner(frame: Frame) -> Runner:
    """Return the mover as it is in this frame.

    Most layers ask about the same frame, so the last answer is kept. It is matched by identity, because a
    frame is slower to hash than the answer is to work out.
    """
    global _latest
    if _latest is None or _latest[0] is not frame:
        _latest = (frame, _runner(frame))
    return _latest[1]


_latest_ending: tuple[Beat, Runner] | None = None


def final_runner(frame: Frame) -> Runner:
    """Return where the mover will be when the beat's motion is over. It is worked out once for each beat."""
    global _latest_ending
    if _latest_ending is None or _latest_ending[0] is not frame.beat:
        _latest_ending = (frame.beat, _runner(ending(frame)))
    return _latest_ending[1]


def watcher_mood(frame: Frame, seat: int) -> Mood:
    """Return how a waiting pig takes what is happening to the mover."""
    now = frame.position
    act = frame.beat.act
    score = now.scores[seat]
    if cheering := frame.cheering(seat):
        return cheering
    if act is Act.WIN or score >= now.goal:
        return frame.mood(seat)
    if (size := mishap(frame)) is not None:
        return Mood.CALM if size is Mishap.SHRUG else Mood.WINCING
    if act is Act.BANK:
        is_overtaken = frame.beat.earlier.score <= score < now.score
        return Mood.NERVOUS if is_overtaken else Mood.CLAPPING
    if frame.suspense or act in (Act.CHOICE, Act.FINISH) or frame.stake >= SCARY_STAKE:
        return Mood.GASPING
    is_being_passed = score > 0 and now.score <= score < _place(now)
    return Mood.NERVOUS if is_being_passed or now.needed <= _CLOSE_TO_WINNING else Mood.CALM


def _place(position: Position) -> int:
    return position.score + position.turn_total


def _has_gone_too_far(frame: Frame) -> bool:
    """Whether the throw passed a goal that must be reached exactly."""
    event = frame.beat.event
    return isinstance(event, Rolled) and event.effect is Effect.OVERSHOOT


def _stride(frame: Frame) -> int:
    return TROT[int(frame.age * _STRIDES_A_SECOND) % len(TROT)]


def _runner(frame: Frame) -> Runner:
    act = frame.beat.act
    if (size := mishap(frame)) is not None:
        return _slipping(frame, size)
    if act is Act.BANK:
        return _banking(frame)
    if act is Act.FINISH:
        return _finishing(frame)

    now = frame.position
    travel = frame.travel
    standing = Runner(
        place=_place(now), carpet=now.score, flag=now.score, mood=frame.mood(now.seat), load=now.turn_total
    )
    if travel >= 1 or act is Act.WIN:
        return standing
    if act in (Act.SCORE, Act.BONUS):
        return standing._replace(
            place=blend(now.score + frame.beat.earlier.turn_total, standing.place, ease_in_out(travel)),
            mood=Mood.KEEN,
            stride=_stride(frame),
            lift=_TROT_LIFT * arc(travel),
        )
    return standing._replace(lift=_HOP_LIFT * arc(travel))


def _banking(frame: Frame) -> Runner:
    """Drop the coins into the pig, and bring the carpet and the flag up to it."""
    then = frame.beat.earlier
    score = frame.position.score
    travel = frame.travel
    dropped = part(travel, *_COINS_DROP)
    flight = part(travel, *_FLAG_FLIES)
    return Runner(
        # In one die for all, a rival's winning roll banks its points for this pig too.
        place=blend(_place(then), score, dropped),
        carpet=blend(then.score, score, ease_in_out(part(travel, *_CARPET_UNROLLS))),
        flag=blend(then.score, score, flight),
        mood=Mood.PROUD,
        load=then.turn_total * (1 - dropped),
        lift=_PROUD_LIFT * arc(part(travel, *_PROUD_HOP)),
        flag_lift=_FLAG_LIFT * arc(flight),
    )


def _finishing(frame: Frame) -> Runner:
    """Sprint at the tape. It breaks as the pig's nose reaches the goal, and the pig runs on to its score."""
    then = frame.beat.earlier
    now = frame.position
    travel = frame.travel
    to_tape = blend(_place(then), now.goal, part(travel, 0, TAPE_BREAKS) ** _SPRINT)
    through = part(travel, *_THROUGH_THE_TAPE)
    is_running = through < 1
    carpet = blend(then.score, now.score, part(travel, TAPE_BREAKS, 1))
    return Runner(
        place=to_tape + (now.score - now.goal) * through,
        carpet=carpet,
        flag=carpet,
        mood=Mood.KEEN if is_running else Mood.CHEERING,
        load=then.turn_total * (1 - through),
        lift=_FINISH_LIFT * arc(through),
        stride=_stride(frame) if is_running else None,
    )


def _slipping(frame: Frame, size: Mishap) -> Runner:
    """Throw the pig in the air, as high as its loss is large, and slide it back to what it has left."""
    travel = mishap_travel(frame)
    if travel == 0 and _has_gone_too_far(frame):
        return _running_into_the_tape(frame)
    place = blend(furthest(frame), frame.position.score, ease_in_out(part(travel, *_SLIDE)))
    carpet = min(frame.beat.earlier.score, place)  # a wipe takes the carpet and the flag back with it
    flight = part(travel, 0, SPLASH)
    muddy = Runner(place=place, carpet=carpet, flag=carpet, mood=Mood.MUDDY, lift=LEAPS[size] * arc(flight))
    if size is Mishap.SHRUG:
        return muddy._replace(mood=Mood.SHRUGGING)
    if size is Mishap.STUMBLE:
        return muddy._replace(mood=Mood.STUMBLING)
    if flight < 1:
        return muddy._replace(mood=Mood.SCARED, somersault=_SOMERSAULTS[size] * flight)
    return muddy


def _running_into_the_tape(frame: Frame) -> Runner:
    then = frame.beat.earlier
    return Runner(
        place=blend(_place(then), furthest(frame), part(frame.travel, *_RUN_UP)),
        carpet=then.score,
        flag=then.score,
        mood=Mood.KEEN,
        load=then.turn_total,
        stride=_stride(frame),
    )
