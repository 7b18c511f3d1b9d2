"""The pigs stand where the scores say."""

from itertools import pairwise

import pytest

from pig.ui.art import pigs
from tests.ui.games import friends


@pytest.fixture
def places(monkeypatch):
    """Gives the middle of each seat's pig on the track, which is the smaller of its pigs."""
    looks, draw = {}, pigs.pig

    def watched(look, *others):
        picture = draw(look, *others)
        looks[picture] = look
        return picture

    def places(game):
        game.until_ready()
        game.step(dt=6)
        shown = sorted((s for s in game.page.sprites if s.surface in looks), key=lambda s: -s.area[2])
        middles = {looks[surface]: x + w / 2 for surface, (x, _, w, _) in shown}
        return [middles[seat.look] for seat in game.draft.seats]

    monkeypatch.setattr(pigs, "pig", watched)
    return places


def test_a_pig_runs_on_with_each_roll_keeps_a_bank_and_falls_back_on_a_one(launch, places):
    game = friends(launch, "6,6,5,1", "--goal", "30", size=(800, 480))
    seen = [places(game)]
    for key in "rrbrr":
        game.move(key)
        seen.append(places(game))
    ann, bo = zip(*seen, strict=True)
    first, second = (later - earlier for earlier, later in pairwise(ann[:3]))
    assert first > 50
    assert second == pytest.approx(first, abs=2)
    assert ann[2:] == (ann[2],) * 4
    assert bo[4] > bo[3] == bo[0] == bo[5]
