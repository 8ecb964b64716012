"""Where segments, lines, rays and circles meet.

Whether they meet is exact. `outputs` names the parts to compute; the class alone is much quicker.
"""

from collections.abc import Collection

from ._batch import EITHER, PLANE, SPACE, alike, numbers
from ._call import CODE, FLAG, NUMBER, POINT, run_parts
from ._enums import UpAxis
from ._options import choice
from ._results import LineIntersection, Projection, RayHit, SegmentIntersection, Tangents
from ._types import NumbersLike, PointsLike

_HIT = (FLAG, NUMBER, POINT)
_PROJECTION = (POINT, NUMBER, NUMBER)
_TWO_POINTS = (CODE, POINT, POINT)


def intersect_segments(
    a: PointsLike,
    b: PointsLike,
    c: PointsLike,
    d: PointsLike,
    *,
    outputs: Collection[str] | None = None,
    threads: int = 0,
) -> SegmentIntersection:
    """What the closed segments ab and cd share, in 2D. A touch gives the end itself."""
    batches = alike(PLANE, a=a, b=b, c=c, d=d)
    return run_parts(
        "intersect_segments", batches, SegmentIntersection, _TWO_POINTS, outputs, threads
    )


def intersect_lines(
    a: PointsLike,
    b: PointsLike,
    c: PointsLike,
    d: PointsLike,
    *,
    outputs: Collection[str] | None = None,
    threads: int = 0,
) -> LineIntersection:
    """Where the line through a and b meets the line through c and d, in 2D."""
    batches = alike(PLANE, a=a, b=b, c=c, d=d)
    return run_parts("intersect_lines", batches, LineIntersection, (CODE, POINT), outputs, threads)


def intersect_ray_segment(
    origin: PointsLike,
    direction: PointsLike,
    a: PointsLike,
    b: PointsLike,
    *,
    outputs: Collection[str] | None = None,
    threads: int = 0,
) -> RayHit:
    """The first contact of each ray with the segment ab, in 2D. Grazing is a hit."""
    batches = alike(PLANE, origin=origin, direction=direction, a=a, b=b)
    return run_parts("intersect_ray_segment", batches, RayHit, _HIT, outputs, threads)


def intersect_ray_plane(
    origin: PointsLike,
    direction: PointsLike,
    point: PointsLike,
    normal: PointsLike,
    *,
    outputs: Collection[str] | None = None,
    threads: int = 0,
) -> RayHit:
    """The first contact of each ray with a plane, from either side. A zero normal is never hit."""
    batches = alike(SPACE, origin=origin, direction=direction, point=point, normal=normal)
    return run_parts("intersect_ray_plane", batches, RayHit, _HIT, outputs, threads)


def intersect_ray_triangle(
    origin: PointsLike,
    direction: PointsLike,
    a: PointsLike,
    b: PointsLike,
    c: PointsLike,
    *,
    outputs: Collection[str] | None = None,
    threads: int = 0,
) -> RayHit:
    """The first contact of each ray with a triangle in 3D. None slips through a shared edge."""
    batches = alike(SPACE, origin=origin, direction=direction, a=a, b=b, c=c)
    return run_parts("intersect_ray_triangle", batches, RayHit, _HIT, outputs, threads)


def project_on_line(
    p: PointsLike,
    a: PointsLike,
    b: PointsLike,
    *,
    outputs: Collection[str] | None = None,
    threads: int = 0,
) -> Projection:
    """The nearest point of the line through a and b, in 2D or 3D."""
    batches = alike(EITHER, p=p, a=a, b=b)
    return run_parts("project_on_line", batches, Projection, _PROJECTION, outputs, threads)


def closest_on_segment(
    p: PointsLike,
    a: PointsLike,
    b: PointsLike,
    *,
    outputs: Collection[str] | None = None,
    threads: int = 0,
) -> Projection:
    """The nearest point of the segment ab, in 2D or 3D: exactly an end when that is nearest."""
    batches = alike(EITHER, p=p, a=a, b=b)
    return run_parts("closest_on_segment", batches, Projection, _PROJECTION, outputs, threads)


def tangent_points(
    source: PointsLike,
    center: PointsLike,
    radius: NumbersLike,
    *,
    up: UpAxis | str = UpAxis.y,
    outputs: Collection[str] | None = None,
    threads: int = 0,
) -> Tangents:
    """Where the lines from each source touch a circle. From inside: its nearest point, twice.

    In 3D the circle is the horizontal one through the centre, as of an upright capsule.
    """
    batches = [*alike(EITHER, source=source, center=center), numbers(radius, "radius")]
    axis = choice(up, UpAxis, "up")
    return run_parts("tangent_points", batches, Tangents, _TWO_POINTS, outputs, threads, up=axis)
