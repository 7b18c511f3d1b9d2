"""Winning a prize, having it presented, and finding out how the rest are won."""

import pytest

from pig.family.feats import RIVAL_FEATS
from pig.match.prizes import PRIZES, Feat, Hat, Outfit
from pig.ui.fair.wardrobe import peg_id
from pig.ui.framework.pages import widgets
from tests.households import family_file
from tests.ui.race import sightings


def won_at_once(launch, players, *flags, **options):
    game = launch("--players", players, "--goal", "30", "--dice", "6,6,6,6,6", *flags, **options)
    game.finish(bank_at=30)
    return game


def hats(game):
    return {person.name: person.outfit.hat for person in game.session.people.people}


def test_a_prize_is_worn_with_one_press_and_the_result_then_goes_on_as_usual(launch):
    game = won_at_once(launch, "Ann,Bo")
    assert "Prize time!" in game.words
    game.click("again")
    assert (game.scene, "A prize for Ann!" in game.words, "For winning a race." in game.words) == (
        "prizes",
        True,
        True,
    )
    assert "Winner's wreath" in game.front.spoken
    game.wait(1)
    game.key("return")
    assert (game.scene, hats(game)["Ann"]) == ("result", Hat.LAUREL)
    game.click("again")
    assert (game.scene, game.frame.setup.seats[0].outfit.hat) == ("play", Hat.LAUREL)


def test_the_winner_comes_first_and_a_shared_prize_has_one_page_where_each_chooses(launch):
    game = launch("--players", "Ann,Bo,Player 3,Cy", "--goal", "30", "--dice", "1,6,6,6,6,6")
    game.finish(bank_at=30)
    game.click("again")
    assert "A prize for Bo!" in game.words
    game.click("wear")
    pigs = [control.id for control in game.page.controls if control.id.startswith("person ")]
    assert pigs == ["person Bo", "person Ann", "person Cy"]
    game.click("person Bo", "person Cy", "person Bo", "done")
    assert (game.scene, hats(game)) == ("result", {"Ann": None, "Bo": Hat.LAUREL, "Cy": Hat.BIG_TOP})
    assert game.session.people.called("Ann").feats == {Feat.CROWD}


def test_a_shared_prize_has_a_tick_box_for_each_pig_and_a_reason_that_suits_them_all(launch, monkeypatch):
    game = won_at_once(launch, "Ann,Bo,easy,hard")
    game.click("again", "wear", "person Bo")
    ticks = []
    monkeypatch.setattr(widgets, "tick_box", lambda page, box, is_ticked: ticks.append(is_ticked))
    game.key("x")
    assert ticks[-2:] == [False, True]
    assert "For a game with 4 pigs or more." in game.words


def test_the_winner_jumps_in_a_top_hat_without_losing_it_behind_the_parting_words(launch):
    with sightings.watching() as cast:
        game = won_at_once(launch, "Ann,Bo", files=family_file({"name": "Ann", "pig": 4}))
        game.wait(8)  # until the confetti has fallen
        for _ in range(15):
            game.key("x")
            pig = sightings.found(game.page, cast.pigs)[game.session.people.called("Ann").look]
            assert sightings.share_in_view(game.page, pig, (0, 0, 1, 0.2)) == 1


def test_the_podiums_star_is_the_titles_score_from_one_evening_to_the_next(launch):
    won_at_once(launch, "Ann,Bo").click("home")
    game = won_at_once(launch, "Ann,Bo", again=True)
    assert "Ann 2 30" in game.words
    game.click("home")
    assert "Ann has 2 wins." in game.front.spoken


def test_the_cups_prize_leads_back_to_the_cup(launch):
    dice = "6,6,6,6,6,1,6,6,6,6,6"
    files = family_file({"name": "Ann", "feats": ["win"]})
    game = launch("--players", "Ann,Bo", "--goal", "30", "--first-to", "2", "--dice", dice, files=files)
    for _ in range(2):
        game.finish(bank_at=30)
        game.click("again")
    game.click("wear")
    assert (game.scene, hats(game)["Ann"]) == ("result", Hat.TEACUP)
    assert "Ann wins the match!" in game.words


def test_a_prize_that_was_not_collected_is_still_won(launch):
    won_at_once(launch, "Ann,easy").click("home")
    game = launch(again=True)
    game.click("records")
    assert "2 of 24 prizes" in game.words
    game.click("dress", "hat chick")
    assert hats(game) == {"Ann": Hat.CHICK}


def test_the_next_prize_opens_the_dressing_room_on_how_it_is_won(launch):
    game = launch()
    game.click("records", "next prize")
    assert (game.scene, game.front.focus) == ("seat", "hat laurel")
    assert "Winner's wreath: Win a race to 30 or more." in game.words


def test_a_prize_that_has_been_won_says_what_it_was_given_for(launch):
    won_at_once(launch, "Ann,Bo").click("home")
    game = launch(again=True)
    game.click("records", "dress", "hat laurel")
    assert "Winner's wreath: For winning a race." in game.words


def test_every_locked_prize_takes_the_focus_says_how_it_is_won_and_cannot_be_worn(launch):
    game = launch()
    game.click("records", "next prize")
    said = set()
    for prize in PRIZES:
        assert game.front.focus == peg_id(prize)
        label = game.page.control(game.front.focus).label
        assert label in game.words
        said.add(label.partition(": ")[2])
        game.step(dt=0.6)
        game.key("return", "right")
    assert len(said) == len(PRIZES)
    assert game.draft.seats[0].outfit == Outfit()


@pytest.mark.parametrize("language", ["en", "de", "es", "fr", "ru"])
def test_a_rivals_hat_has_room_for_all_its_small_print(launch, language):
    game = launch("--language", language, files=family_file({"name": "Ann"}))
    game.click("records", "dress")
    for prize in PRIZES:
        if prize.feat in RIVAL_FEATS.values():
            game.click(peg_id(prize))
            label = game.page.control(peg_id(prize)).label
            assert " ".join(label.split()) in " ".join(game.words.split())
            assert language != "en" or "change of players" in label
