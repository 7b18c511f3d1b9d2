"""Connects any director to the world."""

from collections.abc import Callable, Iterable
from typing import Generic, TypeVar

from pig.match.match import Match
from pig.match.setup import Seat, Setup
from pig.session.session import Session
from pig.timeline.cues import Sound
from pig.timeline.director import Director
from pig.timeline.frame import Tray
from pig.timeline.reports import Report
from pig.timeline.timing import Timing
from pig.ui.fair.dice.throw import KNOCKS
from pig.ui.framework.input.guard import PressGuard
from pig.ui.framework.prewarmer import Job
from pig.ui.framework.services import Services
from pig.ui.shell.keys import own_key
from pig.ui.shell.pace import chosen_timing

FrameT = TypeVar("FrameT")


class GameHost(Generic[FrameT]):
    """The `Host` of every game on screen. That protocol says what each method is for.

    `art` gives the jobs that draw one of this game's frames ahead of time. A game that is never saved, such
    as the class game, is given no session.
    """

    def __init__(
        self,
        services: Services,
        guard: PressGuard,
        *,
        art: Callable[[FrameT], Iterable[Job]],
        session: Session | None = None,
    ) -> None:
        self._services = services
        self._guard = guard
        self._art = art
        self._session = session
        self.moving_device: int | None = None  # it made the latest move, and rumbles for a seat with no pad

    def advance(self, director: Director[FrameT], dt: float) -> None:
        """Move the game on by so many seconds, and let the dice be heard as they hit the tray."""
        before = director.tray
        director.update(dt)
        self._knock(before, director.tray)

    def _knock(self, before: Tray, after: Tray) -> None:
        bounces = [bounce for bounce, at in enumerate(KNOCKS) if before.progress < at <= after.progress]
        if bounces:
            self.sound(Sound.KNOCK, step=bounces[0])
        elif before.is_blank and not after.is_blank:
            self.sound(Sound.KNOCK)

    @property
    def timing(self) -> Timing:
        return chosen_timing(self._services)

    def save(self, match: Match) -> None:
        if self._session:
            self._session.save(match)

    @property
    def is_saved(self) -> bool:
        return self._session is None or self._session.folder.is_written

    def sound(self, sound: Sound, step: int = 0) -> None:
        self._services.sound(sound, step)

    def say(self, text: str, *, interrupt: bool = True) -> None:
        self._services.say(text, interrupt=interrupt)

    @property
    def is_speaking(self) -> bool:
        return self._services.speaker.is_speaking

    def rumble(self, seat: Seat) -> None:
        devices = self._services.devices
        own_pad = devices.claims.device_of(seat.look)
        device = self.moving_device if own_pad is None else own_pad
        if device is not None and self._services.settings.rumble:
            devices.pads.rumble(device)

    def own_keys(self, setup: Setup) -> tuple[str | None, ...]:
        codes = (own_key(self._services, setup, seat) for seat in range(len(setup.seats)))
        return tuple(code and code.removeprefix("key:") for code in codes)

    def report(self, report: Report) -> None:
        self._services.log.add(report)

    def decision_arrived(self, *, is_alone: bool, is_choice: bool) -> None:
        self._guard.decision_arrived(is_alone=is_alone, is_choice=is_choice)

    def turn_passed(self, seat: int) -> None:
        self._guard.turn_passed(seat)

    def would_take_any_press(self, waited: float) -> bool:
        return self._guard.would_take_any_press(quiet=self._services.devices.quiet, waited=waited)

    def prepare(self, frame: FrameT) -> None:
        self._services.prewarmer.add(self._art(frame))

    def stop_preparing(self) -> None:
        self._services.prewarmer.clear()
