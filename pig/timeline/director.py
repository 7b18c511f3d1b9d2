"""Plays a match out along a timeline. A move is made and saved first, and only then acted out."""

from collections import deque
from random import Random
from typing import Protocol

from pig.match.dice import Dice
from pig.match.match import Match
from pig.match.scorecard import throws_at_stake
from pig.rules.events import Rolled
from pig.rules.position import Move
from pig.strategy.levels import Level
from pig.strategy.players import choose
from pig.strategy.thinker import Thinker
from pig.timeline import reports, wording
from pig.timeline.beats import Act, Beat, beats_for, opening_beat
from pig.timeline.cues import Sound
from pig.timeline.frame import Frame, Tray
from pig.timeline.timing import Timing

_SAVE_PATIENCE = 2.0  # after this, a disk that has hung no longer holds up the game
_SHORTEST_TUMBLE = 0.25  # however it is hurried
_RESTING_FACES = (5, 3)
_PAUSE_BEFORE_TURN, _PAUSE_BEFORE_MOVE = 0.75, 0.4  # a computer's, at normal pace


class DirectorHost(Protocol):
    """What a director needs from the world around it."""

    @property
    def timing(self) -> Timing: ...

    @property
    def is_saved(self) -> bool: ...

    @property
    def is_speaking(self) -> bool: ...

    def would_take_any_press(self, waited: float) -> bool:
        """Whether it is time to log `ready`, when a person has been able to move for this long."""

    def save(self, match: Match) -> None: ...

    def sound(self, sound: Sound, step: int = 0) -> None: ...

    def present(self, beat: Beat) -> None: ...

    def report(self, report: reports.Report) -> None: ...


class Director:
    def __init__(self, match: Match, dice: Dice, thinker: Thinker, host: DirectorHost) -> None:
        self._match, self._dice, self._thinker, self._host = match, dice, thinker, host
        self._throw_seeds = Random(len(match.events))  # for looks only: the dice have their own generator
        self._coming: deque[Beat] = deque()
        self._since_move = _SAVE_PATIENCE
        self._tumble = 0.0  # how long the dice now in the air fly for; 0 when they are down
        self._is_hurried = False
        self._is_ready_told = False
        self._previews: list[Frame] = []
        self._thinking: float | None = None

        rolls = [event.faces for event in match.events if isinstance(event, Rolled)]
        self._tray = Tray(rolls[-1] if rolls else _RESTING_FACES[: match.setup.variant.dice], 0, 1.0)
        last = match.events[-1] if match.events else None
        self._beat, self._age = opening_beat(match.position, last, match.setup, host.timing), 0.0
        self._trail = throws_at_stake(match.events)
        host.report(reports.start(match.position, match.setup) | {"text": self._beat.status})
        self._announce(self._beat)
        thinker.request(match.setup.table_key)

    @property
    def frame(self) -> Frame:
        tray, status = self._tray, self._beat.status
        if self._tumble and self._host.timing.is_reduced:
            tray = Tray(_RESTING_FACES[: len(tray.faces)], 0, 1.0, is_blank=True)
        elif self._tumble:
            tray = tray._replace(progress=min(1.0, self._since_move / self._tumble))
        if self._thinking is not None:
            status = wording.thinking(self._thinking)
        setup = self._match.setup
        return Frame(setup, self._beat, self._age, status, tray, self._trail, self._thinking)

    def take_previews(self) -> list[Frame]:
        """The frames that the latest move will lead to, once only. For preparing art, never for showing."""
        previews, self._previews = self._previews, []
        return previews

    @property
    def is_tumbling(self) -> bool:
        return bool(self._tumble)

    @property
    def _is_caught_up(self) -> bool:
        return not self._coming and self._age >= self._beat.hold

    @property
    def _computer(self) -> Level | None:
        return self._match.setup.seats[self._match.position.seat].level

    @property
    def is_waiting(self) -> bool:
        """Whether a person's move would be taken now."""
        return self._is_caught_up and not self._match.is_over and self._computer is None

    @property
    def is_finished(self) -> bool:
        return self._match.is_over and self._is_caught_up and not self._host.is_speaking

    def offer(self, move: Move) -> bool:
        """A person's move. It is made now or not at all."""
        if not self.is_waiting or move not in (Move.ROLL, self._match.position.stop):
            return False
        self._make(move)
        return True

    def hurry(self) -> None:
        """Land the dice, or cut the computer's pause short."""
        if self._tumble and not self._host.timing.is_reduced:
            self._tumble = min(self._tumble, max(self._since_move, _SHORTEST_TUMBLE))
        if self._match.setup.seats[self._beat.position.seat].level:
            self._is_hurried = True

    def update(self, dt: float) -> None:
        self._age += dt
        self._since_move += dt
        self._thinking = None
        if self._coming:
            if self._is_next_beat_due():
                self._begin(self._coming.popleft())
        elif self._is_caught_up and not self._match.is_over and self._computer:
            self._let_computer_move(self._computer)
        if self.is_waiting and not self._is_ready_told:
            self._tell_ready()

    def _tell_ready(self) -> None:
        if self._host.would_take_any_press(waited=self._age - self._beat.hold):
            self._is_ready_told = True
            self._host.report(reports.ready(self._match.position) | {"text": self._beat.status})

    def _is_next_beat_due(self) -> bool:
        if self._coming[0].event:  # the result of the latest move: never shown before it is on disk
            is_safe = self._host.is_saved or self._since_move > _SAVE_PATIENCE
            return is_safe and self._since_move >= self._tumble
        is_read = self._age >= self._beat.hold or (self._is_hurried and self._beat.may_hurry)
        return is_read and not self._host.is_speaking

    def _let_computer_move(self, level: Level) -> None:
        position = self._match.position
        pause = self._host.timing.pause(
            _PAUSE_BEFORE_TURN if self._beat.act is Act.TURN else _PAUSE_BEFORE_MOVE
        )
        if self._host.is_speaking or (self._age < self._beat.hold + pause and not self._is_hurried):
            return
        table = self._thinker.table(self._match.setup.table_key)
        if level is Level.HARD and table is None:
            self._thinking = self._thinker.progress
        else:
            self._make(choose(level, position, table))

    def _make(self, move: Move) -> None:
        event = self._match.make(move, self._dice)
        self._host.save(self._match)
        self._coming.extend(beats_for(event, self._match.setup, self._host.timing))
        self._since_move = 0.0
        self._is_hurried = self._is_ready_told = False
        if isinstance(event, Rolled):
            # With reduced motion the dice always lie in the same place.
            seed = 0 if self._host.timing.is_reduced else self._throw_seeds.getrandbits(30)
            self._tray = Tray(event.faces, seed, 1.0)
            self._tumble = self._host.timing.tumble
            self._host.sound(Sound.RATTLE)
        setup, tray = self._match.setup, self._tray
        self._previews = [Frame(setup, beat, beat.motion, beat.status, tray, ()) for beat in self._coming]

    def _begin(self, beat: Beat) -> None:
        self._beat, self._age, self._tumble = beat, 0.0, 0.0
        if isinstance(beat.event, Rolled):
            self._trail += (beat.event.faces,)
        if beat.act is Act.TURN:
            self._trail, self._is_hurried = (), False
        if beat.event:
            self._host.report(reports.move(beat.event) | {"text": beat.status})
        elif beat.act is Act.WIN:
            self._host.report(reports.end(beat.position) | {"text": beat.status})
        self._announce(beat)

    def _announce(self, beat: Beat) -> None:
        if beat.sound:
            self._host.sound(beat.sound, max(0, len(self._trail) - 1))
        self._host.present(beat)
