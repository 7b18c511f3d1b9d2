"""The race for a child who cannot read."""

from functools import partial

import pygame
import pytest

from pig.ui.fair.pigs import pigs
from tests.ui.games import friends, kinds, mash


@pytest.mark.parametrize("touch", [False, True])
def test_tapping_the_die_rolls(launch, touch):
    game = friends(launch, "4")
    game.click("die", touch=touch)
    game.until_ready()
    assert (kinds(game), game.front.focus) == (["roll"], "roll")


def test_a_hand_guides_each_player_until_their_first_bank(launch, hand):
    game = friends(launch, "6,6,6,6,1,6")
    seen = []
    for key in "rrrrbrr":
        game.until_ready()
        seen.append(hand(game))
        game.move(key)
    assert seen == ["roll"] * 4 + ["bank", "roll", None]
    game = friends(launch, "6", files={"settings.json": '{"version": 1, "has_played": true}'})
    game.until_ready()
    assert hand(game) is None


@pytest.mark.parametrize(("variant", "dice"), [("classic", "1,4,4,5"), ("no-pig-out", "1,1,4,4,5")])
def test_an_eager_player_alone_gets_their_turn(launch, variant, dice):
    game = launch("--players", "Red,gentle", "--dice", dice, "--variant", variant)
    mash(game, partial(game.key, "r"), 12, every=0.3)
    assert ("roll", 0, [5]) in game.moves()


def test_the_help_shows_a_bank_that_succeeds(launch):
    game = launch()
    game.click("help")
    assert "Bank! 9 kept" in game.words and "Oops! 9 lost" in game.words


def places_on_the_podium(launch, monkeypatch, *, head_starts, size):
    """Let the first of eight win at once, and return where each seat's pig is drawn on the result."""
    flags = "--goal", "10", "--head-start", head_starts, "--dice", "6", "--motion", "reduced"
    game = launch("--players", "A,B,C,D,E,F,G,H", *flags, size=size)
    looks = {}
    draw = pigs.pig
    game.finish()

    def watched(look, *rest, **options):
        looks[draw(look, *rest, **options)] = look
        return draw(look, *rest, **options)

    monkeypatch.setattr(pigs, "pig", watched)
    game.key("x")
    places = {looks[surface]: pygame.Rect(rect) for surface, rect in game.page.sprites if surface in looks}
    return [places[seat.look] for seat in game.draft.seats]


@pytest.mark.parametrize("size", [(800, 480), (480, 800)])
def test_everyone_is_on_the_podium_and_ties_stand_equally_high(launch, monkeypatch, size):
    places = places_on_the_podium(launch, monkeypatch, head_starts="8,5,5,0,1,2,3,5", size=size)
    first, tied, also_tied, *_, tied_too = heights = [place.bottom for place in places]
    assert first == min(heights) < tied == also_tied == tied_too


def test_the_winner_is_in_the_middle_though_all_the_rest_are_tied(launch, monkeypatch):
    winner, *rest = places_on_the_podium(launch, monkeypatch, head_starts="8,0,0,0,0,0,0,0", size=(800, 480))
    assert sum(place.centerx < winner.centerx for place in rest) == 4


def test_the_first_hint_waits_for_the_rival_to_say_hello(launch):
    game = launch("--players", "Ann,medium")
    game.until_ready()
    assert "showtime" in game.words and "Press Roll!" not in game.words
    game.wait(3.5)
    assert "Press Roll!" in game.words and "showtime" not in game.words


@pytest.mark.parametrize(("players", "is_shown"), [("Ann,medium", False), ("Ann,Bo", True)])
def test_a_ribbon_beside_a_bubble_says_whose_turn_it_is_only_among_people(launch, players, is_shown):
    game = launch("--players", players)
    game.until_ready()
    for _ in range(2):
        assert ("Ann's turn" in game.words) == is_shown
        game.wait(3.5)
