"""The opponent, variant and goal controls of the menu and set-up screens."""

from collections.abc import Callable, Sequence

from pig.i18n import _, counted
from pig.match.setup import Seat, Setup
from pig.timeline.cues import Mood
from pig.timeline.wording import game_name
from pig.ui.basics.geometry import Box
from pig.ui.kit import widgets
from pig.ui.kit.page import Control, Page
from pig.ui.views import sprites


def opponent_name(seat: Seat) -> str:
    return seat.level.label if seat.level else _("Friend")


def opponent_chip(page: Page, box: Box, seat: Seat, is_chosen: bool, press: widgets.Action) -> None:
    name, style = opponent_name(seat), widgets.CHOSEN if is_chosen else widgets.PLAIN
    label = _("Against {name}, chosen") if is_chosen else _("Against {name}")
    control = Control(seat.level or "friend", box, label.format(name=name), press)
    words, picture = widgets.pressable(page, control, style).inset(3).cut_bottom(19)
    sprites.portrait(page, seat, picture, Mood.KEEN if is_chosen else Mood.CALM)
    page.text(name, words, 16, style.ink)


def rules_pickers(
    page: Page,
    box: Box,
    setup: Setup,
    goals: Sequence[int],
    choose: Callable[[Setup], None],
    pick_variant: widgets.Action,
) -> None:
    variant_box, goal_box = box.columns((5, 4), 8)
    widgets.button(page, "variant", variant_box, game_name(setup), pick_variant, "dice")
    widgets.picker(
        page,
        "goal",
        goal_box,
        _("Goal"),
        widgets.including([goal for goal in goals if goal > setup.longest_head_start], setup.goal),
        setup.goal,
        lambda goal: choose(setup.with_goal(goal)),
        lambda goal: counted("To {count}", goal),
    )
