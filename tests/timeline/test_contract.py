"""What every director promises, checked for each way to play."""

import pytest

from pig import i18n
from pig.i18n import languages
from pig.match.class_game import ClassGame, Lesson
from pig.match.dice import Dice
from pig.match.match import Match
from pig.match.setup import Setup, Way, seat_players
from pig.match.together import TogetherMatch
from pig.rules.position import Move
from pig.rules.registry import CLASSIC
from pig.rules.rounds import Sat
from pig.storage.settings import Pace
from pig.strategy.levels import Level
from pig.strategy.thinker import Thinker
from pig.timeline.cues import Sound
from pig.timeline.playback import SAVE_PATIENCE
from pig.timeline.rounds.classroom import ClassDirector
from pig.timeline.rounds.together import TogetherDirector
from pig.timeline.turns import TurnDirector
from tests.timeline.hosting import NotingHost

BANK_AT = 8
SEED = 3


def ann_and_medium(way):
    return Setup(seat_players(["Ann", Level.MEDIUM]), CLASSIC, 40).with_way(way)


class Table:
    """One way to play, with a person who rolls and banks by a fixed rule."""

    is_saved = True
    has_real_dice = False

    def __init__(self, *first_faces, **host_options):
        self.host = NotingHost(**host_options)
        self.dice = Dice(SEED, first_faces)
        self.director = self.host.director = self.direct()
        self.host.wait(1)

    def land_a_roll(self):
        self.host.until(lambda: self.director.is_waiting)
        count = len(self.host.told("roll"))
        self.roll()
        self.host.until(lambda: len(self.host.told("roll")) > count)

    def play_to_the_end(self):
        director = self.director
        while not director.is_finished:
            if director.is_waiting and not director.has_unseen_move:
                self.bank() if self.total >= BANK_AT else self.roll()
            self.host.step()
        return self.host


class Turns(Table):
    """Ann and Medium take turns."""

    def direct(self):
        self.match = Match(ann_and_medium(Way.REAL_DICE if self.has_real_dice else Way.TURNS))
        return TurnDirector(self.match, self.dice, Thinker(), self.host)

    @property
    def moves_made(self):
        return self.match.events

    @property
    def total(self):
        return self.match.position.turn_total

    def roll(self):
        self.director.offer(Move.ROLL)

    def bank(self):
        self.director.offer(Move.BANK)


class RealTurns(Turns):
    """They take turns, and Ann throws a real die."""

    has_real_dice = True

    def roll(self):
        self.director.enter(self.dice.throw(1))

    def bank(self):
        self.director.stop()


class Rounds(Table):
    """What the two games of rounds have in common."""

    @property
    def moves_made(self):
        """All but the class sitting down, which the event log has no line for."""
        return [event for event in self.record.events if not (isinstance(event, Sat) and event.seat is None)]

    @property
    def total(self):
        return self.record.now.total


class Together(Rounds):
    """Ann and Medium share one die, with no countdown."""

    def direct(self):
        match = TogetherMatch(ann_and_medium(Way.TOGETHER))
        self.record = match.record
        director = TogetherDirector(match, self.dice, Thinker(), self.host)
        director.has_countdown = False
        return director

    def roll(self):
        self.director.roll()
        self.host.step()

    def bank(self):
        self.director.bank(0)


class Class(Rounds):
    """A teacher plays three rounds."""

    is_saved = False

    def direct(self):
        game = ClassGame(Lesson(rounds=3, has_real_dice=self.has_real_dice))
        self.record = game.record
        return ClassDirector(game, self.dice, self.host)

    def roll(self):
        self.director.roll()

    def bank(self):
        self.director.stop()


class RealClass(Class):
    """The teacher throws a real die."""

    has_real_dice = True

    def roll(self):
        self.director.enter(self.dice.throw(1))


every_way = pytest.mark.parametrize("way", [Turns, RealTurns, Together, Class, RealClass])
with_screen_dice = pytest.mark.parametrize("way", [Turns, Together, Class])
with_real_dice = pytest.mark.parametrize("way", [RealTurns, RealClass])


@every_way
def test_a_roll_is_saved_at_once_and_told_only_when_it_is_on_disk(way):
    table = way(1)
    host = table.host
    status = table.director.status
    host.is_saved = False
    host.lines.clear()
    table.roll()
    assert (len(table.moves_made), host.saves) == (1, int(way.is_saved))
    host.wait(1.5)
    assert (host.told("roll"), host.lines, host.rumbled) == ([], [], [])
    assert table.director.has_unseen_move
    assert status.startswith(table.director.status)  # it may have stopped asking for a press of Roll
    host.is_saved = True
    host.step()
    assert host.told("roll", "outcome") == [("pig-out",)]


@every_way
def test_a_disk_that_hangs_does_not_hang_the_game(way):
    table = way(4)
    table.host.is_saved = False
    table.roll()
    assert table.host.until(lambda: table.host.told("roll")) == pytest.approx(SAVE_PATIENCE, abs=0.1)
    assert table.play_to_the_end().story() == way(4).play_to_the_end().story()


@with_screen_dice
def test_only_the_dice_know_their_faces_while_they_fly(way):
    def while_in_the_air(face):
        table = way(5, face)
        table.land_a_roll()
        table.host.wait(1)
        table.roll()
        director = table.director
        host = table.host
        seen = []
        while director.is_tumbling:
            assert not director.is_waiting
            seen.append((director.beat, director.status, [*host.sounds], [*host.lines], [*host.reports]))
            host.step()
        return seen

    assert while_in_the_air(1) == while_in_the_air(6) != []


@every_way
def test_each_move_is_logged_once_and_in_order_between_a_start_and_an_end(way):
    table = way()
    start, *moves, end = table.play_to_the_end().story()
    table.host.wait(5)
    assert (start["event"], end["event"], table.host.reports[-1]) == ("start", "end", end)
    assert [(move.get("dice"), move["scores"]) for move in moves] == [
        (getattr(event, "faces", None), event.after.scores) for event in table.moves_made
    ]
    assert {move["event"] for move in moves} == {"roll", "bank"}
    assert all(report["text"] for report in table.host.reports)
    assert not table.director.is_waiting and not table.director.can_undo


@every_way
@pytest.mark.parametrize(
    "options",
    [{"fps": 0.01}, {"fps": 60, "pace": Pace.FAST}, {"is_reduced": True}, {"fps": 5, "seconds_a_line": 3}],
    ids=["slow frames", "fast pace", "reduced motion", "speech"],
)
def test_time_changes_when_things_happen_and_never_what(way, options):
    assert way(**options).play_to_the_end().story() == way().play_to_the_end().story()


@every_way
def test_ready_is_logged_once_for_each_decision(way):
    table = way(2, 3)
    for _ in range(2):
        table.land_a_roll()
        table.host.wait(3)
    assert table.host.told("ready", "turn_total") == [(0,), (2,), (5,)]


@every_way
def test_each_coin_is_heard_once_and_higher_than_the_last(way):
    table = way(2, 2, 2)
    for _ in range(3):
        table.land_a_roll()
    table.host.wait(3)
    assert [step for sound, step in table.host.sounds if sound is Sound.COIN] == [0, 1, 2]


@every_way
def test_the_game_waits_for_a_loss_to_be_read_out(way):
    table = way(1, seconds_a_line=10)
    table.land_a_roll()
    loss = table.director.beat
    assert table.host.lines[-1] == table.director.status
    waited = table.host.until(lambda: table.director.beat is not loss or table.director.is_waiting)
    assert waited == pytest.approx(10, abs=0.1)


@every_way
def test_a_change_of_language_reaches_a_beat_that_has_begun(way):
    table = way(1)
    table.land_a_roll()
    status = table.director.status
    banner = table.director.beat.banner
    i18n.use(languages.load("de"))
    table.host.step()
    assert table.director.status != status and table.director.beat.banner != banner


@with_real_dice
@pytest.mark.parametrize("is_reaching", [False, True])
def test_the_game_goes_on_by_itself_only_after_time_to_undo(way, is_reaching):
    table = way(4)
    table.land_a_roll()
    table.bank()
    for _ in range(8 if is_reaching else 1):
        table.host.wait(1.5)
        if is_reaching:
            table.director.wait_for_undo()
        assert table.director.can_undo
    table.host.wait(2.5)
    assert not table.director.can_undo


@with_real_dice
def test_undo_silences_what_the_entry_had_still_to_sound(way):
    table = way(6, 1)
    table.land_a_roll()
    table.land_a_roll()
    table.host.sounds.clear()
    table.director.undo()
    table.host.wait(3)
    assert (table.host.sounds, table.host.told("undo", "turn_total")) == ([(Sound.BACK, 0)], [(6,)])
