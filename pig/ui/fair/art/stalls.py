"""The eight stalls. Each variant has colours, a sky, a ground and props of its own."""

from dataclasses import dataclass
from enum import Enum, auto
from typing import NamedTuple

from pig.ui.framework import theme


class Ground(Enum):
    """What a stall's track is made of."""

    SAWDUST = auto()
    CLAY = auto()
    GRASS = auto()
    FLAGSTONES = auto()
    BOARDS = auto()
    ICE = auto()
    TARMAC = auto()
    LEAVES = auto()


class Landmark(NamedTuple):
    """An art file on the skyline. Its height and rise are shares of the skyline's height."""

    name: str
    across: float  # a share of the window's width
    height: float
    rise: float = 0.0


@dataclass(frozen=True, eq=False)
class Stall:
    """How the fair looks while one variant is being played.

    The race, the Tour and the review find one with `stall_for`, and hand it to the functions that draw.
    Stalls are compared by identity, so one is a cheap key for the picture cache.
    """

    stripes: tuple[str, str]  # of the awning
    accent: str  # beside the first stripe's colour, on bunting and the wheel
    sky: tuple[str, ...]  # from the top down
    distance: str  # the hills, or the sea
    landmarks: tuple[Landmark, ...]  # from back to front
    wheel_across: float  # where the big wheel stands, as a share of the window's width
    ground: Ground
    soil: tuple[str, str]  # far and near
    wood: str  # the counter
    felt: str  # in the dice tray
    prop: str  # the art file that stands beside the track
    emblem: str  # the art file that stands for the variant
    has_sea: bool = False


_BIG_TOP = Stall(
    stripes=("#e0405c", theme.CREAM),
    accent="#3a8fe0",
    sky=("#1b1446", "#3c2072", "#8a3580", "#e8707c"),
    distance="#642e74",
    landmarks=(
        Landmark("fair/moon", across=0.13, height=0.55, rise=0.42),
        Landmark("fair/coaster", across=0.47, height=0.62),
        Landmark("fair/helter-skelter", across=0.045, height=1.0),
        Landmark("fair/big-top", across=0.21, height=0.86),
        Landmark("fair/carousel", across=0.66, height=0.6),
        Landmark("fair/tent", across=0.97, height=0.55),
    ),
    wheel_across=0.81,
    ground=Ground.SAWDUST,
    soil=("#c48452", "#ecb878"),
    wood="#8a4a2c",
    felt="#1f9c84",
    prop="hay",
    emblem="bank",
)

_RODEO = Stall(
    stripes=("#f08432", "#ffe9c0"),
    accent="#2fb8bd",
    sky=("#3a1850", "#8f2f5c", "#e8643c", "#ffc060"),
    distance="#b04a48",
    landmarks=(
        Landmark("race/skyline/setting-sun", across=0.17, height=1.1, rise=0.02),
        Landmark("race/skyline/mesa", across=0.3, height=0.66),
        Landmark("race/skyline/mesa", across=0.64, height=0.5),
        Landmark("race/skyline/water-tower", across=0.05, height=0.95),
        Landmark("race/skyline/cactus", across=0.13, height=0.62),
        Landmark("race/skyline/cactus", across=0.5, height=0.5),
        Landmark("race/skyline/cactus", across=0.96, height=0.66),
    ),
    wheel_across=0.81,
    ground=Ground.CLAY,
    soil=("#a84a34", "#d87c4c"),
    wood="#6e3c26",
    felt="#1f8c94",
    prop="barrel",
    emblem="reroll",
)

_FARM = Stall(
    stripes=("#35a860", theme.CREAM),
    accent="#ffc93c",
    sky=("#0e2448", "#14506a", "#3a9484", "#e0dc90"),
    distance="#2a7460",
    landmarks=(
        Landmark("fair/moon", across=0.5, height=0.5, rise=0.25),
        Landmark("race/skyline/windmill", across=0.06, height=1.02),
        Landmark("race/skyline/barn", across=0.2, height=0.8),
        Landmark("race/skyline/apple-tree", across=0.34, height=0.52),
        Landmark("race/skyline/apple-tree", across=0.6, height=0.46),
        Landmark("race/skyline/apple-tree", across=0.67, height=0.56),
        Landmark("race/skyline/apple-tree", across=0.97, height=0.6),
    ),
    wheel_across=0.81,
    ground=Ground.GRASS,
    soil=("#2f8448", "#62b454"),
    wood="#96602e",
    felt="#b03c50",
    prop="sunflowers",
    emblem="one",
)

_GHOST_TRAIN = Stall(
    stripes=("#8a4ce0", "#2e1c58"),
    accent="#a8e84c",
    sky=("#0e0826", "#2a1458", "#4c3480", "#6aa878"),
    distance="#2e2858",
    landmarks=(
        Landmark("race/skyline/full-moon", across=0.77, height=1.05, rise=0.08),
        Landmark("race/skyline/haunted-house", across=0.83, height=1.0),
        Landmark("race/skyline/bare-tree", across=0.03, height=0.85),
        Landmark("race/skyline/bare-tree", across=0.36, height=0.6),
        Landmark("race/skyline/bare-tree", across=0.6, height=0.64),
    ),
    wheel_across=0.17,
    ground=Ground.FLAGSTONES,
    soil=("#4c3c80", "#8470b4"),
    wood="#463064",
    felt="#4c8c3c",
    prop="pumpkin",
    emblem="wipe",
)

_PIER = Stall(
    stripes=("#2f6fd8", theme.CREAM),
    accent="#e8485c",
    sky=("#0a1440", "#16307c", "#3468b8", "#8cc0e8"),
    distance="#1c58a0",
    landmarks=(
        Landmark("fair/moon", across=0.24, height=0.6, rise=0.42),
        Landmark("race/skyline/lighthouse", across=0.09, height=0.92, rise=0.14),
        Landmark("race/skyline/sailing-boat", across=0.3, height=0.42, rise=0.22),
        Landmark("race/skyline/sailing-boat", across=0.6, height=0.32, rise=0.26),
    ),
    wheel_across=0.81,
    ground=Ground.BOARDS,
    soil=("#9c7c68", "#d8bc98"),
    wood="#2c4c8c",
    felt="#c03c50",
    prop="lifebuoy",
    emblem="target",
    has_sea=True,
)

_ICE_RINK = Stall(
    stripes=("#4cc4e0", "#ffffff"),
    accent="#ff8fb1",
    sky=("#081838", "#103060", "#285c94", "#78b4d8"),
    distance="#88acd8",
    landmarks=(
        Landmark("race/skyline/aurora", across=0.2, height=0.8, rise=0.35),
        Landmark("race/skyline/aurora", across=0.78, height=0.8, rise=0.3),
        Landmark("race/skyline/mountains", across=0.5, height=0.6),
        Landmark("race/skyline/mountains", across=0.84, height=0.85),
        Landmark("race/skyline/fir", across=0.03, height=0.75),
        Landmark("race/skyline/fir", across=0.31, height=0.55),
        Landmark("race/skyline/fir", across=0.7, height=0.62),
        Landmark("race/skyline/fir", across=0.97, height=0.7),
    ),
    wheel_across=0.17,
    ground=Ground.ICE,
    soil=("#84b4dc", "#d0ecfa"),
    wood="#3c6484",
    felt="#3454b0",
    prop="snowman",
    emblem="shield",
)

_SPEEDWAY = Stall(
    stripes=(theme.GOLD, "#2c2648"),
    accent="#ff5ab8",
    sky=("#120a30", "#38105c", "#8c1c84", "#ff5c9c"),
    distance="#40186c",
    landmarks=(
        Landmark("fair/searchlights", across=0.27, height=1.2),
        Landmark("race/skyline/towers", across=0.11, height=0.98),
        Landmark("race/skyline/towers", across=0.38, height=0.62),
        Landmark("fair/coaster", across=0.6, height=0.6),
        Landmark("race/skyline/towers", across=0.96, height=0.72),
    ),
    wheel_across=0.79,
    ground=Ground.TARMAC,
    soil=("#3a3858", "#626084"),
    wood="#a02c40",
    felt="#2c3c78",
    prop="tyres",
    emblem="stopwatch",
)

_WOODS = Stall(
    stripes=("#3a3454", "#ffffff"),
    accent="#f4a444",
    sky=("#1c1c48", "#464484", "#9880b4", "#ffd0a0"),
    distance="#6c4868",
    landmarks=(
        Landmark("race/skyline/autumn-tree", across=0.02, height=1.0),
        Landmark("race/skyline/autumn-tree", across=0.33, height=0.7),
        Landmark("race/skyline/autumn-tree", across=0.4, height=0.55),
        Landmark("race/skyline/autumn-tree", across=0.67, height=0.72),
        Landmark("race/skyline/autumn-tree", across=0.97, height=0.9),
        Landmark("race/skyline/toadstools", across=0.58, height=0.5),
        Landmark("race/skyline/whiff", across=0.1, height=0.6, rise=0.35),
        Landmark("skunk", across=0.19, height=0.9, rise=0.07),
    ),
    wheel_across=0.81,
    ground=Ground.LEAVES,
    soil=("#5c6030", "#9c9c4c"),
    wood="#54382c",
    felt="#b4502c",
    prop="stump",
    emblem="skunk",
)

# These are keyed by the variant's id.
STALLS = {
    "classic": _BIG_TOP,
    "no-pig-out": _RODEO,
    "two-dice": _FARM,
    "double-pig": _GHOST_TRAIN,
    "exact": _PIER,
    "swine": _ICE_RINK,
    "speed": _SPEEDWAY,
    "skunk": _WOODS,
}


def stall_for(variant_id: str) -> Stall:
    """Return a variant's stall. One that has no stall of its own plays in the big top."""
    return STALLS.get(variant_id, _BIG_TOP)
