"""Kills a family's evenings at random moments: `python -m tests.storage.family_killer DIR N`.

The family keeps twelve games going. People are added, renamed, merged and deleted, and change their wind-up
pigs. In some runs one file cannot be written, so that its results wait.

Each step follows from its number, so a twin that is never killed can take the same steps. After a kill, all
that the saves open to must be as the twin was after the last finished step, or all as after the next. Only a
copy is opened for that, so recovering is left to the next child, which may be killed while it does so.
"""

import json
import shutil
import sys
import time
from collections import Counter, deque
from contextlib import ExitStack
from dataclasses import replace
from itertools import count
from pathlib import Path
from random import Random

from pig.family.people import Person
from pig.match.setup import FIRST_PLAYER, FIRST_SETUP, new_seat
from pig.rules.position import Move
from pig.session.unfinished import MOST_UNFINISHED
from pig.strategy.levels import Level
from pig.strategy.wind_up import Rule
from pig.ui.shell.draft import Draft
from pig.ui.shell.roster import Roster
from tests.households import NAMES
from tests.session.sessions import open_session, results
from tests.storage.children import Child, unwritable

PEOPLE = 7
UNHARMED_STEPS = PEOPLE + 1 + MOST_UNFINISHED  # so that even the first kill meets twelve games
FAILING_FILES = None, None, "stats.json", "family.json", "history.json"


class Step:
    """One thing that the family does, which a kill must leave either done or not done."""

    def __init__(self, session, number):
        self._session = session
        self._chance = Random(number)
        self._roster = Roster(session, Draft(session))
        self._people = session.people.people
        self._named = [person for person in self._people if person.has_name]
        self.take = self._choose()

    @property
    def can_wait(self):
        """Whether it is promised to outlast a run in which its file cannot be written."""
        return self.take not in (self.add, self.add_unnamed, self.wind_up)

    def _choose(self):
        if len(self._named) < PEOPLE:
            return self.add
        if len(self._named) == len(self._people):
            return self.add_unnamed
        if len(self._session.unfinished.games) < MOST_UNFINISHED:
            return self.start
        weights = {self.move: 24, self.rename: 3, self.merge: 2, self.wind_up: 2, self.delete: 1}
        (take,) = self._chance.choices(list(weights), list(weights.values()))
        return take

    def _free_name(self):
        return self._chance.choice([name for name in NAMES if not self._session.people.called(name)])

    def add(self):
        self._roster.add(self._free_name())

    def add_unnamed(self):
        self._session.family.welcome([Person(self._session.people.id_for_first_player, FIRST_PLAYER).seat])

    def start(self):
        """Begin a game for a line-up that has none."""
        while True:
            people = self._chance.sample(self._people, self._chance.choice((1, 1, 2, 3)))
            seats = [replace(person.seat, look=look) for look, person in enumerate(people)]
            if len(seats) == 1:
                seats.append(new_seat(seats, self._chance.choice(list(Level))))
            setup = replace(FIRST_SETUP, seats=tuple(seats), goal=10)
            if not self._session.unfinished.of(setup):
                self._session.start(setup)
                return

    def move(self):
        game = self._chance.choice(self._session.unfinished.games)
        game.apply(Move.ROLL, (self._chance.choice((1, 6, 6, 6)),))
        self._session.save(game)

    def rename(self):
        self._roster.rename(self._chance.choice(self._named).id, self._free_name())

    def merge(self):
        """Let the unnamed player turn out to be someone whom they have never met, or else someone new."""
        unnamed = self._session.people.called(FIRST_PLAYER)
        names = [heir.name for heir in self._named if not self._roster.objection(heir.name, asker=unnamed)]
        if names:
            self._roster.rename(unnamed.id, self._chance.choice(names))
        else:
            self._roster.delete(unnamed.id)

    def wind_up(self):
        rule = Rule(hold=self._chance.randrange(10, 40), dash=self._chance.randrange(10, 40))
        self._roster.keep_wind_up(self._chance.choice(self._people).id, rule)

    def delete(self):
        self._roster.delete(self._chance.choice(self._named).id)


def state_of(session):
    """Return all that a kill could harm. Ids are random, so each is given as its person's present name."""
    family = session.people

    def who(id):
        person = family.with_id(id)
        return person and person.name

    def seats(setup):
        return [(seat.name, who(seat.person), seat.level) for seat in setup.seats]

    return {
        "people": [
            replace(person, id="", beaten={who(loser): times for loser, times in person.beaten.items()})
            for person in family.people
        ],
        "games counted": (family.games, results(session)),
        "line-ups": [
            (seats(line.setup), session.wins_between(line.setup)) for line in session.family.line_ups
        ],
        "unfinished games": [(seats(game.setup), game.events) for game in session.unfinished.games],
        "past games": [(seats(game.setup), game.moves) for game in session.history.games],
    }


def live_until_killed(folder, first_step, failing_file, pipe):
    with ExitStack() as failure:
        failure.enter_context(unwritable(failing_file))
        with open_session(folder) as session:
            session.folder.wait()
            pipe.send(first_step)
            for number in count(first_step):
                step = Step(session, number)
                if not step.can_wait:
                    failure.close()
                step.take()
                session.folder.wait()
                pipe.send(number + 1)


def steps_before_a_kill(folder, steps, random, gaps):
    """Return how many steps are finished in all. `gaps` is how long the latest steps and launches took."""
    child = Child(live_until_killed, folder, steps, random.choice(FAILING_FILES))
    for _ in range(random.randrange(0 if gaps else 1, 6)):
        began = time.monotonic()
        child.hear()
        gaps.append(time.monotonic() - began)
    time.sleep(random.uniform(0, random.choice(gaps)))
    return max(child.kill(), default=steps)


def state_on_disk(folder, copy):
    shutil.rmtree(copy, ignore_errors=True)
    shutil.copytree(folder, copy)
    with open_session(copy) as session:
        state = state_of(session)
    assert not session.folder.notices, session.folder.notices
    assert not list(copy.glob("*.waiting.json")), "a result is still waiting"
    return state


def main(root, kills):
    folder = root / "killed"
    for saves in (folder, root / "twin"):
        with open_session(saves) as session:
            for number in range(UNHARMED_STEPS):
                Step(session, number).take()
    random, gaps, seen, steps = Random(1), deque(maxlen=20), Counter(), UNHARMED_STEPS
    for _ in range(kills):
        finished = steps_before_a_kill(folder, steps, random, gaps)
        seen.update(path.name for path in folder.glob("*.waiting.json"))
        found = state_on_disk(folder, root / "copy")
        with open_session(root / "twin") as twin:
            while steps < finished or (steps == finished and state_of(twin) != found):
                step = Step(twin, steps)
                step.take()
                steps += 1
                seen[step.take.__name__] += 1
            expected = state_of(twin)
        for part in expected:
            assert found[part] == expected[part], f"{part}, step {steps}: {found[part]} != {expected[part]}"
    print(json.dumps(seen))


if __name__ == "__main__":
    main(Path(sys.argv[1]), int(sys.argv[2]))
