"""Nothing flashes more than three times a second, in the frames that a player sees."""

import math

import pygame
import pytest

from pig.ui.framework.drawing.canvas import TOP_LEFT
from pig.ui.race import lighting
from tests.driver import key_event
from tests.ui.framework.drawing.flashes import FlashMeter
from tests.walks.steps import EIGHT

FPS = 60
WIDE = (400, 240)
UPRIGHT = (320, 532)
ABOUT_TO_WIN = "--players", "Ann,Bo", "--goal", "50", "--head-start", "48,0", "--dice", "6"


def filmed(game):
    """Return a meter that sees every frame from now on."""
    meter = FlashMeter(FPS)
    step = game.step

    def step_and_measure(*events):
        step(*events)
        meter.see(game.window.surface)

    game.step = step_and_measure
    return meter


def mash(game, keys, seconds, a_second=12):
    for press in range(seconds * a_second):
        key = keys[press % len(keys)]
        game.step(key_event(key), key_event(key, False))
        game.wait(1 / a_second - game.dt)


def drum_roll_disaster_and_win(launch, *flags):
    """Thirty points are lost under a drum roll. Then another drum roll, the fireworks and the podium."""
    dice = "6,6,6,6,6,1,6,6"
    game = launch("--players", "Ann,Bo", "--goal", "50", "--head-start", "0,40", "--dice", dice, *flags)
    meter = filmed(game)
    game.finish(bank_at=99)
    game.wait(3)
    assert game.scene == "result"
    return meter


def mashing(launch, *flags):
    game = launch("--pace", "fast", *flags)
    meter = filmed(game)
    game.wait(0.6)
    mash(game, "r", 6)
    assert len(game.log("roll")) >= 4
    return meter


def quick_turns(launch, *flags):
    """The turn changes as often as it can: computers that throw a 1 every time."""
    game = launch("--players", "easy,easy,easy", "--pace", "fast", "--dice", ",".join("1" * 30), *flags)
    meter = filmed(game)
    mash(game, ["space"], 5)
    assert len(game.log("roll")) >= 3
    return meter


def crowded_podium(launch):
    starts = ",".join(["48"] * 8)
    game = launch(
        "--together", "--players", EIGHT, "--goal", "50", "--head-start", starts, "--dice", "6,6,6,6"
    )
    meter = filmed(game)
    game.wait(0.6)
    game.key("r")
    game.until(lambda: game.scene == "result")
    game.wait(3)
    return meter


def attract(launch):
    game = launch("--kiosk")
    meter = filmed(game)
    game.wait(25)
    assert game.scene == "attract"
    return meter


def flicking(launch, keys, *flags):
    """Go in and out of a screen, as fast as a finger goes."""
    game = launch("--players", "Ann,Bo", *flags)
    meter = filmed(game)
    game.wait(0.6)
    mash(game, keys, 3)
    return meter


LONG_TURN = "--dice", ",".join("65" * 20), "--goal", "200"
MOMENTS = {
    "drama": drum_roll_disaster_and_win,
    "fast drama": lambda launch: drum_roll_disaster_and_win(launch, "--pace", "fast"),
    "still drama": lambda launch: drum_roll_disaster_and_win(launch, "--pace", "fast", "--motion", "reduced"),
    "mashing": lambda launch: mashing(launch, "--players", "Ann,Bo", "--variant", "two-dice", *LONG_TURN),
    "still mashing": lambda launch: mashing(launch, "--players", "Ann,Bo", "--motion", "reduced", *LONG_TURN),
    "class": lambda launch: mashing(launch, "--class", "--dice", ",".join("65" * 20)),
    "quick turns": quick_turns,
    "still quick turns": lambda launch: quick_turns(launch, "--motion", "reduced"),
    "podium": crowded_podium,
    "attract": attract,
    "pause": lambda launch: flicking(launch, ["escape"]),
    "still pause": lambda launch: flicking(launch, ["escape"], "--motion", "reduced"),
    "help": lambda launch: flicking(launch, ["f1", "escape"]),
    "still help": lambda launch: flicking(launch, ["f1", "escape"], "--motion", "reduced"),
}


QUICK_CASES = [("fast drama", WIDE), ("mashing", WIDE), ("pause", WIDE)]
CASES = [
    *((moment, WIDE) for moment in MOMENTS),
    *((moment, UPRIGHT) for moment in ("fast drama", "mashing", "pause")),
]


@pytest.mark.parametrize(
    ("moment", "size"),
    [pytest.param(*case, marks=() if case in QUICK_CASES else pytest.mark.sweep) for case in CASES],
)
def test_nothing_flashes_more_than_three_times_a_second(launch, moment, size):
    meter = MOMENTS[moment](lambda *flags: launch(*flags, size=size, fps=FPS))
    assert meter.failures == {}


def test_a_strobe_planted_in_the_drum_roll_is_caught(launch, monkeypatch):
    def strobe(page, layout, progress):
        if game.now * 5 % 1 < 0.5:
            page.put(white, (0, 0), anchor=TOP_LEFT)

    white = pygame.Surface((WIDE[0] // 4, WIDE[1] // 4))
    white.fill("white")
    monkeypatch.setattr(lighting, "dim", strobe)
    game = launch(*ABOUT_TO_WIN, size=WIDE, fps=FPS)
    meter = filmed(game)
    game.move("r")
    game.wait(2)
    assert "general" in meter.failures


@pytest.mark.parametrize(
    ("colours", "a_second", "side", "is_smooth", "failures"),
    [
        (("black", "white"), 3, 90, False, set()),
        (("black", "white"), 4, 90, False, {"general"}),
        (("black", "gray50"), 4, 90, True, {"general"}),  # no one frame differs much from the last
        (("black", "white"), 10, 14, False, set()),  # 22% of a field of view
        (("black", "white"), 10, 16, False, {"general"}),  # 28%
        (("black", "gray30"), 10, 90, False, set()),  # too faint
        (("gray92", "white"), 10, 90, False, set()),  # too bright at its darkest
        (("red", "gray50"), 4, 90, False, {"red"}),  # equally bright
        (("red", "gray50"), 3, 90, False, set()),
    ],
)
def test_the_meter_draws_the_line_where_the_guideline_does(colours, a_second, side, is_smooth, failures):
    meter = FlashMeter(FPS)
    surface = pygame.Surface((90, 90))
    for frame in range(2 * FPS):
        wave = (1 + math.sin(math.tau * a_second * (frame + 0.5) / FPS)) / 2
        surface.fill(
            pygame.Color(colours[0]).lerp(colours[1], wave if is_smooth else round(wave)), (0, 0, side, side)
        )
        meter.see(surface)
    assert meter.failures.keys() == failures
