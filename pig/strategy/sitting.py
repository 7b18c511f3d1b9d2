"""What a round is worth, on average, to someone who always sits down by the same rule."""

from collections import defaultdict
from itertools import product

from pig.rules.variant import Effect, State, Variant, chances, out_of_reach
from pig.strategy.wind_up import NO_LIMIT, Rule


def exact_mean(variant: Variant, sitting_point: int) -> float:
    """Return the mean points a round for someone who sits as soon as the total reaches this point.

    It is worked backwards from the totals at which they have sat, by the variant's own rows.
    """
    far = out_of_reach(variant)
    worth = {total: float(total) for total in range(sitting_point, sitting_point + far)}
    for total in reversed(range(sitting_point)):
        worth[total] = sum(
            chance * worth[total + consequence.points]
            for chance, consequence in chances(variant, State.ORDINARY, far)
            if consequence.effect is Effect.SCORE
        )
    return worth[0]


def exact_score(variant: Variant, rule: Rule, *, rounds: int) -> float:
    """Return the mean score after so many rounds, for someone who sits by a rule's hold and rolls cards.

    One round is played forwards, a roll at a time. Where a throw can wipe a score, each round also risks
    what the earlier ones have won.
    """
    throws = chances(variant, State.ORDINARY, out_of_reach(variant))
    standing = {0: 1.0}  # the chance of still standing on each total
    rolls = 0
    mean_kept = 0.0
    chance_of_wipe = 0.0
    while standing:
        rolls += 1
        after: defaultdict[int, float] = defaultdict(float)
        for (total, reached), (chance, consequence) in product(standing.items(), throws):
            if consequence.effect is Effect.SCORE:
                after[total + consequence.points] += reached * chance
            elif consequence.effect is Effect.WIPE:
                chance_of_wipe += reached * chance
        standing = {}
        for total, reached in after.items():
            if rolls == rule.rolls or total >= (rule.hold or NO_LIMIT):
                mean_kept += reached * total
            else:
                standing[total] = reached

    score = 0.0
    for _round in range(rounds):
        score = score * (1 - chance_of_wipe) + mean_kept
    return score
