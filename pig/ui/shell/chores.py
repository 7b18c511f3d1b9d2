"""Slow work, done a slice at a time in what is left of each frame."""

import gc
from collections.abc import Iterator

from pig.session.session import Session
from pig.strategy.levels import Level
from pig.strategy.table import TableKey
from pig.ui.render.renderer import Renderer
from pig.ui.shell.draft import Draft
from pig.ui.shell.services import Services


class Chores:
    def __init__(self, session: Session, services: Services, renderer: Renderer, draft: Draft) -> None:
        self._session, self._services, self._renderer, self._draft = session, services, renderer, draft
        self._start_up = self._after_first_frame()
        self._looked_ahead_to: TableKey | None = None

    def work(self) -> bool:
        """Returns whether there was anything to do."""
        is_starting_up = self._start_up_slice()
        is_thinking = self.think()
        return is_starting_up or is_thinking

    def think(self) -> bool:
        """Give the solver a slice. Hard starts thinking as soon as it is picked."""
        setup, thinker = self._draft.setup, self._session.thinker
        has_hard = any(seat.level is Level.HARD for seat in setup.seats)
        if has_hard and setup.table_key != self._looked_ahead_to:
            self._looked_ahead_to = setup.table_key
            thinker.request(setup.table_key)
        self._session.record_choices()
        return thinker.work()

    def _start_up_slice(self) -> bool:
        try:
            next(self._start_up)
        except StopIteration:
            return False
        return True

    def _after_first_frame(self) -> Iterator[None]:
        services = self._services
        services.ask_system_about_motion()
        services.devices.pads.start()
        yield
        self._renderer.prepare_dim_backdrop()
        yield
        self._session.thinker.load()
        yield from services.audio.open()
        gc.freeze()  # or each full collection would spend a frame or two looking through imported modules
