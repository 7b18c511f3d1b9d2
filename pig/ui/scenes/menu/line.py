"""Who stands on the starting line, and what else changes when they do."""

from dataclasses import replace

from pig.family import seating
from pig.match.match import Match
from pig.match.setup import Seat, Setup, Way
from pig.rules.position import SEAT_COUNTS
from pig.session.desktop import DesktopSession
from pig.ui.framework.input.claims import Claims
from pig.ui.shell.draft import Draft
from pig.ui.shell.pads import pad_owners


class Line:
    """The players in the draft, as the title changes them.

    The game and the way to play belong to whoever is playing. When the people change, the tickets change to
    what those people last played, so nobody inherits another group's real dice. Tickets that have just been
    set by hand stay as they are.
    """

    def __init__(self, session: DesktopSession, draft: Draft, claims: Claims) -> None:
        self._session = session
        self._draft = draft
        self._claims = claims

    @property
    def setup(self) -> Setup:
        return self._draft.setup

    @property
    def has_room(self) -> bool:
        return len(self.setup.seats) < SEAT_COUNTS[-1]

    def waiting_for(self, setup: Setup) -> Match | None:
        """Return the game that a line-up can continue, unless there is nothing in it yet."""
        game = self._session.unfinished.of(setup)
        return game if game and game.has_progress else None

    @property
    def has_tour_race_waiting(self) -> bool:
        """Whether someone on the line has left a race of the Tour unfinished."""
        races = (game for game in self._session.unfinished.games if game.rosette and game.has_progress)
        return any(_people_in(race.setup) <= self.setup.line_up for race in races)

    def has_pad(self, index: int) -> bool:
        """Whether the person at this place has claimed a pad."""
        seat = self.setup.seats[index]
        return seat.level is None and self._claims.device_of(seat.look) is not None

    def wins_between(self, setup: Setup) -> tuple[int, ...]:
        return self._session.wins_between(setup)

    def others(self) -> list[Setup]:
        """Return the other line-ups, the latest first, then a first game for each who has not raced alone."""
        known = self._session.line_ups()
        alone = {setup.players[setup.people[0]] for setup in (*known, self.setup) if len(setup.people) == 1}
        family = self._session.people
        first_games = [seating.first_game(family, one.seat) for one in family.people if one.id not in alone]
        return [setup for setup in (*known, *first_games) if setup.line_up != self.setup.line_up]

    def bring_back(self, setup: Setup) -> None:
        """Put a whole line-up on the line, at its own game."""
        waiting = self.waiting_for(setup)
        self._draft.has_new_rules = False
        self._choose(waiting.setup if waiting else setup)

    def put(self, index: int, seat: Seat) -> None:
        """Put a player at this place, which may be one past the end. One who is racing changes places."""
        already_at = self.setup.seat_of(seat.person) if seat.person else None
        if already_at is None:
            self._change_players(seating.in_place_of(self.setup, index, seat))
        else:
            self._draft.choose(seating.swapped(self.setup, index, already_at))

    def sit_out(self, index: int) -> None:
        if fewer := seating.unseated(self.setup, index):
            self._change_players(fewer)

    def _change_players(self, setup: Setup) -> None:
        if not self._draft.has_new_rules:
            setup = self._draft.at_game(setup, rules=self._game_for(setup))
        self._choose(setup)

    def _game_for(self, setup: Setup) -> Setup:
        """Return a set-up that has the rules for these players.

        It is their unfinished game's, or else the one that these people last played. People who have never
        played together keep the rules on the title, though one alone gets a single game in turns.
        """
        if waiting := self.waiting_for(setup):
            return waiting.setup
        people = _people_in(setup)
        if people == _people_in(self.setup):  # only a rival has changed
            return setup
        theirs = [known for known in self._session.line_ups() if _people_in(known) == people]
        with_same_rivals = [known for known in theirs if known.line_up == setup.line_up]
        if theirs:
            return (with_same_rivals or theirs)[0]
        return setup if len(people) > 1 else replace(setup, way=Way.TURNS, first_to=1)

    def _choose(self, setup: Setup) -> None:
        """Change the line. A pad is claimed by a pig, so let go of any whose pig is now someone else."""
        before = self.setup
        self._draft.choose(setup)
        after = self.setup
        staying = set(zip(after.players, (seat.look for seat in after.seats), strict=True))
        for player, seat in zip(before.players, before.seats, strict=True):
            if (player, seat.look) not in staying:
                self._claims.release(seat.look)

    def is_claimed_by(self, index: int, device: int) -> bool:
        return self._claims.seat_of(device, pad_owners(self.setup)) == index

    def toggle_claim(self, index: int, device: int) -> None:
        """Give a pad to the person at this place, or let it go if it is already theirs."""
        look = self.setup.seats[index].look
        if self.is_claimed_by(index, device):
            self._claims.release(look)
        else:
            self._claims.claim(device, look)

    def claim_next_seat(self, device: int) -> int | None:
        """Move a pad on to the next person without one and return their seat. After the last, let it go."""
        setup = self.setup
        own = self._claims.seat_of(device, pad_owners(setup))
        if own is not None:
            self._claims.release(setup.seats[own].look)
        for index in setup.people:
            look = setup.seats[index].look
            if (own is None or index > own) and self._claims.device_of(look) is None:
                self._claims.claim(device, look)
                return index
        return None


def _people_in(setup: Setup) -> set[str]:
    """Return a set-up's line-up without its computers."""
    return {setup.players[index] for index in setup.people}
