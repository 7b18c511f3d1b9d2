"""Where thrown dice are at each moment. The throw is choreographed backwards from the face it must show."""

import math
from bisect import bisect_right
from itertools import pairwise
from random import Random
from typing import NamedTuple

from pig.ui.fair.dice.rotation import Rotation, Vector, X, Y, Z, about, in_turn

KNOCKS = (0.22, 0.6, 0.89)

# The way each face looks on an unturned die. Opposite faces sum to seven.
NORMALS: dict[int, Vector] = {1: Z, 2: X, 3: Y, 4: (0, -1, 0), 5: (-1, 0, 0), 6: (0, 0, -1)}
_TURN_TO_TOP = {1: (X, 0), 2: (Y, -90), 3: (X, 90), 4: (X, -90), 5: (Y, 90), 6: (X, 180)}

# In edges.
ROUNDING = 0.17  # the radius of the die's edges and corners
REACH = 0.77  # from the centre to the tip of a corner, outline included

RESTING_EDGE = 0.62  # of the felt's height
_TUMBLING_SCALE = 0.74  # a full-size die would have no room to bounce; it swells as it settles
CAMERA_TILT = 9.5  # degrees from overhead: enough to show a sliver of the near side
_LANDING = KNOCKS[-1]
_ROCK = 10  # degrees


class Pose(NamedTuple):
    orientation: Rotation  # as the viewer sees it
    x: float  # -1 to 1 across the room that the die has on the felt
    y: float
    height: float  # 0 on the felt, 1 at the top of the throw
    edge: float  # how large it looks, in felt heights


def poses(faces: tuple[int, ...], seed: int, progress: float, aspect: float) -> tuple[Pose, ...]:
    """One or two dice on a felt `aspect` times as wide as high, as `progress` goes from 0 to rest at 1."""
    chance = Random(seed)
    progress = min(1.0, max(0.0, progress))
    side, stagger = chance.choice((-1, 1)), chance.choice((-1, 1))
    x, y = _path(chance, side, progress)
    heights = [_height(chance, progress) for _ in faces]
    scale = _blend(_TUMBLING_SCALE, 1, _smooth((progress - 0.55) / 0.42))
    edges = [_resting_edge(len(faces), aspect) * scale * (1 + 0.2 * height) for height in heights]

    # A pair travels together, far enough apart along the felt's diagonal that no corners can touch.
    apart = 0.0
    if len(faces) > 1:
        touching = REACH * max(edges) / math.hypot(*room(max(edges), aspect))
        apart = min(1.0, touching * chance.uniform(1.0, 1.06))
    return tuple(
        Pose(
            _orientation(chance, face, side, progress),
            x * (1 - apart) + lane * apart,
            _blend(y, -1, height) * (1 - apart) + lane * stagger * apart,
            height,
            edge,
        )
        for face, height, edge, lane in zip(faces, heights, edges, (-1, 1), strict=False)
    )


def room(edge: float, aspect: float) -> tuple[float, float]:
    """How far a die's centre may stray from the felt's, across and down, in felt heights."""
    return max(0.0, aspect / 2 - REACH * edge), max(0.0, 0.5 - REACH * edge)


def _resting_edge(dice: int, aspect: float) -> float:
    if dice == 1:
        return RESTING_EDGE * min(1.0, aspect)
    return min(RESTING_EDGE, 0.36 * aspect, 0.16 + 0.2 * aspect)


def _path(chance: Random, side: int, progress: float) -> tuple[float, float]:
    """In from one side, across to the far wall, and back to a spot near the middle."""
    wall_time, wall = chance.uniform(0.4, 0.56), -side * chance.uniform(0.8, 1.0)
    rest_x, rest_y = chance.uniform(-0.3, 0.3), chance.uniform(-0.7, 0.1)
    if progress < wall_time:
        x = _blend(side, wall, progress / wall_time)
    else:
        x = _blend(rest_x, wall, ((1 - progress) / (1 - wall_time)) ** 1.8)
    return x, _blend(chance.uniform(0.6, 1.0), rest_y, _smooth((progress - KNOCKS[1]) / (1 - KNOCKS[1])))


def _height(chance: Random, progress: float) -> float:
    """A fall, then a lower arc between each knock and the next."""
    peaks = (chance.uniform(0.85, 1.0), chance.uniform(0.65, 0.85), chance.uniform(0.25, 0.4))
    if progress >= _LANDING:
        return 0.0
    arc = bisect_right(KNOCKS, progress)
    start, end = list(pairwise((-KNOCKS[0], *KNOCKS)))[arc]
    along = (progress - start) / (end - start)
    return peaks[arc] * 4 * along * (1 - along)


def _orientation(chance: Random, face: int, side: int, progress: float) -> Rotation:
    """The resting orientation, wound back by all the turning that is still to come."""
    resting_yaw = chance.choice((-1, 1)) * chance.uniform(3, 12)
    quarter_turns = chance.randrange(4)
    heading = math.radians(chance.uniform(-35, 35))
    # It leaves the hand with backspin, and so rolls true on its way back from the wall.
    rolling_axis = (math.sin(heading), side * math.cos(heading), 0.0)
    roll, flip = chance.uniform(500, 640), chance.uniform(-200, 200)
    spin = chance.choice((-1, 1)) * chance.uniform(90, 220)

    to_come = max(0.0, 1 - progress / _LANDING)
    settled = max(0.0, (progress - _LANDING) / (1 - _LANDING))
    rock = _ROCK * 6.75 * settled * (1 - settled) ** 2  # over the edge and back; 6.75 makes its peak 1
    return in_turn(
        about(*_TURN_TO_TOP[face]),
        about(Z, 90 * quarter_turns + resting_yaw + spin * (1 - progress) ** 2),
        about(X, flip * to_come**2),
        about(rolling_axis, rock - roll * to_come**0.85),
        about(X, CAMERA_TILT),
    )


def _blend(start: float, end: float, share: float) -> float:
    return start + (end - start) * share


def _smooth(share: float) -> float:
    share = min(1.0, max(0.0, share))
    return share * share * (3 - 2 * share)
