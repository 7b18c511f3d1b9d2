"""Choosing a language, and all that follows it."""

import json
import re
from types import SimpleNamespace

import pytest

from pig.cli import main
from pig.i18n import _, languages, number, percent
from pig.ui.framework.platform import locales
from pig.ui.framework.text import fonts
from pig.ui.framework.text.breaking import pieces
from pig.ui.scenes.options.routes import LanguageRoute
from tests.driver import system_language
from tests.pseudo import pseudo, pseudo_language
from tests.ui.languages import needs_font
from tests.ui.test_translation import english_in

HEADER = 'msgid ""\nmsgstr "X-Language-Name: Test\\nPlural-Forms: nplurals=2; plural=n != 1;\\n"\n'


def settings_with(language):
    return {"settings.json": json.dumps({"version": 1, "language": language})}


def saved(game):
    return json.loads((game.folder / "settings.json").read_text("utf-8"))


def code_of(game):
    return game.services.languages.current.code


def notices(game):
    return [entry["text"] for entry in game.log("notice")]


@pytest.fixture
def no_system_fonts(monkeypatch):
    monkeypatch.setattr(fonts, "system_file_for", lambda letters: None)


@pytest.mark.parametrize(
    ("variables", "code"),
    [
        ({}, "en"),
        ({"LANG": "C.UTF-8"}, "en"),
        ({"LANG": "de_AT.UTF-8@euro"}, "de"),
        ({"LANG": "de_DE", "LC_MESSAGES": "fr_CA"}, "fr"),
        ({"LANG": "de_DE", "LC_MESSAGES": "fr_CA", "LC_ALL": "ru_RU.KOI8-R"}, "ru"),
        ({"LANG": "de_DE", "LANGUAGE": "ca:es:en"}, "es"),
        ({"LANG": "de_DE", "LANGUAGE": "en_GB:de"}, "en"),
        ({"LANG": "ja_JP.UTF-8"}, "en"),
        ({"LANG": "zh_SG"}, "zh"),
        ({"LANG": "zh_TW.UTF-8"}, "en"),
    ],
)
def test_the_language_of_linux(monkeypatch, variables, code):
    monkeypatch.setattr(locales, "sys", SimpleNamespace(platform="linux"))
    for name in ("LANGUAGE", "LC_ALL", "LC_MESSAGES", "LANG"):
        monkeypatch.setenv(name, variables.get(name, ""))
    assert languages.serving(locales.preferred_locales())[0] == code


@pytest.mark.parametrize("system", ["win32", "darwin"])
@pytest.mark.parametrize(
    ("listed", "code"),
    [
        ([], "en"),
        ([("nl", "BE"), ("fr", None), ("de", "DE")], "fr"),
        ([("zh-Hans", "HK")], "zh"),
        ([("zh-Hant", "CN"), ("es", "419")], "es"),
    ],
)
def test_the_language_of_windows_and_macos(monkeypatch, system, listed, code):
    monkeypatch.setattr(locales, "sys", SimpleNamespace(platform=system))
    answer = [{"language": language, "country": country} for language, country in listed]
    monkeypatch.setattr("pygame.system.get_pref_locales", lambda: answer)
    monkeypatch.delenv("LANGUAGE")
    assert languages.serving(locales.preferred_locales())[0] == code


@pytest.mark.parametrize(
    ("files", "locale", "code"),
    [
        ("pt_BR", "pt_PT", "pt_BR"),
        ("pt_BR", "pt", "pt_BR"),
        ("pt pt_BR", "pt_PT", "pt"),
        ("pt pt_BR pt_PT", "pt_PT.UTF-8", "pt_PT"),
        ("pt_BR", "es_BR", None),
        ("en_GB", "en_US", "en"),
        ("zh_CN", "zh_SG", "zh_CN"),
        ("zh_CN", "zh_TW", None),
        ("zh_TW", "zh_CN", None),
        ("zh zh_HK", "zh_TW", "zh_HK"),
        ("zh zh_HK", "zh-Hans-HK", "zh"),
        ("zh_HK zh_TW", "zh-Hant", "zh_TW"),
    ],
)
def test_another_places_file_serves_if_none_is_nearer_and_the_script_is_the_same(
    language_folder, files, locale, code
):
    for name in files.split():
        (language_folder / f"{name}.po").write_text(HEADER)
    assert languages.find(locale) == code


def test_the_flag_beats_the_settings_which_beat_the_system_and_only_a_choice_is_saved(launch):
    with system_language("fr_FR"):
        assert code_of(launch()) == "fr"
        assert code_of(launch(files=settings_with("ru"))) == "ru"
        assert code_of(launch("--language", "system", again=True)) == "fr"
        game = launch("--language", "DE-de", again=True)
        assert (code_of(game), saved(game)["language"]) == ("de", "ru")
        assert number(1234.5, places=1) == "1.234,5"
        assert percent(0.5) == "50\u00a0%"


@pytest.mark.parametrize("way_in", [(), ("settings",)])
def test_the_globe_changes_the_language_at_once_and_for_good(launch, way_in):
    game = launch()
    game.click(*way_in, "language", "language ru")
    assert game.page.control("language").label == "Язык"
    assert game.draft.names[0] == _("Player {number}").format(number=1) != "Player 1"
    game = launch(again=True)
    assert code_of(game) == "ru"
    game.click("language", "system")
    assert (code_of(game), saved(game)["language"]) == ("en", "system")


def test_a_visitor_picks_from_a_few_and_nothing_is_saved(launch):
    game = launch(files=settings_with("es"))
    game.front.navigator.go(LanguageRoute(codes=("fr", "xx", "de"), is_for_a_visitor=True))
    game.step()
    assert [control.id for control in game.page.controls] == ["back", "language fr", "language de"]
    game.click("language de")
    assert (code_of(game), saved(game)["language"]) == ("de", "es")
    game.services.languages.reset()
    assert code_of(game) == "es"


def test_an_unknown_flag_gets_the_list(capsys):
    assert main(["--language", "klingon"]) == 2
    assert re.search("'klingon' is not one of system, en, .*de, .*zh", capsys.readouterr().err)


def test_an_unknown_setting_gets_a_notice_and_stays_in_the_file(launch):
    game = launch(files=settings_with("tlh"))
    game.key("m")
    assert 'no language called "tlh"' in notices(game)[0]
    assert (code_of(game), saved(game)["language"], saved(game)["mute"]) == ("en", "tlh", True)


def test_notices_about_the_saves_are_in_the_saved_language(launch, language_folder):
    (language_folder / "xx.po").write_text(HEADER + 'msgid "It is empty."\nmsgstr "Leer."\n')
    game = launch(files=settings_with("xx") | {"stats.json": ""})
    assert "Leer." in notices(game)[0]


@pytest.mark.parametrize(
    ("content", "line"),
    [
        ("", 1),
        (HEADER.replace("n != 1", "n + 2"), 1),
        (HEADER.replace("n != 1", "open()"), 1),
        (HEADER + 'msgid "Quit"\nmsgstr "Cut sho', 4),
        (HEADER + 'msgid "Quit"\nmsgstr "\\x"', 4),
        (HEADER + 'msgid "Quit"\nmsgstr "\udce9"', 4),
        (HEADER + 'msgid "Quit"\n', 3),
        (HEADER + 'msgid "{name} wins!"\nmsgstr "{nom}!"', 3),
        (HEADER + 'msgid "{name} wins!"\nmsgstr "{name.title}!"', 3),
        (HEADER + 'msgid "A"\nmsgid_plural "As"\nmsgstr[0] "B"', 3),
    ],
)
def test_a_broken_file_gives_a_notice_and_english(launch, language_folder, content, line):
    (language_folder / "xx.po").write_bytes(content.encode(errors="surrogateescape"))
    game = launch("--language", "xx")
    cause = f"It is cut short or mistyped at line {line}."
    assert notices(game) == [f"xx.po could not be read. {cause} Pig is using English."]
    assert "PLAY" in game.words


def test_a_file_may_come_from_any_editor(language_folder):
    text = HEADER + '\nmsgid ""\n"Qu"\n"it"\nmsgstr "R"\n"aus"\n'
    text += '\n#, fuzzy\nmsgid "Back"\nmsgstr "Rücken"\n#~ msgid "Old"\n#~ msgstr "Alt"'
    (language_folder / "xx.po").write_text(text, "utf-8-sig", newline="\r\n")
    assert [*map(languages.load("xx").gettext, ("Quit", "Back"))] == ["Raus", "Back"]


@pytest.mark.usefixtures("no_system_fonts")
def test_chinese_without_a_font_is_not_offered_and_asking_for_it_says_why(launch):
    game = launch("--language", "zh")
    assert notices(game)[0].startswith("No font on this computer has the letters of the language “zh”.")
    game.click("language")
    assert game.page.control("language ru")
    assert not game.page.control("language zh")
    with system_language("zh_CN:fr"):
        game = launch()
    assert (code_of(game), notices(game)) == ("fr", [])


@pytest.mark.parametrize("code", ["en", "ru"])
def test_a_start_looks_at_no_system_font_unless_it_needs_one(launch, monkeypatch, code):
    looked_for = []
    monkeypatch.setattr(fonts, "system_file_for", looked_for.append)
    launch("--language", code)
    assert looked_for == []


def test_no_chinese_line_starts_with_a_stop_or_ends_with_an_opening_quote():
    assert pieces("好，掷出6！“存”……对——吗？") == ["好，", "掷", "出", "6！", "“存”……", "对——", "吗？"]


@pytest.mark.parametrize(
    ("flags", "keys"),
    [
        (("--players", "Ann,Bo", "--dice", "4"), ""),
        (("--players", "Ann,Bo", "--dice", "4"), "r"),
        (("--players", "Ann,Bo", "--dice", "4,1"), "rr"),
        (("--players", "Ann,Bo", "--dice", "4"), "rb"),
        (("--players", "Ann,Bo", "--dice", "6,6", "--goal", "10"), "rr"),
        (("--players", "Ann,Bo", "--dice", "4,1", "--together"), "r"),
        (("--class", "--dice", "4,1"), "rr"),
    ],
)
@pytest.mark.parametrize("seconds", [0.1, 1.2])
def test_a_paused_game_goes_on_in_the_new_language(launch_full_size, flags, keys, seconds):
    game = launch_full_size(*flags, fps=10, glances=True)
    for key in keys:
        game.until_ready()
        game.wait(0.6)
        game.key(key)
    game.wait(seconds)
    game.key("escape")
    with pseudo_language():
        game.click("settings", "language", "language de", "back", "resume")
        for _frame in range(25):
            assert english_in(f"{game.words} {game.front.spoken}") == []
            game.step()
        assert game.window._window.title == pseudo("Pig")


@pytest.mark.parametrize(
    ("code", "letter"), [("de", "ü"), ("es", "ñ"), ("fr", "ç"), ("ru", "ё"), ("zh", "宝")]
)
def test_the_name_keyboard_opens_on_the_letters_of_the_language(launch, code, letter):
    needs_font(code)
    game = launch("--language", code)
    game.click("seat 0", "dress", "name")
    key = next(control for control in game.page.controls if control.label == letter.upper())
    game.click(key.id, "done")
    assert game.draft.names[0] == letter.upper()


def test_what_is_saved_is_the_same_in_every_language(launch):
    def files_after_a_game(code):
        game = launch("--language", code, "--dice", "6,6,6,6,6", fps=5, glances=True)
        game.click("seat 0", "dress", "name", "done", "done")
        game.click("variant", *["goal"] * 3, "done", "play", across=0.1)
        game.finish(bank_at=99)
        assert game.log("start")[0]["players"] == ["Player 1", "Medium"]
        game.close()
        files = {path.name: path.read_text("utf-8") for path in game.folder.glob("*.json")}
        return {name: re.sub(r"[0-9a-f]{12,}", "ID", text) for name, text in files.items()}

    assert files_after_a_game("ru") == files_after_a_game("en")


def test_nobody_can_take_the_name_that_a_guest_has_in_the_language(launch):
    game = launch("--language", "de")
    game.click("seat 0", "dress", "name")
    game.type(_("Player {number}").format(number=2).lower())
    game.click("done")
    assert game.scene == "name"
