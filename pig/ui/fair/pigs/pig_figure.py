"""The markup of a pig, put together from the parts in assets/art/pig.

A pig stands in a 200 x 200 square. Faces, hats and neckwear are drawn about the centre of the head, markings
about the centre of the body, and limbs hang from the origin. Parts are drawn in pink and recoloured here.

Every function here returns markup, in which later parts cover earlier ones.
"""

import re
from math import cos, sin, tau
from typing import NamedTuple

from pig.match.prizes import Hat, Outfit
from pig.strategy.levels import Level
from pig.timeline.cues import Mood
from pig.ui.fair.art.paint import WHITE, darker, lighter
from pig.ui.fair.colours import SEATS
from pig.ui.fair.pigs.pig_moods import FACES, POSES, Face, Legs, Pose
from pig.ui.framework.drawing.svg import placed, shapes

SQUARE = 200
STRIDES = 6  # pictures of a run

_SMALLEST_GLOSSY_PIG_PX = 60
_PIGLET = "translate(100 194) scale(.9) translate(-100 -194)"  # shrinks a pig towards its feet
_MIRRORED = "scale(-1 1)"

# The marking on each look's flank.
_PEOPLES_MARKS = ("heart", "spots", "diamond", "stripes", "star", "patch", "daisy", "bolt")
_MARKS = (*_PEOPLES_MARKS, "ring", "clover", "horseshoe", "cog")  # and then the rivals'
# Each look's shadow has its own hue: mixing in ink alone turns yellow and cream muddy.
_PEOPLES_SHADES = ("#dd6396", "#3a8fe0", "#ec9420", "#3fae6e", "#9668e0", "#e06a3e", "#2fb8bd", "#bfadb8")
_SHADES = (*_PEOPLES_SHADES, "#d8b84a", "#8aa82c", "#a86840", "#6c78b0")
_PINKS = ("#ff8fb1", "#ffc7d8", "#dd6396", "#9c3a6e")  # skin, light, shade and hoof in the part files
_ANY_PINK = re.compile("|".join(_PINKS))


class _Pig(NamedTuple):
    """All about a pig that stays the same from one mood to the next."""

    look: int
    level: Level | None  # None unless it is a rival
    outfit: Outfit

    @property
    def is_clockwork(self) -> bool:
        return self.level is not None or self.outfit.has_key


class _Character(NamedTuple):
    """The parts that set one computer player apart, by the layer of the head that they go in."""

    under_chin: str | None = None
    under_snout: tuple[str, ...] = ()
    over_face: tuple[str, ...] = ()


_CHARACTERS = {
    None: _Character(),
    Level.GENTLE: _Character(under_chin="bib", under_snout=("rosy",)),
    Level.EASY: _Character(under_chin="bandana", under_snout=("freckles",), over_face=("straw",)),
    Level.MEDIUM: _Character(under_snout=("moustache",), over_face=("bow-tie",)),
    Level.HARD: _Character(under_chin="collar", under_snout=("spectacles",)),
}


def whole(look: int, level: Level | None, mood: Mood, *, stride: int | None, outfit: Outfit) -> str:
    """Return a whole pig that faces right. It is running if it is given a stride."""
    who = _Pig(look, level, outfit)
    if mood in (Mood.FLAT, Mood.MUDDY):
        figure = _on_its_back(who, mood)
    elif stride is not None:
        figure = _on_all_fours(who, mood, _running(stride))
    elif mood is Mood.SHRUGGING:
        figure = _shrugging(who)
    elif mood is Mood.CHEERING:
        figure = _reared_up(who)
    elif mood is Mood.CLAPPING:
        figure = _sitting(who)
    elif mood is Mood.URGING:
        figure = _urging(who)
    elif mood is Mood.HIDING:
        figure = _hiding(who)
    else:
        figure = _on_all_fours(who, mood, POSES[mood])
    if level is Level.GENTLE:
        figure = placed(_PIGLET, figure)
    return figure


def bust(look: int, level: Level | None, mood: Mood, *, outfit: Outfit) -> str:
    """Return a head and its hat about the origin, with any wings behind them, and a wind-up pig's key."""
    behind = _both_wings("translate(0 30) scale(.66)", spread=48) if outfit.has_wings else ""
    if outfit.has_key:
        behind += _part("key", transform="translate(-40 14) rotate(-104) scale(.86)")
    in_front = _part("covering-arms") if mood is Mood.HIDING else ""
    return behind + _head(level, mood, has_neckwear=False) + _hat(_Pig(look, level, outfit)) + in_front


def finished(markup: str, look: int, size: float) -> str:
    """Give a figure its look's colours, and eyes that suit a pig of `size` pixels."""
    return _coloured(_legible(markup, size), look)


def hat(which: Hat) -> str:
    return _part(f"hats/{which}")


def wings() -> str:
    return _both_wings("translate(0 0)", spread=6)


def mark(look: int) -> str:
    """Return the marking on a pig's flank, in its colours, for its flag."""
    return _coloured(_part(f"marks/{_MARKS[look]}"), look)


def _running(stride: int) -> Pose:
    turn = tau * stride / STRIDES
    reach = cos(turn)  # 1 with the near legs stretched out, and -1 with them tucked under
    trailing = cos(turn - 0.9)  # the far legs and the head follow a little later
    hop = 4 * (1 + reach)
    nod = 3 * (1 + trailing)
    return Pose(
        head=f"translate(126 {113 - nod:.1f}) rotate({2 + 3 * sin(turn):.1f})",
        body=f"translate(86 {139 - hop:.1f}) rotate({4 * sin(turn):.1f})",
        legs=Legs(
            far_hind=12 + 40 * trailing,
            far_fore=-12 - 42 * trailing,
            near_hind=14 + 42 * reach,
            near_fore=-12 - 44 * reach,
        ),
    )


def _on_all_fours(who: _Pig, mood: Mood, pose: Pose) -> str:
    is_chin_up = mood is not Mood.STUMBLING  # there is no room for a bib under a chin on the ground
    is_stroking_chin = pose is POSES[Mood.THINKING]
    head = _head(who.level, mood, has_neckwear=is_chin_up)
    lifted_hat = placed(f"translate(0 {-pose.hat_lift})", _hat(who))
    markup = placed(pose.body, _body(who, pose.legs, has_near_fore_leg=not is_stroking_chin))
    markup += placed(pose.head, head, lifted_hat)
    if is_stroking_chin:
        markup += _part("bent-arm", transform="translate(100 158) rotate(8) scale(.9)")
    if pose.effect:
        markup += _part(pose.effect)
    return markup


def _on_its_back(who: _Pig, mood: Mood) -> str:
    """Return a pig with its legs in the air. Its hat has come off, and so has a clockwork pig's key."""
    return (
        _part("far-leg", transform="translate(50 132) rotate(154) scale(.85 1.3)")
        + _part("far-leg", transform="translate(94 127) rotate(190) scale(.85 1.3)")
        + placed(
            "translate(74 157) scale(.88 -.88)",
            _part("tail", transform="translate(-58 2)"),
            _barrel(who.look, has_rivets=False),
        )
        + _part("leg", transform="translate(42 139) rotate(140) scale(.85 1.3)")
        + _part("leg", transform="translate(82 131) rotate(180) scale(.85 1.3)")
        + placed("translate(60 76) rotate(-20) scale(.76) translate(0 34)", _hat(who))
        + (_part("key", transform="translate(126 54) rotate(28) scale(.9)") if who.is_clockwork else "")
        + placed("translate(137 151) rotate(14) scale(.84)", _head(who.level, mood, has_neckwear=False))
        + (_part("mud") if mood is Mood.MUDDY else "")
        + _part("stars")
    )


def _reared_up(who: _Pig) -> str:
    return (
        _part("streamers")
        + _part("leg", transform="translate(85 163) rotate(4)")
        + _part("leg", transform="translate(126 163) rotate(-52)")
        + _part("arm", transform="translate(68 136) rotate(126) scale(1.1 1.3)")
        + _part("arm", transform="translate(134 134) rotate(-124) scale(1.1 1.3)")
        + _upright_body(who, "translate(101 144) scale(.95 .86)")
        + placed("translate(101 93) rotate(-5) scale(.88)", _head(who.level, Mood.CHEERING), _hat(who))
    )


def _sitting(who: _Pig) -> str:
    return (
        _upright_body(who, "translate(102 152) scale(1.12 .98)")
        + placed("translate(102 92) rotate(5) scale(.88)", _head(who.level, Mood.CLAPPING), _hat(who))
        + _part("bent-arm", transform="translate(76 153) scale(.78)")
        + _part("bent-arm", transform="translate(130 153) scale(-.78 .78)")
        + _soles()
        + _part("claps")
    )


def _urging(who: _Pig) -> str:
    """Return a pig on its hind legs, punching the air and shouting through a megaphone."""
    return (
        _part("leg", transform="translate(66 163) rotate(14)")
        + _part("leg", transform="translate(100 163) rotate(-14)")
        + _part("arm", transform="translate(50 136) rotate(132) scale(1.1 1.3)")
        + _upright_body(who, "translate(82 144) scale(.95 .86)")
        + placed("translate(82 93) rotate(-8) scale(.88)", _head(who.level, Mood.URGING), _hat(who))
        + _part("megaphone", transform="translate(108 116) rotate(-12)")
        + _part("bent-arm", transform="translate(112 146) scale(.85)")
    )


def _hiding(who: _Pig) -> str:
    """Return a sitting pig with its trotters over its eyes, peeking past one of them."""
    head = _head(who.level, Mood.HIDING, has_neckwear=False)
    return (
        _upright_body(who, "translate(102 152) scale(1.12 .98)")
        + _soles()
        + placed("translate(102 100) rotate(-5) scale(.88)", head, _hat(who), _part("covering-arms"))
    )


def _shrugging(who: _Pig) -> str:
    return (
        _part("bent-arm", transform="translate(66 142) scale(-1 1)")
        + _part("bent-arm", transform="translate(138 142)")
        + _upright_body(who, "translate(102 152) scale(1.12 .98)")
        + placed("translate(102 98) rotate(-9) scale(.88)", _head(who.level, Mood.SHRUGGING), _hat(who))
        + _soles()
    )


def _soles() -> str:
    """Return the hind feet of a pig that is sitting down."""
    left = _part("sole", transform="translate(60 178) rotate(-30)")
    right = _part("sole", transform="translate(146 178) rotate(30)")
    return left + right


def _body(who: _Pig, legs: Legs, *, has_near_fore_leg: bool) -> str:
    """Return all of a pig but its head, seen from the side."""
    markup = _part("far-leg", transform=f"translate(-12 24) rotate({legs.far_hind:.1f})")
    markup += _part("far-leg", transform=f"translate(48 23) rotate({legs.far_fore:.1f})")
    markup += _part("tail", transform="translate(-58 2)")
    if who.is_clockwork:
        markup += _part("key", transform="translate(-39 -33) rotate(-30)")
    markup += _barrel(who.look, has_rivets=who.is_clockwork)
    markup += _part("leg", transform=f"translate(-31 26) rotate({legs.near_hind:.1f})")
    if has_near_fore_leg:
        markup += _part("leg", transform=f"translate(25 26) rotate({legs.near_fore:.1f})")
    if who.outfit.has_wings:
        flap = legs.near_hind / 6 + 6  # in time with its run
        markup += _part("wing", transform=f"translate(-17 -16) rotate({flap:.1f})")
    return markup


def _barrel(look: int, *, has_rivets: bool) -> str:
    """Return a body with no limbs: only its marking and its coin slot."""
    markup = _part("body") + _part(f"marks/{_MARKS[look]}") + _part("slot")
    return markup + _part("rivets") if has_rivets else markup


def _upright_body(who: _Pig, transform: str) -> str:
    """Return a body with no limbs, seen from the front."""
    markup = _both_wings("translate(0 4) scale(.8)", spread=36) if who.outfit.has_wings else ""
    if who.is_clockwork:
        markup += _part("key", transform="translate(-42 6) rotate(-94) scale(.85)")
    else:
        markup += _part("tail", transform="translate(-44 16)")
    markup += _part("belly")
    markup += _part(f"marks/{_MARKS[who.look]}", transform="translate(24 20) scale(.6)")
    return placed(transform, markup)


def _head(level: Level | None, mood: Mood, *, has_neckwear: bool = True) -> str:
    """Return a head with no hat."""
    character = _CHARACTERS[level]
    face = FACES[mood]
    if level is Level.EASY and face.eyes == "open":
        face = face._replace(eyes="sleepy")
    ear = _part("ear", transform=f"translate(34 -27) rotate({46 + face.ear_droop})")
    under_chin = [character.under_chin] if has_neckwear and character.under_chin else []
    over_face = [name for name in character.over_face if has_neckwear or name != "bow-tie"]
    layers = (
        *(_part(f"levels/{name}") for name in under_chin),
        ear,
        placed(_MIRRORED, ear),
        _part("head"),
        _part(f"eyes/{face.eyes}", transform="translate(0 2.5)"),
        _part(f"mouth/{face.mouth}"),
        *(_part(f"levels/{name}") for name in character.under_snout),
        _brows(face, is_bushy=level is Level.HARD),
        _part("snout"),
        *(_part(f"levels/{name}") for name in over_face),
        _part("sweat") if face.is_sweating else "",
    )
    return "".join(layers)


def _brows(face: Face, *, is_bushy: bool) -> str:
    left, right = face.brow_tilts
    y = -27 - face.brow_lift
    pair = _part("brow", transform=f"translate(-16 {y}) rotate({-left})")
    pair += _part("brow", transform=f"translate(29 {y}) rotate({right})")
    if is_bushy:  # white, over a thicker line of ink
        return f'<g stroke-width="10">{pair}</g><g stroke="{WHITE}" stroke-width="5.5">{pair}</g>'
    return f'<g stroke-width="3.2">{pair}</g>'


def _hat(who: _Pig) -> str:
    if who.outfit.is_bareheaded:
        return ""
    return _part(f"hats/{who.outfit.hat_on(who.look)}", transform="translate(0 -2.5)")


def _both_wings(transform: str, *, spread: int) -> str:
    left = _part("wing", transform=f"translate({-spread} 0)")
    return placed(transform, left, placed(_MIRRORED, left))


def _part(name: str, *, transform: str | None = None) -> str:
    """Return the shapes in one of the part files."""
    markup = shapes(f"pig/{name}")
    return placed(transform, markup) if transform else markup


def _legible(markup: str, size: float) -> str:
    """Give a small pig plain dark eyes, because glossy ones would blur to grey."""
    if size < _SMALLEST_GLOSSY_PIG_PX:
        for eyes in ("eyes/open", "eyes/eager"):
            markup = markup.replace(_part(eyes), _part("eyes/beads"))
    return markup


def _coloured(markup: str, look: int) -> str:
    """Swap each of the part files' pinks for the look's own colour."""
    skin = SEATS[look]
    light = lighter(skin, 0.5)
    shade = _SHADES[look]
    hoof = darker(shade, 0.42)
    swaps = dict(zip(_PINKS, (skin, light, shade, hoof), strict=True))
    return _ANY_PINK.sub(lambda pink: swaps[pink.group()], markup)
