"""Every language is complete and sound, and the translator's tool keeps it so."""

import pytest
from babel.messages.pofile import read_po

from pig.i18n import languages
from tests.catalogues import checks
from tests.catalogues.__main__ import main
from tests.catalogues.file import LanguageFile, translated_codes
from tests.catalogues.source import by_key, messages
from tests.ui.languages import needs_font

CODES = translated_codes()


@pytest.mark.parametrize("check", checks.CHECKS, ids=lambda check: check.__name__)
@pytest.mark.parametrize("code", CODES)
def test_a_language_has_no_fault(code, check):
    if check is checks.undrawable:
        needs_font(code)
    if faults := list(check(LanguageFile(code))):
        pytest.fail("\n".join([f"python -m tests.catalogues check {code}", *faults[:20]]), pytrace=False)


@pytest.mark.parametrize("code", CODES)
def test_the_game_reads_each_language_as_babel_does(code):
    ours = languages.load(code)
    with (languages.FOLDER / f"{code}.po").open("rb") as file:
        theirs = [message for message in read_po(file, abort_invalid=True) if message.id]
    assert len(theirs) > 500
    for message in theirs:
        if message.pluralizable:
            assert ours.ngettext(*message.id, 1) == (message.string[0] or message.id[0])
        else:
            assert ours.pgettext(message.context or "", message.id) == (message.string or message.id)


def test_no_message_is_too_odd_for_the_tool():
    assert [each.english for each in messages() if {"|", "~", "\n"} & set(each.english)] == []
    assert len(by_key()) == len(messages())


@pytest.fixture
def polish(language_folder, tmp_path, capsys):
    """Starts a language, and gives a function that fills it in.

    The function takes pairs of English and Polish, and returns the tool's exit status and output.
    """
    assert main(["new", "pl"]) == 0
    languages.codes.cache_clear()
    keys = {message.english: key for key, message in by_key().items()}

    def fill(*pairs):
        lines = (f"{keys[english]} {translation}\n" for english, translation in pairs)
        (tmp_path / "lines").write_text("".join(lines), "utf-8")
        return main(["fill", "pl", str(tmp_path / "lines")]), capsys.readouterr().out

    return fill


def test_a_new_language_is_one_file_that_the_game_offers_and_speaks(polish, launch):
    status, _output = polish(
        ("Join in", "Dołącz"), ("{count} point", "punkt | {count}~punkty | {count}~punktów")
    )
    assert status == 0
    game = launch(fps=5, glances=True)
    game.click("language")
    assert "Polski" in game.words
    game.click("language pl")
    assert "Dołącz" in game.words
    assert "Trophies" in game.words
    counted = [languages.load("pl").ngettext("{count} point", "{count} points", n) for n in (1, 22, 12)]
    assert counted == ["punkt", "{count}\u00a0punkty", "{count}\u00a0punktów"]


@pytest.mark.parametrize(
    ("english", "translation", "fault"),
    [
        ("{name} wins!", "{imie} wygrywa!", "must have the blanks {name}"),
        ("{name} wins!", "Wygrana!", "must have the blanks {name}"),
        ("{name} wins!", "{name} wygrywa}", "must have the blanks {name}"),
        ("{count} point", "{count} punkt | {count} punkty", "has 2 forms and needs 3"),
        ("{count} point", "{count} punkt", "has 1 forms and needs 3"),
        ("{count} point", "punkt | punkty | {count} punktów", "must have the blanks {count}"),
        ("M does this at any time.", "Robi to W.", "must keep M"),
    ],
)
def test_a_wrong_line_is_refused_and_the_rest_are_kept(polish, english, translation, fault):
    status, output = polish((english, translation), ("Quit", "Wyjdź"))
    assert status == 1
    assert fault in output
    assert [forms for forms in LanguageFile("pl").forms.values() if any(forms)] == [["Wyjdź"]]


@pytest.mark.parametrize(
    ("check", "old", "new", "fault"),
    [
        (checks.missing, '"Wyjdź"', '""', "is missing: Quit"),
        (checks.missing, 'msgid "Quit"', '#, fuzzy\nmsgid "Quit"', "is fuzzy: Quit"),
        (checks.stale, 'msgid "Quit"', 'msgid "Exit"', "no longer in the source: Exit"),
        (checks.mistakes, '"Wyjdź"', '"Wyjdź {name}"', "must have the blanks (none): Quit"),
        (checks.undrawable, '"Wyjdź"', '"Wyjdź 出"', "the font lacks 出"),
    ],
)
def test_each_check_sees_a_slip_made_in_an_editor(polish, check, old, new, fault):
    polish(("Quit", "Wyjdź"))
    file = LanguageFile("pl")
    assert not any(fault in line for line in check(file))
    file.path.write_text(file.path.read_text("utf-8").replace(old, new), "utf-8")
    assert any(fault in line for line in check(LanguageFile("pl")))


def test_updating_keeps_the_glossary_and_the_translations_and_drops_what_is_stale(polish):
    polish(("Quit", 'Wyjdź "już" \\'))
    path = LanguageFile("pl").path
    tidy = path.read_text("utf-8").replace("# Glossary", "# Glossary\n# pig: świnka")
    path.write_text(tidy + '\nmsgid "Gone"\nmsgstr "Nie ma"\n', "utf-8")
    assert main(["update", "pl"]) == 0
    assert path.read_text("utf-8") == tidy
    assert main(["new", "pl"]) == 1
    assert languages.load("pl").gettext("Quit") == 'Wyjdź "już" \\'
