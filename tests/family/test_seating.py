"""Someone who sits down brings a head start that the game can begin with."""

import pytest

from pig.family.people import Person
from pig.family.seating import in_place_of, seat_of, seated
from pig.match.setup import FIRST_PLAYER, Setup, seat_players
from pig.strategy.levels import Level

WAYS_TO_SIT_DOWN = {
    "in a new seat": lambda setup, seat: seated(setup.with_seats(seat_players(["Bo", "Cy"])), seat),
    "in an unnamed seat": seated,
    "in the computer's seat": lambda setup, seat: in_place_of(setup, 1, seat),
}


@pytest.mark.parametrize("sit_down", WAYS_TO_SIT_DOWN.values(), ids=WAYS_TO_SIT_DOWN)
@pytest.mark.parametrize(("saved", "expected"), [(0, 0), (10, 10), (29, 29), (30, 29), (75, 29)])
def test_a_saved_head_start_is_kept_below_the_goal(sit_down, saved, expected):
    duel = Setup(seat_players([FIRST_PLAYER, Level.EASY]), goal=30)
    setup = sit_down(duel, Person("Ann", head_start=saved).seat)
    assert setup.opening().scores[seat_of(setup, "Ann")] == expected
