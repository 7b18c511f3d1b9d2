"""The turn total above which one more roll loses more points than it wins, on average."""

from itertools import product

from pig.rules.variant import FACES, Effect, State, Variant, out_of_reach, resolve

_PLAIN_OUTCOMES = {(Effect.SCORE, State.ORDINARY), (Effect.PIG_OUT, State.ORDINARY)}


def break_even(variant: Variant) -> int | None:
    """None where no one figure serves, because a roll can cost the score or earn a safe roll."""
    if set(variant.rows.values()) != _PLAIN_OUTCOMES:
        return None
    throws = product(FACES, repeat=variant.dice)
    results = [resolve(variant, State.ORDINARY, faces, out_of_reach(variant)) for faces in throws]
    return sum(result.points for result in results) // sum(
        result.effect is Effect.PIG_OUT for result in results
    )
