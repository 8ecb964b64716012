"""The answers that have several parts. A part that `outputs=` leaves out is None."""

from typing import NamedTuple

from ._types import Flags, Floats, Indices, Rows


class Bounds(NamedTuple):
    """The corners of a box. With no point in it, `low` is +inf and `high` is -inf."""

    low: Floats
    high: Floats


class Closest(NamedTuple):
    """The closest point of an edge. `edge` is its first vertex's row in the shape's `vertices`."""

    point: Floats
    distance: Floats
    edge: Indices
    polygon: Indices


class Raycast(NamedTuple):
    """The first edge hit, named as in `Closest`. A miss gives False, NaN and -1."""

    hit: Flags
    t: Floats
    point: Floats
    edge: Indices
    polygon: Indices


class Matches(NamedTuple):
    """Match k is of the point `point[k]` with the polygon `polygon[k]`."""

    point: Rows
    polygon: Indices


class Ground(NamedTuple):
    """The face under or over an agent, and its height there. With none in range: -1 and NaN."""

    face: Indices
    height: Floats


class Nearest(NamedTuple):
    """The closest point of a mesh. `over` is whether the agent, seen from above, is on `face`."""

    face: Indices
    point: Floats
    distance: Floats
    over: Flags


class NearestPolygon(NamedTuple):
    """The nearest polygon, and its closest point. With none in range: -1 and NaN."""

    polygon: Indices
    distance: Floats
    point: Floats


class Sweep(NamedTuple):
    """A disc's first contact. `normal` points from the edge's `point` toward the disc's centre.

    `t` runs from 0 at the start to 1 at the end. A miss gives False, NaN and -1.
    """

    hit: Flags
    t: Floats
    point: Floats
    normal: Floats
    edge: Indices
    polygon: Indices


class Crossings(NamedTuple):
    """Crossing k is where `segment[k]` enters or leaves `polygon[k]`, at `t[k]` from 0 to 1."""

    segment: Rows
    polygon: Indices
    t: Floats
    enters: Flags


class Move(NamedTuple):
    """Where an agent ends, and whether it met the border. On no ground: NaN, -1 and True."""

    point: Floats
    face: Indices
    blocked: Flags


class MeshClosest(NamedTuple):
    """The closest point of a mesh. An empty mesh gives NaN, infinity and -1."""

    point: Floats
    distance: Floats
    face: Indices


class MeshRaycast(NamedTuple):
    """The first face hit. Its corners run counter-clockwise round `normal`. A miss gives NaN."""

    hit: Flags
    t: Floats
    point: Floats
    face: Indices
    normal: Floats


class OpenEdge(NamedTuple):
    """An edge of `face` that an odd number of faces use."""

    face: int
    start: tuple[float, ...]
    end: tuple[float, ...]


class BoxMatches(NamedTuple):
    """Match k is of the point `point[k]` with the box `box[k]`."""

    point: Rows
    box: Indices
