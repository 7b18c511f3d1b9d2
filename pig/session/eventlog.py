"""The event log: one JSON object a line, written when the player sees the thing."""

import json
from collections.abc import Callable, Mapping
from io import RawIOBase
from typing import BinaryIO

from pig.i18n import _, sentences
from pig.system.errors import explain


class EventLog:
    """Writes the lines of `--events`, for other programs to read.

    The interface adds reports as it works out a frame, and flushes them once that frame is on screen. So a
    line's time is when the player saw the thing. Without an output, or once a write has failed, it does
    nothing.
    """

    def __init__(
        self, output: BinaryIO | RawIOBase | None, clock: Callable[[], float], warn: Callable[[str], None]
    ) -> None:
        """Log to `output`. `clock` gives the seconds since launch, and `warn` shows the player a notice."""
        self._output = output
        self._clock = clock
        self._warn = warn
        self._unseen: list[Mapping[str, object]] = []

    def add(self, report: Mapping[str, object]) -> None:
        """Hold a report until the next flush."""
        if self._output:
            self._unseen.append(report)

    def flush(self) -> None:
        """Write what has been added. Call once the frame is on screen. A failure stops only the log."""
        if not self._output or not self._unseen:
            return
        now = round(self._clock(), ndigits=3)
        reports = self._unseen
        self._unseen = []
        try:
            for report in reports:
                # One write a line, so that two copies can append to one file.
                # JSON's ASCII escapes carry any name through any console.
                line = json.dumps({"t": now, **report}).encode() + b"\n"
                while line:
                    written = self._output.write(line)  # an unbuffered output may take only a part
                    line = line[written:]
        except OSError as error:
            self._output = None
            self._warn(sentences(_("The event log has stopped."), explain(error), _("The game goes on.")))
