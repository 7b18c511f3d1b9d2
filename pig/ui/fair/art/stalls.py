"""The seven stalls. Each variant has colours, a sky, a ground and props of its own."""

from dataclasses import dataclass
from enum import Enum, auto
from typing import NamedTuple

from pig.ui.framework import theme


class Ground(Enum):
    SAWDUST = auto()
    CLAY = auto()
    GRASS = auto()
    FLAGSTONES = auto()
    BOARDS = auto()
    ICE = auto()
    TARMAC = auto()


class Landmark(NamedTuple):
    """An art file on the skyline. Its height and rise are shares of the skyline's height."""

    name: str
    across: float  # a share of the window's width
    height: float
    rise: float = 0.0


@dataclass(frozen=True, eq=False)
class Stall:
    stripes: tuple[str, str]  # of the awning
    accent: str  # beside the first stripe's colour, on bunting and the wheel
    sky: tuple[str, ...]  # from the top down
    distance: str  # the hills, or the sea
    landmarks: tuple[Landmark, ...]  # from back to front
    wheel_across: float
    ground: Ground
    soil: tuple[str, str]  # far and near
    wood: str  # the counter
    felt: str
    prop: str  # beside the track
    emblem: str
    has_sea: bool = False


_BIG_TOP = Stall(
    stripes=("#e0405c", theme.CREAM),
    accent="#3a8fe0",
    sky=("#1b1446", "#3c2072", "#8a3580", "#e8707c"),
    distance="#642e74",
    landmarks=(
        Landmark("fair/moon", 0.13, 0.55, rise=0.42),
        Landmark("fair/coaster", 0.47, 0.62),
        Landmark("fair/helter-skelter", 0.045, 1.0),
        Landmark("fair/big-top", 0.21, 0.86),
        Landmark("fair/carousel", 0.66, 0.6),
        Landmark("fair/tent", 0.97, 0.55),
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
        Landmark("race/skyline/setting-sun", 0.17, 1.1, rise=0.02),
        Landmark("race/skyline/mesa", 0.3, 0.66),
        Landmark("race/skyline/mesa", 0.64, 0.5),
        Landmark("race/skyline/water-tower", 0.05, 0.95),
        Landmark("race/skyline/cactus", 0.13, 0.62),
        Landmark("race/skyline/cactus", 0.5, 0.5),
        Landmark("race/skyline/cactus", 0.96, 0.66),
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
        Landmark("fair/moon", 0.5, 0.5, rise=0.25),
        Landmark("race/skyline/windmill", 0.06, 1.02),
        Landmark("race/skyline/barn", 0.2, 0.8),
        Landmark("race/skyline/apple-tree", 0.34, 0.52),
        Landmark("race/skyline/apple-tree", 0.6, 0.46),
        Landmark("race/skyline/apple-tree", 0.67, 0.56),
        Landmark("race/skyline/apple-tree", 0.97, 0.6),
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
        Landmark("race/skyline/full-moon", 0.77, 1.05, rise=0.08),
        Landmark("race/skyline/haunted-house", 0.83, 1.0),
        Landmark("race/skyline/bare-tree", 0.03, 0.85),
        Landmark("race/skyline/bare-tree", 0.36, 0.6),
        Landmark("race/skyline/bare-tree", 0.6, 0.64),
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
        Landmark("fair/moon", 0.24, 0.6, rise=0.42),
        Landmark("race/skyline/lighthouse", 0.09, 0.92, rise=0.14),
        Landmark("race/skyline/sailing-boat", 0.3, 0.42, rise=0.22),
        Landmark("race/skyline/sailing-boat", 0.6, 0.32, rise=0.26),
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
        Landmark("race/skyline/aurora", 0.2, 0.8, rise=0.35),
        Landmark("race/skyline/aurora", 0.78, 0.8, rise=0.3),
        Landmark("race/skyline/mountains", 0.5, 0.6),
        Landmark("race/skyline/mountains", 0.84, 0.85),
        Landmark("race/skyline/fir", 0.03, 0.75),
        Landmark("race/skyline/fir", 0.31, 0.55),
        Landmark("race/skyline/fir", 0.7, 0.62),
        Landmark("race/skyline/fir", 0.97, 0.7),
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
        Landmark("fair/searchlights", 0.27, 1.2),
        Landmark("race/skyline/towers", 0.11, 0.98),
        Landmark("race/skyline/towers", 0.38, 0.62),
        Landmark("fair/coaster", 0.6, 0.6),
        Landmark("race/skyline/towers", 0.96, 0.72),
    ),
    wheel_across=0.79,
    ground=Ground.TARMAC,
    soil=("#3a3858", "#626084"),
    wood="#a02c40",
    felt="#2c3c78",
    prop="tyres",
    emblem="stopwatch",
)

STALLS = {
    "classic": _BIG_TOP,
    "no-pig-out": _RODEO,
    "two-dice": _FARM,
    "double-pig": _GHOST_TRAIN,
    "exact": _PIER,
    "swine": _ICE_RINK,
    "speed": _SPEEDWAY,
}


def stall_for(variant_id: str) -> Stall:
    """A variant with no stall of its own plays in the big top."""
    return STALLS.get(variant_id, _BIG_TOP)
