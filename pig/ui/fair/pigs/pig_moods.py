"""How a pig shows each mood: which parts make its face, and how it stands."""

from dataclasses import dataclass

from pig.timeline.cues import Mood


@dataclass(frozen=True)
class Face:
    eyes: str
    mouth: str
    brow_tilts: tuple[int, int] = (0, 0)  # degrees; positive lifts the inner end, which looks worried
    brow_lift: int = 0
    ear_droop: int = 0
    sweating: bool = False


@dataclass(frozen=True)
class Pose:
    head: str = "translate(127 108)"
    body: str = "translate(85 138)"
    legs: tuple[float, float, float, float] = (0, 0, 0, 0)  # far hind, far fore, near hind, near fore
    effect: str | None = None
    hat_lift: int = 0


FACES = {
    Mood.CALM: Face("open", "smile", brow_tilts=(6, 6)),
    Mood.BLINK: Face("shut", "smile", brow_tilts=(6, 6)),
    Mood.KEEN: Face("eager", "grin", brow_tilts=(-14, -14), ear_droop=-10),
    Mood.NERVOUS: Face("sidelong", "wobble", brow_tilts=(24, 24), ear_droop=20, sweating=True),
    Mood.SCARED: Face("wide", "gritted", brow_tilts=(26, 26), brow_lift=4, ear_droop=38, sweating=True),
    Mood.THINKING: Face("upward", "hmm", brow_tilts=(16, -14), brow_lift=1, ear_droop=6),
    Mood.FLAT: Face("dizzy", "silly", brow_tilts=(20, 20), brow_lift=2, ear_droop=24),
    Mood.PROUD: Face("smiling", "smug", brow_tilts=(4, 4), ear_droop=-8),
    Mood.CHEERING: Face("squeezed", "cheer", brow_tilts=(10, 10), ear_droop=-8),
    Mood.CLAPPING: Face("smiling", "grin", brow_tilts=(16, 16), ear_droop=10),
    Mood.GASPING: Face("wide", "gasp", brow_tilts=(18, 18), brow_lift=5, ear_droop=-12),
    Mood.WINCING: Face("squeezed", "gasp", brow_tilts=(30, 30), brow_lift=4, ear_droop=42),
    Mood.SHRUGGING: Face("upward", "hmm", brow_tilts=(20, 20), brow_lift=4, ear_droop=16),
    Mood.STUMBLING: Face("squeezed", "wobble", brow_tilts=(26, 26), ear_droop=34),
    Mood.MUDDY: Face("dizzy", "wobble", brow_tilts=(24, 24), brow_lift=2, ear_droop=30),
}

POSES = {
    Mood.CALM: Pose(),
    Mood.BLINK: Pose(),
    Mood.KEEN: Pose(
        head="translate(128 116) rotate(4)", body="translate(85 135) rotate(5)", legs=(10, -46, 14, 0)
    ),
    Mood.NERVOUS: Pose(
        head="translate(124 114) rotate(-6)", body="translate(85 139)", legs=(-10, 12, -10, 12)
    ),
    Mood.SCARED: Pose(
        head="translate(122 122)",
        body="translate(87 144) scale(1 .95)",
        legs=(26, -38, 32, -28),
        effect="panic",
        hat_lift=13,
    ),
    Mood.THINKING: Pose(head="translate(125 108) rotate(7)", effect="thought"),
    Mood.PROUD: Pose(
        head="translate(126 105) rotate(-10)",
        body="translate(85 135) rotate(-7)",
        legs=(7, -62, 7, 7),
        effect="glints",
    ),
    Mood.GASPING: Pose(
        head="translate(125 112) rotate(-5)", body="translate(85 139)", legs=(8, -14, 8, -14), hat_lift=6
    ),
    Mood.WINCING: Pose(
        head="translate(121 122) rotate(-12)", body="translate(85 141)", legs=(-16, 18, -16, 18)
    ),
    Mood.STUMBLING: Pose(
        head="translate(121 142) rotate(10)",
        body="translate(88 146) rotate(12)",
        legs=(58, -86, 36, -88),
        hat_lift=16,
    ),
}
