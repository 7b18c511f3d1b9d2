"""Sittings without a window, for tests that need many games or care only about the files."""

import json
from contextlib import closing

from pig.cli.flags import parse
from pig.cli.playing import options_from
from pig.rules.position import Move
from pig.sitting.sitting import Sitting

DUEL = "--players", "Ann,easy", "--goal", "10"
FIRST_SEAT_WINS = "6 6"
SECOND_SEAT_WINS = "2 bank 6 6"


def sit(folder, *flags):
    return closing(Sitting(options_from(parse(["--data-dir", str(folder), *flags]))))


def play(sitting, script="", match=None):
    """Make and save moves like "4 3 bank" or "6,6", in a new game unless one is given."""
    if match is None:
        sitting.forget_games()
        match = sitting.start(sitting.asked_for or sitting.offer[0])
    for word in script.split():
        if word[0].isdigit():
            match.replay(Move.ROLL, tuple(map(int, word.split(","))))
        else:
            match.replay(Move(word))
        sitting.save(match)
    sitting.folder.wait()
    return match


def results(sitting):
    """Wins, losses and ties, over every record."""
    return tuple(sum(record[column] for record in sitting.stats.now.records) for column in (3, 4, 5))


def saved_results(folder):
    with sit(folder) as sitting:
        assert not sitting.folder.notices
        return results(sitting)


def read(path):
    return json.loads(path.read_bytes())


def contents(folder):
    return {path.name: path.read_bytes() for path in folder.glob("*.json")}
