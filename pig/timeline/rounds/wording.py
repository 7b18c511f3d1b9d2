"""The status line in a game of rounds."""

from pig.i18n import _, counted, listed, ngettext, sentences
from pig.match.class_game import SITTING_POINTS
from pig.match.setup import Setup
from pig.rules.rounds import Round, RoundEvent, Sat, Thrown
from pig.rules.variant import Effect, Faces
from pig.timeline.wording import goal_sentence


def round_name(now: Round) -> str:
    if now.last is None:
        return _("Round {number}").format(number=now.number)
    return _("Round {number} of {last}").format(number=now.number, last=now.last)


def _shown(faces: Faces) -> str:
    if len(faces) == 1:
        return _("It's a {face}.").format(face=faces[0])
    return _("It's a {first} and a {second}.").format(first=faces[0], second=faces[1])


def _pig_out(event: Thrown) -> str:
    # Translators: players stand while they are in the round, and sit down to bank.
    lost = counted("All who stood lose {count}.", event.before.total) if event.before.total else ""
    return sentences(_("Oops!"), _shown(event.faces), lost)


def _still_in(now: Round) -> str:
    return counted("Bank {count}, or stay in.", now.total)


def together_status(setup: Setup, now: Round, so_far: list[RoundEvent]) -> str:
    """`so_far` is what has been seen of this round."""
    if not so_far:
        news = _("Round {number}: everyone is in.").format(number=now.number)
        return sentences(goal_sentence(setup) if now.number == 1 else "", news)
    event = so_far[-1]
    has_people = any(seat in setup.people for seat in now.standing)
    if isinstance(event, Sat):
        total = event.before.total
        seats = [each.seat for each in so_far if isinstance(each, Sat) and each.before.total == total]
        names = [name for seat, name in enumerate(setup.names) if seat in seats]
        if len(names) > 2:
            return ngettext(
                "{count} player banked {total}.", "{count} players banked {total}.", len(names)
            ).format(count=len(names), total=total)
        if len(names) == 2:
            return counted("{names} banked {count}.", total, names=listed(names))
        return counted("{name} banked {count}.", total, name=names[0])
    if event.effect is Effect.PIG_OUT:
        return _pig_out(event)
    if event.effect is Effect.FINISH:
        kept = event.before.total + sum(event.faces)
        return sentences(
            _shown(event.faces), counted("That reaches the goal! All who stood keep {count}.", kept)
        )
    return sentences(
        _shown(event.faces), _still_in(now) if has_people else counted("That makes {count}.", now.total)
    )


def class_status(now: Round, so_far: list[RoundEvent], is_hidden: bool) -> str:
    if not so_far:
        return _("Round {number} of {last}. Everyone, stand up!").format(number=now.number, last=now.last)
    event = so_far[-1]
    if isinstance(event, Thrown) and event.effect is Effect.PIG_OUT:
        return _pig_out(event)
    if not now.is_open:
        return counted("Everyone has sat down. The round reached {count}.", event.before.total)
    if not now.is_class_standing:
        return _("The class has sat down. The pace pigs finish the round.")
    faces = [each.faces for each in so_far if isinstance(each, Thrown)][-1]
    if is_hidden:
        return sentences(_shown(faces), _("Add it up! Sit down to keep it, or stay standing."))
    return sentences(_shown(faces), counted("Sit down to keep {count}, or stay standing.", now.total))


def class_result(final: Round) -> str:
    best = max(final.scores)
    if len(final.winners) > 1:
        return counted("The best pace pigs have {count}. Who has more?", best)
    point = SITTING_POINTS[final.winners[0]]
    # Translators: {point} is the total at which that pace pig banks.
    return counted("The pig that sits at {point} has {count}. Who has more?", best, point=point)
