"""The markup of a pig, put together from the parts in assets/art/pig.

A pig stands in a 200 x 200 square. Faces, hats and neckwear are drawn about the centre of the head, markings
about the centre of the body, and limbs hang from the origin. Parts are drawn in pink and recoloured here.
"""

import re
from dataclasses import dataclass, replace
from math import cos, sin, tau
from typing import NamedTuple

from pig.match.prizes import Hat, Outfit
from pig.strategy.levels import Level
from pig.timeline.cues import Mood
from pig.ui.fair.colours import SEATS
from pig.ui.fair.pigs.pig_moods import FACES, POSES, Face, Pose
from pig.ui.framework import theme
from pig.ui.framework.drawing.svg import mix, placed, shapes

STRIDES = 6

_SMALLEST_GLOSSY_EYES = 60
_MARKS = ("heart", "spots", "diamond", "stripes", "star", "patch", "daisy", "bolt")
# Each look's shadow has its own hue: mixing in ink alone turns yellow and cream muddy.
_SHADES = ("#dd6396", "#3a8fe0", "#ec9420", "#3fae6e", "#9668e0", "#e06a3e", "#2fb8bd", "#bfadb8")
_PINKS = ("#ff8fb1", "#ffc7d8", "#dd6396", "#9c3a6e")  # skin, light, shade and hoof in the part files
_ANY_PINK = re.compile("|".join(_PINKS))


class _Pig(NamedTuple):
    look: int
    level: Level | None
    outfit: Outfit


@dataclass(frozen=True)
class _Character:
    under_chin: str | None = None
    under_snout: tuple[str, ...] = ()
    over_face: tuple[str, ...] = ()


_CHARACTERS = {
    None: _Character(),
    Level.GENTLE: _Character(under_chin="bib", under_snout=("rosy",)),
    Level.EASY: _Character(under_chin="bandana", under_snout=("freckles",), over_face=("straw",)),
    Level.MEDIUM: _Character(under_chin=None, under_snout=("moustache",), over_face=("bow-tie",)),
    Level.HARD: _Character(under_chin="collar", under_snout=("spectacles",)),
}


def whole(look: int, level: Level | None, mood: Mood, stride: int | None, outfit: Outfit) -> str:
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
    else:
        figure = _on_all_fours(who, mood, POSES[mood])
    if level is Level.GENTLE:
        figure = placed("translate(100 194) scale(.9) translate(-100 -194)", figure)
    return figure


def bust(look: int, level: Level | None, mood: Mood, outfit: Outfit) -> str:
    behind = _both_wings("translate(0 30) scale(.66)", spread=48) if outfit.has_wings else ""
    return behind + _head(level, mood, dressed=False) + _hat(_Pig(look, level, outfit))


def finished(markup: str, look: int, size: float) -> str:
    """In a pig's own colours, and with eyes that suit its size in pixels."""
    return _coloured(_legible(markup, size), look)


def hat(which: Hat) -> str:
    return _part(f"hats/{which}")


def wings() -> str:
    return _both_wings("translate(0 0)", spread=6)


def mark(look: int) -> str:
    """The markup of the marking on a pig's flank, for its flag."""
    return _coloured(_part(f"marks/{_MARKS[look]}"), look)


def _running(stride: int) -> Pose:
    turn = tau * stride / STRIDES
    reach, trailing = cos(turn), cos(turn - 0.9)
    hop = 4 * (1 + cos(turn))
    return Pose(
        head=f"translate(126 {113 - 3 * (1 + trailing):.1f}) rotate({2 + 3 * sin(turn):.1f})",
        body=f"translate(86 {139 - hop:.1f}) rotate({4 * sin(turn):.1f})",
        legs=(12 + 40 * trailing, -12 - 42 * trailing, 14 + 42 * reach, -12 - 44 * reach),
    )


def _on_all_fours(who: _Pig, mood: Mood, pose: Pose) -> str:
    is_chin_up = mood is not Mood.STUMBLING  # there is no room for a bib under a chin on the ground
    head = _head(who.level, mood, dressed=is_chin_up) + placed(f"translate(0 {-pose.hat_lift})", _hat(who))
    pondering = mood is Mood.THINKING and pose is POSES[mood]
    return (
        placed(pose.body, _body(who, pose.legs, fore_leg=not pondering))
        + placed(pose.head, head)
        + (_part("bent-arm", transform="translate(100 158) rotate(8) scale(.9)") if pondering else "")
        + (_part(pose.effect) if pose.effect else "")
    )


def _on_its_back(who: _Pig, mood: Mood) -> str:
    return (
        _part("far-leg", transform="translate(50 132) rotate(154) scale(.85 1.3)")
        + _part("far-leg", transform="translate(94 127) rotate(190) scale(.85 1.3)")
        + placed(
            "translate(74 157) scale(.88 -.88)",
            _part("tail", transform="translate(-58 2)"),
            _barrel(who._replace(level=None)),
        )
        + _part("leg", transform="translate(42 139) rotate(140) scale(.85 1.3)")
        + _part("leg", transform="translate(82 131) rotate(180) scale(.85 1.3)")
        + placed("translate(60 76) rotate(-20) scale(.76) translate(0 34)", _hat(who))
        + (_part("key", transform="translate(126 54) rotate(28) scale(.9)") if who.level else "")
        + placed("translate(137 151) rotate(14) scale(.84)", _head(who.level, mood, dressed=False))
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
        + _part("sole", transform="translate(60 178) rotate(-30)")
        + _part("sole", transform="translate(146 178) rotate(30)")
        + _part("claps")
    )


def _shrugging(who: _Pig) -> str:
    return (
        _part("bent-arm", transform="translate(66 142) scale(-1 1)")
        + _part("bent-arm", transform="translate(138 142)")
        + _upright_body(who, "translate(102 152) scale(1.12 .98)")
        + placed("translate(102 98) rotate(-9) scale(.88)", _head(who.level, Mood.SHRUGGING), _hat(who))
        + _part("sole", transform="translate(60 178) rotate(-30)")
        + _part("sole", transform="translate(146 178) rotate(30)")
    )


def _body(who: _Pig, legs: tuple[float, ...], fore_leg: bool = True) -> str:
    far_hind, far_fore, near_hind, near_fore = legs
    return (
        _part("far-leg", transform=f"translate(-12 24) rotate({far_hind:.1f})")
        + _part("far-leg", transform=f"translate(48 23) rotate({far_fore:.1f})")
        + _part("tail", transform="translate(-58 2)")
        + (_part("key", transform="translate(-39 -33) rotate(-30)") if who.level else "")
        + _barrel(who)
        + _part("leg", transform=f"translate(-31 26) rotate({near_hind:.1f})")
        + (_part("leg", transform=f"translate(25 26) rotate({near_fore:.1f})") if fore_leg else "")
        + (
            _part("wing", transform=f"translate(-17 -16) rotate({near_hind / 6 + 6:.1f})")
            if who.outfit.has_wings
            else ""
        )
    )


def _barrel(who: _Pig) -> str:
    return (
        _part("body")
        + _part(f"marks/{_MARKS[who.look]}")
        + _part("slot")
        + (_part("rivets") if who.level else "")
    )


def _upright_body(who: _Pig, transform: str) -> str:
    return placed(
        transform,
        _both_wings("translate(0 4) scale(.8)", spread=36) if who.outfit.has_wings else "",
        _part("key", transform="translate(-42 6) rotate(-94) scale(.85)")
        if who.level
        else _part("tail", transform="translate(-44 16)"),
        _part("belly"),
        _part(f"marks/{_MARKS[who.look]}", transform="translate(24 20) scale(.6)"),
    )


def _head(level: Level | None, mood: Mood, dressed: bool = True) -> str:
    face, character = FACES[mood], _CHARACTERS[level]
    if level is Level.EASY and face.eyes == "open":
        face = replace(face, eyes="sleepy")
    ear = _part("ear", transform=f"translate(34 -27) rotate({46 + face.ear_droop})")
    neckwear = [character.under_chin] if dressed and character.under_chin else []
    over_face = [name for name in character.over_face if dressed or name != "bow-tie"]
    return "".join(
        (
            *(_part(f"levels/{name}") for name in neckwear),
            ear,
            placed("scale(-1 1)", ear),
            _part("head"),
            _part(f"eyes/{face.eyes}", transform="translate(0 2.5)"),
            _part(f"mouth/{face.mouth}"),
            *(_part(f"levels/{name}") for name in character.under_snout),
            _brows(face, bushy=level is Level.HARD),
            _part("snout"),
            *(_part(f"levels/{name}") for name in over_face),
            _part("sweat") if face.sweating else "",
        )
    )


def _brows(face: Face, bushy: bool) -> str:
    left, right = face.brow_tilts
    y = -27 - face.brow_lift
    pair = _part("brow", transform=f"translate(-16 {y}) rotate({-left})")
    pair += _part("brow", transform=f"translate(29 {y}) rotate({right})")
    if bushy:
        return f'<g stroke-width="10">{pair}</g><g stroke="#ffffff" stroke-width="5.5">{pair}</g>'
    return f'<g stroke-width="3.2">{pair}</g>'


def _hat(who: _Pig) -> str:
    return _part(f"hats/{who.outfit.hat_on(who.look)}", transform="translate(0 -2.5)")


def _both_wings(transform: str, spread: int) -> str:
    left = _part("wing", transform=f"translate({-spread} 0)")
    return placed(transform, left, placed("scale(-1 1)", left))


def _part(name: str, transform: str | None = None) -> str:
    markup = shapes(f"pig/{name}")
    return placed(transform, markup) if transform else markup


def _legible(markup: str, size: float) -> str:
    """Glossy eyes blur to grey on a small pig, so it gets plain dark ones."""
    if size < _SMALLEST_GLOSSY_EYES:
        for eyes in ("eyes/open", "eyes/eager"):
            markup = markup.replace(_part(eyes), _part("eyes/beads"))
    return markup


def _coloured(markup: str, look: int) -> str:
    skin, shade = SEATS[look], _SHADES[look]
    colours = (skin, mix(skin, "#ffffff", 0.5), shade, mix(shade, theme.INK, 0.42))
    swaps = dict(zip(_PINKS, colours, strict=True))
    return _ANY_PINK.sub(lambda pink: swaps[pink[0]], markup)
