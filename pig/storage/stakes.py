"""What the game in game.json is played for: a series, or a rosette.

The key names its game, because an older Pig would keep it while saving another game in the same file.
"""

from pig.i18n import _
from pig.match.prizes import Rosette
from pig.match.series import Series
from pig.match.setup import Setup
from pig.storage import values
from pig.storage.damage import DamagedError
from pig.storage.documents import Document
from pig.storage.values import field, put, several, whole

_read_wins = whole(range(1000))  # too many for the series is caught below, with a plainer notice


def read_stakes(document: Document, game_id: str, setup: Setup) -> tuple[Series | None, Rosette | None]:
    """Read the series and the rosette that a game is played for. Another game's stakes are ignored."""
    stakes = values.part(document, "stakes")
    if field(stakes, "game", values.identifier, default="") != game_id:
        return None, None
    series = Series.opening(setup.first_to, len(setup.seats))
    if series:
        wins = field(stakes, "wins", several(_read_wins, length=len(setup.seats)), default=series.wins)
        series = Series(setup.first_to, wins)
        if series.winner is not None:
            raise DamagedError(_("The match has already been won."), '"stakes"', '"wins"')
    word = field(stakes, "rosette", values.text, default="").strip().casefold()
    rosette = Rosette(word) if word in tuple(Rosette) else None
    return series, rosette


def put_stakes(document: Document, game_id: str, series: Series | None, rosette: Rosette | None) -> None:
    """Store what a game is played for, or remove the key if it is played for nothing."""
    if series or rosette:
        wins = list(series.wins) if series else None
        put(document, "stakes", {"game": game_id, "wins": wins, "rosette": rosette})
    else:
        values.drop(document, "stakes")
