import math
from itertools import pairwise

import pygame
import pytest

from pig.ui.art.die import dice_on_felt, flat_face
from pig.ui.art.rotation import turned
from pig.ui.art.throw import KNOCKS, NORMALS, poses
from pig.ui.basics import theme

FACES = range(1, 7)
FELTS = [(200, 200), (320, 170), (420, 120)]


def felt(faces, seed, progress=1.0, size=(320, 170), blank=False):
    picture = pygame.Surface(size, pygame.SRCALPHA)
    for sprite, x, y in dice_on_felt(faces, seed, progress, *size, blank):
        picture.blit(sprite, (x, y))
    return picture


def pixels(picture):
    return pygame.image.tobytes(picture, "RGBA")


def pips(picture):
    """The dark or red islands in the ivory. The outline joins the dark ground, which is left out."""
    ground = pygame.Surface(picture.get_rect().inflate(2, 2).size)
    ground.blit(picture, (1, 1))
    painted = pygame.mask.from_threshold(ground, "black", (255, 110, 255))
    return [
        ground.get_at(spot.centroid()) for spot in painted.connected_components(3) if not spot.get_at((0, 0))
    ]


def facing(pose, face):
    return turned(NORMALS[face], pose.orientation)[2]


@pytest.mark.parametrize("face", FACES)
def test_a_resting_die_shows_the_pips_of_its_face_and_no_others(face):
    for seed in range(25):
        assert len(pips(felt((face,), seed))) == face


@pytest.mark.parametrize("size", FELTS)
def test_two_resting_dice_show_both_faces(size):
    for seed in range(12):
        faces = (seed % 6 + 1, seed // 2 + 1)
        assert len(pips(felt(faces, seed, size=size))) == sum(faces)


def test_only_the_one_is_red():
    for picture in (felt((1,), 0), flat_face(1, 40)):
        assert [pip.r > 200 for pip in pips(picture)] == [True]
    assert all(pip.r < 100 for pip in pips(felt((5,), 0)))


def test_opposite_faces_sum_to_seven():
    assert len(set(NORMALS.values())) == 6
    for face in FACES:
        assert NORMALS[7 - face] == tuple(-part for part in NORMALS[face])


@pytest.mark.parametrize("progress", [0, 0.3, 0.7, 0.9, 1])
def test_the_path_and_the_tumble_do_not_depend_on_the_faces(progress):
    expected = poses((1, 1), 5, progress, 2.0)
    for face in FACES:
        for pose, same in zip(poses((face, 7 - face), 5, progress, 2.0), expected, strict=True):
            assert pose[1:] == same[1:]
        pose = poses((face, 1), 5, progress, 2.0)[0]
        assert turned(NORMALS[face], pose.orientation) == pytest.approx(expected[0].orientation[2])


def test_a_throw_depends_on_its_seed_alone():
    assert poses((3,), 1, 0.4, 2.0) == poses((3,), 1, 0.4, 2.0)
    assert len({poses((3,), seed, 1, 2.0) for seed in range(30)}) == 30


def test_another_face_is_still_on_top_late_in_the_throw():
    for seed in range(100):
        (pose,) = poses((4,), seed, 0.8, 2.0)
        assert max(FACES, key=lambda face: facing(pose, face)) != 4


def test_the_die_is_on_the_felt_at_each_knock_and_in_the_air_between():
    for knock in KNOCKS:
        assert poses((2,), 3, knock, 2.0)[0].height == pytest.approx(0)
    for before, after in pairwise((0, *KNOCKS)):
        assert poses((2,), 3, (before + after) / 2, 2.0)[0].height > 0.2


def numbers(pose):
    return [*(part for axis in pose.orientation for part in axis), *pose[1:]]


@pytest.mark.parametrize("faces", [(6,), (2, 3)])
def test_the_motion_never_jumps_and_eases_to_rest(faces):
    for seed in range(4):
        frames = [
            [n for pose in poses(faces, seed, step / 400, 2.0) for n in numbers(pose)] for step in range(401)
        ]
        moves = [math.dist(before, after) for before, after in pairwise(frames)]
        assert max(moves) < 0.25
        assert moves[-1] < 0.003


@pytest.mark.parametrize("size", FELTS)
@pytest.mark.parametrize("faces", [(5,), (1, 6)])
def test_dice_and_shadows_stay_on_the_felt_and_dice_never_overlap(faces, size):
    for seed in range(6):
        for step in range(11):
            sprites = dice_on_felt(faces, seed, step / 10, *size)
            for sprite, x, y in sprites:
                assert pygame.Rect((0, 0), size).contains(sprite.get_bounding_rect(128).move(x, y))
            if len(faces) == 2:
                (one, x, y), (other, other_x, other_y) = sprites[2:]
                masks = pygame.mask.from_surface(one), pygame.mask.from_surface(other)
                assert masks[0].overlap_area(masks[1], (other_x - x, other_y - y)) == 0


def test_only_resting_dice_are_remembered():
    for progress, remembered in ((0.5, False), (1, True), (1.5, True)):
        first, second = (dice_on_felt((2, 5), 1, progress, 320, 170) for _ in range(2))
        assert [a[0] is b[0] for a, b in zip(first, second, strict=True)] == [remembered] * 4


def test_blank_dice_give_nothing_away():
    assert pips(felt((6, 3), 2, blank=True)) == []
    assert pixels(felt((6, 3), 2, blank=True)) == pixels(felt((1, 2), 2, blank=True))


@pytest.mark.parametrize("size", [(0, 0), (1, 1), (9, 40), (40, 9)])
def test_a_felt_too_small_to_play_on_still_draws(size):
    for progress in (0, 0.5, 1):
        assert len(dice_on_felt((1, 6), 0, progress, *size)) == 4


@pytest.mark.parametrize("size", [18, 19, 22, 25, 31, 36, 47, 64, 200])
def test_an_icon_has_separate_pips_and_an_ink_outline(size):
    for face in FACES:
        icon = flat_face(face, size)
        assert icon.size == (size, size)
        assert len(pips(icon)) == face
        assert icon.get_at((size // 2, 0)) == pygame.Color(theme.INK)
