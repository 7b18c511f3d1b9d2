"""Opens and closes the sound device, and looks for one when there is none."""

from collections.abc import Generator

import pygame

from pig.system.terminal import stderr_hidden
from pig.ui.framework.platform import sound_trial

RATE = 48_000  # what most devices run at, so an idle mixer has nothing to resample
BUFFER_SAMPLES = 1024  # 21 ms: still prompt, at half the idle cost of 512
CHANNELS = 16  # sounds that can play at once
FIRST_RETRY_SECONDS = 4.0
LONGEST_RETRY_SECONDS = 30.0  # each try starts a process

_SIGNED_16_BITS = -16
_STEREO = 2


class SoundDevice:
    """The device that pygame's mixer plays to.

    `Audio` calls `request` for as long as it wants sound, `release` when it does not, and `update` every
    frame. A device that is new or has failed must first pass a trial in another process, so that it cannot
    freeze the game. One that was working when it was released opens again at once.
    """

    def __init__(self) -> None:
        self._is_open = False
        self._has_worked = False  # when it was last open
        self._trial: Generator[None, None, bool] | None = None
        self._until_retry = 0.0  # seconds
        self._retry_seconds = FIRST_RETRY_SECONDS

    @property
    def is_open(self) -> bool:
        """Whether sounds may be played. Playing one after the mixer has quit is a segfault, not an error."""
        return self._is_open and pygame.mixer.get_init() is not None

    @property
    def is_on_trial(self) -> bool:
        return self._trial is not None

    def request(self, dt: float = 0.0) -> None:
        """Open the device or start its trial. After a failure, count `dt` seconds towards the next try."""
        if self.is_open or self.is_on_trial:
            return
        self._until_retry -= dt
        if self._until_retry > 0:
            return
        if sound_trial.is_needed(has_worked=self._has_worked):
            self._trial = sound_trial.trying()
        else:
            self._open()

    def update(self) -> None:
        """Look in on the trial, if there is one, and open the device once it has passed."""
        if self._trial is None:
            return
        try:
            next(self._trial)
        except StopIteration as finished:
            self._trial = None
            has_passed = finished.value
            if has_passed:
                self._open()
            else:
                self._retry_later()

    def release(self) -> None:
        """Close the device, or end its trial."""
        if self._trial:
            self._trial.close()
            self._trial = None
        if self.is_open:
            pygame.mixer.music.stop()  # or quitting would wait for a fade to end
            pygame.mixer.quit()
        self._is_open = False

    def lose(self) -> None:
        """Close a device that has been unplugged. Whichever takes its place must pass a trial."""
        self.release()
        self._has_worked = False

    def _open(self) -> None:
        try:
            with stderr_hidden():
                pygame.mixer.init(
                    frequency=RATE, size=_SIGNED_16_BITS, channels=_STEREO, buffer=BUFFER_SAMPLES
                )
            pygame.mixer.set_num_channels(CHANNELS)
        except (pygame.error, NotImplementedError):  # the second: pygame built without a mixer
            self._retry_later()
            return
        self._is_open = True
        self._has_worked = True
        self._retry_seconds = FIRST_RETRY_SECONDS

    def _retry_later(self) -> None:
        self._has_worked = False
        self._until_retry = self._retry_seconds
        self._retry_seconds = min(LONGEST_RETRY_SECONDS, 2 * self._retry_seconds)
