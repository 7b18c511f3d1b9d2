"""Kills child processes at random moments of play: `python -m tests.storage.killer DIR N [FLAGS]`.

Children are forked from this warm process, which has no threads, so that a kill is cheap. Windows has to
start each afresh. They say on a pipe what they are about to do and what has reached the disk.
"""

import multiprocessing
import sys
import time
from contextlib import suppress
from pathlib import Path
from random import Random

from pig.rules.position import Move
from tests.session.sessions import DUEL, open_session, results


def play_until_killed(folder, flags, seed, pipe):
    def say(stage, match):
        pipe.send((stage, match.id, len(match.events), match.position.winners))

    pipe.send("started")
    with open_session(folder, *DUEL, *flags, "--seed", str(seed)) as session:
        while True:
            match = session.unfinished or session.start(session.asked_for)
            match.make(Move.ROLL, session.dice)
            say("saving", match)
            session.save(match)
            session.folder.wait()
            assert not session.folder.notices, session.folder.notices
            say("saved", match)


def start_and_kill(folder, flags, random):
    """Returns all that the child said."""
    context = multiprocessing.get_context("spawn" if sys.platform == "win32" else "fork")
    reading, writing = context.Pipe(duplex=False)
    child = context.Process(
        target=play_until_killed, args=(folder, flags, random.randrange(1_000_000), writing)
    )
    child.start()
    writing.close()
    with reading:
        assert reading.recv() == "started"
        said = [reading.recv() for _ in range(random.randrange(6))]
        time.sleep(random.uniform(0, 0.006))
        child.kill()
        child.join()
        assert child.exitcode < 0, "it ended before it was killed"
        with suppress(EOFError, BrokenPipeError):
            while True:
                said.append(reading.recv())
    return said


def series_so_far(winners, counted):
    """The standing in a run of matches to 2 wins. `winners` are by game id, in the order played."""
    wins = [0, 0]
    for (seat,) in (seats for id, seats in winners.items() if id in counted):
        wins[seat] += 1
        if wins[seat] == 2:
            wins = [0, 0]
    return tuple(wins)


def main(folder, kills, flags):
    random, counted, on_disk, winners = Random(1), set(), {}, {}
    for _ in range(kills):
        said = start_and_kill(folder, flags, random)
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
        if session.unfinished and session.unfinished.series:
            assert session.unfinished.series.wins == series_so_far(winners, counted), (
                "the match is out of step"
            )
        for id in on_disk.keys() - counted:
            assert session.unfinished.id == id, "the game in progress was lost"
            assert len(session.unfinished.events) - on_disk[id] in (0, 1)
            on_disk[id] = len(session.unfinished.events)
    print(len(counted))


if __name__ == "__main__":
    main(Path(sys.argv[1]), int(sys.argv[2]), sys.argv[3:])
