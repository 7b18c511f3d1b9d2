"""Each person's own key, on the keyboards that people have."""

import math
from dataclasses import replace
from itertools import combinations

import pygame
import pytest

from pig.storage.settings import Settings
from pig.ui.framework.input.own_keys import spread_keys

US = "qwertyuiop", "asdfghjkl;", "zxcvbnm,./"
LAYOUTS = {
    "us": US,
    "french": ("azertyuiop", "qsdfghjklm", "wxcvbn,;:!"),
    "german": ("qwertzuiop", "asdfghjklö", "yxcvbnm,.-"),
    "dvorak": ("',.pyfgcrl", "aoeuidhtns", ";qjkxbmwvz"),
    "colemak": ("qwfpgjluy;", "arstdhneio", "zxcvbkm,./"),
    "bépo": ("bépoè^vdlj", "auie,ctsrn", "àyx.k'qghf"),
    "turkish f": ("fgğıodrnhp", "uieaütkmly", "jövcçzsb.,"),
}
PUNCTUATION = {";": "SEMICOLON", ",": "COMMA", ".": "PERIOD", "/": "SLASH"}


def keys_on(rows, settings):
    places = [getattr(pygame, f"KSCAN_{PUNCTUATION.get(key, key.upper())}") for key in "".join(US)]
    layout = {place: f"key:{key}" for place, key in zip(places, "".join(rows), strict=True)}
    return [code.removeprefix("key:") for code in spread_keys(layout, settings)]


def least_gap(rows, keys):
    centres = {key: (x + (0, 0.25, 0.75)[y], y) for y, row in enumerate(rows) for x, key in enumerate(row)}
    return min(math.dist(centres[first], centres[second]) for first, second in combinations(keys, 2))


@pytest.mark.parametrize("rows", LAYOUTS.values(), ids=LAYOUTS)
def test_keys_are_far_apart_and_mean_nothing_else(rows):
    keys = keys_on(rows, Settings())
    assert len(set(keys)) == 8
    assert not set(keys) & set("rbhm")
    assert least_gap(rows, keys[:2]) >= 6
    assert least_gap(rows, keys[:4]) >= 2
    assert least_gap(rows, keys) > 1.3  # no two touch


def test_a_key_that_is_made_roll_or_bank_is_replaced_and_the_others_stay():
    usual = keys_on(US, Settings())
    keys = keys_on(US, replace(Settings(), roll=("key:q", "pad:a", "button:0")))
    assert keys[0] not in usual
    assert keys[1:] == usual[1:]
    assert least_gap(US, keys[:2]) >= 6


def test_own_keys_are_logged_and_bank_in_one_die_for_all(launch):
    game = launch("--together", "--players", "Ann,easy,Bob", "--dice", "6,5", glances=True)
    assert game.log("start")[0]["keys"] == ["q", None, "c"]
    game.wait(0.6)
    game.key("r")
    game.until(lambda: game.director.may_bank(2))
    game.key("c", mod=pygame.KMOD_LCTRL)
    game.key("p", "q")
    game.until(lambda: game.log("bank"))
    game.key("3")
    game.wait(1)
    assert [bank["seat"] for bank in game.log("bank") if bank["seat"] != 1] == [0, 2]
