"""How much of a game against Medium is spent waiting for it, on the game's own clock at the normal pace."""

import tempfile
from pathlib import Path
from unittest.mock import patch

from pig.timeline.beats import Act
from tests.benchmarks.figures import Figure
from tests.driver import Launcher

GAMES = 40
TO_DECIDE = 0.5  # seconds that the player takes over each move
TO_HURRY = 0.3  # and to see that it is the computer's turn
BANK_AT = 20


def play(game, *, hurries):
    """Play to the win. Return the seconds of the computer's turns, of the game, and after each Hurry."""
    waited = 0.0
    hurried = []

    def is_won():
        return game.frame.beat.act is Act.WIN

    def is_computers_turn():
        return not game.director.is_person_in_spotlight and not is_won()

    while not is_won():
        if is_computers_turn():
            began = game.now
            game.wait(TO_HURRY)
            pressed = game.now
            if hurries:
                game.key("r")
            game.until(lambda: not is_computers_turn())
            waited += game.now - began
            hurried.append(game.now - pressed)
        else:
            game.wait(TO_DECIDE)
            game.key(game.next_move(BANK_AT)[0])
            game.until(lambda: game.director.is_waiting or is_computers_turn() or is_won())
    return waited, game.now, hurried


def share_and_longest(games, *, hurries):
    with tempfile.TemporaryDirectory() as folder:
        launch = Launcher(Path(folder), size=(400, 240), fps=60)
        results = []
        for seed in range(games):
            game = launch("--players", "Ann,medium", "--seed", str(seed))
            with patch.object(
                game.app.presenter, "_paint", lambda scene: None
            ):  # only the game's clock matters
                results.append(play(game, hurries=hurries))
        launch.close()
    waits, lengths, turns = zip(*results, strict=True)
    return 100 * sum(waits) / sum(lengths), max(max(seconds) for seconds in turns)


def measure():
    share, _longest = share_and_longest(GAMES, hurries=False)
    yield Figure("Share of a game spent waiting for Medium", share, unit="%")
    share, longest = share_and_longest(GAMES, hurries=True)
    yield Figure("The same, always pressing Hurry", share, 25, "%")
    yield Figure("Longest from Hurry to the end of that turn", longest, 1.5, "s")
