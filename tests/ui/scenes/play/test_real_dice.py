"""Games in which people enter the faces that they threw."""

from random import Random

import pytest

from pig.rules.registry import VARIANTS
from pig.timeline.cues import Sound
from tests.driver import key_event
from tests.ui.framework.drawing.flashes import FlashMeter
from tests.ui.games import mash


def real(launch, players, *flags):
    game = launch("--real-dice", "--players", players, *flags)
    game.step(dt=0.6)
    return game


def press(game, *keys):
    for key in keys:
        game.until_ready()
        game.wait(0.6)
        game.key(key)
    game.step()
    return game


def standing(entry):
    return entry["seat"], entry["scores"], entry["turn_total"]


def test_entries_and_banks_are_undone_across_turns_and_after_a_restart(launch):
    press(real(launch, "Ann,Bo"), "4", "5", "b", "1")
    game = press(launch("--resume", again=True), *["backspace"] * 5)
    assert list(map(standing, game.log("undo"))) == [
        (1, [9, 0], 0),
        (0, [0, 0], 9),
        (0, [0, 0], 4),
        (0, [0, 0], 0),
    ]


@pytest.mark.parametrize("key", ["7", "0", "r", "b", "backspace"])
def test_a_press_that_is_no_move_gets_a_nudge(launch, sounds, key):
    game = press(real(launch, "Ann,Bo"), key)
    assert ((Sound.NUDGE, 0) in sounds, game.log("roll", "bank", "undo")) == (True, [])


def test_a_pair_is_entered_a_face_at_a_time(launch):
    game = press(real(launch, "Ann,Bo", "--variant", "two-dice"), "1", "backspace")
    game.key("4", "4")
    press(game, "6", "b", "3")
    assert (game.moves(), game.log("undo")) == ([("roll", 0, [4, 4]), ("roll", 0, [6, 3])], [])


def test_undo_stops_at_the_computers_roll(launch):
    game = press(real(launch, "Ann,gentle", "--dice", "6"), "1")
    game.wait(2)
    game.key("backspace")
    press(game, "3", "b", "2", "backspace", "backspace")
    assert list(map(standing, game.log("undo"))) == [(0, [0, 0], 0), (0, [3, 6], 0)]


def test_a_mistyped_win_can_be_taken_back_before_it_is_counted(launch):
    game = press(real(launch, "Ann,Bo", "--goal", "10"), "5", "6")
    game.wait(2)
    game.key("backspace")
    game.wait(5)
    assert (game.log("end"), game.session.people.called("Ann").games) == ([], 0)
    press(game, "5")
    assert launch(again=True).session.people.called("Ann").wins == 1


def test_it_has_the_coach_and_the_review_and_counts_only_for_the_family(launch):
    game = press(real(launch, "Ann,hard", "--goal", "10"), "6", "h")
    assert "%" in game.words
    press(game, "6").until(lambda: game.scene == "result")
    game.click("review", "back", "scorecard")
    assert "+12" in game.words
    session = launch(again=True).session
    assert (session.stats.now.records, sum(session.stats.now.people_faces)) == ((), 0)
    assert (session.people.called("Ann").games, session.unfinished.latest) == (1, None)


@pytest.mark.parametrize("device", ["mouse", "touch", "pad", "encoder"])
def test_every_device_enters_undoes_and_banks(launch, plug, device):
    game = real(launch, "Ann,Bo")
    ids = "face 6", "undo", "face 3", "bank"
    if device in ("pad", "encoder"):
        plug(game, is_mapped=device == "pad").choose(*ids)
    else:
        game.click(*ids, touch=device == "touch")
    game.wait(0.3)
    assert standing(game.log("bank")[0]) == (0, [3, 0], 0)


def test_mashing_a_face_does_not_play_the_next_persons_turn(launch):
    game = real(launch, "Ann,Bo")
    mash(game, lambda: game.key("space"), seconds=5, every=0.3)
    assert game.moves() == [("roll", 0, [1])]


@pytest.mark.parametrize("variant", VARIANTS)
def test_undoing_retraces_any_game(launch, variant):
    game = real(launch, "Ann,Bo", "--variant", variant, "--motion", "reduced")
    random = Random(5)
    trail = []
    for _ in range(10):
        game.until_ready()
        trail.append(game.frame.position)
        is_stopping = trail[-1].stop and random.random() < 0.3
        press(game, *(["b"] if is_stopping else random.choices("11456", k=VARIANTS[variant].dice)))
    for position in reversed(trail):
        game.wait(0.3)
        game.key("backspace")
        assert game.frame.position == position


@pytest.mark.parametrize(
    "flags", [("--players", "Ann,Bo"), ("--players", "Ann,easy"), ("--class", "--rounds", "1")]
)
def test_a_clicker_has_time_to_reach_undo(launch, flags):
    game = launch("--real-dice", *flags)
    game.step(dt=0.6)
    press(game, "6", "1")
    for _ in range(10):
        if game.front.focus != "undo":
            game.wait(0.8)
            game.key("page up")
    game.wait(0.8)
    game.key("page down")
    game.step()
    assert ([entry["turn_total"] for entry in game.log("undo")], len(game.log("roll"))) == ([6], 2)


def test_a_lesson_with_real_dice_lists_its_own_keys(launch):
    game = launch("--class", "--real-dice")
    game.step(dt=0.6)
    game.key("f1")
    game.click("tab keys")
    assert ("Enter a face" in game.words, "PgDn" in game.words) == (True, False)


@pytest.mark.parametrize("is_spoken", [False, True])
@pytest.mark.parametrize("gap", [0.1, 0.5])
def test_a_face_typed_during_a_bank_counts_for_the_next_person(launch, listen, gap, is_spoken):
    game = real(launch, "Red,Blue", *["--speak"] * is_spoken)
    listen(game, seconds=3)
    for key in "5b62b":
        game.key(key)
        game.wait(gap)
    game.wait(0.5)
    assert game.log("bank")[-1]["scores"] == [5, 8]


@pytest.mark.parametrize(
    ("flags", "keys"),
    [
        (("--players", "Ann,Bo", "--variant", "no-pig-out"), "51b41<3b14b<<6b"),
        (("--players", "Ann,easy,Bo", "--variant", "two-dice"), "56b4<43b4b2<<<b22b"),
        (("--class", "--rounds", "3"), "66<51<4b3<<61<2"),
    ],
    ids=["people", "a computer", "the class"],
)
def test_keys_that_arrive_in_one_frame_give_the_same_game_as_slow_ones(launch, flags, keys):
    def played(is_slow):
        game = launch("--real-dice", *flags)
        game.step(dt=0.6)
        names = ["backspace" if key == "<" else key for key in keys]
        if is_slow:
            press(game, *names)
        else:
            game.step(*(key_event(name, is_down) for name in names for is_down in (True, False)))
        game.wait(15)
        return [entry | {"t": 0} for entry in game.log("roll", "bank", "give-up", "undo")]

    slow = played(is_slow=True)
    assert played(is_slow=False) == slow
    assert {"roll", "bank", "undo"} <= {entry["event"] for entry in slow}


def test_a_face_clicked_during_a_bank_counts_too(launch):
    game = real(launch, "Ann,Bo")
    game.click("face 5", "bank", "face 6")
    game.step()
    assert game.moves() == [("roll", 0, [5]), ("bank", 0, None), ("roll", 1, [6])]


def test_a_claimed_pad_cannot_enter_a_face_for_the_next_person(launch, plug):
    game = real(launch, "Ann,Bo")
    pad = plug(game)
    game.services.devices.claims.claim(pad.id, game.draft.seats[0].look)
    pad.press("a", "a")
    game.wait(2)
    assert game.moves() == [("roll", 0, [1])]


def test_only_a_number_key_enters_a_face_during_a_computers_turn(launch):
    game = press(real(launch, "Ann,medium", "--dice", "2,2,2,2,1"), "1")
    game.until(lambda: game.director.is_tumbling)
    game.click("face 6")
    game.key("space", "b", "3")
    game.wait(8)
    assert [dice for _, seat, dice in game.moves() if seat == 0] == [[1], [3]]


def test_half_a_pair_outlasts_a_pause(launch):
    game = press(real(launch, "Ann,Bo", "--variant", "two-dice"), "4")
    game.click("pause", "resume")
    assert press(game, "3").moves() == [("roll", 0, [4, 3])]


def test_faces_typed_ahead_for_someone_who_leaves_go_to_nobody_else(launch):
    game = real(launch, "Ann,easy,Bo", "--dice", "1,1")
    game.key("1", "6")
    game.click("pause", "leave", "person Bo", "medium", "resume")
    game.wait(10)
    assert [dice for _, _, dice in game.moves()] == [[1], [1], [1]]


def test_a_burst_of_pig_outs_all_count_and_the_spotlight_does_not_flash(launch):
    game = launch("--real-dice", "--players", "Ann,Bo", fps=60)
    meter = FlashMeter(60)
    game.step(dt=0.6)
    for frame in range(160):
        game.key("1") if frame in range(0, 60, 5) else game.step()
        meter.see(game.window.surface)
    assert (len(game.moves()), meter.failures) == (12, {})


def test_no_face_has_the_ring_for_a_mouse_until_a_key_is_pressed(launch):
    game = real(launch, "Ann,Bo")
    game.click("pause", "resume")
    assert game.page.state.focus == ""
    press(game, "right")
    assert game.page.state.focus == game.front.focus != ""
