"""How a pig shows each mood: which parts make its face, and how it stands."""

from typing import NamedTuple

from pig.timeline.cues import Mood


class Face(NamedTuple):
    """An expression. Its eyes and its mouth each name a file of parts."""

    eyes: str
    mouth: str
    brow_tilts: tuple[int, int] = (0, 0)  # degrees; positive lifts the inner end, which looks worried
    brow_lift: int = 0
    ear_droop: int = 0  # degrees; negative pricks them up
    is_sweating: bool = False


class Legs(NamedTuple):
    """How far each leg is swung back from straight down, in degrees."""

    far_hind: float = 0
    far_fore: float = 0
    near_hind: float = 0
    near_fore: float = 0


_STRAIGHT_LEGS = Legs()


class Pose(NamedTuple):
    """How a pig stands on all fours. The head and the body are each placed by an SVG transform."""

    head: str = "translate(127 108)"
    body: str = "translate(85 138)"
    legs: Legs = _STRAIGHT_LEGS
    effect: str | None = None  # a part that is drawn over the pig, such as a thought bubble
    hat_lift: int = 0  # how far the hat has jumped off its head


FACES = {
    Mood.CALM: Face("open", "smile", brow_tilts=(6, 6)),
    Mood.BLINK: Face("shut", "smile", brow_tilts=(6, 6)),
    Mood.KEEN: Face("eager", "grin", brow_tilts=(-14, -14), ear_droop=-10),
    Mood.NERVOUS: Face("sidelong", "wobble", brow_tilts=(24, 24), ear_droop=20, is_sweating=True),
    Mood.SCARED: Face("wide", "gritted", brow_tilts=(26, 26), brow_lift=4, ear_droop=38, is_sweating=True),
    Mood.THINKING: Face("upward", "hmm", brow_tilts=(16, -14), brow_lift=1, ear_droop=6),
    Mood.FLAT: Face("dizzy", "silly", brow_tilts=(20, 20), brow_lift=2, ear_droop=24),
    Mood.PROUD: Face("smiling", "smug", brow_tilts=(4, 4), ear_droop=-8),
    Mood.CHEERING: Face("squeezed", "cheer", brow_tilts=(10, 10), ear_droop=-8),
    Mood.CLAPPING: Face("smiling", "grin", brow_tilts=(16, 16), ear_droop=10),
    Mood.GASPING: Face("wide", "gasp", brow_tilts=(18, 18), brow_lift=5, ear_droop=-12),
    Mood.WINCING: Face("squeezed", "gasp", brow_tilts=(30, 30), brow_lift=4, ear_droop=42),
    Mood.SHRUGGING: Face("upward", "hmm", brow_tilts=(20, 20), brow_lift=4, ear_droop=16),
    Mood.STUMBLING: Face("squeezed", "wobble", brow_tilts=(26, 26), ear_droop=34),
    Mood.URGING: Face("eager", "cheer", brow_tilts=(-12, -12), ear_droop=-12),
    Mood.HIDING: Face("peeking", "wobble", brow_tilts=(26, 26), brow_lift=5, ear_droop=40),
    Mood.MUDDY: Face("dizzy", "wobble", brow_tilts=(24, 24), brow_lift=2, ear_droop=30),
}

# A pig in any other mood is not on all fours, and `pig_figure` has a drawing for it.
POSES = {
    Mood.CALM: Pose(),
    Mood.BLINK: Pose(),
    Mood.KEEN: Pose(
        head="translate(128 116) rotate(4)",
        body="translate(85 135) rotate(5)",
        legs=Legs(far_hind=10, far_fore=-46, near_hind=14, near_fore=0),
    ),
    Mood.NERVOUS: Pose(
        head="translate(124 114) rotate(-6)",
        body="translate(85 139)",
        legs=Legs(far_hind=-10, far_fore=12, near_hind=-10, near_fore=12),
    ),
    Mood.SCARED: Pose(
        head="translate(122 122)",
        body="translate(87 144) scale(1 .95)",
        legs=Legs(far_hind=26, far_fore=-38, near_hind=32, near_fore=-28),
        effect="panic",
        hat_lift=13,
    ),
    Mood.THINKING: Pose(head="translate(125 108) rotate(7)", effect="thought"),
    Mood.PROUD: Pose(
        head="translate(126 105) rotate(-10)",
        body="translate(85 135) rotate(-7)",
        legs=Legs(far_hind=7, far_fore=-62, near_hind=7, near_fore=7),
        effect="glints",
    ),
    Mood.GASPING: Pose(
        head="translate(125 112) rotate(-5)",
        body="translate(85 139)",
        legs=Legs(far_hind=8, far_fore=-14, near_hind=8, near_fore=-14),
        hat_lift=6,
    ),
    Mood.WINCING: Pose(
        head="translate(121 122) rotate(-12)",
        body="translate(85 141)",
        legs=Legs(far_hind=-16, far_fore=18, near_hind=-16, near_fore=18),
    ),
    Mood.STUMBLING: Pose(
        head="translate(121 142) rotate(10)",
        body="translate(88 146) rotate(12)",
        legs=Legs(far_hind=58, far_fore=-86, near_hind=36, near_fore=-88),
        hat_lift=16,
    ),
}
