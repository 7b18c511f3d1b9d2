"""A seeded household lives with Pig, and a plain ledger says what each of its people must end up with.

The ledger knows nothing of ids. It has one object for each human being, whatever they are called just now.
"""

from collections import Counter
from contextlib import ExitStack, nullcontext
from dataclasses import dataclass, field
from random import Random

import pytest

from pig.family import seating
from pig.match.names import unlike
from pig.match.prizes import Rosette
from pig.match.setup import FIRST_PLAYER, Setup, new_seat, seat_players
from pig.rules.registry import CLASSIC
from pig.strategy.levels import Level
from pig.ui.shell.draft import Draft
from pig.ui.shell.roster import Roster
from tests.session.sessions import open_session, play, start
from tests.storage.test_waiting import unreadable

NAMES = ("Red", "Blue", "Green", "Gold", "Pink")  # few, so that a name often passes to someone else


@dataclass(eq=False)
class Human:
    name: str
    games: int = 0
    wins: int = 0
    cups: int = 0
    has_rosette: bool = False
    beaten: Counter = field(default_factory=Counter)
    against: Counter = field(default_factory=Counter)  # by level and whether they won
    is_deleted: bool = False
    heir: "Human | None" = None

    @property
    def now(self):
        if self.heir:
            return self.heir.now
        return None if self.is_deleted else self


class Ledger:
    def __init__(self):
        self.humans = []
        self.past_games = {}  # each seat's human or None, by the game's id

    @property
    def living(self):
        return [human for human in self.humans if human.now is human]

    def called(self, name):
        """Return whoever has this name, who is someone new if nobody has."""
        known = [human for human in self.living if human.name == name]
        if not known:
            self.humans.append(Human(name))
        return known[0] if known else self.humans[-1]

    def rename(self, human, name):
        if human := human.now:
            human.name = unlike([other.name for other in self.living if other is not human], name)

    def delete(self, human):
        if human := human.now:
            human.is_deleted = True

    def merge(self, human, heir):
        if not (human.now and heir.now) or human.now is heir.now:
            return
        human = human.now
        heir = heir.now
        human.heir = heir
        heir.games += human.games
        heir.wins += human.wins
        heir.cups += human.cups
        heir.has_rosette |= human.has_rosette
        heir.beaten += human.beaten
        heir.against += human.against

    def count(self, game, seated):
        (winner,) = game.position.winners
        present = as_now(seated)
        for seat, human in enumerate(present):
            if human:
                human.games += 1
                human.wins += seat == winner
                human.cups += game.series_after is not None and game.series_after.winner == seat
                if game.counts_against:
                    human.against[game.counts_against, seat == winner] += 1
        if present[winner]:
            present[winner].beaten.update(
                other for other in present if other and other is not present[winner]
            )
        if any(present):
            self.past_games[game.id] = present


def as_now(seated):
    return [human.now if human else None for human in seated]


def sits_twice(seated):
    """Whether one human has two seats. A copy that is behind could offer that, but nobody would accept."""
    present = [human.now for human in seated if human and human.now]
    return len(set(present)) < len(present)


class Copy:
    """One running copy of Pig."""

    def __init__(self, folder, *, cannot_open_family=False):
        self._closing = ExitStack()
        self.cannot_open_family = cannot_open_family
        self._closing.enter_context(
            unreadable(folder / "family.json") if cannot_open_family else nullcontext()
        )
        self.session = self._closing.enter_context(open_session(folder))
        self.roster = Roster(self.session, Draft(self.session))

    def close(self):
        self._closing.close()


class Household:
    """Does one thing at a time to Pig, and writes the same thing in the ledger."""

    def __init__(self, folder, seed):
        self.folder = folder
        self.chance = Random(seed)
        self.ledger = Ledger()
        self.humans = {}  # by the id under which a screen showed them
        self.seated = {}  # by game
        self.copies = [Copy(folder)]
        self.done = Counter()

    def live(self, steps):
        doings = [self.add, self.start, self.start, self.finish, self.finish, self.finish, self.rename]
        doings += [self.add, self.delete, self.merge, self.hand_over, self.win_rosette, self.relaunch]
        doings += [self.catch_up, self.merge]
        for _ in range(steps):
            copy = self.chance.choice(self.copies)
            doing = self.chance.choice(doings)
            self.done[doing.__name__] += bool(doing(copy))
            for each in self.copies:
                each.session.folder.wait()
        for copy in self.copies:
            copy.close()

    def someone(self, copy):
        people = copy.session.people.people
        return self.chance.choice(people) if people else None

    def add(self, copy):
        name = self.chance.choice((self.chance.choice(NAMES), FIRST_PLAYER))
        if copy.cannot_open_family or copy.session.people.called(name):
            return False
        self.humans[copy.roster.add(name).id] = self.ledger.called(name)
        return True

    def start(self, copy):
        people = copy.session.people.people
        if not people:
            return False
        names = [
            person.name for person in self.chance.sample(people, self.chance.randint(1, min(3, len(people))))
        ]
        rivals = [self.chance.choice((Level.EASY, Level.MEDIUM))] if len(names) == 1 else []
        typed = Setup(seat_players([*names, *rivals]), goal=10, first_to=self.chance.choice((1, 2)))
        setup = seating.recognised(copy.session.people, typed)
        seated = [self.humans.get(seat.person) for seat in setup.seats]
        if sits_twice(seated):
            return False
        self.seated[start(copy.session, setup).id] = seated
        return True

    def finish(self, copy):
        if not copy.session.unfinished.games:
            return False
        game = self.chance.choice(copy.session.unfinished.games)
        play(copy.session, "1 " * self.chance.randrange(3) + "6 6", game)
        self.ledger.count(game, self.seated[game.id])
        if game.following():
            self.seated[copy.session.unfinished.latest.id] = list(self.seated[game.id])
        return True

    def hand_over(self, copy):
        games = [game for game in copy.session.unfinished.games if len(game.setup.people) > 1]
        if not games:
            return False
        game = self.chance.choice(games)
        index = self.chance.choice(game.setup.people)
        others = seating.others_than(game.setup, index)
        free = [person.seat for person in copy.session.people.people if person.id not in game.setup.line_up]
        player = self.chance.choice([new_seat(others, Level.HARD), *free])
        if sits_twice([*self.seated[game.id], self.humans.get(player.person)]):
            return False
        game.hand_over(index, seating.beside(others, player))
        copy.session.save(game)
        self.seated[game.id][index] = self.humans.get(player.person)
        return True

    def rename(self, copy):
        person = self.someone(copy)
        name = self.chance.choice(NAMES)
        if person is None or copy.session.people.called(name):
            return False
        copy.roster.rename(person.id, name)
        self.ledger.rename(self.humans[person.id], name)
        return True

    def merge(self, copy):
        unnamed = copy.session.people.called(FIRST_PLAYER)
        heir = self.someone(copy)
        if unnamed is None or heir is unnamed or copy.roster.objection(heir.name, asker=unnamed):
            return False
        pair = {self.humans[unnamed.id].now, self.humans[heir.id].now}
        if any(pair <= set(as_now(seated)) for seated in self.seated.values()):
            return False
        copy.roster.rename(unnamed.id, heir.name)
        self.ledger.merge(self.humans[unnamed.id], self.humans[heir.id])
        return True

    def delete(self, copy):
        person = self.someone(copy)
        if person is None or self.chance.random() < 0.6:
            return False
        copy.roster.delete(person.id)
        self.ledger.delete(self.humans[person.id])
        return True

    def win_rosette(self, copy):
        person = self.someone(copy)
        if person is None:
            return False
        copy.roster.give_rosette(person.id, CLASSIC, Rosette.PUZZLES)
        if human := self.humans[person.id].now:
            human.has_rosette = True
        return True

    def catch_up(self, copy):
        copy.session.work_in_background()
        return True

    def relaunch(self, _copy):
        """Close everything, and open one copy, or two, or one that cannot open the family's file."""
        for copy in self.copies:
            copy.close()
        how = self.chance.choice(("one", "two", "two", "held"))
        is_held = how == "held" and (self.folder / "family.json").exists()
        self.copies = [Copy(self.folder, cannot_open_family=is_held)]
        self.copies[0].session.folder.wait()
        if how == "two":
            self.copies.append(Copy(self.folder))
        self.done[how] += 1
        return True


def results_in_ledger(ledger):
    def beaten(human):
        losers = Counter()
        for loser, times in human.beaten.items():
            if loser.now and loser.now is not human:
                losers[loser.now.name] += times
        return losers

    return {
        human.name: (human.games, human.wins, human.cups, human.has_rosette, beaten(human), human.against)
        for human in ledger.living
    }


def results_in_pig(family):
    def results(person):
        beaten = Counter({other.name: person.wins_over(other) for other in family.people})
        against = Counter()
        for level in Level:
            against[level, True], against[level, False], _ties = person.record_against(level)
        return person.games, person.wins, person.cups, bool(person.rosettes), +beaten, +against

    return {person.name: results(person) for person in family.people}


def names_in_ledger(seated):
    return [human.name if human else None for human in as_now(seated)]


def names_in_pig(setup):
    return [seat.name if seat.person else None for seat in setup.seats]


@pytest.mark.parametrize("seeds", [range(3), pytest.param(range(3, 40), marks=pytest.mark.sweep)], ids=str)
def test_every_result_stays_with_the_human_who_earned_it(tmp_path, monkeypatch, seeds):
    monkeypatch.setattr("pig.storage.savefile._LOAD_WAIT_SECONDS", 0)
    monkeypatch.setattr("pig.storage.writer._HELD_SECONDS", 0)
    done = Counter()
    for seed in seeds:
        household = Household(tmp_path / str(seed), seed)
        household.live(steps=150)
        done += household.done
        ledger = household.ledger
        with open_session(household.folder) as session:
            assert results_in_pig(session.people) == results_in_ledger(ledger), seed
            past = {game.id: names_in_pig(game.setup) for game in session.history.games if game.people}
            expected = {id: names_in_ledger(seated) for id, seated in ledger.past_games.items()}
            assert past == {id: names for id, names in expected.items() if any(names)}, seed
            for game in session.unfinished.games:
                assert names_in_pig(game.setup) == names_in_ledger(household.seated[game.id]), seed
    assert min(done[doing] for doing in ("merge", "delete", "rename", "hand_over", "two", "held")) > 0, done
