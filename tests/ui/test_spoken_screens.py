"""Every screen of the walks, as someone hears it who cannot see it."""

import re
from collections import Counter
from functools import partial
from itertools import filterfalse

import pytest

from pig.system.speech import MAX_CHARACTERS, MAX_WAITING_LINES
from tests.walks import WALKS, shelves, starting_line

QUICK_WALKS = (starting_line.first_evening, starting_line.full_houses, shelves.shelves, shelves.prize_giving)
SILENT = {"attract"}  # nobody is there to hear it, so it only says how to begin, and only if asked
WITH_A_TRACK = {"replay", "retry", "puzzles"}
# Their figures are the marks on a scale, or an example that the words beside it explain.
WITH_DIAGRAMS = {
    "way-intro",
    "help",
    "class-intro",
    "why-20",
    "odds-board",
    "workshop",
    "name",
    "idle",
    "seat",
}
MEANINGLESS_ALONE = {"More", "Next", "Swap", "Wear it", "On", "Off", "OK", "Change"}


def figures_in(text):
    """Return the numbers that could be scores or chances. Those under ten are mostly places and faces."""
    figures = re.findall(r"\d+(?:\.\d+)?(?![\dk])", text.replace(",", ""))
    return {figure for figure in figures if float(figure) >= 10}


def may_be_on_a_scale(figure):
    """Whether this could be one of the track's posts, which are closer in a short race, or a chart's mark."""
    return float(figure) % 5 == 0 or float(figure) < 20


def faults_of(game, voice):
    scene = game.front
    labels = [control.label for control in game.page.focusable]
    voice.lines.clear()
    game.app.presenter.narrator.repeat(scene)
    heard = [*voice.lines, scene.spoken, *labels]

    if not scene.spoken_on_request or not (scene.spoken or scene.has_commentary):
        yield "it does not say what it is"
    if len(voice.lines) > MAX_WAITING_LINES or max(map(len, heard)) > MAX_CHARACTERS:
        yield "it says more than the voice will take"
    for label in labels:
        if not any(map(str.isalnum, label)) or label in MEANINGLESS_ALONE:
            yield f"{label!r} means nothing alone"
    if game.scene != "play":  # where two buttons may do the same thing
        yield from (
            f"{label!r} names {count} controls" for label, count in Counter(labels).items() if count > 1
        )

    shown = game.words
    if game.scene == "play":  # whose signs may be part of the way through counting up
        is_secret = getattr(game.frame, "is_score_secret", lambda seat: False)
        scores = enumerate(game.director.beat.position.scores)
        shown = " ".join(str(score) for seat, score in scores if not is_secret(seat))
    unspoken = figures_in(shown) - figures_in(" ".join(heard))
    if game.scene in WITH_A_TRACK or game.scene == "records":
        unspoken = set(filterfalse(may_be_on_a_scale, unspoken))
    has_diagram = game.scene in WITH_DIAGRAMS or getattr(scene, "is_showing_rules", False)
    if unspoken and not has_diagram:
        yield f"it shows {sorted(unspoken)} and never says them"


@pytest.mark.parametrize(
    "walk", [pytest.param(walk, marks=() if walk in QUICK_WALKS else pytest.mark.sweep) for walk in WALKS]
)
def test_each_screen_says_what_it_is_and_what_it_shows(launch, listen, walk):
    faults = []
    for name, game in walk(partial(launch, fps=5, glances=True)):
        speaker = game.services.speaker
        if game.scene not in SILENT:
            faults += [f"{name}: {fault}" for fault in faults_of(game, listen(game))]
        game.services.speaker = speaker
    assert not faults, "\n".join(faults)
