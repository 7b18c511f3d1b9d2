"""Dice show the right face, give nothing away as they tumble, and move smoothly."""

import math
from itertools import pairwise

import pygame
import pytest

from pig.ui.fair.dice.dice import thrown
from pig.ui.fair.dice.icons import flat_face
from pig.ui.fair.dice.rotation import turned
from pig.ui.fair.dice.throw import KNOCKS, NORMALS, poses
from pig.ui.framework import theme

FACES = range(1, 7)
EDGE = 100
FELTS = [2.8, 3.3]  # in edges


def placed(faces, seed, *, progress=1.0, width=3.3, is_blank=False):
    """Return each die's picture, and where it lies on a felt 400 pixels square."""
    dice = thrown(faces, seed=seed, progress=progress, edge=EDGE, felt=width, is_blank=is_blank)
    return [
        (die.picture, die.picture.get_rect(center=[200 + EDGE * side for side in die.centre])) for die in dice
    ]


def felt(faces, seed, **options):
    picture = pygame.Surface((400, 400), pygame.SRCALPHA)
    picture.blits(placed(faces, seed, **options))
    return picture


def pixels(picture):
    return pygame.image.tobytes(picture, "RGBA")


def pips(picture):
    """Return the colour of each island in the ivory. The outline joins the dark ground, which is left out."""
    ground = pygame.Surface(picture.get_rect().inflate(2, 2).size)
    ground.blit(picture, (1, 1))
    painted = pygame.mask.from_threshold(ground, "black", (255, 110, 255))
    return [
        ground.get_at(spot.centroid()) for spot in painted.connected_components(3) if not spot.get_at((0, 0))
    ]


def facing(pose, face):
    """Return how squarely a face looks at the viewer."""
    return turned(NORMALS[face], pose.orientation)[2]


@pytest.mark.parametrize("face", FACES)
def test_a_resting_die_shows_the_pips_of_its_face_and_no_others(face):
    for seed in range(25):
        assert len(pips(felt((face,), seed))) == face


@pytest.mark.parametrize("width", FELTS)
def test_two_resting_dice_show_both_faces(width):
    for seed in range(12):
        faces = (seed % 6 + 1, seed // 2 + 1)
        assert len(pips(felt(faces, seed, width=width))) == sum(faces)


def test_only_the_one_is_red():
    for picture in (felt((1,), seed=0), flat_face(1, 40)):
        assert [pip.r > 200 for pip in pips(picture)] == [True]
    assert all(pip.r < 100 for pip in pips(felt((5,), seed=0)))


def test_opposite_faces_sum_to_seven():
    assert len(set(NORMALS.values())) == 6
    for face in FACES:
        assert NORMALS[7 - face] == tuple(-part for part in NORMALS[face])


@pytest.mark.parametrize("progress", [0, 0.3, 0.7, 0.9, 1])
def test_the_path_and_the_tumble_do_not_depend_on_the_faces(progress):
    expected = poses((1, 1), seed=5, progress=progress, aspect=2.0)
    for face in FACES:
        for pose, same in zip(
            poses((face, 7 - face), seed=5, progress=progress, aspect=2.0), expected, strict=True
        ):
            assert pose[1:] == same[1:]
        pose = poses((face, 1), seed=5, progress=progress, aspect=2.0)[0]
        assert turned(NORMALS[face], pose.orientation) == pytest.approx(expected[0].orientation[2])


def test_a_throw_depends_on_its_seed_alone():
    assert poses((3,), seed=1, progress=0.4, aspect=2.0) == poses((3,), seed=1, progress=0.4, aspect=2.0)
    assert len({poses((3,), seed=seed, progress=1, aspect=2.0) for seed in range(30)}) == 30


def test_another_face_is_still_on_top_late_in_the_throw():
    for seed in range(100):
        (pose,) = poses((4,), seed=seed, progress=0.8, aspect=2.0)
        assert max(FACES, key=lambda face: facing(pose, face)) != 4


def test_the_die_is_on_the_felt_at_each_knock_and_in_the_air_between():
    for knock in KNOCKS:
        assert poses((2,), seed=3, progress=knock, aspect=2.0)[0].height == pytest.approx(0)
    for before, after in pairwise((0, *KNOCKS)):
        assert poses((2,), seed=3, progress=(before + after) / 2, aspect=2.0)[0].height > 0.2


def numbers(pose):
    return [*(part for axis in pose.orientation for part in axis), *pose[1:]]


@pytest.mark.parametrize("faces", [(6,), (2, 3)])
def test_the_motion_never_jumps_and_eases_to_rest(faces):
    for seed in range(4):
        frames = [
            [n for pose in poses(faces, seed=seed, progress=step / 400, aspect=2.0) for n in numbers(pose)]
            for step in range(401)
        ]
        moves = [math.dist(before, after) for before, after in pairwise(frames)]
        assert max(moves) < 0.25
        assert moves[-1] < 0.003


@pytest.mark.parametrize("width", FELTS)
def test_two_dice_land_inside_the_tray_and_apart(width):
    for seed in range(30):
        (one, first), (other, second) = placed((1, 6), seed, width=width)
        offset = (second.x - first.x, second.y - first.y)
        assert pygame.mask.from_surface(one).overlap_area(pygame.mask.from_surface(other), offset) == 0
        assert all(abs(die.centerx - 200) < (width - 1) * EDGE / 2 for die in (first, second))


def test_only_resting_dice_are_remembered():
    for progress, remembered in ((0.5, False), (1, True), (1.5, True)):
        first, second = (placed((2, 5), seed=1, progress=progress) for _ in range(2))
        assert [a[0] is b[0] for a, b in zip(first, second, strict=True)] == [remembered] * 2


def test_blank_dice_give_nothing_away():
    assert pips(felt((6, 3), seed=2, is_blank=True)) == []
    assert pixels(felt((6, 3), seed=2, is_blank=True)) == pixels(felt((1, 2), seed=2, is_blank=True))


@pytest.mark.parametrize("edge", [1, 3, 9])
def test_dice_too_small_to_read_still_draw(edge):
    for progress in (0, 0.5, 1):
        assert len(thrown((1, 6), seed=0, progress=progress, edge=edge, felt=3.3, is_blank=False)) == 2


@pytest.mark.parametrize("size", [18, 19, 22, 25, 31, 36, 47, 64, 200])
def test_an_icon_has_separate_pips_and_an_ink_outline(size):
    for face in FACES:
        icon = flat_face(face, size)
        assert icon.size == (size, size)
        assert len(pips(icon)) == face
        assert icon.get_at((size // 2, 0)) == pygame.Color(theme.INK)
