"""Parses the command line. All flags and commands are here, except the flags that override a setting."""

import re
from argparse import SUPPRESS, ArgumentParser, Namespace
from collections.abc import Sequence
from typing import NoReturn

from pig import __version__
from pig.cli import setting_flags, values
from pig.cli.console import UsageError
from pig.match.series import SERIES_LENGTHS
from pig.rules.position import GOALS, SEAT_COUNTS
from pig.rules.registry import VARIANTS
from pig.rules.rounds import ROUND_COUNTS
from pig.rules.variant import FACES

_COMMANDS = ("odds", "simulate", "stats")
_LIST_FLAGS = ("--players", "--head-start", "--dice", *setting_flags.taking_lists())
_STATES = ("pending", "spent", "bonus", "last")
_HEAD_STARTS = range(GOALS[-1])
_POINTS = range(1000)
_RIVAL_COUNTS = range(SEAT_COUNTS[-1])
_GAME_COUNTS = range(1, 100_000_001)


class _Parser(ArgumentParser):
    """A parser that raises a one-line UsageError, where argparse would print the whole usage and exit."""

    def error(self, message: str) -> NoReturn:
        line = " ".join(message.removeprefix("argument ").splitlines())
        is_unknown_or_missing = message.startswith(("unrecognized", "the following"))
        raise UsageError(f"{line} (see pig --help)" if is_unknown_or_missing else line)


def parse(arguments: Sequence[str]) -> Namespace:
    """Return the flags, whose `command` is None for a game. Raise UsageError for a bad flag or value."""
    # No abbreviations: each one would be a promise that a later flag could break.
    parser = _Parser("pig", description="Pig, the push-your-luck dice game.", allow_abbrev=False)
    parser.add_argument("--version", action="version", version=f"pig {__version__}")
    _add_game_flags(parser)
    one_run = parser.add_argument_group("for this run only")
    setting_flags.add_all(one_run.add_argument)
    one_run.add_argument("--size", type=values.size, metavar="1280x720", help="the window's size")
    _add_commands(parser)

    words = _with_whole_lists(arguments)
    if words and words[0].casefold() in _COMMANDS:
        words[0] = words[0].casefold()
    return parser.parse_args(words)


def _with_whole_lists(arguments: Sequence[str]) -> list[str]:
    """Join each list to its flag, as one word like `--players=Ann,Bo`.

    The shell splits `--players Ann, Bo` at the space, and argparse would take the list `-5,0` for a flag.
    """
    words: list[str] = []
    for word in arguments:
        previous = words[-1] if words else ""
        flag, equals, items = previous.partition("=")
        is_flag = re.match(r"-\D", word)
        meets_at_a_comma = items.rstrip().endswith(",") or word.startswith(",")
        if flag not in _LIST_FLAGS or is_flag:
            words.append(word)
        elif not equals:
            words[-1] += f"={word}"
        elif meets_at_a_comma:
            words[-1] += word
        else:
            words.append(word)
    return words


def _add_rules(parser: ArgumentParser, *, default: str | None) -> None:
    add = parser.add_argument
    add("--goal", type=values.whole(GOALS), default=default, metavar="N", help="10 to 200; at first, 100")
    add("--variant", type=values.variant, default=default, metavar="ID", help=", ".join(VARIANTS))


def _add_game_flags(parser: ArgumentParser) -> None:
    add = parser.add_argument
    add(
        "--players",
        type=values.seats(values.player),
        default=(),
        metavar="A,B",
        help="2 to 8 seats: gentle, easy, medium and hard are computers, anything else is a name",
    )
    _add_rules(parser, default=None)
    head_starts = values.several(values.whole(_HEAD_STARTS))
    add("--head-start", type=head_starts, default=(), metavar="20,0", help="each seat's opening score")
    add("--first-to", type=values.whole(SERIES_LENGTHS), metavar="N", help="a match to 1 to 5 wins")
    add("--together", action="store_true", help="one die for all: keys 1 to 8 bank")
    add("--class", action="store_true", dest="is_class", help="the class game, for a whole room")
    rounds = values.whole(ROUND_COUNTS)
    add("--rounds", type=rounds, metavar="N", help="of the class game: 1 to 20; usually 5")
    add(
        "--pace-pigs",
        type=values.pace_pigs,
        metavar="A,B",
        help="of the class game: 1 to 5 rules, such as hold-20,rolls-3,hold-25+rolls-5",
    )
    add("--real-dice", action="store_true", help="people type the faces that they threw")
    add("--resume", action="store_true", help="continue the unfinished game or match")
    add("--seed", type=values.integer, metavar="N", help="one seed gives one sequence of faces")
    faces = values.several(values.whole(FACES))
    add("--dice", type=faces, default=(), metavar="4,3,1", help="the first faces")
    add("--kiosk", action="store_true", help="run unattended; only Ctrl+Shift+Q leaves")
    add("--data-dir", type=values.path, metavar="DIR", help="where saves live (or set PIG_DATA_DIR)")
    add("--events", type=values.path, metavar="FILE", help="append the event log; - is standard output")


def _add_commands(parser: ArgumentParser) -> None:
    """Add the commands.

    Some of their flags are also the game's. Those have the default SUPPRESS, so that a command does not
    overwrite a value that was given before its name, as in `pig --goal 50 odds 1 2 3`.
    """
    commands = parser.add_subparsers(dest="command", title="commands, which open no window")
    odds = commands.add_parser("odds", help="the chances of winning from a position", allow_abbrev=False)
    simulate = commands.add_parser("simulate", help="play computers against each other", allow_abbrev=False)
    stats = commands.add_parser("stats", help="the records and the family's results", allow_abbrev=False)

    _add_odds_flags(odds)
    _add_simulate_flags(simulate)
    stats.add_argument("--kiosk", action="store_true", default=SUPPRESS, help="a kiosk's records and visits")
    stats.add_argument("--csv", action="store_true", help="with --kiosk: print its days for a spreadsheet")
    for command in (odds, simulate, stats):
        add = command.add_argument
        add("--data-dir", type=values.path, default=SUPPRESS, metavar="DIR", help="where saves live")
        add("--json", action="store_true", help="print JSON instead of a table")


def _add_odds_flags(parser: ArgumentParser) -> None:
    add = parser.add_argument
    points = values.whole(_POINTS)
    add("score", type=points, metavar="SCORE", help="the mover's score")
    add("rivals", type=values.rivals(points), metavar="RIVAL", help="the rival's, or up to seven: 45,12")
    add("turn", type=points, metavar="TURN", help="the turn total")
    add("--state", type=values.one_of(_STATES), metavar="|".join(_STATES), help="of the turn")
    rival_count = values.whole(_RIVAL_COUNTS)
    add("--played", type=rival_count, metavar="N", help="rivals who have played this round (speed)")
    _add_rules(parser, default=SUPPRESS)


def _add_simulate_flags(parser: ArgumentParser) -> None:
    add = parser.add_argument
    add(
        "--players",
        type=values.seats(values.strategy),
        required=True,
        metavar="A,B",
        help="levels, or rules such as hold-21+pace-8+dash-29 and rolls-3",
    )
    add("--games", type=values.whole(_GAME_COUNTS), metavar="N", help="10,000 unless given")
    add("--exact", action="store_true", help="work out the chances with no dice (two players, classic)")
    add("--seed", type=values.integer, default=SUPPRESS, metavar="N", help="for a repeatable run")
    _add_rules(parser, default=SUPPRESS)
