"""When a rival beats all the people, the words are about them and there is no party."""

import pytest

from pig.strategy.levels import Level
from pig.timeline.beats import Act
from pig.timeline.cues import Mood, Sound
from pig.ui.fair import sprites
from pig.ui.fair.art import lights
from pig.ui.scenes.result import cup

PARTY = {Sound.WIN, Sound.FIREWORK}


@pytest.fixture
def decorations(monkeypatch):
    """The names of the party's decorations that have been drawn."""
    drawn = set()

    def watch(module, name):
        draw = getattr(module, name)

        def watched(*args, **options):
            drawn.add(name)
            return draw(*args, **options)

        monkeypatch.setattr(module, name, watched)

    watch(sprites, "confetti")
    watch(lights, "rays")
    watch(cup, "draw_cup")
    return drawn


def test_a_lost_race_ends_with_kind_words_and_no_party(launch, sounds, decorations):
    game = launch("--players", "Ann,easy", "--goal", "10", "--dice", "4,5,6,6")
    game.move("r", "r", "b")
    game.until(lambda: game.frame.beat.act is Act.WIN)
    game.wait(1)
    assert ("Good race, Ann!" in game.words, "Hooray" in game.words) == (True, False)
    game.finish()
    assert "Good race, Ann! Chip won this race. You finished on 9." in game.words
    assert "Ann: So close Only 1 short" in game.words
    assert "Chip Easy" in game.words
    assert game.front.spoken.startswith("Good race, Ann!")
    assert (decorations, PARTY & {sound for sound, _step in sounds}) == (set(), set())


def test_the_rival_who_won_looks_the_winner_on_the_track_and_on_the_podium(launch, monkeypatch):
    game = launch("--players", "Ann,easy", "--goal", "10", "--dice", "1,6,6")
    game.move("r")
    game.until(lambda: game.frame.beat.act is Act.WIN)
    assert [game.frame.mood(seat) for seat in (0, 1)] == [Mood.CLAPPING, Mood.PROUD]
    game.finish()
    sizes = {}
    monkeypatch.setattr(
        sprites, "pig", lambda page, seat, mood, box: sizes.update({(seat.level, mood): box.w})
    )
    game.wait(0.2)
    assert sizes[Level.EASY, Mood.PROUD] > sizes[None, Mood.CLAPPING]


@pytest.mark.parametrize("players", ["Ann,easy", "medium,easy"])
def test_a_person_who_wins_gets_a_party_and_so_do_computers_alone(launch, sounds, decorations, players):
    game = launch("--players", players, "--goal", "10", "--dice", "6,6")
    game.finish()
    assert ("wins!" in game.words, decorations) == (True, {"confetti", "rays"})
    assert {sound for sound, _step in sounds} >= PARTY


def test_only_the_game_that_wins_a_match_has_the_cup(launch, decorations):
    game = launch("--players", "Ann,easy", "--goal", "10", "--first-to", "2", "--dice", "6,6,1,6,6")
    game.finish()
    assert "Ann leads the match." in game.words
    assert "draw_cup" not in decorations
    game.click("again")
    game.finish()
    assert "Ann wins the match!" in game.words
    assert "draw_cup" in decorations


def test_a_lost_match_has_no_cup(launch, decorations):
    game = launch("--players", "Ann,easy", "--goal", "10", "--first-to", "2", "--dice", "1,6,6,6,6")
    game.finish()
    assert "Chip won this race. Chip leads the match." in game.words
    game.click("again")
    game.finish()
    assert "Good match, Ann! Chip won this match." in game.words
    game.click("again")
    assert (game.scene, game.frame.series.wins, decorations) == ("play", (0, 0), set())
