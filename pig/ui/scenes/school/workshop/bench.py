"""The pig on the bench, acting out a turn on a toy track."""

from typing import NamedTuple

from pig.family.workshop import GOAL
from pig.match.setup import Seat
from pig.strategy.wind_up import NO_LIMIT, Card
from pig.timeline.cues import Mood
from pig.ui.fair import colours, sprites
from pig.ui.fair.dice.icons import flat_face
from pig.ui.framework import theme
from pig.ui.framework.drawing import shapes
from pig.ui.framework.drawing.canvas import MIDDLE_LEFT
from pig.ui.framework.drawing.svg import picture
from pig.ui.framework.easing import arc, blend, part, scatter, wobble
from pig.ui.framework.geometry import Box, Point
from pig.ui.framework.pages.page import Page
from pig.ui.framework.theme import Space, TextSize
from pig.ui.scenes.school.workshop.acts import Act
from pig.ui.scenes.school.workshop.show import Show

# The bench, from the bottom up.
_DICE_HEIGHT = 28
_RULER_HEIGHT = 20
_LANE_HEIGHT = 30
BENCH_DEPTH = _DICE_HEIGHT + _RULER_HEIGHT + _LANE_HEIGHT - Space.USUAL

_FELT = "#2f9a5c"
_DASH_FELT = "#f0603c"
_POST = "#d99a58"
_RULER = "#ffe2a0"
_RUN_OFF = 32  # beyond the last mark
_MARK_WIDTH = 34
_SHORT_TRACKS = (40, 60)  # close-ups, for a turn that starts from nothing
_MARKS_APART = {40: 10, 60: 10, GOAL: 20}
_MOST_PAST_THE_POST = 5
_DASH_ARROW = 20

_SIGN = (76, 30)
_POST_WIDTH = 7
_FLAG = Box(x=-9, y=-36, w=44, h=44)  # from the far end of the finish line
_TOTAL = Box(x=-40, y=0, w=66, h=30)  # from the top left of the pig's square
_LARGEST_PIG = 150
_FEET = 13  # above the ruler

# In pig sizes.
_NOSE = 0.9  # from the left of its square
_UNDER_SIGNS = 0.86  # how much of its square must be clear of them
_RIVAL = 0.5
_HOP = 0.09
_SHAKE = 0.025
_SLOT = (0.33, 0.5)
_COIN_WIDTH = 0.32
_COIN_THICKNESS = 0.035
_UNTIDINESS = 0.04
_COIN_FLIGHT = 0.25

_POINTS_A_COIN = 2
_MOST_COINS = 13
_TIME_IN_THE_AIR = 0.5  # of the banking, for each coin
_SPARE_SOCKET = 2  # the gap round an empty place for a die


class _Track(NamedTuple):
    """Where things go on the toy track."""

    lane: Box
    ruler: Box
    signs_top: float
    pig_size: float
    length: int  # in points

    def x_of(self, score: float) -> float:
        start = self.lane.x + self.pig_size * _NOSE
        return blend(start, self.lane.right - _RUN_OFF, min(1.0, score / self.length))

    def stand(self, score: float, *, size: float, feet: float) -> Box:
        """Return the square of a pig whose nose is at this score."""
        return Box(self.x_of(score) - size * _NOSE, feet - size, size, size)


class _Post(NamedTuple):
    """A pole beside the track, whose sign has a piggy bank and a turn total on it."""

    total: int
    pole: Box
    sign: Box


def draw_bench(page: Page, box: Box, show: Show, *, pig: Seat, rival: Seat) -> Box:
    """Draw the track, the pigs, the faces and the post at which to bank. Return where the pig is."""
    act = show.act
    dice, rest = box.cut_bottom(_DICE_HEIGHT)
    ruler, above = rest.cut_bottom(_RULER_HEIGHT)
    size = min(_LARGEST_PIG, (above.h - _SIGN[1] + Space.USUAL) / _UNDER_SIGNS - _FEET)
    signs_top = above.bottom - _FEET - size * _UNDER_SIGNS - _SIGN[1] + Space.TIGHT
    track = _Track(above.bottom_strip(_LANE_HEIGHT), ruler, signs_top, pig_size=size, length=_length_for(act))

    page.reuse_or_draw(_draw_track, track, act.rule.dash, patience=2)
    post = _post_for(track, act)
    if post:
        page.panel(post.pole, fill=_POST, radius=2, edge=theme.INK, line=1.5)
    far_lane, near_lane = track.lane.inset(0, 2).rows(2)
    banked = blend(act.score, show.reach, show.banking)
    _draw_carpet(page, track, far_lane, pig, score=banked)
    if act.has_rival:
        _draw_carpet(page, track, near_lane, rival, score=act.rival_score)
    stand = _draw_pig(page, track, show, pig, bank=post.sign.left_strip(post.sign.h).centre if post else None)
    if post:  # after the pig, whose hat may be tall
        _draw_sign(page, post, is_crossed_out=act.is_dash)
    if act.has_rival:  # in front, or the pig would hide it
        rivals_stand = track.stand(act.rival_score, size=size * _RIVAL, feet=near_lane.bottom + 2)
        sprites.pig(page, rival, Mood.GASPING if act.is_win and show.has_stopped else Mood.CALM, rivals_stand)
    page.prewarm(_prewarm_rival, size * _RIVAL, for_each=[rival])
    _draw_dice(page, dice.without_top(Space.TIGHT), show)
    return stand


def _prewarm_rival(page: Page, size: float, rival: Seat) -> None:
    """Draw the rival before a card first brings it on, since that frame has much else that is new."""
    sprites.pig(page, rival, Mood.CALM, Box(0, 0, size, size))


def _length_for(act: Act) -> int:
    """Return how much of the track to show. It goes by the rule, so that it is the same in every take."""
    if act.has_rival:
        return GOAL
    total, rolls = act.limits
    furthest = total + _MOST_PAST_THE_POST if total != NO_LIMIT else rolls * _MOST_PAST_THE_POST + 1
    return next((length for length in _SHORT_TRACKS if furthest <= length), GOAL)


def _draw_track(page: Page, track: _Track, dash: int | None) -> None:
    lane = track.lane.inset(0, -1)
    page.panel(lane, fill=_FELT, radius=Space.SNUG, edge=theme.INK)
    if track.length == GOAL:
        if dash:
            _draw_dash_zone(page, lane.without_left(track.x_of(max(0, GOAL - dash)) - lane.x))
        page.picture("flag", _FLAG.moved(track.x_of(GOAL), lane.y))
    page.panel(track.ruler, fill=_RULER, radius=Space.TIGHT, edge=theme.INK)
    for score in range(0, track.length + 1, _MARKS_APART[track.length]):
        x = track.x_of(score)
        page.panel(
            Box.around((x, lane.centre[1]), 2, lane.h - Space.SNUG), fill=theme.CREAM, radius=1, opacity=0.5
        )
        mark = Box.around((x, track.ruler.centre[1]), _MARK_WIDTH, track.ruler.h)
        page.text(str(score), mark, TextSize.SMALL, colour=theme.INK)


def _draw_carpet(page: Page, track: _Track, lane: Box, seat: Seat, *, score: float) -> None:
    """Unroll a pig's carpet as far as what it has banked, as the race does."""
    if score:
        start = track.x_of(0)
        width = page.px(track.x_of(track.length) - start)
        whole = shapes.bar(width, page.px(lane.h - 2), colours.SEATS[seat.look])
        page.put(whole, (start, lane.centre[1]), anchor=MIDDLE_LEFT, width=track.x_of(score) - start)


def _draw_dash_zone(page: Page, zone: Box) -> None:
    """Paint the end of the track, where any pig's score sets off the dash."""
    page.panel(zone, fill=_DASH_FELT, radius=Space.SNUG, edge=theme.INK)
    for cell in zone.columns(max(1, int(zone.w / _DASH_ARROW))):
        page.picture("icons/right", cell.at_most(_DASH_ARROW, _DASH_ARROW), tint=theme.GOLD)


def _post_for(track: _Track, act: Act) -> _Post | None:
    """Return where the pig means to bank, or in a dash where it would have. It is None past the goal."""
    unhurried = act._replace(rule=act.rule.with_card(Card.DASH, None))
    total = unhurried.limits.turn_total
    if act.score + total >= GOAL:
        return None
    left = track.x_of(act.score + total) - _POST_WIDTH / 2
    width, height = _SIGN
    return _Post(
        total=total,
        pole=Box(left, track.signs_top, _POST_WIDTH, track.lane.y + Space.SNUG - track.signs_top),
        sign=Box(min(left - Space.TIGHT, track.lane.right - width), track.signs_top, width, height),
    )


def _draw_sign(page: Page, post: _Post, *, is_crossed_out: bool) -> None:
    page.panel(
        post.sign, fill=theme.SAND if is_crossed_out else theme.GOLD, radius=Space.USUAL, edge=theme.INK
    )
    icon, figure = post.sign.inset(3, 2).cut_left(post.sign.h - Space.TIGHT)
    page.picture("bank", icon)
    page.text(str(post.total), figure, TextSize.LARGE, colour=theme.INK)
    if is_crossed_out:
        page.picture("icons/close", icon.inset(-Space.TIGHT), tint=theme.RED)


def _draw_pig(page: Page, track: _Track, show: Show, seat: Seat, *, bank: Point | None) -> Box:
    size = track.pig_size
    ground = track.stand(show.reach, size=size, feet=track.lane.bottom - _FEET)
    stand = ground.moved(size * _SHAKE * wobble(show.winding, swings=4), -size * _HOP * arc(show.hop))
    sprites.shadow(page, ground)
    has_total = bool(show.faces) and not (show.has_stopped and show.act.is_win)
    if has_total:
        _draw_coins(page, stand, show, bank=bank)  # first, so as not to hide the key
    sprites.pig(page, seat, _mood(show), stand)
    if has_total:
        label = _TOTAL.moved(stand.x, ground.y)
        label = label._replace(x=max(track.lane.x, label.x))
        colour = theme.GREEN if show.has_stopped else theme.GOLD
        page.text(f"+{sum(show.faces)}", label, TextSize.HEADING, colour=colour, outline=3)
    return stand


def _mood(show: Show) -> Mood:
    if show.has_stopped:
        return Mood.CHEERING if show.act.is_win else Mood.PROUD
    return Mood.KEEN if show.faces else Mood.CALM


def _draw_coins(page: Page, pig: Box, show: Show, *, bank: Point | None) -> None:
    """Draw the turn total as a tower on the pig's back. When it is banked, the coins fly off from the top."""
    coin = picture("stacked-coin", page.px(pig.w * _COIN_WIDTH), page.px(pig.w))
    count = min(_MOST_COINS, max(1, sum(show.faces) // _POINTS_A_COIN))
    across, down = _SLOT
    slot = (pig.x + pig.w * across, pig.y + pig.h * down)
    has_reached_the_post = sum(show.faces) >= show.act.limits.turn_total
    to_x, to_y = bank if bank and has_reached_the_post else slot
    for number in range(count):
        leaves = (1 - _TIME_IN_THE_AIR) * (count - 1 - number) / count
        flown = part(show.banking, leaves, leaves + _TIME_IN_THE_AIR)
        if flown < 1:
            x = slot[0] + pig.w * _UNTIDINESS * (scatter(number) - 0.5)
            y = slot[1] - pig.h * _COIN_THICKNESS * number
            lift = pig.h * _COIN_FLIGHT * arc(flown)
            page.put(coin, (blend(x, to_x, flown), blend(y, to_y, flown) - lift))


def _draw_dice(page: Page, box: Box, show: Show) -> None:
    """Draw the faces in a row. A pig that counts its rolls has an empty place waiting for each."""
    act = show.act
    places = 0 if act.limits.rolls == NO_LIMIT else act.limits.rolls
    count = max(places, len(act.faces))
    size = min(box.h, box.w / count - _SPARE_SOCKET)
    cells = box.at_most(count * (size + _SPARE_SOCKET), size).columns(count)
    for cell in cells[:places]:
        page.panel(cell.square(), fill=theme.WALNUT, radius=size / 5, edge=theme.SAND, line=1.5)
    for face, cell in zip(show.faces, cells, strict=False):
        page.put(flat_face(face, page.px(size)), cell.centre)
