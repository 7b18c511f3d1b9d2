"""Starts an installed `pig` away from the checkout, and watches two computers play to the result screen."""

import json
import os
import subprocess
import sys
from pathlib import Path
from threading import Timer

program, folder = sys.argv[1:]
flags = ["--players=hard,easy", "--goal=10", "--pace=fast", "--seed=1", "--events=-", "--data-dir=saves"]
environment = os.environ | {"SDL_VIDEODRIVER": "dummy", "SDL_AUDIODRIVER": "dummy"}
with subprocess.Popen([program, *flags], cwd=folder, env=environment, stdout=subprocess.PIPE) as game:
    patience = Timer(120, game.kill)
    patience.start()
    has_finished = any(json.loads(line).get("name") == "result" for line in game.stdout)
    game.terminate()
    status = game.wait()
    patience.cancel()
if not has_finished or status or Path(folder, "saves", "errors.log").exists():
    sys.exit(f"The installed game did not play through (exit status {status}).")
print("The installed game played to its result.")
