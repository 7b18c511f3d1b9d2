"""Moves the focus on by itself, so that one switch can work everything."""

from pig.ui.framework.input.guard import is_second_half
from pig.ui.framework.input.intents import Intent
from pig.ui.framework.input.press import KEYS, Press
from pig.ui.framework.pages import stops
from pig.ui.framework.pages.page import Page
from pig.ui.framework.pages.stops import Stop
from pig.ui.framework.scene import Click, Scene
from pig.ui.framework.services import Services

# It rests once both of these have gone by with no press.
_IDLE_CYCLES = 3
_IDLE_SECONDS = 45.0

_WALKING_SECONDS = 2.0  # at each stop, with One switch off
_WATCHING_SECONDS = 8.0  # how long the focus keeps still while a game plays on by itself
_LONGEST_HOLD = 4.0  # seconds for which it waits for a slow hand to let go; after that the switch is stuck
_INTENTS = {-1: Intent.LEFT, 0: Intent.CONFIRM, 1: Intent.RIGHT}  # by a stop's direction


class Scanner:
    """Takes the front scene's focus from stop to stop while One switch is on, and presses where it is.

    The presenter calls `update` each frame, and has it draw and name the stop. The dispatcher calls `press`.
    A scene needs to do nothing for this: the stops come from its page, and a press reaches it as Enter or an
    arrow would. A game names the controls that come first, and says when it is asking for a move, so that
    every decision starts in the same place.

    The focus waits at each stop until it has been spoken, and until the switch is let go. Left alone, it goes
    back to the start and rests.

    With One switch off, it does less for a scene that expects strangers, as a kiosk's does: it walks along
    the controls that the scene names, until anything else moves the focus.
    """

    def __init__(self, services: Services) -> None:
        self._services = services
        self.stop: Stop | None = None  # None until a scene has been laid out
        self.is_resting = False
        self._row_to_come: list[Stop] = []  # the rest of a row that has been chosen
        self._last_press: Press | None = None
        self._was_asking = True
        self._is_steered = False  # whether the player has ended this scene's walk
        self._seconds_at_stop = 0.0
        self._idle_seconds = 0.0
        self._idle_steps = 0

    @property
    def is_on(self) -> bool:
        return self._services.settings.one_switch

    @property
    def hides_focus(self) -> bool:
        """Whether the focused control must not look it, because a press would not work that control."""
        return self.stop is not None and (self.stop.is_row or self.is_resting)

    def change_scene(self) -> None:
        self._is_steered = False
        self._start_again()

    def _start_again(self) -> None:
        """Begin afresh on the next frame, wherever the front scene wants its focus."""
        self.stop = None
        self._wake()

    def _wake(self) -> None:
        self.is_resting = False
        self._seconds_at_stop = 0.0
        self._idle_seconds = 0.0
        self._idle_steps = 0

    # Time.

    def update(self, scene: Scene, dt: float) -> bool:
        """Move the focus on if that is due, and return whether the picture has changed."""
        before = (self.stop, self.is_resting, scene.focus)
        cycle = stops.stops_on(scene.page, first=scene.scanned_first) if self.is_on else self._walk_of(scene)
        if not cycle or scene.wants_any_button:
            self._start_again()
        elif scene.is_asking != self._was_asking or self._has_lost_its_place(scene):
            self._begin(scene, cycle)
        elif not self.is_resting:
            self._pass_time(scene, cycle, dt)
        return before != (self.stop, self.is_resting, scene.focus)

    def _walk_of(self, scene: Scene) -> list[Stop]:
        """Return the stops of the scene's own walk, if it has one and the player has not taken over."""
        if self.stop and scene.focus not in self.stop.ids:
            self._is_steered = True
        if self._is_steered or scene.focus not in scene.walked:
            return []
        return [Stop((id,)) for id in scene.walked]

    def _has_lost_its_place(self, scene: Scene) -> bool:
        """Whether something else has moved the focus, or the stop's control has gone."""
        return (
            self.stop is None
            or scene.focus != self.stop.ids[0]
            or not stops.controls_at(scene.page, self.stop)
        )

    def _begin(self, scene: Scene, cycle: list[Stop]) -> None:
        """Go to a game's first stop, or else to the control that has the focus."""
        self._wake()
        self._was_asking = scene.is_asking
        self._row_to_come = []
        focused = stops.controls_at(scene.page, Stop((scene.focus,)))
        if focused and not scene.scanned_first:
            self._go_to(scene, stops.stops_of(focused[0])[-1])
        else:
            self._go_to(scene, cycle[0])

    def _pass_time(self, scene: Scene, cycle: list[Stop], dt: float) -> None:
        # A game that plays on by itself may never stop talking, and must still be possible to pause.
        if scene.is_asking and self._services.speaker.is_speaking:
            self._seconds_at_stop = 0.0
            return
        self._idle_seconds += dt
        self._seconds_at_stop += dt
        is_held = self._last_press is not None and self._services.devices.is_held(self._last_press)
        if is_held and self._idle_seconds < _LONGEST_HOLD:
            self._seconds_at_stop = 0.0
        is_watching = not scene.is_asking and self._idle_seconds < _WATCHING_SECONDS
        seconds = self._services.settings.switch_seconds if self.is_on else _WALKING_SECONDS
        if is_watching or self._seconds_at_stop < seconds:
            return
        following = self._following(scene, cycle)
        self._idle_steps += 1
        has_idled = self._idle_steps >= _IDLE_CYCLES * len(cycle) and self._idle_seconds >= _IDLE_SECONDS
        if self.is_on and has_idled and following == cycle[0]:
            self.is_resting = True
        elif following != self.stop:
            self._services.sound(Click.TICK)
        self._go_to(scene, following)

    def _following(self, scene: Scene, cycle: list[Stop]) -> Stop:
        """Return the next stop. From inside a row, that is the rest of it and then the whole row again."""
        while self._row_to_come:
            stop = self._row_to_come.pop(0)
            if stops.controls_at(scene.page, stop):
                return stop
        if self.stop in cycle:
            return cycle[(cycle.index(self.stop) + 1) % len(cycle)]
        return next((stop for stop in cycle if scene.focus in stop.ids), cycle[0])

    def _go_to(self, scene: Scene, stop: Stop) -> None:
        self.stop = stop
        self._seconds_at_stop = 0.0
        scene.focus = stop.ids[0]

    # The switch.

    def press(self, scene: Scene, press: Press) -> None:
        """Wake the focus, go into a row, or work what has the focus. It stays there for another press."""
        if is_second_half(press):  # an unsteady hand must not choose a row and its first control at once
            return
        self._last_press = press
        stop = self.stop
        was_resting = self.is_resting
        self._wake()
        if was_resting:
            self._services.sound(Click.TICK)
        elif stop and stop.is_row:
            self._enter_row(scene, stop)
        else:
            self._row_to_come = []
            # It belongs to no seat and is neither Roll nor Bank, but the scene's guard still judges it.
            switch = Press(KEYS, "switch", rested=press.rested, run=press.run)
            scene.handle(_INTENTS[stop.direction if stop else 0], switch)
            if scene.scanned_first:
                self._start_again()

    def _enter_row(self, scene: Scene, row: Stop) -> None:
        controls = stops.controls_at(scene.page, row)
        self._row_to_come = [stop for control in controls for stop in stops.stops_of(control)]
        if self._row_to_come:
            self._services.sound(Click.PRESS)
            self._go_to(scene, self._row_to_come.pop(0))

    # What is seen and heard of it.

    def label(self, scene: Scene, page: Page) -> str:
        """Return what speech says for where the focus is, whether or not it is moving by itself."""
        if self.is_resting:
            return stops.resting_words()
        if stop := self.stop or scene.held_arrow:
            return stops.spoken(page, stop)
        focused = page.control(scene.focus)
        return focused.label if focused else ""

    def compose(self, page: Page) -> None:
        if self.stop and self.is_resting:
            stops.draw_resting(page, self.stop)
        elif self.stop and self.is_on:
            stops.draw_stop(page, self.stop)
