from collections import Counter
from random import Random

import pytest

from pig.family.progress import Change, progress_of


def test_the_latest_half_is_compared_with_as_many_before():
    skills = [0.0, 0.5, 0.6, 0.7, 0.6, 0.6, 0.8, 0.9, 1.0, 0.9, 0.9]
    assert progress_of(skills) == (Change.BETTER, 5, pytest.approx(0.6), pytest.approx(0.9))
    assert progress_of(skills[:0:-1]).change is Change.WORSE


@pytest.mark.parametrize(
    "skills",
    [[1.0] * 20, [0.0] + [0.9] * 9, [0.990] * 10 + [0.995] * 10, [0.9] * 10 + [0.95] * 9 + [0.0]],
    ids=["always perfect", "one dreadful game", "too small to see", "ranks up and mean down"],
)
def test_it_claims_nothing_that_the_picture_would_not_show(skills):
    assert progress_of(skills).change is Change.UNCLEAR


@pytest.mark.parametrize("games", [10, 20, 50])
def test_someone_who_has_not_changed_is_seldom_told_so(games):
    random = Random(games)
    told = Counter(progress_of([random.betavariate(6, 1) for _ in range(games)]).change for _ in range(2000))
    assert 0.01 < 1 - told[Change.UNCLEAR] / 2000 < 0.065
