"""Every control of every screen, by each device alone."""

from functools import partial

import pygame
import pytest

from tests.driver import SCENE_NAMES, click_events, key_event
from tests.ui.games import friends, kinds
from tests.walks import boards, kiosk, menus, people, races, reviews, room, shelves, starting_line, workshop

# On these, presses are moves or mean "any button", so they have tests of their own.
NOT_MENUS = {"play", "attract", "idle"}


def spy_on_controls(game, monkeypatch):
    """From now on a control only notes that it was used, so the screen stays as it is."""
    used, compose = [], game.front.compose

    def composed(page):
        compose(page)
        for index, control in enumerate(page.controls):
            note = partial(lambda id, *_: used.append(id), control.id)
            page.controls[index] = control._replace(press=note, adjust=control.adjust and note)

    monkeypatch.setattr(game.front, "compose", composed)
    game.app.presenter.wake()
    return used


def try_every_device(game, plug, monkeypatch):
    scene, ids = game.front, [control.id for control in game.page.focusable]
    pad, encoder = plug(game), plug(game, is_mapped=False)
    used, focus = spy_on_controls(game, monkeypatch), scene.focus

    def send(*events):
        game.services.devices.tick(0.6)  # the buttons rest, but the scene's own clock stands still
        scene.guard.update(0.6)
        game.step(*events, dt=0)

    def keys(*names):
        send(*(key_event(name, is_down) for name in names for is_down in (True, False)))

    def buttons(device, *names):
        for name in names:
            device.tap(name)
        send()

    ways = {
        "keyboard": partial(keys, "return", "tab"),
        "pad": partial(buttons, pad, "a", "rb"),
        "encoder": partial(buttons, encoder, 0, 1),
    }
    if {"roll", "bank"} <= {*ids} and game.scene in (
        "retry",
        "puzzles",
    ):  # the two buttons are the two answers
        del ways["pad"], ways["encoder"]
    for device, use_and_move_on in ways.items():
        used.clear()
        for _ in ids:
            use_and_move_on()
        assert sorted(used) == sorted(ids), (game.scene, device)

    used.clear()
    for id in ids:
        send(*click_events(game.where(id)))
        send(*game.tap_events(game.where(id)))
    assert used == [id for id in ids for _ in ("mouse", "touch")], game.scene

    reached, unexplored = {focus}, [focus]
    while unexplored:
        start = unexplored.pop()
        for arrow in ("up", "down", "left", "right"):
            scene.focus = start
            keys(arrow)
            if scene.focus not in reached:
                reached.add(scene.focus)
                unexplored.append(scene.focus)
    assert reached == {*ids}, (game.scene, "arrows")

    scene.focus = focus
    pad.detach()
    encoder.detach()
    send()


def scenes_tried(launch, plug, *legs):
    """Try every device on each screen of these walks, and return the names of their scenes."""
    tried = set()
    for leg in legs:
        for _, game in leg(partial(launch, fps=5, glances=True)):
            screen = game.scene, *(control.id for control in game.page.focusable)
            if game.scene == "controls":
                game.key("escape")  # it is waiting for a new button
                game.click("reset")
            if game.scene not in NOT_MENUS and screen not in tried:
                tried.add(screen)
                with pytest.MonkeyPatch.context() as monkeypatch:
                    try_every_device(game, plug, monkeypatch)
                game.app.presenter.wake()
            if game.scene == "controls":
                game.click("bank")
    return {screen[0] for screen in tried}


def test_the_first_screens_work_by_every_device(launch, plug):
    assert {"menu", "setup", "settings"} <= scenes_tried(
        launch, plug, menus.menus, starting_line.first_evening
    )


@pytest.mark.sweep
def test_every_control_works_by_every_device(launch, plug):
    legs = (
        menus.menus,
        starting_line.first_evening,
        starting_line.regulars,
        starting_line.full_houses,
        races.duel,
        races.crowd,
        reviews.looking_back,
        people.household,
        people.touring,
        people.matches,
        boards.odds_board,
        workshop.workshop,
        shelves.shelves,
        shelves.prize_giving,
        kiosk.kiosk,
        kiosk.kiosk_settings,
        room.ways_for_a_room,
        room.class_game,
    )
    assert scenes_tried(launch, plug, *legs) == SCENE_NAMES - NOT_MENUS


@pytest.mark.parametrize("device", ["keyboard", "mouse", "touch", "pad"])
def test_every_control_of_the_board_works(launch, plug, device):
    def use(id):
        game.until_ready()
        if device == "pad":
            pad.press({"roll": "a", "bank": "b", "coach": "y", "pause": "start"}[id])
        elif device == "keyboard":
            while game.front.focus != id:
                game.key("tab")
            game.key("space")
        else:
            game.click(id, touch=device == "touch")

    game = friends(launch, "4")
    pad = plug(game)
    use("roll")
    use("coach")
    assert "%" in game.words
    use("bank")
    use("pause")
    assert (game.scene, kinds(game)) == ("pause", ["roll", "bank"])


def test_a_double_click_does_not_fall_through_to_the_next_screen(launch):
    game = launch()
    game.click("settings", "tab controls", "controls", "back")
    game.step(*click_events(game.where("back")))
    assert game.scene == "settings"


def test_the_pointer_hides_when_unused_and_under_a_finger(launch):
    game = launch()
    for is_touch in (False, True):
        game.step(pygame.Event(pygame.MOUSEMOTION, pos=(5, 5), touch=is_touch))
        assert pygame.mouse.get_visible() is not is_touch
        game.step(dt=4)
        assert not pygame.mouse.get_visible()


@pytest.fixture
def naming(launch):
    game = launch()
    game.click("seat 0", "dress", "name")
    return game


def test_a_name_is_typed_without_setting_off_shortcuts(naming):
    game = naming
    game.key("up")
    for letter in "mr bhx":
        game.step(key_event(ord(letter)), key_event(ord(letter), is_down=False))
        game.type(letter)
    game.key("backspace", "up", "m")
    game.type("m")
    game.key("return")
    assert (game.scene, game.draft.names[0], game.settings.mute) == ("seat", "mr bhm", False)


def test_shift_tab_walks_back_through_the_keys(naming):
    ids = [control.id for control in naming.page.focusable]
    for _ in range(2):
        naming.key("left shift", "tab", mod=pygame.KMOD_LSHIFT)
    assert naming.front.focus == ids[ids.index("done") - 2]


@pytest.mark.parametrize(
    ("clipboard", "name"),
    [("Zoë\n\x07Даша", "Zoë Даша"), ("x" * 100_000, "x" * 16), ("\u200b", "Player 1"), ("", "Player 1")],
    ids=["mixed", "long", "invisible", "empty"],
)
def test_a_name_is_pasted(naming, monkeypatch, clipboard, name):
    monkeypatch.setattr(pygame.scrap, "get_text", lambda: clipboard)
    naming.key("v", mod=pygame.KMOD_LCTRL)
    naming.key("return")
    assert naming.draft.names[0] == name


@pytest.mark.parametrize("is_mapped", [True, False])
def test_a_name_is_entered_by_pad(launch, plug, is_mapped):
    game = launch()
    plug(game, is_mapped).choose("seat 0", "dress", "name", "key 1", "key 14", "key 15", "erase", "done")
    assert game.draft.names[0] == "Bo"
