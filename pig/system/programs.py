"""What Pig needs to know when it starts another program, or itself."""

import subprocess
import sys

NO_CONSOLE_WINDOW: int = getattr(subprocess, "CREATE_NO_WINDOW", 0)  # or Windows would flash one up
SOUND_TRIAL_FLAG = "--try-sound-device"  # not public: a frozen build gives it to a second copy of itself


def is_frozen() -> bool:
    """Whether this is one of the downloads, where `sys.executable` is Pig itself and not a Python."""
    return getattr(sys, "frozen", False)
