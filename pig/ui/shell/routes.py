"""A route names a scene and holds what it is opened with. `name` is what the event log calls it."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import ClassVar

from pig.family.people import Person
from pig.family.tour import TourStall
from pig.match.class_game import ClassGame
from pig.match.match import Match
from pig.match.prizes import Rosette
from pig.match.series import Series
from pig.match.setup import Seat, Setup, Way
from pig.rules.position import Position
from pig.strategy.review import Step
from pig.strategy.table import Table


@dataclass(frozen=True)
class AttractRoute:
    name: ClassVar[str] = "attract"


@dataclass(frozen=True)
class CeremonyRoute:
    name: ClassVar[str] = "ceremony"
    setup: Setup
    series: Series
    rematch: Callable[[], object]


@dataclass(frozen=True)
class ClassIntroRoute:
    name: ClassVar[str] = "class-intro"


@dataclass(frozen=True)
class ClassPauseRoute:
    name: ClassVar[str] = "pause"
    game: ClassGame
    seen: int  # how many of its events; the game itself may be a roll ahead


@dataclass(frozen=True)
class ClassResultRoute:
    name: ClassVar[str] = "result"
    game: ClassGame


@dataclass(frozen=True)
class ClassRoute:
    name: ClassVar[str] = "play"
    game: ClassGame


@dataclass(frozen=True)
class ConfirmRoute:
    name: ClassVar[str] = "confirm"
    title: str
    detail: str
    safe: str  # the answer that has the focus
    risky: str
    on_risky: Callable[[], object]
    on_safe: Callable[[], object] | None = None  # without one, the safe answer goes back
    asker: Seat | None = None  # the pig that wonders, if not the first seat's


@dataclass(frozen=True)
class ControlsRoute:
    name: ClassVar[str] = "controls"


@dataclass(frozen=True)
class HandOverRoute:
    name: ClassVar[str] = "hand-over"
    match: Match


@dataclass(frozen=True)
class HelpRoute:
    name: ClassVar[str] = "help"


@dataclass(frozen=True)
class IdleRoute:
    name: ClassVar[str] = "idle"


@dataclass(frozen=True)
class InviteRoute:
    name: ClassVar[str] = "invite"


@dataclass(frozen=True)
class KioskOfferRoute:
    name: ClassVar[str] = "kiosk-offer"


@dataclass(frozen=True)
class LanguageRoute:
    name: ClassVar[str] = "language"
    codes: tuple[str, ...] = ()  # none means all
    is_saved: bool = True  # a visitor's choice is not


@dataclass(frozen=True)
class LookBackRoute:
    name: ClassVar[str] = "look-back"
    game: ClassGame
    seen: int


@dataclass(frozen=True)
class MenuRoute:
    name: ClassVar[str] = "menu"


@dataclass(frozen=True)
class NameRoute:
    name: ClassVar[str] = "name"
    current: str
    on_done: Callable[[str], None]
    objection: Callable[[str], str]  # why a name will not do, or nothing
    heir: Callable[[str], Person | None] | None = None  # whom a name would join this player's results to


@dataclass(frozen=True)
class OddsBoardRoute:
    name: ClassVar[str] = "odds-board"


@dataclass(frozen=True)
class PauseRoute:
    name: ClassVar[str] = "pause"
    match: Match
    shown: Position  # the match itself may be a roll ahead
    message: str = ""


@dataclass(frozen=True)
class PigsRoute:
    name: ClassVar[str] = "pigs"
    is_for_friends: bool


@dataclass(frozen=True)
class PlayRoute:
    name: ClassVar[str] = "play"
    match: Match


@dataclass(frozen=True)
class PlayersRoute:
    name: ClassVar[str] = "setup"


@dataclass(frozen=True)
class PrizesRoute:
    name: ClassVar[str] = "prizes"
    person: str
    won: Rosette | None = None  # just now


@dataclass(frozen=True)
class PuzzlesRoute:
    name: ClassVar[str] = "puzzles"
    person: str
    stall: TourStall
    table: Table


@dataclass(frozen=True)
class RecordsRoute:
    name: ClassVar[str] = "records"


@dataclass(frozen=True)
class ResultRoute:
    name: ClassVar[str] = "result"
    match: Match


@dataclass(frozen=True)
class RetryRoute:
    name: ClassVar[str] = "retry"
    match: Match
    moments: tuple[Step, ...]


@dataclass(frozen=True)
class ReviewRoute:
    name: ClassVar[str] = "review"
    match: Match


@dataclass(frozen=True)
class ScorecardRoute:
    name: ClassVar[str] = "scorecard"
    match: Match


@dataclass(frozen=True)
class SeatRoute:
    name: ClassVar[str] = "seat"
    index: int


@dataclass(frozen=True)
class SettingsRoute:
    name: ClassVar[str] = "settings"


@dataclass(frozen=True)
class StallRoute:
    name: ClassVar[str] = "stall"
    person: str
    stall: TourStall


@dataclass(frozen=True)
class TourRoute:
    name: ClassVar[str] = "tour"
    person: str = ""  # empty for whoever is likeliest


@dataclass(frozen=True)
class VariantsRoute:
    name: ClassVar[str] = "variants"


@dataclass(frozen=True)
class VisitorRoute:
    name: ClassVar[str] = "visitor"
    person: str


@dataclass(frozen=True)
class WayIntroRoute:
    name: ClassVar[str] = "way-intro"
    way: Way


@dataclass(frozen=True)
class WhyTwentyRoute:
    name: ClassVar[str] = "why-20"


Route = (
    AttractRoute
    | CeremonyRoute
    | ClassIntroRoute
    | ClassPauseRoute
    | ClassResultRoute
    | ClassRoute
    | ConfirmRoute
    | ControlsRoute
    | HandOverRoute
    | HelpRoute
    | IdleRoute
    | InviteRoute
    | KioskOfferRoute
    | LanguageRoute
    | LookBackRoute
    | MenuRoute
    | NameRoute
    | OddsBoardRoute
    | PauseRoute
    | PigsRoute
    | PlayRoute
    | PlayersRoute
    | PrizesRoute
    | PuzzlesRoute
    | RecordsRoute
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
