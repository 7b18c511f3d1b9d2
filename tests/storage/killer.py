"""Plays games in child processes and kills them at random moments: `python -m tests.storage.killer DIR N`.

Children are forked from this warm process, which has no threads, so that each kill lands in the saving and
not in Python's start-up. They say on a pipe what they are about to do and what has reached the disk.
"""

import os
import signal
import sys
import time
import traceback
from pathlib import Path
from random import Random

from pig.rules.position import Move
from tests.session.sessions import DUEL, open_session, results


def play_until_killed(folder, seed, pipe):
    def say(stage, match):
        os.write(pipe, f"{stage} {match.id} {len(match.events)} {int(match.is_over)}\n".encode())

    with open_session(folder, *DUEL, "--seed", str(seed)) as session:
        while True:
            match = session.unfinished or session.start(session.asked_for)
            match.make(Move.ROLL, session.dice)
            say("saving", match)
            session.save(match)
            session.folder.wait()
            assert not session.folder.notices, session.folder.notices
            say("saved", match)


def fork_and_kill(folder, random):
    """Returns all that the child said."""
    reading, writing = os.pipe()
    seed = random.randrange(1_000_000)
    if (child := os.fork()) == 0:
        try:
            play_until_killed(folder, seed, writing)
        except BaseException:
            traceback.print_exc()
        os._exit(1)
    os.close(writing)
    with os.fdopen(reading) as pipe:
        lines = [pipe.readline() for _ in range(random.randrange(6))]
        time.sleep(random.uniform(0, 0.006))
        os.kill(child, signal.SIGKILL)
        assert os.waitstatus_to_exitcode(os.waitpid(child, 0)[1]) == -signal.SIGKILL
        return [line.split() for line in lines + pipe.readlines()]


def main(folder, kills):
    random, counted, on_disk = Random(1), set(), {}
    for _ in range(kills):
        said = fork_and_kill(folder, random)
        finished = {id for _, id, _, is_over in said if is_over == "1"}
        shown = {id for stage, id, _, is_over in said if (stage, is_over) == ("saved", "1")}
        on_disk |= {id: int(moves) for stage, id, moves, _ in said if stage == "saved"}
        with open_session(folder) as session:
            assert not session.folder.notices, session.folder.notices
        counted |= finished & set(session.stats.now.counted) | shown
        assert sum(results(session)) == len(counted), "a game was lost or counted twice"
        for id in on_disk.keys() - counted:
            assert session.unfinished.id == id, "the game in progress was lost"
            assert len(session.unfinished.events) - on_disk[id] in (0, 1)
            on_disk[id] = len(session.unfinished.events)
    print(len(counted))


if __name__ == "__main__":
    main(Path(sys.argv[1]), int(sys.argv[2]))
