"""The turn total: its number, its coins and the faces that made it."""

import math

from pig.i18n import _
from pig.rules.position import Move
from pig.rules.risk import at_risk
from pig.timeline.beats import Act
from pig.timeline.frame import NERVOUS_STAKE, SCARY_STAKE, Frame
from pig.ui.art import props
from pig.ui.basics import theme
from pig.ui.basics.easing import arc, blend, ease_in_out, part, scatter
from pig.ui.basics.geometry import Box, Point
from pig.ui.kit.page import Page
from pig.ui.views import sprites

_FULL_PILE = 40
_MOST_IN_FLIGHT = 14


def _caption(frame: Frame) -> tuple[str, str, str]:
    """The heading, the number and their colour."""
    now, then, event = frame.position, frame.beat.earlier, frame.beat.event
    match frame.beat.act:
        case Act.LOSS | Act.WIPE:
            lost = then.score + then.turn_total - now.score
            heading = _("Gave up") if event and event.move is Move.GIVE_UP else _("Oops!")
            return heading, f"−{lost}" if lost else "0", theme.CORAL
        case Act.BANK | Act.FINISH:
            return _("Banked!"), f"+{now.score - then.score}", theme.GREEN
        case Act.WIN:
            return _("Final score"), str(now.score), theme.GOLD
    return _("This turn"), str(now.turn_total), theme.GOLD


def _coins_in_pile(frame: Frame) -> int:
    now, then = frame.position, frame.beat.earlier
    if frame.beat.act in (Act.BANK, Act.FINISH):
        return round(then.turn_total * (1 - part(frame.travel, 0.0, 0.55)))
    if frame.beat.act in (Act.SCORE, Act.BONUS) and frame.travel < 0.55:
        return then.turn_total
    return now.turn_total


def draw_pot(page: Page, box: Box, frame: Frame) -> Point:
    """Returns the top of the pile, for coins to fly from."""
    act = frame.beat.act
    heading, number, colour = _caption(frame)
    is_oops = act in (Act.LOSS, Act.WIPE)
    if is_oops:
        page.panel(box, theme.PANEL, 20, edge=theme.CORAL, line=6)
    elif frame.stake >= NERVOUS_STAKE:  # the stake has grown; the risk never does
        page.panel(box, theme.PANEL, 18, 0.9, theme.GOLD, 4 if frame.stake >= SCARY_STAKE else 2)
    else:
        page.card(box)

    title, rest = box.inset(12, 9).cut_top(box.h * 0.2)
    trail, middle = rest.cut_bottom(min(30, box.h * 0.2), 3)
    pile, figure = middle.columns(2, 6)
    page.text(heading, title, 30 if is_oops else 19, theme.CORAL if is_oops else theme.CREAM)
    sprites.faces(page, () if act is Act.WIN else frame.trail, trail)

    pile = pile.at_most(pile.w, pile.w)
    if at_risk(frame.position).is_safe:
        page.picture("shield", pile.square())
    elif act in (Act.WIPE, Act.WIN):
        page.picture("wipe" if act is Act.WIPE else "trophy", pile.square())
    else:
        page.fill(pile, lambda w, h: props.coin_pile(min(_FULL_PILE, _coins_in_pile(frame)), w, h))
    pop = arc(part(frame.travel, 0.0, 0.6)) if act in (Act.SCORE, Act.BONUS) else 0.0
    size = min(80, figure.h * 0.95) * (1.16 if pop > 0.45 else 1)
    page.text(number, figure.inset(-3 if pop else 0, -8).moved(0, -5 * pop), size, colour)
    return pile.centre[0], pile.centre[1] + pile.h * 0.1


def draw_flying_coins(page: Page, frame: Frame, pile: Point, slot: Point) -> None:
    travel, act = frame.travel, frame.beat.act
    if travel >= 1:
        return

    def coin(number: int, at: Point, size: float = 28) -> None:
        page.put(props.spinning_coin(page.px(size), int(frame.age * 24 + number * 3) % props.COIN_PHASES), at)

    then = frame.beat.earlier
    count = min(_MOST_IN_FLIGHT, then.turn_total + (then.score if act is Act.WIPE else 0))
    if act in (Act.SCORE, Act.BONUS) and travel < 0.55:
        coin(0, (pile[0], pile[1] - 46 * (1 - (travel / 0.55) ** 2)))
    elif act in (Act.BANK, Act.FINISH):
        for number in range(count):
            leaves = 0.5 * number / count
            flight = part(travel, leaves, leaves + 0.45)
            if 0 < flight < 1:
                x, y = (blend(a, b, ease_in_out(flight)) for a, b in zip(pile, slot, strict=True))
                coin(number, (x, y - (30 + 36 * scatter(number)) * arc(flight)), 28 if flight < 0.85 else 18)
    elif act in (Act.LOSS, Act.WIPE):
        for number in range(count):
            angle = math.pi * (0.1 + 0.62 * scatter(number, 1))
            speed = 380 + 380 * scatter(number, 2)
            fall = (page.area.h - pile[1] + 40 + speed * math.sin(angle)) * travel**2
            x, y = (
                pile[0] + speed * 0.8 * math.cos(angle) * travel,
                pile[1] - speed * math.sin(angle) * travel,
            )
            coin(number, (x, y + fall))
