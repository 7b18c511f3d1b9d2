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

_read_wins = whole(range(1000))


def read_stakes(document: Document, game_id: str, setup: Setup) -> tuple[Series | None, Rosette | None]:
    stakes = values.part(document, "stakes")
    if field(stakes, "game", values.game_id, "") != game_id:
        return None, None
    series = Series.opening(setup.first_to, len(setup.seats))
    if series:
        wins = field(stakes, "wins", several(_read_wins, len(setup.seats)), series.wins)
        series = Series(setup.first_to, wins)
        if series.winner is not None:
            raise DamagedError(_("The match has already been won."), '"stakes"', '"wins"')
    rosette = field(stakes, "rosette", values.text, "").strip().casefold()
    return series, Rosette(rosette) if rosette in tuple(Rosette) else None


def put_stakes(document: Document, game_id: str, series: Series | None, rosette: Rosette | None) -> None:
    if series or rosette:
        wins = list(series.wins) if series else None
        put(document, "stakes", {"game": game_id, "wins": wins, "rosette": rosette})
    else:
        document.pop(values.spelling(document, "stakes"), None)
