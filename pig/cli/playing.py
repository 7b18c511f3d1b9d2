"""From flags to a running game."""

import signal
import sys
import time
from argparse import Namespace
from contextlib import ExitStack, suppress
from pathlib import Path
from typing import BinaryIO

from pig.cli.flags import UsageError
from pig.sitting.eventlog import EventLog
from pig.sitting.options import Options
from pig.sitting.sitting import Sitting
from pig.storage.errorlog import log_error
from pig.storage.folder import data_folder

_LAUNCHED = time.monotonic()
_SAME_NAME = ("fullscreen", "display", "motion", "pace", "mute", "volume", "speak", "coach", "attract_sound")


def options_from(flags: Namespace) -> Options:
    settings = {name: getattr(flags, name) for name in _SAME_NAME}
    settings |= {"music": flags.volume, "kiosk_idle": flags.idle}
    if flags.volume and not flags.mute:
        settings["mute"] = False
    if flags.fullscreen is None and (flags.kiosk or flags.size):
        settings["fullscreen"] = flags.kiosk
    return Options(
        data_dir=data_folder(flags.data_dir),
        players=flags.players,
        variant=flags.variant,
        goal=flags.goal,
        head_starts=flags.head_start,
        resume=flags.resume,
        seed=flags.seed,
        dice=flags.dice,
        size=flags.size,
        kiosk=flags.kiosk,
        settings={name: value for name, value in settings.items() if value is not None},
    )


def play(flags: Namespace) -> int:
    options = options_from(flags)
    signals: list[int] = []
    with ExitStack() as cleanup:
        for number in (signal.SIGTERM, signal.SIGINT):
            with suppress(ValueError):  # called off the main thread
                before = signal.signal(number, lambda received, _: signals.append(received))
                cleanup.callback(signal.signal, number, before)
        output = cleanup.enter_context(_open_events(flags.events)) if flags.events else None
        try:
            sitting = Sitting(options)
        except ValueError as error:
            raise UsageError(str(error)) from None
        cleanup.callback(sitting.close)
        log = EventLog(output, lambda: time.monotonic() - _LAUNCHED, sitting.folder.notices.append)

        from pig.ui.launch import run
        from pig.ui.window import NoDisplayError

        try:
            run(sitting, log, should_stop=lambda: bool(signals))
        except NoDisplayError as error:
            print(f"pig: {error}", file=sys.stderr)
            return 1
        except Exception as error:
            path = log_error(options.data_dir, error)
            details = f"The details are in {path}" if path else repr(error)
            print(
                f"pig: sorry, something went wrong. pig --resume continues your game. {details}",
                file=sys.stderr,
            )
            return 1
    return 0


def _open_events(name: str) -> BinaryIO:
    """Unbuffered, so that each line arrives at once and a broken pipe leaves nothing to flush at exit."""
    try:
        if name == "-":
            return open(sys.stdout.fileno(), "wb", buffering=0, closefd=False)
        return Path(name).open("ab", buffering=0)
    except OSError as error:
        raise UsageError(f"--events: cannot write to {name!r}: {error.strerror}") from None
