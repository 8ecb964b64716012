"""Exact classifications. An element with a NaN or infinite input is invalid, outside or False."""

from ._batch import EITHER, PLANE, SPACE, alike, numbers, points
from ._call import CODE, FLAG, run, vertices_called

# Pickles of release 0.3.0 look here for the generated predicates.
from ._elementwise import *  # noqa: F403
from ._elementwise import Side
from ._outlines import single_ring
from ._types import Codes, Flags, NumbersLike, PointsLike


def orientation(ax: float, ay: float, bx: float, by: float, px: float, py: float) -> Side:
    """Which side of the line from a to b the one point p is on."""
    named = {"ax": ax, "ay": ay, "bx": bx, "by": by, "px": px, "py": py}
    batches = [numbers(value, name) for name, value in named.items()]
    for batch in batches:
        if batch.shape:
            raise ValueError(f"{batch.name}: expected one number; `side` takes batches")
    return Side(int(side((px, py), (ax, ay), (bx, by))))


def side(
    p: PointsLike,
    a: PointsLike,
    b: PointsLike | None = None,
    c: PointsLike | None = None,
    *,
    normal: PointsLike | None = None,
    threads: int = 0,
) -> Codes:
    """Codes of `Side`: where each point is, seen from a line or a plane.

    `side(p, a, b)` is for the line from a to b, in 2D. In 3D, `side(p, a, b, c)` is for the plane
    of a triangle, whose normal is (b - a) x (c - a), and `side(p, a, normal=n)` for a plane
    through a. `left` is then where the normal points.
    """
    if normal is not None and b is None and c is None:
        return run("side_of_plane", alike(SPACE, p=p, a=a, normal=normal), CODE, threads)
    if normal is not None or b is None:
        raise TypeError("side takes either b, or b and c, or normal")
    if c is None:
        return run("side", alike(PLANE, p=p, a=a, b=b), CODE, threads)
    return run("side_of_triangle", alike(SPACE, p=p, a=a, b=b, c=c), CODE, threads)


def in_convex(p: PointsLike, ring: PointsLike, *, threads: int = 0) -> Codes:
    """Codes of `Location` in one convex ring, in 2D. A ring that is not convex is an error."""
    batches = [points(p, "p", PLANE), single_ring(ring, "ring")]
    with vertices_called("ring"):
        return run("in_convex", batches, CODE, threads)


def within_radius(
    p: PointsLike,
    center: PointsLike,
    radius: NumbersLike,
    *,
    target_radius: NumbersLike | None = None,
    threads: int = 0,
) -> Flags:
    """Whether each point is in a circle or a sphere, its edge included.

    With `target_radius`, whether any part of the circle or sphere about each point is. A negative,
    NaN or infinite radius matches nothing.
    """
    targets, centers = alike(EITHER, p=p, center=center)
    reach = [centers, numbers(radius, "radius")]
    if target_radius is None:
        return run("within_radius", [targets, *reach], FLAG, threads)
    batches = [targets, numbers(target_radius, "target_radius"), *reach]
    return run("targets_within_radius", batches, FLAG, threads)
