"""Rewrites the sound files of a checkout."""

import argparse
from pathlib import Path

from pig.synth.catalogue import write_sounds

CHECKOUT_SOUNDS = Path(__file__).resolve().parents[2] / "assets" / "sounds"


def main() -> None:
    """Write every sound to the folder on the command line, or else to the checkout's own."""
    parser = argparse.ArgumentParser(prog="python -m pig.synth", description="Write the game's sounds.")
    parser.add_argument(
        "folder", nargs="?", type=Path, default=CHECKOUT_SOUNDS, help="default: assets/sounds"
    )
    folder = parser.parse_args().folder
    write_sounds(folder)
    print(f"Wrote the sounds to {folder}")


if __name__ == "__main__":
    main()
