"""Who stands on the starting line, and what else changes when they do."""

from dataclasses import replace

from pig.family import seating
from pig.match.match import Match
from pig.match.setup import FIRST_SETUP, Seat, Setup, Way
from pig.rules.position import SEAT_COUNTS
from pig.session.desktop import DesktopSession
from pig.ui.framework.input.claims import Claims
from pig.ui.shell.draft import Draft
from pig.ui.shell.pads import pad_owners


class Line:
    """The players in the draft, as the title changes them.

    The tickets stay as they are while a group gathers. They change only for players who have a game waiting,
    and for someone left alone with the rivals, who gets their own last game and so inherits nobody's real
    dice. Tickets that have just been set by hand stay even then.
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
    def game_to_continue(self) -> Match | None:
        """The game that is waiting for these players, or else the one that was until more joined them."""
        joined = self._draft.being_joined
        is_all_here = joined is not None and joined.setup.line_up < self.setup.line_up
        return self.waiting_for(self.setup) or (joined if is_all_here else None)

    def latecomers(self, game: Match) -> list[int]:
        """Return the places of those on the line who are not in this game yet."""
        return [index for index, player in enumerate(self.setup.players) if player not in game.setup.line_up]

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
        """Return the other line-ups: those with a game waiting and then the rest, each the latest first.

        Of those that differ only in their rivals, it gives the latest, and any with a game waiting. After
        them comes a first game for each person who has not raced alone, who would otherwise have to take
        everyone else off the line.
        """
        found: list[Setup] = []
        for setup in self._session.line_ups():
            if self.waiting_for(setup) or all(_people_in(later) != _people_in(setup) for later in found):
                found.append(setup)
        found.sort(key=lambda setup: self.waiting_for(setup) is None)
        groups = [_people_in(setup) for setup in (*found, self.setup)]
        family = self._session.people
        found += [seating.first_game(family, one.seat) for one in family.people if {one.id} not in groups]
        return [setup for setup in found if setup.line_up != self.setup.line_up]

    def bring_back(self, setup: Setup) -> None:
        """Put a whole line-up on the line, at its own game."""
        waiting = self.waiting_for(setup)
        self._draft.has_new_rules = False
        self._draft.being_joined = None
        self._choose(waiting.setup if waiting else setup)

    def add(self, seat: Seat) -> None:
        """Put one more player on the line. Before any game, a saved person gets the rival's place."""
        self._draft.being_joined = self.game_to_continue
        has_never_played = self._session.is_newcomer and not self._session.family.line_ups
        is_rival_unasked_for = has_never_played and self.setup.players[1:] == FIRST_SETUP.players[1:]
        self.put(1 if is_rival_unasked_for and seat.person else len(self.setup.seats), seat)

    def put(self, index: int, seat: Seat) -> None:
        """Put a player at this place, which may be one past the end. One who is racing changes places."""
        already_at = self.setup.seat_of(seat.person) if seat.person else None
        if already_at is None:
            self._change_players(seating.in_place_of(self.setup, index, seat))
        else:
            self._draft.change(seating.swapped(self.setup, index, already_at))

    def sit_out(self, index: int) -> None:
        if fewer := seating.unseated(self.setup, index):
            self._change_players(fewer)

    def _change_players(self, setup: Setup) -> None:
        if not self._draft.has_new_rules:
            setup = self._draft.at_game(setup, rules=self._game_for(setup))
        self._choose(setup)

    def _game_for(self, setup: Setup) -> Setup:
        """Return a set-up that has the rules for these players.

        It is their unfinished game's, or else for a group the title's. One person gets the game that they
        last played alone, or the title's as a single game in turns.
        """
        if waiting := self.waiting_for(setup):
            return waiting.setup
        people = _people_in(setup)
        if len(people) > 1 or people == _people_in(self.setup):
            return setup
        theirs = [known for known in self._session.line_ups() if _people_in(known) == people]
        with_same_rivals = [known for known in theirs if known.line_up == setup.line_up]
        return (with_same_rivals or theirs or [replace(setup, way=Way.TURNS, first_to=1)])[0]

    def _choose(self, setup: Setup) -> None:
        """Change the line. A pad is claimed by a pig, so let go of any whose pig is now someone else."""
        before = self.setup
        self._draft.change(setup)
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
