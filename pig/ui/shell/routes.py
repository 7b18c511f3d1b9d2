"""A route names a scene and holds what it is opened with. `name` is what the event log calls it.

Routes are never compared or printed, and making those methods for them all would slow the launch.
"""

from collections.abc import Callable
from dataclasses import dataclass
from typing import ClassVar

from pig.family.people import Person
from pig.family.tour import TourStall
from pig.match.class_game import ClassGame
from pig.match.match import Match
from pig.match.prizes import Rosette
from pig.match.questions import Question
from pig.match.series import Series
from pig.match.setup import Seat, Setup, Way
from pig.rules.position import Position
from pig.strategy.review import Review
from pig.strategy.table import Table


class AttractRoute:
    name: ClassVar[str] = "attract"


@dataclass(eq=False, repr=False)
class CeremonyRoute:
    name: ClassVar[str] = "ceremony"
    setup: Setup
    series: Series
    rematch: Callable[[], object]


class ClassIntroRoute:
    name: ClassVar[str] = "class-intro"


@dataclass(eq=False, repr=False)
class ClassPauseRoute:
    name: ClassVar[str] = "pause"
    game: ClassGame
    seen: int  # how many of its events; the game itself may be a roll ahead


@dataclass(eq=False, repr=False)
class ClassResultRoute:
    name: ClassVar[str] = "result"
    game: ClassGame


@dataclass(eq=False, repr=False)
class ClassRoute:
    name: ClassVar[str] = "play"
    game: ClassGame


@dataclass(eq=False, repr=False)
class ConfirmRoute:
    name: ClassVar[str] = "confirm"
    title: str
    detail: str
    safe: str  # the answer that has the focus
    risky: str
    on_risky: Callable[[], object]
    on_safe: Callable[[], object] | None = None  # without one, the safe answer goes back
    asker: Seat | None = None  # the pig that wonders, if not the first seat's


class ControlsRoute:
    name: ClassVar[str] = "controls"


@dataclass(eq=False, repr=False)
class FiguresRoute:
    name: ClassVar[str] = "figures"
    setup: Setup
    review: Review
    seat: int


@dataclass(eq=False, repr=False)
class HandOverRoute:
    name: ClassVar[str] = "hand-over"
    match: Match


class HelpRoute:
    name: ClassVar[str] = "help"


class IdleRoute:
    name: ClassVar[str] = "idle"


class InviteRoute:
    name: ClassVar[str] = "invite"


class KioskOfferRoute:
    name: ClassVar[str] = "kiosk-offer"


@dataclass(eq=False, repr=False)
class LanguageRoute:
    name: ClassVar[str] = "language"
    codes: tuple[str, ...] = ()  # none means all
    is_saved: bool = True  # a visitor's choice is not


@dataclass(eq=False, repr=False)
class LookBackRoute:
    name: ClassVar[str] = "look-back"
    game: ClassGame
    seen: int


class MenuRoute:
    name: ClassVar[str] = "menu"


@dataclass(eq=False, repr=False)
class NameRoute:
    name: ClassVar[str] = "name"
    current: str
    on_done: Callable[[str], None]
    objection: Callable[[str], str]  # why a name will not do, or nothing
    heir: Callable[[str], Person | None] | None = None  # whom a name would join this player's results to


class OddsBoardRoute:
    name: ClassVar[str] = "odds-board"


@dataclass(eq=False, repr=False)
class PauseRoute:
    name: ClassVar[str] = "pause"
    match: Match
    shown: Position  # the match itself may be a roll ahead
    message: str = ""


@dataclass(eq=False, repr=False)
class PigsRoute:
    name: ClassVar[str] = "pigs"
    is_for_friends: bool


@dataclass(eq=False, repr=False)
class PlayRoute:
    name: ClassVar[str] = "play"
    match: Match


class PlayersRoute:
    name: ClassVar[str] = "setup"


@dataclass(eq=False, repr=False)
class PracticeOverRoute:
    name: ClassVar[str] = "practice-over"
    match: Match


@dataclass(eq=False, repr=False)
class PrizesRoute:
    name: ClassVar[str] = "prizes"
    person: str
    won: Rosette | None = None  # just now


@dataclass(eq=False, repr=False)
class PuzzlesRoute:
    name: ClassVar[str] = "puzzles"
    person: str
    stall: TourStall
    table: Table


class RecordsRoute:
    name: ClassVar[str] = "records"


@dataclass(eq=False, repr=False)
class ReplayRoute:
    name: ClassVar[str] = "replay"
    match: Match
    review: Review


@dataclass(eq=False, repr=False)
class ResultRoute:
    name: ClassVar[str] = "result"
    match: Match


@dataclass(eq=False, repr=False)
class RetryRoute:
    name: ClassVar[str] = "retry"
    match: Match
    table: Table
    questions: tuple[Question, ...]


@dataclass(eq=False, repr=False)
class ReviewRoute:
    name: ClassVar[str] = "review"
    match: Match


@dataclass(eq=False, repr=False)
class ScorecardRoute:
    name: ClassVar[str] = "scorecard"
    match: Match


@dataclass(eq=False, repr=False)
class SeatRoute:
    name: ClassVar[str] = "seat"
    index: int


class SettingsRoute:
    name: ClassVar[str] = "settings"


@dataclass(eq=False, repr=False)
class StallRoute:
    name: ClassVar[str] = "stall"
    person: str
    stall: TourStall


@dataclass(eq=False, repr=False)
class TourRoute:
    name: ClassVar[str] = "tour"
    person: str = ""  # empty for whoever is likeliest


class VariantsRoute:
    name: ClassVar[str] = "variants"


@dataclass(eq=False, repr=False)
class VisitorRoute:
    name: ClassVar[str] = "visitor"
    person: str


@dataclass(eq=False, repr=False)
class WayIntroRoute:
    name: ClassVar[str] = "way-intro"
    way: Way


class WhyTwentyRoute:
    name: ClassVar[str] = "why-20"


LaterRoute = (  # those whose scenes are imported after the launch
    AttractRoute
    | CeremonyRoute
    | ClassIntroRoute
    | ClassPauseRoute
    | ClassResultRoute
    | ClassRoute
    | ConfirmRoute
    | ControlsRoute
    | FiguresRoute
    | HandOverRoute
    | HelpRoute
    | IdleRoute
    | InviteRoute
    | KioskOfferRoute
    | LanguageRoute
    | LookBackRoute
    | NameRoute
    | OddsBoardRoute
    | PauseRoute
    | PigsRoute
    | PlayRoute
    | PlayersRoute
    | PracticeOverRoute
    | PrizesRoute
    | PuzzlesRoute
    | RecordsRoute
    | ReplayRoute
    | ResultRoute
    | RetryRoute
    | ReviewRoute
    | ScorecardRoute
    | SeatRoute
    | SettingsRoute
    | StallRoute
    | TourRoute
    | VariantsRoute
    | VisitorRoute
    | WayIntroRoute
    | WhyTwentyRoute
)
Route = MenuRoute | LaterRoute
