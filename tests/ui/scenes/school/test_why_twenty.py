"""Why 20?, from the guess to the reason."""

import pytest

from pig.match.experiment import POINTS, best_points, exact_means
from pig.ui.scenes.school.why_twenty.findings import finding
from pig.ui.scenes.school.why_twenty.means_chart import Bars
from tests.driver import click_events


@pytest.fixture
def game(launch_full_size):
    game = launch_full_size("--seed", "2", fps=10, glances=True)
    game.click("school", "why 20")
    return game


def run(game, id):
    game.click(id)
    game.until(lambda: not game.front.is_busy)
    return game.words


def test_the_exact_curve_peaks_at_20_and_21():
    exact = dict(zip(POINTS, exact_means(), strict=True))
    assert best_points(exact_means()) == [20, 21]
    assert (exact[2], exact[20]) == (pytest.approx(20 / 6), pytest.approx(8.1418, abs=5e-5))


def test_the_answer_waits_for_a_guess_and_a_long_run(game):
    assert "Which pig will score most in 10 rounds?" in game.front.spoken
    assert "Why 20?" not in game.words
    for id in ("guess 25", "run 100"):
        assert "long run" not in run(game, id) + game.front.spoken
    assert "In the long run it gets 8.00." in run(game, "run 10000")
    assert "Why 20?" in game.words
    game.click("clear")
    assert "long run" not in run(game, "guess 10")
    assert game.front.trial.rounds == 10


def test_a_clickers_forward_alone_leads_from_the_guess_to_the_reason(game):
    for rounds in (10, 110, 10_110):
        game.wait(1)
        game.key("page down")
        game.until(lambda: not game.front.is_busy)
        assert game.front.trial.rounds == rounds
    game.wait(1)
    game.key("page down")
    assert "2+3+4+5+6 = 20" in game.words


def test_the_focus_stays_on_a_run_that_the_teacher_has_gone_back_to(game):
    for id in ("guess 10", "run 100", "run 100"):
        run(game, id)
    assert game.front.focus == "run 100"


def test_more_rounds_settle_on_the_curve_a_slice_at_a_time(game):
    trial = game.front.trial
    for id in ("guess 10", "run 100", "run 10000"):
        game.click(id)
        while game.front.is_busy:
            before = trial.rounds
            game.step()
            assert trial.rounds - before <= 100
    assert "10,110 rounds played" in game.words
    assert trial.bars.means == pytest.approx(exact_means(), abs=0.5)


def test_every_bar_is_read_by_a_click_and_by_the_arrows(game, listen):
    run(game, "guess 10")
    voice = listen(game)
    game.services.change_settings(speak=True)
    for point, mean in zip(POINTS, game.front.trial.bars.means, strict=True):
        reading = f"Sitting at {point} averages {mean:.2f} so far."
        if point % 2:
            game.key("right")
        else:
            game.step(*click_events([round(each) for each in game.front.plot.columns[point].centre]))
        assert reading in game.words
        assert voice.lines[-1] == reading


def test_a_long_run_that_favours_19_is_put_down_to_luck():
    words = finding(10_000, Bars(exact_means(), reach=9, best=[19]), exact_means())
    assert "Sitting at 19 did best. That was luck!" in words
    assert "it gets 8.12 a round, and 20 gets 8.14." in words
    assert "luck" not in finding(10_000, Bars(exact_means(), reach=9, best=[19, 21]), exact_means())


def test_the_seesaw_balances_at_20_having_started_short_of_it(game):
    game.click("guess 10", "why")
    assert "2+3+4+5+6 = 20" in game.words
    assert "With 10, there is more to win than to lose." in game.words
    game.key(*["right"] * 10)
    assert "With 20, the two sides balance." in game.words
    game.key("left")
    assert "With 19, there is more to win than to lose." in game.words
    game.key("right", "right")
    assert "With 21, there is more to lose than to win." in game.words
    game.key("escape")
    assert "10 rounds played." in run(game, "bar")
