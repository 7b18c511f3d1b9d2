"""What a review comes to: what decided the game, the one thing to learn, and the moments worth a look."""

from collections import defaultdict
from collections.abc import Collection
from enum import Enum, auto
from typing import NamedTuple

from pig.rules.position import Move
from pig.strategy.review import MOST_MARKS, USUAL_LUCK, Review, Step, stars

_NOTABLE = 0.1  # of the winning chance; less is not worth a word
_FAIR_PART = 0.5  # of what the greater of dice and choices did; from there, they share the credit
_MOST_OF_IT = 0.6  # of what the dice did; from there, one side's rolls are named
_GOOD_STARS = 4  # with fewer, a repeated mistake is worth a word even if it was never a slip
_FAR_MORE_STARS = 1  # a lead of more than this is too plain to go unsaid
_MOST_MOMENTS = 7
_MOST_SLIP_MOMENTS = 3
_BIG_SWING = 0.08  # of the winning chance, in one roll
_APART = 0.07  # of the game. Swings grow towards the end, and would otherwise all be picked from there.


class Cause(Enum):
    """What decided a game. The review's `verdicts` puts it into words."""

    NOBODY_LOST = auto()
    START = auto()  # the winners' chance before the first move
    CHOICES = auto()
    CHOICES_DESPITE_DICE = auto()
    RIVALS_MISTAKES = auto()  # choices decided it, but the winners have no more stars than the losers
    BOTH = auto()  # dice and choices
    DICE = auto()
    DICE_HELPED_BY_CHOICES = auto()  # the winner also has far more stars
    DICE_DESPITE_CHOICES = auto()
    BETTER_LUCK = auto()  # neither side's rolls stand out, but the winner has the most clovers
    OWN_DICE = auto()  # the winner rolled well
    RIVALS_DICE = auto()  # the others rolled badly


class Mistake(NamedTuple):
    """A choice that gave away some winning chance, though perhaps too little to be a slip."""

    at: int  # the index of the step
    step: Step


class Kind(Enum):
    """Why a moment is worth a look."""

    SLIP = auto()
    LUCKY = auto()
    UNLUCKY = auto()


class Moment(NamedTuple):
    """A step of the review that is worth a look."""

    at: int  # the index of the step
    kind: Kind


def cause(review: Review) -> Cause:
    """Return what did most to take the winners from an even share of the win to all of it."""
    winners = review.winners
    steps = review.steps
    if len(winners) == len(review.seats):
        return Cause.NOBODY_LOST
    start = sum(review.start[seat] for seat in winners) - len(winners) / len(review.seats)
    choices = sum(step.chosen[seat] - step.better[seat] for step in steps for seat in winners)
    dice = sum(step.luck_for(seat) for step in steps for seat in winners)
    if start > max(dice, choices):
        return Cause.START
    if min(dice, choices) >= max(_NOTABLE, _FAIR_PART * dice, _FAIR_PART * choices):
        return Cause.BOTH
    if choices > dice and not _have_winners_more_stars(review):
        return Cause.RIVALS_MISTAKES
    if choices > dice:
        return Cause.CHOICES_DESPITE_DICE if dice <= -_NOTABLE else Cause.CHOICES
    if choices <= -_NOTABLE and better_chooser(review) is not None:
        return Cause.DICE_DESPITE_CHOICES
    if choices > 0 and len(winners) == 1 and _have_winners_more_stars(review, by=_FAR_MORE_STARS):
        return Cause.DICE_HELPED_BY_CHOICES
    return _whose_dice(review, dice)


def _stars(review: Review, seat: int) -> int | None:
    skill = review.skill(seat)
    return None if skill is None else stars(skill)


def _have_winners_more_stars(review: Review, *, by: int = 0) -> bool:
    """Whether every winner has more stars than the losers' average, and `by` more than so many.

    The words that praise a winner's choices must agree with the stars beside them.
    """
    judged = {seat: marks for seat in review.seats if (marks := _stars(review, seat))}
    losers = [marks for seat, marks in judged.items() if seat not in review.winners]
    if not losers:
        return False
    average = sum(losers) / len(losers)
    return all(judged.get(seat, 0) > average + by for seat in review.winners)


def better_chooser(review: Review) -> int | None:
    """Return the seat of the most skilful player, if they have more stars than every winner."""
    best = max(review.seats, key=lambda seat: review.skill(seat) or 0)
    best_stars = _stars(review, best) or 0
    # A winner who had no choice to make cannot be said to have chosen worse.
    is_better = all(best_stars > (_stars(review, seat) or MOST_MARKS) for seat in review.winners)
    return best if is_better else None


def _whose_dice(review: Review, dice: float) -> Cause:
    """Return the cause of a game that the dice decided. `dice` is all that they did for the winners.

    A side is named only if its rolls did most of that, and its clovers show as much.
    """
    if len(review.winners) > 1:
        return Cause.DICE
    (winner,) = review.winners
    luck = review.luck(winner)
    own = review.clovers(winner) or USUAL_LUCK
    rivals = [review.clovers(seat) or USUAL_LUCK for seat in review.seats if seat != winner]
    if luck >= _MOST_OF_IT * dice and own > USUAL_LUCK:
        return Cause.OWN_DICE
    if dice - luck >= _MOST_OF_IT * dice and sum(rivals) < USUAL_LUCK * len(rivals):
        return Cause.RIVALS_DICE
    return Cause.BETTER_LUCK if own > max(rivals) else Cause.DICE


def lesson(review: Review, seats: Collection[int]) -> Mistake | None:
    """Return the worst case of the habit that cost one of these seats most, if any is worth a word.

    A habit is one seat's mistakes of one sort: banking early, rolling on, giving up or rerolling. It is worth
    a word if it includes a slip, or if a player with few stars repeated it.
    """
    mistakes = [Mistake(at, step) for at, step in enumerate(review.steps) if step.seat in seats and step.loss]
    unskilled = {seat for seat in seats if (_stars(review, seat) or _GOOD_STARS) < _GOOD_STARS}
    habits: defaultdict[tuple[int, Move, bool], list[Mistake]] = defaultdict(list)
    for mistake in mistakes:
        event = mistake.step.event
        habits[mistake.step.seat, event.move, event.before.is_second_chance].append(mistake)
    worth_a_word = [
        cases
        for (seat, _, _), cases in habits.items()
        if (seat in unskilled and len(cases) > 1) or any(case.step.is_slip for case in cases)
    ]
    if not worth_a_word:
        return None
    costliest = max(worth_a_word, key=lambda cases: sum(case.step.loss for case in cases))
    return max(costliest, key=lambda case: case.step.loss)


def turning_point(review: Review) -> int | None:
    """Return the index of the step on which the game turned, or None if the chances only drifted."""
    at = _biggest_swing(review)
    return at if _swing(review, review.steps[at]) >= _NOTABLE else None


def _swing(review: Review, step: Step) -> float:
    return sum(step.after[seat] - step.before[seat] for seat in review.winners)


def _biggest_swing(review: Review) -> int:
    """Return the index of the step that moved the game furthest towards the winners.

    If everyone won, it is the last step.
    """
    if len(review.winners) == len(review.seats):
        return len(review.steps) - 1
    swings = [_swing(review, step) for step in review.steps]
    return swings.index(max(swings))


def key_moments(review: Review, seats: Collection[int]) -> tuple[Moment, ...]:
    """Return the moments worth a look, in the order that they were played.

    They are the biggest swing, the worst slips, and the rolls that mattered most. Among slips, the lesson and
    those of these seats come first.
    """
    steps = review.steps
    taught = lesson(review, seats)
    everything = range(len(steps))
    slips = [index for index in everything if steps[index].is_slip]
    slips.sort(key=lambda index: (steps[index].seat not in seats, -steps[index].loss))
    if taught and taught.step.is_slip:
        slips = [taught.at, *(index for index in slips if index != taught.at)]
    swings = [index for index in everything if abs(steps[index].luck) >= _BIG_SWING]
    swings.sort(key=lambda index: -abs(steps[index].luck))
    picked = {_biggest_swing(review), *slips[:_MOST_SLIP_MOMENTS]}
    for index in swings:
        is_apart = all(abs(index - other) > _APART * len(steps) for other in picked)
        if is_apart and len(picked) < _MOST_MOMENTS:
            picked.add(index)
    return tuple(Moment(index, _kind(steps[index])) for index in sorted(picked))


def _kind(step: Step) -> Kind:
    if step.is_slip:
        return Kind.SLIP
    return Kind.UNLUCKY if step.luck < 0 else Kind.LUCKY
