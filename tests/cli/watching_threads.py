"""Runs Pig with these arguments until a game ends, and then prints as JSON what its threads did."""

import builtins
import gc
import json
import os
import sys
import threading

threads = set()
trespasses = []
order = []  # of the moments below, as they first came


def on_main_thread():
    return threading.current_thread() is threading.main_thread()


def trespass(what):
    trespasses.append(f"{threading.current_thread().name}: {what}")


def note(moment):
    if moment not in order:
        order.append(moment)


def audit(event, arguments):
    if event in ("os.putenv", "os.unsetenv"):
        if not on_main_thread() or "window" in order:
            trespass(f"changed {arguments[0]!r}")
    elif event == "import" and not on_main_thread():
        trespass(f"imported {arguments[0]}")
    elif event == "import" and arguments[0] == "numpy":
        note("numpy")
    elif event == "subprocess.Popen" and not on_main_thread():
        _program, command, _folder, environment = arguments
        if environment is None:
            trespass(f"gave the real environment to {command}")


def watch(owner, name, before):
    """Call `before` with the arguments of each call of the owner's function."""
    function = getattr(owner, name)

    def watched(*arguments, **options):
        before(*arguments)
        return function(*arguments, **options)

    setattr(owner, name, watched)


def import_statement(name, importer=None, *_):
    """Catch an import that does nothing today only because the module happens to be loaded."""
    if not on_main_thread() and (importer or {}).get("__name__", "").startswith("pig."):
        trespass(f"has an import of {name}")


def read_variable(_environment, name):
    if not on_main_thread():
        trespass(f"read {name}")


def main():
    sys.addaudithook(audit)
    watch(threading.Thread, "start", lambda thread: threads.add(thread.name))
    watch(builtins, "__import__", import_statement)
    watch(type(os.environ), "__getitem__", read_variable)

    from pig import cli
    from pig.session.eventlog import EventLog

    os.environ["PYGAME_HIDE_SUPPORT_PROMPT"] = "1"
    import pygame

    from pig.ui.framework.drawing.renderer import Renderer

    def is_over(_log, entry):
        if entry.get("name") == "result":
            note("collecting garbage" if gc.isenabled() else "not collecting garbage")
            pygame.event.post(pygame.Event(pygame.QUIT))

    watch(pygame.display, "init", lambda: note("window"))
    watch(Renderer, "paint", lambda *_: note("second frame" if "first frame" in order else "first frame"))
    watch(EventLog, "add", is_over)
    status = cli.main(sys.argv[1:])
    print(
        json.dumps({"status": status, "threads": sorted(threads), "trespasses": trespasses, "order": order})
    )


if __name__ == "__main__":
    main()
