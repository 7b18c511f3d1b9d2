"""Runs the game as a real process."""

import json
import os
import subprocess
import sys
from contextlib import contextmanager
from pathlib import Path
from threading import Timer

import pytest

ROOT = Path(__file__).parents[2]
PATIENCE = 120  # only a hung process takes this long

posix_only = pytest.mark.skipif(os.name != "posix", reason="needs POSIX signals, pipes or terminals")


@contextmanager
def started(*arguments, env=None, **streams):
    """Start Python with these arguments, and end it when the context does.

    `env` adds variables, or removes those given as None. Output and errors are piped unless `streams` says
    not.
    """
    variables = os.environ | {"PYGAME_HIDE_SUPPORT_PROMPT": None} | (env or {})
    streams = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE} | streams
    with subprocess.Popen(
        [sys.executable, *map(str, arguments)],
        cwd=ROOT,
        env={name: value for name, value in variables.items() if value is not None},
        encoding="utf-8",
        **streams,
    ) as process:
        watchdog = Timer(PATIENCE, process.kill)
        watchdog.start()
        try:
            yield process
        finally:
            watchdog.cancel()
            process.kill()


def finished(*arguments, **options):
    """Run Python with these arguments to the end, and return its exit status, output and errors."""
    with started(*arguments, **options) as process:
        output, errors = process.communicate()
    return process.returncode, output, errors


def next_event(process, kind):
    """Read the log of a game that has `--events -`, up to the next event of this kind, and return that."""
    for line in process.stdout:
        if (entry := json.loads(line))["event"] == kind:
            return entry
    pytest.fail(f"the game ended before any {kind}: {process.stderr.read()}")
