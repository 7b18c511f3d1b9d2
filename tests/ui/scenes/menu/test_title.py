"""The starting line: who is on it, at which game, with what score, and how few presses change that."""

import pytest

from pig.match.setup import Way
from pig.strategy.levels import Level
from tests.ui.scenes.menu.evenings import (
    FOUR,
    QUICK_WIN,
    delete,
    head_starts,
    leave,
    name_newcomer,
    rename,
    seat,
    win,
    wins_shown,
)


def rules(game):
    setup = game.draft
    return setup.variant.id, setup.goal, setup.first_to, setup.way


def test_a_first_launch_asks_nothing_and_plays_in_one_press(launch):
    game = launch()
    for words in ("Player 1", "Tex", "Medium", "Classic", "First to 100", "Take turns"):
        assert words in game.words
    assert game.page.control("line-ups") is None
    game.step(dt=0.6)
    game.key("return")
    assert (game.scene, game.log("start")[0]["players"]) == ("play", ["Player 1", "Medium"])


@pytest.mark.parametrize("level", Level)
def test_any_rival_is_two_presses_away_and_stands_over_its_level(launch, level):
    game = launch()
    game.click("seat 1", "guest", "seat 1")
    assert f"{level.label} {level.rival_name}" in game.words
    game.click(level)
    assert game.draft.names == ("Player 1", level.rival_name)
    assert f"{level.label} {level.rival_name}" in game.words
    assert game.front.focus == "play"


def test_the_rivals_have_four_names_that_are_not_their_levels():
    names = {level.rival_name for level in Level}
    assert len(names - {level.label for level in Level}) == len(Level)


def test_another_person_is_two_presses_away_with_their_own_pig_and_head_start(launch):
    game = launch(files=FOUR)
    game.click("seat 0", "person Bo")
    bo, _rival = game.draft.seats
    assert (bo.name, bo.look, bo.head_start) == ("Bo", 2, 20)
    assert "Starts on 20" in game.words
    game.click("seat 0", "person Ann")
    assert (game.draft.names, head_starts(game)) == (("Ann", "Tex"), (0, 0))


def test_last_nights_line_up_is_two_presses_away_at_its_own_game(launch):
    game = launch(files=FOUR)
    seat(game, "Cy", "Ann", "Di")
    game.click("variant", "first to", "swine", "way", "real-dice", "play")
    game = launch("--players", "Ann,easy", "--variant", "classic", again=True)
    game.click("pause", "home", "line-ups", "line-up 0")
    assert (game.draft.names, rules(game)) == (("Cy", "Ann", "Di"), ("swine", 100, 2, Way.REAL_DICE))
    assert "Real dice" in game.words


def test_swapping_one_person_for_another_leaves_the_familys_line_up_as_it_was(launch):
    game = launch("--players", "Ann,Bo,Cy", *QUICK_WIN, files=FOUR)
    win(game)
    game.click("seat 1", "person Di", "play")
    win(game)
    game.click("line-ups", "line-up 0")
    assert (game.draft.names, wins_shown(game)) == (("Ann", "Bo", "Cy"), (1, 0, 0))


def test_someone_left_alone_with_a_rival_does_not_inherit_the_familys_real_dice(launch):
    game = launch("--players", "Ann,Cy", "--real-dice", "--first-to", "3", files=FOUR)
    game.click("pause", "home", "seat 1", "easy")
    assert (game.draft.names, rules(game)) == (("Ann", "Chip"), ("classic", 100, 1, Way.TURNS))


def test_each_person_gets_back_the_game_that_they_last_played_alone(launch):
    launch("--players", "Ann,easy", "--variant", "swine", "--goal", "50", files=FOUR)
    game = launch("--players", "Cy,easy", "--variant", "exact", "--goal", "30", again=True)
    game.click("pause", "home", "seat 0", "person Ann")
    assert rules(game)[:2] == ("swine", 50)
    game.click("seat 1", "hard")
    assert rules(game)[:2] == ("swine", 50)
    game.click("seat 0", "person Cy")
    assert rules(game)[:2] == ("exact", 30)


def test_tickets_that_were_just_set_stay_when_the_people_change(launch):
    game = launch("--players", "Ann,easy", files=FOUR)
    game.click("pause", "home", "variant", "swine", "way", "real-dice", "done", "seat 0", "person Cy")
    assert rules(game) == ("swine", 100, 1, Way.REAL_DICE)


def test_one_die_for_all_is_named_on_the_title_of_a_group_and_is_two_presses_away(launch):
    game = launch(files=FOUR)
    seat(game, "Ann", "Cy")
    assert "one die for all" in game.words
    game.click("way", "together")
    assert game.draft.way is Way.TOGETHER


def test_a_duel_shows_the_wins_against_this_rival_at_this_goal(launch):
    game = launch("--players", "Ann,easy", *QUICK_WIN, files=FOUR)
    win(game)
    assert "1 – 0" in game.words
    assert "Ann has 1 win." in game.front.spoken
    for there, back in (
        (("seat 1", "hard"), ("seat 1", "easy")),
        (("seat 0", "person Cy"), ("seat 0", "person Ann")),
    ):
        game.click(*there)
        assert "–" not in game.words
        game.click(*back)
        assert "1 – 0" in game.words
    game.click("variant", "goal", "done", across=0.9)
    assert "–" not in game.words


def test_the_score_of_two_people_follows_them_when_they_swap_places(launch):
    game = launch("--players", "Ann,Cy", *QUICK_WIN, files=FOUR)
    win(game)
    game.click("seat 0", "person Cy")
    assert game.draft.names == ("Cy", "Ann")
    assert "0 – 1" in game.words


def test_the_only_persons_record_is_not_a_guests_and_a_guests_is_not_theirs(launch):
    game = launch("--players", "Ann,easy", *QUICK_WIN)
    win(game)
    game.click("seat 0", "guest")
    assert wins_shown(game) == (0, 0)
    game.click("play")
    win(game)
    game.click("seat 0", "person Ann")
    assert wins_shown(game) == (1, 0)


def test_a_newcomer_does_not_inherit_the_record_of_someone_deleted(launch):
    game = launch("--players", "Ann,easy", *QUICK_WIN)
    win(game)
    delete(game, 0)
    game.click("seat 0")
    name_newcomer(game, "Bo")
    assert (game.draft.names, wins_shown(game)) == (("Bo", "Chip"), (0, 0))


def test_the_tour_and_the_trophies_open_for_whoever_played_last(launch):
    launch("--players", "Ann,easy", files=FOUR)
    launch("--players", "Di,easy", again=True)
    game = launch(again=True)
    for booth in ("tour", "records"):
        game.click(booth)
        assert "Di" in game.front.spoken
        game.key("escape")


def test_after_the_tour_a_new_rival_races_whoever_toured_without_the_last_games_dice(launch):
    game = launch("--players", "Ann,Bo", "--real-dice", "--dice", "4", files=FOUR)
    game.click("pause", "home", "tour", "visitor", "person Cy", "classic", "race")
    leave(game, "r")
    game.click("seat 1", "easy")
    assert (game.draft.names, game.draft.way) == (("Cy", "Chip"), Way.TURNS)


def test_a_pad_is_let_go_when_its_person_leaves_the_line(launch, plug):
    game = launch(files=FOUR)
    seat(game, "Ann", "Cy")
    pad = plug(game)
    pad.press("x")
    claims = game.services.devices.claims
    assert claims.device_of(5) == pad.id
    pad.choose("seat 0", "dress", "pig 7", "done")
    assert (claims.device_of(5), claims.device_of(7)) == (None, pad.id)
    pad.choose("seat 0", "person Di")
    assert [claims.device_of(look) for look in range(8)] == [None] * 8


def test_a_pad_with_two_buttons_can_claim_a_place_and_share_it_again(launch, plug):
    game = launch(files=FOUR)
    seat(game, "Ann", "Cy")
    encoder = plug(game, is_mapped=False)
    claims = game.services.devices.claims
    encoder.choose("seat 1", "pad")
    assert (game.scene, claims.device_of(1)) == ("menu", encoder.id)
    encoder.choose("seat 1", "pad")
    assert claims.device_of(1) is None


def test_taking_a_name_leaves_no_line_up_behind_that_never_played(launch):
    game = launch()
    rename(game, 0, "Ann")
    game.click("done", "seat 1", "easy")
    assert game.page.control("line-ups") is None


def test_the_first_person_ever_to_join_gets_the_place_of_the_rival_that_nobody_chose(launch):
    game = launch()
    game.click("join")
    name_newcomer(game, "Dad")
    assert game.draft.names == ("Player 1", "Dad")


def test_a_rival_that_has_been_raced_stays_when_someone_joins(launch):
    game = launch(*QUICK_WIN, files=FOUR)
    win(game)
    game.click("join", "person Cy")
    assert game.draft.names == ("Player 1", "Tex", "Cy")


def test_the_tickets_stay_while_a_group_gathers(launch):
    launch("--players", "Ann,Bo,Cy", "--variant", "swine", files=FOUR)
    game = launch("--players", "Ann,Bo", "--variant", "classic", "--real-dice", again=True)
    game.click("pause", "home", "join", "person Cy")
    assert rules(game) == ("classic", 100, 1, Way.REAL_DICE)


def test_a_title_that_was_never_played_is_found_as_it_was_left(launch):
    game = launch(files=FOUR)
    seat(game, "Di", "Bo", "Ann", "Cy")
    game.click("variant", "goal", "swine", "seat 0", "person Cy", "seat 0", "dress", "head start", "done")
    left = game.draft
    assert (left.names, head_starts(game)) == (("Cy", "Bo", "Ann", "Di"), (5, 20, 0, 0))
    assert launch(again=True).draft == left


def test_other_racers_are_each_group_once_and_then_those_who_have_not_raced_alone(launch):
    launch("--players", "Ann,easy", files=FOUR)
    launch("--players", "Ann,hard", again=True)
    game = launch("--players", "Bo,Cy", again=True)
    game.click("pause", "home", "line-ups")
    tickets = [one.label for one in game.page.controls if one.id.startswith("line-up")]
    assert [label.split(".")[0] for label in tickets] == [
        "Seat Ann and Prof",
        "Seat Bo and Tex",
        "Seat Cy and Tex",
        "Seat Di and Tex",
    ]


def test_a_little_ones_first_game_alone_is_short_and_against_daisy(launch):
    game = launch("--players", "Cy,Di", files=FOUR)
    game.click("pause", "home", "seat 0", "dress", "little", "done")
    assert "Switch racers" in game.words
    game.click("line-ups")
    game.click(next(one.id for one in game.page.controls if "Cy and Daisy" in one.label))
    assert (game.draft.names, game.draft.goal) == (("Cy", "Daisy"), 30)


def test_done_keeps_its_place_whichever_way_to_play_is_chosen(launch):
    game = launch()
    game.click("way")
    done = game.where("done")
    game.click("together", "countdown")
    assert game.where("done") == done
    assert "by itself" not in game.words
