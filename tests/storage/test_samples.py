"""Files with ids, line-ups, latecomers and waiting changes, as the game wrote them.

Every later version must open them to these values. Never edit the samples or the values.
"""

import json
import shutil

import pytest

from pig.family.record import Contest, Record
from pig.match.prizes import Feat
from pig.match.series import Series
from pig.strategy.levels import Level
from tests.session.sessions import contents, open_session, read
from tests.storage.conftest import SAMPLES

ZOE = "98d302ce4d456ed8"
DASHA = "5977836edd13ca2b"
BO = "dca93de975698315"
DELETED = "ccc69d13425e99d0"


@pytest.fixture
def sample(tmp_path):
    return lambda name: shutil.copytree(SAMPLES.with_name(name), tmp_path / name)


def opened(folder):
    with open_session(folder) as session:
        assert not session.folder.notices
    return session


def scores_of_line_ups(session):
    return [list(line_up.wins.items()) for line_up in session.family.line_ups]


def test_people_open_with_their_ids_records_and_feats(sample):
    family = opened(sample("v1-ids")).people
    assert [(one.id, one.name, one.look, one.games, one.wins, one.beaten) for one in family.people] == [
        (ZOE, "Zoë", 0, 5, 3, {DASHA: 2}),
        (DASHA, "Даша", 2, 3, 1, {ZOE: 1}),
        (BO, "Bo", 7, 0, 0, {}),
    ]
    zoe, dasha, bo = family.people
    assert zoe.records == {Contest(Level.HARD, "classic", 30): Record(wins=1, losses=1)}
    assert zoe.feats == {Feat.WIN, Feat.BEAT_HARD, Feat.CROWD}
    assert dasha.feats == {Feat.WIN, Feat.CROWD}
    assert not (dasha.records or bo.records or bo.feats)
    assert family.former_ids == {DELETED: ""}


def test_line_ups_open_with_their_scores_the_latest_first(sample):
    session = opened(sample("v1-ids"))
    assert scores_of_line_ups(session) == [
        [(ZOE, 1), (DASHA, 0)],
        [(BO, 0), ("Easy", 0)],
        [(DASHA, 0), (ZOE, 1), ("Easy", 0)],
        [(ZOE, 1), ("Hard", 1)],
    ]
    assert [line_up.setup.first_to for line_up in session.family.line_ups] == [2, 1, 1, 1]
    assert session.settings.now.setup.players == (ZOE, DASHA)


def test_a_line_up_with_a_rival_that_this_version_lacks_is_kept_and_not_offered(sample):
    folder = sample("v1-ids")
    path = folder / "family.json"
    family = read(path)
    newer = family["line_ups"][-1]
    newer["setup"]["seats"][1]["player"] = "fiendish"
    newer["wins"] = {ZOE: 1, "Fiendish": 1}
    path.write_text(json.dumps(family))
    with open_session(folder, "--players", "Zoë,medium") as session:
        assert session.asked_for.line_up not in [setup.line_up for setup in session.line_ups()]
        session.remember(session.asked_for)
    assert read(path)["line_ups"][-1] == newer


def test_two_unfinished_games_open_the_latest_first(sample):
    latest, earlier = opened(sample("v1-ids")).unfinished.games
    assert (latest.id, latest.setup.players, latest.starter) == ("e0610111fccf6895", (ZOE, DASHA), 1)
    assert (latest.position.scores, latest.series) == ((0, 5), Series(first_to=2, wins=(1, 0)))
    assert (earlier.id, earlier.setup.players) == ("9825117c0d934854", (BO, "Easy"))
    assert (earlier.position.scores, earlier.position.turn_total) == ((9, 0), 3)


def test_past_games_open_with_a_guest_where_a_deleted_person_sat(sample):
    history = opened(sample("v1-ids")).history
    assert [(game.setup.players, game.scores) for game in history.games] == [
        ((ZOE, "Hard"), (30, 0)),
        ((ZOE, "Hard"), (4, 30)),
        ((DASHA, ZOE, "Player 2", "Easy"), (30, 0, 0, 0)),
        ((DASHA, ZOE, "Easy"), (3, 30, 0)),
        ((ZOE, DASHA), (30, 0)),
    ]
    assert (history.skills(ZOE), history.skills(DASHA)) == ((1, 0, 1, 1), (1, 0))


def test_a_version_3_game_opens_with_its_latecomer_level_with_whoever_was_last(sample):
    folder = sample("v3-latecomer")
    assert read(folder / "game-3.json")["version"] == 3
    (game,) = opened(folder).unfinished.games
    assert (game.id, game.setup.players, game.joined) == ("5ae501fcc8051e6e", (ZOE, "Gentle", BO), [3])
    assert (game.position.scores, game.position.seat, game.position.turn_total) == ((5, 3, 3), 0, 2)


def test_a_version_2_history_rebuilds_its_game_with_a_latecomer(sample):
    folder = sample("v3-latecomer")
    assert read(folder / "history.json")["version"] == 2
    game = opened(folder).history.games[-1]
    assert (game.setup.players, game.joined, game.winners) == ((DASHA, "Medium", BO), (3,), (0,))
    match = game.rebuilt()
    assert (match.events[0].before.scores, match.position.scores) == ((0, 0), (30, 6, 4))


@pytest.mark.parametrize("name", ["v1-ids", "v3-latecomer"])
def test_opening_changes_nothing(sample, name):
    folder = sample(name)
    before = contents(folder)
    opened(folder)
    assert contents(folder) == before


def test_version_2_waiting_files_add_a_rename_and_a_win_once(sample):
    folder = sample("v2-waiting")
    assert [read(path)["version"] for path in folder.glob("*.waiting.json")] == [2, 2]
    for _run in range(2):
        session = opened(folder)
        bea = session.people.with_id(BO)
        assert (bea.name, bea.games, bea.wins, bea.best_turn) == ("Bea", 2, 1, 30)
        assert bea.records == {Contest(Level.MEDIUM, "classic", 30): Record(wins=1)}
        assert bea.feats == {Feat.WIN, Feat.BEAT_MEDIUM}
        assert session.people.with_id(DASHA).wins_over(bea) == 1
        assert scores_of_line_ups(session)[0] == [(BO, 1), ("Medium", 0)]
        assert [game.setup.english_names for game in session.history.games[5:]] == [
            ("Даша", "Medium", "Bea"),
            ("Bea", "Medium"),
        ]
        assert not list(folder.glob("*.waiting.json"))
