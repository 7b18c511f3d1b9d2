"""Every flag and command, as `--help` shows them."""

import re
from argparse import SUPPRESS, ArgumentParser, Namespace
from collections.abc import Sequence
from typing import NoReturn

from pig import __version__
from pig.cli import values
from pig.cli.console import UsageError
from pig.i18n import languages
from pig.match.series import SERIES_LENGTHS
from pig.rules.position import GOALS
from pig.rules.registry import VARIANTS
from pig.rules.rounds import ROUND_COUNTS
from pig.rules.variant import FACES
from pig.storage.settings import DISPLAYS, IDLE_SECONDS, VOLUMES, Motion, Pace

_STATES = ("pending", "spent", "bonus", "last")
_COMMANDS = ("odds", "simulate", "stats")
_LIST_FLAGS = ("--players", "--head-start", "--dice", "--kiosk-languages")


class _Parser(ArgumentParser):
    def error(self, message: str) -> NoReturn:
        hint = " (see pig --help)" if message.startswith(("unrecognized", "the following")) else ""
        raise UsageError(" ".join(message.removeprefix("argument ").splitlines()) + hint)


def parse(arguments: Sequence[str]) -> Namespace:
    # No abbreviations: each one would be a promise that a later flag could break.
    parser = _Parser("pig", description="Pig, the push-your-luck dice game.", allow_abbrev=False)
    parser.add_argument("--version", action="version", version=f"pig {__version__}")
    _add_game_flags(parser)
    _add_display_flags(parser)
    _add_commands(parser)
    words = _with_whole_lists(arguments)
    if words and words[0].casefold() in _COMMANDS:
        words[0] = words[0].casefold()
    return parser.parse_args(words)


def _with_whole_lists(arguments: Sequence[str]) -> list[str]:
    """Rejoin `--players Ann, Bo`, which the shell splits, and keep `-5,0` from being taken for a flag."""
    words: list[str] = []
    for word in arguments:
        flag, equals, items = words[-1].partition("=") if words else ("", "", "")
        is_item = flag in _LIST_FLAGS and not re.match(r"-\D", word)
        if is_item and not equals:
            words[-1] += f"={word}"
        elif is_item and (items.rstrip().endswith(",") or word.startswith(",")):
            words[-1] += word
        else:
            words.append(word)
    return words


def _add_rules(parser: ArgumentParser, default: str | None) -> None:
    goal, variants = values.whole(GOALS), ", ".join(VARIANTS)
    parser.add_argument("--goal", type=goal, default=default, metavar="N", help="10 to 200; at first, 100")
    parser.add_argument("--variant", type=values.variant, default=default, metavar="ID", help=variants)


def _add_game_flags(parser: ArgumentParser) -> None:
    add = parser.add_argument
    add(
        "--players",
        type=values.seats(values.player),
        default=(),
        metavar="A,B",
        help="2 to 8 seats: gentle, easy, medium and hard are computers, anything else is a name",
    )
    _add_rules(parser, None)
    head_starts = values.several(values.whole(range(GOALS[-1])))
    add("--head-start", type=head_starts, default=(), metavar="20,0", help="each seat's opening score")
    add("--first-to", type=values.whole(SERIES_LENGTHS), metavar="N", help="a match to 1 to 5 wins")
    add("--together", action="store_true", help="one die for all: keys 1 to 8 bank")
    add("--class", action="store_true", dest="is_class", help="the class game, for a whole room")
    add(
        "--rounds", type=values.whole(ROUND_COUNTS), metavar="N", help="of the class game: 1 to 20; usually 5"
    )
    add("--real-dice", action="store_true", help="people type the faces that they threw")
    add("--resume", action="store_true", help="continue the unfinished game or match")
    add("--seed", type=values.integer, metavar="N", help="one seed gives one sequence of faces")
    add(
        "--dice",
        type=values.several(values.whole(FACES)),
        default=(),
        metavar="4,3,1",
        help="the first faces",
    )
    add("--coach", action="store_true", default=None, help="show advice on every move")
    add("--kiosk", action="store_true", help="run unattended; only Ctrl+Shift+Q leaves")
    add("--idle", type=values.whole(IDLE_SECONDS), metavar="SECONDS", help="before a kiosk warns of a reset")
    add("--kiosk-together", action="store_true", default=None, help="let a kiosk offer one die for all")
    languages_offered = values.several(values.language_code)
    add("--kiosk-languages", type=languages_offered, metavar="en,es", help="those that a kiosk offers")
    add("--data-dir", type=values.path, metavar="DIR", help="where saves live (or set PIG_DATA_DIR)")
    add("--events", type=values.path, metavar="FILE", help="append the event log; - is standard output")


def _add_display_flags(parser: ArgumentParser) -> None:
    add = parser.add_argument_group("for this run only").add_argument
    codes = ", ".join((languages.SYSTEM, *languages.codes()))
    add("--language", type=values.language, metavar="CODE", help=codes)
    add("--fullscreen", action="store_true", default=None, help="fill the screen")
    add("--windowed", action="store_false", default=None, dest="fullscreen", help="open in a window")
    add("--size", type=values.size, metavar="1280x720", help="the window's size")
    add("--display", type=values.whole(DISPLAYS), metavar="N", help="which monitor, from 0")
    add("--motion", type=values.one_of(Motion), metavar="|".join(Motion), help="how much moves")
    add("--pace", type=values.one_of(Pace), metavar="|".join(Pace), help="how quickly")
    add("--mute", action="store_true", default=None, help="no effects or music")
    add("--volume", type=values.whole(VOLUMES), metavar="0-100", help="of effects and music")
    add("--speak", action="store_true", default=None, help="read the game aloud")
    add("--attract-sound", action="store_true", default=None, help="let a kiosk's attract loop be heard")


def _add_commands(parser: ArgumentParser) -> None:
    commands = parser.add_subparsers(dest="command", title="commands, which open no window")
    odds = commands.add_parser("odds", help="the chances of winning from a position", allow_abbrev=False)
    add, points = odds.add_argument, values.whole(range(1000))
    add("score", type=points, metavar="SCORE", help="the mover's score")
    add("rivals", type=values.rivals(points), metavar="RIVAL", help="the rival's, or up to seven: 45,12")
    add("turn", type=points, metavar="TURN", help="the turn total")
    add("--state", type=values.one_of(_STATES), metavar="|".join(_STATES), help="of the turn")
    add(
        "--played", type=values.whole(range(8)), metavar="N", help="rivals who have played this round (speed)"
    )

    simulate = commands.add_parser("simulate", help="play computers against each other", allow_abbrev=False)
    add = simulate.add_argument
    add(
        "--players",
        type=values.seats(values.strategy),
        required=True,
        metavar="A,B",
        help="levels, or hold-N",
    )
    add(
        "--games",
        type=values.whole(range(1, 100_000_001)),
        default=10_000,
        metavar="N",
        help="10,000 unless given",
    )
    add("--seed", type=values.integer, default=SUPPRESS, metavar="N", help="for a repeatable run")

    stats = commands.add_parser("stats", help="the records and the family's results", allow_abbrev=False)
    stats.add_argument("--kiosk", action="store_true", default=SUPPRESS, help="the kiosk's own records")

    # Suppressed defaults let these stand before the command as well as after it.
    for command in (odds, simulate):
        _add_rules(command, SUPPRESS)
    for command in (odds, simulate, stats):
        command.add_argument(
            "--data-dir", type=values.path, default=SUPPRESS, metavar="DIR", help="where saves live"
        )
        command.add_argument("--json", action="store_true", help="print JSON instead of a table")
