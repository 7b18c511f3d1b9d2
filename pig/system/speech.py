"""Reads lines aloud with the system's own voice, off the frame loop."""

import subprocess
import threading
import time
import unicodedata
from collections import deque
from collections.abc import Callable
from contextlib import suppress
from enum import Enum, auto
from pathlib import Path

from pig.i18n import _, sentences
from pig.system.programs import NO_CONSOLE_WINDOW
from pig.system.terminal import complain
from pig.system.voices import Voice

MAX_WAITING_LINES = 8
MAX_CHARACTERS = 1000  # fits in a pipe, so writing to a voice that never reads cannot block
START_UP_SECONDS = 5.0
SECONDS_PER_CHARACTER = 0.15  # about half the usual speed of speech
HANGS_BEFORE_GIVING_UP = 2


def speakable(text: str) -> str:
    """Remove what a voice would obey instead of say: control characters, [[phonemes]] and <markup>."""
    kept = []
    for character in text[:MAX_CHARACTERS]:
        category = unicodedata.category(character)
        if category != "Cf":  # invisible, so it could hide a command
            kept.append(" " if character in "[]<>" or category in ("Cc", "Cs") else character)
    return " ".join("".join(kept).split())


class _Outcome(Enum):
    SAID = auto()
    CUT_OFF = auto()
    FAILED = auto()
    HUNG = auto()


class Speaker:
    """Says lines in order. Its thread lives only while there is something to say."""

    def __init__(self, voice: Voice | None, warn: Callable[[str], None] = complain) -> None:
        """`warn` is told, once and from the speaker's thread, if the voice does not work."""
        self._voice = voice
        self._warn = warn
        self._has_warned = False
        self._waiting: deque[str] = deque(maxlen=MAX_WAITING_LINES)  # the stalest line drops out
        self._lock = threading.Lock()
        self._cut_off = threading.Event()
        self._thread: threading.Thread | None = None
        self._hangs_in_a_row = 0
        self._is_closed = False

    @property
    def is_available(self) -> bool:
        return self._voice is not None and not self._is_closed

    @property
    def is_speaking(self) -> bool:
        """True from the moment `say` returns until everything has been said or given up."""
        return self._thread is not None

    def say(self, text: str, interrupt: bool = True) -> None:
        """Say a line at once, or after the others if `interrupt` is false."""
        line = speakable(text)
        if not line or not self.is_available:
            return
        if interrupt:
            self.hush()
        with self._lock:
            self._waiting.append(line)
            if self._thread is None:
                self._thread = threading.Thread(target=self._say_waiting_lines, name="speech", daemon=True)
                self._thread.start()

    def hush(self) -> None:
        with self._lock:
            self._waiting.clear()
            self._cut_off.set()

    def close(self) -> None:
        self._is_closed = True
        self.hush()
        if thread := self._thread:
            thread.join(timeout=2.0)

    def _say_waiting_lines(self) -> None:
        while True:
            with self._lock:
                if not self._waiting:
                    self._thread = None
                    return
                line = self._waiting.popleft()
                self._cut_off.clear()
            self._say_line(line)

    def _say_line(self, line: str) -> None:
        while (voice := self._voice) and not self._cut_off.is_set():
            outcome = _speak(voice, line, self._cut_off)
            if outcome in (_Outcome.FAILED, _Outcome.HUNG) and voice.fallback:
                self._voice = voice.fallback
                continue
            if outcome is _Outcome.SAID:
                self._hangs_in_a_row = 0
            elif outcome is _Outcome.FAILED:  # it may work later, once there is a sound device
                self._warn_once(_("The speech program {program} failed."), voice)
            elif outcome is _Outcome.HUNG:
                # The game waits for speech, so a voice that keeps hanging is worse than none.
                self._hangs_in_a_row += 1
                if self._hangs_in_a_row >= HANGS_BEFORE_GIVING_UP:
                    self._voice = None
                    self._warn_once(_("The speech program {program} does not answer."), voice)
            return

    def _warn_once(self, problem: str, voice: Voice) -> None:
        if not self._has_warned:
            self._has_warned = True
            self._warn(sentences(problem.format(program=Path(voice.command[0]).stem), _("The game goes on.")))


def _speak(voice: Voice, line: str, cut_off: threading.Event) -> _Outcome:
    command, stdin_text = voice.command + voice.language_options(), ""
    if voice.reads_stdin:
        stdin_text = f"{line}\n"  # some releases of espeak-ng drop the last byte
    else:
        command += ("--", line)
    outcome = _run(command, stdin_text, START_UP_SECONDS + SECONDS_PER_CHARACTER * len(line), cut_off)
    if voice.stop_command and outcome in (_Outcome.CUT_OFF, _Outcome.HUNG):
        _run(voice.stop_command, "", 1.0, threading.Event())
    return outcome


def _run(command: tuple[str, ...], stdin_text: str, seconds: float, cut_off: threading.Event) -> _Outcome:
    """Run a program until it ends, is cut off or runs out of time. It is always reaped."""
    try:
        process = subprocess.Popen(
            command,
            stdin=subprocess.PIPE,
            stdout=subprocess.DEVNULL,
            stderr=subprocess.DEVNULL,
            creationflags=NO_CONSOLE_WINDOW,
        )
    except (OSError, ValueError):  # the second: a name that the locale cannot encode
        return _Outcome.FAILED
    assert process.stdin is not None
    with suppress(OSError), process.stdin:  # it may already have exited
        process.stdin.write(stdin_text.encode())
    deadline = time.monotonic() + seconds
    while process.poll() is None:
        if cut_off.wait(0.02) or time.monotonic() > deadline:
            process.kill()
            process.wait()
            return _Outcome.CUT_OFF if cut_off.is_set() else _Outcome.HUNG
    return _Outcome.SAID if process.returncode == 0 else _Outcome.FAILED
