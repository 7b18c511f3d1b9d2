"""The saved people, as the screens see and change them."""

from collections.abc import Mapping
from dataclasses import replace

from pig.family import seating
from pig.family.people import MOST_PEOPLE, Family, Person
from pig.family.winnings import Winnings, winnings_of
from pig.i18n import _, counted
from pig.match.ids import new_id
from pig.match.prizes import Feat, Outfit, Rosette
from pig.match.setup import FIRST_PLAYER, Seat, free_looks, is_reserved
from pig.rules.variant import Variant
from pig.session.desktop import DesktopSession
from pig.storage.history import HistoryFile
from pig.strategy.wind_up import Rule
from pig.ui.shell.draft import Draft


class Roster:
    """The family, as the screens see and change it. People are passed by their ids.

    A person appears in the family's file, in past games, in unfinished games and on the title. Each change
    made here reaches all of those, so that no scene has to know where they are.

    A second copy of Pig can delete someone while a scene holds their id. What is then done to that id is done
    to nobody.
    """

    def __init__(self, session: DesktopSession, draft: Draft) -> None:
        self._session = session
        self._file = session.family
        self._draft = draft

    @property
    def family(self) -> Family:
        return self._file.now

    @property
    def history(self) -> HistoryFile:
        return self._session.history

    @property
    def people(self) -> tuple[Person, ...]:
        """Everyone who can be chosen: the saved people, and a first player who has not been saved yet."""
        seats = self._draft.setup.seats
        unsaved = [Person.new_in(seat) for seat in seats if seat.person and not self.family.in_seat(seat)]
        people = (*unsaved, *self.family.people)
        return people or (Person(self.family.id_for_first_player, FIRST_PLAYER),)

    def person(self, id: str) -> Person:
        """Return the person with this id, to show. If they have been deleted, return the likeliest."""
        return self._find(id) or self.likeliest

    def _find(self, id: str) -> Person | None:
        return self.family.with_id(id) or next((person for person in self.people if person.id == id), None)

    @property
    def likeliest(self) -> Person:
        """Who is most likely to be holding the controls: whoever was chosen last, or else played last."""
        return self._find(self._draft.turned_to) or self.by_last_played()[0]

    def by_last_played(self) -> list[Person]:
        """Return everyone, the likeliest to be holding the controls first.

        Those on the title come before the rest. Next, whoever played alone more lately comes first, and then
        whoever played in company more lately.
        """
        on_title = self._draft.setup.line_up
        setups = [line_up.setup for line_up in self._file.line_ups]
        alone_first = sorted(setups, key=lambda setup: len(setup.people) > 1)
        lately = [player for setup in alone_first for player in setup.players]

        def unlikeliness(person: Person) -> tuple[bool, int]:
            place = lately.index(person.id) if person.id in lately else len(lately)
            return person.id not in on_title, place

        return sorted(self.people, key=unlikeliness)

    def pig_on_title(self, id: str) -> int | None:
        """Return the pig that a person has on the starting line, which may be borrowed, or None."""
        setup = self._draft.setup
        index = setup.seat_of(id)
        return None if index is None else setup.seats[index].look

    def turn_to(self, id: str) -> None:
        """Make the Tour, trophies and workshop open for this person, until a game or a new title."""
        self._draft.turned_to = id

    # Names.

    def objection(self, name: str, *, asker: Person | None = None) -> str:
        """Say why the asker, or someone new, cannot have this name. It is empty if they can."""
        is_unchanged = asker is not None and name in (asker.name, asker.shown_name)
        if not name or is_unchanged:
            return ""
        if is_reserved(name):
            return _("Pig uses that name itself. Please pick another.")
        owner = self.family.called(name)
        if owner:
            may_have_it = asker is not None and (asker.id == owner.id or self._could_be(asker, owner))
            return "" if may_have_it else _("That name is taken. Please pick another.")
        needs_room = asker is None or not asker.has_name  # the unnamed first player takes up none
        if needs_room and self.family.is_full:
            return counted("Pig has room for {count} people. Delete someone first.", MOST_PEOPLE)
        return ""

    def _could_be(self, asker: Person, owner: Person) -> bool:
        """Whether the asker is unnamed and could be the owner. Nobody sits beside or beats themselves."""
        if asker.has_name or owner.wins_over(asker) or asker.wins_over(owner):
            return False
        setups = (
            self._draft.setup,
            *(game.setup for game in self._session.unfinished.games),
            *(game.setup for game in self.history.games),
        )
        return not any({asker.id, owner.id} <= setup.line_up for setup in setups)

    def heir(self, name: str, *, asker: Person) -> Person | None:
        """Return the other person who has this name, into whom the asker would be merged, or None."""
        owner = self.family.called(name)
        return owner if owner and owner.id != asker.id else None

    def add(self, name: str) -> Person:
        """Save someone new, on the least used pig. Ask for any `objection` first."""
        # Someone on the title may not be saved yet, and would lose their pig to a newcomer who is.
        seats = self._draft.setup.seats
        unsaved = [seat for seat in seats if seat.person and not self.family.in_seat(seat)]
        # Of pigs that are equally rare, those that no guest or borrower is on come first.
        look = self.family.rarest_look([*free_looks(seats), *free_looks(unsaved)] or free_looks(()))
        seat = Seat(name, level=None, look=look, person=new_id())
        self._file.welcome([seat])
        return self.person(seat.person)

    def rename(self, id: str, name: str) -> None:
        """Rename someone. The unnamed first player may turn out to be someone known, and become them."""
        person = self._find(id)
        if person is None:
            return
        if heir := self.heir(name, asker=person):
            self._file.merge(person.id, heir=heir.id)
        else:
            self._file.welcome([person.seat])  # the first player may not have been saved yet
            self._file.rename(person.id, name)
        self._session.follow_family()

    def delete(self, id: str) -> None:
        """Delete someone. They leave the title if they can, and any seat that stays becomes a guest's."""
        setup = self._draft.setup
        index = setup.seat_of(id)
        if index is not None:
            self._draft.change(seating.unseated(setup, index) or setup)
        self._file.delete(id)
        self._session.follow_family()

    # What they bring to a game, and win in one.

    def dress(self, id: str, outfit: Outfit) -> None:
        if person := self._find(id):
            self.change(replace(person, outfit=outfit))

    def give_pigs(self, looks: Mapping[str, int]) -> dict[int, int]:
        """Give people these pigs, by their ids. Return the pig that each one on the title has turned into."""
        before = self._draft.setup.seats
        for person in self.people:
            if looks.get(person.id, person.look) != person.look:
                self._file.keep_habits(replace(person.seat, look=looks[person.id]))
        self._session.follow_family()
        return {old.look: new.look for old, new in zip(before, self._draft.setup.seats, strict=True)}

    def change(self, person: Person) -> None:
        """Save a person's pig, outfit and head start, and whether they are little.

        A new head start shows on the title at once. An unfinished game keeps the one that it began with.
        """
        has_new_start = person.head_start != self.person(person.id).head_start
        self._file.keep_habits(person.seat)
        self._session.follow_family()
        setup = self._draft.setup
        index = setup.seat_of(person.id)
        if has_new_start and index is not None and not self._draft.tour_race:
            self._draft.change(seating.in_place_of(setup, index, person.seat))
            self.turn_to(person.id)  # choosing has just forgotten whose screens are open

    def keep_wind_up(self, id: str, rule: Rule) -> None:
        if person := self._find(id):
            self._file.keep_wind_up(person.seat, rule)

    def give_rosette(self, id: str, stall: Variant, rosette: Rosette) -> Winnings | None:
        """Give a rosette that was won outside a game. Return what to present, or None if they had it."""
        person = self._find(id)
        if person is None:
            return None
        self._file.give_rosette(person.seat, stall, rosette)
        return winnings_of(person, rosette=(stall.id, rosette))

    def give_feat(self, id: str, feat: Feat) -> Winnings | None:
        """Credit a feat that was done outside a game. Return what to present, or None if it is not new."""
        person = self._find(id)
        if person is None:
            return None
        if feat not in person.feats:
            self._file.give_feat(person.seat, feat)
        return winnings_of(person, feats=[feat])

    def reset_results(self) -> None:
        """Erase everyone's results and past games. The people stay, with their rosettes and prizes."""
        self.history.reset()
        self._file.reset_results()
