"""The command line: flags, the windowless commands, and starting the game."""

import io
import os
import sys
from collections.abc import Sequence


def main(arguments: Sequence[str] | None = None) -> int:
    """Run Pig with these command-line arguments, and return its exit status."""
    os.environ.setdefault("PYGAME_HIDE_SUPPORT_PROMPT", "1")
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")  # the solver's arrays are too small to share out
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="backslashreplace")  # any console can then print any name

    from pig.cli import commands, flags, playing

    try:
        parsed = flags.parse(sys.argv[1:] if arguments is None else arguments)
        status = commands.COMMANDS[parsed.command](parsed) if parsed.command else playing.play(parsed)
        if sys.stdout:
            sys.stdout.flush()
    except flags.UsageError as error:
        print(f"pig: {error}", file=sys.stderr)
        return 2
    except SystemExit as stop:  # from --help and --version
        return int(stop.code or 0)
    except KeyboardInterrupt:
        return 130
    except OSError as error:  # the output was closed or is full; Python must not try it again on exit
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        if isinstance(error, BrokenPipeError):
            return 0
        print(f"pig: {error}", file=sys.stderr)
        return 1
    return status
