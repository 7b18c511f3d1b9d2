"""Directs one die for all: the countdown, the computers, and everyone's banks."""

import math
from collections.abc import Callable

from pig.i18n import _, sentences
from pig.match.dice import Dice
from pig.match.rounds import seen_from
from pig.match.setup import Setup
from pig.match.together import TogetherMatch
from pig.rules.position import Move
from pig.strategy.levels import Level
from pig.strategy.players import choose
from pig.strategy.thinker import Thinker
from pig.timeline.cues import Sound
from pig.timeline.rounds import wording
from pig.timeline.rounds.director import RoundDirector, RoundHost
from pig.timeline.rounds.frame import Countdown, RoundFrame
from pig.timeline.rounds.stage import Stage
from pig.timeline.timing import COMPUTER, PERSON
from pig.timeline.wording import thinking

# Seconds at normal pace.
_COUNTDOWN = 2.5
_COMPUTERS_COUNTDOWN = 1.0
_COMPUTERS_BANK_AFTER = 0.5


class TogetherDirector(RoundDirector):
    def __init__(
        self, match: TogetherMatch, dice: Dice, thinker: Thinker, host: RoundHost, save: Callable[[], None]
    ) -> None:
        self._match, self._dice, self._thinker, self._save = match, dice, thinker, save
        self.has_countdown = True
        self._has_started = False  # by a press of Roll, in a continued game too
        self._counted = 0.0  # the share of the countdown that has gone
        self._have_computers_chosen = self._is_thinking = False
        super().__init__(match.record, host, match.setup.english_names, match.series)
        if any(seat.level is Level.HARD for seat in match.setup.seats):
            thinker.request(match.setup.table_key)

    @property
    def setup(self) -> Setup:
        return self._match.setup

    def _status_of(self, stage: Stage) -> str:
        if stage.is_won:
            return stage.shared.beat.status
        if self._is_thinking:
            return thinking(self._thinker.progress)
        status = wording.together_status(self.setup, stage.now, stage.so_far)
        return sentences(
            status, _("Press Roll to start.") if self.setup.people and not self._has_started else ""
        )

    @property
    def frame(self) -> RoundFrame:
        if not self._is_live or self.needs_press:
            return super().frame
        return super().frame._replace(
            countdown=Countdown(max(0.0, 1 - self._counted) * self._wait, self._wait)
        )

    @property
    def is_waiting(self) -> bool:
        return self._is_live and (self._are_people_standing or self.needs_press)

    @property
    def needs_press(self) -> bool:
        """Whether the next roll waits for one."""
        if not self._has_started:
            return bool(self.setup.people)
        return self._are_people_standing and not self.has_countdown

    @property
    def may_roll(self) -> bool:
        """Nobody may cut short a countdown that another person needs."""
        is_nobody_rushed = len(self.setup.people) == 1 or not self._are_people_standing
        return self._is_live and (self.needs_press or is_nobody_rushed)

    def may_bank(self, seat: int) -> bool:
        return self._is_live and seat in self.setup.people and self._record.now.may_bank(seat)

    def roll(self) -> None:
        """The dice leave as soon as the computers have chosen."""
        self._has_started, self._counted = True, math.inf

    def bank(self, seat: int) -> None:
        self._match.bank(seat)
        self._save()
        self._note_move()

    def restart_countdown(self) -> None:
        """After a pause, in which a computer may have taken over a seat."""
        self._counted, self._have_computers_chosen = 0.0, False

    @property
    def _are_people_standing(self) -> bool:
        return any(seat in self.setup.people for seat in self._now.standing)

    @property
    def _wait(self) -> float:
        return self._host.timing.pause(_COUNTDOWN if self._are_people_standing else _COMPUTERS_COUNTDOWN)

    def _follow_round(self) -> None:
        super()._follow_round()
        self._counted = 0.0

    def _move_unasked(self, dt: float) -> None:
        is_pressed = self._counted == math.inf
        if not self._have_computers_chosen:
            pause = self._host.timing.pause(_COMPUTERS_BANK_AFTER)
            if is_pressed or self._age >= pause:
                self._let_computers_choose()
        if not (is_pressed or self.needs_press or self._host.is_speaking or self._is_thinking):
            self._count_down(dt)
        if self._counted >= 1 and self._have_computers_chosen and not self._coming:
            tempo = PERSON if self._are_people_standing else COMPUTER
            self._match.throw(self._dice.throw(self.setup.variant.dice))
            self._save()
            self._counted, self._have_computers_chosen = 0.0, False
            self._throw_dice(tempo)

    def _count_down(self, dt: float) -> None:
        seconds = math.ceil((1 - self._counted) * self._wait)
        self._counted = min(1.0, self._counted + dt / self._wait)
        if self._are_people_standing and 0 < math.ceil((1 - self._counted) * self._wait) < seconds:
            self._host.sound(Sound.TICK)

    def _let_computers_choose(self) -> None:
        """All from the same position, so that the order of the seats gives nobody an edge."""
        now, table = self._now, self._thinker.table(self.setup.table_key)
        levels = {seat: self.setup.seats[seat].level for seat in now.standing if now.total}
        self._is_thinking = table is None and Level.HARD in levels.values()
        if self._is_thinking:
            self._thinker.request(self.setup.table_key)  # Hard may have taken over a seat
            return
        self._have_computers_chosen = True
        for seat, level in levels.items():
            if level and choose(level, seen_from(now, seat), table) is Move.BANK:
                self.bank(seat)
