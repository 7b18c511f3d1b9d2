"""The timeline of a game of turns, with no window."""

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
from pig.timeline.turns import TurnDirector
from tests.timeline.hosting import NotingHost


class Host(NotingHost):
    """The host of a new game of turns, whose dice show these faces first."""

    def __init__(self, *faces, variant="classic", goal=100, players=("Ann", "Bo"), **timing):
        super().__init__(fps=60, **timing)
        match = Match(Setup(seat_players(players), VARIANTS[variant], goal))
        self.director = TurnDirector(match, Dice(1, faces), Thinker(), self)

    def play(self, *moves):
        for move in moves:
            assert self.director.offer(move)
            self.wait(6)


def test_a_move_is_made_now_or_never():
    host = Host(4, 4)
    taken = [host.director.offer(move) for move in (Move.BANK, Move.GIVE_UP, Move.ROLL, Move.ROLL)]
    host.wait(3)
    assert (taken, host.saves) == ([False, False, True, False], 1)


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


def computers_turn(host):
    seconds = host.until(lambda: host.director.is_waiting)
    assert (len(host.told("roll")), len(host.told("bank"))) == (5, 1)
    return seconds


@pytest.mark.parametrize(
    ("variant", "faces"), [("classic", (4, 4, 4, 4, 6)), ("two-dice", (2,) * 8 + (6, 6))]
)
def test_a_computers_five_rolls_and_bank_take_at_most_five_seconds(variant, faces):
    assert 4 < computers_turn(Host(*faces, variant=variant, players=(Level.MEDIUM, "Ann"))) <= 5


def test_at_a_relaxed_pace_each_roll_takes_about_1_3_seconds():
    host = Host(4, 4, 4, 4, 6, players=(Level.MEDIUM, "Ann"), pace=Pace.RELAXED)
    host.until(lambda: host.told("roll"))
    assert host.until(lambda: len(host.told("roll")) == 5) / 4 == pytest.approx(1.3, abs=0.05)


@pytest.mark.parametrize(
    ("variant", "faces"),
    [
        ("classic", (1,)),
        ("classic", (2,) * 10),
        ("classic", (2,) * 9 + (1,)),
        ("no-pig-out", (4, 1, 5, 1)),
        ("double-pig", (4, 5, 1, 1, 6, 6, 1, 3)),
        ("swine", (4, 4, 1, 2, 6, 6, 2, 3)),
    ],
)
@pytest.mark.parametrize("delay", [0, 0.4, 0.9, 1.3])
@pytest.mark.parametrize("pace", [Pace.NORMAL, Pace.RELAXED])
@pytest.mark.parametrize("is_reduced", [False, True])
def test_one_hurry_ends_the_turn_in_time_and_changes_nothing_in_it(variant, faces, delay, pace, is_reduced):
    calm, hurried = (
        Host(*faces, variant=variant, players=(Level.MEDIUM, "Ann"), pace=pace, is_reduced=is_reduced)
        for _ in range(2)
    )
    calm.until(lambda: calm.director.is_waiting)
    hurried.wait(delay)
    hurried.director.hurry()
    assert hurried.until(lambda: hurried.director.is_waiting) <= 1.5
    assert hurried.story() == calm.story()
    assert hurried.director.tray.faces == calm.director.tray.faces


def test_a_hurried_turns_faces_stay_until_the_next_roll_lands():
    host = Host(4, 5, 6, 5, 3, players=(Level.MEDIUM, "Ann"))
    host.director.hurry()
    host.wait(10)
    assert host.director.frame.hurried_turn == (0, ((4,), (5,), (6,), (5,)))
    assert "Tex rolled 4, 5, 6 and 5. Tex banked 20." in host.lines
    host.play(Move.ROLL)
    assert host.director.frame.hurried_turn is None


def test_hurry_is_for_one_computer_and_shows_nothing_before_it_is_saved():
    host = Host(6, 6, 6, 6, 4, 4, 4, 4, 4, players=(Level.MEDIUM, Level.MEDIUM, "Ann"))
    host.is_saved = False
    host.director.hurry()
    host.wait(1)
    assert (host.told("roll"), host.director.frame.trail) == ([], ())
    host.is_saved = True
    host.until(lambda: host.director.beat.position.seat == 1)
    assert host.until(lambda: host.director.is_waiting) > 4


@pytest.mark.parametrize("face", [1, 2, 6])
@pytest.mark.parametrize(("goal", "sixes", "is_tense"), [(100, 4, False), (100, 5, True), (18, 2, True)])
def test_a_roll_that_could_win_or_lose_30_gets_a_drum_roll_whatever_it_shows(goal, sixes, is_tense, face):
    host = Host(*[6] * sixes, face, goal=goal)
    host.play(*[Move.ROLL] * sixes)
    host.sounds.clear()
    host.director.offer(Move.ROLL)
    assert host.director.frame.suspense is is_tense
    assert host.sounds == [(Sound.DRUM_ROLL if is_tense else Sound.RATTLE, 0)]
    seconds = host.until(lambda: not host.director.is_tumbling)
    assert 1 < seconds < 1.22 if is_tense else 0.5 < seconds < 0.55


def test_a_bigger_loss_lasts_longer_and_is_louder():
    def loss(*faces):
        host = Host(*faces, 1)
        host.play(*[Move.ROLL] * len(faces))
        host.director.offer(Move.ROLL)
        host.until(lambda: not host.director.is_tumbling)
        seconds = host.until(lambda: host.director.is_waiting)
        return seconds, {cue for cue in host.sounds if cue[0] in (Sound.MUD, Sound.GASP)}

    none, quiet = loss()
    ten, splash = loss(5, 5)
    forty, uproar = loss(*[5] * 8)
    assert 1 <= none < ten < forty - 0.5
    assert (quiet, splash, uproar) == (set(), {(Sound.MUD, 0)}, {(Sound.MUD, 2), (Sound.GASP, 0)})


def test_taking_the_lead_is_called_out_and_delays_nothing():
    def second_bank(face):
        host = Host(4, face)
        host.play(Move.ROLL, Move.BANK, Move.ROLL)
        host.director.offer(Move.BANK)
        return host.until(lambda: host.director.is_waiting), host.director.frame.banner

    plain, plain_banner = second_bank(4)
    leading, leading_banner = second_bank(5)
    assert (plain, plain_banner, leading_banner) == (leading, "Ann's turn", "Bo takes the lead!")
