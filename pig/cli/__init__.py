"""The command line: flags, the windowless commands, and starting the game."""

import os
import sys
import time
from collections.abc import Sequence

from pig.cli.alerts import alert, alert_if_unheard
from pig.cli.console import UsageError, drop_unwritable_output, escape_unprintable_output, on_stop_signal
from pig.system.errors import is_closed_pipe
from pig.system.programs import SOUND_TRIAL_FLAG
from pig.system.terminal import complain

_INTERRUPTED = 130


def main(arguments: Sequence[str] | None = None) -> int:
    """Run Pig with these command-line arguments, and return its exit status."""
    os.environ.setdefault("PYGAME_HIDE_SUPPORT_PROMPT", "1")
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")  # the solver's arrays are too small to share out
    escape_unprintable_output()
    try:
        return _run(sys.argv[1:] if arguments is None else arguments)
    except UsageError as error:
        complain(error)
        alert_if_unheard(str(error))
        return 2
    except SystemExit as stop:  # from --help and --version
        return int(stop.code or 0)
    except KeyboardInterrupt:
        return _INTERRUPTED
    except ModuleNotFoundError as error:
        complain(f"{error.name} is not installed. README.md has the command that installs Pig.")
        alert(error)
        return 1
    except Exception as error:
        if isinstance(error, OSError) and is_closed_pipe(error):  # as in `pig stats | head -1`
            return 0
        complain(error)
        alert(error)
        return 1
    finally:
        drop_unwritable_output()


def _run(arguments: Sequence[str]) -> int:
    if list(arguments) == [SOUND_TRIAL_FLAG]:
        from pig.ui.framework.platform.sound_trial import try_here

        return try_here()

    launched = time.monotonic()
    signals: list[int] = []
    with on_stop_signal(signals.append):  # before the imports, which are most of the launch
        from pig.cli.flags import parse

        flags = parse(arguments)
        if not flags.command:
            from pig.cli.playing import play

            return play(flags, launched, should_stop=lambda: bool(signals))
    if signals:
        return 128 + signals[0]

    from pig.cli.commands import COMMANDS

    status = COMMANDS[flags.command](flags)
    if sys.stdout:
        sys.stdout.flush()  # here, so that a full disk is reported
    return status
