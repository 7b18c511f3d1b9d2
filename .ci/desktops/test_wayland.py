"""The game on Weston, which runs in an X window so that xdotool can type into it."""

from pathlib import Path
from tempfile import TemporaryDirectory

from screen import PATIENCE, QUIET, SOURCE, Game, wait_for
from whole_game import FLAGS, assert_saved, play_to_the_result


def test_a_whole_game(screen):
    play_on_weston(screen, SOURCE)


def play_on_weston(screen, program):
    sockets = Path(screen.enter_context(TemporaryDirectory()))  # short, as a socket's path must be
    variables = {"XDG_RUNTIME_DIR": str(sockets)}
    options = "--backend=x11-backend.so", "--use-pixman", "--no-config", "--width=1024", "--height=768"
    screen.start("weston", *options, "--socket=pig", variables=variables, **QUIET)
    wait_for((sockets / "pig").exists, "Weston")

    variables |= {"WAYLAND_DISPLAY": "pig", "DISPLAY": "", "SDL_AUDIODRIVER": "dummy"}  # so X is no way out
    game = Game(screen, program, *FLAGS, "--size", "800x480", variables=variables)
    play_to_the_result(screen, game)
    game.process.terminate()
    assert game.process.wait(PATIENCE) == 0
    assert_saved(game)
