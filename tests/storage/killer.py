"""Kills child processes at random moments of play: `python -m tests.storage.killer DIR N [FLAGS]`.

They say on a pipe what they are about to do and what has reached the disk.
"""

import sys
import time
from pathlib import Path
from random import Random
from statistics import median

from pig.rules.position import Move
from pig.storage.history import GAMES_KEPT
from pig.strategy.review import Review
from pig.strategy.solver import solved
from tests.session.sessions import DUEL, open_session, results, start, think
from tests.storage.children import Child
from tests.strategy.tables import judged


def play_until_killed(folder, flags, seed, pipe):
    def say(stage, match):
        pipe.send((stage, match.id, len(match.events), match.position.winners))

    with open_session(folder, *DUEL, *flags, "--seed", str(seed)) as session:
        while True:
            match = session.unfinished.latest or start(session, session.asked_for)
            match.make(Move.ROLL, session.dice)
            say("saving", match)
            session.save(match)
            think(session)
            assert not session.folder.notices, session.folder.notices
            say("saved", match)


def hear_until_won(child, wanted_stage):
    while True:
        stage, _id, _moves, winners = child.hear()
        if stage == wanted_stage and winners:
            return


def start_and_kill(folder, flags, random, endings):
    """Returns all that the child said. `endings` is how long it has taken to save a finished game."""
    child = Child(play_until_killed, folder, flags, random.randrange(1_000_000))
    if len(endings) < 3:
        hear_until_won(child, "saving")
        began = time.monotonic()
        hear_until_won(child, "saved")
        endings.append(time.monotonic() - began)
    elif random.random() < 0.3:  # a finished game is many writes, and the later ones must be hit too
        hear_until_won(child, "saving")
        time.sleep(random.uniform(0, median(endings)))
    else:
        for _ in range(random.randrange(6)):
            child.hear()
        time.sleep(random.uniform(0, 0.006))
    return child.kill()


def series_so_far(winners, counted):
    """The standing in a run of matches to 2 wins. `winners` are by game id, in the order played."""
    wins = [0, 0]
    for (seat,) in (seats for id, seats in winners.items() if id in counted):
        wins[seat] += 1
        if wins[seat] == 2:
            wins = [0, 0]
    return tuple(wins)


def check_history(history, ann, finished, skills):
    """`finished` are the counted games' ids, in order. `skills` gains each game's, once it is judged."""
    assert [game.id for game in history.games] == finished[-GAMES_KEPT:], "a past game was lost or doubled"
    for game in history.games:
        if game.is_judged and game.id not in skills:
            steps = judged(game.rebuilt().events, solved(*game.setup.table_key))
            skills[game.id] = Review(tuple(steps)).skill(0)
    expected = [round(skill, 3) for skill in skills.values() if skill is not None][-GAMES_KEPT:]
    assert list(history.skills(ann)) == expected, "a skill was lost or doubled"


def main(folder, kills, flags):
    random, counted, on_disk, winners = Random(1), set(), {}, {}
    skills, endings = {}, []
    for _ in range(kills):
        said = start_and_kill(folder, flags, random, endings)
        finished = {id for _, id, _, won in said if won}
        shown = {id for stage, id, _, won in said if stage == "saved" and won}
        winners |= {id: won for _, id, _, won in said if won}
        on_disk |= {id: moves for stage, id, moves, _ in said if stage == "saved"}
        with open_session(folder) as session:
            assert not session.folder.notices, session.folder.notices
        counted |= finished & set(session.stats.now.counted) | shown
        assert sum(results(session)) == len(counted), "a game was lost or counted twice"
        family = session.family.now
        assert family.games == len(counted), "the family lost a game or counted it twice"
        assert sum(person.wins for person in family.people) == results(session)[0]
        ann = family.people[0].id if family.people else ""
        check_history(session.history, ann, [id for id in winners if id in counted], skills)
        if session.unfinished.latest and session.unfinished.latest.series:
            assert session.unfinished.latest.series.wins == series_so_far(winners, counted), (
                "the match is out of step"
            )
        for id in on_disk.keys() - counted:
            assert session.unfinished.latest.id == id, "the game in progress was lost"
            assert len(session.unfinished.latest.events) - on_disk[id] in (0, 1)
            on_disk[id] = len(session.unfinished.latest.events)
    assert len(skills) > len(counted) // 2, "too few games were judged to tell"
    print(len(counted))


if __name__ == "__main__":
    main(Path(sys.argv[1]), int(sys.argv[2]), sys.argv[3:])
