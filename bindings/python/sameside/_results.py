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
