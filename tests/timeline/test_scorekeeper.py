"""With real dice, entries typed at any speed give the same game as entries typed slowly."""

from random import Random

import pytest

from pig.match.class_game import ClassGame, Lesson
from pig.match.dice import Dice
from pig.match.match import Match
from pig.match.setup import Setup, Way, seat_players
from pig.rules.registry import CLASSIC, VARIANTS
from pig.rules.rounds import can_be_shared
from pig.storage.settings import Pace
from pig.strategy.levels import Level
from pig.strategy.thinker import Thinker
from pig.timeline.rounds.classroom import ClassDirector
from pig.timeline.scorekeeper import Command, Scorekeeper
from pig.timeline.turns import TurnDirector
from tests.rules.games import in_every_variant
from tests.timeline.hosting import NotingHost

ENTRIES = (*range(1, 7), 6, Command.STOP, Command.STOP, Command.UNDO, Command.UNDO)
MOST_ENTRIES = 50
GAPS = (0, 0, 0, 0.1, 0.1, 0.2, 0.5, 1, 1.5)  # seconds, all within the time that Undo is open for
SEEDS = [range(4), pytest.param(range(4, 60), marks=pytest.mark.sweep)]


class Typist:
    """Someone at the keyboard of a game with real dice. `direct` is given a host, and makes its director."""

    def __init__(self, direct, variant=CLASSIC, **host_options):
        self.host = NotingHost(fps=10, **host_options)
        self.director = self.host.director = direct(self.host)
        self.keeper = Scorekeeper(self.director, dice=variant.dice, say=self.host.say)
        self.refused = []

    def type(self, *entries):
        for entry in entries:
            self.refused += self.keeper.add(entry)

    def step(self):
        self.refused += self.keeper.update(0.1)
        self.host.step()

    def wait(self, seconds):
        for _ in range(round(seconds * 10)):
            self.step()

    def until(self, condition):
        deadline = self.host.now + 600
        while not condition():
            assert self.host.now < deadline, self.director.status
            self.step()

    def come_to_rest(self):
        director = self.director
        self.until(lambda: not self.keeper.is_behind)
        self.until(lambda: not director.has_unseen_move and (director.is_waiting or director.is_finished))

    def outcome(self):
        """Return all that came of the typing."""
        self.come_to_rest()
        return self.host.story(), self.refused, self.keeper.first


def turns(players, variant=CLASSIC, *, goal=40, dice=None, thinker=None):
    setup = Setup(seat_players(players), variant, goal).with_way(Way.REAL_DICE)
    return lambda host: TurnDirector(Match(setup), dice or Dice(1), thinker or Thinker(), host)


def lesson(variant):
    return lambda host: ClassDirector(ClassGame(Lesson(6, variant, has_real_dice=True)), Dice(1), host)


def type_slowly(typist, chance):
    """Type random entries, each after the last has been acted out, and return them.

    The exception is Undo, which must come before the game makes a roll of its own or the fireworks begin.
    """
    director = typist.director
    entries = []
    while len(entries) < MOST_ENTRIES:
        entry = chance.choice(ENTRIES)
        if entry is Command.STOP and not director.is_entry_due:
            continue  # on a computer's turn, that button is Hurry
        if entry is Command.UNDO:
            typist.wait(1)
        else:
            typist.come_to_rest()
        if director.is_finished:
            break
        typist.type(entry)
        typist.wait(0.3)
        entries.append(entry)
    return entries


def check_any_speed(direct, variant, seeds):
    events = set()
    for seed in seeds:
        chance = Random(seed)
        slow = Typist(direct, variant)
        entries = type_slowly(slow, chance)
        quick = Typist(
            direct,
            variant,
            pace=chance.choice([Pace.RELAXED, Pace.NORMAL]),
            is_reduced=chance.random() < 0.3,
            seconds_a_line=3 * (seed % 2),
        )
        for entry in entries:
            quick.host.is_saved = chance.random() < 0.7
            quick.wait(chance.choice(GAPS))
            quick.type(entry)
        quick.host.is_saved = True
        assert quick.outcome() == slow.outcome(), seed
        events |= {report["event"] for report in slow.host.reports}
    assert {"roll", "bank", "undo"} <= events


@in_every_variant
@pytest.mark.parametrize("seeds", SEEDS)
@pytest.mark.parametrize("players", [("Ann", "Bo"), ("Ann", Level.EASY, Level.GENTLE, "Bo")], ids=len)
def test_a_game_of_turns_is_the_same_at_any_speed(variant, players, seeds):
    check_any_speed(turns(players, variant), variant, seeds)


@pytest.mark.parametrize("seeds", SEEDS)
@pytest.mark.parametrize(
    "variant", [*filter(can_be_shared, VARIANTS.values())], ids=lambda variant: variant.id
)
def test_the_class_game_is_the_same_at_any_speed(variant, seeds):
    check_any_speed(lesson(variant), variant, seeds)


def test_among_people_each_entry_is_made_and_saved_as_it_is_typed():
    typist = Typist(turns(["Ann", "Bo"]), seconds_a_line=10)
    for count, entry in enumerate((5, Command.STOP, 6, 1, 2), start=1):
        typist.type(entry)
        assert typist.host.saves == count
        typist.wait(0.3)


def test_no_entry_is_shown_before_it_is_on_disk():
    typist = Typist(turns(["Ann", "Bo"]))
    typist.host.is_saved = False
    typist.type(5, Command.STOP, 6)
    typist.wait(1)
    assert typist.host.told("roll") == []
    typist.host.is_saved = True
    typist.wait(0.5)
    assert typist.host.told("roll", "seat", "dice") == [(0, (5,)), (1, (6,))]


def test_a_computer_hurries_for_a_waiting_face_but_each_of_its_faces_is_shown():
    typist = Typist(turns(["Ann", Level.MEDIUM], goal=100, dice=Dice(1, (4, 4, 4, 4, 6))))
    typist.type(1, 3)
    shown = ()
    while typist.keeper.is_behind:
        typist.step()
        shown = max(shown, typist.director.frame.trail, key=len)
    assert shown == ((4,), (4,), (4,), (4,), (6,))
    assert typist.host.now < 4


def test_a_face_waits_while_hard_is_thinking():
    thinker = Thinker()
    typist = Typist(turns(["Ann", Level.HARD], goal=10, dice=Dice(1, (1,)), thinker=thinker))
    typist.type(1, 3)
    typist.wait(10)
    assert typist.keeper.is_behind
    while thinker.is_busy:
        thinker.work()
    typist.wait(5)
    assert typist.host.told("roll", "seat", "dice") == [(0, (1,)), (1, (1,)), (0, (3,))]


def test_a_refusal_does_not_give_away_a_computers_winning_roll():
    typist = Typist(turns([Level.MEDIUM, "Ann"], goal=10, dice=Dice(1, (6, 6))))
    typist.until(lambda: not typist.director.may_enter)
    typist.type(3)
    assert (typist.director.is_tumbling, typist.refused) == (True, [])
    typist.wait(2)
    assert typist.refused == [3]
