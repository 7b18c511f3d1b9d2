"""What moves, what must not, and that repainting only the changes paints the right picture."""

import math

import pygame
import pytest

from pig.ui.fair import colours
from pig.ui.fair.art.backdrop import FAIR
from pig.ui.framework import theme
from pig.ui.framework.drawing import cache
from pig.ui.framework.drawing.compositor import Compositor
from pig.ui.framework.pages import widgets
from tests.driver import key_event, real_time_loop
from tests.ui.test_layout import contrast

SHORT_GAME = "--goal", "20", "--players", "Ann,easy", "--dice", "4,4,1,6,6,5,6,2,6,6"


def film(game, watch):
    """Call `watch` after every frame of a game with a pig-out, a bank, a pause and a celebration."""
    step = game.step

    def step_and_watch(*events, dt=None):
        step(*events, dt=dt)
        watch()

    game.step = step_and_watch
    game.move("r", "r", "r", "r", "r")
    game.until_ready()
    game.key("escape")
    game.wait(0.6)
    game.key("escape")
    game.finish(bank_at=99)
    game.wait(2)
    game.key("escape")
    game.wait(1)
    assert game.scene == "menu"


def longest_run_of_changes(game):
    """Return the most frames in a row that each differed from the last. Anything that travels makes many."""
    shown = [game.pixels()]
    runs = [0]

    def watch():
        shown.append(game.pixels())
        runs.append(runs[-1] + 1 if shown.pop(0) != shown[0] else 0)

    film(game, watch)
    return max(runs)


def test_with_reduced_motion_nothing_travels(launch):
    assert longest_run_of_changes(launch(*SHORT_GAME, "--motion", "reduced", fps=60)) <= 2


def test_with_full_motion_things_do(launch):
    assert longest_run_of_changes(launch(*SHORT_GAME, "--motion", "full", fps=20)) > 20


@pytest.mark.parametrize(
    ("choice", "system", "is_reduced"),
    [("system", True, True), ("system", False, False), ("full", True, False), ("reduced", False, True)],
)
def test_the_system_setting_decides_unless_the_player_has(launch, choice, system, is_reduced):
    game = launch(*SHORT_GAME, "--motion", choice, fps=30)
    game.services.system_reduces_motion = system
    game.move("r")
    game.wait(0.1)
    assert game.frame.tray.is_blank is is_reduced


def test_reduced_motion_loses_no_words(launch):
    def words_seen(motion):
        files = {"settings.json": '{"version": 1, "has_played": true}'}  # or hints could crowd out a banner
        game = launch(*SHORT_GAME, "--motion", motion, fps=15, files=files)
        seen = set()
        film(game, lambda: seen.update(text.line for text in game.page.texts if not text.line.isdigit()))
        return seen

    assert words_seen("reduced") == words_seen("full")


def test_a_repeated_face_is_still_seen_to_be_a_new_roll(launch_full_size):
    game = launch_full_size(*SHORT_GAME, "--motion", "reduced")
    game.move("r")
    game.until_ready()
    tray = pygame.Rect(game.page.control("die").box)
    first = pygame.image.tobytes(game.picture().subsurface(tray), "RGB")
    game.move("r")
    between = pygame.image.tobytes(game.picture().subsurface(tray), "RGB")
    game.until_ready()
    assert pygame.image.tobytes(game.picture().subsurface(tray), "RGB") == first != between


@pytest.mark.parametrize("flags", [(), SHORT_GAME])
def test_a_waiting_screen_is_still_after_five_seconds(launch, flags):
    game = launch(*flags)
    lively = game.pixels()
    game.wait(0.5)
    assert game.pixels() != lively
    game.wait(4.5)
    still = game.pixels()
    game.wait(2)
    assert game.pixels() == still
    assert game.app.presenter.is_at_rest


def test_repainting_only_the_changes_gives_the_same_picture_as_painting_afresh(launch):
    game = launch(*SHORT_GAME, fps=12)
    size = game.picture().size
    fresh = pygame.Surface(size)
    painter = Compositor(size, FAIR)
    checked = []

    def watch():
        if game.front.age > 0.4:  # the curtain has passed
            painter.start_over()
            painter.paint(fresh, game.page)
            checked.append(pygame.image.tobytes(fresh, "RGB") == pygame.image.tobytes(game.picture(), "RGB"))

    film(game, watch)
    assert len(checked) > 100
    assert all(checked)


def test_a_press_brings_on_the_curtain_before_the_new_scene_is_drawn(launch, monkeypatch):
    game = launch(size=(800, 480))
    game.wait(0.6)
    before = game.picture()
    shown = []
    monkeypatch.setattr(game.window, "flip", lambda changed: shown.append((game.picture(), game.page)))
    game.key("return")
    picture, page = shown[0]
    assert page.control("play")
    edge, rest = (0, 0, 10, 480), (80, 0, 720, 480)
    assert rgb(picture.subsurface(edge)) != rgb(before.subsurface(edge))
    assert rgb(picture.subsurface(rest)) == rgb(before.subsurface(rest))
    assert game.page.control("roll")


def test_the_curtain_does_not_jump_by_the_time_that_a_new_scene_took_to_draw(launch):
    def picture_after(seconds):
        game = launch("--seed", "1", size=(800, 480))
        loop = real_time_loop(game.app)
        game.wait(0.6)
        loop.frame([key_event("return"), key_event("return", False)], 1 / 60)
        loop.frame([], seconds)
        return rgb(game.picture().subsurface(200, 0, 600, 480))  # which still shows the title

    assert picture_after(0.1) == picture_after(1 / 60)


def rgb(surface):
    return pygame.image.tobytes(surface, "RGB")


@pytest.mark.parametrize("style", [widgets.PLAIN, widgets.GO, widgets.CHOSEN, widgets.RISKY])
def test_controls_stand_out_from_what_they_stand_on(style):
    assert contrast(style.ink, style.face) >= 4.5
    for ground in (theme.PANEL, colours.SKY[0]):
        assert max(contrast(style.face, ground), contrast(style.edge, ground)) >= 3
        assert contrast(theme.CREAM, ground) >= 3  # the focus ring


def test_with_no_time_for_new_art_the_race_goes_on_and_the_picture_catches_up(launch):
    flags = "--players", "Ann,Bo,Cy,Di", "--dice", "6,6,6,1", "--seed", "1"

    def pig_out(time_budget):
        cache.start_afresh((400, 240))
        game = launch(*flags, size=(400, 240), fps=30)
        game.app.presenter.renderer.time_budget = time_budget
        game.move(*"rrrr")
        waits = []
        game.until(lambda: waits.append(not game.page.is_up_to_date) or game.app.presenter.is_at_rest)
        return game.pixels(), game.now, waits

    picture, ended, waits = pig_out(-1.0)
    assert any(waits)
    assert not waits[-1]
    assert (picture, ended) == pig_out(math.inf)[:2]
