"""Where thrown dice are at each moment. The throw is choreographed backwards from the face it must show.

Nothing is remembered between frames. Each call starts a generator from the seed and draws the same numbers in
the same order, whatever the progress and the faces, so every frame belongs to the same throw.
"""

import math
from bisect import bisect_right
from itertools import pairwise
from random import Random
from typing import NamedTuple

from pig.ui.fair.dice.rotation import Rotation, Vector, X, Y, Z, about, in_turn
from pig.ui.framework.easing import blend, ease_in_out

KNOCKS = (0.22, 0.6, 0.89)  # the progress at which a die strikes the felt, and so makes a sound
_LANDING = KNOCKS[-1]
_ARCS = tuple(pairwise((-KNOCKS[0], *KNOCKS)))  # a throw begins at the top of its first arc

# The way each face looks on an unturned die. Opposite faces sum to seven.
NORMALS: dict[int, Vector] = {1: Z, 2: X, 3: Y, 4: (0, -1, 0), 5: (-1, 0, 0), 6: (0, 0, -1)}
_TURN_TO_TOP = {
    1: about(X, 0),
    2: about(Y, -90),
    3: about(X, 90),
    4: about(X, -90),
    5: about(Y, 90),
    6: about(X, 180),
}

# These are in edges.
ROUNDING = 0.17  # the radius of the die's edges and corners
_REACH = 0.77  # from the centre to the tip of a corner, outline included

RESTING_EDGE = 0.62  # of the felt's height
_TUMBLING_SCALE = 0.74  # a full-size die would have no room to bounce, so it swells as it settles
_SWELLING_BEGINS = 0.55
_SWELLING_LASTS = 0.42
_LOOMING = 0.2  # how much larger a die looks at the top of the throw

# These are in degrees.
CAMERA_TILT = 9.5  # from overhead: enough to show a sliver of the near side
_ROCK = 10


class Pose(NamedTuple):
    """Where one die is at one moment, and which way it is turned."""

    orientation: Rotation  # as the viewer sees it
    x: float  # -1 to 1 across the room that the die has on the felt
    y: float  # -1 at the back to 1 at the front
    height: float  # 0 on the felt, 1 at the top of the throw
    edge: float  # how large it looks, in felt heights


def poses(faces: tuple[int, ...], *, seed: int, progress: float, aspect: float) -> tuple[Pose, ...]:
    """Return the poses of one or two dice, as `progress` goes from 0 to rest at 1.

    The felt is `aspect` times as wide as it is high.
    """
    chance = Random(seed)
    progress = _clamped(progress)
    side = chance.choice((-1, 1))  # that the throw comes from
    diagonal = chance.choice((-1, 1))  # that a pair lies along
    x, y = _path(chance, side, progress)
    heights = [_height(chance, progress) for _ in faces]
    scale = blend(_TUMBLING_SCALE, 1, _smooth((progress - _SWELLING_BEGINS) / _SWELLING_LASTS))
    edges = [_resting_edge(len(faces), aspect) * scale * (1 + _LOOMING * height) for height in heights]

    # A pair travels together, far enough apart along the felt's diagonal that no corners can touch.
    apart = 0.0
    if len(faces) > 1:
        touching = _REACH * max(edges) / math.hypot(*room(max(edges), aspect))
        apart = min(1.0, touching * chance.uniform(1.0, 1.06))
    return tuple(
        Pose(
            orientation=_orientation(chance, face, side, progress),
            x=x * (1 - apart) + lane * apart,
            y=blend(y, -1, height) * (1 - apart) + lane * diagonal * apart,
            height=height,
            edge=edge,
        )
        for face, height, edge, lane in zip(faces, heights, edges, (-1, 1), strict=False)
    )


def room(edge: float, aspect: float) -> tuple[float, float]:
    """Return how far a die's centre may stray from the felt's, across and down, in felt heights."""
    across = max(0.0, aspect / 2 - _REACH * edge)
    down = max(0.0, 0.5 - _REACH * edge)
    return across, down


def _resting_edge(dice: int, aspect: float) -> float:
    """Return a die's size at rest, in felt heights. Dice shrink to fit a narrow felt."""
    if dice == 1:
        return RESTING_EDGE * min(1.0, aspect)
    return min(RESTING_EDGE, 0.36 * aspect, 0.16 + 0.2 * aspect)


def _path(chance: Random, side: int, progress: float) -> tuple[float, float]:
    """Return a spot on a path that comes in from one side, hits the other, and ends near the middle."""
    hits_wall = chance.uniform(0.4, 0.56)  # at this progress
    wall_x = -side * chance.uniform(0.8, 1.0)
    rest_x = chance.uniform(-0.3, 0.3)
    rest_y = chance.uniform(-0.7, 0.1)
    start_y = chance.uniform(0.6, 1.0)
    if progress < hits_wall:
        x = blend(side, wall_x, progress / hits_wall)
    else:
        rebound_to_come = (1 - progress) / (1 - hits_wall)
        x = blend(rest_x, wall_x, rebound_to_come**1.8)
    since_second_knock = (progress - KNOCKS[1]) / (1 - KNOCKS[1])
    return x, blend(start_y, rest_y, _smooth(since_second_knock))


def _height(chance: Random, progress: float) -> float:
    """Return a die's height as it falls, and then makes a lower arc between each knock and the next."""
    peaks = (chance.uniform(0.85, 1.0), chance.uniform(0.65, 0.85), chance.uniform(0.25, 0.4))
    if progress >= _LANDING:
        return 0.0
    knocks_past = bisect_right(KNOCKS, progress)
    start, end = _ARCS[knocks_past]
    along = (progress - start) / (end - start)
    return peaks[knocks_past] * 4 * along * (1 - along)


def _orientation(chance: Random, face: int, side: int, progress: float) -> Rotation:
    """Return the resting orientation, wound back by all the turning that is still to come."""
    askew = chance.choice((-1, 1)) * chance.uniform(3, 12)
    resting_yaw = 90 * chance.randrange(4) + askew
    heading = math.radians(chance.uniform(-35, 35))
    # It leaves the hand with backspin, and so rolls true on its way back from the wall.
    rolling_axis = (math.sin(heading), side * math.cos(heading), 0.0)
    roll = chance.uniform(500, 640)
    flip = chance.uniform(-200, 200)
    spin = chance.choice((-1, 1)) * chance.uniform(90, 220)

    to_come = max(0.0, 1 - progress / _LANDING)
    settled = max(0.0, (progress - _LANDING) / (1 - _LANDING))
    rock = _ROCK * 6.75 * settled * (1 - settled) ** 2  # over the edge and back; 6.75 makes its peak 1
    return in_turn(
        _TURN_TO_TOP[face],
        about(Z, resting_yaw + spin * (1 - progress) ** 2),
        about(X, flip * to_come**2),
        about(rolling_axis, rock - roll * to_come**0.85),
        about(X, CAMERA_TILT),
    )


def _clamped(share: float) -> float:
    return min(1.0, max(0.0, share))


def _smooth(share: float) -> float:
    return ease_in_out(_clamped(share))
