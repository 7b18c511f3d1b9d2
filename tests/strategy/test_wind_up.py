"""Wind-up rules are read, written and played as their cards say."""

import pytest

from pig.match.rounds import RoundRecord
from pig.rules.engine import opening, play
from pig.rules.events import scoring_rolls
from pig.rules.position import Move, Position
from pig.rules.registry import CLASSIC, VARIANTS
from pig.rules.rounds import first_round
from pig.rules.variant import State
from pig.strategy.players import choose
from pig.strategy.wind_up import Card, Rule


def banks_from(text, scores, *, rolls=1, variant=CLASSIC, state=State.ORDINARY):
    for total in range(100 - scores[0]):
        position = Position(variant, 100, scores, turn_total=total, state=state)
        if choose(Rule.parse(text), position, None, rolls=rolls) is Move.BANK:
            return total
    return None


@pytest.mark.parametrize(
    "text",
    [
        "hold-21+pace-8+dash-29",
        " Dash 29 + HOLD_21+pace8 ",
        "hold 21 pace 8 dash 29",
        "hold - 021+pace-8\tdash-29",
    ],
)
def test_a_rule_is_read_as_people_type_it_and_written_in_one_way(text):
    rule = Rule.parse(text)
    assert rule == Rule(hold=21, pace=8, dash=29)
    assert str(rule) == "hold-21+pace-8+dash-29"


@pytest.mark.parametrize(
    ("text", "complaint"),
    [
        ("", "'' is not a card"),
        ("hold", "'hold' is not a card"),
        ("hold-20+", "'' is not a card"),
        ("hold-2.5", "'hold-2.5' is not a card"),
        ("hold--5", "'hold--5' is not a card"),
        ("hold-20+jump-3", "'jump-3' is not a card; the cards are hold-1 to 200, rolls-1 to 20"),
        pytest.param("hold-" + "9" * 5000, "is not a card", id="endless"),
        ("hold-0", "hold takes 1 to 200, not 0"),
        ("hold-201", "hold takes 1 to 200, not 201"),
        ("rolls-21", "rolls takes 1 to 20, not 21"),
        ("hold-5+pace-51", "pace takes 1 to 50, not 51"),
        ("hold-5+dash-201", "dash takes 1 to 200, not 201"),
        ("hold-5+hold-5", "only one hold card"),
        ("rolls-3+pace-8", "pace needs a hold card"),
        ("dash-20", "needs a hold or a rolls card"),
    ],
)
def test_what_is_no_rule_is_refused_with_the_reason(text, complaint):
    with pytest.raises(ValueError, match=complaint):
        Rule.parse(text)


def test_cards_are_added_changed_and_taken_away():
    rule = Rule(hold=10).with_card(Card.ROLLS, 3).with_card(Card.HOLD, 12)
    assert rule.cards == {Card.HOLD: 12, Card.ROLLS: 3}
    assert rule.with_card(Card.HOLD, None) == Rule(rolls=3)
    with pytest.raises(ValueError, match="needs a hold or a rolls card"):
        Rule(hold=10).with_card(Card.HOLD, None)


@pytest.mark.parametrize(
    ("text", "scores", "rolls", "target"),
    [
        ("rolls-3", (0, 0), 2, None),
        ("rolls-3", (0, 0), 3, 1),
        ("hold-12+rolls-3", (0, 0), 2, 12),
        ("hold-12+rolls-3", (0, 0), 3, 1),
        ("hold-20+pace-8", (10, 13), 1, 20),
        ("hold-20+pace-8", (10, 14), 1, 21),
        ("hold-20+pace-8", (14, 10), 1, 20),
        ("hold-20+pace-8", (15, 10), 1, 19),
        ("hold-20+pace-8", (10, 0, 50), 1, 25),
        ("hold-5+pace-1", (60, 0), 1, 1),
        ("hold-5+rolls-1+dash-25", (74, 74), 1, 1),
        ("hold-5+rolls-1+dash-25", (75, 0), 1, None),
        ("hold-5+rolls-1+dash-25", (0, 0, 75), 1, None),
    ],
)
def test_where_each_card_banks(text, scores, rolls, target):
    assert banks_from(text, scores, rolls=rolls) == target


def test_every_rule_takes_a_bonus_roll_and_chases_a_rival_who_has_finished():
    assert banks_from("rolls-1", (0, 0), variant=VARIANTS["swine"], state=State.BONUS) is None
    assert banks_from("rolls-1", (0, 100), variant=VARIANTS["speed"]) is None


@pytest.mark.parametrize(
    ("variant", "throws", "counts"),
    [
        ("classic", [(2,), (6,), (1,), (3,), (), (4,)], [1, 2, 0, 1, 0, 1]),
        ("no-pig-out", [(2,), (1,), (5,), (1,)], [1, 1, 2, 0]),
        ("double-pig", [(2, 3), (1, 1), (4, 5)], [1, 0, 1]),
        ("swine", [(2, 2), (1, 4), (4, 5)], [1, 1, 2]),
    ],
)
def test_only_rolls_that_made_the_turn_total_are_counted(variant, throws, counts):
    position = opening(VARIANTS[variant], 100, (0, 0))
    events = []
    for faces, count in zip(throws, counts, strict=True):
        events.append(play(position, Move.ROLL if faces else Move.BANK, faces))
        position = events[-1].after
        assert scoring_rolls(events) == count


def test_a_round_counts_its_throws_whoever_sits():
    record = RoundRecord(first_round(CLASSIC, (0, 0), 100))
    record.throw((3,))
    record.sit(0)
    record.throw((4,))
    assert record.scoring_rolls == 2
    record.sit(1)
    assert record.scoring_rolls == 0
    record.throw((4,))
    assert record.scoring_rolls == 1
