"""Turning things in space. x runs right, y down, and z up from the felt towards the viewer."""

import math

Vector = tuple[float, float, float]
Rotation = tuple[Vector, Vector, Vector]  # where the x, y and z axes end up

X: Vector = (1.0, 0.0, 0.0)
Y: Vector = (0.0, 1.0, 0.0)
Z: Vector = (0.0, 0.0, 1.0)


def about(axis: Vector, degrees: float) -> Rotation:
    """Return a turn about an axis of length 1, by Rodrigues' formula."""
    x, y, z = axis
    sin = math.sin(math.radians(degrees))
    cos = math.cos(math.radians(degrees))
    rest = 1 - cos
    return (
        (cos + x * x * rest, x * y * rest + z * sin, x * z * rest - y * sin),
        (x * y * rest - z * sin, cos + y * y * rest, y * z * rest + x * sin),
        (x * z * rest + y * sin, y * z * rest - x * sin, cos + z * z * rest),
    )


def turned(vector: Vector, rotation: Rotation) -> Vector:
    """Return where a rotation takes a vector."""
    x, y, z = vector
    x_axis, y_axis, z_axis = rotation
    return (
        x * x_axis[0] + y * y_axis[0] + z * z_axis[0],
        x * x_axis[1] + y * y_axis[1] + z * z_axis[1],
        x * x_axis[2] + y * y_axis[2] + z * z_axis[2],
    )


def in_turn(first: Rotation, *others: Rotation) -> Rotation:
    """Return the single rotation that does each of these, first to last."""
    x_axis, y_axis, z_axis = first
    for rotation in others:
        x_axis = turned(x_axis, rotation)
        y_axis = turned(y_axis, rotation)
        z_axis = turned(z_axis, rotation)
    return x_axis, y_axis, z_axis
