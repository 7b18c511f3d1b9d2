"""A new setting takes one entry in the table. These tests add some, and use them as a player would."""

import json
from dataclasses import make_dataclass

import pytest

from pig.cli import main
from pig.storage import values
from pig.storage.settings import TABLE, Settings
from pig.storage.settings.entry import Flag, PickerRow, Section, SliderRow, SwitchRow, entries, setting
from pig.storage.settings.kinds import Kind, OnOrOff, Whole
from pig.system.voices import install_hint
from tests.ui.test_layout import TIGHTEST, composed_at, layout_faults

GAME_ROWS = ["pace", "motion", "coach", "countdown"]


@pytest.fixture
def add_settings(monkeypatch):
    """Gives a function that adds fields to `Settings`, as if they were written at the end of the class."""

    def add(**declared):
        fields = [(name, object, field) for name, field in declared.items()]
        longer = make_dataclass("Settings", fields, bases=(Settings,), frozen=True)
        monkeypatch.setattr("pig.storage.settings.file.Settings", longer)
        for name, entry in entries(longer).items():
            monkeypatch.setitem(TABLE, name, entry)

    return add


def switch(title, **more):
    row = SwitchRow(Section.GAME, title, hint=f"This is {title}.")
    return setting(OnOrOff(), default=False, row=row, **more)


def settings_file(**written):
    return {"settings.json": json.dumps({"version": 1, **written})}


def rows_shown(game):
    with_rows = {name for name, entry in TABLE.items() if entry.row}
    return [control.id for control in game.page.controls if control.id in with_rows]


def test_one_entry_gives_a_fifth_row_a_place_in_the_file_and_a_flag(add_settings, launch, capsys):
    add_settings(big_ears=switch("Big ears", flag=Flag("draw larger ears")))

    assert launch("--big-ears").settings.big_ears is True
    game = launch(again=True)
    assert game.settings.big_ears is False  # a flag holds for one run

    game.click("settings", "big_ears")
    assert rows_shown(game) == [*GAME_ROWS, "big_ears"]
    assert "This is Big ears." in game.words
    assert launch(again=True).settings.big_ears is True

    game = launch(files=settings_file(big_ears="maybe", coach=True))
    assert '"maybe" is not true or false.' in game.log("notice")[0]["text"]
    assert (game.settings.big_ears, game.settings.coach) == (False, True)

    assert main(["--help"]) == 0
    assert "--big-ears draw larger ears" in " ".join(capsys.readouterr().out.split())


@pytest.mark.parametrize(("added", "pages"), [(2, 1), (3, 2), (6, 2), (12, 4)])
def test_any_number_of_rows_fits_and_more_leads_through_them_all(add_settings, launch, added, pages):
    new = {f"extra_{number}": switch(f"Extra {number}") for number in range(added)}
    add_settings(**new)
    game = launch()
    game.click("settings")
    seen = []
    for _page in range(pages):
        seen += rows_shown(game)
        for size in TIGHTEST:
            assert list(layout_faults(composed_at(game, size), size)) == []
        if pages > 1:
            game.click("more")
    assert seen == [*GAME_ROWS, *new]
    assert rows_shown(game)[0] == "pace"
    assert bool(game.page.control("more")) == (pages > 1)


def test_keys_reach_a_later_page_and_a_tab_opens_on_its_first(add_settings, launch):
    add_settings(fifth=switch("Fifth"), sixth=switch("Sixth"), seventh=switch("Seventh"))
    game = launch()
    game.click("settings", "fifth")
    for key in ("down", "return", "up", "return"):
        game.wait(0.6)
        game.key(key)
    assert (game.settings.sixth, game.settings.seventh) == (False, True)
    game.click("tab sound", "tab game")
    assert rows_shown(game) == [*GAME_ROWS, "fifth"]


def test_a_row_that_needs_a_voice_is_disabled_without_one(add_settings, launch, listen):
    row = SliderRow(Section.SOUND, "Speech rate", needs_voice=True)
    add_settings(speech_rate=setting(Whole(range(101)), default=50, row=row))
    game = launch(size=(800, 480))
    game.click("settings", "tab sound", "speech_rate")
    assert game.settings.speech_rate == 50
    assert install_hint() in game.words
    listen(game)
    game.click("speech_rate", "speech_rate")
    assert game.settings.speech_rate > 50


def test_a_picker_offers_a_value_from_the_file_among_its_own(add_settings, launch):
    row = PickerRow(Section.SCREEN, "Zoom", choices=(10, 20))
    add_settings(zoom=setting(Whole(range(30)), default=10, row=row))
    game = launch(files=settings_file(zoom=15))
    game.click("settings", "tab screen")
    assert game.page.control("zoom").label == "Zoom: 15"
    game.click("zoom")
    assert game.settings.zoom == 20


def test_the_flag_of_a_plain_kind_is_read_as_the_file_is(add_settings, launch, capsys):
    add_settings(favourite=setting(Kind(values.level), default="easy", flag=Flag("a level")))
    assert launch("--favourite", "HARD").settings.favourite == "hard"
    assert main(["--favourite", "cruel"]) == 2
    assert capsys.readouterr().err == 'pig: --favourite: This version of Pig has no level called "cruel".\n'
