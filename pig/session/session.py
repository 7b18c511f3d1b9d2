"""The games of one run: starting, saving, resuming and counting them."""

from abc import ABC, abstractmethod
from collections.abc import Iterator
from dataclasses import dataclass, field
from itertools import islice
from typing import NamedTuple

from pig.family import seating
from pig.family.people import Family
from pig.family.winnings import Winnings
from pig.i18n import counted
from pig.match.dice import Dice
from pig.match.match import Match
from pig.match.prizes import Rosette
from pig.match.setup import Setup
from pig.match.summary import Summary
from pig.match.together import kind_of_match
from pig.session.options import Options
from pig.session.unfinished import MOST_UNFINISHED, UnfinishedGames
from pig.storage.folder import Folder
from pig.storage.settings import SettingsFile
from pig.storage.stats import Choices, StatsFile
from pig.strategy.review import Review, Step, judging
from pig.strategy.thinker import Thinker

_STEPS_A_SLICE = 8  # of two players; for more, a slice is one estimate


@dataclass
class _ReviewInHand:
    """A finished game's review, as far as it has been worked out."""

    match: Match
    steps: list[Step] = field(default_factory=list)
    slices: Iterator[Step | None] | None = None
    review: Review | None = None  # once every move has its step
    is_new: bool = False  # a game that counts, just finished; looking at it again adds nothing to the records


class _TypedWin(NamedTuple):
    """A finished game of real dice that is not counted yet, because its last entry can still be undone."""

    match: Match
    previous: Match | None  # the game that finished before it


class Session(ABC):
    """The games of one run. It starts them, saves them, counts them and reviews them.

    The interface calls `start` for a new game, `save` after every change to it, and the `work_` methods in
    what is left of each frame. All of that is on the main thread, and none of it waits for the disk: a save
    is a job queued for the writer's thread. The writer's thread asks the session only `is_counted`.

    When a game ends, the jobs are queued in this order: the finished game is saved, it is counted in each
    file, and it is deleted or replaced by the next of its series. After a kill, the next run finds the game
    as it was last written. If that is over, the run counts it again, and each file that has its id ignores
    it. So no result is lost once its last move is on disk, and none is counted twice.

    A game that ends on a person's entry of real dice waits between the first two of those steps, since the
    entry may have been mistyped. It is counted by `confirm_result`, unless it is undone first.

    `DesktopSession` and `KioskSession` differ in what they keep. A kiosk saves no game in progress, so a kill
    there loses whatever had not been counted.
    """

    def __init__(self, options: Options, folder: Folder, settings: SettingsFile, stats: StatsFile) -> None:
        self.options = options
        self.folder = folder
        self.settings = settings
        self.stats = stats
        self.dice = Dice(options.seed, options.dice)
        self.thinker = Thinker()
        self.spare_thinker = Thinker()  # for other games than the one in play, whose table must stay
        self.unfinished = UnfinishedGames(most=1)
        self._previous: Match | None = None  # the last to be finished
        self._typed_win: _TypedWin | None = None
        self._review: _ReviewInHand | None = None

    @property
    @abstractmethod
    def is_newcomer(self) -> bool:
        """Whether to show the prompts for a first game."""

    @property
    @abstractmethod
    def people(self) -> Family:
        """The saved people, as they stand. The file that changes them is a desktop session's `family`."""

    @abstractmethod
    def note_result_seen(self) -> None:
        """Note that a person has played a game through to its result."""

    @abstractmethod
    def remember(self, setup: Setup, *, is_tour: bool = False) -> None:
        """Keep whatever should outlast the run from the set-up that is now being played."""

    @abstractmethod
    def keep_title(self, setup: Setup) -> None:
        """Have the next run open on this set-up, which may never be played."""

    @abstractmethod
    def _count_for_family(self, game: Summary) -> None:
        """Add a finished game of any kind to the family's results. A second time changes nothing."""

    @abstractmethod
    def _keep_for_later(self, match: Match) -> None:
        """Put a finished game where it can be reopened. A second time changes nothing."""

    @property
    def is_counted(self) -> bool:
        """Whether every result is on disk. Only the writer's thread can tell, once it has tried them all."""
        return self.stats.is_saved

    def winnings(self, match: Match) -> tuple[Winnings, ...]:
        """Return the rosettes and prizes that the game just played wins, whether or not it is counted yet."""
        return ()

    def wins_between(self, setup: Setup) -> tuple[int, ...]:
        """Return the score between a set-up's players so far, as each seat's wins, where one is kept."""
        return (0,) * len(setup.seats)

    def would_discard(self, setup: Setup, rosette: Rosette | None = None) -> Match | None:
        """Return the unfinished game or series that starting this one would lose, if it has got anywhere."""
        game = self.unfinished.in_the_way_of(setup, rosette)
        return game if game and game.has_progress else None

    def start(self, setup: Setup, rosette: Rosette | None = None) -> Match:
        """Make and save a new game. If the last to finish had the same set-up, the next seat starts."""
        self.confirm_result()
        setup = seating.dressed(self.people, setup)
        starter = 0
        if self._previous and seating.dressed(self.people, self._previous.setup) == setup:
            starter = (self._previous.starter + 1) % len(setup.seats)
        else:
            self.forget_games()
        match = kind_of_match(setup)(setup, starter)
        match.rosette = rosette
        return self._begin(match, in_place_of=self.unfinished.in_the_way_of(setup, rosette))

    def restart(self, match: Match) -> Match:
        """Throw a game away, and return the same one with no moves made."""
        return self._begin(match.restarted(), in_place_of=match)

    def _begin(self, match: Match, *, in_place_of: Match | None) -> Match:
        if match.setup.people:
            self.unfinished.keep(match, in_place_of=in_place_of)
        return match

    def play_on(self, finished: Match) -> Match | None:
        """Return the next game of an undecided series, or None. With a person in it, it is already saved."""
        self.confirm_result()
        following = finished.following()
        return self.unfinished.latest if following and finished.setup.people else following

    def save(self, match: Match) -> None:
        """Save a game, and count it if it is over. Call this after every change to a match.

        A practice game is ignored, and a game among computers alone is not kept.
        """
        if self._typed_win and match is self._typed_win.match and not match.is_over:
            self._take_back(self._typed_win)
        has_finished_already = match is self._previous
        if has_finished_already or match.is_practice:
            return
        if not match.setup.people:  # the last person may have handed over their seat
            self.unfinished.drop(match)
        elif match in self.unfinished.games:
            self.unfinished.keep(match)
        else:
            self._begin_keeping(match)
        if match.is_over:
            self._finish(match)

    def _begin_keeping(self, match: Match) -> None:
        """Keep a game among computers that a person has joined. Nobody was asked, so no game may be lost."""
        in_the_way = self.unfinished.in_the_way_of(match.setup)
        is_empty = in_the_way is not None and not in_the_way.has_progress
        self.unfinished.keep(match, in_place_of=in_the_way if is_empty else None)
        if len(self.unfinished.games) > MOST_UNFINISHED:
            notice = counted(
                "Pig keeps {count} unfinished games. Finish this one, or it will be lost.", MOST_UNFINISHED
            )
            self.folder.notices.append(notice)

    def _finish(self, match: Match) -> None:
        """Count a game that has just ended. If it is one for the records, begin its review."""
        self.confirm_result()
        previous = self._previous
        self._previous = match
        if match.counts_against:
            self.thinker.request(match.setup.table_key)
            self._review = _ReviewInHand(match, is_new=True)
        if match.can_undo:
            self._typed_win = _TypedWin(match, previous)
        else:
            self._count(match)

    def _take_back(self, win: _TypedWin) -> None:
        """Forget that a game had ended, now that its last entry has been undone."""
        self._typed_win = None
        self._previous = win.previous

    def confirm_result(self) -> None:
        """Count any game whose last entry could still be undone. Call this on leaving its result."""
        if win := self._typed_win:
            self._typed_win = None
            self._count(win.match)

    def _count(self, match: Match) -> None:
        """Count a finished game in every file, and then delete it or save the next of its series."""
        # The order matters: the finished game is on disk, then its count, and only then does it go.
        match.is_counted = True
        self.stats.count(match)
        self._count_for_family(match.summary)
        self._keep_for_later(match)
        if match not in self.unfinished.games:
            return
        if following := match.following():
            self.unfinished.keep(following, in_place_of=match)
        else:  # its file stays if its result could not be saved
            self.unfinished.drop(match, deletes_if=lambda: self.is_counted)

    def forget_games(self) -> None:
        """Let the first seat start the next game."""
        self._previous = None

    def forget_visitor(self) -> None:
        """Forget who started last, and the unfinished game, so that the next person starts afresh."""
        self.forget_games()
        for game in self.unfinished.games:
            self.unfinished.drop(game)

    def request_review(self, match: Match) -> None:
        """Have a finished game reviewed, a slice at a time."""
        self.thinker.request(match.setup.table_key)
        if self._review is None or self._review.match is not match:
            self._review = _ReviewInHand(match)

    def review(self, match: Match) -> Review | None:
        """Return a game's review, or None until it has been requested and is done."""
        work = self._review
        return work.review if work and work.match is match else None

    @property
    def review_progress(self) -> float:
        """How far the review has got, from 0 to 1. The first half is solving the table."""
        work = self._review
        if work is None or self.thinker.table(work.match.setup.table_key) is None:
            return self.thinker.progress / 2
        share_judged = len(work.steps) / len(work.match.events)
        return (1 + share_judged) / 2

    def work_on_review(self) -> bool:
        """Do a slice of the review, and return whether there was one to do.

        Once its review is done, a game that counts joins the trend of best choices.
        """
        work = self._review
        if work is None or work.review:
            return False
        table = self.thinker.table(work.match.setup.table_key)
        if table is None:
            return False
        work.slices = work.slices or judging(work.match.events, table, guided=work.match.setup.little_ones)
        count = _STEPS_A_SLICE if len(work.match.setup.seats) == 2 else 1
        work.steps += [step for step in islice(work.slices, count) if step]
        if len(work.steps) == len(work.match.events):
            work.review = Review(tuple(work.steps))
            if work.is_new:
                self._record_choices(work.match, work.review)
        return True

    def _record_choices(self, match: Match, review: Review) -> None:
        """Add the person's choices in a duel to the records, if they had any to make."""
        (person,) = match.setup.people
        choices = Choices(*review.choices(person))
        if choices.made:
            self.stats.add_choices(choices)

    def work_in_background(self) -> bool:
        """Do a slice of what the game in play does not wait for, and return whether there was any."""
        return self.spare_thinker.work()

    def close(self) -> None:
        """Count what is still to be counted, wait for the queued saves, and release the folder."""
        self.confirm_result()
        self.folder.close()
