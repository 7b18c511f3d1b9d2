"""How a scene reaches the player: their preferences, language, sound, speech, devices and the event log."""

from collections.abc import Callable, Generator

from pig.session.eventlog import EventLog
from pig.storage.buttons import KINDS
from pig.storage.settings import Motion, Settings, SettingsFile
from pig.system.motion import asking_about_motion
from pig.system.screen_reader import asking_about_screen_reader
from pig.system.speech import Speaker
from pig.system.voices import Delivery, find_voice, install_hint
from pig.ui.framework.input.bindings import CLICKER, MoveButton, mapped_to
from pig.ui.framework.input.captions import Caption, cabinet_caption, clicker_caption
from pig.ui.framework.input.devices import Devices
from pig.ui.framework.input.press import POINTER
from pig.ui.framework.languages import Languages
from pig.ui.framework.platform.audio import Audio
from pig.ui.framework.prewarmer import Prewarmer


class Services:
    """Everything by which a scene learns what the player prefers, or reaches them other than on its page.

    There is one for the whole run, and every scene is given it.
    """

    def __init__(self, settings: SettingsFile, log: EventLog, warn: Callable[[str], None]) -> None:
        self._settings = settings
        self._warn = warn
        self.change_settings = settings.change
        self.languages = Languages(settings, warn)
        self.log = log
        self.audio = Audio()
        self.devices = Devices()
        self.speaker = Speaker(find_voice(), warn)
        self.prewarmer = Prewarmer()
        self.lines_said = 0
        self.has_cabinet = False  # whether Roll and Bank are big buttons, whichever keys they send
        self.system_reduces_motion = False
        self._asking_system: Generator[None, None, None] | None = None

    @property
    def settings(self) -> Settings:
        return self._settings.now

    @property
    def is_motion_reduced(self) -> bool:
        motion = self.settings.motion
        return self.system_reduces_motion if motion is Motion.SYSTEM else motion is Motion.REDUCED

    def ask_system(self) -> None:
        """Start finding out about reduced motion and a screen reader. `update` waits for the answers."""

        def asking() -> Generator[None, None, None]:
            self.system_reduces_motion = yield from asking_about_motion()
            if self.speaker.is_available and (yield from asking_about_screen_reader()):
                self._settings.suggest(speak=True)

        self._asking_system = asking()

    def update(self, dt: float) -> None:
        """Look in on the system's answer and on the sound device, once a frame."""
        if self._asking_system:
            next(self._asking_system, None)
        self.audio.update(dt)

    def sound(self, sound: str, step: int = 0) -> None:
        self.audio.play(sound, step)

    def say(self, text: str, *, interrupt: bool = True) -> None:
        """Read a line aloud if speech is on: at once, or else after the lines that are waiting."""
        if self.settings.speak:
            self.say_anyway(text, interrupt=interrupt)

    def say_anyway(self, text: str, *, interrupt: bool = True) -> None:
        """Read a line aloud even if speech is off, because the player has just asked for it."""
        settings = self.settings
        self.lines_said += 1
        self.speaker.delivery = Delivery(rate=settings.speech_rate / 100, volume=settings.speech_volume / 100)
        self.speaker.say(text, interrupt=interrupt)

    def warn_if_voiceless(self) -> None:
        """Tell the player how to get a voice, if this computer has none."""
        if not self.speaker.is_available:
            self._warn(install_hint())

    def reset_speech(self) -> None:
        """Turn speech back to what the flags, the saved settings or the system made it."""
        self.change_settings(speak=self._settings.at_launch.speak)

    def prompt(self, button: MoveButton) -> Caption | None:
        """Return the caption of Roll or Bank on the device last used. A pointer or a switch needs none."""
        last = self.devices.last
        if last.device == POINTER or self.settings.one_switch:
            return None
        if self.has_cabinet and last.kind != "pad":
            return cabinet_caption(button)
        if last.code in CLICKER and mapped_to(self.settings, last.code) is None:
            return clicker_caption(button)
        code_for_each_kind = button.codes(self.settings)
        return self.devices.caption(code_for_each_kind[KINDS.index(last.kind)])

    @property
    def prompts_a_clicker(self) -> bool:
        """Whether Roll and Bank are showing a clicker's arrows."""
        return self.prompt(MoveButton.BANK) == clicker_caption(MoveButton.BANK)

    def close(self) -> None:
        if self._asking_system:
            self._asking_system.close()
        self.speaker.close()
        self.audio.close()
        self.devices.pads.close()
