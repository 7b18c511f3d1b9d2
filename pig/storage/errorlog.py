"""errors.log: tracebacks of unexpected errors, in a file that never grows past a limit."""

import time
from contextlib import suppress
from pathlib import Path

from pig import __version__
from pig.storage.disk import write_whole

LARGEST_LOG = 200_000  # bytes


def log_error(folder: Path, error: BaseException) -> Path | None:
    """Append an error to the log, dropping the oldest bytes. Return the log's path, or None on failure."""
    import traceback

    heading = f"\n{time.strftime('%Y-%m-%d %H:%M:%S')} Pig {__version__}\n"
    entry = (heading + "".join(traceback.format_exception(error))).encode(errors="backslashreplace")
    with suppress(OSError):
        folder.mkdir(parents=True, exist_ok=True)
        path = folder / "errors.log"
        earlier = path.read_bytes() if path.is_file() else b""
        write_whole(path, (earlier + entry)[-LARGEST_LOG:])
        return path
    return None
