"""The director's timeline, with no window."""

from pig.match.dice import Dice
from pig.match.match import Match
from pig.match.setup import Setup, seat_players
from pig.rules.position import Move
from pig.rules.registry import VARIANTS
from pig.strategy.thinker import Thinker
from pig.timeline.director import Director
from pig.timeline.timing import Timing


class Host:
    timing = Timing()
    is_saved = True
    is_speaking = False

    def __init__(self, *faces, variant="classic", goal=100):
        self.saves, self.reports = [], []
        match = Match(Setup(seat_players(("Ann", "Bo")), VARIANTS[variant], goal))
        self.director = Director(match, Dice(1, faces), Thinker(), self)

    def would_take_any_press(self, waited):
        return True

    def save(self, match):
        self.saves.append(len(match.events))

    def sound(self, sound, step=0):
        pass

    def present(self, beat):
        pass

    def present_quip(self, quip):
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
    host = Host(1)
    host.is_saved = False
    host.director.offer(Move.ROLL)
    assert host.saves == [1]
    host.wait(1.5)
    assert not host.told("roll")
    host.is_saved = True
    host.wait(0.05)
    assert host.told("roll", "outcome") == [("pig-out",)]


def test_a_disk_that_hangs_does_not_hang_the_game():
    host = Host(4)
    host.is_saved = False
    host.play(Move.ROLL, Move.BANK)
    assert host.director.frame.position.scores == (4, 0)


def test_a_move_is_made_now_or_never():
    host = Host(4, 4)
    assert [host.director.offer(move) for move in (Move.BANK, Move.GIVE_UP, Move.ROLL, Move.ROLL)] == [
        0,
        0,
        1,
        0,
    ]
    host.wait(3)
    assert host.saves == [1]


def test_ready_is_told_once_a_decision_with_its_state():
    host = Host(4, 1, 5, 1, variant="no-pig-out")
    host.wait(1)
    host.play(*[Move.ROLL] * 4)
    assert host.told("ready", "seat", "turn_total", "state") == [
        (0, 0, None),
        (0, 4, None),
        (0, 4, "pending"),
        (0, 9, "spent"),
        (1, 0, None),
    ]
    assert host.told("roll", "outcome") == [("scored",), ("pending",), ("scored",), ("wiped",)]


def test_the_end_is_told_once_and_includes_the_winning_turn():
    host = Host(6, 5, goal=10)
    host.play(Move.ROLL, Move.ROLL)
    assert host.director.is_finished
    assert host.told("end", "winners", "scores") == [((0,), (11, 0))]
    assert not host.director.offer(Move.ROLL)
