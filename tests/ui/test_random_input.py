"""Seeded random input, through every scene and mode."""

import json
from functools import partial
from itertools import islice
from random import Random

import pytest

from pig.rules.registry import VARIANTS
from tests.driver import key_event
from tests.ui.monkey import let_loose
from tests.walks import WALKS

INPUTS = 100_000
INPUTS_A_SCREEN = 3_000


@pytest.mark.parametrize("flags", ["--kiosk", "--goal 10 --pace fast"])
def test_a_short_burst_raises_nothing_and_damages_no_save(launch, plug, flags):
    game = launch(*flags.split())
    scenes = let_loose(game, plug, seed=1, inputs=INPUTS / 10)
    assert "play" in scenes
    assert game.log("notice") == []
    assert launch(again=True).log("notice") == []


@pytest.mark.sweep
def test_a_kiosk_stays_up_and_unchanged(launch, plug):
    saved = json.dumps({"version": 1, "kiosk_goal": 10, "kiosk_idle": 20, "volume": 30})
    game = launch("--kiosk", files={"settings.json": saved})
    before = game.settings
    scenes = let_loose(game, plug, seed=1, inputs=INPUTS)
    game.until(lambda: game.scene == "attract")  # the last visitor may have turned speech on for their visit
    assert (game.app.is_running, game.settings) == (True, before)
    assert (game.folder / "settings.json").read_text() == saved
    assert game.log("notice") == []
    assert scenes.count("result") >= 10
    allowed = {"attract", "invite", "idle", "play", "pause", "help", "result"}
    allowed |= {"pigs", "language", "confirm"}
    assert {*scenes} - {"why-20", "odds-board"} == allowed


@pytest.mark.sweep
def test_the_desktop_never_raises(launch, plug):
    scenes = []
    for seed, variant in enumerate(VARIANTS):
        game = launch("--goal", "10", "--variant", variant, "--pace", "fast")
        scenes += let_loose(game, plug, seed, INPUTS / len(VARIANTS))
        assert game.log("notice") == []
    assert scenes.count("result") >= 5
    assert len({*scenes}) >= 13


@pytest.mark.parametrize(
    "flags",
    [
        "--together --players Ann,Bo,Cy,hard --goal 20 --pace fast",
        "--real-dice --players Ann,Bo,easy --goal 20 --variant swine",
        "--class --rounds 2",
        "--class --rounds 2 --real-dice",
    ],
)
def test_the_games_for_a_room_survive_any_presses(launch, flags):
    game, chance = launch(*flags.split()), Random(4)
    keys = (*"1234567rrbbhl", "backspace", "page down", "page up", "tab", "space")
    while game.scene != "result":
        assert game.now < 1500
        pressed = chance.choices(keys, k=chance.choice((0, 1, 1, 3))) if game.scene == "play" else ["escape"]
        events = (key_event(key, is_down) for key in pressed for is_down in (True, False))
        game.step(*events, dt=chance.choice((0.02, 0.1, 0.6)))
    assert (len(game.log("end")), game.log("notice")) == (1, [])


@pytest.mark.sweep
@pytest.mark.parametrize("walk", WALKS, ids=lambda walk: walk.__name__)
def test_no_screen_raises_or_damages_a_save(launch, plug, walk):
    """The walk leads to each of its screens in turn, and there the monkey takes over."""
    quickly = partial(launch, fps=5, glances=True)
    first_stops = {}
    for stop, (_, game) in enumerate(walk(quickly)):
        first_stops.setdefault(type(game.front), stop)
    for stop in first_stops.values():
        _, game = next(islice(walk(quickly), stop, None))
        notices = game.log("notice")
        let_loose(game, plug, stop, INPUTS_A_SCREEN)
        assert game.log("notice") == notices
        assert launch(again=True).log("notice") == []
