"""Fairground furniture that stretches to any size: coins, ribbons, podiums and confetti."""

from math import cos, pi, sin

from pygame import Surface

from pig.ui.framework import theme
from pig.ui.framework.drawing.cache import cached, cached_briefly
from pig.ui.framework.drawing.svg import gradient, mix, picture, placed, rect, render, shapes

COIN_PHASES = 8
CONFETTI_PHASES = 8

_DEEP_GOLD = "#d9821c"
_MEDALS = (theme.GOLD, "#ccd4ee", "#e0925a")

# Where each stack stands, back to front, and which stack each coin in turn lands on.
_STACKS = ((43, 70), (78, 71), (23, 80), (97, 81), (60, 85))
_LANDINGS = "4444222333000001111420001113230101420101"


@cached_briefly
def coin_pile(count: int, width: int, height: int) -> Surface:
    """Stacks of up to 40 coins on a plate. One more coin never moves the others."""
    plate = f'fill="{theme.LILAC}" fill-opacity=".12" stroke="{theme.LILAC}" stroke-opacity=".3"'
    scale = min(width / 120, height / 100)
    across, down = max(1, width) / max(scale, 0.01), max(1, height) / max(scale, 0.01)
    markup = f'<ellipse cx="60" cy="84" rx="58" ry="14.5" {plate}/>'
    pile = render(markup, width, height, (60 - across / 2, 100 - down, across, down), outline=1.5)
    coin = picture("stacked-coin", round(40 * scale), height)
    for stack, (x, y) in enumerate(_STACKS):
        for n in range(_LANDINGS[: max(0, count)].count(str(stack))):
            left = x - 20 + 1.4 * sin(n * 2.4 + stack)
            top = y - 10 - 5.4 * n
            pile.blit(coin, (width / 2 + (left - 60) * scale, height + (top - 100) * scale))
    return pile


@cached_briefly
def coin_tower(count: int, width: int, height: int) -> Surface:
    """Seen from the side, so that its height can be read against a line."""
    thickness, lean = height / count, width * 0.03
    edge = f'stroke="#8a5210" stroke-width="{thickness * 0.16:.2f}"'
    markup = ""
    for n in range(count):
        x, y = lean * (1 + sin(n * 2.4)), height - (n + 1) * thickness
        markup += rect(x, y, width - 2 * lean, thickness, thickness * 0.4, f'fill="{theme.GOLD}" {edge}')
        markup += rect(
            x + width * 0.16,
            y + thickness * 0.2,
            width * 0.2,
            thickness * 0.5,
            0,
            'fill="#fff3a0" stroke="none"',
        )
    return render(markup, width, height, (0, 0, width, height))


@cached
def spinning_coin(size: int, phase: int) -> Surface:
    """Half a turn in all, which loops because both sides are alike. Phase 0 is face on."""
    turn = pi * phase / COIN_PHASES
    squash = max(0.1, abs(cos(turn)))
    shift = 6 * sin(turn) * (1 if cos(turn) >= 0 else -1)
    arc, depth = f"A{45 * squash} 45 0 0 1", abs(shift)
    edge = (
        f'<path d="M{-depth} -45 H{depth} {arc} {depth} 45 H{-depth} {arc} {-depth} -45Z"'
        f' fill="{_DEEP_GOLD}" stroke-width="6"/>'
    )
    face = placed(f"translate({-shift:.2f} 0) scale({squash:.3f} 1)", shapes("coin")) if squash > 0.1 else ""
    return render(edge + face, size, size, (-50, -50, 100, 100))


@cached
def ribbon(width: int, height: int, colour: str) -> Surface:
    """A banner whose plain middle is the top 80% of the height, between two folded tails."""
    across = 100 * width / max(1, height)
    tail = (
        f'<path d="M88 26 H4 L26 61 L4 96 H88Z" fill="{mix(colour, "#8e1a50", 0.3)}"/>'
        f'<path d="M56 80 L88 96 V80Z" fill="{mix(colour, theme.INK, 0.6)}"/>'
    )
    markup = (
        tail
        + placed(f"translate({across} 0) scale(-1 1)", tail)
        + rect(54, 3, across - 108, 79, 9, f'fill="{colour}"')
        + f'<path d="M64 10 H{across - 64}" stroke="{mix(colour, "#ffffff", 0.6)}" stroke-width="4"/>'
        + f'<path d="M60 77 H{across - 60}" stroke="{mix(colour, "#8e1a50", 0.2)}" stroke-width="5"/>'
    )
    return render(markup, width, height, (0, 0, across, 100), outline=5)


def medal_colour(place: int) -> str:
    return _MEDALS[place - 1] if place <= len(_MEDALS) else theme.LILAC


@cached
def podium(width: int, height: int, place: int, band: int) -> Surface:
    """A circus drum with a plain dark face, between two bands of metal that are `band` pixels high."""
    medal = medal_colour(place)
    dull, bright = mix(medal, "#6a3450", 0.45), mix(medal, "#ffffff", 0.65)
    side, line = band * 0.45, band * 0.2
    face = max(1.0, width - 2 * side)
    markup = (
        gradient("drum", (0, 0), (width, 0), "#5e1238", "#a02048", "#8a1a42", "#72163c", "#480f32")
        + gradient("medal", (0, 0), (width, 0), medal, bright, medal, medal, dull)
        + rect(side, band / 2, face, height - band, 0, 'fill="url(#drum)"')
    )
    scallops = max(1, round(face / (1.4 * band)))
    step = face / scallops
    for n in range(scallops):
        cloth = theme.CREAM if n % 2 else "#3a8fe0"
        scallop = f"M{side + step * n} {band} a{step / 2} {band * 0.7} 0 0 0 {step} 0Z"
        markup += f'<path d="{scallop}" fill="{cloth}" stroke-width="{line / 2}"/>'
    for y in (line / 2, height - band - line / 2):
        markup += rect(line / 2, y, width - line, band, band / 2, 'fill="url(#medal)"')
        for n in range(1, scallops):
            markup += (
                f'<circle cx="{side + step * n}" cy="{y + band / 2}" r="{line}" fill="#ffffff"'
                f' stroke="{dull}" stroke-width="{line / 3}"/>'
            )
    return render(markup, width, height, (0, 0, max(1, width), max(1, height)), outline=line)


@cached
def wire(width: int, height: int, sags: tuple[float, ...]) -> Surface:
    """The flex that fairy lights hang from, through evenly spaced depths from 0 to 1."""
    step = width / len(sags)
    points = " ".join(f"{(n + 0.5) * step},{sag * height * 0.9}" for n, sag in enumerate(sags))
    line = f'<polyline points="0,0 {points} {width},0" stroke="{theme.RAISED}"/>'
    return render(line, width, height, (0, 0, width, height), outline=height / 10)


@cached
def confetti(colour: str, size: int, phase: int) -> Surface:
    """A curled scrap of paper, darker when its back is showing."""
    turn = 2 * pi * phase / CONFETTI_PHASES
    paper = colour if cos(turn) > -0.1 else mix(colour, theme.INK, 0.25)
    scrap = f'<path d="M-36 -16 Q0 -32 36 -16 V24 Q0 8 -36 24Z" fill="{paper}" stroke="none"/>'
    tumble = f"rotate({20 + 360 * phase / CONFETTI_PHASES}) scale(1 {0.35 + 0.65 * abs(cos(turn)):.3f})"
    return render(placed(tumble, scrap), size, size, (-50, -50, 100, 100))
