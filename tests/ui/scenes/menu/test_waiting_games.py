"""Each line-up keeps its own unfinished game, and none is lost without a question that names it."""

from itertools import pairwise

from tests.households import NAMES, full_house, twelve_games_waiting
from tests.ui.scenes.menu.evenings import FOUR, QUICK_WIN, leave, results, seat, waiting, win

TWELVE = full_house() | twelve_games_waiting()


def ann_leads_cy(launch, *flags):
    game = launch("--players", "Ann,Cy", "--dice", "6,5,4,3", *flags, files=FOUR)
    leave(game, "r", "b")
    return game


def test_a_waiting_game_is_one_press_from_a_new_launch(launch):
    ann_leads_cy(launch)
    game = launch(again=True)
    assert "Ann leads with 6" in game.words
    game.step(dt=0.6)
    game.key("return")
    assert (game.scene, game.frame.position.scores) == ("play", (6, 0))


def test_starting_a_game_never_loses_another_line_ups(launch):
    game = ann_leads_cy(launch)
    game.click("seat 1", "person Di")
    assert game.page.control("continue") is None
    game.click("play")
    leave(game, "r", "b")
    game = launch(again=True)
    assert waiting(game) == {("Ann", "Di"): (5, 0), ("Ann", "Cy"): (6, 0)}
    game.click("line-ups")
    assert "Waiting: Ann leads with 6" in game.words
    game.click("line-up 0", "continue")
    assert (game.draft.names, game.frame.position.scores) == (("Ann", "Cy"), (6, 0))


def test_the_same_people_find_their_game_in_whichever_order_they_stand(launch):
    game = ann_leads_cy(launch)
    game.click("seat 0", "person Cy")
    assert (game.draft.names, game.front.focus) == (("Cy", "Ann"), "continue")
    game.click("continue")
    assert (game.draft.names, game.frame.position.scores) == (("Ann", "Cy"), (6, 0))


def test_a_race_of_the_tour_leaves_the_familys_match_alone(launch):
    game = ann_leads_cy(launch, "--first-to", "2")
    game.click("tour", "classic", "race")
    assert game.scene == "play"
    leave(game, "r")
    game.click("line-ups", "line-up 0", "continue")
    assert (game.draft.first_to, game.frame.position.scores) == (2, (6, 0))


def test_replacing_ones_own_game_says_whose_it_is_and_the_score(launch):
    game = ann_leads_cy(launch)
    game.click("play")
    assert "This game will be lost. The score is Ann (6) and Cy (0)." in game.words
    assert game.front.focus == "safe"
    game.click("safe")
    assert waiting(game) == {("Ann", "Cy"): (6, 0)}
    game.click("play", "risky")
    assert (game.scene, waiting(game)) == ("play", {("Ann", "Cy"): (0, 0)})


def test_replacing_a_match_between_its_games_says_who_has_won_how_many(launch):
    game = launch("--players", "Ann,Cy", "--first-to", "2", *QUICK_WIN)
    game.finish()
    game.click("home")
    assert "Ann leads with 1 win" in game.words
    game.click("play")
    assert "This match will be lost. Games won in the match: Ann (1) and Cy (0)." in game.words


def test_replacing_a_crowds_game_names_them_all_and_the_leader(launch):
    game = launch("--players", "Ann,Bo,Cy,Di,easy", "--dice", "6")
    leave(game, "r", "b")
    game.click("play")
    assert "The racers are Ann, Bo, Cy, Di and Chip. Ann leads with 6." in game.words


def test_a_game_with_no_moves_needs_no_question(launch):
    game = launch("--players", "Ann,Cy")
    game.click("pause", "home")
    assert game.page.control("continue") is None
    game.click("play")
    assert (game.scene, len(game.session.unfinished.games)) == ("play", 1)


def test_after_choosing_another_game_the_next_press_offers_that_one_and_still_asks(launch):
    game = ann_leads_cy(launch)
    game.click("variant", "swine")
    assert game.front.focus == "play"
    game.click("play", "safe", "continue")
    assert (game.draft.variant.id, game.frame.position.scores) == ("classic", (6, 0))


def test_flags_that_name_a_line_up_with_a_game_waiting_offer_to_continue_it(launch):
    flags = "--players", "Player 1,Cy", "--dice", "6"
    leave(launch(*flags), "r", "b")
    game = launch(*flags, again=True)
    assert "Continue your game?" in game.words
    game.click("safe")
    assert game.frame.position.scores == (6, 0)


def test_each_of_twelve_games_can_be_found_and_continued(launch):
    game = launch(files=TWELVE)
    for first, second in pairwise(NAMES[:13]):
        game.click("line-ups")
        for _ in range(3):
            tickets = [one.id for one in game.page.controls if f"Seat {first} and {second}." in one.label]
            if tickets:
                break
            game.click("more")
        game.click(*tickets, "continue")
        assert (game.draft.names, game.frame.position.scores) == ((first, second), (6, 0))
        game.click("pause", "home")
    assert len(waiting(game)) == 12


def test_a_thirteenth_game_asks_before_the_oldest_goes_and_takes_no_other(launch):
    game = launch(files=TWELVE)
    before = waiting(game)
    seat(game, "Xavi", "Wren")
    game.click("play")
    assert "the oldest will be lost. The score is Lena (6) and Mo (0)." in game.words
    game.click("safe")
    assert waiting(game) == before
    game.click("play", "risky")
    del before["Lena", "Mo"]
    assert waiting(launch(again=True)) == before | {("Xavi", "Wren"): (0, 0)}


def test_flags_for_a_thirteenth_game_ask_too_and_no_leads_to_the_title(launch):
    game = launch("--players", "Xavi,Wren", files=TWELVE)
    assert "Lena (6)" in game.words
    game.click("safe")
    assert (game.scene, ("Lena", "Mo") in waiting(game)) == ("menu", True)


def test_with_twelve_waiting_a_line_up_replaces_only_its_own(launch):
    game = launch(files=TWELVE)
    before = waiting(game)
    seat(game, "Eli", "Fern")
    game.click("play")
    assert "Eli (6) and Fern (0)" in game.words
    game.click("risky")
    assert waiting(game) == before | {("Eli", "Fern"): (0, 0)}


def test_a_hand_over_does_not_lose_the_game_that_the_new_line_up_had_waiting(launch):
    ann_leads_cy(launch)
    game = launch("--players", "Ann,Di", *QUICK_WIN, again=True)
    game.click("pause", "leave", "person Di", "person Cy", "resume")
    game.finish()
    game = launch(again=True)
    assert (results(game)["Cy"], results(game)["Di"]) == ((1, 0), (0, 0))
    game.click("continue")
    assert game.frame.position.scores == (6, 0)


def test_whoever_joins_the_line_can_come_into_the_game_that_is_waiting(launch):
    game = ann_leads_cy(launch)
    game.click("join", "person Di")
    assert (game.front.focus, "Di joins in." in game.words) == ("continue", True)
    game.click("join", "easy")
    assert "2 more join in." in game.words
    game.click("continue")
    assert game.frame.position.scores == (6, 0, 0, 0)
    assert waiting(launch(again=True)) == {("Ann", "Cy", "Di", "Chip"): (6, 0, 0, 0)}


def test_a_new_game_with_whoever_joined_leaves_the_waiting_one_as_it_was(launch):
    game = ann_leads_cy(launch)
    game.click("join", "person Di", "play", "pause", "home")
    assert game.page.control("continue") is None
    assert waiting(game) == {("Ann", "Cy", "Di"): (0, 0, 0), ("Ann", "Cy"): (6, 0)}


def test_continue_names_its_game_when_the_tickets_show_another(launch):
    game = ann_leads_cy(launch)
    game.click("variant", "no-pig-out")
    game.key("escape")
    assert "CONTINUE Classic" in game.words
    assert "Classic" in game.page.control("continue").label


def test_a_way_that_changes_the_game_says_so(launch):
    game = ann_leads_cy(launch, "--variant", "no-pig-out")
    game.click("way", "together")
    assert "No Pig Out is only played in turns, so you will play Classic." in game.words
    game.click("turns")
    assert "only played in turns" not in game.words


def test_a_waiting_match_shows_its_own_wins_wherever_its_players_stand(launch):
    game = launch("--players", "Ann,Cy", *QUICK_WIN)
    game.finish()
    game.click("home")
    game = launch("--players", "Ann,Cy", "--first-to", "2", *QUICK_WIN, again=True)
    game.finish()
    game.click("home")
    assert game.session.wins_between(game.draft) == (2, 0)
    assert "1 \N{EN DASH} 0" in game.words
    game.click("seat 0", "person Cy")
    assert "0 \N{EN DASH} 1" in game.words


def test_a_match_in_which_two_of_three_have_a_win_has_a_shared_lead(launch):
    game = launch("--players", "Ann,Bo,Cy", "--first-to", "2", "--goal", "10", "--dice", "6,6,6,6")
    game.finish()
    game.click("again")
    game.finish()
    game.click("home")
    assert "CONTINUE The lead is shared" in game.words


def test_a_waiting_game_is_listed_before_a_group_that_played_since(launch):
    ann_leads_cy(launch)
    win(launch("--players", "Ann,Di", *QUICK_WIN, again=True))
    game = launch("--players", "Cy,Di", again=True)
    game.click("pause", "home", "line-ups", "line-up 0")
    assert game.draft.names == ("Ann", "Cy")
