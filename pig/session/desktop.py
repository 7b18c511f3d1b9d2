"""A session at home: it keeps the settings, the family, the line-ups and their unfinished games."""

from dataclasses import replace
from datetime import date

from pig.family import seating
from pig.family.line_ups import wins_between
from pig.family.people import MOST_PEOPLE, Family
from pig.family.winnings import Winnings, winnings_in
from pig.i18n import _, counted
from pig.match.match import Match
from pig.match.setup import FIRST_SETUP, Seat, Setup, Way, is_unnamed
from pig.match.summary import Summary
from pig.session.judge import Judge
from pig.session.options import Options
from pig.session.session import Session
from pig.session.unfinished import MOST_UNFINISHED, UnfinishedGames
from pig.storage.family import FamilyFile
from pig.storage.folder import Folder
from pig.storage.game import GameFile
from pig.storage.history import HistoryFile
from pig.storage.past_games import past_game
from pig.storage.settings import SettingsFile
from pig.storage.stats import StatsFile


def _is_first_setup(setup: Setup) -> bool:
    """Whether this is what the settings hold before any game, even if its player has since taken a name."""
    return setup.players == FIRST_SETUP.players and setup.with_rules_of(FIRST_SETUP) == setup


def _without_one_off_flags(setup: Setup) -> Setup:
    """Return a set-up without the flags' head starts, match and way, which hold for one run only."""
    even = [replace(seat, head_start=0) for seat in setup.seats]
    return replace(setup.with_seats(even), first_to=1, way=Way.TURNS)


class DesktopSession(Session):
    """A session that keeps everything: settings, records, people, past games and unfinished games.

    Opening it loads every file, and counts any finished game that the last run left behind. `asked_for` is
    the set-up that the flags name, if they name one. A second copy of Pig on the same folder counts its
    results too, but leaves the files of unfinished games to the first.

    Only family.json says who a person is. The other files hold ids, with names beside them for a reader, and
    `follow_family` brings those names up to date. If a kill comes between the two, the next run does it.
    """

    def __init__(self, options: Options) -> None:
        """Open the saves. Raise ValueError if the flags do not fit the saved set-up."""
        folder = Folder(options.data_dir)
        settings = SettingsFile(folder, options.settings)
        typed = options.setup(settings.now.setup) if options.names_a_game else None
        super().__init__(options, folder, settings, StatsFile(folder, "stats"))
        self.unfinished = self._open_unfinished()
        unfinished = (game.setup for game in self.unfinished.games)
        self.family = FamilyFile(folder, earlier=(settings.now.setup, settings.now.group, *unfinished))
        self.history = HistoryFile(folder)
        self._last_won: dict[str, tuple[Winnings, ...]] = {}  # by the id of the last game to be counted
        self._judge = Judge(self.history, self.thinker, self.spare_thinker)
        self.family.fill_in(self.history.games)
        self.follow_family()
        for game in self.unfinished.games:
            if game.is_over:  # the last run ended before it could delete the game
                self._count(game)
        self.asked_for = self._seated(typed) if typed else None

    def _seated(self, typed: Setup) -> Setup:
        """Return the flags' set-up with the family in it. Without `--players`, its seats already have ids."""
        if self.options.players:
            return seating.recognised(self.people, typed)
        return seating.dressed(self.people, typed)

    def _open_unfinished(self) -> UnfinishedGames:
        """Load the unfinished games, unless another copy of Pig is running and has their files."""
        if self.folder.claim("game"):
            numbers = range(1, MOST_UNFINISHED + 1)
            return UnfinishedGames([GameFile(self.folder, number) for number in numbers])
        self.folder.notices.append(_("Pig is already running. Wins count here too, but games are not kept."))
        return UnfinishedGames()

    @property
    def is_newcomer(self) -> bool:
        return not self.settings.now.has_played

    def note_result_seen(self) -> None:
        self.settings.change(has_played=True)

    def work_in_background(self) -> bool:
        return self._catch_up() or self._judge.work() or super().work_in_background()

    # Who is who.

    @property
    def people(self) -> Family:
        return self.family.now

    def follow_family(self) -> None:
        """Bring every seat up to date with the family. Call this after any change to a person."""
        family = self.people
        self.history.follow(family)
        saved = self.settings.now
        self.settings.change(
            setup=seating.named(family, saved.setup), group=seating.named(family, saved.group)
        )
        for game in self.unfinished.games:
            has_new_names = seating.named(family, game.everyone) != game.everyone
            game.everyone = seating.dressed(family, game.everyone)
            if not any(seat.person for seat in game.setup.seats):
                game.rosette = None  # whoever finishes it has not come that far on the Tour
            if has_new_names:
                self.unfinished.save_again(game)

    def _catch_up(self) -> bool:
        """Take in what a second copy of Pig has done to the family, and return whether that took a slice."""
        before = self.people
        if not self.family.catch_up():
            return False
        if self.people != before:
            self.follow_family()
        return True

    # Line-ups.

    def line_ups(self) -> list[Setup]:
        """Return each group that has played lately or has a game waiting, the latest first.

        Everyone in them has their present name and their usual head start.
        """
        saved = self.settings.now
        noted = [line_up.setup for line_up in self.family.line_ups]
        unfinished = [game.setup for game in self.unfinished.games if not game.rosette]
        # An older Pig noted no line-ups, but its settings hold its last set-up and its last of 3 or more.
        older = [setup for setup in (saved.setup, saved.group) if not _is_first_setup(setup)]
        found: dict[frozenset[str], Setup] = {}
        for setup in (*noted, *unfinished, *older):
            dressed = seating.dressed(self.people, setup)
            found.setdefault(dressed.line_up, dressed)
        return [seating.with_usual_head_starts(self.people, setup) for setup in found.values()]

    def wins_between(self, setup: Setup) -> tuple[int, ...]:
        """Return the score between a set-up's players so far, as each seat's wins."""
        if setup.opponent and self._has_been_the_only_player(setup.named_people[0]):
            # stats.json pools everyone, but reaches back further than a person's own record in family.json.
            record = self.stats.now.record(setup.variant, setup.opponent, setup.goal)
            return tuple(record.losses if seat.level else record.wins for seat in setup.seats)
        return wins_between(self.people, self.family.line_ups, setup)

    def _has_been_the_only_player(self, seat: Seat) -> bool:
        """Whether there is no sign of another person, past or present, or of a guest who raced a rival."""
        family = self.people
        duels = (line_up.setup for line_up in self.family.line_ups if line_up.setup.opponent)
        has_had_guest = any(not duel.named_people[0].person for duel in duels)
        has_had_deletion = any(map(family.has_deleted, family.former_ids))
        has_others = any(person is not family.in_seat(seat) for person in family.people)
        return bool(seat.person) and not (has_others or has_had_deletion or has_had_guest)

    def remember(self, setup: Setup, *, is_tour: bool = False) -> None:
        """Save the set-up's people, and make it the one that the title shows next time.

        A race of the Tour has its own rival and rules, so for that the title shows its person's usual game.
        """
        if not setup.people and setup != self.asked_for:
            return  # whoever handed over the last seat still wants to find themselves on the title
        self._welcome(setup)
        if setup == self.asked_for:
            kept = _without_one_off_flags(setup)
        elif is_tour:
            kept = self._usual_game_of(setup.named_people[0])
        else:
            kept = setup
        if setup.people:
            self.family.note_line_up(kept)
        is_group = len(kept.seats) > 2
        self.settings.change(setup=kept, group=kept if is_group else self.settings.now.group)

    def keep_title(self, setup: Setup) -> None:
        self.family.save_what_was_put_off()  # an older Pig's people may be written only in the last set-up
        self.settings.change(setup=setup)

    def _usual_game_of(self, seat: Seat) -> Setup:
        """Return the game that a person last played alone against rivals, or else a first one."""
        for setup in self.line_ups():
            if len(setup.people) == 1 and setup.seat_of(seat.person) is not None:
                return setup
        return seating.first_game(self.people, seat)

    def _welcome(self, setup: Setup) -> None:
        """Save each new name as a person, or say that they play as a guest.

        One game's head start does not become their usual one.
        """
        named = [replace(seat, head_start=0) for seat in setup.named_people if not is_unnamed(seat.name)]
        self.family.welcome(named)
        for seat in named:
            if not self.people.in_seat(seat):
                notice = counted(
                    "Pig has room for {count} people, so {name} plays as a guest.",
                    MOST_PEOPLE,
                    name=seat.name,
                )
                self.folder.notices.append(notice)

    # Results.

    @property
    def is_counted(self) -> bool:
        return super().is_counted and self.family.is_saved and self.history.is_saved

    def winnings(self, match: Match) -> tuple[Winnings, ...]:
        return () if match.is_practice else self._winnings_in(match.summary)

    def _winnings_in(self, game: Summary) -> tuple[Winnings, ...]:
        if game.id in self._last_won:  # it has been counted, so nothing in it would look new any more
            return self._last_won[game.id]
        return winnings_in(game, self.people)

    def _count_for_family(self, game: Summary) -> None:
        self._last_won = {game.id: self._winnings_in(game)}
        self.family.count(game)

    def _keep_for_later(self, match: Match) -> None:
        if match.setup.people:
            game = past_game(match, date.today())
            self.history.add(game._replace(setup=seating.named(self.people, game.setup)))
