"""The one picker, wherever a player is chosen, and the dressing room behind it."""

import pygame
import pytest

from pig.match.prizes import Hat, Outfit
from pig.ui.framework import theme
from tests.households import family_file, full_house
from tests.ui.scenes.menu.evenings import (
    FOUR,
    QUICK_WIN,
    enter,
    leave,
    name_newcomer,
    rename,
    results,
    seat,
    waiting,
    win,
)


def offered(game):
    return [control.id for control in game.page.controls if control.is_enabled and control.id != "back"]


def test_the_line_the_tour_and_a_hand_over_all_ask_with_the_same_screen(launch):
    game = launch("--players", "Ann,Cy", files=FOUR)
    game.click("pause", "leave")
    screens = [type(game.front)]
    assert offered(game) == ["person Ann", "person Cy"]
    game.click("person Cy")
    screens.append(type(game.front))
    assert ("person Ann" in offered(game), "person Di" in offered(game)) == (False, True)
    game.click("back", "home", "seat 0")
    screens.append(type(game.front))
    game.click("back", "tour", "visitor")
    screens.append(type(game.front))
    assert offered(game) == ["person Ann", "person Bo", "person Cy", "person Di", "new"]
    assert len(set(screens)) == 1


def test_it_opens_on_the_next_rival_up_or_on_whoever_else_played_last(launch):
    launch("--players", "Di,easy", files=FOUR)
    game = launch("--players", "Ann,easy", again=True)
    game.click("pause", "home", "seat 1")
    assert game.front.focus == "medium"
    game.click("back", "seat 0")
    assert game.front.focus == "person Di"


def test_people_join_and_sit_out_until_two_are_left(launch):
    game = launch(files=FOUR)
    seat(game, "Ann", "Bo")
    game.click("join")
    assert "person Ann" not in offered(game)
    game.click("easy")
    assert game.draft.names == ("Ann", "Bo", "Chip")
    assert [(seat.look, seat.head_start) for seat in game.draft.seats[:2]] == [(5, 0), (2, 20)]
    game.click("seat 0", "remove", "seat 0")
    assert game.draft.names == ("Bo", "Chip")
    assert "remove" not in offered(game)


@pytest.mark.parametrize("answer", ["back", "person Ann"])
def test_going_back_or_choosing_the_same_person_changes_nothing(launch, answer):
    game = launch(files=FOUR)
    seat(game, "Ann", "Cy")
    before = game.draft
    game.click("seat 0", answer)
    assert (game.scene, game.draft) == ("menu", before)


def test_someone_new_is_named_on_the_spot_and_takes_the_place(launch):
    game = launch(files=FOUR)
    game.click("seat 1", "new", "done")
    assert (game.scene, len(results(game))) == ("setup", 4)
    name_newcomer(game, "Eli")
    assert (game.scene, game.draft.names[1]) == ("menu", "Eli")
    assert results(launch(again=True))["Eli"] == (0, 0)


def test_a_newcomer_leaves_the_first_player_their_pig(launch):
    game = launch()
    before = game.draft.seats[0]
    game.click("join", "new")
    enter(game, "Mum")
    first, mum = game.draft.seats
    assert first == before
    assert mum.outfit.hat_on(mum.look) != first.outfit.hat_on(first.look)


def test_of_two_with_the_same_pig_one_borrows_another_only_while_they_race_together(launch):
    game = launch(files=family_file({"name": "Ann", "pig": 5}, {"name": "Bo", "pig": 5}))
    seat(game, "Ann", "Bo")
    ann, bo = game.draft.seats
    assert ann.look == 5 != bo.look
    game.click("seat 0", "easy")
    assert game.draft.seats[1].look == 5


def test_someone_who_handed_over_gets_their_own_seat_back(launch):
    game = launch("--players", "Bo,Ann", *QUICK_WIN)
    game.click("pause", "leave", "person Ann", "easy", "resume")
    win(game)
    game.click("seat 1", "person Ann")
    assert [(seat.name, seat.level) for seat in game.draft.seats] == [("Bo", None), ("Ann", None)]


def test_the_first_player_who_steps_off_the_line_finds_their_game_on_coming_back(launch):
    game = launch("--dice", "4")
    game.click("play")
    leave(game, "r")
    game.click("seat 0", "hard", "seat 0", "person Player 1")
    assert game.front.focus == "continue"


def test_a_pig_a_hat_and_a_head_start_are_remembered_and_prizes_must_be_won(launch):
    game = launch(files=FOUR)
    seat(game, "Ann")
    game.click("seat 0", "dress", "pig 7", "hat crown", "hat pirate", "wings", "head start")
    ann = launch(again=True).session.people.called("Ann")
    assert (ann.look, ann.outfit, ann.head_start) == (7, Outfit(Hat.CROWN), 5)


def test_the_step_below_no_head_start_is_not_the_longest_one(launch):
    game = launch(files=FOUR)
    seat(game, "Ann")
    game.click("seat 0", "dress")
    game.click("head start", across=0.05)
    assert game.session.people.called("Ann").head_start == 0


def test_an_arrow_with_no_further_to_go_is_unlit(launch):
    def lit_arrows():
        game.wait(0.5)
        box = game.page.control("head start").box
        strip = game.picture().subsurface(box.x, box.y, box.w, box.h)
        halves = (range(int(box.w / 4)), range(int(box.w * 3 / 4), int(box.w)))
        return [any(strip.get_at((x, y)) == gold for x in half for y in range(int(box.h))) for half in halves]

    gold = pygame.Color(theme.GOLD)
    game = launch(files=FOUR, size=(800, 480))
    seat(game, "Ann")
    game.click("seat 0", "dress")
    assert lit_arrows() == [False, True]
    game.click("head start", across=0.95)
    assert lit_arrows() == [True, True]


def test_the_dressing_room_changes_only_the_person(launch):
    game = launch("--players", "Ann,Cy,easy", "--variant", "swine", "--dice", "2,3", files=FOUR)
    leave(game, "r", "b")
    before = game.draft
    family = game.session.people.people
    game.click("seat 0", "dress", "pig 7", "hat crown", "head start", "done")
    assert game.draft.with_seat(0, before.seats[0]) == before
    assert game.session.people.people[1:] == family[1:]
    assert waiting(game) == {("Ann", "Cy", "Chip"): (5, 0, 0)}


@pytest.mark.parametrize(("name", "why"), [("BO", "taken"), ("hard", "itself"), ("player 3", "itself")])
def test_a_name_that_will_not_do_is_refused_and_nothing_changes(launch, name, why):
    game = launch(files=FOUR)
    seat(game, "Ann")
    rename(game, 0, name)
    assert (game.scene, list(results(game))) == ("name", ["Ann", "Bo", "Cy", "Di"])
    assert why in game.words


def pigs(game):
    return {person.name: person.look for person in game.session.people.people}


def test_someone_new_goes_on_to_their_pig_and_little_one_and_one_press_leaves(launch):
    game = launch(files=FOUR)
    game.click("join", "new")
    enter(game, "Eli")
    assert (game.scene, game.front.focus) == ("seat", "done")
    assert "A hand shows a little one" in game.words
    game.click("little")
    assert game.page.control("delete") is None
    game.click("done")
    assert (game.scene, game.draft.seats[-1].is_little) == ("menu", True)


def test_a_taken_pig_names_its_owner_and_choosing_it_swaps(launch):
    game = launch(files=FOUR)
    seat(game, "Ann", "Bo")
    game.click("seat 1", "dress")
    assert all(name in game.words for name in ("Ann", "Cy", "Di"))
    game.click("pig 5")
    assert "Swap pigs with Ann?" in game.words
    game.click("risky")
    assert "You and Ann have swapped pigs." in game.words
    assert [one.look for one in game.draft.seats] == [2, 5]
    assert pigs(launch(again=True)) == {"Ann": 2, "Bo": 5, "Cy": 1, "Di": 3}


def test_nobody_loses_their_pig_unless_the_swap_is_agreed(launch):
    game = launch(files=FOUR)
    before = pigs(game)
    game.click("seat 0", "person Bo", "seat 0", "dress", "pig 5", "safe")
    assert (game.scene, pigs(game)) == ("seat", before)


def test_pads_follow_two_people_who_swap_pigs(launch, plug):
    game = launch(files=FOUR)
    seat(game, "Ann", "Bo")
    pad = plug(game)
    pad.press("x")
    game.click("seat 1", "dress", "pig 5", "risky")
    claims = game.services.devices.claims
    assert (claims.device_of(2), claims.device_of(5)) == (pad.id, None)


def test_with_more_people_than_pigs_a_pig_is_shared(launch):
    game = launch(files=full_house())
    before = pigs(game)
    seat(game, "Ann")
    other = (before["Ann"] + 1) % 8
    game.click("seat 0", "dress", f"pig {other}")
    assert "has this pig too" in game.words
    assert pigs(game) == before | {"Ann": other}


def test_a_newcomer_takes_no_pig_from_a_borrower_and_a_borrower_none_from_someone_absent(launch):
    people = {"name": "Ann", "pig": 0}, {"name": "Bo", "pig": 0}, {"name": "Cy", "pig": 2}
    game = launch(files=family_file(*people))
    seat(game, "Ann", "Bo")
    before = game.draft.seats
    game.click("join")
    name_newcomer(game, "Di")
    game.click("join", "guest")
    assert game.draft.seats[:2] == before
    assert 2 not in [one.look for one in game.draft.seats]
