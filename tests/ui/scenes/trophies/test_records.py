"""Past games and progress, as Records shows them."""

import json

from tests.households import full_house, long_history
from tests.walks.steps import settle


def played(launch, players, *flags, **options):
    game = launch(
        "--players", players, "--goal", "20", "--seed", "3", "--pace", "fast", *flags, fps=10, **options
    )
    game.finish(bank_at=5)
    return game


def past_games(launch):
    game = launch(again=True, fps=10)
    game.click("records", "tab games")
    return game, [control for control in settle(game).page.controls if control.id.startswith("game ")]


def test_a_game_is_reviewed_after_a_restart_and_nothing_is_counted_again(launch):
    game = played(launch, "Ann,easy")
    game.click("review")
    first_time = settle(game).words
    game, (ticket,) = past_games(launch)
    before = {path.name: path.read_bytes() for path in game.folder.glob("*.json")}
    game.click(ticket.id)
    assert (game.scene, settle(game).words) == ("review", first_time)
    game.click("back")
    assert game.scene == "records"
    assert {path.name: path.read_bytes() for path in game.folder.glob("*.json")} == before


def test_one_die_for_all_reopens_on_its_scorecard(launch):
    game = launch(files=full_house() | long_history())
    game.click("records", "tab games", f"game {45:016x}")
    assert game.scene == "scorecard"


def test_all_fifty_games_can_be_reached_the_latest_first(launch):
    game, seen = launch(files=full_house() | long_history()), []
    game.click("records", "tab games")
    for _ in range(8):
        seen += [control.id for control in game.page.controls if control.id.startswith("game ")]
        game.click("next page")
    assert seen == [f"game {number:016x}" for number in reversed(range(50))]


def test_a_game_whose_moves_were_changed_gives_a_notice(launch):
    history = json.loads(long_history()["history.json"])
    history["games"][-1]["moves"] = "4 b b"
    game = launch(files={"history.json": json.dumps(history)})
    game.click("records", "tab games", f"game {49:016x}")
    assert game.scene == "records"
    assert 'Move 3, "bank", is against the rules.' in settle(game).log("notice")[-1]["text"]


def test_each_person_is_told_what_their_games_show(launch):
    game = launch(files=full_house() | long_history())
    game.click("records", "tab choices")
    for name, words in {
        "Ann": "Ann's choices are getting better!",
        "Bartholomew Hall": "Bartholomew Hall's choices show no clear change.",
        "Chloé": "It takes 6 more games to tell",
        "Даша": "Даша's choices were better before.",
        "Eli": "It takes 10 more games to tell",
    }.items():
        game.click(f"person {name}")
        assert words in settle(game).words
        assert words in game.front.spoken


def test_a_new_name_takes_the_games_and_the_stars(launch):
    skills = played(launch, "Ann,Bo").session.history.skills("Ann")
    game = launch(again=True)
    game.click("setup", "seat 0", "name")
    game.key(*["backspace"] * 3)
    game.type("Annie")
    game.click("done")
    game, (ticket,) = past_games(launch)
    assert "Annie: " in ticket.label
    assert len(skills) == 1
    assert (game.session.history.skills("Annie"), game.session.history.skills("Ann")) == (skills, ())


def test_deleting_someone_leaves_no_trace_of_them_and_keeps_the_others_games(launch):
    played(launch, "Ann,easy")
    played(launch, "Ann,Bo", again=True)
    game = launch(again=True)
    game.click("setup", "seat 0", "delete", "risky")
    game, (ticket,) = past_games(launch)
    assert "Player 1: " in ticket.label
    assert [game.session.history.games[0].people, len(game.session.history.skills("Bo"))] == [(1,), 1]
    assert not [path for path in game.folder.glob("history*") if "Ann" in path.read_text()]


def test_a_reset_clears_the_games_and_the_stars(launch):
    played(launch, "Ann,Bo")
    game, _tickets = past_games(launch)
    game.click("reset", "risky")
    game, tickets = past_games(launch)
    assert (tickets, game.session.history.skills("Ann")) == ([], ())


def test_another_persons_stars_are_drawn_ahead_and_appear_at_once(launch):
    game = launch(files=full_house() | long_history())
    game.click("records", "tab choices")
    settle(game).draw_only_ahead()
    game.click("person Chloé")
    assert "Chloé's choices" in game.words
