"""Reads lines aloud with the system's own voice, off the frame loop."""

import subprocess
import threading
import time
import unicodedata
from collections import deque
from collections.abc import Callable, Mapping
from contextlib import suppress
from enum import Enum, auto
from pathlib import Path
from typing import NamedTuple

from pig.i18n import _, sentences
from pig.system.programs import NO_CONSOLE_WINDOW
from pig.system.terminal import complain
from pig.system.voices import Delivery, SpokenLanguage, Voice, language_in_use

MAX_WAITING_LINES = 16
MAX_CHARACTERS = 1000  # fits in a pipe, so writing to a voice that never reads cannot block
START_UP_SECONDS = 5.0
SECONDS_PER_CHARACTER = 0.15  # about half the usual speed of speech
HANGS_BEFORE_GIVING_UP = 2

_STOPPING_SECONDS = 1.0  # for a voice's stop command
_CLOSING_SECONDS = 2.0
_POLL_SECONDS = 0.02

# Unicode categories.
_INVISIBLE = "Cf"
_UNSPEAKABLE = ("Cc", "Cs")  # control characters and lone surrogates


def speakable(text: str) -> str:
    """Remove what a voice would obey instead of say: control characters, [[phonemes]] and <markup>."""
    kept = []
    for character in text[:MAX_CHARACTERS].replace(" · ", ", "):  # or it would be read as "dot"
        category = unicodedata.category(character)
        if character in "[]<>" or category in _UNSPEAKABLE:
            kept.append(" ")
        elif category != _INVISIBLE:  # which could hide a command
            kept.append(character)
    return " ".join("".join(kept).split())


class _Line(NamedTuple):
    """Something to say, with the language that it was worded in. The game's may change while it waits."""

    text: str
    language: SpokenLanguage
    delivery: Delivery


class _Outcome(Enum):
    """How one run of a speech program ended."""

    SAID = auto()
    CUT_OFF = auto()
    FAILED = auto()
    HUNG = auto()


class Speaker:
    """Says lines in order, each by running the voice's program.

    The main thread calls the public methods, and only `close` waits. The programs are started and watched on
    a thread of the speaker's own, which lives only while there is something to say. That is because starting
    one can take longer than a frame, and most lines come just as the dice land.
    """

    def __init__(self, voice: Voice | None, warn: Callable[[str], None] = complain) -> None:
        """Make a speaker that tells `warn`, once and from its own thread, if the voice does not work."""
        self.delivery = Delivery()  # of the lines that are given from now on
        self._voice = voice
        self._warn = warn
        self._has_warned = False
        self._waiting: deque[_Line] = deque(maxlen=MAX_WAITING_LINES)  # the stalest line drops out
        self._lock = threading.Lock()  # guards `_waiting` and `_thread`
        self._cut_off = threading.Event()  # set to stop the line that is being said
        self._thread: threading.Thread | None = None
        self._hangs_in_a_row = 0
        self._is_closed = False

    @property
    def is_available(self) -> bool:
        return self._voice is not None and not self._is_closed

    @property
    def is_speaking(self) -> bool:
        """Whether any line has yet to be said or given up. It is true as soon as `say` returns."""
        return self._thread is not None

    def say(self, text: str, *, interrupt: bool = True) -> None:
        """Say a line at once, or after the others if `interrupt` is false."""
        line = _Line(speakable(text), language_in_use(), self.delivery)
        if not line.text or not self.is_available:
            return
        if interrupt:
            self.hush()
        with self._lock:
            self._waiting.append(line)
            if self._thread is None:
                self._thread = threading.Thread(target=self._say_waiting_lines, name="speech", daemon=True)
                self._thread.start()

    def hush(self) -> None:
        """Stop the line that is being said, and drop those that are waiting."""
        with self._lock:
            self._waiting.clear()
            self._cut_off.set()

    def close(self) -> None:
        self._is_closed = True
        self.hush()
        if thread := self._thread:
            thread.join(timeout=_CLOSING_SECONDS)

    def _say_waiting_lines(self) -> None:
        """Run the speaker's thread until no line is left."""
        while True:
            with self._lock:
                if not self._waiting:
                    self._thread = None
                    return
                line = self._waiting.popleft()
                self._cut_off.clear()
            self._say_line(line)

    def _say_line(self, line: _Line) -> None:
        """Say a line with the voice, or with its fallback if that does not work."""
        while (voice := self._voice) and not self._cut_off.is_set():
            outcome = _speak(voice, line, self._cut_off)
            if outcome in (_Outcome.FAILED, _Outcome.HUNG) and voice.fallback:
                self._voice = voice.fallback
            else:
                self._note(outcome, voice)
                return

    def _note(self, outcome: _Outcome, voice: Voice) -> None:
        """Warn of a voice that does not work, and give up one that keeps hanging."""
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

    def _warn_once(self, problem: str, voice: Voice) -> None:
        if not self._has_warned:
            self._has_warned = True
            program = Path(voice.command[0]).stem
            self._warn(sentences(problem.format(program=program), _("The game goes on.")))


def _speak(voice: Voice, line: _Line, cut_off: threading.Event) -> _Outcome:
    """Have the voice say one line, and wait until it has."""
    command = voice.command + voice.options(line.language, line.delivery)
    text = voice.preamble(line.delivery) + line.text
    stdin_text = ""
    if voice.reads_stdin:
        stdin_text = f"{text}\n"  # some releases of espeak-ng drop the last byte
    else:
        command += ("--", text)
    seconds = START_UP_SECONDS + SECONDS_PER_CHARACTER * len(line.text) / min(1.0, line.delivery.rate)
    outcome = _run(command, voice.environment, stdin_text=stdin_text, seconds=seconds, cut_off=cut_off)
    if voice.stop_command and outcome in (_Outcome.CUT_OFF, _Outcome.HUNG):
        never = threading.Event()
        _run(voice.stop_command, voice.environment, seconds=_STOPPING_SECONDS, cut_off=never)
    return outcome


def _run(
    command: tuple[str, ...],
    environment: Mapping[str, str],
    *,
    stdin_text: str = "",
    seconds: float,
    cut_off: threading.Event,
) -> _Outcome:
    """Run a program until it ends, is cut off or runs out of time. It is always reaped."""
    try:
        process = subprocess.Popen(
            command,
            stdin=subprocess.PIPE,
            stdout=subprocess.DEVNULL,
            stderr=subprocess.DEVNULL,
            env=environment,
            creationflags=NO_CONSOLE_WINDOW,
        )
    except (OSError, ValueError):  # the second: a name that the locale cannot encode
        return _Outcome.FAILED
    assert process.stdin is not None
    with suppress(OSError), process.stdin:  # it may already have exited
        process.stdin.write(stdin_text.encode())
    deadline = time.monotonic() + seconds
    while process.poll() is None:
        if cut_off.wait(_POLL_SECONDS) or time.monotonic() > deadline:
            process.kill()
            process.wait()
            return _Outcome.CUT_OFF if cut_off.is_set() else _Outcome.HUNG
    return _Outcome.SAID if process.returncode == 0 else _Outcome.FAILED
