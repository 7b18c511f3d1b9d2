"""Reads out each screen and its focused control."""

from pig.ui.kit.page import Page
from pig.ui.shell.scene import Scene
from pig.ui.shell.stage import Stage


class Narrator:
    def __init__(self, stage: Stage) -> None:
        self._stage = stage
        self._label: str | None = None  # None on arrival at a scene
        self._lines_at_press: int | None = None

    def introduce(self, scene: Scene) -> None:
        self._label = None
        if scene.spoken:
            self._stage.say(scene.spoken, interrupt=False)

    def note_press(self) -> None:
        self._lines_at_press = self._stage.lines_said

    def read_focus(self, scene: Scene, page: Page) -> None:
        """Only on arrival and in answer to a press, and never over that press's own answer."""
        control = page.control(scene.focus)
        label = control.label if control else ""
        is_arrival = self._label is None
        if label and label != self._label and (is_arrival or self._lines_at_press is not None):
            must_wait = is_arrival or scene.has_commentary or self._lines_at_press != self._stage.lines_said
            self._stage.say(label, interrupt=not must_wait)
        self._label, self._lines_at_press = label, None
