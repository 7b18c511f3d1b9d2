"""The saved people. Each is known by a lasting id, and a name is only a label."""

from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field

from pig.family.record import Contest, Record
from pig.family.workshop import FIRST_RULE
from pig.match.ids import id_from_name
from pig.match.names import is_same_name, likeness
from pig.match.prizes import PRIZES, USUAL_OUTFIT, Feat, Outfit, Prize, Rosette
from pig.match.setup import FIRST_PLAYER, Seat, shown_name
from pig.strategy.levels import Level
from pig.strategy.wind_up import Rule

MOST_PEOPLE = 24


@dataclass(frozen=True)
class Person:
    """Someone whom the game remembers: their pig, their results, and how far they are on the Tour.

    Games, matches, history and waiting results all refer to a person by `id`, which never changes. The prizes
    that they own are not stored, but follow from their rosettes and feats.
    """

    id: str
    name: str
    look: int = 0
    outfit: Outfit = USUAL_OUTFIT
    head_start: int = 0
    is_little: bool = False
    games: int = 0
    wins: int = 0
    cups: int = 0  # matches won
    best_turn: int = 0
    beaten: Mapping[str, int] = field(default_factory=dict)  # how often, by the loser's id
    records: Mapping[Contest, Record] = field(default_factory=dict)  # from racing a rival alone
    raced: frozenset[str] = frozenset()  # the stalls whose race they have finished, by variant id
    rosettes: frozenset[tuple[str, Rosette]] = frozenset()  # each with its stall's variant id
    feats: frozenset[Feat] = frozenset()
    wind_up: Rule = FIRST_RULE  # the cards of the pig that they are building in the workshop

    @staticmethod
    def new_in(seat: Seat) -> "Person":
        """Return the person in a seat as they are before anything has been saved of them."""
        return Person(seat.person, seat.name, look=seat.look, outfit=seat.outfit)

    @property
    def shown_name(self) -> str:
        return shown_name(self.name)

    @property
    def has_name(self) -> bool:
        """Whether this is anyone but the first player, who is saved as "Player 1" until they give a name."""
        return self.name != FIRST_PLAYER

    @property
    def seat(self) -> Seat:
        """The seat that this person takes in a game."""
        return Seat(
            self.name,
            level=None,
            look=self.look,
            head_start=self.head_start,
            outfit=self.outfit,
            person=self.id,
            is_little=self.is_little,
        )

    @property
    def wind_up_seat(self) -> Seat:
        """The seat that this person's wind-up pig takes. It looks like their own pig, with a key."""
        outfit = self.outfit._replace(has_key=True)
        return Seat(self.name, level=None, look=self.look, outfit=outfit, rule=self.wind_up)

    def wins_over(self, other: "Person") -> int:
        """Return how often this person has beaten the other."""
        return self.beaten.get(other.id, 0)

    def record_against(self, level: Level) -> Record:
        """Return this person's record against a rival, over every variant and goal."""
        return Record.total(record for contest, record in self.records.items() if contest.level is level)

    def has_won(self, prize: Prize) -> bool:
        return prize.feat in self.feats if prize.feat else len(self.rosettes) >= prize.rosettes

    @property
    def prizes(self) -> tuple[Prize, ...]:
        """The prizes that this person has won, and so may wear."""
        return tuple(filter(self.has_won, PRIZES))


@dataclass(frozen=True)
class Family:
    """Everyone who is saved on this computer.

    It never changes: the family's file in `pig.storage` makes a new one for each edit. The unnamed first
    player is kept like anyone else, but does not count towards the limit on people.

    An id can outlive its person, in a game that a second copy of Pig is playing or in a result that is still
    waiting to be counted. `former_ids` says what became of each, so that such a result goes to the right
    person, or to nobody.
    """

    people: tuple[Person, ...] = ()
    games: int = 0
    former_ids: Mapping[str, str] = field(default_factory=dict)  # who each is now; empty if they were deleted

    def with_id(self, id: str) -> Person | None:
        """Return the person who has or once had this id, or None."""
        present = self.former_ids.get(id, id)
        return next((person for person in self.people if person.id == present), None)

    def called(self, name: str) -> Person | None:
        """Return the person with this name, however it is written, or None."""
        namesakes = [person for person in self.people if is_same_name(person.name, name)]
        # An older Pig may have saved both İpek and ipek, and then each must still find their own.
        closest = [person for person in namesakes if likeness(person.name) == likeness(name)]
        return next(iter(closest or namesakes), None)

    def in_seat(self, seat: Seat) -> Person | None:
        """Return the saved person in a seat. It is None for a computer, a guest, or someone not saved yet.

        The name decides only if the id has never been seen, as when two copies of Pig each add one newcomer.
        """
        if not seat.person or self.has_deleted(seat.person):
            return None
        return self.with_id(seat.person) or self.called(seat.name)

    @property
    def id_for_first_player(self) -> str:
        """The id of an unnamed first player who is not saved yet.

        It is the same every time, so that they find their unfinished game. Once they take a name they keep
        that id, and the next unnamed player gets the next of a fixed chain.
        """
        id = id_from_name(FIRST_PLAYER)
        while self.with_id(id) or id in self.former_ids:
            id = id_from_name(id)
        return id

    def has_deleted(self, id: str) -> bool:
        return self.former_ids.get(id) == ""

    @property
    def room(self) -> int:
        """How many more people can be saved."""
        return MOST_PEOPLE - sum(person.has_name for person in self.people)

    @property
    def is_full(self) -> bool:
        return self.room <= 0

    def has_room_for(self, seat: Seat) -> bool:
        """Whether the newcomer in this seat could be saved."""
        if not seat.person or self.has_deleted(seat.person):
            return False
        return seat.name == FIRST_PLAYER or not self.is_full

    def rarest_look(self, looks: Sequence[int]) -> int:
        """Return the one of these pigs that the fewest people have.

        Someone new is given it, so that each has a pig of their own for as long as there are enough.
        """
        owners = Counter(person.look for person in self.people)
        return min(looks, key=lambda look: owners[look])
