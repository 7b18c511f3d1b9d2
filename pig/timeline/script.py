"""The script: each event becomes a few beats, with drama in proportion to what was at stake."""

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
_MISHAP_MOTION = {Mishap.SHRUG: 0.5, Mishap.STUMBLE: 0.8, Mishap.FALL: 1.2, Mishap.DISASTER: 1.6}
_AFTER_MISHAP = 0.4
_READABLE = 1.05  # the 1 and the loss stay this long at any pace
_WIN = 2.6
_FIREWORKS = (0.05, 0.25, 0.5, 0.7)


class _Staging(NamedTuple):
    act: Act
    cues: tuple[Cue, ...]
    banner: str
    hold: float
    motion: float  # at normal pace


def tempo_of(position: Position, setup: Setup) -> Tempo:
    return PERSON if position.seat in setup.people else COMPUTER


def opening_beat(position: Position, last: Event | None, setup: Setup, timing: Timing) -> Beat:
    """The first beat of a new game, or of one taken up where it was left."""
    recap = wording.what_happened(last, setup) if last else wording.goal_sentence(setup)
    beat = replace(_turn_beat(position, setup, timing, recap), spoken="")
    is_mid_turn = position.turn_total or position.state is not State.ORDINARY
    return replace(beat, status=recap) if is_mid_turn else beat


def beats_for(event: Event, setup: Setup, timing: Timing) -> list[Beat]:
    before, after = event.before, event.after
    status, tempo = wording.what_happened(event, setup), tempo_of(before, setup)
    if isinstance(event, Rolled):
        act, cues, banner, hold, motion = _roll_staging(event, tempo, timing)
    elif event.move is Move.BANK:
        act, cues, banner, hold, motion = _bank_staging(event, setup, tempo, timing)
    else:
        act, cues, banner, hold, motion = _mishap_staging(event, Act.LOSS, _("Gave up"), timing)
    shown = after._replace(seat=before.seat, turns_played=before.turns_played)
    beats = [Beat(act, shown, status, cues, banner, hold, timing.motion(motion), event)]
    if after.winners:
        beats.append(win_beat(shown, setup, timing))
    elif ends_turn(event) or act is Act.WIPE:
        turn = _turn_beat(after, setup, timing, status)
        beats.append(replace(turn, lingering=banner) if act is Act.BANK else turn)
    return beats


def reworded(beat: Beat, last: Event | None, setup: Setup, timing: Timing) -> Beat:
    """The same beat in the language now in use. `last` is the event that led to it."""
    if beat.act is Act.WIN:
        fresh = win_beat(beat.position, setup, timing)
    elif beat.event:
        fresh = beats_for(beat.event, setup, timing)[0]
    else:
        fresh = opening_beat(beat.position, last, setup, timing)
    return replace(beat, status=fresh.status, banner=fresh.banner, spoken=fresh.spoken, lingering="")


def _turn_beat(position: Position, setup: Setup, timing: Timing, recap: str) -> Beat:
    name, news = setup.names[position.seat], wording.whose_turn(position, setup)
    if position.is_last_round:
        banner, sound = _("Last round: {name}").format(name=name), Sound.ALERT
    else:
        banner, sound = _("{name}'s turn").format(name=name), Sound.TURN
    status = sentences(recap, news)  # the recap has just been read out, so only the news is spoken
    return Beat(Act.TURN, position, status, (Cue(sound),), banner, motion=timing.motion(0.3), spoken=news)


def win_beat(final: Position, setup: Setup, timing: Timing) -> Beat:
    is_happy = not setup.people or any(seat in setup.people for seat in final.winners)
    if final.seat not in final.winners:
        final = final._replace(seat=final.winners[0])
    fireworks = (Cue(Sound.FIREWORK, at=moment) for moment in _FIREWORKS[: 1 if timing.is_reduced else None])
    return Beat(
        Act.WIN,
        final,
        wording.who_won(final, setup),
        (Cue(Sound.WIN if is_happy else Sound.LOSS), *fireworks),
        wording.headline(final, setup),
        hold=timing.pause(_WIN, at_least=1.8),
        motion=timing.motion(_WIN),
    )


def _roll_staging(event: Rolled, tempo: Tempo, timing: Timing) -> _Staging:
    match event.effect:
        case Effect.SCORE if at_risk(event.after).is_safe:
            return _Staging(Act.BONUS, (Cue(Sound.BONUS),), _("Double! Bonus roll"), 0.0, tempo.trot)
        case Effect.SCORE:
            return _Staging(Act.SCORE, (Cue(Sound.COIN),), wording.reminder(event.after), 0.0, tempo.trot)
        case Effect.KEEP if event.after.is_second_chance:
            hold = timing.pause(0.6, at_least=0.5)
            return _Staging(Act.CHOICE, (Cue(Sound.CHOICE),), _("Second chance?"), hold, motion=0.4)
        case Effect.KEEP:
            # Translators: a 1 came up on a safe bonus roll.
            return _Staging(Act.SPARED, (Cue(Sound.SPARED),), _("Phew! Shield used"), hold=0.0, motion=0.4)
        case Effect.PIG_OUT:
            return _mishap_staging(event, Act.LOSS, _("Pig-out!"), timing)
        case Effect.OVERSHOOT:
            return _mishap_staging(event, Act.LOSS, _("Too far!"), timing)
        case Effect.WIPE | Effect.RESTART:
            return _mishap_staging(event, Act.WIPE, _("Back to 0!"), timing)
        case Effect.FINISH:
            # Translators: the pig landed exactly on the goal.
            cheer = _("Spot on!") if event.before.variant.finish is Finish.EXACT else _("Over the line!")
            cues = (
                Cue(Sound.FINISH),
                Cue(Sound.TAPE, at=drama.TAPE_BREAKS),
                Cue(Sound.CHEER, 1, drama.TAPE_BREAKS),
            )
            return _Staging(Act.FINISH, cues, cheer, timing.pause(1.1), motion=1.0)


def _mishap_staging(event: Event, act: Act, banner: str, timing: Timing) -> _Staging:
    size = Mishap.of(drama.points_lost(event))
    cues = [Cue(Sound.WIPE if act is Act.WIPE and size else Sound.OINK)]
    if size >= Mishap.STUMBLE:
        cues.append(Cue(Sound.MUD, size - Mishap.STUMBLE, drama.SPLASH))
    if size >= Mishap.FALL:
        cues.append(Cue(Sound.GASP, at=drama.SPLASH / 2))
    motion = _MISHAP_MOTION[size]
    return _Staging(act, tuple(cues), banner, timing.pause(motion + _AFTER_MISHAP, _READABLE), motion)


def _bank_staging(event: Stopped, setup: Setup, tempo: Tempo, timing: Timing) -> _Staging:
    name, is_big = setup.names[event.before.seat], event.before.turn_total >= drama.BIG_BANK
    if event.before.is_last_round:
        call_out = ""  # the race is already lost
    elif drama.takes_lead(event):
        call_out = _("{name} takes the lead!").format(name=name)
    elif drama.comes_near_goal(event):
        # Translators: close to the goal.
        call_out = _("{name} is close!").format(name=name)
    else:
        call_out = _("Big bank!") if is_big else ""
    cues = [Cue(Sound.BANK), Cue(Sound.FLAG, at=drama.FLAG_PLANTED)]
    if call_out:
        cues.append(Cue(Sound.CHEER, step=int(is_big)))
    return _Staging(
        Act.BANK, tuple(cues), call_out, timing.pause(tempo.bank, at_least=0.5), tempo.bank - 0.05
    )
