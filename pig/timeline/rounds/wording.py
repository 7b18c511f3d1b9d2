"""The status line in a game of rounds. Each `so_far` is what has been seen of the round on screen."""

from pig.i18n import _, counted, listed, ngettext, sentences
from pig.match.rounds import throws_in
from pig.match.setup import Setup
from pig.rules.rounds import Round, RoundEvent, Sat, Thrown
from pig.rules.variant import Effect, Faces
from pig.timeline.wording import goal_sentence


def round_name(now: Round) -> str:
    if now.last is None:
        return _("Round {number}").format(number=now.number)
    return _("Round {number} of {last}").format(number=now.number, last=now.last)


def together_status(setup: Setup, now: Round, so_far: list[RoundEvent]) -> str:
    """Return what one die for all says of its latest event."""
    if not so_far:
        goal = goal_sentence(setup) if now.number == 1 else ""
        return sentences(goal, _("Round {number}: everyone is in.").format(number=now.number))
    event = so_far[-1]
    if isinstance(event, Sat):
        return _who_banked(event.before.total, setup, so_far)
    if event.is_mishap:
        return _mishap(event, _lost_by_those_in(event))
    if event.effect is Effect.FINISH:
        kept = event.before.total + sum(event.faces)
        news = counted("That reaches the goal! All who stayed in keep {count}.", kept)
    elif any(seat in setup.people for seat in now.standing):
        news = counted("Bank {count}, or stay in.", now.total)
    else:
        news = counted("That makes {count}.", now.total)
    return sentences(_what_came_up(event.faces), news)


def class_status(now: Round, so_far: list[RoundEvent], *, is_total_hidden: bool) -> str:
    """Return what the class game tells the pupils."""
    if not so_far:
        return _("Round {number} of {last}. Everyone, stand up!").format(number=now.number, last=now.last)
    event = so_far[-1]
    if isinstance(event, Thrown) and event.is_mishap:
        return _mishap(event, _lost_by_those_standing(event))
    if not now.is_open:
        return counted("Everyone has sat down. The round reached {count}.", event.before.total)
    if not now.is_class_standing:
        return ngettext(
            "The class has sat down. {count} pace pig is still standing.",
            "The class has sat down. {count} pace pigs are still standing.",
            len(now.standing),
        ).format(count=len(now.standing))
    if is_total_hidden:
        choice = _("Add it up! Sit down to keep it, or stay standing.")
    else:
        choice = counted("Sit down to keep {count}, or stay standing.", now.total)
    return sentences(_what_came_up(throws_in(so_far)[-1]), choice)


def score_to_beat(setup: Setup, final: Round) -> str:
    """Return the best pace pig's score at the end of a class game, as a challenge to the pupils."""
    best = max(final.scores)
    if len(final.scores) == 1:
        return counted("The pace pig has {count}. Who has more?", best)
    if len(final.winners) > 1:
        return counted("The best pace pigs have {count}. Who has more?", best)
    # Translators: {name} is the pig's rule in short, such as “Sits at 20” or “3 rolls”.
    return counted(
        "The best pace pig, “{name}”, has {count}. Who has more?", best, name=setup.names[final.winners[0]]
    )


def _what_came_up(faces: Faces) -> str:
    if len(faces) == 1:
        return _("It's a {face}.").format(face=faces[0])
    return _("It's a {first} and a {second}.").format(first=faces[0], second=faces[1])


def _mishap(event: Thrown, lost: str) -> str:
    is_anything_lost = event.effect is Effect.WIPE or event.before.total
    return sentences(_("Oops!"), _what_came_up(event.faces), lost if is_anything_lost else "")


def _lost_by_those_in(event: Thrown) -> str:
    if event.effect is Effect.WIPE:
        return _("All who stayed in lose their whole score.")
    return counted("All who stayed in lose {count}.", event.before.total)


def _lost_by_those_standing(event: Thrown) -> str:
    if event.effect is Effect.WIPE:
        # Translators: in Skunk. Pupils stand while they are in the round, and sit down to bank.
        return _("All who stood lose their whole score.")
    # Translators: pupils stand while they are in the round, and sit down to bank.
    return counted("All who stood lose {count}.", event.before.total)


def _who_banked(total: int, setup: Setup, so_far: list[RoundEvent]) -> str:
    """Return a sentence for everyone who has banked this total, in the order of their seats."""
    seats = [event.seat for event in so_far if isinstance(event, Sat) and event.before.total == total]
    names = [name for seat, name in enumerate(setup.names) if seat in seats]
    if len(names) == 1:
        return counted("{name} banked {count}.", total, name=names[0])
    if len(names) == 2:
        return counted("{names} banked {count}.", total, names=listed(names))
    sentence = ngettext("{count} player banked {total}.", "{count} players banked {total}.", len(names))
    return sentence.format(count=len(names), total=total)
