"""The four computer players, by name."""

from enum import StrEnum

from pig.i18n import pgettext


class Level(StrEnum):
    """A computer player, from the weakest to the strongest. `players` says how each one plays.

    Players know each as a rival with a name. Flags, saves and the event log know it by its level.
    """

    GENTLE = "gentle"
    EASY = "easy"
    MEDIUM = "medium"
    HARD = "hard"

    @property
    def label(self) -> str:
        """How hard this rival is to beat, in the player's language."""
        return {
            # Translators: how hard a rival is, written under its name. About 8 letters fit.
            Level.GENTLE: pgettext("level", "Gentle"),
            Level.EASY: pgettext("level", "Easy"),
            Level.MEDIUM: pgettext("level", "Medium"),
            Level.HARD: pgettext("level", "Hard"),
        }[self]

    @property
    def rival_name(self) -> str:
        """This rival's own name, in the player's language."""
        return {
            # Translators: a pet's name, of up to 7 letters, for the baby pig with a flower.
            Level.GENTLE: pgettext("rival", "Daisy"),
            # Translators: a pet's name, of up to 7 letters, for the sleepy farm pig in a cap.
            Level.EASY: pgettext("rival", "Chip"),
            # Translators: a pet's name, of up to 7 letters, for the cowboy pig.
            Level.MEDIUM: pgettext("rival", "Tex"),
            # Translators: a pet's name, of up to 7 letters, for the professor pig.
            Level.HARD: pgettext("rival", "Prof"),
        }[self]
