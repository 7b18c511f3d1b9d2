"""Matches to several wins."""

import pytest

MATCH = "--players", "Ann,Bo", "--goal", "10", "--first-to", "2"


def standings(game):
    return [end.get("match") for end in game.log("end")]


def test_a_match_is_saved_between_games_and_ends_with_the_cup(launch):
    game = launch(*MATCH, "--dice", "6,6,6,6")
    game.finish()
    assert "Ann leads the match" in game.words
    game.click("again")
    game.finish()
    assert standings(game) == [{"wins": [1, 0], "winner": None}, {"wins": [1, 1], "winner": None}]

    game = launch("--resume", "--dice", "1,6,6", again=True)
    assert (game.frame.position.seat, game.frame.series.wins) == (0, (1, 1))
    game.finish()
    assert standings(game) == [{"wins": [1, 2], "winner": 1}]
    assert "Bo wins the match!" in game.words
    assert game.session.unfinished.latest is None
    assert [(one.games, one.wins, one.cups) for one in game.session.family.now.people] == [
        (3, 1, 0),
        (3, 2, 1),
    ]
    game.click("again")
    assert game.frame.series.wins == (0, 0)


def test_a_new_game_asks_before_it_ends_a_match_and_a_flag_lasts_one_run(launch):
    launch(*MATCH, "--dice", "6,6").finish()
    game = launch("--goal", "10", "--dice", "6,6", again=True)
    assert game.scene == "confirm"
    game.click("risky")
    game.finish()
    assert standings(game) == [None]


def test_those_who_get_there_together_play_on(launch):
    game = launch(*MATCH, "--variant", "speed", "--dice", "6," * 10 + "1")
    for _ in range(2):
        game.finish()
        words = game.words
        game.click("again")
    game.finish()
    assert "Play on until someone is ahead" in words
    assert standings(game)[1:] == [{"wins": [2, 2], "winner": None}, {"wins": [3, 2], "winner": 0}]


def test_a_match_is_chosen_with_the_game(launch):
    game = launch()
    game.click("variant", "first to", "first to", "classic", "play")
    assert game.frame.series == (3, (0, 0))


def test_a_match_among_computers_is_played_out_but_not_saved(launch):
    game = launch("--players", "easy,medium", "--goal", "10", "--first-to", "2", "--dice", "6,6,1,6,6")
    game.finish()
    game.click("again")
    game.finish()
    assert "wins the match!" in game.words
    assert list(game.folder.glob("game*.json")) == []


def figures(game):
    return sorted(int(text.line) for text in game.page.texts if text.line.isdigit())


@pytest.mark.parametrize(("first_to", "wins"), [((), []), (("--first-to", "2"), [1])])
def test_a_first_win_has_a_star_only_in_a_match(launch, first_to, wins):
    game = launch("--players", "Ann,Bo", "--goal", "10", "--dice", "6,6", *first_to)
    game.finish()
    places, scores = [1, 2], [0, 12]
    assert figures(game) == sorted(places + scores + wins)


def test_a_kiosk_counts_no_win_for_real_dice(launch):
    game = launch("--kiosk", "--real-dice", "--players", "Ann,Bo", "--goal", "10")
    while game.scene != "play":
        game.wait(0.6)
        game.key("r")
    game.move(*"66")
    game.until(lambda: game.scene == "result")
    game.step()
    assert figures(game).count(1) == 1  # the winner's medal
