"""A session in public: it keeps only its own records, and offers every visitor the same games."""

from dataclasses import replace

from pig.match.prizes import Rosette
from pig.match.setup import FIRST_SETUP, Setup
from pig.match.summary import Summary
from pig.rules.variant import Variant
from pig.session.options import Options
from pig.session.session import Session
from pig.storage.folder import Folder
from pig.storage.settings import Settings, SettingsFile
from pig.storage.stats import StatsFile
from pig.strategy.levels import Level


class KioskSession(Session):
    def __init__(self, options: Options) -> None:
        """Raises ValueError if the flags do not fit the saved settings."""
        folder = Folder(options.data_dir)
        settings = SettingsFile(folder, options.settings, read_only=True)
        self.offer = _offer(options, settings.now)
        super().__init__(options, folder, settings, StatsFile(folder, "kiosk"))

    @property
    def is_newcomer(self) -> bool:
        return True

    def note_result_seen(self) -> None:
        """The next visitor is a newcomer all the same."""

    def count_for_family(self, game: Summary, tour: tuple[Variant, Rosette] | None = None) -> None:
        """A kiosk stores no person."""

    def _remember(self, setup: Setup) -> None:
        """The next visitor gets the same offer all the same."""


def _offer(options: Options, settings: Settings) -> tuple[Setup, ...]:
    """Each level and a friend. `--players` narrows that to its levels, or to its seats if it names people."""
    usual = replace(FIRST_SETUP, variant=settings.kiosk_variant, goal=settings.kiosk_goal)
    levels = [player for player in options.players if isinstance(player, Level)]
    if len(levels) < len(options.players):
        return (options.setup(usual),)
    opponents: list[Level | None] = list(dict.fromkeys(levels)) if levels else [*Level, None]
    rules_only = replace(options, players=())
    return tuple(rules_only.setup(usual.against(opponent)) for opponent in opponents)
