"""A die's face as a small flat icon."""

from pygame import Surface

from pig.ui.fair.dice.cube import PIP_RED, PIPS, from_svg
from pig.ui.framework import theme
from pig.ui.framework.drawing.cache import cached

_ICON_SIDE = "#c9b5b4"
_ROOMY_ICON_PX = 30


@cached
def flat_face(face: int, size: int) -> Surface:
    """A square icon of one face. Its lines and pips sit on whole pixels, so it stays crisp when small."""
    size = max(8, size)
    line = max(1, round(size * 0.05))
    lip = max(1, round(size * 0.07))
    inside = size - 2 * line
    pip = round(size * (0.38 if face == 1 else 0.18))
    if face == 1 or size >= _ROOMY_ICON_PX:
        pip -= (size - pip) % 2  # so that it can be exactly central
    across, down = round(inside * 0.26), max(round((inside - lip) * 0.275), 0 if face == 1 else pip + 1)
    left, top = (size - pip) // 2, (size - lip - pip + 1) // 2
    corner = size * 0.23
    body = f'x="{line}" y="{line}" width="{inside}" rx="{corner - line}"'
    shapes = [
        f'<rect width="{size}" height="{size}" rx="{corner}" fill="{theme.INK}"/>',
        f'<rect {body} height="{inside}" fill="{_ICON_SIDE}"/>',
        f'<rect {body} height="{inside - lip}" fill="{theme.CREAM}"/>',
        *(
            f'<circle cx="{left + x * across + pip / 2}" cy="{top + y * down + pip / 2}" r="{pip / 2}"'
            f' fill="{PIP_RED if face == 1 else theme.INK}"/>'
            for x, y in PIPS[face]
        ),
    ]
    return from_svg(f'<g transform="translate(-1 -1) scale({2 / size:.8f})">{"".join(shapes)}</g>', size)
