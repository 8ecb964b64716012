"""Rotations and affine maps. Quaternions are x, y, z, w, of any length but zero."""

import numpy as np

from ._batch import PLANE, QUATERNION, SPACE, affine_maps, alike, numbers, points
from ._call import TRIPLE, run_into, run_whole

# Pickles of release 0.3.0 look here for these.
from ._elementwise import barycentric, cross, dot, look_rotation, slerp  # noqa: F401
from ._types import Floats, NumbersLike, PointsLike


def rotate(
    p: PointsLike,
    pivot: PointsLike | None = None,
    *,
    degrees: NumbersLike | None = None,
    radians: NumbersLike | None = None,
    cos_sin: PointsLike | None = None,
    rotation: PointsLike | None = None,
    out: Floats | None = None,
    threads: int = 0,
) -> Floats:
    """Turn points about a pivot, by default the origin. `out` may be the points themselves.

    In 2D, give counter-clockwise `degrees`, `radians`, or `cos_sin` pairs; multiples of 90 degrees
    turn exactly. In 3D, give `rotation` quaternions.
    """
    turns = {"degrees": degrees, "radians": radians, "cos_sin": cos_sin, "rotation": rotation}
    given = [name for name, turn in turns.items() if turn is not None]
    if len(given) != 1:
        raise TypeError("rotate takes just one of degrees, radians, cos_sin and rotation")
    name = given[0]
    axes = SPACE if name == "rotation" else PLANE
    batches = alike(axes, p=p, pivot=(0.0,) * axes[0] if pivot is None else pivot)
    if name in ("degrees", "radians"):
        batches.append(numbers(turns[name], name))
    else:
        batches.append(points(turns[name], name, QUATERNION if name == "rotation" else PLANE))
    return run_into(f"rotate_by_{name}", batches, out, threads)


def transform(
    p: PointsLike, matrix: NumbersLike, *, out: Floats | None = None, threads: int = 0
) -> Floats:
    """Apply affine maps: one matrix, or one for each point. `out` may be the points themselves.

    A matrix is 2 x 3 or 3 x 4, each row ending with its translation, or is square and homogeneous.
    """
    batch = points(p, "p")
    maps = affine_maps(matrix, "matrix", len(batch.columns))
    return run_into("transform", [batch, *maps], out, threads)


def rigid(rotation: PointsLike, translation: PointsLike) -> Floats:
    """The 3 x 4 matrix that rotates about the origin by one quaternion, and then translates."""
    batches = [points(rotation, "rotation", QUATERNION), points(translation, "translation", SPACE)]
    return np.concatenate(run_whole("rigid", batches, 1, [TRIPLE] * 4, 1)).T.copy()
