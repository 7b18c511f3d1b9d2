"""The flags for a whole room: --together, --class and --real-dice, and what they cannot go with."""

from argparse import Namespace

from pig.cli.console import UsageError
from pig.match.class_game import USUAL_ROUNDS, Lesson
from pig.match.pace_pigs import USUAL_RULES
from pig.match.setup import Way
from pig.rules.registry import CLASSIC, VARIANTS
from pig.rules.rounds import can_be_shared
from pig.strategy.levels import Level

# Each of these gives the flags that are refused, by their names once parsed, and the reason for each.
_NOT_WITH_CLASS = {
    "together": "they are two different games",
    "players": "the pupils keep their own scores, and the seats are the pace pigs; see --pace-pigs",
    "goal": "it is played for --rounds, and has no goal",
    "head_start": "the pace pigs all start from 0",
    "first_to": "the class game cannot be a match",
    "resume": "the class game is never saved",
    "coach": "the class game has no coach",
    "kiosk": "the class game needs a teacher",
}
_NOT_WITH_TOGETHER = {
    "real_dice": "the die for all rolls by itself",
    "coach": "the coach knows only games played in turns",
}
_NOT_WITH_KIOSK_TOGETHER = {
    "real_dice": "the die for all rolls by itself",
    "players": "it is a choice for friends, whom --players takes off the offer; use --together",
}
_ONLY_WITH_KIOSK = {
    "kiosk_together": "sets what a kiosk offers",
    "kiosk_languages": "sets what a kiosk offers",
    "kiosk_title": "names a kiosk's host",
    "kiosk_logo": "shows the logo of a kiosk's host",
}


def check(flags: Namespace) -> None:
    """Raise UsageError for flags that cannot go together, or that mean nothing without another."""
    if flags.rounds and not flags.is_class:
        raise UsageError("--rounds is for the class game, so it needs --class")
    if flags.pace_pigs and not flags.is_class:
        raise UsageError("--pace-pigs is for the class game, so it needs --class")
    if flags.is_class:
        _check_rounds_game("--class", flags, _NOT_WITH_CLASS)
    elif flags.together:
        _check_rounds_game("--together", flags, _NOT_WITH_TOGETHER)
    if flags.kiosk_together:
        _check_rounds_game("--kiosk-together", flags, _NOT_WITH_KIOSK_TOGETHER)
    for name, purpose in _ONLY_WITH_KIOSK.items():
        if getattr(flags, name) and not flags.kiosk:
            raise UsageError(f"--{name.replace('_', '-')} {purpose}, so it needs --kiosk")
    has_only_computers = flags.players and all(isinstance(player, Level) for player in flags.players)
    if flags.real_dice and has_only_computers:
        raise UsageError("--real-dice needs a person in --players, because computers roll on screen")


def _check_rounds_game(flag: str, flags: Namespace, reasons: dict[str, str]) -> None:
    """Refuse the flags and variants that cannot go with `flag`, which asks for a game of rounds."""
    for name, reason in reasons.items():
        if getattr(flags, name):
            raise UsageError(f"{flag} cannot go with --{name.replace('_', '-')}: {reason}")
    if flags.variant and not can_be_shared(flags.variant):
        *others, last = (variant.id for variant in VARIANTS.values() if can_be_shared(variant))
        shared = f"{', '.join(others)} or {last}"
        raise UsageError(f"{flag} cannot go with --variant {flags.variant.id}: a round is played as {shared}")


def way_from(flags: Namespace) -> Way:
    if flags.together:
        return Way.TOGETHER
    return Way.REAL_DICE if flags.real_dice else Way.TURNS


def lesson_from(flags: Namespace) -> Lesson | None:
    """Return the class game that the flags ask for, if they ask for one."""
    if not flags.is_class:
        return None
    return Lesson(
        rounds=flags.rounds or USUAL_ROUNDS,
        variant=flags.variant or CLASSIC,
        has_real_dice=flags.real_dice,
        rules=flags.pace_pigs or USUAL_RULES,
    )
