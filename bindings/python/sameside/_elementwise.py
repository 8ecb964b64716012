# Generated from bindings/kernels.toml by `tools/dev generate`. Do not edit.
"""Element-wise kernels. Where an answer has parts, those that `outputs` leaves out are None."""

# fmt: off
from collections.abc import Collection
from enum import IntEnum
from math import inf
from typing import NamedTuple

from . import _batch, _call, _options
from ._enums import UpAxis
from ._types import Codes, Flags, Floats, NumbersLike, PointsLike

__all__ = ["LineIntersection", "LineRelation", "Projection", "RayHit", "SegmentIntersection",
    "SegmentRelation", "Side", "SideRelation", "Tangents", "barycentric", "closest_on_segment",
    "collinear", "cross", "dot", "in_triangle", "intersect_lines", "intersect_ray_plane",
    "intersect_ray_segment", "intersect_ray_triangle", "intersect_segments", "look_rotation",
    "on_line", "on_segment", "overlap", "project_on_line", "same_side", "slerp", "tangent_points"]

class Side(IntEnum):
    """Left is counter-clockwise, with the first axis pointing right and the second up."""
    invalid = -128
    right = -1
    on = 0
    left = 1

class SideRelation(IntEnum):
    """Whether two points are on one side of a line. `on` means that either is on it."""
    invalid = -128
    opposite = -1
    on = 0
    same = 1

class SegmentRelation(IntEnum):
    """What two segments share: nothing, one point that is an end of neither, one point that is an
    end of one or both, or a piece that has length."""
    invalid = -128
    none = 0
    crossing = 1
    touching = 2
    overlap = 3

class LineRelation(IntEnum):
    """How two lines meet. It is `invalid` also when a line's two points are equal."""
    invalid = -128
    parallel = 0
    point = 1
    coincident = 2

class Projection(NamedTuple):
    """The nearest point is `a + t * (b - a)`, at `distance` from the given one."""
    point: Floats
    t: Floats
    distance: Floats

class SegmentIntersection(NamedTuple):
    """What the segments share runs from `point` to `end`. Both are NaN if nothing is shared. `kind`
    holds codes of `SegmentRelation`."""
    kind: Codes
    point: Floats
    end: Floats

class LineIntersection(NamedTuple):
    """`point` is NaN unless the lines meet in just one. `kind` holds codes of `LineRelation`."""
    kind: Codes
    point: Floats

class RayHit(NamedTuple):
    """The first contact is `origin + t * direction`. Grazing is a hit, and a miss gives NaN."""
    hit: Flags
    t: Floats
    point: Floats

class Tangents(NamedTuple):
    """`kind` is the source's location in the circle, and is invalid for a negative radius. Left and
    right are as seen from the source, facing the centre. `kind` holds codes of `CircleRelation`."""
    kind: Codes
    left: Floats
    right: Floats

def same_side(p: PointsLike, reference: PointsLike, a: PointsLike, b: PointsLike, *,
        threads: int = 0) -> Codes:
    """Whether a point and its reference are on one side of the line ab. In 3D the point is judged
    as if moved straight into the plane of the other three. It works in 2D or 3D, and gives codes of
    `SideRelation`."""
    batches = [*_batch.alike(_batch.EITHER, p=p, reference=reference, a=a, b=b)]
    return _call.run("same_side", batches, _call.CODE, threads)

def in_triangle(p: PointsLike, a: PointsLike, b: PointsLike, c: PointsLike,
        max_plane_distance: float = inf, *, threads: int = 0) -> Codes:
    """The location in a triangle of either winding, as seen along its normal. A flat triangle is
    just its edges. In 3D, a point farther than `max_plane_distance` from the plane is outside. It
    works in 2D or 3D, and gives codes of `Location`."""
    batches = [*_batch.alike(_batch.EITHER, p=p, a=a, b=b, c=c)]
    return _call.run("in_triangle", batches, _call.CODE, threads,
        distance=_options.distance(max_plane_distance, "max_plane_distance"))

def barycentric(p: PointsLike, a: PointsLike, b: PointsLike, c: PointsLike, *,
        threads: int = 0) -> Floats:
    """The three weights of a, b and c that give each point, with exact signs. They are NaN for a
    flat triangle. It works in 2D or 3D."""
    batches = [*_batch.alike(_batch.EITHER, p=p, a=a, b=b, c=c)]
    return _call.run("barycentric", batches, _call.TRIPLE, threads)

def on_line(p: PointsLike, a: PointsLike, b: PointsLike, max_distance: float = 0.0, *,
        threads: int = 0) -> Flags:
    """Whether each point is at most `max_distance` from the line through a and b. A `max_distance`
    of 0 means exactly on it. A negative or NaN one is an error. It works in 2D or 3D."""
    batches = [*_batch.alike(_batch.EITHER, p=p, a=a, b=b)]
    return _call.run("on_line", batches, _call.FLAG, threads,
        distance=_options.distance(max_distance, "max_distance"))

def on_segment(p: PointsLike, a: PointsLike, b: PointsLike, max_distance: float = 0.0, *,
        threads: int = 0) -> Flags:
    """Whether each point is at most `max_distance` from the segment ab. A `max_distance` of 0 means
    exactly on it. A negative or NaN one is an error. It works in 2D or 3D."""
    batches = [*_batch.alike(_batch.EITHER, p=p, a=a, b=b)]
    return _call.run("on_segment", batches, _call.FLAG, threads,
        distance=_options.distance(max_distance, "max_distance"))

def project_on_line(p: PointsLike, a: PointsLike, b: PointsLike, *,
        outputs: Collection[str] | None = None, threads: int = 0) -> Projection:
    """The nearest point of the line through a and b. When they are equal, it is a, and t is 0. It
    works in 2D or 3D."""
    batches = [*_batch.alike(_batch.EITHER, p=p, a=a, b=b)]
    return _call.run_parts("project_on_line", batches, Projection, [_call.POINT, _call.NUMBER,
        _call.NUMBER], outputs, threads)

def closest_on_segment(p: PointsLike, a: PointsLike, b: PointsLike, *,
        outputs: Collection[str] | None = None, threads: int = 0) -> Projection:
    """The nearest point of the segment ab, with t from 0 to 1. A nearest end is given exactly. It
    works in 2D or 3D."""
    batches = [*_batch.alike(_batch.EITHER, p=p, a=a, b=b)]
    return _call.run_parts("closest_on_segment", batches, Projection, [_call.POINT, _call.NUMBER,
        _call.NUMBER], outputs, threads)

def collinear(a: PointsLike, b: PointsLike, c: PointsLike, d: PointsLike, *,
        threads: int = 0) -> Flags:
    """Whether one line holds the segments `a` to `b` and `c` to `d`. It works in 2D."""
    batches = [*_batch.alike(_batch.PLANE, a=a, b=b, c=c, d=d)]
    return _call.run("collinear", batches, _call.FLAG, threads)

def overlap(a: PointsLike, b: PointsLike, c: PointsLike, d: PointsLike, *,
        threads: int = 0) -> Flags:
    """Whether the segments `a` to `b` and `c` to `d` are collinear and share at least a point. It
    works in 2D."""
    batches = [*_batch.alike(_batch.PLANE, a=a, b=b, c=c, d=d)]
    return _call.run("overlap", batches, _call.FLAG, threads)

def intersect_segments(a: PointsLike, b: PointsLike, c: PointsLike, d: PointsLike, *,
        outputs: Collection[str] | None = None, threads: int = 0) -> SegmentIntersection:
    """What the closed segments `a` to `b` and `c` to `d` share. A touch gives the end itself.
    Asking for `kind` alone is much quicker. It works in 2D."""
    batches = [*_batch.alike(_batch.PLANE, a=a, b=b, c=c, d=d)]
    return _call.run_parts("intersect_segments", batches, SegmentIntersection, [_call.CODE,
        _call.POINT, _call.POINT], outputs, threads)

def intersect_lines(a: PointsLike, b: PointsLike, c: PointsLike, d: PointsLike, *,
        outputs: Collection[str] | None = None, threads: int = 0) -> LineIntersection:
    """Where the line through `a` and `b` meets that through `c` and `d`. It works in 2D."""
    batches = [*_batch.alike(_batch.PLANE, a=a, b=b, c=c, d=d)]
    return _call.run_parts("intersect_lines", batches, LineIntersection, [_call.CODE, _call.POINT],
        outputs, threads)

def intersect_ray_segment(origin: PointsLike, direction: PointsLike, a: PointsLike, b: PointsLike,
        *, outputs: Collection[str] | None = None, threads: int = 0) -> RayHit:
    """The first contact of each ray with the segment ab. It works in 2D."""
    batches = [*_batch.alike(_batch.PLANE, origin=origin, direction=direction, a=a, b=b)]
    return _call.run_parts("intersect_ray_segment", batches, RayHit, [_call.FLAG, _call.NUMBER,
        _call.POINT], outputs, threads)

def intersect_ray_plane(origin: PointsLike, direction: PointsLike, point: PointsLike,
        normal: PointsLike, *, outputs: Collection[str] | None = None, threads: int = 0) -> RayHit:
    """The first contact of each ray with a plane, from either side. A zero normal is never hit. It
    works in 3D."""
    batches = [*_batch.alike(_batch.SPACE, origin=origin, direction=direction, point=point,
        normal=normal)]
    return _call.run_parts("intersect_ray_plane", batches, RayHit, [_call.FLAG, _call.NUMBER,
        _call.POINT], outputs, threads)

def intersect_ray_triangle(origin: PointsLike, direction: PointsLike, a: PointsLike, b: PointsLike,
        c: PointsLike, *, outputs: Collection[str] | None = None, threads: int = 0) -> RayHit:
    """The first contact of each ray with a triangle, from either side. No ray slips between
    triangles that share an edge. It works in 3D."""
    batches = [*_batch.alike(_batch.SPACE, origin=origin, direction=direction, a=a, b=b, c=c)]
    return _call.run_parts("intersect_ray_triangle", batches, RayHit, [_call.FLAG, _call.NUMBER,
        _call.POINT], outputs, threads)

def tangent_points(source: PointsLike, center: PointsLike, radius: NumbersLike, *,
        up: UpAxis | str = UpAxis.y, outputs: Collection[str] | None = None,
        threads: int = 0) -> Tangents:
    """Where the lines from each source touch a circle. A source on or inside it gives its nearest
    point twice. In 3D the circle is the horizontal one through the centre, as of an upright
    capsule. `up` is the axis of height, which matters only in 3D. It works in 2D or 3D."""
    batches = [*_batch.alike(_batch.EITHER, source=source, center=center), _batch.numbers(radius,
        "radius")]
    return _call.run_parts("tangent_points", batches, Tangents, [_call.CODE, _call.POINT,
        _call.POINT], outputs, threads, up=_options.choice(up, UpAxis, "up"))

def dot(a: PointsLike, b: PointsLike, *, threads: int = 0) -> Floats:
    """The dot product. It works in 2D or 3D."""
    batches = [*_batch.alike(_batch.EITHER, a=a, b=b)]
    return _call.run("dot", batches, _call.NUMBER, threads)

def cross(a: PointsLike, b: PointsLike, *, threads: int = 0) -> Floats:
    """The cross product: a vector in 3D, and in 2D a number that is positive when b is left of a.
    It works in 2D or 3D."""
    batches = [*_batch.alike(_batch.EITHER, a=a, b=b)]
    return _call.run("cross", batches,
        _call.NUMBER if len(batches[0].columns) == 2 else _call.POINT, threads)

def look_rotation(forward: PointsLike, up: PointsLike = (0.0, 1.0, 0.0), *,
        threads: int = 0) -> Floats:
    """The unit quaternion that takes +z to `forward`, and +y as close to `up` as it can. A zero
    `forward` gives the identity. It works in 3D."""
    batches = [*_batch.alike(_batch.SPACE, forward=forward, up=up)]
    return _call.run("look_rotation", batches, _call.ROTATION, threads)

def slerp(start: PointsLike, end: PointsLike, t: NumbersLike, *, threads: int = 0) -> Floats:
    """The unit quaternion at the fraction t, clamped to between 0 and 1, of the shorter way from
    the rotation `start` to the rotation `end`. It works in 3D."""
    batches = [*_batch.alike(_batch.QUATERNION, start=start, end=end), _batch.numbers(t, "t")]
    return _call.run("slerp", batches, _call.ROTATION, threads)
