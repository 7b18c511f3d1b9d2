"""The data folder: its locks, its background writer, and what the player must be told about it."""

import os
import sys
import time
from collections import deque
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import BinaryIO

from pig.i18n import _, sentences
from pig.storage.disk import once_released
from pig.storage.writer import Writer
from pig.system.errors import ExplainedError, explain, why_not_a_folder

if sys.platform == "win32":
    import msvcrt
else:
    import fcntl

_LOCK_WAIT_SECONDS = 3.0
_LOCK_RETRY_SECONDS = 0.005
_NOTICES_KEPT = 8


def data_folder(chosen: str | None) -> Path:
    """Return the folder that the flag names, or else the variable, or else the system's usual one."""
    if named := chosen or os.environ.get("PIG_DATA_DIR"):
        return Path(os.path.expanduser(named))  # noqa: PTH111 - Path.expanduser raises on an unknown user
    import platformdirs

    return platformdirs.user_data_path("Pig", appauthor=False)


def _try_lock(file: BinaryIO) -> bool:
    """Take a lock without waiting. Return False if another holds it.

    The system drops the lock when the file closes or the process dies. The filelock package does this too,
    but importing it would take a fifth of the launch time.
    """
    try:
        if sys.platform == "win32":
            msvcrt.locking(file.fileno(), msvcrt.LK_NBLCK, 1)
        else:
            fcntl.flock(file, fcntl.LOCK_EX | fcntl.LOCK_NB)
    except (BlockingIOError, PermissionError):
        return False
    except OSError:
        pass  # a file system without locks: better to save than not
    return True


class Folder:
    """The data folder, as every save file of one run shares it: one writer, the locks and the notices.

    The main thread makes it, opens the files, and calls `close` as the run ends. The writer's thread holds
    `locked` for each save. The main thread takes that lock only as it opens a file, to mend it or keep a
    copy. Both threads add sentences to `notices`, and the main thread takes them out to show the player.

    A folder that cannot be written never stops the game: it costs one notice. The locks are the system's, so
    a kill releases them and leaves nothing to clear up. A kill does lose the jobs that the writer has not
    done, and `is_written` says whether there are any.
    """

    def __init__(self, path: Path) -> None:
        self.path = path
        self.notices: deque[str] = deque(maxlen=_NOTICES_KEPT)
        self._has_warned = False
        self._claims: list[BinaryIO] = []  # lock files, held open until the folder closes
        self.writer = Writer(lambda error: self.warn_unwritable(explain(error)))

    def warn_unwritable(self, cause: str) -> None:
        """Tell the player, once a run, that saving does not work."""
        if not self._has_warned:
            self._has_warned = True
            problem = _("Pig cannot save in {folder}.").format(folder=self.path)
            self.notices.append(sentences(problem, cause, _("You can still play.")))

    def claim(self, name: str) -> bool:
        """Become the one running copy that uses a file. Return False if another copy got there first.

        If the lock cannot even be opened, the claim succeeds, so that a read-only folder's game can be
        continued.
        """
        try:
            file = self._open_lock(name)
        except OSError as error:
            self.warn_unwritable(explain(error))
            return True
        self._claims.append(file)
        return _try_lock(file)

    @contextmanager
    def locked(self) -> Iterator[None]:
        """Keep other copies out between reading a file and writing it back."""
        with self._open_lock("saves") as file:
            give_up = time.monotonic() + _LOCK_WAIT_SECONDS
            while not _try_lock(file):
                if time.monotonic() > give_up:
                    raise ExplainedError(_("Another copy of Pig is holding the files."))
                time.sleep(_LOCK_RETRY_SECONDS)
            yield

    def _open_lock(self, name: str) -> BinaryIO:
        """Open NAME.lock without locking it, and make the folder if it is missing."""
        if obstacle := why_not_a_folder(self.path):
            raise ExplainedError(obstacle)
        self.path.mkdir(parents=True, exist_ok=True)
        return once_released(lambda: (self.path / f"{name}.lock").open("ab"))

    def raise_failure(self) -> None:
        """Raise any unexpected error from the writer's thread, where nobody would see it."""
        self.writer.raise_failure()

    @property
    def is_written(self) -> bool:
        """Whether the writer has tried every save so far. One that failed counts, so play never stalls."""
        return self.writer.is_idle

    def wait(self) -> None:
        """Block until the writer has tried every save so far."""
        self.writer.wait()

    def close(self) -> None:
        """Finish the queued saves, try any failed ones again, and give up the claims."""
        self.writer.close()
        while self._claims:
            self._claims.pop().close()
