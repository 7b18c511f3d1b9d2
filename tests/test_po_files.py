"""A player's own .po file is read as gettext reads it."""

import shutil
import subprocess
from gettext import GNUTranslations
from io import BytesIO

import pytest

from pig.i18n import languages
from pig.i18n.po import PoError

RUSSIAN_RULE = "n%10==1 && n%100!=11 ? 0 : n%10>=2 && n%10<=4 && (n%100<12 || n%100>14) ? 1 : 2"
QUIT = 'msgid "Quit"\nmsgstr "Raus"\n'


def header(plural_forms="nplurals=2; plural=n != 1;"):
    lines = ['msgid ""', 'msgstr ""', '"Content-Type: text/plain; charset=UTF-8\\n"']
    if plural_forms:
        lines.append(f'"Plural-Forms: {plural_forms}\\n"')
    return "\n".join(lines) + "\n"


def pigs(*forms):
    translations = "".join(f'msgstr[{index}] "{form}"\n' for index, form in enumerate(forms))
    return 'msgid "pig"\nmsgid_plural "pigs"\n' + translations


# Each is a file, what it makes of "Quit", and what it makes of one, two and five pigs.
FILES = {
    "fuzzy above an obsolete entry": (
        header() + '#, fuzzy\n#~ msgid "Old"\n#~ msgstr "Alt"\n\n' + QUIT,
        "Raus",
        "pig pigs pigs",
    ),
    "an untranslated plural with too few forms": (
        header(f"nplurals=3; plural={RUSSIAN_RULE};") + pigs("", "") + QUIT,
        "Raus",
        "pig pigs pigs",
    ),
    "no Plural-Forms": (header(None) + pigs("Sau", "Säue") + QUIT, "Raus", "Sau Säue Säue"),
    "octal escapes": (
        header() + r'msgid "Qu\151t"' + "\n" + r'msgstr "Zur\303\274ck"',
        "Zurück",
        "pig pigs pigs",
    ),
    "an empty form that no whole number selects": (
        header(f"nplurals=4; plural={RUSSIAN_RULE};") + pigs("свинка", "свинки", "свинок", ""),
        "Quit",
        "свинка свинки свинок",
    ),
    "escapes that give quotes and backslashes": (
        header() + 'msgid "Quit"\n' + r'msgstr "\042\x52\134n\\101\""',
        '"R\\n\\101"',
        "pig pigs pigs",
    ),
    "few spaces": (
        header() + '#note\nmsgid"Quit"\nmsgstr"Raus"\n#,fuzzy\n' + pigs("Sau", "Säue") + "#end",
        "Raus",
        "pig pigs pigs",
    ),
    "an empty first form": (header() + pigs("", "Säue") + QUIT, "Raus", "pig pigs pigs"),
}


def read_from(translations):
    counted = [translations.ngettext("pig", "pigs", count) for count in (1, 2, 5)]
    return translations.gettext("Quit"), " ".join(counted)


@pytest.fixture
def load(language_folder):
    def load(text):
        (language_folder / "xx.po").write_text(text, "utf-8")
        return languages.load("xx")

    return load


@pytest.mark.parametrize("case", FILES)
def test_the_game_reads_what_msgfmt_accepts(load, case):
    text, *expected = FILES[case]
    assert read_from(load(text)) == tuple(expected)


@pytest.mark.skipif(not shutil.which("msgfmt"), reason="needs GNU gettext")
@pytest.mark.parametrize("case", FILES)
def test_msgfmt_reads_those_files_in_the_same_way(case):
    text, *expected = FILES[case]
    compiled = subprocess.run(
        ["msgfmt", "-o", "-", "-"], input=text.encode(), capture_output=True, check=True
    )
    assert read_from(GNUTranslations(BytesIO(compiled.stdout))) == tuple(expected)


def test_a_count_whose_form_is_empty_stays_in_english(load):
    assert read_from(load(header() + pigs("Sau", ""))) == ("Quit", "Sau pigs pigs")


@pytest.mark.parametrize(
    ("entries", "line"),
    [
        ('# A note\n\nmsgid "Quit"\nmsgtsr "Raus"\n', 8),
        ('msgid "Back"\n' + QUIT, 6),
        (QUIT + 'msgstr "Again"\n', 7),
        ('msgid "Quit"\nmsgstr "Say "out""\n', 6),
        ('msgid "Quit"\nmsgstr "Raus\\"\n', 6),
        ('msgid "Quit"\nmsgstr "\\351"\n', 6),
        ('msgid "Quit"\nmsgstr "\\777"\n', 6),
        ('msgid "Quit"\nmsgstr[0] "Raus"\n', 5),
        ('msgid "pig"\nmsgid_plural "pigs"\nmsgstr "Sau"\n', 5),
        (QUIT + '\n#: somewhere\nmsgid "Back"\nmsgstr "{"\n', 9),
    ],
)
def test_a_slip_is_refused_with_its_line(load, entries, line):
    with pytest.raises(PoError) as refusal:
        load(header() + entries)
    assert refusal.value.line == line


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig"])
def test_a_language_keeps_its_name_if_only_its_messages_are_broken(language_folder, encoding):
    text = header() + '"X-Language-"\n"Name: Türkçe\\n"\n\n#, fuzzy\nmsgid "Cut sho'
    (language_folder / "xx.po").write_text(text, encoding)
    assert languages.named("xx").name == "Türkçe"
