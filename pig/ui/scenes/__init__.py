"""One module a screen. Scenes ask for each other by name, and only this table knows them all."""

from collections.abc import Callable

from pig.ui.kiosk.attract import Attract
from pig.ui.kiosk.idle import Idle
from pig.ui.kiosk.invite import Invite
from pig.ui.scenes.confirm import Confirm
from pig.ui.scenes.game.hand_over import HandOver
from pig.ui.scenes.game.pause import Pause
from pig.ui.scenes.game.play import Play
from pig.ui.scenes.game.result import Result
from pig.ui.scenes.options.controls import Controls
from pig.ui.scenes.options.help import Help
from pig.ui.scenes.options.settings import SettingsScene
from pig.ui.scenes.review.records import Records
from pig.ui.scenes.review.retry import Retry
from pig.ui.scenes.review.review import GameReview
from pig.ui.scenes.review.scorecard import Scorecard
from pig.ui.scenes.setup.menu import Menu
from pig.ui.scenes.setup.name import NameEntry
from pig.ui.scenes.setup.players import TableSetup
from pig.ui.scenes.setup.seat import SeatEditor
from pig.ui.scenes.setup.variants import VariantPicker
from pig.ui.shell.scene import Scene
from pig.ui.shell.stage import SceneName

SCENES: dict[SceneName, Callable[..., Scene]] = {
    "attract": Attract,
    "confirm": Confirm,
    "controls": Controls,
    "hand-over": HandOver,
    "help": Help,
    "idle": Idle,
    "invite": Invite,
    "menu": Menu,
    "name": NameEntry,
    "pause": Pause,
    "play": Play,
    "records": Records,
    "result": Result,
    "retry": Retry,
    "review": GameReview,
    "scorecard": Scorecard,
    "seat": SeatEditor,
    "settings": SettingsScene,
    "setup": TableSetup,
    "variants": VariantPicker,
}
