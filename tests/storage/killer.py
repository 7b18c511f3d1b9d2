"""Plays games in child processes and kills them at random moments: `python -m tests.storage.killer DIR N`.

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


def play_until_killed(folder, seed, pipe):
    def say(stage, match):
        pipe.send((stage, match.id, len(match.events), match.is_over))

    pipe.send("started")
    with open_session(folder, *DUEL, "--seed", str(seed)) as session:
        while True:
            match = session.unfinished or session.start(session.asked_for)
            match.make(Move.ROLL, session.dice)
            say("saving", match)
            session.save(match)
            session.folder.wait()
            assert not session.folder.notices, session.folder.notices
            say("saved", match)


def start_and_kill(folder, random):
    """Returns all that the child said."""
    context = multiprocessing.get_context("spawn" if sys.platform == "win32" else "fork")
    reading, writing = context.Pipe(duplex=False)
    child = context.Process(target=play_until_killed, args=(folder, random.randrange(1_000_000), writing))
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


def main(folder, kills):
    random, counted, on_disk = Random(1), set(), {}
    for _ in range(kills):
        said = start_and_kill(folder, random)
        finished = {id for _, id, _, is_over in said if is_over}
        shown = {id for stage, id, _, is_over in said if stage == "saved" and is_over}
        on_disk |= {id: moves for stage, id, moves, _ in said if stage == "saved"}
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
