"""WCAG 2's general and red flash thresholds, measured on the pixels of each frame.

A flash is a pair of opposing changes. Pictures fail when, within any second, pixels that flash more than
three times change together, and the same way, in over a quarter of a field of view, which is a third of the
screen's width by a third of its height.
"""

import numpy as np
import pygame

LARGEST_SHARE = 0.25
_MOST_CHANGES = 6  # in a second, which is three flashes
_AT_ONCE = 1 / 30  # seconds; the guideline adds up "flashes occurring concurrently", and gives no figure

_LEVELS = np.arange(256, dtype=np.float32) / 255
_LINEAR = np.where(_LEVELS <= 0.04045, _LEVELS / 12.92, ((_LEVELS + 0.055) / 1.055) ** 2.4)


def brightness(red, green, blue):
    """Return the relative luminance, and where a change may count: its darker end must be below 0.8."""
    luminance = 0.2126 * red + 0.7152 * green + 0.0722 * blue
    return luminance, luminance < 0.8


def redness(red, green, blue):
    """Return how red each pixel is, and where a change may count: one end must be a saturated red."""
    return np.maximum(red - green - blue, 0) * 320, (red > 0) & (red >= 0.8 * (red + green + blue))


class Changes:
    """Follows each pixel from peak to trough, so that a change spread over several frames counts once."""

    def __init__(self, measure, least, fps):
        self._measure = measure
        self._least = least  # the smallest change that counts
        self._fps = fps
        self._frame = 0
        self.worst_share = 0.0

    def _start(self, level, counts):
        self._peak = level.copy()
        self._trough = level.copy()
        self._peak_counts = counts.copy()
        self._trough_counts = counts.copy()
        self._direction = np.zeros(level.shape, np.int8)
        self._last_second = np.zeros((self._fps, *level.shape), bool)
        self._total = np.zeros(level.shape, np.int16)

    def see(self, channels):
        level, counts = self._measure(*channels)
        if self._frame == 0:
            self._start(level, counts)
        rises = (
            (self._direction <= 0) & (level - self._trough >= self._least) & (counts | self._trough_counts)
        )
        falls = (self._direction >= 0) & (self._peak - level >= self._least) & (counts | self._peak_counts)
        self._direction[rises] = 1
        self._direction[falls] = -1
        for extreme, its_counts, is_new in (
            (self._peak, self._peak_counts, rises | (level > self._peak)),
            (self._trough, self._trough_counts, falls | (level < self._trough)),
        ):
            np.copyto(extreme, level, where=is_new)
            np.copyto(its_counts, counts, where=is_new)

        slot = self._last_second[self._frame % self._fps]
        self._total -= slot
        slot[:] = rises | falls
        self._total += slot
        self._frame += 1
        just_now = [(self._frame - 1 - ago) % self._fps for ago in range(round(_AT_ONCE * self._fps))]
        flashing = (self._total > _MOST_CHANGES) & self._last_second[just_now].any(axis=0)
        for direction in (1, -1):
            self.worst_share = max(self.worst_share, fullest_field(flashing & (self._direction == direction)))


def fullest_field(flashing):
    """Return the largest share of any field of view that these pixels fill."""
    if not flashing.any():
        return 0.0
    across, down = (length // 3 for length in flashing.shape)
    sums = np.pad(flashing.cumsum(0).cumsum(1), (1, 0))
    fields = sums[across:, down:] - sums[:-across, down:] - sums[across:, :-down] + sums[:-across, :-down]
    return int(fields.max()) / (across * down)


class FlashMeter:
    """Watches frame after frame, and tells which of the two thresholds they have passed."""

    def __init__(self, fps):
        self.general = Changes(brightness, least=0.1, fps=fps)
        self.red = Changes(redness, least=20, fps=fps)

    def see(self, surface):
        pixels = pygame.surfarray.array3d(surface)[::2, ::2]
        channels = [_LINEAR[pixels[..., channel]] for channel in range(3)]
        self.general.see(channels)
        self.red.see(channels)

    @property
    def failures(self):
        shares = {"general": self.general.worst_share, "red": self.red.worst_share}
        return {kind: share for kind, share in shares.items() if share > LARGEST_SHARE}
