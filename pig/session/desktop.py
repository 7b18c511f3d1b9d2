"""A session at home: it keeps the settings, the last set-up and the unfinished game."""

from pig.i18n import _
from pig.match.setup import Setup
from pig.session.options import Options, on_even_terms
from pig.session.session import Session
from pig.storage.folder import Folder
from pig.storage.game import GameFile
from pig.storage.settings import SettingsFile
from pig.storage.stats import StatsFile


class DesktopSession(Session):
    def __init__(self, options: Options) -> None:
        """Raises ValueError if the flags do not fit the saved set-up."""
        folder = Folder(options.data_dir)
        settings = SettingsFile(folder, options.settings)
        self.asked_for = options.setup(settings.now.setup) if options.names_a_game else None
        super().__init__(options, folder, settings, StatsFile(folder, "stats"))
        if folder.claim("game"):
            self._game_file = GameFile(folder)
            self.unfinished = self._game_file.load()
        else:
            folder.notices.append(_("Pig is already running. Wins count here too, but games are not kept."))
        if self.unfinished and self.unfinished.is_over:  # the last run ended between the two files
            self._count(self.unfinished)

    @property
    def is_newcomer(self) -> bool:
        return not self.settings.now.has_played

    def note_result_seen(self) -> None:
        self.settings.change(has_played=True)

    def _remember(self, setup: Setup) -> None:
        if any(seat.level and seat.name for seat in setup.seats):
            return  # a computer that took over a person's seat stays only for this session
        # Head starts from a flag would otherwise follow the player into the next run's menu.
        kept = on_even_terms(setup) if setup == self.asked_for else setup
        self.settings.change(setup=kept, group=kept if len(kept.seats) > 2 else self.settings.now.group)
