"""The four computer players, by name."""

from enum import StrEnum

from pig.i18n import pgettext


class Level(StrEnum):
    """A computer player, from the weakest to the strongest. `players` says how each one plays."""

    GENTLE = "gentle"
    EASY = "easy"
    MEDIUM = "medium"
    HARD = "hard"

    @property
    def label(self) -> str:
        """The computer player's name, in the player's language."""
        return {
            # Translators: these four are the pigs' names, and fill {name} and {rival}. About 8 letters fit.
            Level.GENTLE: pgettext("computer player", "Gentle"),
            Level.EASY: pgettext("computer player", "Easy"),
            Level.MEDIUM: pgettext("computer player", "Medium"),
            Level.HARD: pgettext("computer player", "Hard"),
        }[self]
