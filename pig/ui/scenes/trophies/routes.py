"""The ways in to the records."""

from pig.ui.framework.navigator import Route
from pig.ui.framework.scene import Scene
from pig.ui.shell.shell import Shell


class TrophiesRoute(Route[Shell]):
    """The family's results, and their past games."""

    name = "records"

    def build(self, shell: Shell) -> Scene:
        from pig.ui.scenes.trophies.records import Records

        return Records(shell.services, shell.navigator, shell.session.stats, shell.roster)
