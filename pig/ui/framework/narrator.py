"""Reads out each screen and its focused control."""

from pig.i18n import _
from pig.ui.framework.input import speech_keys
from pig.ui.framework.scene import Scene
from pig.ui.framework.services import Services


class Narrator:
    """Speaks for the menus: what a screen is on arrival, and then each control as the focus reaches it.

    A scene that has its own answer to a press says that through `Services.say`, and the focus waits its turn.
    """

    def __init__(self, services: Services) -> None:
        self._services = services
        self._label: str | None = None  # None on arrival at a scene
        self._hint = ""
        self._lines_at_press: int | None = None
        self._was_on = services.settings.speak

    def introduce(self, scene: Scene) -> None:
        self._label = None
        self._hint = ""
        self._read_out(scene.spoken, *scene.spoken_details)

    def _read_out(self, *lines: str) -> None:
        for line in filter(None, lines):
            self._services.say(line, interrupt=False)

    def note_press(self) -> None:
        """Remember how much had been said before a press, to tell later whether the scene answered it."""
        self._lines_at_press = self._services.lines_said

    def repeat(self, scene: Scene) -> None:
        """Say where things stand and what has the focus, even if speech is off."""
        self._services.speaker.hush()
        for line in (scene.spoken_on_request, *scene.spoken_details, self._label, scene.spoken_hint):
            if line:
                self._services.say_anyway(line, interrupt=False)

    def read_focus(self, scene: Scene, label: str) -> None:
        """Say the focused control's label: on arrival and in answer to a press, never over its own answer."""
        self._notice_speech_starting(scene)
        is_arrival = self._label is None
        if label and label != self._label and (is_arrival or self._lines_at_press is not None):
            has_own_answer = self._lines_at_press != self._services.lines_said
            must_wait = is_arrival or scene.has_commentary or has_own_answer
            self._services.say(label, interrupt=not must_wait)
            self._read_hint(scene)
        self._label = label
        self._lines_at_press = None

    def _read_hint(self, scene: Scene) -> None:
        """Say the hint for the focused control, but not again each time that its value changes."""
        hint = scene.spoken_hint
        if hint and hint != self._hint:
            self._services.say(hint, interrupt=False)
        self._hint = hint

    def _notice_speech_starting(self, scene: Scene) -> None:
        """Start from the top if speech has just come on, unless a control on this screen turned it on."""
        services = self._services
        has_started = services.settings.speak and not self._was_on
        self._was_on = services.settings.speak
        if not has_started or self._lines_at_press is not None:
            return
        code = speech_keys.key_for(speech_keys.REPEAT, services.settings)
        if services.devices.last.kind == "pad":
            code = speech_keys.pad_button_for(speech_keys.REPEAT, services.settings) or code
        greeting = _("Speech is on. Press {key} to hear where you are.")
        services.say(greeting.format(key=services.devices.caption(code).word))
        self._read_out(scene.spoken_on_request, *scene.spoken_details)
        self._label = None
