"""Every control of the title and of its screens, at every limit."""

import pytest

from pig.family.people import MOST_PEOPLE
from pig.strategy.levels import Level
from tests.households import NAMES, full_house, twelve_games_waiting
from tests.ui.scenes.menu.evenings import FOUR, enter, head_starts, rename, results, seat

OWN_SCREENS = ("setup", "seat", "line-ups", "variants", "way-intro")
EVERYTHING_FULL = full_house() | twelve_games_waiting()


def lower_the_goal(game):
    game.click("variant")
    for _ in range(10):
        if game.draft.goal > 10:
            game.click("goal", across=0.1)
    game.click("done")


@pytest.mark.parametrize("joiner", ["guest", Level.HARD])
def test_the_line_fills_to_eight_different_pigs_and_then_has_no_way_in(launch, joiner):
    game = launch()
    game.click(*["join", joiner] * 6)
    assert game.page.control("join") is None
    game.click("seat 1", joiner, "play")
    seats = game.draft.seats
    assert (game.scene, len(set(game.draft.names)), len({seat.look for seat in seats})) == ("play", 8, 8)


def test_each_of_the_most_people_can_be_picked(launch):
    game = launch(files=full_house())
    for name in NAMES:
        seat(game, name)
        assert game.draft.names == (name, "Tex")


def test_one_person_too_many_is_told_why_and_a_rename_still_works(launch):
    game = launch(files=full_house())
    game.click("seat 1", "new")
    enter(game, "Zed")
    assert "room for 24 people" in game.words
    game.click("back", "back")
    rename(game, 0, "Zed")
    assert "room for 24 people" in game.words
    game.click("back", "done")
    seat(game, "Ann")
    rename(game, 0, "Zed")
    assert (game.draft.names[0], len(results(game))) == ("Zed", MOST_PEOPLE)


def test_a_head_start_is_cut_to_fit_the_lowest_goal_and_grows_back_with_it(launch):
    game = launch(files=FOUR)
    lower_the_goal(game)
    seat(game, "Bo")
    assert (game.draft.goal, head_starts(game)) == (10, (9, 0))
    game.click("variant", "goal", across=0.9)
    assert (game.draft.goal, head_starts(game)) == (20, (19, 0))
    game.click("goal", across=0.9)
    assert (game.draft.goal, head_starts(game)) == (30, (20, 0))


def test_the_goal_cannot_be_lowered_to_a_head_start(launch):
    game = launch(files=FOUR)
    seat(game, "Bo")
    game.click("variant")
    goals = set()
    for _ in range(10):
        game.click("goal", across=0.1)
        goals.add(game.draft.goal)
    assert (min(goals), head_starts(game)) == (30, (20, 0))


def test_someone_elses_low_goal_does_not_cut_a_persons_head_start_in_their_own_game(launch):
    game = launch(files=FOUR)
    seat(game, "Bo")
    game.click("play")
    game = launch("--players", "Ann,medium", "--goal", "10", again=True)
    game.click("pause", "home", "seat 0", "person Bo")
    assert (game.draft.goal, head_starts(game)) == (100, (20, 0))


def eight_at_the_lowest_goal(game):
    lower_the_goal(game)
    seat(game, *NAMES[:8])


def eight_guests(game):
    game.click("seat 0", "guest", "seat 1", "guest", *["join", "guest"] * 6)


def rivals_alone(game):
    game.click("seat 0", "medium", "way", "real-dice", "done")


def two_with_a_game_waiting(game):
    seat(game, *NAMES[:2])


def press_everything(game, path, start_again):
    """Press each control of the screen at the end of the path, and go on into each screen not seen yet."""
    screen = game.scene
    for id in [control.id for control in game.page.controls if control.id != "quit"]:
        game.click(id)
        setup = game.draft
        assert setup.opening().scores == head_starts(game), (*path, id)
        assert len({seat.look for seat in setup.seats}) == len(setup.line_up) == len(setup.seats), (*path, id)
        yield game.scene
        if game.scene in OWN_SCREENS and game.scene != screen and id not in ("seat 2", "seat 3", "seat 4"):
            yield from press_everything(game, (*path, id), start_again)
        start_again()
        game.click(*path)


@pytest.mark.sweep
@pytest.mark.parametrize(
    "reach", [eight_at_the_lowest_goal, eight_guests, rivals_alone, two_with_a_game_waiting]
)
def test_no_control_breaks_the_line_or_loses_a_game_or_a_person(launch, reach):
    game = launch(files=EVERYTHING_FULL, solves=False)
    reach(game)
    limit = game.draft
    being_joined = game.app.draft.being_joined
    games = set(game.session.unfinished.games)

    def start_again():
        game.app.draft.choose(limit)
        game.app.draft.being_joined = being_joined
        game.front.navigator.home()
        game.step()

    seen = set(press_everything(game, (), start_again))
    assert seen >= {"setup", "line-ups", "variants", "way-intro", "name"}
    assert set(game.session.unfinished.games) == games
    assert results(game).keys() >= set(NAMES)
