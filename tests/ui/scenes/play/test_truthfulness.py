"""What the screen says and keeps matches what really happened."""

import pytest

from pig.match.setup import FIRST_SETUP
from pig.timeline.beats import Act


@pytest.mark.parametrize(
    ("variant", "dice", "is_said"),
    [("classic", "6,3", True), ("exact", "6,3", False), ("no-pig-out", "6,3", False)],
)
def test_a_newcomer_is_told_that_a_1_loses_only_where_it_does(launch, variant, dice, is_said):
    game = launch("--variant", variant, "--goal", "10", "--dice", dice)
    game.move("r", "r")
    game.until_ready()
    game.wait(1)  # until the pig has run past the bubble's place
    assert "Roll or Bank?" in game.words
    assert ("a 1 loses it" in game.words) is is_said


def test_the_spotlight_goes_to_the_winner_when_the_loser_moved_last(launch):
    game = launch("--players", "Ann,Bo", "--variant", "speed", "--goal", "10", "--dice", "6,6,1")
    game.move("r", "r", "r")
    game.until(lambda: game.frame.beat.act is Act.WIN)
    assert "Ann wins!" in game.words
    assert (game.frame.position.seat, "Ann 12" in game.words) == (0, True)
    assert game.words.count("1 turn") == 2


def test_a_double_press_does_not_fall_through_to_the_next_screen(launch):
    game = launch("--players", "Ann,Bo")
    game.key("escape", "up")
    game.wait(0.6)
    game.key("return", "return")
    assert game.scene == "menu"


def test_looking_through_the_goals_keeps_a_head_start(launch):
    game = launch("--head-start", "50,0")
    game.click("pause", "home", "variant", *["goal"] * 4, "done")
    assert (game.draft.goal, game.draft.seats[0].head_start) == (100, 50)
    assert "Starts on 50" in game.words


def test_a_computer_that_took_over_is_not_remembered_as_the_last_set_up(launch):
    game = launch("--goal", "10", "--seed", "1")
    game.click("pause", "leave", "easy", "resume")
    game.finish()
    game.click("again")
    assert launch(again=True).draft == FIRST_SETUP.with_goal(10)


def test_a_pad_lost_during_still_playing_does_not_stop_the_countdown(launch, plug):
    game = launch("--kiosk", "--idle", "5")
    pad = plug(game)
    game.key("r")
    game.click("offer 0")
    game.until(lambda: game.scene == "idle")
    game.wait(10)
    pad.detach()
    game.wait(10.5)
    assert game.scene == "attract"


def test_a_quick_duel_does_not_lose_the_familys_table(launch):
    game = launch("--players", "Ann,Bo,Cy")
    game.click("pause", "home", "seat 2", "remove", "seat 1", "easy", "play")
    assert game.frame.setup.names == ("Ann", "Chip")
    game = launch(again=True)
    game.click("line-ups", "line-up 0", "play")
    assert game.frame.setup.names == ("Ann", "Bo", "Cy")


def test_continue_says_which_game_it_is(launch):
    game = launch("--players", "Ann,Bo", "--dice", "4")
    game.move("r", "b")
    game.click("pause", "home")
    assert "CONTINUE Ann leads with 4" in game.words


def test_bank_warns_when_it_gives_up_the_win(launch):
    game = launch("--players", "Ann,Bo", "--variant", "speed", "--goal", "10", "--dice", "6,6,5")
    game.move("r")
    game.until_ready()
    assert "Gives up the win" not in game.words
    game.move("r", "r")
    game.until_ready()
    assert "Gives up the win" in game.words
    game.wait(1)  # the ribbon keeps out of the way until the pig has run past
    assert "Last round: 5 points to go" in game.words


def test_looking_through_the_pigs_leaves_the_others_theirs(launch):
    game = launch("--players", "Ann,Bo,Cy,Di")
    game.click("pause", "home", "seat 3", "dress")
    before = [seat.look for seat in game.draft.seats]
    for pig in (*range(8), before[3]):
        game.click(f"pig {pig}")
        if game.scene == "confirm":
            game.click("safe")
    assert [seat.look for seat in game.draft.seats] == before


def test_a_used_bonus_roll_is_no_longer_called_safe(launch):
    game = launch("--players", "Ann,Bo", "--variant", "swine", "--dice", "3,3,1,4")
    game.move("r")
    game.until_ready()
    assert "is safe" in game.words
    game.move("r")
    game.until_ready()
    assert "is safe" not in game.words and "Safe" not in game.words


def test_near_an_exact_goal_a_newcomer_is_not_told_that_only_a_1_loses(launch):
    game = launch("--players", "Ann,Bo", "--variant", "exact", "--head-start", "88,30", "--dice", "5,4")
    game.move("r")
    game.until_ready()
    assert "a 1 loses it" in game.words
    game.move("r")
    game.until_ready()
    assert "you could lose it" in game.words


def test_leaving_during_the_winning_roll_still_shows_the_result(launch):
    game = launch("--players", "Ann,Bo", "--goal", "10", "--dice", "6,6")
    game.move("r", "r")
    game.key("escape")
    game.click("home")
    game.until(lambda: game.scene != "play")
    assert (game.scene, len(game.log("end"))) == ("result", 1)


def test_with_real_dice_the_help_opens_on_banking_and_the_1(launch):
    game = launch("--players", "Ann,Bo", "--real-dice")
    game.key("f1")
    assert all(words in game.words for words in ("press each face", "Bank to keep", "Roll a 1", "Undo"))
