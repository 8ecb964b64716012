"""What a Polygon and a PolygonSet share: how they are built, and the queries on their edges."""

from collections.abc import Collection
from typing import Any

import numpy as np

from . import _native, _options
from ._batch import PLANE, Batch, alike, numbers, points_or_axes, vertices
from ._call import FLAG, INDEX, NUMBER, POINT, run, run_parts, vertices_called
from ._enums import FillRule, IndexKind
from ._outlines import Outlines, offsets_of
from ._results import Closest, Raycast
from ._shape import Shape
from ._types import Array, Flags, Floats, Indices, NumbersLike, PointsLike
from ._warnings import warn

_MANY_POINTS = 2**64 - 1


def build_options(
    fill_rule: object, expected_points: object, index: object, edge_tree: object
) -> dict[str, Any]:
    if expected_points is not None:
        expected_points = _options.whole_number(expected_points, "expected_points", default=0)
    return {
        "fill_rule": _options.choice(fill_rule, FillRule, "fill_rule").name,
        "expected_points": expected_points,
        "index": _options.choice(index, IndexKind, "index").name,
        "edge_tree": _options.flag(edge_tree, "edge_tree"),
    }


class Outlined(Shape):
    """Its arrays are x, y, ring_offsets, and the offsets that cut rings into members and members
    into features. The library's polygons are the members.
    """

    _index: _native.Polygon | _native.PolygonSet
    # The feature of each member, then -1 so that -1 stays -1. None if they are the same.
    _feature_of: Indices | None = None

    def _start_from_outlines(self, outlines: Outlines, name: str, options: dict[str, Any]) -> None:
        arrays = {
            "x": np.array(outlines.x, np.float64),
            "y": np.array(outlines.y, np.float64),
            "ring_offsets": offsets_of(outlines.ring_sizes),
            "polygon_offsets": offsets_of(outlines.member_sizes),
            "feature_offsets": offsets_of(outlines.feature_sizes),
        }
        self._start_and_advise(arrays, name, options)
        if outlines.skipped > 0:
            warn(f"{name}: points and lines are not polygons; skipped {outlines.skipped}")

    def _start_from_offsets(
        self, value: object, name: str, rings: object, polygons: object, options: dict[str, Any]
    ) -> None:
        x, y = (np.array(axis, np.float64) for axis in vertices(value, name, PLANE).columns)
        ring_offsets = _options.offsets(rings, "ring_offsets")
        if polygons is None:
            polygons = [0, max(len(ring_offsets) - 1, 0)]
        polygon_offsets = _options.offsets(polygons, "polygon_offsets")
        arrays = {
            "x": x,
            "y": y,
            "ring_offsets": ring_offsets,
            "polygon_offsets": polygon_offsets,
            "feature_offsets": np.arange(len(polygon_offsets) or 1, dtype=np.int64),
        }
        for key in "ring_offsets", "polygon_offsets":
            # As in a slice of GeoArrow, they count from the first.
            offsets = arrays[key]
            arrays[key] = offsets - offsets[0] if len(offsets) > 0 else np.zeros(1, np.int64)
        self._start_and_advise(arrays, name, options)

    def _start_and_advise(
        self, arrays: dict[str, Array], name: str, options: dict[str, Any]
    ) -> None:
        try:
            with vertices_called(name):
                self._start(arrays, options)
        except ValueError as error:
            raise ValueError(f"{error}{self._place_of_fault(str(error))}") from None
        if advice := _native.advise_on_outlines(self._parts()):
            warn(f"{name}: {advice}")

    def _place_of_fault(self, message: str) -> str:
        """Among many polygons, a bad vertex's index alone is little help."""
        arrays = self._arrays
        if "NaN or infinite" not in message or len(arrays["feature_offsets"]) <= 2:
            return ""
        place = np.argmin(np.isfinite(arrays["x"]) & np.isfinite(arrays["y"]))
        for key in "ring_offsets", "polygon_offsets", "feature_offsets":
            place = np.searchsorted(arrays[key], place, side="right") - 1
        return f", in polygon {place}"

    def _parts(self) -> list[tuple[Array, ...]]:
        return [(self._arrays["x"], self._arrays["y"]), (self._arrays["ring_offsets"],)]

    def _native_options(self) -> tuple[int, int, int, bool]:
        options = self._options
        expected = (
            _MANY_POINTS if options["expected_points"] is None else options["expected_points"]
        )
        return self.fill_rule, expected, IndexKind[options["index"]], options["edge_tree"]

    def _build_index(self, polygon_offsets: Array | None) -> None:
        if polygon_offsets is None:
            self._index = _native.Polygon.build(self._parts(), *self._native_options())
        else:
            parts = [*self._parts(), (polygon_offsets,)]
            self._index = _native.PolygonSet.build(parts, *self._native_options())
        x, y = self._arrays["x"], self._arrays["y"]
        low = [float(axis.min(initial=np.inf)) for axis in (x, y)]
        self._box = (*low, *(float(axis.max(initial=-np.inf)) for axis in (x, y)))

    def _watched(self, x: object, y: object) -> Batch:
        """The points of a query. One point alone is no sign of a mistake."""
        batch = points_or_axes(x, y)
        if batch.size > 1 and (advice := _native.advise_on_points(*batch.columns, *self._box)):
            warn(advice)
        return batch

    def _features(self, members: Indices) -> Indices:
        return members if self._feature_of is None or members is None else self._feature_of[members]

    @property
    def vertices(self) -> Floats:
        """A copy of the vertices, ring after ring, as (n, 2). An `edge` is a row of it."""
        return np.stack([self._arrays["x"], self._arrays["y"]], axis=1)

    @property
    def vertex_count(self) -> int:
        """How many vertices it was built from."""
        return len(self._arrays["x"])

    @property
    def ring_count(self) -> int:
        """How many rings it was built from."""
        return len(self._arrays["ring_offsets"]) - 1

    @property
    def fill_rule(self) -> FillRule:
        """Which points the rings fill."""
        return FillRule[self._options["fill_rule"]]

    @property
    def index_kind(self) -> IndexKind:
        """The index that was built: never `automatic`."""
        return IndexKind(self._index.index_kind())

    def closest_point(
        self,
        x: PointsLike,
        y: NumbersLike | None = None,
        *,
        outputs: Collection[str] | None = None,
        threads: int = 0,
    ) -> Closest:
        """The closest point of any edge, from inside as from outside."""
        batches, parts = [self._watched(x, y)], (POINT, NUMBER, INDEX, INDEX)
        found = run_parts("closest_point", batches, Closest, parts, outputs, threads, self._index)
        return found._replace(polygon=self._features(found.polygon))

    def signed_distance(
        self, x: PointsLike, y: NumbersLike | None = None, *, threads: int = 0
    ) -> Floats:
        """The distance to the closest edge: negative inside, and zero exactly on an edge."""
        return run("signed_distance", [self._watched(x, y)], NUMBER, threads, self._index)

    def within_distance(
        self,
        x: PointsLike,
        y: NumbersLike | None = None,
        margin: NumbersLike | None = None,
        *,
        threads: int = 0,
    ) -> Flags:
        """Whether the exact signed distance is at most `margin`: one number, or one a point.

        Call it as `(points, margin)` or `(x, y, margin)`. A negative margin shrinks the shape.
        """
        if margin is None:
            batches = [self._watched(x, None), numbers(y, "margin")]
            if not batches[0].shape and batches[1].size == 2:
                raise TypeError("margin: is missing after x and y; for one point, name it")
        else:
            batches = [self._watched(x, y), numbers(margin, "margin")]
        return run("within_distance", batches, FLAG, threads, self._index)

    def clamp_inside(
        self, x: PointsLike, y: NumbersLike | None = None, *, threads: int = 0
    ) -> Floats:
        """Each point itself if it is contained, or else a contained one next to the closest."""
        return run("clamp_inside", [self._watched(x, y)], POINT, threads, self._index)

    def raycast(
        self,
        origin: PointsLike,
        direction: PointsLike,
        *,
        outputs: Collection[str] | None = None,
        threads: int = 0,
    ) -> Raycast:
        """The first edge that each ray hits, from inside or outside. Grazing is a hit."""
        batches = alike(PLANE, origin=origin, direction=direction)
        parts = (FLAG, NUMBER, POINT, INDEX, INDEX)
        found = run_parts("raycast", batches, Raycast, parts, outputs, threads, self._index)
        return found._replace(polygon=self._features(found.polygon))

    def line_of_sight(self, source: PointsLike, target: PointsLike, *, threads: int = 0) -> Flags:
        """Whether the segment between the two points touches no edge."""
        batches = alike(PLANE, source=source, target=target)
        return run("line_of_sight", batches, FLAG, threads, self._index)
