"""A session at home: it keeps the settings, the family, the last set-up and the unfinished game."""

from dataclasses import replace
from datetime import date

from pig.family.people import MOST_PEOPLE
from pig.family.seating import Change
from pig.i18n import _, counted
from pig.match.match import Match
from pig.match.prizes import Rosette
from pig.match.setup import Setup, Way, is_unnamed
from pig.match.summary import Summary
from pig.rules.variant import Variant
from pig.session.judge import Judge
from pig.session.options import Options
from pig.session.session import Session
from pig.storage.family import FamilyFile
from pig.storage.folder import Folder
from pig.storage.game import GameFile
from pig.storage.history import HistoryFile
from pig.storage.past_games import past_game
from pig.storage.settings import SettingsFile
from pig.storage.stats import StatsFile


def _is_group(setup: Setup) -> bool:
    """Whether a set-up is for three or more."""
    return len(setup.seats) > 2


class DesktopSession(Session):
    """A session that keeps everything: settings, records, people, past games and the game in progress.

    Opening it loads every file, and counts a finished game that the last run left behind. `asked_for` is the
    set-up that the flags name, if they name one. A second copy of Pig on the same folder counts its results
    too, but leaves game.json to the first.
    """

    def __init__(self, options: Options) -> None:
        """Open the saves. Raise ValueError if the flags do not fit the saved set-up."""
        folder = Folder(options.data_dir)
        settings = SettingsFile(folder, options.settings)
        self.asked_for = options.setup(settings.now.setup) if options.names_a_game else None
        super().__init__(options, folder, settings, StatsFile(folder, "stats"))
        self.family = FamilyFile(folder, earlier=(settings.now.setup, settings.now.group))
        self.history = HistoryFile(folder)
        self._judge = Judge(self.history, self.thinker, self.spare_thinker)
        if self.asked_for and options.players:
            self.asked_for = self.family.now.recognised(self.asked_for)
        if folder.claim("game"):
            self._game_file = GameFile(folder)
            self.unfinished = self._game_file.load()
        else:
            folder.notices.append(_("Pig is already running. Wins count here too, but games are not kept."))
        if self.unfinished and self.unfinished.is_over:  # the last run ended before it could delete the game
            self._count(self.unfinished)

    @property
    def is_newcomer(self) -> bool:
        return not self.settings.now.has_played

    def note_result_seen(self) -> None:
        self.settings.change(has_played=True)

    def count_for_family(self, game: Summary, tour: tuple[Variant, Rosette] | None = None) -> None:
        before = self._rosette_count()
        self.family.count(game, tour)
        if self._rosette_count() > before:
            self.rosette_game = game.id

    def _keep_for_later(self, match: Match) -> None:
        setup = match.setup
        if setup.people:
            saved_people = tuple(seat for seat in setup.people if self.family.now.at(setup, seat))
            self.history.add(past_game(match, saved_people, date.today()))

    def work_in_background(self) -> bool:
        return self._judge.work() or super().work_in_background()

    def _rosette_count(self) -> int:
        return sum(len(person.rosettes) for person in self.family.now.people)

    def change_seats(self, change: Change) -> None:
        """Apply a change in a person to their seats in the saved set-ups and the unfinished game."""
        saved = self.settings.now
        group = change(saved.group) if _is_group(saved.group) else saved.group
        self.settings.change(setup=change(saved.setup), group=group)
        if self.unfinished and change(self.unfinished.setup) != self.unfinished.setup:
            self.unfinished.setup = change(self.unfinished.setup)
            self.save(self.unfinished)

    @property
    def is_counted(self) -> bool:
        return super().is_counted and self.family.is_saved and self.history.is_saved

    def _welcome(self, setup: Setup) -> None:
        """Save each new name as a person, or say that they play as a guest.

        One game's head start does not become their usual one.
        """
        named = [replace(seat, head_start=0) for seat in setup.named_people if not is_unnamed(seat.name)]
        self.family.welcome(named)
        for seat in named:
            if not self.family.now.find(seat.name):
                notice = counted(
                    "Pig has room for {count} people, so {name} plays as a guest.",
                    MOST_PEOPLE,
                    name=seat.name,
                )
                self.folder.notices.append(notice)

    def _remember(self, setup: Setup) -> None:
        """Save the set-up's people, and make it the one that the menu offers next."""
        self._welcome(setup)
        if any(seat.level and seat.name for seat in setup.seats):
            return  # a computer that took over a person's seat stays only for this session
        kept = setup
        if setup == self.asked_for:  # or a flag's head starts, match and way would follow into the next run
            even = [replace(seat, head_start=0) for seat in setup.seats]
            kept = replace(setup.with_seats(even), first_to=1, way=Way.TURNS)
        group = kept if _is_group(kept) else self.settings.now.group
        self.settings.change(setup=kept, group=group)
