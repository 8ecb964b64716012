"""The codes that queries return, and the options that they take."""

from enum import IntEnum


class Location(IntEnum):
    """Where a point is in a region."""

    outside = -1
    boundary = 0
    inside = 1


class CircleRelation(IntEnum):
    """Where the source of tangents is. Also `invalid` for a negative radius."""

    invalid = -128
    outside = -1
    on = 0
    inside = 1


class Winding(IntEnum):
    """The exact sign of a ring's signed area."""

    invalid = -128
    clockwise = -1
    none = 0
    counter_clockwise = 1


class FillRule(IntEnum):
    """Which points rings fill: those within an odd number of them, or those they wind around."""

    even_odd = 0
    non_zero = 1


class BoundaryRule(IntEnum):
    """Whether a point on an edge is contained.

    Under `half_open` a square owns its left and bottom edges, so polygons that tile a region give
    each point of it one owner.
    """

    closed = 0
    open = 1
    half_open = 2


class IndexKind(IntEnum):
    """How much is spent on a shape's index. It changes the speed, never an answer."""

    automatic = 0
    none = 1
    coarse = 2
    fine = 3


class UpAxis(IntEnum):
    """The axis of height. The ground plane is then (y, z), (x, z) or (x, y)."""

    x = 0
    y = 1
    z = 2


class Surface(IntEnum):
    """What coordinates mean. The last two are degrees that wrap, and their distances are metres.

    On `lonlat` edges are straight on the map, and on `sphere` they are great circles.
    """

    plane = 0
    lonlat = 1
    sphere = 2
