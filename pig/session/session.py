"""The games of one run: starting, saving, resuming and counting them."""

from abc import ABC, abstractmethod
from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass, field
from itertools import islice

from pig.match.dice import Dice
from pig.match.match import Match
from pig.match.prizes import Rosette
from pig.match.setup import Setup
from pig.match.summary import Summary
from pig.match.together import kind_of_match
from pig.rules.variant import Variant
from pig.session.options import Options
from pig.storage.folder import Folder
from pig.storage.game import GameFile
from pig.storage.settings import SettingsFile
from pig.storage.stats import Choices, StatsFile
from pig.strategy.review import Review, Step, judging
from pig.strategy.thinker import Thinker

_STEPS_A_SLICE = 8  # of two players; for more, a slice is one estimate


@dataclass
class _Reviewing:
    match: Match
    steps: list[Step] = field(default_factory=list)
    slices: Iterator[Step | None] | None = None
    result: Review | None = None
    is_new: bool = False  # a game that counts, just finished; looking at it again adds nothing to the records


class Session(ABC):
    """What a desktop and a kiosk have in common. They differ in what they keep."""

    def __init__(self, options: Options, folder: Folder, settings: SettingsFile, stats: StatsFile) -> None:
        self.options, self.folder, self.settings, self.stats = options, folder, settings, stats
        self.dice = Dice(options.seed, options.dice)
        self.thinker = Thinker()
        self.spare_thinker = Thinker()  # for other games than the one in play, whose table must stay
        self.unfinished: Match | None = None
        self.tally: Counter[int] = Counter()  # wins by seat, while the set-up stays the same
        self.rosette_game = ""  # the id of the latest game to win someone a rosette that they lacked
        self._game_file: GameFile | None = None
        self._started: Match | None = None
        self._previous: Match | None = None  # the last to be finished
        self._review: _Reviewing | None = None

    @property
    @abstractmethod
    def is_newcomer(self) -> bool:
        """Whether to show the prompts for a first game."""

    @abstractmethod
    def note_result_seen(self) -> None:
        """A person has played a game through."""

    @abstractmethod
    def _remember(self, setup: Setup) -> None:
        """A game with this set-up is starting."""

    @abstractmethod
    def count_for_family(self, game: Summary, tour: tuple[Variant, Rosette] | None = None) -> None:
        """Add a finished game of any kind to the family's results. A second time changes nothing."""

    @abstractmethod
    def _keep_for_later(self, match: Match) -> None:
        """Put a finished game where it can be reopened. A second time changes nothing."""

    @property
    def is_counted(self) -> bool:
        """Whether every result is on disk. Ask on the writer's thread."""
        return self.stats.is_saved

    def would_discard(self, setup: Setup) -> bool:
        game = self.unfinished
        return bool(setup.people and game and (game.has_begun or (game.series and any(game.series.wins))))

    def start(self, setup: Setup, rosette: Rosette | None = None) -> Match:
        """A game for a rosette is part of the Tour, and leaves the usual set-up as it was."""
        starter = 0
        if self._previous and self._previous.setup == setup:
            starter = (self._previous.starter + 1) % len(setup.seats)
        else:
            self.forget_games()
        if rosette is None:
            self._remember(setup)
        match = self._started = kind_of_match(setup)(setup, starter)
        match.rosette = rosette
        self.save(match)
        return match

    def play_on(self, finished: Match) -> Match | None:
        """The next game of an undecided series. With a person in it, it is already saved."""
        following = finished.following()
        return self.unfinished if following and finished.setup.people else following

    def save(self, match: Match) -> None:
        """Call after every change to a match."""
        if match is self._previous or match.is_practice:
            return
        if match.setup.people:
            self.unfinished = match
            if self._game_file:
                self._game_file.save(match)
        elif match is self.unfinished:  # the last person has handed over their seat
            self._drop_unfinished(match)
        if match.is_over:
            if match is not self._started:  # a continued game: the tally may be another set-up's
                self.forget_games()
            self._previous = match
            if match.counts_against:
                self.thinker.request(match.setup.table_key)
                self._review = _Reviewing(match, is_new=True)
            self.tally.update(match.position.winners)
            self._count(match)

    def _count(self, match: Match) -> None:
        # The order matters: the finished game is on disk, then its count, and only then does it go.
        self.stats.count(match)
        self.count_for_family(match.summary, (match.setup.variant, match.rosette) if match.rosette else None)
        self._keep_for_later(match)
        if match is not self.unfinished:
            return
        if following := match.following():
            self.save(following)
        else:
            self._drop_unfinished(match)

    def _drop_unfinished(self, match: Match) -> None:
        self.unfinished = None
        if self._game_file:
            self._game_file.delete(only_if=lambda: not match.is_over or self.is_counted)

    def forget_games(self) -> None:
        self._previous = None
        self.tally.clear()

    def forget_visitor(self) -> None:
        self.forget_games()
        self.unfinished = None

    def request_review(self, match: Match) -> None:
        """Have a finished game reviewed, a slice at a time."""
        self.thinker.request(match.setup.table_key)
        if self._review is None or self._review.match is not match:
            self._review = _Reviewing(match)

    def review(self, match: Match) -> Review | None:
        """The review, once it has been requested and is done."""
        return self._review.result if self._review and self._review.match is match else None

    @property
    def review_progress(self) -> float:
        """From 0 to 1. The first half is solving the table."""
        work = self._review
        if work is None or self.thinker.table(work.match.setup.table_key) is None:
            return self.thinker.progress / 2
        return (1 + len(work.steps) / len(work.match.events)) / 2

    def work_on_review(self) -> bool:
        """Do a slice, if there is one to do. A game that counts then joins the trend of best choices."""
        work = self._review
        table = self.thinker.table(work.match.setup.table_key) if work else None
        if work is None or work.result or table is None:
            return False
        work.slices = work.slices or judging(work.match.events, table)
        count = _STEPS_A_SLICE if len(work.match.setup.seats) == 2 else 1
        work.steps += filter(None, islice(work.slices, count))
        if len(work.steps) == len(work.match.events):
            work.result = Review(tuple(work.steps))
            if work.is_new:
                self._record_choices(work.match, work.result)
        return True

    def _record_choices(self, match: Match, review: Review) -> None:
        choices = Choices(*review.choices(match.setup.people[0]))
        if choices.made:
            self.stats.add_choices(choices)

    def work_in_background(self) -> bool:
        """Do a slice of what the game in play does not wait for, if there is any."""
        return self.spare_thinker.work()

    def close(self) -> None:
        self.folder.close()
