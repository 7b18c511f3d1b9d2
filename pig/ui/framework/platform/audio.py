"""Plays the effects and the title tune, and carries on in silence when it cannot."""

import random
import re
import time
from collections.abc import Generator, Iterator
from contextlib import suppress
from pathlib import Path

import pygame

from pig.shipped import ASSETS
from pig.system.terminal import stderr_hidden
from pig.ui.framework.platform import sound_trial

SOUNDS = ASSETS / "sounds"
TUNE_FILE = "tune.wav"

DEVICE_RATE = 48_000  # what most devices run at, so an idle mixer has nothing to resample
BUFFER_SAMPLES = 1024  # 21 ms: still prompt, at half the idle cost of 512
CHANNELS = 16
FADE_IN_MS = 900
FADE_OUT_MS = 500
FIRST_RETRY_SECONDS = 4.0
LONGEST_RETRY_SECONDS = 30.0  # each try starts a process
QUIETEST_GAIN = 1 / 128  # the mixer rounds anything less down to silence

# A number is a step and a letter is one of several takes: tick, coin-3, rattle-b, knock-1-a.
_EFFECT_NAME = re.compile(r"(?P<sound>[a-z]+)(-(?P<step>\d+))?(-[a-z])?")
_OFTEN_HEARD = frozenset({"rattle", "knock", "tick"})  # their loudness varies a little, or they would grate


class Audio:
    """Every method is safe to call at any time, with or without a sound device."""

    def __init__(self, folder: Path = SOUNDS) -> None:
        self._folder = folder
        self._takes: dict[str, dict[int, list[pygame.mixer.Sound]]] = {}
        self._chance = random.Random()  # its own, so that sound never disturbs seeded dice
        self._trial: sound_trial.SoundTrial | None = None
        self._reopening: Iterator[None] = iter(())
        self._retry_seconds = FIRST_RETRY_SECONDS
        self._until_retry: float | None = None  # None unless the device is missing
        self._effects_gain = 1.0
        self._music_gain = 1.0
        self._is_open = False
        self._is_closed = False
        self._has_tune = False
        self._wants_tune = False
        self._tune_is_on = False

    def open(self) -> Iterator[None]:
        """Open the device and load the sounds, yielding every few milliseconds."""
        if self._is_open or self._is_closed or self._trial:
            return
        may_answer = (yield from self._try_device_elsewhere()) if sound_trial.is_needed() else True
        if self._is_closed:
            return
        if not may_answer or not _open_mixer():
            self._retry_later()
            return
        self._is_open = True
        for path in sorted(self._folder.glob("*.wav")):
            yield
            if not self._mixer_is_there():
                return
            with suppress(pygame.error, OSError):  # a damaged file costs only its own sound
                self._load(path)
        self._update_tune()

    def update(self, dt: float) -> None:
        """Call every frame. While there is no device and sound is wanted, this looks for one now and then."""
        next(self._reopening, None)
        if self._until_retry is None or not (self._effects_gain or self._music_gain):
            return
        self._until_retry -= dt
        if self._until_retry <= 0:
            self._until_retry = None
            self._reopening = self.open()

    def device_removed(self, event: pygame.Event) -> None:
        """Call with each AUDIODEVICEREMOVED event. SDL would go on playing to the device that has gone."""
        is_ours = event.which and not event.iscapture  # `which` is 0 for a device that nobody has open
        if is_ours and self._is_open:
            self._close_mixer()
            self._retry_seconds = FIRST_RETRY_SECONDS
            self._until_retry = 0.0

    def play(self, sound: str, step: int = 0) -> None:
        """Play an effect. `step` picks a coin's pitch or a knock's bounce, and stops at the last."""
        steps = self._takes.get(sound)
        if not steps or self._effects_gain == 0 or not self._mixer_is_there():
            return
        takes = steps[min(steps, key=lambda loaded: abs(loaded - step))]
        # The take just heard goes to the back, where it cannot be picked next time.
        takes.append(takes.pop(self._chance.randrange(max(1, len(takes) - 1))))
        with suppress(pygame.error):
            channel = takes[-1].play()
            if channel and sound in _OFTEN_HEARD and self._effects_gain > 2 * QUIETEST_GAIN:
                channel.set_volume(self._chance.uniform(0.8, 1.0))

    def set_volumes(self, effects: float, music: float) -> None:
        """Set both volumes, each from 0 to 1 as the player sees them."""
        gains = gain_for(effects), gain_for(music)
        if gains == (self._effects_gain, self._music_gain):
            return
        self._effects_gain, self._music_gain = gains
        if not self._mixer_is_there():
            return
        with suppress(pygame.error):
            pygame.mixer.music.set_volume(self._music_gain)
            for steps in self._takes.values():
                for takes in steps.values():
                    for take in takes:
                        take.set_volume(self._effects_gain)
        self._update_tune()

    def set_tune(self, playing: bool) -> None:
        """Fade the tune in or out. Call it every frame: a restart waits for a fade-out to end."""
        self._wants_tune = playing
        self._update_tune()

    def close(self) -> None:
        self._is_closed = True
        if self._trial:
            self._trial.end()
        if self._is_open:
            self._close_mixer()

    def _close_mixer(self) -> None:
        with suppress(pygame.error):
            pygame.mixer.music.stop()
        self._fall_silent()
        pygame.mixer.quit()

    def _retry_later(self) -> None:
        self._until_retry = self._retry_seconds
        self._retry_seconds = min(LONGEST_RETRY_SECONDS, 2 * self._retry_seconds)

    def _try_device_elsewhere(self) -> Generator[None, None, bool]:
        try:
            trial = self._trial = sound_trial.SoundTrial()
        except OSError:
            return True  # nothing learnt, so let the real attempt decide
        try:
            while trial.is_running:
                time.sleep(0.001)  # so that a caller who loops on this does not spin
                yield
        finally:
            trial.end()
            self._trial = None
        return trial.has_passed

    def _load(self, path: Path) -> None:
        name = _EFFECT_NAME.fullmatch(path.stem)
        if path.name == TUNE_FILE:
            pygame.mixer.music.load(path)  # streamed, so there is no long decode
            pygame.mixer.music.set_volume(self._music_gain)
            self._has_tune = True
        elif name:
            take = pygame.mixer.Sound(path)
            take.set_volume(self._effects_gain)
            steps = self._takes.setdefault(name["sound"], {})
            steps.setdefault(int(name["step"] or 0), []).append(take)

    def _update_tune(self) -> None:
        should_be_on = self._wants_tune and self._music_gain > 0
        if not self._has_tune or should_be_on == self._tune_is_on or not self._mixer_is_there():
            return
        try:
            if not should_be_on:
                pygame.mixer.music.fadeout(FADE_OUT_MS)
                self._tune_is_on = False
            elif not pygame.mixer.music.get_busy():  # during a fade-out, `play` would block
                pygame.mixer.music.play(loops=-1, fade_ms=FADE_IN_MS)
                self._tune_is_on = True
        except pygame.error:
            self._has_tune = False

    def _mixer_is_there(self) -> bool:
        """Ask before every use: playing a sound after the mixer has quit is a segfault, not an error."""
        if self._is_open and not pygame.mixer.get_init():
            self._fall_silent()
        return self._is_open

    def _fall_silent(self) -> None:
        self._takes = {}
        self._is_open = self._has_tune = self._tune_is_on = False


def gain_for(volume: float) -> float:
    """Square the slider, so that its steps sound about equal."""
    return max(QUIETEST_GAIN, min(1.0, volume) ** 2) if volume > 0 else 0.0


def _open_mixer() -> bool:
    try:
        with stderr_hidden():
            pygame.mixer.init(DEVICE_RATE, -16, 2, BUFFER_SAMPLES)
        pygame.mixer.set_num_channels(CHANNELS)
    except (pygame.error, NotImplementedError):  # the second: pygame built without a mixer
        return False
    return True
