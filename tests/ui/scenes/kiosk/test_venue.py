"""The host's name and logo, and the preview of them from Settings."""

import json
import os

import pygame
import pytest

from pig.cli import main
from tests.session.sessions import contents
from tests.ui.scenes.kiosk.logos import BLUE, MUSEUM, WHITE_MUSEUM, picture
from tests.ui.scenes.kiosk.visitors import with_keys

TITLE = "{name} %s <b>Zoë's"


def pixels_of(game, colour=BLUE):
    return pygame.mask.from_threshold(game.picture(), colour, (14, 14, 14, 255)).count()


def with_logo(launch, tmp_path, data, *flags):
    path = tmp_path / "our logo.png"
    if data is not None:
        path.write_bytes(data)
    game = launch("--kiosk", "--kiosk-logo", str(path), "--motion", "reduced", *flags, fps=2)
    game.step()
    return game


@pytest.mark.parametrize(
    "data",
    [
        picture("PNG"),
        picture("PNG", mode="RGBA", size=(4096, 900)),
        picture("JPEG", progressive=True, comment="x" * 5000),
        picture("JPEG", mode="CMYK"),
        b'\xef\xbb\xbf<?xml version="1.0"?>\r\n' + MUSEUM,
    ],
    ids=["PNG", "widest PNG", "JPEG", "JPEG for print", "SVG"],
)
def test_the_name_and_logo_are_on_every_part_of_the_attract_loop(launch, tmp_path, data):
    game = with_logo(launch, tmp_path, data, "--kiosk-title", TITLE)
    for seconds in (0, 8, 9):
        game.step(dt=seconds)
        game.wait(1)
        assert TITLE in game.words
        assert pixels_of(game) > 100
    assert game.director
    assert game.log("notice") == []


def test_a_white_logo_is_put_on_dark_wood(launch, tmp_path):
    game = with_logo(launch, tmp_path, WHITE_MUSEUM, "--kiosk-title", "Museum")
    (name,) = (text for text in game.page.texts if text.line == "Museum")
    assert name.colour == "#fff6e5"


@pytest.mark.parametrize(
    ("data", "cause"),
    [
        (None, "There is no such file."),
        (b"", "It is not a PNG, JPEG or SVG picture."),
        (picture("GIF"), "It is not a PNG, JPEG or SVG picture."),
        (picture("PNG")[:50], "The picture is damaged or cut short."),
        (picture("JPEG")[:30], "The picture is damaged or cut short."),
        (picture("PNG") + bytes(5_000_000), "It is over the limit of 5 MB."),
        (MUSEUM + b" " * 500_000, "It is over the limit of 0.5 MB."),
        (picture("PNG", size=(4097, 2))[:40], "It is 4097×2 pixels, and the limit is 4096×4096."),
        (picture("JPEG", size=(3, 9000)), "It is 3×9000 pixels, and the limit is 4096×4096."),
        (b'<svg width="9" height="9"><text>Hi</text></svg>', "There is nothing in it that Pig can draw."),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_logo_that_cannot_be_used_is_explained_and_left_out(launch, tmp_path, data, cause):
    game = with_logo(launch, tmp_path, data, "--kiosk-title", "Museum")
    (notice,) = game.log("notice")
    assert notice["text"] == f"our logo.png could not be read. {cause} The kiosk runs without its logo."
    assert "Museum" in game.words
    game.key("r")
    assert game.scene == "invite"


@pytest.mark.skipif(not hasattr(os, "mkfifo"), reason="needs named pipes")
def test_a_pipe_in_place_of_a_logo_is_not_waited_for(launch, tmp_path):
    os.mkfifo(tmp_path / "our logo.png")
    assert "It is not a file." in with_logo(launch, tmp_path, None).log("notice")[0]["text"]


def test_a_logo_in_the_settings_is_looked_for_in_the_data_folder(launch):
    saved = json.dumps({"version": 1, "kiosk_logo": "logo.svg", "kiosk_title": " Our\n\u202eschool "})
    game = launch("--kiosk", "--motion", "reduced", files={"settings.json": saved, "logo.svg": MUSEUM})
    assert "Our school" in game.words
    assert pixels_of(game) > 100


@pytest.mark.parametrize(
    ("flags", "words"),
    [
        (["--kiosk", "--kiosk-title", "x" * 61], "is longer than 60 characters"),
        (["--kiosk-title", "Museum"], "needs --kiosk"),
        (["--kiosk-logo", "logo.png"], "needs --kiosk"),
    ],
)
def test_flags_that_make_no_sense_are_refused(capsys, flags, words):
    assert main(flags) == 2
    assert words in capsys.readouterr().err


def at_kiosk_settings(launch, *flags, **options):
    game = launch(*flags, fps=4, **options)
    game.click("settings", "tab kiosk")
    return game


def test_an_operator_types_a_name_and_drops_a_logo(launch, tmp_path):
    name = "The Museum of Chance and of Everything That Comes Up Sixes 2"
    (tmp_path / "logo.svg").write_bytes(MUSEUM)
    (tmp_path / "notes.txt").write_text("not a picture")
    game = at_kiosk_settings(launch)
    game.step(pygame.Event(pygame.DROPFILE, file=str(tmp_path / "logo.svg")))
    game.step(pygame.Event(pygame.DROPFILE, file=str(tmp_path / "notes.txt")))
    assert "It is not a PNG, JPEG or SVG picture." in game.words
    assert "logo.svg" in game.words
    game.click("kiosk_title")
    game.type(name + " and more")
    game.click("done")
    game = launch("--kiosk", "--motion", "reduced", again=True)
    assert name in game.words
    assert pixels_of(game) > 100


def test_a_logos_path_can_be_typed_and_erased(launch, tmp_path):
    (tmp_path / "logo.svg").write_bytes(MUSEUM)
    game = at_kiosk_settings(launch)
    game.click("more", "kiosk_logo")
    game.type(f'"{tmp_path / "logo.sv"}')
    game.click("done")
    assert "There is no such file." in game.words
    game.type('g"')
    game.click("done")
    assert game.settings.kiosk_logo == str(tmp_path / "logo.svg")
    game.click("kiosk_logo", "erase", "done")
    assert (game.scene, game.settings.kiosk_logo) == ("settings", "")


def test_a_preview_plays_like_a_kiosk_and_leaves_no_trace(launch, listen):
    saved = json.dumps({"version": 1, "kiosk_goal": 10, "kiosk_title": "Museum"})
    game = launch(
        "--players", "Ann,easy", "--dice", "4", "--seed", "1", fps=4, files={"settings.json": saved}
    )
    listen(game)
    game.move("r")
    game.until_ready()
    game.click("pause", "settings", "tab kiosk")
    game.key("f2")
    before = contents(game.folder)
    game.click("kiosk_preview")
    assert (game.scene, "Museum" in game.words) == ("attract", True)
    game.key("x")
    game.click("language", "language de", "offer 3")
    game.finish()
    game.click("home")
    game.key("x")
    game.click("language", "language fr", "offer 0")
    game.key("escape")
    assert (game.scene, game.services.languages.current.code) == ("settings", "en")
    assert contents(game.folder) == before
    game.click("back", "resume")
    assert (game.frame.setup.names[0], game.frame.position.turn_total) == ("Ann", 4)
    game.key("x")
    assert "R" in game.words.split()


@pytest.mark.parametrize("way_out", ["touch", "two buttons", "closing the window"])
def test_every_way_out_of_a_preview(launch, way_out):
    game = at_kiosk_settings(launch)
    game.click("kiosk_preview")
    if way_out == "touch":
        game.click("end preview", touch=True)
    elif way_out == "two buttons":
        visitor = with_keys(game)
        visitor.wake()
        visitor.choose("end preview")
    else:
        game.step(pygame.Event(pygame.QUIT))
    if way_out == "closing the window":
        assert not game.app.is_running
    else:
        assert (game.app.is_running, game.scene) == (True, "settings")
