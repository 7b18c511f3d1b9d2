"""The eight variants, each with its rows and the words that explain it."""

from pig.i18n import N_
from pig.rules.variant import Effect, Finish, Rows, State, Throw, Variant

_ONE_DIE: Rows = {
    (State.ORDINARY, Throw.PLAIN): (Effect.SCORE, State.ORDINARY),
    (State.ORDINARY, Throw.ONE): (Effect.PIG_OUT, State.ORDINARY),
}
_TWO_DICE: Rows = {
    **_ONE_DIE,
    (State.ORDINARY, Throw.DOUBLE): (Effect.SCORE, State.ORDINARY),
    (State.ORDINARY, Throw.TWO_ONES): (Effect.PIG_OUT, State.ORDINARY),
}

_ROLL_ONE = N_("Roll as often as you dare. A 2 to 6 joins your turn total.")
_ROLL_TWO = N_("Roll two dice as often as you dare. Both join your turn total.")
_PIG_OUT = N_("A 1 is a pig-out: you lose the turn total and the die passes.")
_PIG_OUT_TWO = N_("A 1 on either die is a pig-out: you lose the turn total and the dice pass.")
_SINGLE_ONE = N_("A single 1 is a pig-out: you lose the turn total and the dice pass.")
_BANK = N_("Bank to add the turn total to your score and end your turn.")
_REACH = N_("Reach the goal and you win on the spot.")

CLASSIC = Variant(
    id="classic",
    name=N_("Classic"),
    summary=N_("Roll for points, and bank them before a 1 takes them away."),
    rules=(_ROLL_ONE, _PIG_OUT, _BANK, _REACH),
    example=(5,),
    dice=1,
    rows=_ONE_DIE,
)

_ALL = (
    CLASSIC,
    Variant(
        id="no-pig-out",
        name=N_("No Pig Out"),
        summary=N_("Reroll your first 1 if you dare, but a second 1 wipes your whole score."),
        rules=(
            _ROLL_ONE,
            N_("Your first 1 brings a choice: end your turn and lose its total, or keep it and reroll."),
            N_("A second 1 in the same turn wipes your turn total and your score."),
            _BANK,
            _REACH,
        ),
        example=(1,),
        dice=1,
        rows={
            (State.ORDINARY, Throw.PLAIN): (Effect.SCORE, State.ORDINARY),
            (State.ORDINARY, Throw.ONE): (Effect.KEEP, State.PENDING),
            (State.PENDING, Throw.PLAIN): (Effect.SCORE, State.SPENT),
            (State.PENDING, Throw.ONE): (Effect.WIPE, State.ORDINARY),
            (State.SPENT, Throw.PLAIN): (Effect.SCORE, State.SPENT),
            (State.SPENT, Throw.ONE): (Effect.WIPE, State.ORDINARY),
        },
    ),
    Variant(
        id="two-dice",
        name=N_("Two Dice"),
        summary=N_("Add up two dice, but a 1 on either is a pig-out."),
        rules=(_ROLL_TWO, _PIG_OUT_TWO, _BANK, _REACH),
        example=(5, 3),
        dice=2,
        rows=_TWO_DICE,
    ),
    Variant(
        id="double-pig",
        name=N_("Double Pig"),
        summary=N_("Two dice. Two 1s send you back to 0, but you keep the dice."),
        rules=(
            _ROLL_TWO,
            _SINGLE_ONE,
            N_("Two 1s wipe your turn total and your score, but you keep the dice."),
            _BANK,
            _REACH,
        ),
        example=(1, 1),
        dice=2,
        rows={**_TWO_DICE, (State.ORDINARY, Throw.TWO_ONES): (Effect.RESTART, State.ORDINARY)},
    ),
    Variant(
        id="exact",
        name=N_("Pig to a Number"),
        summary=N_("Land on the goal exactly. Going past it is a pig-out."),
        rules=(
            _ROLL_ONE,
            _PIG_OUT,
            _BANK,
            N_("Going past the goal is a pig-out too."),
            N_("Land exactly on the goal to win, even with a 1."),
        ),
        example=(3,),
        dice=1,
        rows=_ONE_DIE,
        finish=Finish.EXACT,
    ),
    Variant(
        id="swine",
        name=N_("Swine"),
        summary=N_("Two dice, and a double earns a bonus roll that cannot hurt you."),
        rules=(
            _ROLL_TWO,
            _PIG_OUT_TWO,
            N_("A double from 2 to 6 earns a safe bonus roll: a 1 on it just scores nothing."),
            N_("Bank to keep the turn total and end your turn, giving up any bonus roll."),
            _REACH,
        ),
        example=(4, 4),
        dice=2,
        rows={
            **_TWO_DICE,
            (State.ORDINARY, Throw.DOUBLE): (Effect.SCORE, State.BONUS),
            (State.BONUS, Throw.PLAIN): (Effect.SCORE, State.ORDINARY),
            (State.BONUS, Throw.DOUBLE): (Effect.SCORE, State.BONUS),
            (State.BONUS, Throw.ONE): (Effect.KEEP, State.ORDINARY),
            (State.BONUS, Throw.TWO_ONES): (Effect.KEEP, State.ORDINARY),
        },
    ),
    Variant(
        id="speed",
        name=N_("Speed Pig"),
        summary=N_("Fewest turns wins. Finish in the same round to share the win."),
        rules=(
            _ROLL_ONE,
            _PIG_OUT,
            _BANK,
            N_("Reaching the goal banks at once, and the round is played out."),
            N_("Everyone who reaches the goal in that round shares the win."),
        ),
        example=(6,),
        dice=1,
        rows=_ONE_DIE,
        finish=Finish.ROUND,
    ),
    Variant(
        id="skunk",
        # Translators: the name of a game with two dice. It is the smelly black and white animal.
        name=N_("Skunk"),
        summary=N_("Two dice. Two 1s send you back to 0, and end your turn."),
        rules=(
            _ROLL_TWO,
            _SINGLE_ONE,
            N_("Two 1s wipe your turn total and your score, and the dice pass."),
            _BANK,
            _REACH,
        ),
        example=(1, 1),
        dice=2,
        rows={**_TWO_DICE, (State.ORDINARY, Throw.TWO_ONES): (Effect.WIPE, State.ORDINARY)},
    ),
)

VARIANTS = {variant.id: variant for variant in _ALL}


def _letters(text: str) -> str:
    return "".join(filter(str.isalnum, text.casefold()))


def find_variant(text: str) -> Variant:
    """Return the variant with this id or name, however it is spaced or capitalised."""
    for variant in VARIANTS.values():
        if _letters(text) in (_letters(variant.id), _letters(variant.name)):
            return variant
    raise ValueError(f"{text!r} is not a variant; choose from {', '.join(VARIANTS)}")
