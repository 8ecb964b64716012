"""Exact batch geometry on NumPy arrays.

Every classification is the answer of real arithmetic on the given float32 or float64 values.
Points are (n, 2) or (n, 3) arrays, or tables, geometries or Arrow data, and a single point
broadcasts. `threads=0`, the default, uses all cores, and no call holds the GIL while it computes.

>>> square = Polygon([(0, 0), (4, 0), (4, 4), (0, 4)])
>>> square.locate([1, 4, 5], [1, 1, 1])
array([ 1,  0, -1], dtype=int8)
"""

from . import _elementwise, _native
from ._box_set import BoxSet
from ._crop import CloudFilter, Disc, contains, count, select
from ._elementwise import *  # noqa: F403
from ._enums import (
    BoundaryRule,
    CircleRelation,
    FillRule,
    IndexKind,
    Location,
    Surface,
    UpAxis,
    Winding,
)
from ._layer import Layer, read
from ._load import load
from ._measures import bounds, gather, is_convex, signed_area, winding
from ._navmesh import NavMesh
from ._point_set import PointSet
from ._polygon import Polygon
from ._polygon_set import PolygonSet
from ._predicates import in_convex, orientation, side, within_radius
from ._results import (
    Bounds,
    BoxMatches,
    Closest,
    Crossings,
    Ground,
    Matches,
    MeshClosest,
    MeshRaycast,
    Move,
    Nearest,
    NearestPolygon,
    OpenEdge,
    Raycast,
    Sweep,
)
from ._runtime import active_isa, available_isas, available_threads, force_isa
from ._sjoin import sjoin
from ._triangle_mesh import TriangleMesh
from ._vectors import rigid, rotate, transform
from ._warnings import InputWarning

__version__: str = _native.version()

__all__ = [
    "BoundaryRule",
    "Bounds",
    "BoxMatches",
    "BoxSet",
    "CircleRelation",
    "Closest",
    "CloudFilter",
    "Crossings",
    "Disc",
    "FillRule",
    "Ground",
    "IndexKind",
    "InputWarning",
    "Layer",
    "Location",
    "Matches",
    "MeshClosest",
    "MeshRaycast",
    "Move",
    "NavMesh",
    "Nearest",
    "NearestPolygon",
    "OpenEdge",
    "PointSet",
    "Polygon",
    "PolygonSet",
    "Raycast",
    "Surface",
    "Sweep",
    "TriangleMesh",
    "UpAxis",
    "Winding",
    "active_isa",
    "available_isas",
    "available_threads",
    "bounds",
    "contains",
    "count",
    "force_isa",
    "gather",
    "in_convex",
    "is_convex",
    "load",
    "orientation",
    "read",
    "rigid",
    "rotate",
    "select",
    "side",
    "signed_area",
    "sjoin",
    "transform",
    "winding",
    "within_radius",
]
__all__ += _elementwise.__all__

# Pickles then name only what is public, so the private modules are free to change.
for _name in __all__:
    globals()[_name].__module__ = __name__
