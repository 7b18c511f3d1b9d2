"""Turns a route into a scene, giving each scene only what it needs."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property
from random import Random

from pig.match.dice import Dice
from pig.match.together import TogetherMatch
from pig.session.desktop import DesktopSession
from pig.session.kiosk import KioskSession
from pig.session.session import Session
from pig.ui.kiosk.attract import Attract
from pig.ui.kiosk.idle import Idle
from pig.ui.kiosk.invite import Invite
from pig.ui.kiosk.mode import forget_visitor
from pig.ui.kiosk.pigs import PigPicker
from pig.ui.platform.window import Window
from pig.ui.scenes.game.ceremony import Ceremony
from pig.ui.scenes.game.hand_over import HandOver
from pig.ui.scenes.game.pause import Pause
from pig.ui.scenes.game.play import Play
from pig.ui.scenes.game.result import Result
from pig.ui.scenes.options.confirm import Confirm
from pig.ui.scenes.options.controls import Controls
from pig.ui.scenes.options.help import Help
from pig.ui.scenes.options.kiosk_offer import KioskOffer
from pig.ui.scenes.options.language import LanguagePicker
from pig.ui.scenes.options.settings import SettingsScene
from pig.ui.scenes.review.figures import Figures
from pig.ui.scenes.review.practice_over import PracticeOver
from pig.ui.scenes.review.records import Records
from pig.ui.scenes.review.replay import RaceReplay
from pig.ui.scenes.review.retry import Retry
from pig.ui.scenes.review.review import GameReview
from pig.ui.scenes.review.scorecard import Scorecard
from pig.ui.scenes.room.class_intro import ClassIntro
from pig.ui.scenes.room.class_pause import ClassPause
from pig.ui.scenes.room.class_play import ClassPlay
from pig.ui.scenes.room.class_result import ClassResult
from pig.ui.scenes.room.look_back import LookBack
from pig.ui.scenes.room.odds_board import OddsBoard
from pig.ui.scenes.room.together_play import TogetherPlay
from pig.ui.scenes.room.way_intro import WayIntro
from pig.ui.scenes.room.why_twenty import WhyTwenty
from pig.ui.scenes.setup.name import NameEntry
from pig.ui.scenes.setup.players import Players
from pig.ui.scenes.setup.seat import SeatEditor
from pig.ui.scenes.setup.variants import VariantPicker
from pig.ui.scenes.tour.map import TourMap
from pig.ui.scenes.tour.prizes import Prizes
from pig.ui.scenes.tour.puzzles import Puzzles
from pig.ui.scenes.tour.stall import StallScene
from pig.ui.scenes.tour.visitor import VisitorPicker
from pig.ui.shell import routes
from pig.ui.shell.draft import Draft
from pig.ui.shell.mode import Mode
from pig.ui.shell.navigator import Navigator
from pig.ui.shell.roster import Roster
from pig.ui.shell.scene import Scene
from pig.ui.shell.services import Services
from pig.ui.shell.starter import GameStarter


@dataclass(frozen=True)
class SceneBuilder:
    services: Services
    navigator: Navigator
    session: Session
    draft: Draft
    starter: GameStarter
    mode: Mode
    window: Window

    @cached_property
    def _roster(self) -> Roster:
        assert isinstance(self.session, DesktopSession), "a kiosk offers no way to the saved people"
        return Roster(self.session, self.draft)

    @cached_property
    def _kiosk(self) -> KioskSession:
        assert isinstance(self.session, KioskSession), "only a kiosk has a way to its scenes"
        return self.session

    def _forget_visitor(self) -> None:
        forget_visitor(self._kiosk, self.services, self.draft)

    @cached_property
    def _puzzle_chance(self) -> Random:
        """Apart from the dice, so that puzzles leave a seeded game's faces as they were."""
        return Random(self.session.options.seed)

    def build(self, route: routes.LaterRoute, behind: Sequence[routes.Route]) -> Scene:
        """Mypy reports a missing return here if a route has no case."""
        services, navigator, session, draft = self.services, self.navigator, self.session, self.draft
        match route:
            case routes.AttractRoute():
                self._forget_visitor()
                return Attract(services, navigator, self._kiosk)
            case routes.CeremonyRoute():
                return Ceremony(services, navigator, route, self.mode.home_label)
            case routes.ClassIntroRoute():
                return ClassIntro(services, navigator)
            case routes.ClassPauseRoute(game, seen):
                return ClassPause(services, navigator, game, seen)
            case routes.ClassResultRoute(game):
                return ClassResult(services, navigator, game)
            case routes.ClassRoute(game):
                return ClassPlay(services, navigator, session.dice, game)
            case routes.ConfirmRoute():
                return Confirm(services, navigator, route, route.asker or draft.setup.seats[0])
            case routes.ControlsRoute():
                return Controls(services, navigator)
            case routes.FiguresRoute():
                return Figures(services, navigator, route)
            case routes.HandOverRoute(match):
                return HandOver(services, navigator, match, session.save)
            case routes.HelpRoute():
                lesson = next(
                    (each.game.lesson for each in behind if isinstance(each, routes.ClassRoute)), None
                )
                playing = next(
                    (each.match.setup for each in behind if isinstance(each, routes.PlayRoute)), None
                )
                return Help(services, navigator, lesson or playing or draft.setup, self.mode.shortcuts)
            case routes.IdleRoute():
                return Idle(services, navigator, draft.setup.named_people, self._forget_visitor)
            case routes.InviteRoute():
                return Invite(services, navigator, self.starter, self._kiosk)
            case routes.KioskOfferRoute():
                return KioskOffer(services, navigator)
            case routes.LanguageRoute():
                return LanguagePicker(services, navigator, route)
            case routes.LookBackRoute(game, seen):
                return LookBack(services, navigator, game, seen)
            case routes.NameRoute():
                return NameEntry(services, navigator, route)
            case routes.OddsBoardRoute():
                return OddsBoard(services, navigator, session.spare_thinker, draft.setup)
            case routes.PauseRoute(match, shown, message):
                return Pause(services, navigator, self.mode, match, shown, message)
            case routes.PigsRoute(is_for_friends):
                return PigPicker(services, navigator, self.starter, self._kiosk, is_for_friends)
            case routes.PlayRoute(TogetherMatch() as match):
                return TogetherPlay(services, navigator, session, match)
            case routes.PlayRoute(match):
                return Play(services, navigator, session, match)
            case routes.PlayersRoute():
                return Players(services, navigator, draft, self._roster, self.starter)
            case routes.PracticeOverRoute(match):
                return PracticeOver(services, navigator, match)
            case routes.PrizesRoute(person, won):
                return Prizes(services, navigator, self._roster, person, won)
            case routes.PuzzlesRoute():
                return Puzzles(services, navigator, self._roster, self._puzzle_chance, route)
            case routes.RecordsRoute():
                return Records(services, navigator, session.stats, self._roster)
            case routes.ReplayRoute(match, review):
                return RaceReplay(services, navigator, match, review)
            case routes.ResultRoute(match):
                return Result(services, navigator, self.starter, session, match, self.mode)
            case routes.RetryRoute():
                return Retry(services, navigator, route)
            case routes.ReviewRoute(match):
                return GameReview(services, navigator, session, match)
            case routes.ScorecardRoute(match):
                return Scorecard(services, navigator, match)
            case routes.SeatRoute(index):
                return SeatEditor(services, navigator, draft, self._roster, index)
            case routes.SettingsRoute():
                return SettingsScene(services, navigator, self.window)
            case routes.StallRoute():
                return StallScene(services, navigator, self._roster, self.starter, session.thinker, route)
            case routes.TourRoute(person):
                return TourMap(services, navigator, self._roster, person or self._roster.likeliest)
            case routes.VariantsRoute():
                return VariantPicker(services, navigator, draft)
            case routes.VisitorRoute(person):
                return VisitorPicker(services, navigator, self._roster, person)
            case routes.WayIntroRoute(way):
                return WayIntro(services, navigator, draft, self.starter, way)
            case routes.WhyTwentyRoute():
                return WhyTwenty(services, navigator, Dice(session.options.seed))
