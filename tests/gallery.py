"""Renders every screen and key moment to PNG, or a stretch of real play to GIF."""

import argparse
import tempfile
from functools import partial
from itertools import count
from pathlib import Path
from unittest.mock import patch

import pygame
from PIL import Image

from pig.cli.values import size
from pig.i18n import languages
from tests.driver import Launcher, system_language
from tests.pseudo import pseudo_language
from tests.walks import WALKS

GIF_FRAME_MS = 60


def image_of(game):
    picture = game.picture()
    return Image.frombytes("RGB", picture.size, pygame.image.tobytes(picture, "RGB"))


def save(game, path):
    pygame.image.save(game.picture(), path)


def refresh(game, path):
    """Replace the picture if there is one, in 256 colours so that the repository stays small."""
    if path.exists():
        image_of(game).quantize(256, Image.Quantize.FASTOCTREE).save(path, optimize=True)


def screens(launch, folder, walks, *, keep):
    for walk in WALKS:
        if not walks or walk.__name__ in walks:
            for name, game in walk(launch):
                keep(game, folder / f"{name}.png")


def film(launch, path):
    flags = "--players", "Ann,hard", "--goal", "50", "--head-start", "18,21", "--dice", "6,5,6,5,4,1,6,5,6,6"
    game = launch(
        *flags, fps=1000 / GIF_FRAME_MS, files={"settings.json": '{"version": 1, "has_played": true}'}
    )
    frames, step = [], game.step

    def step_and_shoot(*events, dt=None):
        step(*events, dt=dt)
        frames.append(image_of(game))

    game.step = step_and_shoot
    for key in "rrrbrrr":
        game.until_ready()
        game.wait(0.2)
        game.move(key)
    game.finish()
    game.wait(2)

    # One palette and no dithering, so that a frame costs only the pixels that moved.
    width, height = frames[0].size
    samples = frames[:: len(frames) // 8]
    strip = Image.new("RGB", (width, height * len(samples)))
    for number, sample in enumerate(samples):
        strip.paste(sample, (0, height * number))
    palette = strip.quantize(127, Image.Quantize.FASTOCTREE)
    first, *rest = (frame.quantize(palette=palette, dither=Image.Dither.NONE) for frame in frames)
    first.save(path, save_all=True, append_images=rest, duration=GIF_FRAME_MS, loop=0, optimize=True)


def main():
    parser = argparse.ArgumentParser("python -m tests.gallery", description=__doc__)
    parser.add_argument("folder", type=Path)
    parser.add_argument("--size", type=size, default=(1920, 1080))
    parser.add_argument(
        "--only", nargs="+", choices=[walk.__name__ for walk in WALKS], help="these walks alone"
    )
    parser.add_argument("--gif", action="store_true", help="write play.gif instead")
    parser.add_argument("--refresh", action="store_true", help="redraw only the pictures that the folder has")
    parser.add_argument("--pseudo", action="store_true", help="in the pseudo-language")
    parser.add_argument("--plain-look", action="store_true", help="with that setting on")
    parser.add_argument("--language", choices=languages.codes(), default="en")
    flags = parser.parse_args()
    flags.folder.mkdir(parents=True, exist_ok=True)
    language = pseudo_language() if flags.pseudo else system_language(flags.language)
    ids = patch("pig.match.match.new_id", partial(next, map(str, count())))  # which seed a review's quiz
    with tempfile.TemporaryDirectory() as saves, language, ids:
        launch = Launcher(Path(saves), size=flags.size, fps=15)
        if flags.gif:
            film(launch, flags.folder / "play.gif")
        else:
            look = ["--plain-look"] if flags.plain_look else []
            keep = refresh if flags.refresh else save
            screens(partial(launch, "--seed", "1", *look), flags.folder, flags.only, keep=keep)
        launch.close()


if __name__ == "__main__":
    main()
