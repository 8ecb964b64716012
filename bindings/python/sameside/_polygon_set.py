"""Many polygons: which of them hold each point."""

from collections.abc import Collection, Iterator
from math import inf
from typing import Any, cast

import numpy as np

from . import _arrow, _native
from ._batch import Batch, numbers
from ._call import INDEX, NUMBER, POINT, run_parts, slices
from ._enums import BoundaryRule, FillRule, IndexKind, Surface
from ._matching import Matcher, check_rows
from ._options import choice, number, thread_count
from ._outlined import Outlined, build_options
from ._results import Matches, NearestPolygon
from ._types import Counts, GeometryLike, Indices, NumbersLike, PointsLike


class PolygonSet(Outlined):
    """Numbered polygons, which may overlap, nest or leave gaps. Threads may share it.

    `geometries` is a sequence of what `Polygon` takes, a GeoSeries or GeoDataFrame, a GeoJSON
    feature collection, or an Arrow column or table of GeoArrow or WKB. A null or empty one keeps
    its index and contains nothing. With offsets it is all the vertices: `ring_offsets` cut them
    into rings, and `polygon_offsets` cut those into polygons.

    Options and points are as for `Polygon`. For distances and casts, its inside is the union.
    With `within`, a polygon matches each point whose exact signed distance to it is at most that.
    """

    _index: _native.PolygonSet
    _unites_members = False

    def __init__(
        self,
        geometries: GeometryLike,
        ring_offsets: NumbersLike | None = None,
        polygon_offsets: NumbersLike | None = None,
        *,
        fill_rule: FillRule | str = FillRule.even_odd,
        expected_points: int | None = None,
        index: IndexKind | str = IndexKind.automatic,
        edge_tree: bool = True,
        surface: Surface | str | None = None,
        threads: int = 0,
    ) -> None:
        options = build_options(fill_rule, expected_points, index, edge_tree, surface)
        name = "geometries"
        if ring_offsets is None and polygon_offsets is None:
            self._start_from_geometry(geometries, name, options, threads)
        elif ring_offsets is None or polygon_offsets is None:
            raise TypeError("ring_offsets and polygon_offsets go together")
        else:
            self._start_from_offsets(
                geometries, name, ring_offsets, polygon_offsets, options, threads
            )

    @property
    def polygon_count(self) -> int:
        """How many polygons it has, null and empty ones included. Also `len(polygons)`."""
        return self._index.polygon_count() if self._features is None else self._features.total

    def __len__(self) -> int:
        return self.polygon_count

    def __repr__(self) -> str:
        return f"<sameside.PolygonSet: {len(self)} polygons, {self.vertex_count} vertices>"

    def _rules(self, boundary: object, within: object) -> dict[str, Any]:
        rule = choice(boundary, BoundaryRule, "boundary")
        margin = within if type(within) is float and within == 0 else number(within, "within")
        if margin != 0 and rule is not BoundaryRule.closed:
            raise ValueError("within: a margin includes its boundary, so leave out `boundary`")
        if margin != 0:
            self._advise_on_distances()
        return {"boundary": rule, "distance": margin}

    def find(
        self,
        x: PointsLike,
        y: NumbersLike | None = None,
        *,
        boundary: BoundaryRule | str = BoundaryRule.closed,
        within: float = 0.0,
        threads: int = 0,
    ) -> Indices:
        """The lowest index of a polygon that contains each point, or -1."""
        if (
            type(x) is type(y) is float
            and self._features is None
            and boundary is BoundaryRule.closed
            and within == threads == 0
        ):
            return cast("Indices", np.int32(self._index.find_one(x, y)))
        found: Indices = self._each("find", x, y, INDEX, threads, **self._rules(boundary, within))
        return found

    def find_all(
        self,
        x: PointsLike,
        y: NumbersLike | None = None,
        *,
        boundary: BoundaryRule | str = BoundaryRule.closed,
        within: float = 0.0,
        threads: int = 0,
    ) -> Matches:
        """Every match, ordered by point and then by polygon."""
        batch = self._watched(x, y)
        check_rows(batch)
        pieces = list(self._matches(batch, self._rules(boundary, within), threads))
        rows = [piece.point + np.uint32(first) if first else piece.point for first, piece in pieces]
        return Matches(_arrow.joined(rows), _arrow.joined([piece.polygon for _, piece in pieces]))

    def count(
        self,
        x: PointsLike,
        y: NumbersLike | None = None,
        *,
        boundary: BoundaryRule | str = BoundaryRule.closed,
        within: float = 0.0,
        threads: int = 0,
    ) -> Counts:
        """How many points each polygon contains."""
        batch = self._watched(x, y)
        if self._features is None:
            matcher = Matcher(self._index, [batch], threads, self._rules(boundary, within))
            return matcher.count_each("count", len(self))
        counts = np.zeros(len(self), np.int64)
        for _, piece in self._matches(batch, self._rules(boundary, within), threads):
            counts += np.bincount(piece.polygon, minlength=len(self))
        return counts

    def nearest(
        self,
        x: PointsLike,
        y: NumbersLike | None = None,
        max_distance: NumbersLike = inf,
        *,
        outputs: Collection[str] | None = None,
        threads: int = 0,
    ) -> NearestPolygon:
        """The polygon that `find` gives, at 0, or else the nearest one within `max_distance`."""
        self._advise_on_distances()
        batches = [self._watched(x, y), numbers(max_distance, "max_distance")]
        parts = (INDEX, NUMBER, POINT)
        found = run_parts("nearest", batches, NearestPolygon, parts, outputs, threads, self._index)
        return found._replace(polygon=self._feature_of(found.polygon))

    def _matches(
        self, batch: Batch, rules: dict[str, Any], threads: object
    ) -> Iterator[tuple[int, Matches]]:
        """For each slice of the points: where it starts, and its matches."""
        count = thread_count(threads)
        for part, inputs in slices([batch], batch.size, always=self._features is not None):
            room, total = -1, part.stop - part.start
            if (step := total // 512) > 16:
                # A sample says how deep the polygons lie, so that one pass nearly always has room.
                sample = [tuple(axis[::step] for axis in axes) for axes in inputs]
                unwritten = [(np.empty(0, np.uint32),), (np.empty(0, np.int32),)]
                matches = _native.run("find_all", self._index, sample, unwritten, 1, **rules)
                total = max(total, matches * step * 9 // 8)
            while total > room:
                room = total
                rows, polygons = np.empty(room, np.uint32), np.empty(room, np.int32)
                total = _native.run(
                    "find_all", self._index, inputs, [(rows,), (polygons,)], count, **rules
                )
            rows.resize(total, refcheck=False)
            polygons.resize(total, refcheck=False)
            polygons = self._feature_of(polygons)
            if self._features is not None:
                # A point in two members of one feature is in that feature once.
                is_new = np.ones(total, bool)
                is_new[1:] = (rows[1:] != rows[:-1]) | (polygons[1:] != polygons[:-1])
                rows, polygons = rows[is_new], polygons[is_new]
            yield part.start, Matches(rows, polygons)
