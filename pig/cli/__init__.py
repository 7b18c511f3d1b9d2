"""The command line: flags, the windowless commands, and starting the game.

`main` is the way in for `pig`, `python -m pig`, `main.py` and the downloads, and is the only public name in
the whole program. It has `flags` parse the arguments, and then hands them to `playing` or to one of the
`commands`. It returns an exit status whatever happens, and says what went wrong in one line instead of a
traceback.

Many imports in this package are inside functions. That way a command never loads pygame, and a launch loads
only what it needs before its window opens.
"""

import gc
import os
import sys
import time
from collections.abc import Sequence

from pig.cli.alerts import alert, alert_if_unheard
from pig.cli.console import UsageError, drop_unwritable_output, escape_unprintable_output, on_stop_signal
from pig.system.errors import is_closed_pipe
from pig.system.programs import SOUND_TRIAL_FLAG
from pig.system.terminal import complain

_BAD_USAGE = 2
_STOPPED_BY_SIGNAL = 128  # shells add the signal's number to this
_INTERRUPTED = 130  # by Ctrl+C


def main(arguments: Sequence[str] | None = None) -> int:
    """Run Pig with these command-line arguments, and return its exit status."""
    os.environ.setdefault("PYGAME_HIDE_SUPPORT_PROMPT", "1")
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")  # the solver's arrays are too small to share out
    os.environ.setdefault("OPENBLAS_MAIN_FREE", "1")  # or numpy sets it later, when SDL has threads running
    escape_unprintable_output()
    try:
        return _run(sys.argv[1:] if arguments is None else arguments)
    except UsageError as error:
        complain(error)
        alert_if_unheard(str(error))
        return _BAD_USAGE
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
        gc.enable()
        drop_unwritable_output()


def _run(arguments: Sequence[str]) -> int:
    if list(arguments) == [SOUND_TRIAL_FLAG]:  # the game starts a copy of itself to try the sound device
        from pig.ui.framework.platform.sound_trial import try_here

        return try_here()

    launched = time.monotonic()
    gc.disable()  # a launch makes many objects and next to no garbage; the game's `Chores` turn it on again
    signals: list[int] = []
    with on_stop_signal(signals.append):  # before the imports, which are most of the launch
        from pig.cli.flags import parse

        flags = parse(arguments)
        if not flags.command:
            from pig.cli.playing import play

            return play(flags, launched=launched, should_stop=lambda: bool(signals))
    if signals:
        return _STOPPED_BY_SIGNAL + signals[0]

    from pig.cli.commands import COMMANDS

    gc.enable()
    COMMANDS[flags.command](flags)
    if sys.stdout:
        sys.stdout.flush()  # here, so that a full disk is reported
    return 0
