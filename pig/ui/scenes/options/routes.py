"""The ways in to the settings and the help."""

from dataclasses import dataclass

from pig.match.class_game import Lesson
from pig.match.setup import Setup
from pig.ui.framework.navigator import Route
from pig.ui.framework.scene import Scene
from pig.ui.scenes.play.routes import PlayRoute
from pig.ui.scenes.school.routes import ClassRoute
from pig.ui.scenes.together.routes import TogetherRoute
from pig.ui.shell.shell import Shell


class SettingsRoute(Route[Shell]):
    """The settings."""

    name = "settings"

    def build(self, shell: Shell) -> Scene:
        from pig.ui.scenes.options.settings import SettingsScene

        def erase_records() -> None:
            shell.session.stats.reset()
            shell.roster.reset_results()

        # From a pause, erasing would seem to be about that game, which would be counted all the same.
        is_paused = _open_game(shell) is not None
        return SettingsScene(
            shell.services,
            shell.navigator,
            shell.window,
            erase_records=None if is_paused else erase_records,
            preview_kiosk=shell.preview_kiosk,
            data_folder=shell.session.folder.path,
        )


class ControlsRoute(Route[Shell]):
    """The choice of which buttons roll and bank."""

    name = "controls"

    def build(self, shell: Shell) -> Scene:
        from pig.ui.scenes.options.controls import Controls

        return Controls(shell.services, shell.navigator)


@dataclass
class LanguageRoute(Route[Shell]):
    """The choice of a language."""

    name = "language"

    codes: tuple[str, ...] = ()  # the languages to offer; none means all
    is_for_a_visitor: bool = False  # whose choice does not hold for later runs

    def build(self, shell: Shell) -> Scene:
        from pig.ui.scenes.options.language import LanguagePicker

        return LanguagePicker(shell.services, shell.navigator, self)


class HelpRoute(Route[Shell]):
    """How to play whichever game is open, or else the one that is being chosen."""

    name = "help"

    def build(self, shell: Shell) -> Scene:
        from pig.ui.scenes.options.help import Help

        return Help(
            shell.services,
            shell.navigator,
            game=_open_game(shell) or shell.draft.setup,
            shortcuts=shell.mode.shortcuts,
            allows_hints=_allows_hints(shell),
        )


def _allows_hints(shell: Shell) -> bool:
    routes = shell.navigator.open_routes
    return all(route.match.allows_hints for route in routes if isinstance(route, PlayRoute))


def _open_game(shell: Shell) -> Lesson | Setup | None:
    """Return the rules of the game that is open, if there is one."""
    for route in shell.navigator.open_routes:
        if isinstance(route, ClassRoute):
            return route.game.lesson
        if isinstance(route, PlayRoute | TogetherRoute):
            return route.match.setup
    return None
