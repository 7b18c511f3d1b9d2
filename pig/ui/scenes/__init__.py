"""One module a screen. Scenes ask for each other by name, and only this table knows them all."""

from collections.abc import Callable

from pig.ui.scene import Scene
from pig.ui.scenes.attract import Attract
from pig.ui.scenes.confirm import Confirm
from pig.ui.scenes.controls import Controls
from pig.ui.scenes.hand_over import HandOver
from pig.ui.scenes.help import Help
from pig.ui.scenes.idle import Idle
from pig.ui.scenes.invite import Invite
from pig.ui.scenes.menu import Menu
from pig.ui.scenes.name import NameEntry
from pig.ui.scenes.pause import Pause
from pig.ui.scenes.play import Play
from pig.ui.scenes.records import Records
from pig.ui.scenes.result import Result
from pig.ui.scenes.retry import Retry
from pig.ui.scenes.review import GameReview
from pig.ui.scenes.scorecard import Scorecard
from pig.ui.scenes.seat import SeatEditor
from pig.ui.scenes.settings import SettingsScene
from pig.ui.scenes.setup import TableSetup
from pig.ui.scenes.variants import VariantPicker
from pig.ui.stage import SceneName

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
