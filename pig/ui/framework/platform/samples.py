"""The sound effects in a folder, loaded a file at a time."""

import re
from collections import defaultdict
from contextlib import suppress
from pathlib import Path
from random import Random
from typing import NamedTuple

import pygame
from pygame.mixer import Sound

# A number is a step and a letter is one of several takes: tick, coin-3, rattle-b, knock-1-a.
_NAME = re.compile(r"(?P<sound>[a-z]+)(-(?P<step>\d+))?(-[a-z])?")


class _File(NamedTuple):
    """A take that has not been loaded yet."""

    path: Path
    sound: str
    step: int


class Samples:
    """The effects, for as long as the mixer stays open.

    An effect may have several steps, such as a coin's rising pitches, and a step several takes, so that it
    does not always sound the same. `load_next` loads them ahead, a few milliseconds at a time, and `take`
    loads whatever it is asked for sooner. A damaged file costs only its own sound.
    """

    def __init__(self, paths: list[Path], *, gain: float, chance: Random) -> None:
        self._gain = gain
        self._chance = chance
        self._takes: defaultdict[str, dict[int, list[Sound]]] = defaultdict(dict)  # by sound, then by step
        self._unloaded = [
            _File(path, name["sound"], step=int(name["step"] or 0))
            for path in paths
            if (name := _NAME.fullmatch(path.stem))
        ]

    def load_next(self) -> None:
        if self._unloaded:
            self._load(self._unloaded[0])

    def take(self, sound: str, step: int) -> Sound | None:
        """Return a take of the nearest step that there is, and never the same one twice running."""
        for file in [file for file in self._unloaded if file.sound == sound]:
            self._load(file)
        steps = self._takes[sound]
        if not steps:
            return None
        nearest = min(steps, key=lambda loaded: abs(loaded - step))
        takes = steps[nearest]
        # The take just heard goes to the back, where it cannot be picked next time.
        picked = takes.pop(self._chance.randrange(max(1, len(takes) - 1)))
        takes.append(picked)
        return picked

    def set_gain(self, gain: float) -> None:
        """Set the loudness of every effect, even one that is playing."""
        self._gain = gain
        for steps in self._takes.values():
            for takes in steps.values():
                for take in takes:
                    take.set_volume(gain)

    def _load(self, file: _File) -> None:
        self._unloaded.remove(file)
        with suppress(pygame.error, OSError):
            take = Sound(file.path)
            take.set_volume(self._gain)
            self._takes[file.sound].setdefault(file.step, []).append(take)
