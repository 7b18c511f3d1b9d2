"""Every message can be extracted and translated."""

import ast
import re
from functools import cache
from gettext import NullTranslations
from pathlib import Path

import pytest

import pig
from pig import i18n
from pig.match.setup import FIRST_SETUP
from tests.catalogues.source import BLANK, KEYWORDS
from tests.pseudo import catalog, pseudo, pseudo_language


@cache
def sources():
    """Return the syntax tree of each of the game's modules, by path."""
    return {path: ast.parse(path.read_text("utf-8")) for path in Path(pig.__file__).parent.rglob("*.py")}


@cache
def translating_calls():
    """Return each call of a translating function outside `pig.i18n`, with its file and line."""
    return [
        (f"{path.name}:{node.lineno}", node)
        for path, tree in sources().items()
        if path.parent.name != "i18n"
        for node in ast.walk(tree)
        if isinstance(node, ast.Call) and getattr(node.func, "id", "") in KEYWORDS
    ]


def forms(message):
    """Return a message's English: its only form, or its singular and plural."""
    return message.id if message.pluralizable else (message.id,)


def test_no_message_is_built_at_run_time():
    built = []
    for where, call in translating_calls():
        text_count = 2 if call.func.id in ("ngettext", "pgettext") else 1
        for argument in call.args[:text_count]:
            if isinstance(argument, ast.JoinedStr | ast.BinOp | ast.IfExp | ast.Call):
                built.append(where)
    assert built == []


def test_every_written_message_is_extracted():
    extracted = {form for message in catalog() for form in forms(message)}
    written = set()
    for _where, call in translating_calls():
        message = call.args[1] if call.func.id == "pgettext" else call.args[0]
        if isinstance(message, ast.Constant):
            written.add(message.value)
    assert len(written) > 300
    assert written - extracted == set()


def test_no_message_is_a_fragment_and_every_blank_has_a_name():
    # The header has no id, and a message with a context may be only a mark or a pattern.
    whole = [message for message in catalog() if message.id and not message.context]
    for message in whole:
        for form in forms(message):
            assert re.match(r"“?[A-Z{]", form), form
            assert form == form.strip()
            assert not re.search(r"[{}]|%[sd]", BLANK.sub("", form)), form


def test_no_module_both_calls_the_translating_function_and_assigns_to_its_name():
    for path, tree in sources().items():
        uses = {type(node.ctx) for node in ast.walk(tree) if isinstance(node, ast.Name) and node.id == "_"}
        assert len(uses) < 2, path


def test_the_pseudo_language_is_accented_and_40_percent_longer_and_keeps_its_blanks():
    for message in catalog():
        for english in forms(message):
            words = BLANK.sub("", english)
            translated = BLANK.sub("", pseudo(english))
            assert BLANK.findall(pseudo(english)) == BLANK.findall(english)
            assert not re.search("[A-Za-z]", translated)
            assert len(translated) >= 1.4 * len(words) or not re.search("[A-Za-z]", words)


def test_names_follow_the_language_but_what_is_saved_and_logged_does_not():
    assert FIRST_SETUP.names == ("Player 1", "Tex")
    with pseudo_language():
        assert FIRST_SETUP.names == (pseudo("Player {number}").format(number=1), pseudo("Tex"))
        assert FIRST_SETUP.english_names == ("Player 1", "Medium")


@pytest.mark.parametrize(
    ("names", "listed"), [("A", "A"), ("AB", "A and B"), ("ABC", "A, B and C"), (("{0}", "%s"), "{0} and %s")]
)
def test_lists(names, listed):
    assert i18n.listed(list(names)) == listed


def test_a_language_chooses_its_own_separators():
    class Other(NullTranslations):
        """A language with German marks in its figures, and no space between its sentences."""

        def pgettext(self, context, message):
            marks = {"between thousands": ".", "decimal point": ",", "percentage": "{number} %"}
            return marks.get(context, "{first}{second}")

    assert i18n.number(-1234.5, places=1) == "−1,234.5"
    assert i18n.percent(0.531, places=1) == "53.1%"
    i18n.use(Other())
    assert i18n.number(1234.5, places=1) == "1.234,5"
    assert i18n.percent(0.531, places=1) == "53,1 %"
    assert i18n.sentences("好。", "", "走。") == "好。走。"
