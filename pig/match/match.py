"""A game is its set-up and its moves. Everything else is worked out from those."""

from collections.abc import Sequence
from dataclasses import replace

from pig.match.dice import Dice
from pig.match.ids import new_id
from pig.match.prizes import Rosette
from pig.match.scorecard import most_behind, turns
from pig.match.series import Series
from pig.match.setup import Seat, Setup, Way
from pig.match.summary import Summary
from pig.rules.engine import check_move, play, with_latecomer
from pig.rules.events import Event, ends_turn
from pig.rules.position import SEAT_COUNTS, Move, Position
from pig.rules.variant import Faces
from pig.strategy.levels import Level


class Match:
    """One game: who is playing, the moves so far, and the position that they lead to.

    The director makes each move through `make`, or `enter` when people throw real dice. A saved game is
    rebuilt by passing its moves to `apply`. All three go through the engine, so `events` is always a legal
    game and `position` is where it stands. A move that the rules refuse raises `IllegalMoveError` and changes
    nothing.

    Someone may join a game that has begun. They have a seat at once, and a score only when the turn ends, so
    a position can have fewer scores than `setup` has seats. `everyone` is the same set-up, except that it
    keeps a latecomer who was still waiting when the game was won: they play in the next.

    The scorecard, the awards and the review are all read from `events`. What players call a match, of several
    games, is a `Series`.
    """

    def __init__(
        self,
        setup: Setup,
        starter: int = 0,
        id: str = "",
        handed_over: bool = False,
        joined: Sequence[int] = (),
    ) -> None:
        self.id = id or new_id()  # by which the records count a game only once
        self.everyone = setup
        self.joined = list(joined)  # for each latecomer, how many moves had been made when they asked to join
        self.starter = starter  # the seat that moves first
        self.handed_over = handed_over  # a seat has changed hands, in this game or its series
        self.stand_ins: frozenset[int] = frozenset()  # the seats that a rival has taken over
        self.series = Series.opening(setup.first_to, len(setup.seats))  # as it stood before this game
        self.rosette: Rosette | None = None  # what a game of the Tour is played for
        self.practice_from: int | None = None  # in a practice game, how many moves came from the real one
        at_the_start = setup.first(len(setup.seats) - len(joined))
        self.position: Position = at_the_start.opening(starter)
        self.events: list[Event] = []
        self.is_counted = False  # its result is in the records, and can no longer be taken back
        self._is_last_entry_open = False  # a move was entered from real dice, and has not been settled
        self._let_latecomers_in()

    @property
    def setup(self) -> Setup:
        """Who is playing, and at what. A latecomer who was still waiting when it was won is no part of it."""
        return self.everyone.first(len(self.position.scores)) if self.position.winners else self.everyone

    @property
    def next_setup(self) -> Setup:
        """Who plays again after this game or series. A stand-in does not, unless the others need a rival."""
        setup = self.everyone
        for index in sorted(self.stand_ins, reverse=True):
            is_needed = len(setup.seats) <= SEAT_COUNTS[0] or not setup.people
            if setup.seats[index].level and not is_needed:
                setup = setup.with_seats(setup.seats[:index] + setup.seats[index + 1 :])
        return setup

    @property
    def has_begun(self) -> bool:
        return bool(self.events)

    @property
    def has_progress(self) -> bool:
        """Whether discarding it would lose anything: a move, or a win earlier in its series."""
        return self.has_begun or self._has_earlier_wins

    @property
    def _has_earlier_wins(self) -> bool:
        return self.series is not None and any(self.series.wins)

    @property
    def is_practice(self) -> bool:
        """Whether this is a practice game, which is never saved and counts for nothing."""
        return self.practice_from is not None

    @property
    def allows_hints(self) -> bool:
        """Whether Pig may tell the moves. The Tour's rosette for beating Hard must be won without."""
        return self.rosette is not Rosette.HARD

    @property
    def is_over(self) -> bool:
        """Whether the game has been won, and play has stopped.

        A win by real dice must be settled first, since its last face may have been mistyped.
        """
        return bool(self.position.winners) and not self._is_last_entry_open

    @property
    def can_undo(self) -> bool:
        """Whether the last move can be taken back.

        With real dice, people's moves can be, as far back as a computer's last move. Even a winning one can
        be, until the game has been counted.
        """
        if self.setup.way is not Way.REAL_DICE or self.is_counted or not self.events:
            return False
        return self.events[-1].before.seat in self.setup.people

    @property
    def counts_against(self) -> Level | None:
        """The level whose record this game belongs in, if it belongs in one."""
        return None if self.handed_over or self.is_practice else self.setup.opponent

    @property
    def summary(self) -> Summary:
        """The game in a few figures, for the records of the people who played it."""
        best_turns = [0] * len(self.setup.seats)
        for turn in turns(self.events):
            best_turns[turn.seat] = max(best_turns[turn.seat], turn.gain)
        return Summary(
            id=self.id,
            setup=self.setup,
            winners=self.position.winners,
            best_turns=tuple(best_turns),
            most_behind=most_behind(self.events, seats=len(self.setup.seats)),
            series=self.series_after,
            against=self.counts_against,
            rosette=self.rosette,
            is_handed_over=self.handed_over,
        )

    @property
    def series_after(self) -> Series | None:
        """The series with this game's winners counted, or None if this is a single game."""
        if self.series is None:
            return None
        after = self.series.after(self.position.winners)
        return after._replace(wins=after.wins[: len(self.setup.seats)])

    def following(self) -> "Match | None":
        """Return the next game of a series that this one has left undecided, or else None.

        The next seat starts it. A hand-over holds for the rest of the series.
        """
        series = self.series.after(self.position.winners) if self.series else None
        if series is None or series.winner is not None:
            return None
        starter = (self.starter + 1) % len(self.everyone.seats)
        game = type(self)(self.everyone, starter, handed_over=self.handed_over)
        game.series = series
        game.stand_ins = self.stand_ins
        return game

    def make(self, move: Move, dice: Dice) -> Event:
        """Make a move, throwing these dice if it is a roll."""
        check_move(self.position, move)  # first, so that a refused move uses up no face
        faces = dice.throw(self.setup.variant.dice) if move is Move.ROLL else ()
        return self.apply(move, faces)

    def enter(self, move: Move, faces: Faces = ()) -> Event:
        """Make a person's move in a game with real dice. If it wins, the win waits for `settle`."""
        event = self.apply(move, faces)
        self._is_last_entry_open = True
        return event

    def undo(self) -> None:
        """Take back the last move. Ask `can_undo` first."""
        self.position = self.events.pop().before
        self.joined = [min(asked, len(self.events)) for asked in self.joined]
        self._let_latecomers_in()

    def settle(self) -> None:
        """Stop waiting for the last entry to be corrected, so that a win by real dice ends the game."""
        self._is_last_entry_open = False

    def apply(self, move: Move, faces: Faces = ()) -> Event:
        """Make a move whose faces are already known, and add it to the record."""
        event = play(self.position, move, faces)
        self.events.append(event)
        self.position = event.after
        self._let_latecomers_in()
        return event

    def restarted(self) -> "Match":
        """Return a new game in place of this one, with the same starter and for the same stakes.

        Its players now play it from the start, so a hand-over holds only if a series' wins came with it.
        """
        game = type(self)(
            self.everyone, self.starter, handed_over=self.handed_over and self._has_earlier_wins
        )
        game.series = self.series
        game.rosette = self.rosette
        game.stand_ins = self.stand_ins
        return game

    def hand_over(self, index: int, player: Seat) -> None:
        """Give a seat to another player, who plays on from its score. Their pig must be free.

        A person does not get the seat's earlier wins in a series, since a cup must be their own work.
        """
        if self.series and player.level is None:
            wins = (0 if seat == index else won for seat, won in enumerate(self.series.wins))
            self.series = self.series._replace(wins=tuple(wins))
        head_start = self.setup.seats[index].head_start  # the moves so far began from it
        self.everyone = self.setup.with_seat(index, replace(player, head_start=head_start))
        self.handed_over = True
        if player.level:
            self.stand_ins |= {index}
        self.rosette = None  # it can be won only by whoever set out for it, against the rival who holds it

    # Latecomers.

    def join(self, player: Seat) -> None:
        """Add a seat at the end. It comes in between two turns, level with whoever is last."""
        self.everyone = self.setup.with_seats((*self.setup.seats, player))
        self.joined.append(self._moves_made)
        if self.series:
            self.series = self.series._replace(wins=(*self.series.wins, 0))
        self.rosette = None  # a race of the Tour is for two
        self._let_latecomers_in()

    @property
    def _moves_made(self) -> int:
        return len(self.events)

    @property
    def _seats_due(self) -> int:
        """How many seats have asked to play by now. While a saved game is rebuilt, that is not yet all."""
        return len(self.everyone.seats) - sum(asked > self._moves_made for asked in self.joined)

    def _let_latecomers_in(self) -> None:
        is_mid_turn = bool(self.events) and not ends_turn(self.events[-1])
        if not self.joined or is_mid_turn or self.position.winners:
            return
        while len(self.position.scores) < self._seats_due:
            self.position = with_latecomer(self.position, starter=self.starter)
