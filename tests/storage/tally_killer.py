"""`killer` for kiosk.json and settings.json: `python -m tests.storage.tally_killer DIR N FILE`.

The child adds to some tallies again and again. After a kill each must be as last saved, or one step on.
"""

import multiprocessing
import sys
import time
from contextlib import suppress
from pathlib import Path
from random import Random

from tests.session.sessions import DUEL, FIRST_SEAT_WINS, open_session, play, results


class Kiosk:
    flags = "--kiosk", *DUEL

    def step(session):
        play(session, FIRST_SEAT_WINS)

    def tallies(session):
        return results(session)[0], sum(session.stats.visitors.faces) / 2  # two rolls win

    def following(tallies):
        return tuple(tally + 1 for tally in tallies)


class Settings:
    flags = ()

    def step(session):
        (volume,) = Settings.following(Settings.tallies(session))
        session.settings.change(volume=volume)
        session.folder.wait()

    def tallies(session):
        return (session.settings.now.volume,)

    def following(tallies):
        return ((tallies[0] + 1) % 100,)


FILES = {"kiosk": Kiosk, "settings": Settings}


def add_until_killed(folder, file, pipe):
    pipe.send("started")
    with open_session(folder, *file.flags) as session:
        while True:
            file.step(session)
            assert not session.folder.notices, session.folder.notices
            pipe.send("saved")


def saves_before_a_kill(folder, file, random):
    context = multiprocessing.get_context("spawn" if sys.platform == "win32" else "fork")
    reading, writing = context.Pipe(duplex=False)
    child = context.Process(target=add_until_killed, args=(folder, file, writing))
    child.start()
    writing.close()
    with reading:
        reading.recv()
        began = time.monotonic()
        said = [reading.recv()]
        time.sleep(random.uniform(0, time.monotonic() - began))  # anywhere in the next save, on any disk
        child.kill()
        child.join()
        assert child.exitcode < 0, "it ended before it was killed"
        with suppress(EOFError, BrokenPipeError):
            while True:
                said.append(reading.recv())
    return len(said)


def on_disk(folder, file):
    with open_session(folder, *file.flags) as session:
        assert not session.folder.notices, session.folder.notices
        return file.tallies(session)


def main(folder, kills, file):
    random, saves, tallies = Random(1), 0, on_disk(folder, file)
    for _ in range(kills):
        for _ in range(saves_before_a_kill(folder, file, random)):
            saves, tallies = saves + 1, file.following(tallies)
        allowed, tallies = zip(tallies, file.following(tallies), strict=True), on_disk(folder, file)
        assert all(tally in pair for tally, pair in zip(tallies, allowed, strict=True)), "lost or doubled"
    print(saves)


if __name__ == "__main__":
    main(Path(sys.argv[1]), int(sys.argv[2]), FILES[sys.argv[3]])
