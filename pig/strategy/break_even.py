"""The turn total above which one more roll loses more points than it wins, on average."""

from pig.rules.variant import Effect, State, Variant, every_throw, out_of_reach, resolve

_PLAIN_OUTCOMES = {(Effect.SCORE, State.ORDINARY), (Effect.PIG_OUT, State.ORDINARY)}


def break_even(variant: Variant) -> int | None:
    """Return the turn total at which a roll gains nothing on average, rounded down.

    It is None where no one figure serves, because a roll can cost the score or earn a safe roll.
    """
    if set(variant.rows.values()) != _PLAIN_OUTCOMES:
        return None
    far = out_of_reach(variant)
    consequences = [resolve(variant, State.ORDINARY, faces, far) for faces in every_throw(variant.dice)]
    points_won = sum(consequence.points for consequence in consequences)
    pig_outs = sum(1 for consequence in consequences if consequence.effect is Effect.PIG_OUT)
    return points_won // pig_outs
