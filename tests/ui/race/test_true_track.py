"""That every pig and flag is in view and at its score, measured in pixels against the posts on the rail."""

import random

import pytest

from pig.timeline.advice import Remark
from pig.timeline.beats import Act
from pig.ui.framework.drawing.svg import picture
from pig.ui.framework.pages.page import Page
from pig.ui.race import tower
from pig.ui.race.race import draw_track
from pig.ui.scenes.review.replay_layout import replay_layout
from tests.ui.race.race_frames import (
    SMALL,
    STILL,
    STOP,
    frame_after,
    layout_of,
    lines,
    page_of,
    the_win,
    throughout,
)
from tests.ui.race.sightings import found, front_of_face, ruler, share_in_view, untruths, watching
from tests.walks.steps import teach

UPRIGHT = (480, 800)
SHAPES = (SMALL, (800, 600), (1138, 480), (800, 900), UPRIGHT, (600, 800), (1920, 1080))
QUICK = ((SMALL, 2), (SMALL, 8), (UPRIGHT, 4))
NAMES = ("Ann", "Bo", "Cy", "Di", "Ed", "Flo", "Gus", "Hal")
FACE = (0.45, 0.44, 0.45, 0.3)  # from the eyes to the mouth, in shares of a pig's square
SNOUT = (0.5, 0.6, 0.3, 0.18)
HINT = Remark("Roll or Bank?", "Bank keeps your 23. Roll for more, but a 1 loses it!")

every_table = pytest.mark.parametrize(
    ("size", "seats"),
    [
        pytest.param(size, seats, marks=() if (size, seats) in QUICK else pytest.mark.sweep)
        for size in SHAPES
        for seats in range(2, 9)
    ],
    ids=str,
)


@pytest.fixture
def cast():
    with watching() as cast:
        yield cast


def turns(seats):
    """Yield frames with everyone at the start, level, bunched and scattered, and each end's lane moving."""
    chance = random.Random(seats)
    for seat in {0, seats // 2, seats - 1}:
        yield frame_after(scores=(0,) * seats, seat=seat)
        yield frame_after(scores=(99,) * seats, seat=seat)
        yield frame_after(3, scores=(50,) * seats, seat=seat)
        yield frame_after(4, 4, STOP, scores=(50,) * seats, seat=seat)
        for least, most in ((20, 45), (0, 65)):
            scores = tuple(chance.randint(least, most) for _ in range(seats))
            yield frame_after(6, 3, 5, scores=scores, seat=seat)
            yield frame_after(*(5,) * 6, scores=scores, seat=seat)
            yield frame_after(*(2,) * 14, scores=scores, seat=seat)._replace(quip=(1, "Steady now!"))


def untruths_of_turn(page, cast, frame):
    position = frame.position
    places = list(position.scores)
    places[position.seat] += position.turn_total
    return untruths(page, cast, frame.setup.seats, places=places, scores=position.scores)


@every_table
def test_in_turns_every_pig_and_flag_is_in_view_at_its_points(cast, size, seats):
    faults = [
        f"{fault}, seat {frame.position.seat} +{frame.position.turn_total} on {frame.position.scores}"
        for frame in turns(seats)
        for fault in untruths_of_turn(page_of(frame, size, HINT), cast, frame)
    ]
    assert not faults, "\n".join(faults)


@every_table
def test_in_a_replay_every_pig_and_flag_is_in_view_at_its_points(cast, size, seats):
    faults = []
    for frame in list(turns(seats))[::3]:
        page = Page(size, STILL)
        draw_track(page, replay_layout(page, frame.setup), frame)
        faults += untruths_of_turn(page, cast, frame)
    assert not faults, "\n".join(faults)


@every_table
def test_in_one_die_for_all_every_pig_and_flag_is_in_view_at_its_points(launch, cast, size, seats):
    game = launch(
        "--together", "--players", ",".join(NAMES[:seats]), "--dice", "6,5,6", size=size, glances=True
    )

    def faults():
        game.wait(1.4)
        now = game.frame.now
        places = [score + now.total * (seat in now.standing) for seat, score in enumerate(now.scores)]
        return list(
            untruths(game.page, cast, game.frame.shared.setup.seats, places=places, scores=now.scores)
        )

    assert not faults()
    game.key("r")
    game.until(lambda: game.frame.now.total == 11)
    game.key("1")
    assert not faults()
    game.until(lambda: game.frame.now.total == 17)
    assert not faults()


@pytest.mark.parametrize("size", [SMALL, pytest.param(UPRIGHT, marks=pytest.mark.sweep)])
def test_in_the_class_game_every_pig_and_flag_is_in_view_at_its_points(launch, cast, size):
    game = launch("--class", "--dice", "6,6,5", size=size, glances=True)
    for presses in ("", "rrr"):
        teach(game, *presses).wait(4)
        now = game.frame.now
        places = [score + now.total * (seat in now.standing) for seat, score in enumerate(now.scores)]
        seats = game.frame.shared.setup.seats
        assert not list(untruths(game.page, cast, seats, places=places, scores=now.scores))


@pytest.mark.parametrize("seats", [2, 8])
def test_nobody_steps_aside_for_the_mover(cast, seats):
    places = set()
    for rolls in range(1, 5):
        for frame in throughout(frame_after(*(5,) * rolls, scores=(40, *[50] * (seats - 1))), 3):
            pig = found(page_of(frame), cast.pigs)[frame.setup.seats[1].look]
            places.add(pig.area)
    assert len(places) == 1


@pytest.mark.parametrize("seats", [2, 4, 8])
def test_the_mover_is_large_and_the_seats_read_from_the_top_down(cast, seats):
    for mover in (0, seats - 1):
        frame = frame_after(scores=(0,) * seats, seat=mover)
        pigs = found(page_of(frame), cast.pigs)
        areas = [pigs[seat.look].area for seat in frame.setup.seats]
        feet = [top + height for _left, top, _width, height in areas]
        assert feet == sorted(feet)
        assert areas[mover][2] >= 64


@pytest.mark.parametrize("seats", [2, 4, 8])
@pytest.mark.parametrize("face", [2, 4, 6])
def test_a_flag_is_below_the_face_of_a_pig_that_has_just_left_it(cast, seats, face):
    frame = frame_after(face, scores=(0,) * seats)
    page = page_of(frame)
    assert share_in_view(page, found(page, cast.pigs)[frame.setup.seats[0].look], FACE) > 0.99


@pytest.mark.parametrize("seats", [6, 8])
def test_every_face_is_whole_on_a_crowded_start_line(cast, seats):
    page = page_of(frame_after(scores=(0,) * seats))
    assert min(share_in_view(page, pig, SNOUT) for pig in found(page, cast.pigs).values()) > 0.95


@pytest.mark.parametrize("seats", [2, 4, 8])
def test_the_first_coin_is_clear_of_its_pig_and_its_number(seats):
    frame = frame_after(2, scores=(0,) * seats)
    page = page_of(frame)
    pig = layout_of(frame).course.mover_size
    coin = picture("stacked-coin", page.px(pig * tower._COIN_WIDTH), page.px(pig))
    (sprite,) = (sprite for sprite in page.sprites if sprite.surface is coin)
    assert share_in_view(page, sprite) > 0.75


@pytest.mark.parametrize("goal", [10, 37, 100, 200])
def test_a_pig_is_further_along_for_every_point_even_past_the_goal(goal):
    course = layout_of(frame_after(scores=(0, 0), goal=goal)).course
    places = [course.along(points) for points in range(goal + 6)]
    assert places == sorted(set(places))
    assert places[goal] == pytest.approx(course.finish)
    assert course.pig_box(goal + 5, 0, is_mover=True).right <= course.box.right


@pytest.mark.parametrize("size", [SMALL, UPRIGHT])
def test_a_pig_that_passes_the_line_and_loses_is_seen_behind_the_winner(launch, cast, size):
    flags = "--goal", "50", "--head-start", "40,43,0", "--dice", "6,6"
    game = launch("--together", "--players", "Ann,Bo,Cy", *flags, size=size, glances=True)
    game.wait(1)
    game.key("r")
    game.until(lambda: game.frame.shared.beat.act is Act.WIN)
    game.wait(1)
    page = game.page
    loser, winner, _last = (found(page, cast.pigs)[seat.look] for seat in game.frame.shared.setup.seats)
    assert ruler(page)(50) < front_of_face(loser) < front_of_face(winner)
    assert min(share_in_view(page, loser), share_in_view(page, winner)) > 0.75
    assert [lines(page).count(score) for score in ("52", "55", "12")] == [
        2,
        2,
        1,
    ]  # in its lane, and on its sign
    assert "Bo wins! The pig furthest past the line wins." in game.words


def test_a_clear_win_needs_no_explaining():
    assert the_win(frame_after(6, scores=(96, 71))).status == "Ann wins!"
