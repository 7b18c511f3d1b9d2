"""What a round is worth, on average, to someone who always sits down at the same total."""

from pig.rules.variant import Effect, State, Variant, chances, out_of_reach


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
