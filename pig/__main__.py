"""Lets `python -m pig` run the game."""

import sys

from pig.cli import main

if __name__ == "__main__":
    sys.exit(main())
