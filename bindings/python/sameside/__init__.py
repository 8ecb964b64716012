"""Exact batch geometry on NumPy arrays.

Every classification is the answer of real arithmetic on the given float32 or float64 values.
Points are (n, 2) or (n, 3) arrays, or tables, geometries or Arrow data, and a single point
broadcasts. `threads=0`, the default, uses all cores, and no call holds the GIL while it computes.

>>> square = Polygon([(0, 0), (4, 0), (4, 4), (0, 4)])
>>> square.locate([1, 4, 5], [1, 1, 1])
array([ 1,  0, -1], dtype=int8)
"""

from . import _native
from ._contacts import (
    closest_on_segment,
    intersect_lines,
    intersect_ray_plane,
    intersect_ray_segment,
    intersect_ray_triangle,
    intersect_segments,
    project_on_line,
    tangent_points,
)
from ._crop import CloudFilter, Disc, contains, count, select
from ._enums import (
    BoundaryRule,
    CircleRelation,
    FillRule,
    IndexKind,
    LineRelation,
    Location,
    SegmentRelation,
    Side,
    SideRelation,
    UpAxis,
    Winding,
)
from ._measures import bounds, gather, is_convex, signed_area, winding
from ._navmesh import NavMesh
from ._polygon import Polygon
from ._polygon_set import PolygonSet
from ._predicates import (
    collinear,
    in_convex,
    in_triangle,
    on_line,
    on_segment,
    orientation,
    overlap,
    same_side,
    side,
    within_radius,
)
from ._results import (
    Bounds,
    Closest,
    Ground,
    LineIntersection,
    Matches,
    Nearest,
    Projection,
    Raycast,
    RayHit,
    SegmentIntersection,
    Tangents,
)
from ._runtime import active_isa, available_isas, available_threads, force_isa
from ._vectors import barycentric, cross, dot, look_rotation, rigid, rotate, slerp, transform
from ._warnings import InputWarning

__version__: str = _native.version()

__all__ = [
    "BoundaryRule",
    "Bounds",
    "CircleRelation",
    "Closest",
    "CloudFilter",
    "Disc",
    "FillRule",
    "Ground",
    "IndexKind",
    "InputWarning",
    "LineIntersection",
    "LineRelation",
    "Location",
    "Matches",
    "NavMesh",
    "Nearest",
    "Polygon",
    "PolygonSet",
    "Projection",
    "RayHit",
    "Raycast",
    "SegmentIntersection",
    "SegmentRelation",
    "Side",
    "SideRelation",
    "Tangents",
    "UpAxis",
    "Winding",
    "active_isa",
    "available_isas",
    "available_threads",
    "barycentric",
    "bounds",
    "closest_on_segment",
    "collinear",
    "contains",
    "count",
    "cross",
    "dot",
    "force_isa",
    "gather",
    "in_convex",
    "in_triangle",
    "intersect_lines",
    "intersect_ray_plane",
    "intersect_ray_segment",
    "intersect_ray_triangle",
    "intersect_segments",
    "is_convex",
    "look_rotation",
    "on_line",
    "on_segment",
    "orientation",
    "overlap",
    "project_on_line",
    "rigid",
    "rotate",
    "same_side",
    "select",
    "side",
    "signed_area",
    "slerp",
    "tangent_points",
    "transform",
    "winding",
    "within_radius",
]

# Pickles then name only what is public, so the private modules are free to change.
for _name in __all__:
    if isinstance(globals()[_name], type):
        globals()[_name].__module__ = __name__
