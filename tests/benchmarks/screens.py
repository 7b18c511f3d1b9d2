"""Work per frame on every screen, in a real window: walks from the gallery, at 60 frames a second."""

import gc
import json
import os
import subprocess
import sys
import tempfile
from collections import defaultdict
from pathlib import Path

from tests.benchmarks.bare_frame import MONITORS, BareFrames
from tests.benchmarks.figures import Figure, Timing
from tests.benchmarks.frames import DT, FrameTimer, peak_megabytes, percentile_99
from tests.driver import SCENE_NAMES, Launcher
from tests.ui.framework.platform.desktop import Desktop
from tests.walks import boards, kiosk, menus, people, races, reviews, room, shelves, starting_line, workshop

# Between them they visit every screen. All the walks would take three times as long.
WALKS = (
    starting_line.first_evening,
    starting_line.regulars,
    menus.menus,
    races.crowd,
    reviews.looking_back,
    people.touring,
    room.ways_for_a_room,
    room.one_die_for_all,
    room.class_game,
    boards.odds_board,
    workshop.workshop,
    shelves.shelves,
    kiosk.kiosk,
)
LINGER_SECONDS = 2  # on the first visit to each screen
RACES = (
    "play",
    "attract",
)  # a walk draws only so many frames of these, since the group `frames` times whole games
MOST_RACE_FRAMES = 400
KEEP_MOVING = *RACES, "idle"  # lingering there would lose the walk its way


def pace_like_the_real_loop(game, timer):
    """A walk takes long steps, and expects the solver to be ready after each."""
    timer.take_over(game)
    frame = game.step

    def step(*events, dt=DT):
        count = max(1, round(dt / DT))
        for _ in range(count - 1):
            frame(dt=dt / count)
        frame(*events, dt=dt / count)
        while game.solves and game.app.chores.think():
            frame(dt=0.0)
        game.glances = game.scene in RACES and len(timer.moving[game.scene]) > MOST_RACE_FRAMES

    game.step = step


def let_go(launcher):
    """Or a walk's earlier games would be counted in the memory of its next."""
    if game := launcher.game:
        launcher.close()
        del game.app, game.services, game.window, game.session, game.step
        gc.unfreeze()
        gc.collect()


def walk(size, name, *visited):
    os.environ["SDL_VIDEODRIVER"] = "x11"  # this package had set it to the dummy
    timer, seen = FrameTimer(), {*KEEP_MOVING, *visited}
    with tempfile.TemporaryDirectory() as folder:
        launcher = Launcher(Path(folder), size=size, fps=60)

        def launch(*flags, **options):
            let_go(launcher)
            game = launcher(*flags, "--fullscreen", **options)
            pace_like_the_real_loop(game, timer)
            return game

        for _, game in next(each for each in WALKS if each.__name__ == name)(launch):
            if game.scene not in seen:
                seen.add(game.scene)
                game.wait(LINGER_SECONDS)
        launcher.close()
    return {"moving": timer.moving, "opening": timer.opening, "memory": peak_megabytes()}


def measure():
    for monitor in MONITORS:
        yield from _measure_on(monitor)


def _measure_on(monitor):
    moving, opening, memory = defaultdict(list), defaultdict(list), {}
    with tempfile.TemporaryDirectory() as folder, Desktop() as desktop:
        desktop.open(Path(folder), monitor.size)
        bare = BareFrames(desktop, monitor)
        for each in WALKS:
            bare.take_turn()
            command = sys.executable, "-m", __name__, "{}x{}".format(*monitor.size), each.__name__, *moving
            result = json.loads(subprocess.check_output(command, env=desktop.environment))
            memory[each.__name__] = result["memory"]
            for scene, spent in result["moving"].items():
                moving[scene] += spent
            for scene, spent in result["opening"].items():
                opening[scene] += spent

    name, baseline = monitor.name, bare.baseline
    unvisited = sorted(SCENE_NAMES - set(moving))
    yield Figure(f"Screens that were not visited, {name} {unvisited or ''}", len(unvisited), 0)
    for scene, spent in sorted(moving.items()):
        yield Timing(
            f"Frame, 99th percentile, {name}, {scene}", percentile_99(spent), baseline, monitor.frame
        )
    scene, longest = _longest_of(moving)
    yield Timing(f"Longest frame of any screen, {name} ({scene})", longest, baseline, monitor.longest_frame)
    scene, longest = _longest_of(opening)
    yield Timing(f"Longest drawing of a new screen, {name} ({scene})", longest, baseline)
    largest = max(memory, key=memory.get)
    yield Figure(f"Peak memory of any walk, {name} ({largest})", memory[largest], monitor.megabytes, "MB")


def _longest_of(times):
    scene = max(times, key=lambda scene: max(times[scene]))
    return scene, max(times[scene])


if __name__ == "__main__":
    print(json.dumps(walk(tuple(map(int, sys.argv[1].split("x"))), *sys.argv[2:])))
