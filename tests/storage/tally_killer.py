"""`killer` for a kiosk's files and the settings: `python -m tests.storage.tally_killer DIR N FILE`.

The child adds to some tallies again and again. After a kill each must be as last saved, or one step on.
"""

import sys
import time
from pathlib import Path
from random import Random

from pig.storage.kiosk_days import KioskDaysFile
from tests.session.sessions import DUEL, FIRST_SEAT_WINS, open_session, play, results
from tests.storage.children import Child, unwritable


class Kiosk:
    flags = "--kiosk", *DUEL
    failing_files = None, "kiosk.days.json"  # the faces in kiosk.json can wait only in memory

    def step(session):
        session.note_visitor(last_press=0, language="en")
        play(session, FIRST_SEAT_WINS)
        session.forget_visitor()
        session.folder.wait()

    def tallies(session):
        days = KioskDaysFile(session.folder, read_only=True).days
        return (
            results(session)[0],
            sum(session.stats.visitors.faces) / 2,  # two rolls win
            sum(day.figures["visits"] for day in days),
            sum(day.figures["finished"] for day in days),
        )

    def following(tallies):
        return tuple(tally + 1 for tally in tallies)


class Settings:
    flags = ()
    failing_files = (None,)  # a setting has no file to wait in

    def step(session):
        (volume,) = Settings.following(Settings.tallies(session))
        session.settings.change(volume=volume)
        session.folder.wait()

    def tallies(session):
        return (session.settings.now.volume,)

    def following(tallies):
        return ((tallies[0] + 1) % 100,)


FILES = {"kiosk": Kiosk, "settings": Settings}


def add_until_killed(folder, file, failing_file, pipe):
    with unwritable(failing_file), open_session(folder, *file.flags) as session:
        while True:
            file.step(session)
            assert failing_file or not session.folder.notices, session.folder.notices
            pipe.send("saved")


def saves_before_a_kill(folder, file, random):
    child = Child(add_until_killed, folder, file, random.choice(file.failing_files))
    began = time.monotonic()
    child.hear()
    time.sleep(random.uniform(0, time.monotonic() - began))  # anywhere in the next save, on any disk
    return len(child.kill())


def on_disk(folder, file):
    with open_session(folder, *file.flags) as session:
        session.folder.wait()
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
