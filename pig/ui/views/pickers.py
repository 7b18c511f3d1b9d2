"""The opponent, variant and goal controls of the menu and set-up screens."""

from collections.abc import Sequence

from pig.match.setup import Seat
from pig.timeline.cues import Mood
from pig.ui.basics.geometry import Box
from pig.ui.kit import widgets
from pig.ui.kit.page import Control, Page
from pig.ui.shell.stage import Stage
from pig.ui.views import sprites


def opponent_name(seat: Seat) -> str:
    return seat.level.label if seat.level else "Friend"


def opponent_chip(page: Page, box: Box, seat: Seat, is_chosen: bool, press: widgets.Action) -> None:
    name, style = opponent_name(seat), widgets.CHOSEN if is_chosen else widgets.PLAIN
    label = f"Against {name}" + (", chosen" if is_chosen else "")
    words, picture = (
        widgets.pressable(page, Control(name.lower(), box, label, press), style).inset(3).cut_bottom(19)
    )
    sprites.portrait(page, seat, picture, Mood.KEEN if is_chosen else Mood.CALM)
    page.text(name, words, 16, style.ink)


def rules_pickers(page: Page, stage: Stage, box: Box, goals: Sequence[int]) -> None:
    draft = stage.draft
    goals = [goal for goal in goals if goal > draft.longest_head_start]
    variant_box, goal_box = box.columns((5, 4), 8)

    def choose(goal: int) -> None:
        stage.draft = draft.with_goal(goal)

    widgets.button(page, "variant", variant_box, draft.variant.name, lambda: stage.open("variants"), "dice")
    widgets.picker(
        page,
        "goal",
        goal_box,
        "Goal",
        widgets.including(goals, draft.goal),
        draft.goal,
        choose,
        "To {}".format,
    )
