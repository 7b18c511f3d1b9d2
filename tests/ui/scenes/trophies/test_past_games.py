"""Past games, and the stars for each person's choices."""

import json

from tests.households import family_file, full_house, long_history
from tests.walks.steps import settle


def played(launch, players, *flags, **options):
    game = launch(
        "--players", players, "--goal", "20", "--seed", "3", "--pace", "fast", *flags, fps=10, **options
    )
    game.finish(bank_at=5)
    return game


def past_games(launch):
    game = launch(again=True, fps=10)
    game.click("records", "past games")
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
    assert game.scene == "past-games"
    assert {path.name: path.read_bytes() for path in game.folder.glob("*.json")} == before


def test_one_die_for_all_reopens_on_its_scorecard(launch):
    game = launch(files=full_house() | long_history())
    game.click("records", "past games", "page", f"game {45:016x}")
    assert game.scene == "scorecard"


def test_all_fifty_games_can_be_reached_the_latest_first(launch):
    game, seen = launch(files=full_house() | long_history()), []
    game.click("records", "past games")
    for _ in range(13):
        seen += [control.id for control in game.page.controls if control.id.startswith("game ")]
        game.click("page")
    assert seen == [f"game {number:016x}" for number in reversed(range(50))]


def test_a_game_whose_moves_were_changed_gives_a_notice(launch):
    history = json.loads(long_history()["history.json"])
    history["games"][-1]["moves"] = "4 b b"
    game = launch(files={"history.json": json.dumps(history)})
    game.click("records", "past games", f"game {49:016x}")
    assert game.scene == "past-games"
    assert 'Move 3, "bank", is against the rules.' in settle(game).log("notice")[-1]["text"]


def test_each_person_is_told_what_their_games_show(launch):
    game = launch(files=full_house() | long_history())
    game.click("records", "past games")
    for name, words in {
        "Ann": "Ann's choices are getting better!",
        "Bartholomew Hall": "Bartholomew Hall's choices show no clear change.",
        "Даша": "Даша's choices were better before.",
    }.items():
        game.click("whose")
        game.pick(name)
        assert words in settle(game).words
        assert words in game.front.spoken
    game.click("whose")
    game.pick("Chloé")  # who has played four
    assert "choices" not in settle(game).words + game.front.spoken


def test_a_little_one_is_not_judged_then_or_later(launch):
    flags = "--players", "Bo,easy", "--goal", "12", "--pace", "fast", "--dice", ",".join("21" * 6)
    game = launch(*flags, files=family_file({"name": "Bo", "little": True}), fps=10)
    game.finish(bank_at=2)
    game.click("review")
    first_time = settle(game).words
    assert "Bo won the race. Hooray!" in first_time
    assert ("Be braver" in first_time, "decided" in first_time) == (False, False)
    game, (ticket,) = past_games(launch)
    game.click(ticket.id)
    assert settle(game).words == first_time
    game.click("seat 0")
    assert ("Little ones play just for fun." in game.words, skills_of(game, "Bo")) == (True, ())


def skills_of(game, name):
    return game.session.history.skills(game.session.people.called(name).id)


def test_a_new_name_takes_the_games_and_the_stars(launch):
    skills = skills_of(played(launch, "Ann,Bo"), "Ann")
    game = launch(again=True)
    game.click("records", "dress", "name")
    game.key(*["backspace"] * 3)
    game.type("Annie")
    game.click("done")
    game, (ticket,) = past_games(launch)
    assert "Annie: " in ticket.label
    assert (len(skills), skills_of(game, "Annie"), game.session.people.called("Ann")) == (1, skills, None)


def test_deleting_someone_leaves_no_trace_of_them_and_keeps_the_others_games(launch):
    played(launch, "Ann,easy")
    played(launch, "Ann,Bo", again=True)
    game = launch(again=True)
    game.click("records", "person Ann", "dress", "delete", "risky")
    game, (ticket,) = past_games(launch)
    assert ("Ann" in ticket.label, "Bo: " in ticket.label) == (False, True)
    assert [game.session.history.games[0].people, len(skills_of(game, "Bo"))] == [(1,), 1]
    assert not [path for path in game.folder.glob("history*") if "Ann" in path.read_text()]


def test_erasing_the_records_clears_the_games_and_the_stars(launch):
    played(launch, "Ann,Bo").app.stack._parts.roster.reset_results()
    game = launch(again=True)
    game.click("records")
    assert (game.page.control("past games"), game.session.history.games, skills_of(game, "Ann")) == (
        None,
        (),
        (),
    )
