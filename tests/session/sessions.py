"""Sessions without a window, for tests that need many games or care only about the files."""

import json
from contextlib import closing

from pig.cli.flags import parse
from pig.cli.playing import options_from
from pig.rules.position import Move
from pig.session.opening import session_for
from tests.waiting import eventually

DUEL = "--players", "Ann,easy", "--goal", "10"
FIRST_SEAT_WINS = "6 6"
SECOND_SEAT_WINS = "2 bank 6 6"


def open_session(folder, *flags):
    return closing(session_for(options_from(parse(["--data-dir", str(folder), *flags]))))


def start(session, setup):
    """Start a game as the Play button does."""
    session.remember(setup)
    return session.start(setup)


def id_of(session, name):
    return session.people.called(name).id


def play(session, script="", match=None):
    """Make and save moves like "4 3 bank" or "6,6", in a new game unless one is given."""
    if match is None:
        session.forget_games()
        match = start(session, session.offer[0] if session.options.kiosk else session.asked_for)
    for word in script.split():
        if word[0].isdigit():
            match.apply(Move.ROLL, tuple(map(int, word.split(","))))
        else:
            match.apply(Move(word))
        session.save(match)
    session.folder.wait()
    return match


def think(session):
    """Do all the slow work, as the game would in spare time."""

    def is_done():
        while session.work_on_review() or session.thinker.work() or session.work_in_background():
            pass
        return not (session.thinker.is_busy or session.spare_thinker.is_busy)

    eventually(is_done)
    session.folder.wait()


def results(session):
    """Wins, losses and ties, over every record."""
    return tuple(sum(record[column] for record in session.stats.now.records) for column in (3, 4, 5))


def saved_results(folder):
    with open_session(folder) as session:
        assert not session.folder.notices
        return results(session)


def read(path):
    return json.loads(path.read_bytes())


def contents(folder):
    return {path.name: path.read_bytes() for path in folder.glob("*.json")}
