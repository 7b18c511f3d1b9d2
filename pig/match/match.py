"""A game is its set-up and its moves. Everything else is replayed from those."""

import os
from dataclasses import replace

from pig.match.dice import Dice
from pig.match.setup import Setup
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
        self.position: Position = setup.opening(starter)
        self.events: list[Event] = []

    @property
    def is_over(self) -> bool:
        return bool(self.position.winners)

    @property
    def counts_against(self) -> Level | None:
        """The level whose record this game belongs in, if it belongs in one."""
        return None if self.handed_over else self.setup.opponent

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
