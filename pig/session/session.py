"""The games of one run: starting, saving, resuming and counting them."""

from collections import Counter

from pig.match.dice import Dice
from pig.match.match import Match
from pig.match.setup import Setup
from pig.session.offer import kiosk_offer
from pig.session.options import Options, on_even_terms
from pig.storage.folder import Folder
from pig.storage.game import GameFile
from pig.storage.settings import SettingsFile
from pig.storage.stats import Choices, StatsFile
from pig.strategy.review import Review, review
from pig.strategy.thinker import Thinker


class Session:
    def __init__(self, options: Options) -> None:
        """Raises ValueError if the flags do not fit the saved set-up."""
        self.options = options
        self.is_kiosk = options.kiosk
        self.folder = Folder(options.data_dir)
        self.settings = SettingsFile(self.folder, options.settings, read_only=self.is_kiosk)
        self.offer = kiosk_offer(options, self.settings.now) if self.is_kiosk else ()
        is_asked = options.names_a_game and not self.is_kiosk
        self.asked_for = options.setup(self.settings.now.setup) if is_asked else None

        self.stats = StatsFile(self.folder, "kiosk" if self.is_kiosk else "stats")
        self.dice = Dice(options.seed, options.dice)
        self.thinker = Thinker()
        self.unfinished: Match | None = None
        self.tally: Counter[int] = Counter()  # wins by seat, while the set-up stays the same
        self._started: Match | None = None
        self._previous: Match | None = None  # the last to be finished
        self._unreviewed: Match | None = None
        self._review: tuple[Match, Review] | None = None

        self._game_file = GameFile(self.folder) if not self.is_kiosk and self.folder.claim("game") else None
        if self._game_file:
            self.unfinished = self._game_file.load()
        elif not self.is_kiosk:
            self.folder.notices.append("Pig is already running. Wins count here too, but games are not kept.")
        if self.unfinished and self.unfinished.is_over:  # the last run ended between the two files
            self._count(self.unfinished)

    def would_discard(self, setup: Setup) -> bool:
        return bool(setup.people and self.unfinished and self.unfinished.events)

    def start(self, setup: Setup) -> Match:
        starter = 0
        if self._previous and self._previous.setup == setup:
            starter = (self._previous.starter + 1) % len(setup.seats)
        else:
            self.forget_games()
        has_stand_in = any(seat.level and seat.name for seat in setup.seats)  # only for this session
        if not self.is_kiosk and not has_stand_in:
            # Head starts from a flag would otherwise follow the player into the next run's menu.
            kept = on_even_terms(setup) if setup == self.asked_for else setup
            self.settings.change(setup=kept, group=kept if len(kept.seats) > 2 else self.settings.now.group)
        match = self._started = Match(setup, starter)
        self.save(match)
        return match

    def save(self, match: Match) -> None:
        """Call after every change to a match."""
        if match is self._previous:
            return
        if match.setup.people:
            self.unfinished = match
            if self._game_file:
                self._game_file.save(match)
        elif match is self.unfinished:  # the last person has handed over their seat
            self._drop_unfinished(match)
        if match.is_over:
            if match is not self._started:  # a continued game: the tally may be another table's
                self.forget_games()
            self._previous = match
            self._unreviewed = match if match.counts_against else None
            self.tally.update(match.position.winners)
            self._count(match)

    def _count(self, match: Match) -> None:
        # The order matters: the finished game is on disk, then its count, and only then does it go.
        self.stats.count(match)
        if match is self.unfinished:
            self._drop_unfinished(match)

    def _drop_unfinished(self, match: Match) -> None:
        self.unfinished = None
        if self._game_file:
            self._game_file.delete(only_if=lambda: not match.counts_against or self.stats.is_saved)

    def forget_games(self) -> None:
        self._previous = None
        self.tally.clear()

    def forget_visitor(self) -> None:
        self.forget_games()
        self.unfinished = None

    def review(self, match: Match) -> Review | None:
        """A finished two-player game's review, or None while the solver is still at work."""
        if self._review is None or self._review[0] is not match:
            table = self.thinker.table(match.setup.variant, match.setup.goal)
            if table is None:
                return None
            self._review = match, review(match.events, table)
        return self._review[1]

    def record_choices(self) -> None:
        """Add the last counted game to the trend of best choices, as soon as it can be reviewed."""
        match = self._unreviewed
        is_solved = match and self.thinker.has_solved(match.setup.variant, match.setup.goal)
        if match and is_solved and (verdict := self.review(match)):
            self._unreviewed = None
            choices = Choices(*verdict.choices(match.setup.people[0]))
            if choices.made:
                self.stats.add_choices(choices)

    def close(self) -> None:
        self.folder.close()
