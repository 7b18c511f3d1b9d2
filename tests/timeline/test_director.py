"""The director's timeline, with no window."""

from pig.match.dice import Dice
from pig.match.match import Match
from pig.match.setup import Setup, seat_players
from pig.rules.position import Move
from pig.rules.registry import VARIANTS
from pig.strategy.thinker import Thinker
from pig.timeline.director import Director
from pig.timeline.timing import Timing


class House:
    timing = Timing()
    is_saved = are_buttons_rested = True
    is_speaking = False

    def __init__(self, *faces, variant="classic", goal=100):
        self.saves, self.reports = [], []
        match = Match(Setup(seat_players(("Ann", "Bo")), VARIANTS[variant], goal))
        self.director = Director(match, Dice(1, faces), Thinker(), self)

    def save(self, match):
        self.saves.append(len(match.events))

    def sound(self, sound, step=0):
        pass

    def present(self, beat):
        pass

    def report(self, report):
        self.reports.append(report)

    def wait(self, seconds):
        for _ in range(round(seconds * 20)):
            self.director.update(0.05)

    def play(self, *moves):
        for move in moves:
            assert self.director.offer(move)
            self.wait(4)

    def told(self, kind, *fields):
        return [tuple(map(report.get, fields)) for report in self.reports if report["event"] == kind]


def test_a_roll_is_saved_at_once_and_shown_only_when_it_is_on_disk():
    house = House(1)
    house.is_saved = False
    house.director.offer(Move.ROLL)
    assert house.saves == [1]
    house.wait(1.5)
    assert not house.told("roll")
    house.is_saved = True
    house.wait(0.05)
    assert house.told("roll", "outcome") == [("pig-out",)]


def test_a_disk_that_hangs_does_not_hang_the_game():
    house = House(4)
    house.is_saved = False
    house.play(Move.ROLL, Move.BANK)
    assert house.director.frame.position.scores == (4, 0)


def test_a_move_is_made_now_or_never():
    house = House(4, 4)
    assert [house.director.offer(move) for move in (Move.BANK, Move.GIVE_UP, Move.ROLL, Move.ROLL)] == [
        0,
        0,
        1,
        0,
    ]
    house.wait(3)
    assert house.saves == [1]


def test_ready_is_told_once_a_decision_with_its_state():
    house = House(4, 1, 5, 1, variant="no-pig-out")
    house.wait(1)
    house.play(*[Move.ROLL] * 4)
    assert house.told("ready", "seat", "turn_total", "state") == [
        (0, 0, None),
        (0, 4, None),
        (0, 4, "pending"),
        (0, 9, "spent"),
        (1, 0, None),
    ]
    assert house.told("roll", "outcome") == [("scored",), ("pending",), ("scored",), ("wiped",)]


def test_the_end_is_told_once_and_includes_the_winning_turn():
    house = House(6, 5, goal=10)
    house.play(Move.ROLL, Move.ROLL)
    assert house.director.is_finished
    assert house.told("end", "winners", "scores") == [((0,), (11, 0))]
    assert not house.director.offer(Move.ROLL)
