"""The script: each event becomes a beat or two, with drama in proportion to what was at stake."""

from dataclasses import replace
from typing import NamedTuple

from pig.i18n import _, sentences
from pig.match.setup import Setup
from pig.rules.events import Event, Rolled, Stopped, ends_turn
from pig.rules.position import Move, Position
from pig.rules.risk import at_risk
from pig.rules.variant import Effect, Finish, State
from pig.timeline import drama, wording
from pig.timeline.beats import Act, Beat
from pig.timeline.cues import Cue, Sound
from pig.timeline.drama import Mishap
from pig.timeline.timing import COMPUTER, PERSON, Tempo, Timing

# Seconds at normal pace.
_TURN_MOTION = 0.3
_ESCAPE_MOTION = 0.4  # a 1 that costs nothing, or nothing yet
_CHOICE_HOLD = 0.6
_MISHAP_MOTION = {Mishap.SHRUG: 0.5, Mishap.STUMBLE: 0.8, Mishap.FALL: 1.2, Mishap.DISASTER: 1.6}
_AFTER_MISHAP = 0.4
_AFTER_BANK = 0.05  # the pig is still for this long before the turn passes
_FINISH_MOTION = 1.0
_FINISH_HOLD = 1.1
_WIN = 2.6

# The shortest holds, in seconds at any pace.
_SHORTEST_DECISION = 0.5  # so that a button can have rested before the next decision arrives
SHORTEST_MISHAP = 1.05  # so that the 1 and the loss can be read
_SHORTEST_WIN = 1.8

_FIREWORKS = (0.05, 0.25, 0.5, 0.7)  # moments in the win's motion, from 0 to 1


class _Staging(NamedTuple):
    """The parts of a move's beat that depend on what the move did."""

    act: Act
    cues: tuple[Cue, ...]
    banner: str
    motion: float  # at normal pace
    hold: float = 0.0  # at the player's pace


def tempo_of(position: Position, setup: Setup) -> Tempo:
    """Return the tempo of whoever is to move."""
    return PERSON if position.seat in setup.people else COMPUTER


def opening_beat(position: Position, last: Event | None, setup: Setup, timing: Timing) -> Beat:
    """Return the first beat of a new game, or of one that is taken up after the event `last`."""
    recap = wording.what_happened(last, setup) if last else wording.goal_sentence(setup)
    turn = _turn_beat(position, setup, timing, recap=recap)
    is_mid_turn = position.turn_total > 0 or position.state is not State.ORDINARY
    # Nobody has heard the recap yet, so the whole status is spoken.
    return replace(turn, status=recap if is_mid_turn else turn.status, spoken="")


def joining_beat(position: Position, setup: Setup, timing: Timing, *, first_new_seat: int) -> Beat:
    """Return the start of a turn, with the news that latecomers have come in."""
    news = wording.who_joined(setup, position.scores, first_new_seat=first_new_seat)
    return replace(_turn_beat(position, setup, timing, recap=news), spoken="")


def beats_for(event: Event, setup: Setup, timing: Timing) -> list[Beat]:
    """Return the beat that shows a move, and then the win or the new turn if it leads to one."""
    move = move_beat(event, setup, timing)
    if event.after.winners:
        return [move, win_beat(move.position, setup, timing)]
    if not ends_turn(event) and move.act is not Act.WIPE:
        return [move]
    turn = _turn_beat(event.after, setup, timing, recap=move.status)
    return [move, replace(turn, lingering=move.banner) if move.act is Act.BANK else turn]


def move_beat(event: Event, setup: Setup, timing: Timing) -> Beat:
    """Return the beat that shows a move. The mover keeps the spotlight, even if their turn is over."""
    before = event.before
    tempo = tempo_of(before, setup)
    if isinstance(event, Rolled):
        staging = _roll_staging(event, tempo, timing)
    elif event.move is Move.BANK:
        staging = _bank_staging(event, setup, tempo, timing)
    else:
        staging = _mishap_staging(event, Act.LOSS, _("Turn over"), timing)
    return Beat(
        act=staging.act,
        position=event.after._replace(seat=before.seat, turns_played=before.turns_played),
        status=wording.what_happened(event, setup),
        cues=staging.cues,
        banner=staging.banner,
        hold=staging.hold,
        motion=timing.motion(staging.motion),
        event=event,
    )


def win_beat(final: Position, setup: Setup, timing: Timing) -> Beat:
    """Return the beat that ends a game, with a winner in the spotlight."""
    if final.seat not in final.winners:
        final = final._replace(seat=final.winners[0])
    moments = _FIREWORKS[:1] if timing.is_reduced else _FIREWORKS
    fireworks = (Cue(Sound.FIREWORK, at=moment) for moment in moments)
    return Beat(
        act=Act.WIN,
        position=final,
        status=wording.how_it_was_won(final, setup),
        cues=(Cue(Sound.LOSS),) if setup.is_defeat(final.winners) else (Cue(Sound.WIN), *fireworks),
        banner=wording.headline(final, setup),
        hold=timing.pause(_WIN, at_least=_SHORTEST_WIN),
        motion=timing.motion(_WIN),
    )


def reworded(beat: Beat, last: Event | None, setup: Setup, timing: Timing) -> Beat:
    """Return the same beat in the language now in use. `last` is the event that led to it."""
    if beat.skipped:
        skipped = tuple(reworded(each, last, setup, timing) for each in beat.skipped)
        return replace(beat, status=skipped[-1].status, skipped=skipped)
    if beat.act is Act.WIN:
        fresh = win_beat(beat.position, setup, timing)
    elif beat.event:
        fresh = move_beat(beat.event, setup, timing)
    else:
        fresh = opening_beat(beat.position, last, setup, timing)
    return replace(beat, status=fresh.status, banner=fresh.banner, spoken=fresh.spoken, lingering="")


def _turn_beat(position: Position, setup: Setup, timing: Timing, *, recap: str) -> Beat:
    """Return the beat that begins a turn. Its status starts with a recap of the last one."""
    name = setup.names[position.seat]
    news = wording.whose_turn(position, setup)
    if position.is_last_round:
        banner = _("Last round: {name}").format(name=name)
        sound = Sound.ALERT
    else:
        banner = _("{name}'s turn").format(name=name)
        sound = Sound.TURN
    return Beat(
        act=Act.TURN,
        position=position,
        status=sentences(recap, news),
        cues=(Cue(sound),),
        banner=banner,
        motion=timing.motion(_TURN_MOTION),
        spoken=news,  # the recap has just been read out
    )


def _roll_staging(event: Rolled, tempo: Tempo, timing: Timing) -> _Staging:
    match event.effect:
        case Effect.SCORE if at_risk(event.after).is_safe:
            return _Staging(Act.BONUS, (Cue(Sound.BONUS),), _("Double! Bonus roll"), motion=tempo.trot)
        case Effect.SCORE:
            return _Staging(Act.SCORE, (Cue(Sound.COIN),), wording.reminder(event.after), motion=tempo.trot)
        case Effect.KEEP if event.after.is_second_chance:
            banner = _("Second chance?")
            hold = timing.pause(_CHOICE_HOLD, at_least=_SHORTEST_DECISION)
            return _Staging(Act.CHOICE, (Cue(Sound.CHOICE),), banner, motion=_ESCAPE_MOTION, hold=hold)
        case Effect.KEEP:
            # Translators: a 1 came up on a safe bonus roll.
            return _Staging(Act.SPARED, (Cue(Sound.SPARED),), _("Phew! Shield used"), motion=_ESCAPE_MOTION)
        case Effect.PIG_OUT:
            return _mishap_staging(event, Act.LOSS, _("Pig-out!"), timing)
        case Effect.OVERSHOOT:
            return _mishap_staging(event, Act.LOSS, _("Too far!"), timing)
        case Effect.WIPE | Effect.RESTART:
            return _mishap_staging(event, Act.WIPE, _("Back to 0!"), timing)
        case Effect.FINISH:
            return _finish_staging(event, timing)


def _finish_staging(event: Rolled, timing: Timing) -> _Staging:
    # Translators: the pig landed exactly on the goal.
    banner = _("Spot on!") if event.before.variant.finish is Finish.EXACT else _("Over the line!")
    cues = (
        Cue(Sound.FINISH),
        Cue(Sound.TAPE, at=drama.TAPE_BREAKS),
        Cue(Sound.CHEER, step=1, at=drama.TAPE_BREAKS),
    )
    return _Staging(Act.FINISH, cues, banner, motion=_FINISH_MOTION, hold=timing.pause(_FINISH_HOLD))


def _mishap_staging(event: Event, act: Act, banner: str, timing: Timing) -> _Staging:
    """Stage a loss. The larger it is, the longer it lasts and the more there is to hear."""
    size = Mishap.of(drama.points_lost(event))
    is_wiped = act is Act.WIPE and size is not Mishap.SHRUG
    cues = [Cue(Sound.WIPE if is_wiped else Sound.OINK)]
    if size >= Mishap.STUMBLE:
        cues.append(Cue(Sound.MUD, step=size - Mishap.STUMBLE, at=drama.SPLASH))
    if size >= Mishap.FALL:
        cues.append(Cue(Sound.GASP, at=drama.SPLASH / 2))
    motion = _MISHAP_MOTION[size]
    hold = timing.pause(motion + _AFTER_MISHAP, at_least=SHORTEST_MISHAP)
    return _Staging(act, tuple(cues), banner, motion=motion, hold=hold)


def _bank_staging(event: Stopped, setup: Setup, tempo: Tempo, timing: Timing) -> _Staging:
    """Stage a bank. The crowd cheers one that has earned a banner."""
    is_big = event.before.turn_total >= drama.BIG_BANK
    banner = _bank_banner(event, setup, is_big=is_big)
    cues = [Cue(Sound.BANK), Cue(Sound.FLAG, at=drama.FLAG_PLANTED)]
    if banner:
        cues.append(Cue(Sound.CHEER, step=1 if is_big else 0))
    hold = timing.pause(tempo.bank, at_least=_SHORTEST_DECISION)
    return _Staging(Act.BANK, tuple(cues), banner, motion=tempo.bank - _AFTER_BANK, hold=hold)


def _bank_banner(event: Stopped, setup: Setup, *, is_big: bool) -> str:
    name = setup.names[event.before.seat]
    if event.before.is_last_round:
        return ""  # the race is already lost
    if drama.takes_lead(event):
        return _("{name} takes the lead!").format(name=name)
    if drama.comes_near_goal(event):
        # Translators: close to the goal.
        return _("{name} is close!").format(name=name)
    return _("Big bank!") if is_big else ""
