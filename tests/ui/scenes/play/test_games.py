"""Whole games, and what may and may not change them."""

import pygame
import pytest

from pig.rules.registry import VARIANTS
from tests.driver import key_event
from tests.ui.games import finished, friends, kinds


@pytest.mark.parametrize("variant", VARIANTS)
def test_a_game_goes_from_the_menu_to_a_counted_result(launch, variant):
    game = launch("--seed", "4", "--pace", "fast", fps=5)
    game.click("variant", variant, "seat 1", "hard", "variant")
    game.click("goal", "goal", "goal", across=0.1)
    game.click("done", "play")
    game.finish(game.click)
    (start,) = game.log("start")
    (end,) = game.log("end")
    assert (game.scene, start["variant"], start["goal"]) == ("result", variant, 30)
    assert all((score >= 30) == (seat in end["winners"]) for seat, score in enumerate(end["scores"]))
    assert {seat for _, seat, _ in game.moves()} == {0, 1}
    assert all(entry["text"] for entry in game.log("roll", "bank", "give-up", "end"))
    (record,) = game.session.stats.now.records
    assert record.wins + record.losses + record.ties == 1


def test_frame_rate_pace_and_motion_do_not_change_the_game(launch):
    def played(fps, *flags):
        game = launch("--players", "Ann,hard", "--goal", "10", "--seed", "3", *flags, fps=fps)
        game.finish(bank_at=2)
        return game.moves()

    usual = played(15)
    assert {seat for _, seat, _ in usual} == {0, 1}
    assert played(240) == usual
    for flags in (("--pace", "fast"), ("--pace", "relaxed"), ("--motion", "reduced")):
        assert played(15, *flags) == usual


def test_every_level_gets_the_same_faces(launch):
    def faces(level):
        game = launch("--players", f"Ann,{level}", "--seed", "9", "--pace", "fast", fps=3)
        while len(game.log("roll")) < 14:
            game.move(game.next_move(bank_at=2)[0])
            game.until_ready()
        return [roll["dice"] for roll in game.log("roll")[:14]]

    assert faces("gentle") == faces("easy") == faces("medium") == faces("hard")


@pytest.mark.parametrize("motion", ["full", "reduced"])
def test_nothing_gives_a_roll_away_before_it_lands(launch, listen, sounds, motion):
    def while_in_the_air(face):
        flags = "--goal", "10", "--coach", "--speak", "--motion", motion
        game = friends(launch, f"5,{face}", *flags, fps=20)
        voice = listen(game)
        seen = []
        game.move("r")
        game.until_ready()
        sounds.clear()
        game.key("r")
        while game.director.is_tumbling:
            picture = game.picture()
            tray = game.page.control("die").box
            if motion == "full":
                flight = tray._replace(y=tray.y - tray.h, h=2 * tray.h).inset(-10)
                picture.fill("black", [side * game.page.scale for side in flight])
            seen.append((picture.get_buffer().raw, game.words, [*sounds], [*voice.lines], game.log()))
            if len(seen) == 2:
                game.key("escape")
                game.wait(0.5)
                seen.append((game.pixels(), game.words))
                game.key("escape")
            game.step()
        return seen

    safe = while_in_the_air(2)
    assert len(safe) > 4
    for pig_out_or_win in (1, 6):
        assert [a == b for a, b in zip(while_in_the_air(pig_out_or_win), safe, strict=True)] == [True] * len(
            safe
        )


def test_bank_is_off_on_an_empty_turn(launch):
    game = friends(launch, "4")
    game.key("b")
    game.click("bank")
    assert not game.page.control("bank").is_enabled
    assert game.moves() == []
    game.move("r", "b")
    game.until_ready()
    assert game.log("bank")[0]["scores"] == [4, 0]


def test_play_again_starts_with_the_other_player(launch):
    game = finished(launch)
    game.click("again")
    game.finish()
    game.click("again")
    assert [start["seat"] for start in game.log("start")] == [0, 1, 0]


def test_a_new_set_up_asks_before_it_discards_a_game(launch):
    game = friends(launch, "4")
    game.move("r")
    game.until_ready()
    game.click("pause", "home", "variant", "swine", "play")
    assert game.scene == "confirm"
    game.click("safe", "continue")
    assert game.frame.position.turn_total == 4
    game.click("pause", "home", "variant", "swine", "play", "risky")
    assert (game.frame.position.turn_total, game.frame.setup.variant.id) == (0, "swine")


@pytest.mark.parametrize(
    ("leave", "come_back"),
    [
        (pygame.WINDOWHIDDEN, pygame.WINDOWSHOWN),
        (pygame.WINDOWMINIMIZED, pygame.WINDOWRESTORED),
        ("escape", "escape"),
    ],
)
def test_the_computer_waits_while_hidden_or_paused(launch, leave, come_back):
    def send(what):
        game.key(what) if isinstance(what, str) else game.step(pygame.Event(what))

    game = launch("--players", "easy,medium")
    game.wait(2)
    send(leave)
    before = game.moves()
    game.wait(5)
    assert game.moves() == before
    send(come_back)
    game.wait(3)
    assert len(game.moves()) > len(before)


def test_a_stray_hidden_at_start_up_does_not_freeze_the_game(launch):
    game = launch("--players", "easy,medium")
    game.step(pygame.Event(pygame.WINDOWHIDDEN))
    game.wait(3)
    assert game.moves()


def test_hard_shows_its_progress_and_the_window_still_answers(launch):
    game = launch("--players", "hard,Ann", solves=False)
    game.wait(1.5)
    at_first = game.frame.status
    while game.session.thinker.progress < 0.1:
        game.session.thinker.work()
    game.step()
    assert "%" in game.words
    assert game.frame.status != at_first
    assert game.moves() == []
    game.key("escape")
    assert game.scene == "pause"
    game.solves = True
    game.key("escape")
    game.until(game.moves, limit=5)


def test_a_person_need_not_wait_for_the_solver(launch):
    game = launch("--players", "Ann,hard", solves=False)
    game.key("r")
    game.wait(1)
    assert kinds(game) == ["roll"]


@pytest.mark.parametrize(
    ("roll", "bank"),
    [
        pytest.param(("к", pygame.KSCAN_R), ("и", pygame.KSCAN_B), id="Russian"),
        pytest.param(("ρ", pygame.KSCAN_R), ("β", pygame.KSCAN_B), id="Greek"),
        pytest.param(("r", pygame.KSCAN_O), ("b", pygame.KSCAN_N), id="Dvorak"),
    ],
)
def test_r_and_b_work_on_any_layout(launch, roll, bank):
    game = friends(launch, "4")
    dvorak_p = "p", pygame.KSCAN_R
    for letter, scancode in (dvorak_p, roll, bank):
        game.step(*(key_event(ord(letter), is_down, scancode=scancode) for is_down in (True, False)))
        game.wait(1)
    assert kinds(game) == ["roll", "bank"]


def test_a_computer_takes_over_a_leavers_seat(launch):
    game = friends(launch, "4,5,6", "--goal", "20")
    game.move("r", "b", "r")
    game.until_ready()
    game.click("pause", "leave", "person Bo", "medium", "resume")
    game.until(lambda: len(game.moves()) == 4, limit=3)
    assert game.log("roll")[-1]["turn_total"] == 11
    game.finish()
    assert (game.scene, game.session.stats.now.records) == ("result", ())


def test_a_hand_over_cannot_undo_a_win_that_is_in_the_air(launch):
    game = launch("--players", "Ann,easy", "--goal", "10", "--dice", "6,6")
    game.move("r", "r")
    game.key("escape")
    game.click("leave", "medium", "resume")
    game.finish()
    assert game.session.stats.now.records[0].wins == 1


def test_a_storm_of_resizes_leaves_the_roll_and_the_picture_right(launch):
    game = friends(launch, "4", fps=60)
    game.key("r")
    for size in ((320, 240), (333, 777), (901, 241), (640, 480), (400, 240)):
        game.window.resize(size)
        game.key("f11" if size[0] == 333 else "x")
        game.key("return", mod=pygame.KMOD_ALT) if size[0] == 333 else game.step()
    game.until_ready()
    game.step(dt=6)
    patched = game.pixels()
    game.step(pygame.Event(pygame.WINDOWEXPOSED))
    assert game.pixels() == patched
    assert not game.settings.fullscreen
    game.click("bank")
    game.until_ready()
    assert game.moves() == [("roll", 0, [4]), ("bank", 0, None)]


def test_waking_from_sleep_skips_nothing(launch):
    game = launch("--players", "Ann,easy", "--dice", "1,4,4")
    game.key("r")
    game.step(dt=86_400)
    assert (game.moves(), game.frame.position.seat) == ([("roll", 0, [1])], 0)
    game.until_ready()
    assert game.moves()[1] == ("roll", 1, [4])


def test_the_pause_calls_nobody_first_before_anyone_has_scored(launch):
    game = launch("--players", "Ann,Bo")
    game.click("pause")
    assert [text.line for text in game.page.texts if text.line.isdigit()] == ["0", "0"]
