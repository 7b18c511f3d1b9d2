import pytest


@pytest.fixture
def launch(launch):
    return lambda *flags, **options: launch(*flags, fps=10, size=(400, 240), **options)


def test_quitting_in_mid_tumble_cannot_undo_a_one(launch):
    game = launch("--players", "Ann,Bo", "--dice", "6,1", "--motion", "full")
    game.move("r", "r")
    assert game.director.is_tumbling
    game = launch(again=True)
    game.key("return")
    (start,) = game.log("start")
    assert (start["seat"], start["scores"], start["turn_total"]) == (1, [0, 0], 0)


def test_quitting_while_the_winning_roll_tumbles_still_counts_it(launch):
    launch("--goal", "10", "--dice", "6,6").move("r", "r")
    game = launch("--resume", again=True)
    assert game.scene == "menu"
    assert [record.wins for record in game.session.stats.now.records] == [1]


@pytest.mark.parametrize("times", [3, pytest.param(10, marks=pytest.mark.sweep)])
def test_a_game_quit_over_and_over_is_the_same_game(launch, times):
    game = launch("--players", "Ann,gentle", "--variant", "no-pig-out", "--goal", "30", "--dice", "4,1")
    game.move("r", "r")
    for seed in range(times):
        position = game.session.unfinished.latest.position
        game = launch("--resume", "--seed", str(seed), again=True)
        assert game.frame.position == position
        game.wait(0.3 * seed)
        game.key("b" if seed % 3 == 1 else "r")


@pytest.mark.parametrize(("answer", "turn_total"), [("safe", 5), ("risky", 0)])
def test_flags_offer_to_continue_the_same_players_game_first(launch, answer, turn_total):
    launch("--players", "Ann,Bo", "--dice", "5").move("r")
    launch("--players", "Ann,Bo", again=True)  # closed without an answer
    game = launch("--players", "bo,ann", again=True)
    assert game.scene == "confirm"
    game.click(answer)
    assert [start["turn_total"] for start in game.log("start")] == [turn_total]


@pytest.mark.parametrize(
    ("flags", "resumed"),
    [
        (("--players", "Bo,Ann"), (["Ann", "Bo"], 5)),
        (("--players", "Di,Ed"), (["Cy", "Hard"], 3)),
        ((), (["Cy", "Hard"], 3)),
    ],
)
def test_resume_finds_these_players_game_or_else_the_latest(launch, flags, resumed):
    launch("--players", "Ann,Bo", "--dice", "5").move("r")
    launch("--players", "Cy,hard", "--dice", "3", again=True).move("r")
    for again in (("--resume", *flags), ("--resume",)):
        (start,) = launch(*again, again=True).log("start")
        assert (start["players"], start["turn_total"]) == resumed
