"""Turning things in space. x runs right, y down, and z up from the felt towards the viewer."""

import math

Vector = tuple[float, float, float]
Rotation = tuple[Vector, Vector, Vector]  # where the x, y and z axes end up

X: Vector = (1.0, 0.0, 0.0)
Y: Vector = (0.0, 1.0, 0.0)
Z: Vector = (0.0, 0.0, 1.0)


def about(axis: Vector, degrees: float) -> Rotation:
    """A turn about a unit axis, by Rodrigues' formula."""
    x, y, z = axis
    sin, cos = math.sin(math.radians(degrees)), math.cos(math.radians(degrees))
    rest = 1 - cos
    return (
        (cos + x * x * rest, x * y * rest + z * sin, x * z * rest - y * sin),
        (x * y * rest - z * sin, cos + y * y * rest, y * z * rest + x * sin),
        (x * z * rest + y * sin, y * z * rest - x * sin, cos + z * z * rest),
    )


def turned(vector: Vector, rotation: Rotation) -> Vector:
    x, y, z = vector
    a, b, c = rotation
    return (x * a[0] + y * b[0] + z * c[0], x * a[1] + y * b[1] + z * c[1], x * a[2] + y * b[2] + z * c[2])


def in_turn(first: Rotation, *others: Rotation) -> Rotation:
    """The single rotation that does each of these, first to last."""
    x, y, z = first
    for rotation in others:
        x, y, z = turned(x, rotation), turned(y, rotation), turned(z, rotation)
    return x, y, z
