"""What Pig needs to know when it starts another program, or itself."""

import subprocess

NO_CONSOLE_WINDOW: int = getattr(subprocess, "CREATE_NO_WINDOW", 0)  # or Windows would flash one up
SOUND_TRIAL_FLAG = "--try-sound-device"  # not public: a frozen build gives it to a second copy of itself
