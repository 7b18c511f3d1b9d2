"""Every message can be extracted and translated."""

import ast
import re
from gettext import NullTranslations
from pathlib import Path

import pytest

import pig
from pig import i18n
from pig.match.setup import FIRST_SETUP
from tests.catalogues.source import BLANK, KEYWORDS
from tests.pseudo import catalog, pseudo, pseudo_language

SOURCES = {path: ast.parse(path.read_text("utf-8")) for path in Path(pig.__file__).parent.rglob("*.py")}


def forms(text):
    return (text,) if isinstance(text, str) else text


def calls():
    for path, tree in SOURCES.items():
        for node in ast.walk(tree):
            if (
                isinstance(node, ast.Call)
                and getattr(node.func, "id", "") in KEYWORDS
                and path.parent.name != "i18n"
            ):
                yield f"{path.name}:{node.lineno}", node


def test_no_message_is_built_at_run_time():
    built = [
        where
        for where, call in calls()
        for argument in call.args[: 2 if call.func.id in ("ngettext", "pgettext") else 1]
        if isinstance(argument, ast.JoinedStr | ast.BinOp | ast.IfExp | ast.Call)
    ]
    assert built == []


def test_every_written_message_is_extracted():
    extracted = {form for message in catalog() for form in forms(message.id)}
    messages = [call.args[call.func.id == "pgettext"] for _, call in calls()]
    written = {message.value for message in messages if isinstance(message, ast.Constant)}
    assert len(written) > 300
    assert written - extracted == set()


def test_no_message_is_a_fragment_and_every_blank_has_a_name():
    for message in catalog():
        for form in forms(message.id) if message.id and not message.context else ():
            assert re.match(r"[A-Z{]", form) and form == form.strip(), form
            assert not re.search(r"[{}]|%[sd]", BLANK.sub("", form)), form


def test_nothing_hides_the_translating_function():
    for path, tree in SOURCES.items():
        names = [node for node in ast.walk(tree) if isinstance(node, ast.Name) and node.id == "_"]
        assert len({type(name.ctx) for name in names}) < 2, path


def test_the_pseudo_language_is_accented_and_40_percent_longer_and_keeps_its_blanks():
    for message in catalog():
        for english in forms(message.id):
            words, translated = BLANK.sub("", english), BLANK.sub("", pseudo(english))
            assert BLANK.findall(pseudo(english)) == BLANK.findall(english)
            assert not re.search("[A-Za-z]", translated)
            assert len(translated) >= 1.4 * len(words) or not re.search("[A-Za-z]", words)


def test_names_follow_the_language_but_what_is_saved_and_logged_does_not():
    assert FIRST_SETUP.names == ("Player 1", "Medium")
    with pseudo_language():
        assert FIRST_SETUP.names == (pseudo("Player {number}").format(number=1), pseudo("Medium"))
        assert FIRST_SETUP.english_names == ("Player 1", "Medium")


@pytest.mark.parametrize(
    ("names", "listed"), [("A", "A"), ("AB", "A and B"), ("ABC", "A, B and C"), (("{0}", "%s"), "{0} and %s")]
)
def test_lists(names, listed):
    assert i18n.listed(list(names)) == listed


def test_a_language_chooses_its_own_separators(monkeypatch):
    class Other(NullTranslations):
        def pgettext(self, context, message):
            marks = {"between thousands": ".", "decimal point": ",", "percentage": "{number} %"}
            return marks.get(context, "{first}{second}")

    assert (i18n.number(-1234.5, 1), i18n.percent(0.531, 1)) == ("−1,234.5", "53.1%")
    monkeypatch.setattr(i18n, "_translations", Other())
    assert (i18n.number(1234.5, 1), i18n.percent(0.531, 1)) == ("1.234,5", "53,1 %")
    assert i18n.sentences("好。", "", "走。") == "好。走。"
