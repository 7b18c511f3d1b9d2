"""What players read is in words that a child of nine knows, and cannot be misread."""

import re

from tests.catalogues.source import BLANK, messages


def english():
    return [text for message in messages() for text in (message.english, message.plural) if text]


def test_no_message_uses_a_word_of_the_trade():
    hard = re.compile(r"\b(stakes?|afresh|slips?|overhangs?)\b", re.IGNORECASE)
    assert [text for text in english() if hard.search(BLANK.sub("", text))] == []


def test_no_message_puts_a_figure_straight_after_a_name():
    """A name may end in a digit, and "Player 1 1" reads as 11."""
    side_by_side = re.compile(r"\{(name|rival)\}:? \{(count|score|wins|number|figure|theirs)\}")
    assert [text for text in english() if side_by_side.search(text)] == []
