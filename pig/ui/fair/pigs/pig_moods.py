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
    Mood.CALM: Face("open", "smile", (6, 6)),
    Mood.BLINK: Face("shut", "smile", (6, 6)),
    Mood.KEEN: Face("eager", "grin", (-14, -14), ear_droop=-10),
    Mood.NERVOUS: Face("sidelong", "wobble", (24, 24), ear_droop=20, sweating=True),
    Mood.SCARED: Face("wide", "gritted", (26, 26), 4, ear_droop=38, sweating=True),
    Mood.THINKING: Face("upward", "hmm", (16, -14), 1, ear_droop=6),
    Mood.FLAT: Face("dizzy", "silly", (20, 20), 2, ear_droop=24),
    Mood.PROUD: Face("smiling", "smug", (4, 4), ear_droop=-8),
    Mood.CHEERING: Face("squeezed", "cheer", (10, 10), ear_droop=-8),
    Mood.CLAPPING: Face("smiling", "grin", (16, 16), ear_droop=10),
    Mood.GASPING: Face("wide", "gasp", (18, 18), 5, ear_droop=-12),
    Mood.WINCING: Face("squeezed", "gasp", (30, 30), 4, ear_droop=42),
    Mood.SHRUGGING: Face("upward", "hmm", (20, 20), 4, ear_droop=16),
    Mood.STUMBLING: Face("squeezed", "wobble", (26, 26), ear_droop=34),
    Mood.MUDDY: Face("dizzy", "wobble", (24, 24), 2, ear_droop=30),
}

POSES = {
    Mood.CALM: Pose(),
    Mood.BLINK: Pose(),
    Mood.KEEN: Pose("translate(128 116) rotate(4)", "translate(85 135) rotate(5)", (10, -46, 14, 0)),
    Mood.NERVOUS: Pose("translate(124 114) rotate(-6)", "translate(85 139)", (-10, 12, -10, 12)),
    Mood.SCARED: Pose(
        "translate(122 122)", "translate(87 144) scale(1 .95)", (26, -38, 32, -28), "panic", 13
    ),
    Mood.THINKING: Pose("translate(125 108) rotate(7)", effect="thought"),
    Mood.PROUD: Pose(
        "translate(126 105) rotate(-10)", "translate(85 135) rotate(-7)", (7, -62, 7, 7), "glints"
    ),
    Mood.GASPING: Pose("translate(125 112) rotate(-5)", "translate(85 139)", (8, -14, 8, -14), hat_lift=6),
    Mood.WINCING: Pose("translate(121 122) rotate(-12)", "translate(85 141)", (-16, 18, -16, 18)),
    Mood.STUMBLING: Pose(
        "translate(121 142) rotate(10)", "translate(88 146) rotate(12)", (58, -86, 36, -88), hat_lift=16
    ),
}
