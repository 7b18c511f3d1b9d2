"""The director's timeline, with no window."""

import pytest

from pig.match.dice import Dice
from pig.match.match import Match
from pig.match.setup import Setup, seat_players
from pig.rules.position import Move
from pig.rules.registry import VARIANTS
from pig.storage.settings import Pace
from pig.strategy.levels import Level
from pig.strategy.thinker import Thinker
from pig.timeline.cues import Sound
from pig.timeline.director import Director
from pig.timeline.timing import Timing


class Host:
    is_saved = True
    is_speaking = False

    def __init__(self, *faces, variant="classic", goal=100, players=("Ann", "Bo"), pace=Pace.NORMAL):
        self.saves, self.reports, self.sounds, self.timing = [], [], [], Timing(pace)
        match = Match(Setup(seat_players(players), VARIANTS[variant], goal))
        self.director = Director(match, Dice(1, faces), Thinker(), self)

    def would_take_any_press(self, waited):
        return True

    def save(self, match):
        self.saves.append(len(match.events))

    def sound(self, sound, step=0):
        self.sounds.append((sound, step))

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
            self.wait(6)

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


def seconds_until(host, condition):
    frames = 0
    while not condition():
        host.director.update(1 / 60)
        frames += 1
    return frames / 60


def computers_turn(host):
    seconds = seconds_until(host, lambda: host.director.is_waiting)
    assert (len(host.told("roll")), len(host.told("bank"))) == (5, 1)
    return seconds


@pytest.mark.parametrize(
    ("variant", "faces"), [("classic", (4, 4, 4, 4, 6)), ("two-dice", (2,) * 8 + (6, 6))]
)
def test_a_computers_five_rolls_and_bank_take_at_most_five_seconds(variant, faces):
    assert 4 < computers_turn(Host(*faces, variant=variant, players=(Level.MEDIUM, "Ann"))) <= 5


def test_at_a_relaxed_pace_each_roll_takes_about_1_3_seconds():
    host = Host(4, 4, 4, 4, 6, players=(Level.MEDIUM, "Ann"), pace=Pace.RELAXED)
    seconds_until(host, lambda: host.told("roll"))
    assert seconds_until(host, lambda: len(host.told("roll")) == 5) / 4 == pytest.approx(1.3, abs=0.05)


def test_one_press_hurries_the_whole_turn():
    host = Host(4, 4, 4, 4, 6, players=(Level.MEDIUM, "Ann"))
    host.director.hurry()
    assert computers_turn(host) < 2.5


@pytest.mark.parametrize("face", [1, 2, 6])
@pytest.mark.parametrize(("goal", "sixes", "is_tense"), [(100, 4, False), (100, 5, True), (18, 2, True)])
def test_a_roll_that_could_win_or_lose_30_gets_a_drum_roll_whatever_it_shows(goal, sixes, is_tense, face):
    host = Host(*[6] * sixes, face, goal=goal)
    host.play(*[Move.ROLL] * sixes)
    host.sounds.clear()
    host.director.offer(Move.ROLL)
    assert host.director.frame.suspense is is_tense
    assert host.sounds == [(Sound.DRUM_ROLL if is_tense else Sound.RATTLE, 0)]
    seconds = seconds_until(host, lambda: not host.director.is_tumbling)
    assert 1 < seconds < 1.22 if is_tense else 0.5 < seconds < 0.55


def test_a_bigger_loss_lasts_longer_and_is_louder():
    def loss(*faces):
        host = Host(*faces, 1)
        host.play(*[Move.ROLL] * len(faces))
        host.director.offer(Move.ROLL)
        seconds_until(host, lambda: not host.director.is_tumbling)
        seconds = seconds_until(host, lambda: host.director.is_waiting)
        return seconds, {cue for cue in host.sounds if cue[0] in (Sound.MUD, Sound.GASP)}

    (none, quiet), (ten, splash), (forty, uproar) = loss(), loss(5, 5), loss(*[5] * 8)
    assert 1 <= none < ten < forty - 0.5
    assert (quiet, splash, uproar) == (set(), {(Sound.MUD, 0)}, {(Sound.MUD, 2), (Sound.GASP, 0)})


def test_taking_the_lead_is_called_out_and_delays_nothing():
    def second_bank(face):
        host = Host(4, face)
        host.play(Move.ROLL, Move.BANK, Move.ROLL)
        host.director.offer(Move.BANK)
        return seconds_until(host, lambda: host.director.is_waiting), host.director.frame.banner

    (plain, plain_banner), (leading, leading_banner) = second_bank(4), second_bank(5)
    assert (plain, plain_banner, leading_banner) == (leading, "Ann's turn", "Bo takes the lead!")
