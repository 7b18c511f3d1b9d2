"""game.json: the game in progress, as its set-up and its moves."""

from collections.abc import Callable
from functools import cache

from pig.i18n import _
from pig.match.match import Match
from pig.rules.events import Event, Rolled
from pig.rules.position import Move
from pig.rules.variant import Faces
from pig.storage import values
from pig.storage.damage import DamagedError, quoted
from pig.storage.documents import Document
from pig.storage.folder import Folder
from pig.storage.savefile import SaveFile
from pig.storage.setups import name_notices, put_setup, read_setup, seat_rows
from pig.storage.stakes import put_stakes, read_stakes
from pig.storage.values import field, put

VERSION = 1


def _write_move(event: Event) -> str:
    return _write_roll(event.faces) if isinstance(event, Rolled) else event.move


@cache
def _write_roll(faces: Faces) -> str:
    return " ".join(map(str, (Move.ROLL, *faces)))


def read_match(document: Document) -> Match:
    """Replay the record through the engine, which refuses anything that could not have happened."""
    setup = field(document, "setup", read_setup)
    match = Match(
        setup,
        field(document, "starter", values.whole(range(len(setup.seats)))),
        field(document, "id", values.game_id),
        field(document, "handed_over", values.truth, False),
    )
    match.series, match.rosette = read_stakes(document, match.id, setup)
    for number, line in enumerate(field(document, "moves", values.several(values.text)), 1):
        try:
            move, *faces = line.casefold().split()
            match.replay(Move(move), tuple(map(int, faces)))
        except ValueError:
            raise DamagedError(
                _("Move {number}, {move}, is against the rules.").format(number=number, move=quoted(line))
            ) from None
    return match


class GameFile:
    """Loads, saves and deletes the game in progress. Only the first running copy has one."""

    def __init__(self, folder: Folder) -> None:
        self._folder = folder
        self._file = SaveFile(folder, "game", VERSION, check=read_match)

    def load(self) -> Match | None:
        document = self._file.load()
        if not document:
            return None
        self._folder.notices.extend(name_notices(seat_rows(document, "setup"), self._file.name))
        return read_match(document)

    def save(self, match: Match) -> None:
        # Copied now, because the match plays on while the writer works.
        setup, handed_over, events = match.setup, match.handed_over, tuple(match.events)

        def edit(document: Document) -> None:
            put(document, "id", match.id)
            put_setup(document, "setup", setup)
            put(document, "starter", match.starter)
            put(document, "handed_over", handed_over)
            put_stakes(document, match.id, match.series, match.rosette)
            put(document, "moves", [_write_move(event) for event in events])

        self._file.save(edit, supersedes=True)

    def delete(self, only_if: Callable[[], bool] = lambda: True) -> None:
        """Queue the deletion. `only_if` is asked once everything before it has been tried."""

        def delete_now() -> None:
            if only_if():
                self._file.save_now(dict.clear, supersedes=True)

        self._folder.writer.later(delete_now)
