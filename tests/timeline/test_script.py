"""Whatever can happen in a game can be worded, staged and logged."""

import json
from random import Random

from hypothesis import given, settings
from hypothesis import strategies as st

from pig.match.dice import Dice
from pig.match.match import Match
from pig.match.setup import Setup, seat_players
from pig.rules.events import Rolled, ends_turn
from pig.rules.position import Move
from pig.storage.settings import Pace
from pig.strategy.levels import Level
from pig.timeline import reports, wording
from pig.timeline.beats import Act
from pig.timeline.script import beats_for, opening_beat
from pig.timeline.timing import Timing
from pig.ui.framework.input.guard import REST
from tests.rules.games import in_every_variant

OUTCOMES = {"scored", "pig-out", "wiped", "pending", "spared", "finished"}

tables = st.lists(st.sampled_from(["Ann", "Даша", "", Level.EASY, Level.HARD]), min_size=2, max_size=8)
timings = st.builds(Timing, st.sampled_from(Pace), st.booleans())


@in_every_variant
@settings(max_examples=30)
@given(tables, st.integers(10, 40), timings, st.integers(0, 1000))
def test_every_event_has_wording_beats_and_a_report(variant, players, goal, timing, seed):
    setup = Setup(seat_players(players), variant, goal)
    match = Match(setup)
    dice = Dice(seed)
    chance = Random(seed)
    while not match.is_over:
        assert opening_beat(match.position, match.events[-1] if match.events else None, setup, timing).status
        assert wording.roll_button(match.position).word and wording.stop_button(match.position).word
        event = match.make(chance.choice([Move.ROLL, Move.ROLL, match.position.stop or Move.ROLL]), dice)
        first, *rest = beats = beats_for(event, setup, timing)

        assert (first.event, first.position.seat) == (event, event.before.seat)
        assert setup.names[event.before.seat] in first.status
        assert all(beat.cues and beat.status and "None" not in beat.status for beat in beats)
        assert not timing.is_reduced or all(beat.motion == 0 for beat in beats)
        if first.act in (Act.LOSS, Act.WIPE):
            assert first.banner
            assert first.hold >= 1
        if match.is_over:
            assert [beat.act for beat in rest] == [Act.WIN]
            assert all(setup.names[seat] in rest[0].status for seat in match.position.winners)
        elif ends_turn(event):
            assert [(beat.act, beat.position) for beat in rest] == [(Act.TURN, event.after)]
            assert first.hold >= REST

        report = json.loads(json.dumps(reports.move(event)))
        assert (report["seat"], report["scores"]) == (event.before.seat, [*event.after.scores])
        if isinstance(event, Rolled):
            assert report["outcome"] in OUTCOMES
            assert all(str(face) in first.status for face in event.faces)
