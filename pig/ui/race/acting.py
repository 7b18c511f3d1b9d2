"""Where each pig is and how it feels, at any moment of a beat. Places are in points along the track."""

from typing import NamedTuple

from pig.rules.events import Rolled
from pig.rules.variant import Effect
from pig.timeline import drama
from pig.timeline.beats import Act
from pig.timeline.cues import Mood
from pig.timeline.drama import FLAG_PLANTED, SPLASH, TAPE_BREAKS, Mishap
from pig.timeline.frame import SCARY_STAKE, Frame
from pig.ui.framework.easing import arc, blend, ease_in_out, part

# Stretches of a beat's travel.
_SLIDE = (0.42, 0.92)
_RUN_UP = 0.2  # of an overshoot, spent running into the tape
_COINS_DROP = (0.0, 0.45)
_CARPET_UNROLLS = (0.3, 0.8)
_FLAG_FLIES = (0.35, FLAG_PLANTED)

TROT = (0, 3)  # few strides, because each is a large picture
_STRIDES_A_SECOND = 11
_CLOSE_TO_WINNING = 6


# How high each throws the pig, in pig sizes.
LEAPS = {Mishap.SHRUG: 0.07, Mishap.STUMBLE: 0.12, Mishap.FALL: 0.28, Mishap.DISASTER: 0.55}


class Runner(NamedTuple):
    """The pig whose turn it is. Heights are in pig sizes."""

    place: float
    carpet: float  # what is banked, which counts up at a bank
    flag: float
    mood: Mood
    load: float = 0.0  # the points in the tower on its back
    lift: float = 0.0
    flag_lift: float = 0.0
    stride: int | None = None
    somersault: float = 0.0  # turns, backwards


def points_lost(frame: Frame) -> int:
    return drama.points_lost(frame.beat.event) if frame.beat.event else 0


def mishap(frame: Frame) -> Mishap | None:
    if frame.beat.act not in (Act.LOSS, Act.WIPE):
        return None
    return Mishap.of(points_lost(frame))


def _is_overshoot(frame: Frame) -> bool:
    event = frame.beat.event
    return isinstance(event, Rolled) and event.effect is Effect.OVERSHOOT


def furthest(frame: Frame) -> float:
    """The furthest that the mover gets in this beat, which is where it slips if it does."""
    now, then = frame.position, frame.beat.earlier
    if _is_overshoot(frame):
        return now.goal - 0.75
    return max(then.score + then.turn_total, now.score + now.turn_total)


def mishap_travel(frame: Frame) -> float:
    """How far the fall has got. A pig that goes too far runs into the tape first."""
    return part(frame.travel, _RUN_UP, 1) if _is_overshoot(frame) else frame.travel


_latest: tuple[Frame, Runner] | None = None


def runner(frame: Frame) -> Runner:
    """Most layers ask about the same frame, which is slower to hash than to work out."""
    global _latest
    if _latest is None or _latest[0] is not frame:
        _latest = frame, _runner(frame)
    return _latest[1]


def _runner(frame: Frame) -> Runner:
    now, act, travel = frame.position, frame.beat.act, frame.travel
    if (size := mishap(frame)) is not None:
        return _slipping(frame, size)
    if act is Act.BANK:
        return _banking(frame)
    if act is Act.FINISH:
        return _finishing(frame)
    standing = Runner(
        now.score + now.turn_total, now.score, now.score, frame.mood(now.seat), load=now.turn_total
    )
    if travel >= 1 or act is Act.WIN:
        return standing
    if act in (Act.SCORE, Act.BONUS):
        place = blend(now.score + frame.beat.earlier.turn_total, standing.place, ease_in_out(travel))
        return standing._replace(place=place, mood=Mood.KEEN, stride=_stride(frame), lift=0.05 * arc(travel))
    return standing._replace(lift=0.14 * arc(travel))


def _stride(frame: Frame) -> int:
    return TROT[int(frame.age * _STRIDES_A_SECOND) % len(TROT)]


def _banking(frame: Frame) -> Runner:
    then, score, travel = frame.beat.earlier, frame.position.score, frame.travel
    flight = part(travel, *_FLAG_FLIES)
    return Runner(
        # In one die for all, a rival's winning roll banks its points for this pig too.
        place=blend(then.score + then.turn_total, score, part(travel, *_COINS_DROP)),
        carpet=blend(then.score, score, ease_in_out(part(travel, *_CARPET_UNROLLS))),
        flag=blend(then.score, score, flight),
        mood=Mood.PROUD,
        load=then.turn_total * (1 - part(travel, *_COINS_DROP)),
        lift=0.1 * arc(part(travel, _COINS_DROP[1], FLAG_PLANTED)),
        flag_lift=0.45 * arc(flight),
    )


def _finishing(frame: Frame) -> Runner:
    then, goal, travel = frame.beat.earlier, frame.position.goal, frame.travel
    # Its nose meets the tape a point short of the goal, and the last point carries it through.
    to_tape = blend(then.score + then.turn_total, goal - 1, part(travel, 0, TAPE_BREAKS) ** 1.5)
    through = part(travel, TAPE_BREAKS, 0.8)
    is_running = through < 1
    return Runner(
        place=to_tape + through,
        carpet=blend(then.score, frame.position.score, part(travel, TAPE_BREAKS, 1)),
        flag=then.score,
        mood=Mood.KEEN if is_running else Mood.CHEERING,
        load=then.turn_total * (1 - through),
        lift=0.2 * arc(through),
        stride=_stride(frame) if is_running else None,
    )


def _slipping(frame: Frame, size: Mishap) -> Runner:
    then, score, travel = frame.beat.earlier, frame.position.score, mishap_travel(frame)
    if travel == 0 and _is_overshoot(frame):
        place = blend(then.score + then.turn_total, furthest(frame), frame.travel / _RUN_UP)
        return Runner(place, then.score, then.score, Mood.KEEN, load=then.turn_total, stride=_stride(frame))
    place = blend(furthest(frame), score, ease_in_out(part(travel, *_SLIDE)))
    carpet = min(then.score, place)  # a wipe takes the carpet and the flag back with it
    flight = part(travel, 0, SPLASH)
    slipping = Runner(place, carpet, carpet, Mood.MUDDY, lift=LEAPS[size] * arc(flight))
    if size is Mishap.SHRUG:
        return slipping._replace(mood=Mood.SHRUGGING)
    if size is Mishap.STUMBLE:
        return slipping._replace(mood=Mood.STUMBLING)
    if flight == 1:
        return slipping
    turns = 1.5 if size is Mishap.DISASTER else 0.5  # either way it lands on its back
    return slipping._replace(mood=Mood.SCARED, somersault=turns * flight)


def watcher_mood(frame: Frame, seat: int) -> Mood:
    now, act = frame.position, frame.beat.act
    score, movers_place = now.scores[seat], now.score + now.turn_total
    if act is Act.WIN or score >= now.goal:
        return frame.mood(seat)
    if (size := mishap(frame)) is not None:
        return Mood.CALM if size is Mishap.SHRUG else Mood.WINCING
    if act is Act.BANK:
        is_overtaken = frame.beat.earlier.score <= score < now.score
        return Mood.NERVOUS if is_overtaken else Mood.CLAPPING
    if frame.suspense or act in (Act.CHOICE, Act.FINISH) or frame.stake >= SCARY_STAKE:
        return Mood.GASPING
    is_being_passed = now.score <= score < movers_place and score > 0
    return Mood.NERVOUS if is_being_passed or now.needed <= _CLOSE_TO_WINNING else Mood.CALM
