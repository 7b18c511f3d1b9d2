"""The race in every shape of window, with every size of table."""

import pytest

from pig.rules.registry import VARIANTS
from pig.timeline.advice import Remark
from pig.timeline.frame import Tray
from pig.ui.fair import sprites
from pig.ui.framework.geometry import Box
from pig.ui.framework.pages.page import Page, WidgetState
from pig.ui.race import cheering, controls, finish, lanes, mover
from pig.ui.race.callouts import draw_callouts
from pig.ui.race.tray import draw_dice
from tests.pseudo import pseudo_language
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
from tests.ui.test_layout import composed_at, contrast_faults, layout_faults, overlap
from tests.walks.kiosk import landed_demo
from tests.walks.steps import EIGHT

UPRIGHT = (480, 800)
SHAPES = (SMALL, (800, 600), (1138, 480), (800, 900), UPRIGHT, (600, 800))
QUICK_TABLES = ((SMALL, 8), (UPRIGHT, 2))
SCORES = (31, 0, 42, 22, 6, 17, 87, 0)
THIRTY = (6,) * 5
COACH = Remark(
    "Too close to call",
    "Keeping your turn is worth risking your score of 122.",
    "Roll 45.2% · Bank 48.1%",
    is_coach=True,
)
LONG_ADVICE = COACH._replace(sentence=f"{COACH.sentence} Or so it seems to me, at least.")
PIGS_AND_FLAGS = (
    lanes.draw_far_watchers,
    lanes.draw_near_watchers,
    mover.draw_mover,
    lanes.draw_watchers_flags,
    lanes.draw_movers_flag,
)
QUIP = "Fortune favours the brave little piggy, I say"


def moments(seats):
    """Yield frames, each with the remark that might be up."""
    scores = SCORES[:seats]
    for seat in (0, seats - 1):
        for score in (0, 40, 66):
            game = {"scores": (*scores[:seat], score, *scores[seat + 1 :]), "seat": seat}
            yield frame_after(**game), COACH
            yield frame_after(*THIRTY, **game), COACH
            yield frame_after(*THIRTY, 1, **game), None
            yield frame_after(6, 1, variant="no-pig-out", **game), COACH
            yield frame_after(6, 6, 6, STOP, **game)._replace(quip=(1, QUIP)), None
        near = {"scores": (*scores[:seat], 190, *scores[seat + 1 :]), "seat": seat, "goal": 200}
        yield frame_after(5, 6, variant="exact", head_start=120, **near), None
        yield frame_after(5, variant="speed", head_start=120, **near), COACH
        yield frame_after((2, 3), (1, 1), variant="double-pig", **near), None
        yield frame_after(5, 6, **near), None
        yield the_win(frame_after(5, 6, **near)), None
    yield frame_after((3, 3), scores=(1,) * seats, variant="swine", goal=10), COACH


def tables(sizes, seat_counts):
    """Parametrise a test by every window with every number of seats. All but two are left to the sweep."""
    cases = [
        pytest.param(size, seats, marks=() if (size, seats) in QUICK_TABLES else pytest.mark.sweep)
        for size in sizes
        for seats in seat_counts
    ]
    return pytest.mark.parametrize(("size", "seats"), cases, ids=str)


@tables(SHAPES, seat_counts=(2, 3, 4, 5, 8))
def test_nothing_is_clipped_overlapping_or_small(size, seats):
    faults = set()
    for frame, remark in moments(seats):
        for moment in throughout(frame, 2):
            page = page_of(moment, size, remark)
            faults |= set(layout_faults(page, size))
        if remark:
            assert remark.heading in lines(page), frame.status
    assert not faults, "\n".join(sorted(faults))


@pytest.mark.parametrize(
    "size",
    [
        (1920, 1080),
        pytest.param((3840, 2160), marks=pytest.mark.sweep),
        pytest.param((1080, 1920), marks=pytest.mark.sweep),
    ],
)
def test_large_windows_have_large_text(size):
    assert not list(layout_faults(page_of(frame_after(4, scores=SCORES), size, LONG_ADVICE), size))


@tables((SMALL, UPRIGHT), seat_counts=(2, 4, 8))
def test_every_word_stands_out(size, seats):
    faults = {
        fault
        for frame, remark in moments(seats)
        for fault in contrast_faults(page_of(frame, size, remark), size)
    }
    assert not faults, "\n".join(sorted(faults))


@pytest.mark.parametrize("throws", [2, pytest.param(20, marks=pytest.mark.sweep)])
@pytest.mark.parametrize("variant", VARIANTS)
def test_every_stall_shows_its_name_and_readable_dimmed_buttons(variant, throws):
    frame = frame_after((6, 5)[: VARIANTS[variant].dice], STOP, variant=variant)
    assert VARIANTS[variant].name in lines(page_of(frame))
    for seed in range(throws):
        thrown = frame._replace(tray=frame.tray._replace(seed=seed))
        assert not list(contrast_faults(page_of(thrown), SMALL))


def inked(sprite, page):
    """Return the box round the part of a sprite that is mostly opaque."""
    ink = sprite.surface.get_bounding_rect(128).move(sprite.area[:2])
    return Box(*(side / page.scale for side in ink))


@tables((SMALL, (800, 600), UPRIGHT), seat_counts=(2, 3, 8))
def test_no_call_out_covers_a_pig_a_flag_or_the_prize(size, seats):
    for frame, remark in moments(seats):
        layout = layout_of(frame, size)
        page = Page(size, STILL)
        draw_callouts(page, layout, frame, remark=remark)
        others = Page(size, STILL)
        for draw in PIGS_AND_FLAGS:
            draw(others, layout, frame)
        covered = [inked(sprite, others).inset(3) for sprite in others.sprites]
        if not frame.position.winners:
            covered.append(finish.prize_box(layout.course).inset(3))
        for sprite in page.sprites:
            assert not any(overlap(inked(sprite, page), box) for box in covered), frame.status


@pytest.mark.parametrize("size", [SMALL, (1024, 768), (1920, 1080), (2560, 1080)])
@pytest.mark.parametrize("variant", ["classic", "two-dice"])
def test_a_resting_die_is_a_fifth_of_the_window_high_and_within_its_tray(size, variant):
    frame = frame_after(variant=variant)
    layout = layout_of(frame, size)
    for seed in range(12):
        page = Page(size, STILL)
        draw_dice(page, layout, frame._replace(tray=Tray(frame.tray.faces, seed, 1.0)))
        die = inked(page.sprites[-1], page)
        assert die.h >= page.area.h / 5
        assert layout.die.x < die.x < die.right < layout.die.right
        assert die.bottom < layout.die.bottom


@tables((SMALL, (800, 600), UPRIGHT), seat_counts=(2, 8))
def test_there_is_room_for_a_wordier_language(size, seats):
    remark = Remark(
        "Too close to call, I think",
        "Keeping your turn is worth risking your score of 122, or so it seems to me.",
        "Würfeln 45.2% · Sichern 48.1%",
        is_coach=True,
    )
    with pseudo_language():
        pages = [page_of(frame, size, remark if said else None) for frame, said in moments(seats)]
    faults = {fault for page in pages for fault in layout_faults(page, size)}
    assert not faults, "\n".join(sorted(faults))


@pytest.mark.parametrize("size", [SMALL, UPRIGHT])
def test_a_key_leaves_the_portrait_clear_on_a_narrow_sign_with_a_note(launch, monkeypatch, size):
    game = launch("--players", EIGHT, "--head-start", "5,5,5,5,5,5,5,5", fps=5, glances=True)
    game.until_ready()
    portraits = []
    monkeypatch.setattr(sprites, "portrait", lambda page, seat, box, mood: portraits.append(box))
    keys = [text.box for text in composed_at(game, size).texts if text.line in ("P", "C", "U", "Z")]
    assert len(keys) == 4 and len(portraits) >= 8
    assert not any(overlap(key, portrait) for key in keys for portrait in portraits)


def test_the_little_die_leaves_the_name_clear_on_a_narrow_sign_with_a_note():
    frame = frame_after(scores=(5,) * 8, seat=3, head_start=5)
    page = page_of(frame)
    (name,) = (text.box for text in page.texts if text.line.startswith("WW") and text.box.y < 60)
    cheering.draw_die_pass(page, layout_of(frame), frame, cheering.DiePass(giver=2, taker=3, progress=1))
    die = page.sprites[-1]
    assert die.area[1] + die.surface.get_bounding_rect(200).top >= name.bottom - 2


def test_one_button_hurries_a_computer():
    page = page_of(frame_after(seat=1))
    assert lines(page).count("HURRY") == 1
    assert page.control("roll").is_enabled and not page.control("bank").is_enabled


def test_the_buttons_say_what_is_at_stake_and_press_by_id():
    pressed = []
    frame = frame_after(6, 1, variant="no-pig-out")
    page = Page(SMALL, STILL)
    controls.draw_move_buttons(page, layout_of(frame), frame, lambda id: None, pressed.append)
    page.control("bank").press()
    assert pressed == ["bank"]
    assert {"REROLL", "A 1 loses all 28", "END TURN", "Lose 6, keep 22"} == set(lines(page))
    assert not page_of(frame_after()).control("bank").is_enabled


def test_a_second_chance_with_nothing_banked_is_not_worded_as_a_dilemma():
    frame = frame_after(5, 4, 1, scores=(0, 0), variant="no-pig-out")
    assert frame.status == "Ann rolled a 1. Reroll! It can cost no more than ending your turn."
    assert {"END TURN", "Lose 9"} <= set(lines(page_of(frame)))


def test_a_refused_press_shows_a_raised_hand(monkeypatch):
    shown = []
    monkeypatch.setattr(Page, "picture", lambda page, name, box, tint=None: shown.append(name))
    page_of(frame_after(4))
    assert "race/hands-off" not in shown
    page_of(frame_after(4), state=WidgetState(nudged="bank"))
    assert shown.count("race/hands-off") == 1


def test_a_kiosks_invitation_fits_where_the_buttons_were(launch):
    game = launch("--kiosk", "--kiosk-languages", "en", "--seed", "1", fps=5, glances=True)
    invitation = game.page.texts[-1].line
    game.wait(25)
    landed_demo(game)
    for size in SHAPES:
        page = composed_at(game, size)
        assert invitation in " ".join(lines(page))
        assert not list(layout_faults(page, size)), size


def test_the_guiding_hand_bobs_only_while_the_screen_is_lively():
    def places(liveliness):
        pages = [Page(SMALL, WidgetState(time=time, liveliness=liveliness)) for time in (0.0, 0.3)]
        for page in pages:
            controls.draw_guide(page, layout_of(frame_after()).roll)
        return {page.sprites[0].area for page in pages}

    assert (len(places(1.0)), len(places(0.0))) == (2, 1)
