"""The coach's advice in words, and prompts for a newcomer.

`pig.strategy.coach` chooses the move and the reason. This module only finds the words for them.
"""

from collections.abc import Sequence
from typing import NamedTuple

from pig.i18n import _, counted, ngettext, percent, pgettext, sentences
from pig.rules.events import Event
from pig.rules.position import Move, Position
from pig.rules.risk import Loss, at_risk
from pig.rules.variant import Finish, State
from pig.strategy.coach import Advice, Reason
from pig.strategy.levels import Level
from pig.strategy.players import choose
from pig.strategy.table import Odds
from pig.timeline import wording
from pig.timeline.beats import Act, Beat
from pig.timeline.chances import exact_percent, rough_percent

_PROMPTED_ROUNDS = 3


class Remark(NamedTuple):
    """What goes in a speech bubble over the race: the coach's advice, or a prompt."""

    heading: str
    sentence: str
    figures: str = ""  # each move's chance of winning, in brief
    is_coach: bool = False
    spoken: str = ""  # all of it, as whole sentences for speech
    move: Move | None = None  # what it recommends


def coaching(position: Position, advice: Advice) -> Remark:
    """Return the coach's remark on a position: which move, why, and the chances of both."""
    heading = _heading(position, advice)
    why = _reason_in_words(advice.reason, position)
    places = 1 if _round_alike(advice.odds) else 0
    return Remark(
        heading,
        why,
        figures=_figures(position, advice.odds, places=places),
        is_coach=True,
        spoken=sentences(heading, odds_in_words(position, advice.odds, places=places), why),
        move=None if advice.reason is Reason.TOO_CLOSE else advice.move,
    )


def coach_thinking(progress: float) -> Remark:
    """Return what the coach says until the solver is ready."""
    return Remark(_("Coach"), wording.thinking(progress), is_coach=True)


def no_hints() -> Remark:
    """Return what the coach says when asked in a race that must be won without help."""
    heading = _("You can do it!")
    sentence = _("This rosette is won without hints.")
    return Remark(heading, sentence, is_coach=True, spoken=sentences(heading, sentence))


def _heading(position: Position, advice: Advice) -> str:
    if advice.reason is Reason.TOO_CLOSE:
        return _("Too close to call!")
    if advice.move is Move.ROLL:
        return pgettext("advice", "Reroll!") if position.is_second_chance else pgettext("advice", "Roll!")
    return pgettext("advice", "End your turn!") if position.is_second_chance else pgettext("advice", "Bank!")


def _chance(position: Position, chance: float, *, places: int) -> str:
    """Word a chance. Only with two players is it exact, and worth its decimal places."""
    if len(position.scores) > 2:
        return rough_percent(chance)
    would_end_the_game = position.is_last_round and not chance  # by banking short of a finished rival
    return percent(0, places) if would_end_the_game else exact_percent(chance, places=places)


def _round_alike(odds: Odds) -> bool:
    """Whether whole percentages would hide which move is the better."""
    return odds.stop is not None and exact_percent(odds.roll) == exact_percent(odds.stop)


def _figures(position: Position, odds: Odds, *, places: int) -> str:
    """Return each move's chance of winning, as a brief label."""
    roll = _chance(position, odds.roll, places=places)
    if odds.stop is None:
        return _("Chance of winning: {chance}").format(chance=roll)
    stop = _chance(position, odds.stop, places=places)
    if position.is_second_chance:
        return _("Reroll {roll} · End turn {stop}").format(roll=roll, stop=stop)
    return _("Roll {roll} · Bank {stop}").format(roll=roll, stop=stop)


def odds_in_words(position: Position, odds: Odds, *, places: int) -> str:
    """Say each move's chance of winning. Exact chances get so many decimal places."""
    roll = _chance(position, odds.roll, places=places)
    if odds.stop is None:
        return _("Roll wins {roll} of the time here.").format(roll=roll)
    stop = _chance(position, odds.stop, places=places)
    if position.is_second_chance:
        return _("Reroll wins {roll} of the time here, and End turn {stop}.").format(roll=roll, stop=stop)
    return _("Roll wins {roll} of the time here, and Bank {stop}.").format(roll=roll, stop=stop)


def _reason_in_words(reason: Reason, position: Position) -> str:
    """Return a reason as one sentence, short enough for a bubble."""
    stake = position.turn_total
    score = position.score
    needed = position.needed
    match reason:
        case Reason.TOO_CLOSE:
            return _("One choice is about as good as the other.")
        case Reason.RIVAL_HAS_FINISHED:
            return _("A rival has finished, so only reaching the goal will do.")
        case Reason.ROLL_IS_SAFE:
            return _("This one is safe, so it cannot cost you a point.")
        case Reason.NOTHING_TO_BANK:
            return _("There is nothing to bank yet.")
        case Reason.NOTHING_TO_LOSE:
            return _("You have nothing to lose yet.")
        case Reason.EXACT_GOAL_IS_NEAR:
            return counted("A try for exactly {count} more is worth the risk.", needed)
        case Reason.GOAL_IS_NEAR:
            return counted("You need only {count} more to reach the goal.", needed)
        case Reason.RIVAL_IS_NEAR:
            gap = position.goal - position.rival_score
            return counted("A rival is just {count} from the goal, so time is short.", gap)
        case Reason.STILL_BEHIND:
            return _("Banking now would still leave you behind.")
        case Reason.ROLL_GAINS:
            return _("On average, one more roll gains more than it loses.")
        case Reason.WORTH_PRESSING_ON:
            return counted("With {count} to go, pressing on is worth the risk.", needed)
        case Reason.COULD_OVERSHOOT:
            return _("The next roll could take you past the goal.")
        case Reason.COULD_WIPE:
            return counted("One bad roll would wipe your score of {count} as well.", score)
        case Reason.ADDS_TO_LEAD:
            return ngettext(
                "You are ahead, so add the {count} point to your lead.",
                "You are ahead, so add the {count} points to your lead.",
                stake,
            ).format(count=stake)
        case Reason.TAKES_LEAD:
            return ngettext(
                "Keeping the {count} point puts you in the lead.",
                "Keeping the {count} points puts you in the lead.",
                stake,
            ).format(count=stake)
        case Reason.ROLL_LOSES:
            return ngettext(
                "One more roll is not worth risking {count} point.",
                "One more roll is not worth risking {count} points.",
                stake,
            ).format(count=stake)
        case Reason.SURE_POINTS:
            return ngettext(
                "A sure {count} point will help you more than another roll.",
                "A sure {count} points will help you more than another roll.",
                stake,
            ).format(count=stake)
        case Reason.REROLL_IS_FREE:
            return _("You risk no more than by ending your turn.")
        case Reason.REROLL_TO_CHASE:
            return _("A rival is near the goal, so this turn is worth the risk.")
        case Reason.REROLL_FOR_POINTS:
            return ngettext(
                "Saving {count} point is worth risking your score of {score}.",
                "Saving {count} points is worth risking your score of {score}.",
                stake,
            ).format(count=stake, score=score)
        case Reason.REROLL_FOR_TURN:
            return counted("Keeping your turn is worth risking your score of {count}.", score)
        case Reason.REROLL_COULD_WIPE:
            return counted("A bad reroll would wipe your score of {count}.", score)
        case Reason.REROLL_IS_USELESS:
            return _("A reroll would not help you here.")


def newcomer_prompt(beat: Beat) -> Remark | None:
    """Return a hint for the opening rounds of a first game, when there is something to say."""
    position = beat.position
    is_plain_turn = position.state is State.ORDINARY and not position.is_last_round
    if position.round > _PROMPTED_ROUNDS or not is_plain_turn:
        return None
    if beat.act is Act.TURN and not position.turn_total and position.round == 1:
        if position.variant.finish is Finish.EXACT:
            aim = counted("Roll for points and land exactly on {count}.", position.goal)
        else:
            aim = counted("Roll for points and race to {count}.", position.goal)
        return Remark(_("Press Roll!"), aim)
    if beat.act is Act.SCORE:
        risk = at_risk(position)
        if risk.is_any_one and risk.usual is Loss.TURN_TOTAL:
            warning = _("Roll for more, but a 1 loses it!")
        else:
            warning = _("Roll for more, but you could lose it!")
        keeping = counted("Bank keeps your {count}.", position.turn_total)
        return Remark(_("Roll or Bank?"), sentences(keeping, warning))
    return None


def real_dice_prompt(beat: Beat) -> Remark | None:
    """Return how to enter a real throw, at the start of each player's first turn."""
    position = beat.position
    if beat.act is not Act.TURN or position.round > 1 or position.turn_total:
        return None
    if position.variant.dice == 1:
        return Remark(_("Throw your die!"), _("Then press the face that you threw."))
    return Remark(_("Throw your dice!"), _("Then press the two faces that you threw."))


def sensible_move(position: Position) -> Move:
    """Return the move that a hand shows where the coach cannot. It is Medium's, so it keeps Hard's secret."""
    return choose(Level.MEDIUM, position, None)


def has_banked(seat: int, so_far: Sequence[Event]) -> bool:
    """Whether a newcomer has made their first bank, after which the hand leaves them."""
    return any(event.move is Move.BANK and event.before.seat == seat for event in so_far)
