"""What every director does and promises, whichever kind of game it plays."""

from abc import ABC, abstractmethod
from typing import Generic, TypeVar

from pig import i18n
from pig.match.setup import Setup
from pig.timeline import reports
from pig.timeline.beats import Beat
from pig.timeline.frame import Tray
from pig.timeline.host import Host
from pig.timeline.playback import Playback
from pig.timeline.reports import Report
from pig.timeline.timing import UNDO_GRACE

FrameT = TypeVar("FrameT")


class Director(ABC, Generic[FrameT]):
    """Plays one game out along a timeline.

    A scene calls `update` once a frame, draws `frame`, and passes on people's moves through the methods of
    the subclass. The director makes the computers' moves itself. Every director promises that:

    - A move is made and its save is queued at once. Nothing tells of it until the dice have landed and the
      save is on disk, or the disk has hung.
    - Each move is logged once and in order, between one `start` and one `end`.
    - The frame rate, the pace and speech change when things happen, and never what happens.

    A subclass keeps the game and decides which beat comes next. Its `Playback` keeps the time.
    """

    def __init__(self, host: Host[FrameT], *, dice: int, seed: int) -> None:
        """`dice` is how many are thrown at once, and `seed` picks the paths that they fly along."""
        self._host = host
        self._playback = Playback(host, dice=dice, seed=seed)
        self._language = i18n.in_use()
        self._last_ready_beat = 0  # the number of the latest beat for which `ready` was logged

    # What subclasses provide.

    @property
    @abstractmethod
    def frame(self) -> FrameT:
        """All that is visible now."""

    @property
    @abstractmethod
    def beat(self) -> Beat:
        """The latest beat to have begun."""

    @property
    @abstractmethod
    def status(self) -> str:
        """The sentence that says where things stand."""

    @property
    @abstractmethod
    def is_waiting(self) -> bool:
        """Whether a person's move would be taken now."""

    @property
    @abstractmethod
    def is_finished(self) -> bool:
        """Whether the win has been shown and heard, so that it is time for the result screen."""

    @property
    @abstractmethod
    def has_unseen_move(self) -> bool:
        """Whether a move has been made that is still to be shown."""

    @property
    def can_undo(self) -> bool:
        """Whether the last move can still be taken back, as an entry of real dice can."""
        return False

    @abstractmethod
    def _carry_on(self, dt: float) -> None:
        """Do whatever has fallen due: begin a beat, or make a move that no person has to make."""

    @abstractmethod
    def _reword(self) -> None:
        """Put the beats that have already been made into the language now in use."""

    @abstractmethod
    def _ready_report(self) -> Report:
        """Return the event log's line for a person being able to move."""

    # What every director does alike.

    def update(self, dt: float) -> None:
        """Move the game on by so many seconds. However many they are, no beat is skipped."""
        self.follow_language()
        self._playback.tick(dt)
        if not self.can_undo:
            self._playback.end_undo_pause()
        self._carry_on(dt)
        self._report_ready()

    def follow_language(self) -> None:
        """Catch up with a change of language. Beats hold their words, so they must be told."""
        if self._language is not i18n.in_use():
            self._language = i18n.in_use()
            self._reword()

    @property
    def tray(self) -> Tray:
        return self._playback.tray

    @property
    def is_tumbling(self) -> bool:
        return bool(self._playback.dice.flight)

    def wait_for_undo(self) -> None:
        """Start again the pause in which the last entry can be taken back."""
        self._playback.start_undo_pause()

    @property
    def _may_yet_be_undone(self) -> bool:
        """Whether the win must wait, because the entry that ended the game may have been mistyped."""
        is_early = not self._playback.has_held(and_then=UNDO_GRACE)
        return self.can_undo and (is_early or self._playback.is_in_undo_pause)

    def _report(self, report: Report) -> None:
        """Log something, together with the words that are on screen for it."""
        self._host.report(report | {"text": self.status})

    def _report_latecomers(self, setup: Setup, *, before: tuple[int, ...], now: tuple[int, ...]) -> None:
        """Log each seat that the screen has gained, given the scores that it showed before and shows now."""
        for seat in range(len(before), len(now)):
            self._report(reports.join(seat, now, setup))

    def _report_ready(self) -> None:
        """Log `ready` once for each decision, as soon as any press would answer it."""
        playback = self._playback
        if self._last_ready_beat == playback.beats_begun or self.has_unseen_move or not self.is_waiting:
            return
        if self._host.would_take_any_press(waited=playback.overtime):
            self._last_ready_beat = playback.beats_begun
            self._report(self._ready_report())
