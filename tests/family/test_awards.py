"""Awards are checked against the scorecard and the review of many seeded games."""

from dataclasses import replace
from itertools import product

import pytest

from pig.family.awards import Award, Merit, awards
from pig.match.dice import Dice
from pig.match.match import Match
from pig.match.scorecard import turns
from pig.match.setup import Setup, seat_players
from pig.rules.position import Move
from pig.rules.registry import VARIANTS
from pig.strategy.review import USUAL_LUCK
from tests.match.reviewed_games import in_short_games_then_all, reviewed_games
from tests.rules.games import hold_at, in_every_variant


def scripted(script, goal=30, players="AB", variant="classic"):
    match = Match(Setup(seat_players(players), VARIANTS[variant], goal))
    for word in script.split():
        match.apply(Move.ROLL, (int(word),)) if word.isdigit() else match.apply(Move(word))
    return awards(match.events, match.setup.people)


def test_a_win_from_far_behind_is_a_comeback_and_the_loser_keeps_their_big_turn():
    assert scripted("1 5 5 5 5 bank 5 5 5 5 5 5") == {
        0: Award(Merit.COMEBACK, 20),
        1: Award(Merit.BIG_TURN, 20),
    }


def test_sixes_and_a_long_run_that_came_to_nothing_win_no_award():
    assert 0 not in scripted("6 6 6 6 2 1 6 6 6 6 6")


def test_a_finish_of_4_wins_no_award():
    assert scripted("4 bank 1 4 bank 1 4", goal=12) == {}


def test_those_who_had_no_luck_or_no_turn_get_no_award():
    assert scripted("1 5 5", goal=10, players="ABC") == {}


def test_a_head_start_is_not_a_close_finish():
    setup = Setup(seat_players("AB"), VARIANTS["classic"], 20)
    match = Match(setup.with_seat(0, replace(setup.seats[0], head_start=18)))
    for face in (1, 6, 6, 6, 6):
        match.apply(Move.ROLL, (face,))
    assert awards(match.events, (0,)) == {}


@pytest.mark.parametrize("variant", VARIANTS.values(), ids=VARIANTS)
def test_every_award_is_true(variant):
    given_in_all = set()
    for seed, players in product(range(25), ("AB", "ABCD", "ABCDEFGH")):
        match = Match(Setup(seat_players(players), variant, 50))
        dice = Dice(seed, ())
        while not match.is_over:
            match.make(hold_at(8 + 3 * match.position.seat, match.position), dice)
        final = match.position
        played = turns(match.events)
        for seat, (merit, figure) in awards(match.events, match.setup.people).items():
            own = [turn for turn in played if turn.seat == seat]
            gains = [turn.gain for turn in own]
            faces = [face for turn in own for throw in turn.throws for face in throw]
            is_true = {
                Merit.COMEBACK: seat in final.winners,
                Merit.PHOTO_FINISH: final.scores[seat] + figure == 50,
                Merit.BIGGEST_TURN: figure in gains and figure == max(turn.gain for turn in played),
                Merit.LONGEST_RUN: any(turn.gain > 0 and len(turn.throws) >= figure for turn in own),
                Merit.BIG_FINISH: seat in final.winners and gains[-1] == figure,
                Merit.CLEAN_TROTTERS: min(gains) > 0 and (variant.id != "classic" or 1 not in faces),
                Merit.BOUNCED_BACK: figure in gains and min(gains) <= 0,
                Merit.BIG_TURN: figure == max(gains) < max(turn.gain for turn in played),
            }
            assert is_true[merit], (seed, players, seat, merit)
            given_in_all.add(merit)
    assert len(given_in_all) >= 5


@in_short_games_then_all
@in_every_variant
def test_nobody_with_clean_trotters_is_called_unlucky_by_the_review(variant, goals):
    for match, review in reviewed_games(variant, goals):
        for seat, award in awards(match.events, review.seats).items():
            assert award.merit is not Merit.CLEAN_TROTTERS or review.clovers(seat) >= USUAL_LUCK
