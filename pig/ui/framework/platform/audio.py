"""Plays the effects and the title tune, and carries on in silence when it cannot."""

import random
from contextlib import suppress
from pathlib import Path

import pygame

from pig.shipped import ASSETS
from pig.ui.framework.platform.samples import Samples
from pig.ui.framework.platform.sound_device import SoundDevice

SOUNDS = ASSETS / "sounds"
TUNE_FILE = "tune.wav"

FADE_IN_MS = 900
FADE_OUT_MS = 500
IDLE_SECONDS = 180.0  # with no effect and no sign of a player, until the tune fades and the device rests
QUIETEST_GAIN = 1 / 128  # the mixer rounds anything less down to silence

# The loudness of these varies a little, or they would grate.
_OFTEN_HEARD = frozenset({"rattle", "knock", "tick"})
_SOFTEST_SHARE = 0.8


class Audio:
    """All the game's sound, apart from speech.

    Scenes call `play`. Every frame the app sets the volumes and the tune, and calls `update`. Every method is
    safe to call at any time, with or without a sound device, and none opens the device before `start`.

    An open device keeps a laptop from sleeping, even in silence. So the device rests whenever both volumes
    are 0 or the game has long been idle, and whatever ends the rest opens it in time to be heard.
    """

    def __init__(self, folder: Path = SOUNDS) -> None:
        self.may_rest = True
        self._folder = folder
        self._device = SoundDevice()
        self._samples: Samples | None = None  # only while the device is open
        self._chance = random.Random()  # its own, so that sound never disturbs seeded dice
        self._is_started = False
        self._idle_for = 0.0
        self._effects_gain = 1.0
        self._music_gain = 1.0
        self._has_tune = False  # whether it is loaded
        self._wants_tune = False
        self._tune_is_on = False

    @property
    def is_opening(self) -> bool:
        """Whether a device is being tried, and may soon be open."""
        return self._device.is_on_trial

    def start(self) -> None:
        """Use the device from now on. One that may not rest is opened even if nothing is to be heard yet."""
        self._is_started = True
        if not self.may_rest:
            self._device.request()

    def close(self) -> None:
        self._is_started = False
        self._release_device()

    def update(self, dt: float) -> None:
        """Open or close the device as is needed now, and load one more effect."""
        if not self._is_started:
            return
        self._idle_for += dt
        is_muted = self._effects_gain == 0 and self._music_gain == 0
        if not (is_muted or self._is_idle):
            self._device.request(dt)
        elif self.may_rest and (is_muted or not self._is_sounding):
            self._release_device()
        self._device.update()
        if samples := self._samples_if_open():
            samples.load_next()
            self._update_tune()

    def note_player(self) -> None:
        """Hear that somebody is there, so that the game is not idle."""
        self._idle_for = 0.0

    def device_removed(self, event: pygame.Event) -> None:
        """Take an AUDIODEVICEREMOVED event. SDL would go on playing to the device that has gone."""
        is_ours = event.which and not event.iscapture  # `which` is 0 for a device that nobody has open
        if is_ours and self._device.is_open:
            self._forget_sounds()
            self._device.lose()

    def play(self, sound: str, step: int = 0) -> None:
        """Play an effect. `step` picks a coin's pitch or a knock's bounce, and stops at the last."""
        if not self._is_started or self._effects_gain == 0:
            return
        self._idle_for = 0.0
        self._device.request()
        samples = self._samples_if_open()
        take = samples.take(sound, step) if samples else None
        if take is None:
            return
        with suppress(pygame.error):
            channel = take.play()
            can_be_softer = self._effects_gain > 2 * QUIETEST_GAIN
            if channel and sound in _OFTEN_HEARD and can_be_softer:
                channel.set_volume(self._chance.uniform(_SOFTEST_SHARE, 1.0))

    def set_volumes(self, effects: float, music: float) -> None:
        """Set both volumes, each from 0 to 1 as the player sees them."""
        if gain_for(effects) == self._effects_gain and gain_for(music) == self._music_gain:
            return
        self._effects_gain = gain_for(effects)
        self._music_gain = gain_for(music)
        if samples := self._samples_if_open():
            samples.set_gain(self._effects_gain)
            pygame.mixer.music.set_volume(self._music_gain)
            self._update_tune()

    def set_tune(self, playing: bool) -> None:
        """Fade the tune in or out."""
        self._wants_tune = playing
        self._update_tune()

    @property
    def _is_idle(self) -> bool:
        return self.may_rest and self._idle_for >= IDLE_SECONDS

    @property
    def _is_sounding(self) -> bool:
        """Whether closing the device would cut something off, such as the tune's fade."""
        return self._device.is_open and (pygame.mixer.get_busy() or pygame.mixer.music.get_busy())

    def _samples_if_open(self) -> Samples | None:
        """Return the effects, or None if the device is closed. One that has just opened gets them afresh."""
        if not self._device.is_open:
            self._forget_sounds()
        elif self._samples is None:
            effects = [path for path in sorted(self._folder.glob("*.wav")) if path.name != TUNE_FILE]
            self._samples = Samples(effects, gain=self._effects_gain, chance=self._chance)
            with suppress(pygame.error, OSError):
                pygame.mixer.music.load(self._folder / TUNE_FILE)  # streamed, so there is no long decode
                pygame.mixer.music.set_volume(self._music_gain)
                self._has_tune = True
        return self._samples

    def _update_tune(self) -> None:
        should_be_on = self._wants_tune and self._music_gain > 0 and not self._is_idle
        if should_be_on == self._tune_is_on or not (self._has_tune and self._device.is_open):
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

    def _release_device(self) -> None:
        self._forget_sounds()
        self._device.release()

    def _forget_sounds(self) -> None:
        self._samples = None
        self._has_tune = False
        self._tune_is_on = False


def gain_for(volume: float) -> float:
    """Square the slider, so that its steps sound about equal."""
    return max(QUIETEST_GAIN, min(1.0, volume) ** 2) if volume > 0 else 0.0
