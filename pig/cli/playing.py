"""Turns the flags into a running game, and reports whatever stops it."""

import sys
import time
from argparse import Namespace
from collections.abc import Callable
from contextlib import ExitStack
from pathlib import Path
from typing import Any, BinaryIO

from pig import i18n
from pig.cli import setting_flags, ways
from pig.cli.alerts import alert
from pig.cli.console import UsageError, on_stop_signal
from pig.session.eventlog import EventLog
from pig.session.opening import session_for
from pig.session.options import Options
from pig.session.session import Session
from pig.storage.errorlog import log_error
from pig.storage.folder import data_folder
from pig.system.pipes import BackgroundOutput, may_block, stderr_in_background
from pig.system.terminal import complain
from pig.system.voices import find_voice, install_hint

_STANDARD_OUTPUT = 1


def options_from(flags: Namespace) -> Options:
    """Return what the flags ask of this run. Raise UsageError if they contradict each other."""
    ways.check(flags)
    return Options(
        data_dir=data_folder(flags.data_dir),
        players=flags.players,
        variant=flags.variant,
        goal=flags.goal,
        head_starts=flags.head_start,
        first_to=flags.first_to,
        way=ways.way_from(flags),
        lesson=ways.lesson_from(flags),
        resume=flags.resume,
        seed=flags.seed,
        dice=flags.dice,
        size=flags.size,
        kiosk=flags.kiosk,
        settings=_settings_from(flags),
    )


def _settings_from(flags: Namespace) -> dict[str, Any]:
    """Return the settings that the flags override: those that they name, and those that they imply."""
    settings = setting_flags.given(flags)
    if flags.volume is not None:
        settings["music"] = flags.volume
    if flags.volume:
        settings.setdefault("mute", False)
    if flags.kiosk:
        settings.setdefault("fullscreen", True)
    elif flags.size:
        settings.setdefault("fullscreen", False)
    return settings


def play(flags: Namespace, *, launched: float, should_stop: Callable[[], bool]) -> int:
    """Run the game until it is closed or `should_stop` says so, and return the exit status.

    `launched` is when the program started, by `time.monotonic`. An unexpected error goes to errors.log.
    """
    options = options_from(flags)
    if should_stop():
        return 0
    language = i18n.in_use()
    try:
        with stderr_in_background():
            return _run_game(options, events=flags.events, launched=launched, should_stop=should_stop)
    except (UsageError, ModuleNotFoundError):
        raise  # `main` has a better message for each
    except Exception as error:
        path = log_error(options.data_dir, error)
        details = f"The details are in {path}" if path else repr(error)
        complain(f"sorry, something went wrong. pig --resume continues your game. {details}")
        alert(error, log=path)
        return 1
    finally:
        i18n.use(language)  # a program may call `main` again, for a command


def _run_game(
    options: Options, *, events: str | None, launched: float, should_stop: Callable[[], bool]
) -> int:
    """Open the event log, the saves and the window, play, and close them all. `events` is the log's path."""
    with ExitStack() as cleanup:
        output: BinaryIO | BackgroundOutput | None = None
        if events:
            output = cleanup.enter_context(_open_events(events))
            if may_block(output):
                output = cleanup.enter_context(BackgroundOutput(output))

        from pig.ui.framework.languages import use_for_launch

        use_for_launch(options.settings.get("language"), options.data_dir)
        try:
            session = session_for(options)
        except ValueError as error:  # the flags do not fit the last set-up
            raise UsageError(str(error)) from None
        cleanup.callback(_close, session)
        log = EventLog(output, clock=lambda: time.monotonic() - launched, warn=session.folder.notices.append)
        if session.settings.now.speak and not find_voice():
            session.folder.notices.append(install_hint())

        from pig.ui.framework.platform.window import NoDisplayError
        from pig.ui.launch import run

        try:
            run(session, log, should_stop)
        except NoDisplayError as error:
            complain(error)
            alert(error)
            return 1
    return 0


def _close(session: Session) -> None:
    session.close()
    for notice in session.folder.notices:  # those that the window never got to show
        complain(notice)
    session.folder.raise_failure()


def _open_events(name: str) -> BinaryIO:
    """Open the event log's file, or standard output for "-".

    It is unbuffered, so that each line arrives at once and a broken pipe leaves nothing to flush at exit.
    """
    try:
        if name == "-":
            return open(_STANDARD_OUTPUT, "wb", buffering=0, closefd=False)
        with on_stop_signal(lambda _signal: sys.exit(0)):  # a named pipe waits here until it has a reader
            return Path(name).open("ab", buffering=0)
    except OSError as error:
        raise UsageError(f"--events: cannot write to {name!r}: {error.strerror}") from None
