"""What the computers say is rare, never repeated, and true."""

from functools import partial

import pytest

from pig.match.dice import Dice
from pig.match.setup import Setup, seat_players
from pig.rules.position import Move, Position
from pig.rules.registry import CLASSIC, VARIANTS
from pig.strategy.levels import Level
from pig.timeline.rivals import Banter, Occasion, Quip, greeting, last_word
from tests.rules.games import hold_at, in_every_variant, played_out


def lost(event):
    return event.before.score + event.before.turn_total - event.after.scores[event.before.seat]


def leads(position, seat):
    return all(position.scores[seat] > score for other, score in enumerate(position.scores) if other != seat)


TRUE_WHEN = {
    Occasion.NERVES: lambda event, seat: event.after.seat == seat and event.after.turn_total >= 15,
    Occasion.LEADS: lambda event, seat: leads(event.after, seat) and not leads(event.before, seat),
    Occasion.OWN_LOSS: lambda event, seat: event.before.seat == seat and lost(event) >= 15,
    Occasion.THEIR_LOSS: lambda event, seat: event.before.seat == 0 and lost(event) >= 15,
    Occasion.THEIR_BANK: lambda event, seat: (event.before.seat, event.move) == (0, Move.BANK),
    Occasion.THEY_ARE_CLOSE: lambda event, seat: event.after.scores[0] >= 80 and leads(event.after, 0),
}


@in_every_variant
@pytest.mark.parametrize("rivals", [(Level.HARD,), (Level.EASY, Level.EASY, Level.GENTLE)], ids=len)
def test_lines_are_true_rare_and_not_repeated_even_when_a_game_is_continued(variant, rivals):
    setup = Setup(seat_players(("Ann", *rivals)), variant)
    heard = set()
    for seed in range(25):
        events = list(played_out(setup.opening(), partial(hold_at, 24), Dice(seed)))
        half = len(events) // 2
        banter = Banter(setup, [])
        quips = [banter.after(event, setup) for event in events]
        continued = Banter(setup, events[:half])
        assert [continued.after(event, setup) for event in events[half:]] == quips[half:]
        said = [(event, quip) for event, quip in zip(events, quips, strict=True) if quip]
        assert all(TRUE_WHEN[quip.occasion](event, quip.seat) for event, quip in said)
        assert len({quip.line for _, quip in said}) == len(said) <= events[-1].after.turns_played / 3 + 1
        heard |= {quip.occasion for _, quip in said}
    assert len(heard) >= 5


def test_every_level_has_short_lines_of_its_own():
    lines = [Quip(0, level, occasion).line for level in Level for occasion in Occasion]
    assert len(set(lines)) == len(lines)
    assert max(map(len, lines)) <= 45


@pytest.mark.parametrize(
    ("scores", "winners", "speaker", "occasion"),
    [
        ((50, 10, 30), (0,), 2, Occasion.LOST),
        ((40, 52, 30), (1,), 1, Occasion.WON),
        ((55, 10, 50), (0, 2), 2, Occasion.SHARED),
    ],
)
def test_the_last_word_fits_the_result(scores, winners, speaker, occasion):
    setup = Setup(seat_players(("Ann", Level.EASY, Level.HARD)), VARIANTS["speed"], 50)
    quip = last_word(setup, Position(setup.variant, 50, scores, winners=winners))
    assert (quip.seat, quip.occasion) == (speaker, occasion)


def test_people_are_never_given_lines():
    setup = Setup(seat_players(("Ann", "Bo")))
    assert greeting(setup) is last_word(setup, Position(CLASSIC, 100, (100, 0), winners=(0,))) is None
