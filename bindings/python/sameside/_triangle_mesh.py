"""Triangles in space: solids, and anything that rays hit."""

from collections.abc import Collection
from math import inf
from typing import Any

from . import _native, _options
from ._batch import SPACE, Batch, alike, numbers
from ._batch import points as points_of
from ._call import CODE, FLAG, INDEX, NUMBER, POINT, run, run_parts
from ._enums import BoundaryRule
from ._faces import mesh_arrays, mesh_parts
from ._matching import Matcher, match_settings, threshold_of
from ._results import MeshClosest, MeshRaycast, OpenEdge
from ._shape import Shape
from ._types import Array, Codes, Flags, Floats, NumbersLike, PointsLike, Rows


class TriangleMesh(Shape):
    """Faces in space, wound either way, with an index. It is immutable, so threads may share it.

    `vertices` is (n, 3). `faces` has a row of indices for each face, which is a fan of triangles;
    or it is flat, and is cut into triangles or by `face_offsets`. Whatever asks about the inside
    needs a closed mesh.
    """

    _index: _native.TriangleMesh

    def __init__(
        self,
        vertices: PointsLike,
        faces: NumbersLike,
        face_offsets: NumbersLike | None = None,
        *,
        indexed: bool = True,
        threads: int = 0,
    ) -> None:
        arrays = mesh_arrays(vertices, faces, face_offsets, "faces")
        options = {"indexed": _options.flag(indexed, "indexed")}
        self._build(arrays, options, _options.thread_count(threads))

    def _build(self, arrays: dict[str, Array], options: dict[str, Any], threads: int) -> None:
        self._adopt(_native.TriangleMesh.build(mesh_parts(arrays), options["indexed"], threads))

    def __repr__(self) -> str:
        state = "closed" if self.is_closed else "open"
        return f"<sameside.TriangleMesh: {self.face_count} faces, {state}>"

    @property
    def face_count(self) -> int:
        """How many faces it was built from."""
        return self._index.face_count()

    @property
    def open_edge(self) -> OpenEdge | None:
        """An edge that an odd number of faces use, or None."""
        edge = OpenEdge(*self._index.open_edge())
        return edge if edge.face >= 0 else None

    @property
    def is_closed(self) -> bool:
        """Whether every edge, by position, is used an even number of times."""
        return self.open_edge is None

    def _in_solid(self, points: object) -> Batch:
        if edge := self.open_edge:
            raise ValueError(
                f"the mesh is not closed, so it has no inside: an odd number of faces use the edge "
                f"from {edge.start} to {edge.end} of face {edge.face}"
            )
        return points_of(points, "points", SPACE)

    def _matcher(self, points: object, boundary: object, invert: object, threads: int) -> Matcher:
        settings = match_settings(boundary, invert)
        return Matcher(self._index, [self._in_solid(points)], threads, settings)

    def locate(self, points: PointsLike, *, threads: int = 0) -> Codes:
        """Codes of `Location`: 1 inside, -1 outside, and 0 on any face."""
        return run("locate", [self._in_solid(points)], CODE, threads, self._index)

    def contains(
        self,
        points: PointsLike,
        *,
        boundary: BoundaryRule | str = BoundaryRule.closed,
        invert: bool = False,
        packed: bool = False,
        threads: int = 0,
    ) -> Array:
        """Whether each point is contained. The options are those of `Polygon.contains`."""
        matcher = self._matcher(points, boundary, invert, threads)
        return matcher.packed() if _options.flag(packed, "packed") else matcher.contains()

    def count(
        self,
        points: PointsLike,
        *,
        boundary: BoundaryRule | str = BoundaryRule.closed,
        invert: bool = False,
        threshold: int | None = None,
        threads: int = 0,
    ) -> int:
        """How many points `contains` accepts. With `threshold`, it stops there."""
        return self._matcher(points, boundary, invert, threads).count(threshold_of(threshold))

    def select(
        self,
        points: PointsLike,
        *,
        boundary: BoundaryRule | str = BoundaryRule.closed,
        invert: bool = False,
        threads: int = 0,
    ) -> Rows:
        """The indices of the points that `contains` accepts, ascending."""
        return self._matcher(points, boundary, invert, threads).select()

    def signed_distance(self, points: PointsLike, *, threads: int = 0) -> Floats:
        """The distance to the closest face: negative inside, and zero exactly on a face."""
        return run("signed_distance", [self._in_solid(points)], NUMBER, threads, self._index)

    def within_distance(
        self, points: PointsLike, margin: NumbersLike, *, threads: int = 0
    ) -> Flags:
        """Whether the exact signed distance is at most `margin`: one number, or one a point."""
        batches = [self._in_solid(points), numbers(margin, "margin")]
        return run("within_distance", batches, FLAG, threads, self._index)

    def closest_point(
        self, points: PointsLike, *, outputs: Collection[str] | None = None, threads: int = 0
    ) -> MeshClosest:
        """The closest point of any face. The lowest face wins a tie."""
        batches, parts = [points_of(points, "points", SPACE)], (POINT, NUMBER, INDEX)
        return run_parts(
            "closest_point", batches, MeshClosest, parts, outputs, threads, self._index
        )

    def raycast(
        self,
        origin: PointsLike,
        direction: PointsLike,
        t_min: NumbersLike = 0.0,
        t_max: NumbersLike = inf,
        *,
        outputs: Collection[str] | None = None,
        threads: int = 0,
    ) -> MeshRaycast:
        """The first face that `origin + t * direction` hits, from either side. Grazing is a hit."""
        batches = alike(SPACE, origin=origin, direction=direction)
        batches += [numbers(t_min, "t_min"), numbers(t_max, "t_max")]
        parts = (FLAG, NUMBER, POINT, INDEX, POINT)
        return run_parts("raycast", batches, MeshRaycast, parts, outputs, threads, self._index)

    def line_of_sight(self, start: PointsLike, end: PointsLike, *, threads: int = 0) -> Flags:
        """Whether the segment between the two points touches no face."""
        return run("line_of_sight", alike(SPACE, start=start, end=end), FLAG, threads, self._index)
