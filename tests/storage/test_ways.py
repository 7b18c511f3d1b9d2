"""Saved games of one die for all and of real dice. The game wrote the samples: never edit them."""

import json
import shutil
from pathlib import Path

import pytest

from pig.match.setup import Way
from tests.session.sessions import open_session, play, read

SAMPLES = Path(__file__).parent / "samples"


def sample(name, tmp_path):
    return Path(shutil.copytree(SAMPLES / name, tmp_path / name))


def test_one_die_for_all_opens_mid_round(tmp_path):
    with open_session(sample("v2-together", tmp_path)) as session:
        match, now = session.unfinished.latest, session.unfinished.latest.record.now
        assert not session.folder.notices
    assert (match.setup.way, match.setup.english_names, match.series) == (
        "together",
        ("Zoë", "Даша", "Gentle"),
        (2, (0, 0, 0)),
    )
    assert (now.number, now.scores, now.standing, now.total) == (2, (4, 5, 9), (0, 2), 5)


def test_real_dice_open_with_their_undo(tmp_path):
    with open_session(sample("v2-real-dice", tmp_path)) as session:
        match = session.unfinished.latest
    assert (match.setup.way, match.can_undo) == (Way.REAL_DICE, True)
    assert (match.position.scores, match.position.seat, match.position.turn_total) == ((9, 0), 1, 8)


def test_an_ordinary_game_is_still_open_to_version_1(tmp_path):
    folder = sample("v2-together", tmp_path)
    with open_session(folder, "--players", "Zoë,Даша,gentle") as session:
        play(session, "4")
    saved = read(folder / "game.json")
    assert (saved["version"], "way" in saved["setup"]) == (1, False)


@pytest.mark.parametrize(
    "move", ["bank", "bank 1", "bank 3", "bank -1", "bank 0 2", "give-up", "roll 7", "roll 2 2"]
)
def test_an_illegal_move_is_named_and_the_file_kept(tmp_path, move):
    folder = sample("v2-together", tmp_path)
    saved = read(folder / "game.json")
    (folder / "game.json").write_text(json.dumps(saved | {"moves": [*saved["moves"], move]}))
    with open_session(folder) as session:
        assert session.unfinished.latest is None
        assert move in session.folder.notices[0]
    assert read(folder / "game.damaged-1.json")["moves"][-1] == move


def test_a_way_that_an_older_pig_left_beside_another_variant_is_dropped(tmp_path):
    setup = read(SAMPLES / "v2-together" / "game.json")["setup"] | {"variant": "swine"}
    (tmp_path / "settings.json").write_text(json.dumps({"version": 1, "setup": setup}))
    with open_session(tmp_path) as session:
        assert (session.settings.now.setup.variant.id, session.settings.now.setup.way) == ("swine", Way.TURNS)
