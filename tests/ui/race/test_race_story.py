"""That the race tells the truth about the game, and no more than has been seen."""

from dataclasses import replace

import pytest

from pig.rules.registry import VARIANTS
from pig.timeline.cues import Mood
from pig.timeline.drama import Mishap
from pig.timeline.frame import Tray
from pig.ui.fair.art.backdrop import FAIR
from pig.ui.fair.art.stalls import STALLS, stall_for
from pig.ui.framework.drawing import cache
from pig.ui.framework.drawing.compositor import Compositor
from pig.ui.framework.drawing.svg import picture
from pig.ui.framework.input.captions import Caption
from pig.ui.framework.pages.page import Page, WidgetState
from pig.ui.framework.pages.reuse import Leftovers, Reuse
from pig.ui.race import acting, crowd, finish, mover, tower, trail
from pig.ui.race.ahead import prewarm_jobs
from pig.ui.race.art.crowd import Feeling
from pig.ui.race.notes import notes_for
from pig.ui.race.race import draw_race
from tests.ui.race.race_frames import (
    SMALL,
    STOP,
    frame_after,
    layout_of,
    lines,
    page_of,
    painted,
    pixels,
    the_win,
    throughout,
)

LIVELY = WidgetState(time=1.0, liveliness=1.0)
FORTY = (5,) * 8


def movers_x(frame):
    return mover.movers_box(layout_of(frame), frame).centre[0]


def rises(values):
    return list(values) == sorted(set(values))


def test_the_turn_total_carries_a_pig_as_far_as_a_score_would():
    assert rises([movers_x(frame_after(*(4,) * rolls)) for rolls in range(5)])
    assert movers_x(frame_after(4, 6, scores=(22, 0))) == movers_x(frame_after(scores=(32, 0)))


def test_the_tower_grows_with_the_turn_total_and_stays_below_the_signs():
    for seat in (0, 1):
        frame = frame_after(seat=seat)
        layout = layout_of(frame)
        towers = [tower.coin_places(layout, mover.movers_box(layout, frame), n) for n in (2, 6, 20, 40, 199)]
        assert rises([len(coins) for coins in towers])
        assert towers[-1][-1][1] > layout.signs[0].bottom


def test_a_bank_empties_the_tower_and_brings_the_carpet_and_flag_to_the_pig():
    first, *_, last = map(acting.runner, throughout(frame_after(4, 6, STOP)))
    assert (first.place, first.carpet, first.flag, first.load) == (32, 22, 22, 10)
    assert (last.place, last.carpet, last.flag, last.load) == (32, 32, 32, 0)


def test_a_pig_out_slides_back_to_the_flag_and_a_wipe_to_the_start():
    runners = [acting.runner(frame) for frame in throughout(frame_after(6, 6, 6, 1))]
    assert [runner.place for runner in runners] == sorted((runner.place for runner in runners), reverse=True)
    assert (runners[0].place, runners[-1].place, runners[-1].flag) == (40, 22, 22)
    wiped = acting.runner(frame_after((4, 5), (1, 1), variant="double-pig"))
    assert (wiped.place, wiped.carpet, wiped.flag) == (0, 0, 0)


def test_a_pig_that_goes_too_far_runs_up_to_the_tape_without_breaking_it():
    frames = throughout(frame_after(5, 6, scores=(90, 0), variant="exact"))
    assert 99 < max(acting.runner(frame).place for frame in frames) < 100
    assert {finish.tape_phase(frame) for frame in frames} == {0}


def test_drama_is_in_proportion_to_the_loss():
    losses = [frame_after(*(5,) * rolls, 1) for rolls in (0, 2, 4, 8)]
    assert [acting.mishap(frame) for frame in losses] == list(Mishap)
    assert acting.runner(losses[0]).mood is Mood.SHRUGGING
    assert rises([crowd.reaction(frame).reach for frame in losses])
    assert rises([max(acting.runner(each).lift for each in throughout(frame)) for frame in losses])


def test_the_loss_can_be_read_all_through_the_fall():
    for frame in throughout(frame_after(*FORTY, 1)):
        assert {"−40", frame.beat.banner} <= set(lines(page_of(frame, state=LIVELY)))


def test_the_others_react():
    assert acting.watcher_mood(frame_after(4), 1) is Mood.CALM
    assert acting.watcher_mood(frame_after(4, 4, scores=(22, 25)), 1) is Mood.NERVOUS
    assert acting.watcher_mood(frame_after(4, STOP), 1) is Mood.CLAPPING
    assert acting.watcher_mood(frame_after(4, 1), 1) is Mood.WINCING
    assert crowd.reaction(frame_after(4, STOP)).feeling is Feeling.CHEERING


def test_the_tape_breaks_once_and_stays_broken():
    winning = frame_after(6, scores=(96, 71))
    phases = [finish.tape_phase(frame) for frame in (*throughout(winning), the_win(winning))]
    assert phases == sorted(phases)
    assert phases[0] == 0 < phases[-2] == phases[-1]


@pytest.mark.parametrize("size", [SMALL, (480, 800)])
@pytest.mark.parametrize("rolls", [1, 7, 30, 95])
def test_every_face_of_the_turn_lies_on_the_track_apart_from_the_others(size, rolls):
    frame = frame_after(*(2,) * rolls, scores=(0, 0), goal=200)
    layout = layout_of(frame, size)
    places, face = trail.face_places(layout.course, frame)
    assert len(places) == rolls
    assert all(layout.course.box.inset(face / 2 - 0.01).contains(place) for place in places)
    for number, (x, y) in enumerate(places):
        assert all(max(abs(x - other[0]), abs(y - other[1])) >= face - 0.01 for other in places[:number])


def test_the_shield_shows_only_while_the_next_roll_is_safe():
    def has_shield(*moves):
        frame = frame_after(*moves, variant="swine")
        page = Page(SMALL, LIVELY)
        side = page.px(mover.movers_box(draw_race(page, frame), frame).w * mover.BADGE)
        return picture("shield", side, side, tint=None) in [sprite.surface for sprite in page.sprites]

    assert has_shield((3, 3))
    assert not has_shield((3, 4))
    assert not has_shield((3, 3), (1, 4))
    assert not has_shield((3, 3), (2, 4))


def test_signs_carry_what_is_needed_the_turns_taken_and_head_starts():
    def notes(*moves, **game):
        frame = frame_after(*moves, **game)
        return [note.words for note in notes_for(frame.setup, frame.beat, 0, score=frame.position.scores[0])]

    assert notes() == []
    assert notes(4, scores=(90, 0)) == ["10 to win"]
    assert notes(4, scores=(61, 0)) == []
    assert notes(variant="exact") == ["78 to win"]
    assert notes(4, STOP, variant="speed", head_start=20) == ["1 turn", "Start 20"]


def test_signs_promise_no_win_that_the_last_round_can_undo():
    def notes(seat, *moves):
        frame = frame_after(*moves, variant="speed", scores=(90, 98, 92))
        return [
            note.words
            for note in notes_for(frame.setup, frame.beat, seat, score=frame.position.scores[seat])
            if note.figure and "turn" not in note.words
        ]

    assert notes(0, 2, STOP) == ["8 to go"]
    assert notes(0, 2, STOP, 2) == []  # its last turn is over
    assert notes(2, 2, STOP, 2) == ["8 to go"]


@pytest.mark.parametrize("suspense", [False, True])
def test_nothing_but_the_die_depends_on_a_face_that_has_not_landed(suspense):
    def sprites(face):
        frame = frame_after(*FORTY)._replace(tray=Tray((face,), 3, 0.6), suspense=suspense)
        page = Page(SMALL, LIVELY)
        draw_race(page, frame)
        return page.sprites[:-1]

    assert sprites(1) == sprites(6)


@pytest.mark.parametrize("moves", [(), (4,), (4, STOP), (*FORTY, 1), (6,) * 13])
def test_with_reduced_motion_a_beat_is_one_still_picture(moves):
    frame = frame_after(*moves, is_reduced=True)
    for shown in (frame, the_win(frame)) if frame.beat.position.winners else (frame,):
        shown = shown._replace(beat=replace(shown.beat, motion=0))
        first, *later = (page_of(shown._replace(age=age)).sprites for age in (0, 0.1, 0.6, 2))
        assert later == [first] * 3


def test_every_variant_has_a_stall_of_its_own_and_a_stranger_borrows_one():
    assert set(STALLS) == set(VARIANTS)
    for feature in ("stripes", "sky", "ground", "prop", "landmarks"):
        assert len({getattr(stall, feature) for stall in STALLS.values()}) == len(STALLS)
    assert stall_for("house-rules") is STALLS["classic"]


@pytest.mark.parametrize("size", [SMALL, (1001, 563), (487, 851)])
def test_the_scenery_covers_every_pixel(size):
    page = page_of(frame_after(4), size)
    assert pixels(painted(page, size, over="black")) == pixels(painted(page, size, over="white"))


def test_repainting_only_the_changes_gives_the_same_picture_as_painting_afresh():
    winning = frame_after(6, scores=(96, 71))
    tense = frame_after(*FORTY)._replace(tray=Tray((1,), 3, 0.5), suspense=True)
    frames = [tense, *throughout(frame_after(*FORTY, 1), 5), *throughout(winning, 3), the_win(winning)]
    window = painted(Page(SMALL, LIVELY))
    compositor = Compositor(SMALL, FAIR)
    for frame in frames:
        page = page_of(frame, state=LIVELY._replace(time=frame.age))
        compositor.paint(window, page)
        assert pixels(window) == pixels(painted(page))


def test_reusing_the_last_page_gives_the_same_picture_as_laying_out_afresh():
    scoring = frame_after(4, 6)
    tumbling = scoring._replace(tray=Tray((1,), seed=3, progress=0.5))
    new_turn = frame_after()
    lingering = new_turn._replace(beat=replace(new_turn.beat, lingering="Banked!"))
    winning = frame_after(6, scores=(96, 71))
    leftovers = Leftovers()
    for frame in (scoring, tumbling, frame_after(4, 6, 1), lingering, winning, the_win(winning)):
        for age in (0.0, 0.2, 0.6, 0.8, 1.0, 3.0, 3.1):
            moment = frame._replace(age=age)
            reused = Page(SMALL, LIVELY, reuse=Reuse(leftovers))
            fresh = Page(SMALL, LIVELY)
            draw_race(reused, moment)
            draw_race(fresh, moment)
            assert reused.sprites[:-1] == fresh.sprites[:-1]  # a die in the air is drawn anew each time
            if frame is lingering:
                assert ("Banked!" in lines(reused)) is moment.is_lingering


@pytest.mark.parametrize("moves", [(4, 6), (4, 4, 1), (*FORTY, 1)])
def test_a_prewarmed_beat_draws_no_more_pigs_or_words(moves, monkeypatch):
    cache.start_afresh(SMALL)
    before = frame_after(*moves[:-1])
    coming = frame_after(*moves)
    draw_race(Page(SMALL, LIVELY), before)
    for job in prewarm_jobs(coming, lambda id: Caption(id[0].upper())):
        job(Page(SMALL, LIVELY))
    monkeypatch.setattr("pig.ui.fair.pigs.pigs.render", None)
    monkeypatch.setattr("pig.ui.framework.text.surfaces.blank", None)
    for frame in throughout(coming, 30):
        draw_race(Page(SMALL, LIVELY), frame)
