"""A real X server and window manager, and the real program running on them."""

import json
import os
import subprocess
import sys
from contextlib import ExitStack
from pathlib import Path

from tests.waiting import eventually

MAIN = Path(__file__).parents[4] / "main.py"
_PATIENCE = 60
_QUIET = {"stdout": subprocess.DEVNULL, "stderr": subprocess.DEVNULL}


class Desktop(ExitStack):
    """Starts Xvfb, Openbox and the game, and stops all that it started on leaving the `with` block."""

    def open(self, folder, size=(1024, 768), server_flags=()):
        self.folder = folder
        self._log = folder / "events.jsonl"
        self._log.touch()
        self._read = 0
        self.environment = os.environ | {
            "SDL_VIDEODRIVER": "x11",
            "SDL_FRAMEBUFFER_ACCELERATION": "0",  # there is no graphics card
            "HOME": str(folder),
            "XDG_CACHE_HOME": str(folder),
            "XDG_CONFIG_HOME": str(folder),
        }
        screen = "-screen", "0", "{}x{}x24".format(*size), "-nolisten", "tcp", "-noreset", *server_flags
        server = self.start("Xvfb", "-displayfd", "1", *screen, **_QUIET | {"stdout": subprocess.PIPE})
        self.environment["DISPLAY"] = f":{int(server.stdout.readline())}"
        managed = folder / "managed"
        self.start("openbox", "--startup", f"touch '{managed}'", **_QUIET)
        eventually(managed.exists, "the window manager")

    def start(self, *command, **streams):
        process = self.enter_context(subprocess.Popen(command, env=self.environment, **streams))
        self.callback(_stop, process)
        return process

    def launch(self, *flags):
        """Start the game, and wait until its window has the focus."""
        self._read = len(self.log())
        usual = "--data-dir", self.folder / "saves", "--events", self._log
        self.game = self.start(sys.executable, MAIN, *usual, *flags, stderr=subprocess.PIPE)
        self.expect("scene")
        search = "search", "--onlyvisible", "--pid", self.game.pid
        self.window = eventually(lambda: self.xdotool(*search), "the window")[0]
        self.activate()

    def xdotool(self, *words):
        command = ["xdotool", *map(str, words)]
        done = subprocess.run(
            command, env=self.environment, capture_output=True, text=True, timeout=_PATIENCE
        )
        return done.stdout.split()

    def activate(self):
        self.xdotool("windowactivate", "--sync", self.window)

    @property
    def size(self):
        fields = dict(word.split("=") for word in self.xdotool("getwindowgeometry", "--shell", self.window))
        return int(fields["WIDTH"]), int(fields["HEIGHT"])

    @property
    def place(self):
        """The window's position and size, as xdotool words them."""
        return self.xdotool("getwindowgeometry", "--shell", self.window)[1:5]

    def wmctrl(self, change):
        subprocess.run(["wmctrl", "-ir", self.window, "-b", change], env=self.environment, check=True)

    def log(self):
        return [json.loads(line) for line in self._log.read_text().split("\n")[:-1]]

    def expect(self, kind, **fields):
        """Read on through the event log to the next such entry."""

        def arrived():
            assert self.game.poll() is None, self.game.stderr.read()
            for entry in self.log()[self._read :]:
                self._read += 1
                if entry["event"] == kind and fields.items() <= entry.items():
                    return entry
            return None

        return eventually(arrived, f"{kind} {fields}")

    def exit(self):
        """Wait for the game to end, and return its status and whatever it complained of."""
        return self.game.wait(_PATIENCE), self.game.stderr.read()


def _stop(process):
    process.terminate()
    try:
        process.wait(5)
    except subprocess.TimeoutExpired:
        process.kill()
