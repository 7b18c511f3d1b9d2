"""Directs one die for all: the countdown, the computers, and everyone's banks."""

import math

from pig.i18n import _, sentences
from pig.match.dice import Dice
from pig.match.rounds import seen_from
from pig.match.setup import Setup
from pig.match.together import TogetherMatch
from pig.rules.position import Move
from pig.rules.rounds import RoundEvent
from pig.strategy.levels import Level
from pig.strategy.players import choose
from pig.strategy.thinker import Thinker
from pig.timeline.advice import sensible_move
from pig.timeline.cues import Sound
from pig.timeline.host import Host
from pig.timeline.rounds import wording
from pig.timeline.rounds.director import RoundDirector
from pig.timeline.rounds.frame import Countdown, RoundFrame
from pig.timeline.rounds.stage import Stage
from pig.timeline.timing import COMPUTER, PERSON
from pig.timeline.wording import thinking

# Seconds at normal pace.
_COUNTDOWN = 2.5
_COMPUTERS_COUNTDOWN = 1.0  # when no person is standing
_COMPUTERS_BANK_AFTER = 0.5


class TogetherDirector(RoundDirector):
    """Plays out a `TogetherMatch`.

    After each roll there is a countdown, in which any person who stands may bank, and the computers all
    choose. The dice leave when it runs out or Roll is pressed, but never before the computers have chosen.
    """

    def __init__(self, match: TogetherMatch, dice: Dice, thinker: Thinker, host: Host[RoundFrame]) -> None:
        self._match = match
        self._dice = dice
        self._thinker = thinker
        self.has_countdown = True  # without one, a press makes each roll while a person stands
        self.has_started = False  # by a press of Roll, in a continued game too
        self._is_roll_pressed = False  # for the coming roll
        self._counted = 0.0  # the share of the countdown that has gone
        self._have_computers_chosen = False
        self._is_thinking = False  # whether Hard is waiting for the solver
        super().__init__(match.record, host, logged_names=match.setup.english_names, series=match.series)
        if any(seat.level is Level.HARD for seat in match.setup.seats):
            thinker.request(match.setup.table_key)

    # What is on screen.

    @property
    def setup(self) -> Setup:
        return self._match.setup

    def _status_of(self, stage: Stage) -> str:
        if stage.is_won:
            return stage.shared.beat.status
        if self._is_thinking:
            return thinking(self._thinker.progress)
        status = wording.together_status(self.setup, stage.now, stage.so_far)
        if self.setup.people and not self.has_started:
            return sentences(status, _("Press Roll to start."))
        return status

    @property
    def frame(self) -> RoundFrame:
        if not self._is_live or self.needs_press:
            return super().frame
        countdown = Countdown(left=self._seconds_left, whole=self._countdown_seconds)
        return super().frame._replace(countdown=countdown)

    # What people do.

    @property
    def is_waiting(self) -> bool:
        return self._is_live and (self._are_people_standing or self.needs_press)

    @property
    def needs_press(self) -> bool:
        """Whether the next roll waits for a press of Roll."""
        if not self.has_started:
            return bool(self.setup.people)
        return self._are_people_standing and not self.has_countdown

    @property
    def may_roll(self) -> bool:
        """Whether Roll would be taken now. Nobody may cut short a countdown that another person needs."""
        is_nobody_rushed = len(self.setup.people) == 1 or not self._are_people_standing
        return self._is_live and (self.needs_press or is_nobody_rushed)

    def may_bank(self, seat: int) -> bool:
        """Whether this seat is a person's, and its bank would be taken now."""
        return self._is_live and seat in self.setup.people and self._record.now.may_bank(seat)

    @property
    def little_ones_to_bank(self) -> list[int]:
        """The seats of the little ones for whom it would be sensible to bank now."""
        choosing = filter(self.may_bank, self.setup.little_ones)
        return [seat for seat in choosing if sensible_move(seen_from(self._record.now, seat)) is Move.BANK]

    def roll(self) -> None:
        """End the countdown, so that the dice leave as soon as the computers have chosen."""
        self.has_started = True
        self._is_roll_pressed = True
        self._counted = 1.0

    def bank(self, seat: int) -> None:
        """Sit this seat down with the total. For a person, ask `may_bank` first."""
        self._match.bank(seat)
        self._host.save(self._match)
        self._note_move()

    def restart_countdown(self) -> None:
        """Give the whole countdown back, and have the computers choose, since one may be new to its seat."""
        self._is_roll_pressed = False
        self._counted = 0.0
        self._have_computers_chosen = False

    @property
    def _are_people_standing(self) -> bool:
        return any(seat in self.setup.people for seat in self._now.standing)

    # What time brings.

    def _move_unasked(self, dt: float) -> None:
        has_paused = self._playback.age >= self._host.timing.pause(_COMPUTERS_BANK_AFTER)
        if not self._have_computers_chosen and (has_paused or self._is_roll_pressed):
            self._let_computers_choose()
        if not (self.needs_press or self._host.is_speaking or self._is_thinking):
            self._count_down(dt)
        if self._counted >= 1 and self._have_computers_chosen and not self.has_unseen_move:
            self._throw()

    @property
    def _countdown_seconds(self) -> float:
        return self._host.timing.pause(_COUNTDOWN if self._are_people_standing else _COMPUTERS_COUNTDOWN)

    @property
    def _seconds_left(self) -> float:
        return (1 - self._counted) * self._countdown_seconds

    def _count_down(self, dt: float) -> None:
        """Run the countdown, with a tick for people each time that its figure changes."""
        figure_before = math.ceil(self._seconds_left)
        self._counted = min(1.0, self._counted + dt / self._countdown_seconds)
        figure = math.ceil(self._seconds_left)
        if self._are_people_standing and 0 < figure < figure_before:
            self._host.sound(Sound.TICK)

    def _let_computers_choose(self) -> None:
        """Have all choose from the same position, so that the order of the seats gives nobody an edge."""
        now = self._now
        table = self._thinker.table(self.setup.table_key)
        levels = {seat: self.setup.seats[seat].level for seat in now.standing if now.may_bank(seat)}
        self._is_thinking = table is None and Level.HARD in levels.values()
        if self._is_thinking:
            self._thinker.request(self.setup.table_key)  # Hard may have taken over a seat
            return
        self._have_computers_chosen = True
        for seat, level in levels.items():
            if level and choose(level, seen_from(now, seat), table) is Move.BANK:
                self.bank(seat)

    def _throw(self) -> None:
        faces = self._dice.throw(self.setup.variant.dice)
        self._match.throw(faces)
        self._host.save(self._match)
        self.restart_countdown()
        self._throw_dice(faces, PERSON if self._are_people_standing else COMPUTER)

    def _begin(self, event: RoundEvent) -> None:
        super()._begin(event)
        if self.beat.is_mishap:
            for seat in event.before.standing:
                if seat in self.setup.people:
                    self._host.rumble(self.setup.seats[seat])

    def _begin_next_round(self) -> None:
        super()._begin_next_round()
        self.restart_countdown()
