"""One region, prepared for many queries."""

from functools import cached_property, partial
from itertools import pairwise
from typing import Any, cast

import numpy as np

from . import _native, _options
from ._batch import Batch
from ._call import CODE, FLAG, INDEX, run
from ._enums import BoundaryRule, FillRule, IndexKind, Surface
from ._grids import is_grid, on_grid
from ._matching import MaskMatcher, Matcher, match_settings, threshold_of
from ._outlined import Outlined, build_options
from ._types import Array, Codes, Flags, GeometryLike, NumbersLike, PointsLike, Rows

# The answers for one point, indexed by its location: 0, 1 or -1.
_CODES: tuple[Any, ...] = (np.int8(0), np.int8(1), np.int8(-1))
_FLAGS: tuple[Any, ...] = (np.True_, np.True_, np.False_)
_CLOSED = BoundaryRule.closed


class Polygon(Outlined):
    """A region with an index. It is immutable, so threads may share it.

    `geometry` is a Shapely or `__geo_interface__` object, WKB, WKT, an (n, 2) array, or a list of
    rings. With `ring_offsets` it is all the vertices, which those cut into rings as in GeoArrow.
    A geometry collection, or a column or list of geometries, is the union of its polygons.

    Shells, holes and parts are all just rings: either winding, closed or not, self-crossing or
    collapsed. `expected_points`, `index`, `edge_tree` and `threads` change only speed and memory.
    `surface` is the plane, unless the data declares spherical edges.

    Queries take points, or their x and their y. A point that is NaN, infinite or null is outside,
    and matches nothing even when inverted.
    """

    _unites_members = True

    def __init__(
        self,
        geometry: GeometryLike,
        ring_offsets: NumbersLike | None = None,
        *,
        fill_rule: FillRule | str = FillRule.even_odd,
        expected_points: int | None = None,
        index: IndexKind | str = IndexKind.automatic,
        edge_tree: bool = True,
        surface: Surface | str | None = None,
        threads: int = 0,
    ) -> None:
        options = build_options(fill_rule, expected_points, index, edge_tree, surface)
        if ring_offsets is None:
            self._start_from_geometry(geometry, "geometry", options, threads)
        else:
            self._start_from_offsets(geometry, "geometry", ring_offsets, None, options, threads)

    def _adopt(self, index: _native.Polygon | _native.PolygonSet) -> None:
        super()._adopt(index)
        self._is_union = isinstance(index, _native.PolygonSet)

    def __repr__(self) -> str:
        return f"<sameside.Polygon: {self.ring_count} rings, {self.vertex_count} vertices>"

    @cached_property
    def _members(self) -> list[_native.Polygon]:
        """Each as a polygon of its own, which is what a crop takes."""
        if isinstance(self._index, _native.Polygon):
            return [self._index]
        x, y, ring_offsets, first_rings = self._index.closed_rings()
        members = []
        for first, last in pairwise(first_rings.tolist()):
            offsets = ring_offsets[first : last + 1].astype(np.int64)
            axes = tuple(axis[offsets[0] : offsets[-1]] for axis in (x, y))
            members.append(
                _native.Polygon.build([axes, (offsets,)], *self._index.options(), 1, self._surface)
            )
        return members

    def _in_any(self, batch: Batch, boundary: int, threads: object) -> Flags:
        return run("find", [batch], INDEX, threads, self._index, boundary=boundary) >= 0

    def _matcher(
        self, x: object, y: object, boundary: object, invert: object, threads: object
    ) -> Matcher | MaskMatcher:
        batch, settings = self._watched(x, y), match_settings(boundary, invert)
        if not self._is_union:
            return Matcher(self._index, [batch], threads, settings)

        def mask() -> Flags:
            found = self._in_any(batch, settings["boundary"], threads)
            if not settings["invert"]:
                return found
            finite: Flags = np.isfinite(batch.columns[0]) & np.isfinite(batch.columns[1])
            if self._surface:
                finite &= np.abs(batch.columns[1]) <= 90
            return ~found & np.reshape(finite, batch.shape)

        return MaskMatcher(batch, mask)

    def locate(self, x: PointsLike, y: NumbersLike | None = None, *, threads: int = 0) -> Codes:
        """Codes of `Location`: 1 inside, -1 outside, 0 on any edge, a buried one included.

        In a union of several geometries, a point that is inside any of them is inside.
        """
        if type(x) is type(y) is float and threads == 0 and type(self._index) is _native.Polygon:
            return cast("Codes", _CODES[self._index.locate_one(x, y)])
        if is_grid(x, y):
            return on_grid(partial(self.locate, threads=threads), x, y)
        batch = self._watched(x, y)
        if not self._is_union:
            return run("locate", [batch], CODE, threads, self._index)
        touched = self._in_any(batch, BoundaryRule.closed, threads).astype(np.int8)
        inside = self._in_any(batch, BoundaryRule.open, threads)
        return touched + inside - np.int8(1)

    def contains(
        self,
        x: PointsLike,
        y: NumbersLike | None = None,
        *,
        boundary: BoundaryRule | str = BoundaryRule.closed,
        invert: bool = False,
        packed: bool = False,
        threads: int = 0,
    ) -> Array:
        """Whether each point is contained or, with `invert`, is finite and is not.

        `packed` gives uint8 in place of bool, as in Arrow: point i is bit i % 8 of byte i // 8.
        """
        if (
            type(x) is type(y) is float
            and type(self._index) is _native.Polygon
            and boundary is _CLOSED
            and invert is packed is False
            and threads == 0
        ):
            return cast("Array", _FLAGS[self._index.locate_one(x, y)])
        if packed is False and is_grid(x, y):
            return on_grid(
                partial(self.contains, boundary=boundary, invert=invert, threads=threads), x, y
            )
        if packed is False and invert is False and not self._is_union:
            rule = _options.choice(boundary, BoundaryRule, "boundary")
            return run("contains", [self._watched(x, y)], FLAG, threads, self._index, boundary=rule)
        matcher = self._matcher(x, y, boundary, invert, threads)
        return matcher.packed() if _options.flag(packed, "packed") else matcher.contains()

    def count(
        self,
        x: PointsLike,
        y: NumbersLike | None = None,
        *,
        boundary: BoundaryRule | str = BoundaryRule.closed,
        invert: bool = False,
        threshold: int | None = None,
        threads: int = 0,
    ) -> int:
        """How many points `contains` accepts. With `threshold`, it stops there."""
        return self._matcher(x, y, boundary, invert, threads).count(threshold_of(threshold))

    def select(
        self,
        x: PointsLike,
        y: NumbersLike | None = None,
        *,
        boundary: BoundaryRule | str = BoundaryRule.closed,
        invert: bool = False,
        threads: int = 0,
    ) -> Rows:
        """The indices of the points that `contains` accepts, ascending."""
        return self._matcher(x, y, boundary, invert, threads).select()
