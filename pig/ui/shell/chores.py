"""Slow work, done a slice at a time in what is left of each frame."""

import gc
from collections import deque
from collections.abc import Callable, Iterator

from pig.strategy.levels import Level
from pig.strategy.table import TableKey
from pig.strategy.thinker import load_solver
from pig.ui.framework.stack import SceneStack
from pig.ui.shell.shell import Shell


class Chores:
    """The slow work that must never hold up a frame: the rest of starting up, solving and reviewing.

    The loop calls `work` again and again while a frame has time left. Each call does one slice, of a few
    milliseconds at most. A start-up chore is a function, which is a generator if it needs several slices.

    Loading the solver is the exception: it takes about a tenth of a second and cannot be sliced. It goes
    first, straight after the first screen has been painted. Nothing has begun to move by then, nobody has had
    time to react, and a press that comes meanwhile waits in SDL's queue.
    """

    def __init__(
        self, shell: Shell, stack: SceneStack[Shell], *, import_scenes: Callable[[], Iterator[None]]
    ) -> None:
        services = shell.services
        self._start_up: deque[Callable[[], Iterator[None] | None]] = deque(
            (
                load_solver,
                gc.freeze,  # or a full collection would spend a frame or two on imported modules
                gc.enable,  # it was off for the launch
                import_scenes,
                services.ask_system,
                services.devices.pads.start,
                services.audio.start,
                gc.freeze,
            )
        )
        self._slices: Iterator[None] | None = None  # of the start-up chore in hand
        self.work_for(shell, stack)

    def work_for(self, shell: Shell, stack: SceneStack[Shell]) -> None:
        """Think for this shell's session and scenes from now on."""
        self._session = shell.session
        self._draft = shell.draft
        self._stack = stack
        self._looked_ahead_to: TableKey | None = None

    def work(self) -> bool:
        """Do a slice, and return whether there was anything to do."""
        is_starting_up = self._start_up_slice()
        is_thinking = self.think()
        return is_starting_up or is_thinking

    def think(self) -> bool:
        """Give a slice to the front scene, a review or the solver, and return whether any had work.

        Hard starts thinking as soon as it is picked, so that it is ready by the time the game begins.
        """
        if self._stack.front.work():
            return True
        setup = self._draft.setup
        thinker = self._session.thinker
        has_hard = any(seat.level is Level.HARD for seat in setup.seats)
        if has_hard and setup.table_key != self._looked_ahead_to:
            self._looked_ahead_to = setup.table_key
            thinker.request(setup.table_key)
        return self._session.work_on_review() or thinker.work() or self._session.work_in_background()

    def _start_up_slice(self) -> bool:
        """Do a slice of starting up, and return whether any was left.

        Each chore is taken off the list before it runs, so one that fails does not stop the rest.
        """
        if self._slices:
            try:
                next(self._slices)
            except StopIteration:
                self._slices = None
        elif self._start_up:
            chore = self._start_up.popleft()
            self._slices = chore()
        else:
            return False
        return True
