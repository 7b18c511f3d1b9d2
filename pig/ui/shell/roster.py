"""The saved people, as the screens change them. A change reaches every seat that the person has."""

from dataclasses import replace
from functools import partial

from pig.family import seating
from pig.family.people import MOST_PEOPLE, Family, Person
from pig.i18n import _, counted
from pig.match.names import likeness
from pig.match.prizes import Outfit, Rosette
from pig.match.setup import FIRST_PLAYER, Seat, free_looks, is_reserved, is_unnamed
from pig.rules.variant import Variant
from pig.session.desktop import DesktopSession
from pig.storage.history import HistoryFile
from pig.ui.shell.draft import Draft


class Roster:
    """The family, as the screens see and change it.

    A person appears in the family's file, in past games, in the saved line-ups and in the draft. Each change
    made here reaches all of those, so that no scene has to know where they are.
    """

    def __init__(self, session: DesktopSession, draft: Draft) -> None:
        self._session = session
        self._file = session.family
        self._draft = draft
        self.last_visitor = ""  # whom the Tour was last switched to

    @property
    def family(self) -> Family:
        return self._file.now

    @property
    def history(self) -> HistoryFile:
        return self._session.history

    def person(self, name: str) -> Person:
        """Return the person of this name. One who has not been saved yet has no results."""
        setup = self._draft.setup
        index = seating.seat_of(setup, name)
        unsaved = (
            Person(name)
            if index is None
            else Person(name, setup.seats[index].look, setup.seats[index].outfit)
        )
        return self.family.find(name) or unsaved

    @property
    def is_first_name_due(self) -> bool:
        """Whether nobody has a name yet, so that the first to be given is the seated first player's."""
        is_seated = seating.seat_of(self._draft.setup, FIRST_PLAYER) is not None
        return is_seated and all(person.name == FIRST_PLAYER for person in self.family.people)

    @property
    def likeliest(self) -> str:
        """Who is most likely to be holding the controls."""
        seated = [seat.name for seat in self._draft.setup.named_people]
        saved = [person.name for person in self.family.people]
        candidates = (self.last_visitor, *seated, *saved, FIRST_PLAYER)
        return next(name for name in candidates if name in (*saved, FIRST_PLAYER))

    def objection(self, old: str, new: str) -> str:
        """Why someone called `old`, or nothing if they are new, cannot be called `new`. Empty if they can."""
        if new in ("", old):
            return ""
        if is_reserved(new):
            return _("Pig uses that name itself. Please pick another.")
        if likeness(new) == likeness(old):
            return ""
        owner = self.family.find(new)
        is_saved = not is_unnamed(old) and self.family.find(old)
        if owner and (is_saved or not old or self._is_someone_else(owner, old)):
            return _("That name is taken. Please pick another.")
        if not owner and not is_saved and self.family.is_full:
            return counted("Pig has room for {count} people. Delete someone first.", MOST_PEOPLE)
        return ""

    def _is_someone_else(self, owner: Person, unnamed: str) -> bool:
        """Whether these must be two people, since nobody sits beside themselves or has beaten themselves."""
        player = self.person(unnamed)
        is_seated = seating.seat_of(self._draft.setup, owner.name) is not None
        return is_seated or bool(owner.wins_over(player) or player.wins_over(owner))

    def heir(self, old: str, new: str) -> Person | None:
        """Who would get, for good, what an unnamed player has earned, if that player took this name."""
        player = self.person(old)
        has_earned = is_unnamed(old) and (player.games or player.rosettes)
        return self.family.find(new) if has_earned and likeness(new) != likeness(old) else None

    def add(self, name: str) -> Person:
        look = self.family.rarest_look(free_looks(()))
        self._file.welcome([Seat(name, None, look)])
        return self.person(name)

    def rename(self, old: str, new: str) -> str:
        """Rename someone and return the name as saved: an unnamed player may turn out to be someone known."""
        owner = self.family.find(new) if is_unnamed(old) else None
        new = owner.name if owner else new
        index = seating.seat_of(self._draft.setup, old)
        if self.family.find(old) or old == FIRST_PLAYER:
            self.history.rename(old, new)  # first: after a kill, renaming again mends all
            self._file.rename(old, new)
            self._everywhere(partial(seating.renamed, old=old, new=new))
        else:  # a guest, who may be someone else at another table
            table = self._draft.setup.seats
            self._everywhere(
                lambda setup: seating.renamed(setup, old, new) if setup.seats == table else setup
            )
        if index is None:
            self.add(new)
        elif owner:
            self._draft.choose(seating.in_place_of(self._draft.setup, index, owner.seat))
        else:
            self._file.welcome([self._draft.setup.seats[index]])
        return new

    def delete(self, name: str) -> None:
        self.history.remove(name)
        self._file.remove(name)
        game = self._session.unfinished
        if game and seating.seat_of(game.setup, name) is not None:
            game.rosette = None  # whoever finishes it has not come that far on the Tour
        self._everywhere(partial(seating.forgotten, name=name))

    def keep_habits(self, seat: Seat) -> None:
        self._file.keep_habits(seat)

    def dress(self, name: str, outfit: Outfit) -> None:
        self._file.keep_habits(replace(self.person(name).seat, outfit=outfit))
        self._everywhere(partial(seating.dressed, name=name, outfit=outfit))

    def give_rosette(self, name: str, stall: Variant, rosette: Rosette) -> None:
        self._file.give_rosette(self.person(name).seat, stall, rosette)

    def reset_results(self) -> None:
        self.history.reset()
        self._file.reset_results()

    def _everywhere(self, change: seating.Change) -> None:
        self._draft.change(change)
        self._session.change_seats(change)
