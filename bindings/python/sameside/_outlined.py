"""What a Polygon and a PolygonSet share: how they are built, and the queries on their edges."""

from collections.abc import Collection
from math import inf
from typing import Any, ClassVar

import numpy as np

from . import _arrow, _native, _options
from ._batch import PLANE, Batch, alike, numbers, points_or_axes, poses, vertices
from ._call import FLAG, INDEX, NUMBER, POINT, Output, run, run_parts, vertices_called
from ._crossings import crossings
from ._declared import Declared, declared_by
from ._enums import FillRule, IndexKind, Surface
from ._features import Features, features_of, metadata_of
from ._grids import is_grid, on_grid
from ._outlines import offsets_of, read_features, read_union
from ._results import Closest, Crossings, Raycast, Sweep
from ._shape import Shape
from ._types import Array, Flags, Floats, Indices, NumbersLike, PointsLike
from ._warnings import warn

_MANY_POINTS = 2**64 - 1


def build_options(
    fill_rule: object, expected_points: object, index: object, edge_tree: object, surface: object
) -> dict[str, Any]:
    if expected_points is not None:
        expected_points = _options.whole_number(expected_points, "expected_points", default=0)
    return {
        "fill_rule": _options.choice(fill_rule, FillRule, "fill_rule").name,
        "expected_points": expected_points,
        "index": _options.choice(index, IndexKind, "index").name,
        "edge_tree": _options.flag(edge_tree, "edge_tree"),
        "surface": None if surface is None else _options.choice(surface, Surface, "surface").name,
    }


def _place_of_fault(arrays: dict[str, Array], message: str) -> str:
    """Among many polygons, a bad vertex's index alone is little help."""
    if "NaN or infinite" not in message or len(arrays["feature_offsets"]) <= 2:
        return ""
    place = np.argmin(np.isfinite(arrays["x"]) & np.isfinite(arrays["y"]))
    for key in "ring_offsets", "polygon_offsets", "feature_offsets":
        place = np.searchsorted(arrays[key], place, side="right") - 1
    return f", in polygon {place}"


class Outlined(Shape):
    """It is built from x, y, ring_offsets, and the offsets that cut rings into members and members
    into features. The library's polygons are the members.
    """

    _index: _native.Polygon | _native.PolygonSet
    # None if each member is a feature.
    _features: Features | None
    # Whether all the members are one region.
    _unites_members: ClassVar[bool]
    # What is known of the coordinates, for warnings alone.
    _declared = Declared()
    _may_advise_surface = True

    def _start_from_geometry(
        self, value: object, name: str, options: dict[str, Any], threads: object
    ) -> None:
        value = _arrow.settled(value, name)
        outlines = (read_union if self._unites_members else read_features)(value, name)
        self._declared = declared_by(value)
        if options["surface"] is None and self._declared.is_spherical:
            options["surface"] = Surface.sphere.name
        arrays = {
            "x": np.asarray(outlines.x, np.float64),
            "y": np.asarray(outlines.y, np.float64),
            "ring_offsets": offsets_of(outlines.ring_sizes),
            "polygon_offsets": offsets_of(outlines.member_sizes),
            "feature_offsets": offsets_of(outlines.feature_sizes),
        }
        self._build_and_advise(arrays, name, options, threads)
        if outlines.skipped > 0:
            warn(f"{name}: points and lines are not polygons; skipped {outlines.skipped}")

    def _start_from_offsets(
        self,
        value: object,
        name: str,
        rings: object,
        polygons: object,
        options: dict[str, Any],
        threads: object,
    ) -> None:
        x, y = (np.asarray(axis, np.float64) for axis in vertices(value, name, PLANE).columns)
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
        self._build_and_advise(arrays, name, options, threads)

    def _build_and_advise(
        self, arrays: dict[str, Array], name: str, options: dict[str, Any], threads: object
    ) -> None:
        try:
            with vertices_called(name):
                self._build(arrays, options, _options.thread_count(threads))
        except ValueError as error:
            if "latitude" in str(error) and np.abs(arrays["x"]).max() > 1000:
                raise ValueError(
                    f"{name}: these look projected, and a surface takes degrees; "
                    "without it, distances are in their own units"
                ) from None
            raise ValueError(f"{error}{_place_of_fault(arrays, str(error))}") from None
        self._may_advise_surface = options["surface"] is None
        # No edge of a narrower shape can span half the world.
        if self._may_advise_surface and self._box[2] - self._box[0] > 180:
            x, y, offsets, _ = self._index.closed_rings()
            if advice := _native.advise_on_outlines([(x, y), (offsets.astype(np.uint64),)]):
                self._advise(f"{name}: {advice}")

    def _advise(self, advice: str) -> None:
        """It names the surface once, and not at all if one was chosen."""
        if "surface=" in advice:
            if not self._may_advise_surface:
                return
            self._may_advise_surface = False
        warn(advice)

    def _advise_on_distances(self) -> None:
        if self._declared.is_geographic:
            self._advise('distances and margins are in degrees; for metres, give surface="lonlat"')

    def _build(self, arrays: dict[str, Array], options: dict[str, Any], threads: int) -> None:
        members, features = arrays["polygon_offsets"], arrays["feature_offsets"]
        sizes = np.diff(features)
        kind: type[_native.Polygon | _native.PolygonSet] = _native.PolygonSet
        parts: list[tuple[Any, ...]] = [(arrays["x"], arrays["y"]), (arrays["ring_offsets"],)]
        if sizes.max(initial=0) > 1:
            parts += [(members,), (metadata_of(sizes, self._unites_members),)]
        elif self._unites_members:
            kind = _native.Polygon
        else:
            parts += [(members[features],)]
        fill_rule, index = FillRule[options["fill_rule"]], IndexKind[options["index"]]
        expected = (
            _MANY_POINTS if options["expected_points"] is None else options["expected_points"]
        )
        surface = Surface[options.get("surface") or "plane"]
        self._adopt(
            kind.build(parts, fill_rule, expected, index, options["edge_tree"], threads, surface)
        )

    def _adopt(self, index: _native.Polygon | _native.PolygonSet) -> None:
        self._index = index
        self._box = index.box()
        self._surface = index.surface()
        self._features = features_of(index) if isinstance(index, _native.PolygonSet) else None

    def _watched(self, x: object, y: object) -> Batch:
        """The points of a query. One point alone is no sign of a mistake."""
        batch = points_or_axes(x, y)
        x, y = batch.columns
        if batch.size > 1 and (advice := _native.advise_on_points(x, y, *self._box, self._surface)):
            self._advise(advice)
        return batch

    def _each(
        self, kernel: str, x: Any, y: Any, output: Output, threads: object, **settings: Any
    ) -> Any:
        """One answer for each point, in the form of the points."""
        if is_grid(x, y):
            return on_grid(lambda x, y: self._each(kernel, x, y, output, threads, **settings), x, y)
        found = run(kernel, [self._watched(x, y)], output, threads, self._index, **settings)
        return self._feature_of(found) if output is INDEX else found

    def _feature_of(self, members: Indices) -> Indices:
        if self._features is None or members is None:
            return members
        return self._features.of_polygon[members]

    @property
    def vertices(self) -> Floats:
        """A copy of the vertices, ring after ring, as (n, 2). An `edge` is a row of it."""
        x, y, offsets, _ = self._index.closed_rings()
        return np.delete(np.stack([x, y], axis=1), offsets[1:] - 1, axis=0)

    @property
    def vertex_count(self) -> int:
        """How many vertices it was built from."""
        return self._index.vertex_count()

    @property
    def ring_count(self) -> int:
        """How many rings it was built from."""
        return self._index.ring_count()

    @property
    def fill_rule(self) -> FillRule:
        """Which points the rings fill."""
        return FillRule(self._index.options()[0])

    @property
    def surface(self) -> Surface:
        """What the coordinates mean."""
        return Surface(self._surface)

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
        self._advise_on_distances()
        batches, parts = [self._watched(x, y)], (POINT, NUMBER, INDEX, INDEX)
        found = run_parts("closest_point", batches, Closest, parts, outputs, threads, self._index)
        return found._replace(polygon=self._feature_of(found.polygon))

    def signed_distance(
        self, x: PointsLike, y: NumbersLike | None = None, *, threads: int = 0
    ) -> Floats:
        """The distance to the closest edge: negative inside, and zero exactly on an edge."""
        self._advise_on_distances()
        distances: Floats = self._each("signed_distance", x, y, NUMBER, threads)
        return distances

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
        self._advise_on_distances()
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
        t_min: NumbersLike = 0.0,
        t_max: NumbersLike = inf,
        outputs: Collection[str] | None = None,
        threads: int = 0,
    ) -> Raycast:
        """The first edge that each ray hits, from inside or outside. Grazing is a hit.

        Only the part of `origin + t * direction` from `t_min` to `t_max` counts, both included.
        """
        batches = alike(PLANE, origin=origin, direction=direction)
        batches += [numbers(t_min, "t_min"), numbers(t_max, "t_max")]
        parts = (FLAG, NUMBER, POINT, INDEX, INDEX)
        found = run_parts("raycast", batches, Raycast, parts, outputs, threads, self._index)
        return found._replace(polygon=self._feature_of(found.polygon))

    def line_of_sight(self, source: PointsLike, target: PointsLike, *, threads: int = 0) -> Flags:
        """Whether the segment between the two points touches no edge."""
        batches = alike(PLANE, source=source, target=target)
        return run("line_of_sight", batches, FLAG, threads, self._index)

    def sweep(
        self,
        start: PointsLike,
        end: PointsLike,
        radius: NumbersLike,
        *,
        outputs: Collection[str] | None = None,
        threads: int = 0,
    ) -> Sweep:
        """The first contact with any edge of a disc whose centre goes from `start` to `end`.

        An edge that the disc touches at the start is hit only if the disc moves closer to it.
        """
        batches = [*alike(PLANE, start=start, end=end), numbers(radius, "radius")]
        parts = (FLAG, NUMBER, POINT, POINT, INDEX, INDEX)
        found = run_parts("sweep", batches, Sweep, parts, outputs, threads, self._index)
        return found._replace(polygon=self._feature_of(found.polygon))

    def slide(
        self, start: PointsLike, end: PointsLike, radius: NumbersLike, *, threads: int = 0
    ) -> Floats:
        """Where each disc ends up, sliding along walls. If it started clear, it ends clear."""
        batches = [*alike(PLANE, start=start, end=end), numbers(radius, "radius")]
        return run("slide", batches, POINT, threads, self._index)

    def overlaps(
        self,
        footprint: PointsLike,
        x: PointsLike,
        y: NumbersLike | None = None,
        heading: NumbersLike = 0.0,
        *,
        threads: int = 0,
    ) -> Flags:
        """Whether a ring, turned by `heading` radians and moved to x, y, meets the filled shape."""
        return run("overlaps", poses(footprint, x, y, heading), FLAG, threads, self._index)

    def crossings(self, start: PointsLike, end: PointsLike, *, threads: int = 0) -> Crossings:
        """Every entry and exit along each segment, in order, under the half-open rule."""
        ends = alike(PLANE, start=start, end=end)
        return crossings(self._index, self._features, ends, _options.thread_count(threads))
