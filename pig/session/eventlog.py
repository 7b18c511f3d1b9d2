"""The event log: one JSON object a line, written when the player sees the thing."""

import json
import os
from collections.abc import Callable, Mapping
from contextlib import suppress
from typing import BinaryIO

from pig.i18n import _, sentences
from pig.system.errors import explain

_LONGEST_BACKLOG = 1_000_000
_LARGEST_WRITE = 512  # what any pipe with room takes without waiting


class EventLog:
    def __init__(
        self, output: BinaryIO | None, clock: Callable[[], float], warn: Callable[[str], None]
    ) -> None:
        self._output, self._clock, self._warn = output, clock, warn
        self._unseen: list[Mapping[str, object]] = []
        self._backlog = b""

    def add(self, report: Mapping[str, object]) -> None:
        if self._output:
            self._unseen.append(report)

    def flush(self) -> None:
        """Call once the frame is on screen. A reader that has gone or stalled never stops the game."""
        if not self._output or not (self._unseen or self._backlog):
            return
        now = round(self._clock(), 3)
        # JSON's ASCII escapes carry any name through any console.
        self._backlog += b"".join(
            json.dumps({"t": now, **report}).encode() + b"\n" for report in self._unseen
        )
        self._unseen.clear()
        try:
            self._write(self._output)
        except OSError as error:
            self._stop(explain(error))
        if len(self._backlog) > _LONGEST_BACKLOG:
            self._stop(_("Nothing is reading it."))

    def _write(self, output: BinaryIO) -> None:
        while self._backlog and _has_room(output):
            # Whole lines where they fit, so that two copies can append to one file.
            end = self._backlog.rfind(b"\n", 0, _LARGEST_WRITE) + 1 or _LARGEST_WRITE
            written = output.write(self._backlog[:end])
            self._backlog = self._backlog[written:]

    def _stop(self, cause: str) -> None:
        self._output, self._backlog = None, b""
        self._warn(sentences(_("The event log has stopped."), cause, _("The game goes on.")))


def _has_room(output: BinaryIO) -> bool:
    if os.name == "posix":
        import select

        with suppress(OSError, ValueError):
            return bool(select.select([], [output], [], 0)[1])
    return True
