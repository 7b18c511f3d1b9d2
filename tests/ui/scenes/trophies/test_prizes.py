"""Winning a prize, having it presented, and finding out how the rest are won."""

from pig.match.prizes import PRIZES, Feat, Hat, Outfit
from pig.ui.fair.wardrobe import peg_id
from tests.households import family_file


def won_at_once(launch, players, *flags, **options):
    game = launch("--players", players, "--goal", "30", "--dice", "6,6,6,6,6", *flags, **options)
    game.finish(bank_at=30)
    return game


def hats(game):
    return {person.name: person.outfit.hat for person in game.session.people.people}


def test_a_prize_is_worn_with_one_press_and_the_result_then_goes_on_as_usual(launch):
    game = won_at_once(launch, "Ann,Bo")
    assert "Your prize" in game.words
    game.click("again")
    assert (game.scene, "A prize for Ann!" in game.words, "You won a race." in game.words) == (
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


def test_each_winner_is_presented_in_turn_and_chooses_for_themselves(launch):
    game = won_at_once(launch, "Ann,Bo,Player 3,Cy")
    game.click("again")
    assert "2 prizes for Ann!" in game.words
    game.click("hat big-top", "wear")
    assert "A prize for Bo!" in game.words
    game.click("done")
    assert "A prize for Cy!" in game.words
    game.click("wear")
    assert (game.scene, hats(game)) == ("result", {"Ann": Hat.BIG_TOP, "Bo": None, "Cy": Hat.BIG_TOP})
    assert game.session.people.called("Bo").feats == {Feat.CROWD}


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
    assert "with a head start or real dice" in game.words
    assert game.words.count("30 or more") == 1


def test_a_prize_that_has_been_won_says_what_it_was_given_for(launch):
    won_at_once(launch, "Ann,Bo").click("home")
    game = launch(again=True)
    game.click("records", "dress", "hat laurel")
    assert "Winner's wreath: You won a race." in game.words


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
