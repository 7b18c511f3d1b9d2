"""A session in public: it keeps only its own records, and offers every visitor the same games."""

from collections.abc import Sequence
from dataclasses import replace
from datetime import date
from functools import reduce
from random import Random

from pig.family.people import Family
from pig.i18n import _
from pig.match.dice import Dice
from pig.match.habits import Banks, banks_of, people_faces
from pig.match.match import Match
from pig.match.setup import FIRST_SETUP, Setup, Way, new_seat
from pig.match.summary import Summary
from pig.rules.rounds import can_be_shared
from pig.session.options import Options
from pig.session.session import Session
from pig.session.visit import Visit
from pig.storage.duels import NO_ROLLS
from pig.storage.folder import Folder
from pig.storage.kiosk import KioskFile, Rules
from pig.storage.kiosk_days import KioskDaysFile
from pig.storage.settings import Settings, SettingsFile
from pig.strategy.levels import Level
from pig.strategy.review import Review

FRIENDS = range(2, 5)  # how many may play each other

_NOBODY = Family()


class KioskSession(Session):
    """A session for one visitor after another, which writes only kiosk.json and kiosk.days.json.

    It reads the settings but never changes them, and keeps no name and no game. What it does keep is the
    records against the computer, the totals of what everyone rolled and banked, and each day's visits. The
    kiosk's mode calls `note_visitor` while someone is there, and `forget_visitor` when they have gone.
    """

    stats: KioskFile

    def __init__(self, options: Options, *, home: Session | None = None) -> None:
        """Open the kiosk's saves. Raise ValueError if the flags do not fit the saved settings.

        Given the session at `home`, this is only a preview. It shares that session's settings and notices,
        and writes nothing.
        """
        self.is_preview = home is not None
        folder = Folder(options.data_dir)
        if home:
            folder.notices = home.folder.notices
        settings = home.settings if home else SettingsFile(folder, options.settings, read_only=True)
        self._offer = _offer(options, settings.now)
        super().__init__(options, folder, settings, KioskFile(folder, read_only=self.is_preview))
        self._days = KioskDaysFile(folder, read_only=self.is_preview)
        self._visit: Visit | None = None
        self.attract_dice = _attract_dice(options.seed)
        self.has_fixed_table = _names_people(options)  # so visitors cannot choose their seats
        self.ways = self._ways_for_friends()
        self._look: int | None = None  # the pig that a lone visitor has picked
        self._before_visit = self.stats.visitors

    # What visitors may choose.

    @property
    def offer(self) -> tuple[Setup, ...]:
        """The set-ups that a visitor may choose from, with any pig they have picked in the first seat."""
        if self._look is None:
            return self._offer
        return tuple(setup.with_seat(0, replace(setup.seats[0], look=self._look)) for setup in self._offer)

    def pick_pig(self, look: int) -> None:
        self._look = look

    def for_friends(self, looks: Sequence[int], way: Way) -> Setup:
        """Return the last set-up on offer, which is for two people, with a seat for each of these pigs."""
        pair = self._offer[-1]
        seats = list(pair.seats)
        while len(seats) < len(looks):
            seats.append(new_seat(seats, None))
        picked = [replace(seat, look=look) for seat, look in zip(seats, looks, strict=True)]
        return pair.with_seats(picked).with_way(way)

    def _ways_for_friends(self) -> tuple[Way, ...]:
        """Return the ways that friends may play. Give a notice if the variant rules out one die for all."""
        usual = self._offer[-1]
        if not self.settings.now.kiosk_together or usual.way is not Way.TURNS:
            return (usual.way,)
        if can_be_shared(usual.variant):
            return Way.TURNS, Way.TOGETHER
        notice = _("One die for all is not offered, because it cannot be played as {variant}.")
        self.folder.notices.append(notice.format(variant=_(usual.variant.name)))
        return (Way.TURNS,)

    # What is kept of them.

    def earlier_banks(self, setup: Setup) -> Banks:
        """Return the banks under these rules before this visit, so nobody is compared with themselves."""
        return self._before_visit.banks.get(_rules(setup), Banks())

    def note_visitor(self, *, last_press: float, language: str) -> None:
        """Begin a visit, or bring the one in progress up to date. The press is timed by the game's clock."""
        if self._visit is None:
            self._visit = Visit(
                day=date.today(), first_press=last_press, last_press=last_press, language=language
            )
        self._visit.last_press = last_press
        self._visit.language = language

    def forget_visitor(self) -> None:
        self._end_visit()
        super().forget_visitor()
        self._look = None
        self._before_visit = self.stats.visitors

    def close(self) -> None:
        self._end_visit()
        super().close()

    def restart(self, match: Match) -> Match:
        self._add_to_totals(match)
        return super().restart(match)

    def play_on(self, finished: Match) -> Match | None:
        following = super().play_on(finished)
        if following and self._visit:
            self._visit.note_game_begun(following.setup)
        return following

    def _begin(self, match: Match, *, in_place_of: Match | None) -> Match:
        if self._visit:
            self._visit.note_game_begun(match.setup)
        return super()._begin(match, in_place_of=in_place_of)

    def _count(self, match: Match) -> None:
        if self._visit:
            self._visit.games_finished += 1
        self._add_to_totals(match)
        super()._count(match)

    def _end_visit(self) -> None:
        self._count_abandoned_game()
        if self._visit:
            self._days.add(self._visit.ended())
            self._visit = None

    def _count_abandoned_game(self) -> None:
        """Add the unfinished game, if there is one, to the visitors' totals.

        Leaving such games out would hide 1s, if people tend to walk away after bad luck.
        """
        self.confirm_result()  # a finished game was not abandoned
        if abandoned := self.unfinished.latest:
            self.unfinished.drop(abandoned)
            self._add_to_totals(abandoned)

    def _add_to_totals(self, match: Match) -> None:
        """Add what the people in a game rolled and banked to the visitors' totals."""
        setup = match.setup
        faces = NO_ROLLS if setup.way is Way.REAL_DICE else people_faces(match)  # anyone can type a 6
        banks = reduce(Banks.plus, (banks_of(match, seat) for seat in setup.people), Banks())
        if any(faces) or banks.times:
            self.stats.add_game(faces, _rules(setup), banks)

    @property
    def is_newcomer(self) -> bool:
        return True

    @property
    def people(self) -> Family:
        return _NOBODY

    def note_result_seen(self) -> None:
        """Do nothing, because the next visitor is a newcomer all the same."""

    def _count_for_family(self, game: Summary) -> None:
        """Do nothing, because a kiosk stores no person."""

    def _record_choices(self, match: Match, review: Review) -> None:
        """Do nothing, because a kiosk does not store how well any one game was played."""

    def _keep_for_later(self, match: Match) -> None:
        """Do nothing, because a kiosk stores no game."""

    def keep_title(self, setup: Setup) -> None:
        """Keep nothing, since a kiosk always opens on what its venue offers."""

    def remember(self, setup: Setup, *, is_tour: bool = False) -> None:
        """Do nothing, because every visitor gets the same offer."""


def _attract_dice(seed: int | None) -> Dice:
    """Return dice that repeat with the seed, but neither use up nor give away a visitor's faces."""
    return Dice(None if seed is None else Random(f"attract {seed}").getrandbits(64))


def _rules(setup: Setup) -> Rules:
    return setup.variant.id, setup.goal


def _names_people(options: Options) -> bool:
    """Whether `--players` has a person's name in it."""
    return not all(isinstance(player, Level) for player in options.players)


def _offer(options: Options, settings: Settings) -> tuple[Setup, ...]:
    """Return the set-ups for visitors: one against each level, and then one against a friend.

    `--players` narrows that to its levels, or to its own seats if it names people.
    """
    usual = replace(FIRST_SETUP, variant=settings.kiosk_variant, goal=settings.kiosk_goal)
    if _names_people(options):
        return (options.setup(usual),)
    levels = [player for player in options.players if isinstance(player, Level)]
    opponents: list[Level | None] = [*Level, None]  # None is a friend
    if levels:
        opponents = list(dict.fromkeys(levels))  # each once, in the order given
    rules_only = options._replace(players=())
    return tuple(rules_only.setup(usual.against(opponent)) for opponent in opponents)
