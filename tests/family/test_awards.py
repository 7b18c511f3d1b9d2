"""Awards are checked against the scorecard of many seeded games."""

from itertools import product

import pytest

from pig.family.awards import Award, Merit, awards
from pig.match.dice import Dice
from pig.match.match import Match
from pig.match.scorecard import turns
from pig.match.setup import Setup, seat_players
from pig.rules.position import Move
from pig.rules.registry import VARIANTS
from tests.rules.games import hold_at


def scripted(script, goal=30, players="AB", variant="classic"):
    match = Match(Setup(seat_players(players), VARIANTS[variant], goal))
    for word in script.split():
        match.apply(Move.ROLL, (int(word),)) if word.isdigit() else match.apply(Move(word))
    return awards(match.events, match.setup.people)


def test_a_win_from_far_behind_is_a_comeback_and_the_loser_keeps_their_big_bank():
    assert scripted("1 5 5 5 5 bank 5 5 5 5 5 5") == {
        0: Award(Merit.COMEBACK, 20),
        1: Award(Merit.BIGGEST_BANK, 20),
    }


def test_a_roll_that_lost_everything_was_still_brave():
    assert scripted("5 5 5 5 5 1 6 6 bank 1 6 6 6")[0] == Award(Merit.BRAVEST_ROLL, 25)


def test_those_who_had_no_luck_or_no_turn_get_something_too():
    given = scripted("1 5 5", goal=10, players="ABC")
    assert (given[0], given[2].merit) == (Award(Merit.GOOD_SPORT, 1), Merit.TOP_FAN)


def test_reaching_the_goal_in_speed_pig_is_a_bank_to_beat():
    given = scripted("4 3 5 5 6 6 bank", goal=10, players="ABC", variant="speed")
    assert given[2] == Award(Merit.SAFE_HANDS, 6)


@pytest.mark.parametrize("variant", VARIANTS.values(), ids=VARIANTS)
def test_everyone_gets_one_award_and_it_is_true(variant):
    for seed, players in product(range(25), ("AB", "ABCD", "ABCDEFGH")):
        match, dice = Match(Setup(seat_players(players), variant, 50)), Dice(seed, ())
        while not match.is_over:
            match.make(hold_at(8 + 3 * match.position.seat, match.position), dice)
        given, final = awards(match.events, match.setup.people), match.position
        assert tuple(given) == match.setup.people
        banks = {(e.before.turn_total, e.before.seat) for e in match.events if e.move is Move.BANK}
        if variant.id == "speed":
            last_turns = {turn.seat: turn.gain for turn in turns(match.events)}
            banks |= {(last_turns[seat], seat) for seat in final.winners}
        for seat, award in given.items():
            own = [event for event in match.events if event.before.seat == seat]
            faces = [face for event in own for face in getattr(event, "faces", ())]
            is_true = {
                Merit.COMEBACK: seat in final.winners,
                Merit.BIGGEST_BANK: (award.figure, seat) in banks and award.figure == max(banks)[0],
                Merit.SAFE_HANDS: (award.figure, seat) in banks,
                Merit.PHOTO_FINISH: final.scores[seat] + award.figure == 50,
                Merit.MOST_SIXES: faces.count(6) == award.figure,
                Merit.BIG_FINISH: seat in final.winners,
                Merit.CLEAN_TROTTERS: variant.id != "classic" or 1 not in faces,
                Merit.TOP_FAN: not faces,
            }
            assert is_true.get(award.merit, bool(faces)), (seed, players, seat, award)
