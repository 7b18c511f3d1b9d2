"""Reads out each screen and its focused control."""

from pig.ui.framework.pages.page import Page
from pig.ui.framework.scene import Scene
from pig.ui.framework.services import Services


class Narrator:
    """Speaks for the menus: what a screen is on arrival, and then each control as the focus reaches it.

    A scene that has its own answer to a press says that through `Services.say`, and the focus waits its turn.
    """

    def __init__(self, services: Services) -> None:
        self._services = services
        self._label: str | None = None  # None on arrival at a scene
        self._lines_at_press: int | None = None

    def introduce(self, scene: Scene) -> None:
        self._label = None
        if scene.spoken:
            self._services.say(scene.spoken, interrupt=False)

    def note_press(self) -> None:
        """Remember how much had been said before a press, to tell later whether the scene answered it."""
        self._lines_at_press = self._services.lines_said

    def read_focus(self, scene: Scene, page: Page) -> None:
        """Say the focused control: on arrival and in answer to a press, never over its own answer."""
        control = page.control(scene.focus)
        label = control.label if control else ""
        is_arrival = self._label is None
        if label and label != self._label and (is_arrival or self._lines_at_press is not None):
            has_own_answer = self._lines_at_press != self._services.lines_said
            must_wait = is_arrival or scene.has_commentary or has_own_answer
            self._services.say(label, interrupt=not must_wait)
        self._label = label
        self._lines_at_press = None
