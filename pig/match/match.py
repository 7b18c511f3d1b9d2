"""A game is its set-up and its moves. Everything else is replayed from those."""

import os
from dataclasses import replace

from pig.match.dice import Dice
from pig.match.prizes import Rosette
from pig.match.scorecard import turns
from pig.match.series import Series
from pig.match.setup import Setup, Way
from pig.match.summary import Summary
from pig.rules.engine import check_move, play
from pig.rules.events import Event
from pig.rules.position import Move, Position
from pig.rules.variant import Faces
from pig.strategy.levels import Level


class Match:
    def __init__(self, setup: Setup, starter: int = 0, id: str = "", handed_over: bool = False) -> None:
        self.id = id or os.urandom(8).hex()
        self.setup = setup
        self.starter = starter
        self.handed_over = handed_over
        self.series = Series.opening(setup.first_to, len(setup.seats))  # as it stood before this game
        self.rosette: Rosette | None = None  # what a game of the Tour is played for
        self.practice_from: int | None = None  # in a practice game, how many moves came from the real one
        self.position: Position = setup.opening(starter)
        self.events: list[Event] = []
        self._is_last_entry_open = False

    @property
    def has_begun(self) -> bool:
        return bool(self.events)

    @property
    def is_practice(self) -> bool:
        """It is never saved, and counts for nothing."""
        return self.practice_from is not None

    @property
    def is_over(self) -> bool:
        """A win by real dice must be settled first, since its last face may have been mistyped."""
        return bool(self.position.winners) and not self._is_last_entry_open

    @property
    def can_undo(self) -> bool:
        """People's entries and banks can be taken back, as far as a computer's last move."""
        if self.setup.way is not Way.REAL_DICE or self.is_over or not self.events:
            return False
        return self.events[-1].before.seat in self.setup.people

    @property
    def counts_against(self) -> Level | None:
        """The level whose record this game belongs in, if it belongs in one."""
        return None if self.handed_over or self.is_practice else self.setup.opponent

    @property
    def summary(self) -> Summary:
        best_turns = [0] * len(self.setup.seats)
        for turn in turns(self.events):
            best_turns[turn.seat] = max(best_turns[turn.seat], turn.gain)
        final = self.position
        return Summary(
            self.id, self.setup.seats, final.scores, final.winners, tuple(best_turns), self.series_after
        )

    @property
    def series_after(self) -> Series | None:
        return self.series.after(self.position.winners) if self.series else None

    def following(self) -> "Match | None":
        """The next game of a series that this one has left undecided."""
        series = self.series_after
        if series is None or series.winner is not None:
            return None
        starter = (self.starter + 1) % len(self.setup.seats)
        game = type(self)(self.setup, starter, handed_over=self.handed_over)
        game.series = series
        return game

    def make(self, move: Move, dice: Dice) -> Event:
        check_move(self.position, move)  # first, so that a refused move uses up no face
        return self.replay(move, dice.throw(self.setup.variant.dice) if move is Move.ROLL else ())

    def enter(self, move: Move, faces: Faces = ()) -> Event:
        """A person's move in a game with real dice."""
        event = self.replay(move, faces)
        self._is_last_entry_open = True
        return event

    def undo(self) -> None:
        self.position = self.events.pop().before

    def settle(self) -> None:
        self._is_last_entry_open = False

    def replay(self, move: Move, faces: Faces = ()) -> Event:
        event = play(self.position, move, faces)
        self.events.append(event)
        self.position = event.after
        return event

    def hand_over(self, seat: int, level: Level) -> None:
        """Let a computer play on for someone who has left."""
        leaver = replace(self.setup.seats[seat], name=self.setup.english_names[seat], level=level)
        self.setup = self.setup.with_seat(seat, leaver)
        self.handed_over = True
