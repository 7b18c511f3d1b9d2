"""A game is its set-up and its moves. Everything else is replayed from those."""

import os
from dataclasses import replace

from pig.match.dice import Dice
from pig.match.prizes import Rosette
from pig.match.scorecard import turns
from pig.match.series import Series
from pig.match.setup import Setup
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
        self.position: Position = setup.opening(starter)
        self.events: list[Event] = []

    @property
    def is_over(self) -> bool:
        return bool(self.position.winners)

    @property
    def counts_against(self) -> Level | None:
        """The level whose record this game belongs in, if it belongs in one."""
        return None if self.handed_over else self.setup.opponent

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
        game = Match(self.setup, (self.starter + 1) % len(self.setup.seats), handed_over=self.handed_over)
        game.series = series
        return game

    def make(self, move: Move, dice: Dice) -> Event:
        check_move(self.position, move)  # first, so that a refused move uses up no face
        return self.replay(move, dice.throw(self.setup.variant.dice) if move is Move.ROLL else ())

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
