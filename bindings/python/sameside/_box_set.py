"""Oriented boxes: which of them hold each point."""

from typing import Any

import numpy as np

from . import _native
from ._batch import QUATERNION, SPACE, Batch, rows
from ._batch import points as points_of
from ._call import INDEX, POINT, ROW, in_one_precision, leader_of, run, run_list
from ._enums import BoundaryRule
from ._matching import Matcher, check_rows, match_settings
from ._numbers import exact_floats
from ._options import thread_count
from ._results import BoxMatches
from ._types import Counts, Indices, NumbersLike, PointsLike


def _rotations(rotations: object, yaw: object) -> Batch:
    if yaw is None:
        given = (0, 0, 0, 1) if rotations is None else rotations
        return rows(exact_floats(given, "rotations"), "rotations", QUATERNION)
    if rotations is not None:
        raise TypeError("give rotations or yaw, not both")
    angles = exact_floats(yaw, "yaw").astype(np.float64)
    if not np.isfinite(angles).all():
        raise ValueError(f"yaw: angle {np.argmin(np.isfinite(angles))} is NaN or infinite")
    # The library's own sine has the same bits on every CPU.
    halves = Batch("yaw", (np.ravel(angles) / 2,), (angles.size,), plain=False)
    unit, origin = Batch("unit", (1.0, 0.0)), Batch("origin", (0.0, 0.0))
    w, z = run("rotate_by_radians", [unit, origin, halves], POINT, 1).T
    return rows(np.stack([0 * z, 0 * z, z, w], axis=1), "yaw", QUATERNION)


class BoxSet:
    """Numbered boxes in space, which may overlap. Threads may share it.

    `centers` and `half_extents` are (n, 3). `rotations` are quaternions (x, y, z, w), or `yaw`
    turns each box about z, in radians. A single row broadcasts.
    """

    def __init__(
        self,
        centers: PointsLike,
        half_extents: PointsLike,
        rotations: NumbersLike | None = None,
        *,
        yaw: NumbersLike | None = None,
        threads: int = 0,
    ) -> None:
        batches = [
            points_of(centers, "centers", SPACE),
            points_of(half_extents, "half_extents", SPACE),
            _rotations(rotations, yaw),
        ]
        leader_of(batches)
        self._given = tuple(np.column_stack(each.columns).astype(np.float64) for each in batches)
        parts = [tuple(table.T) for table in self._given]
        self._index = _native.BoxSet.build(parts, thread_count(threads))

    def __len__(self) -> int:
        return self._index.box_count()

    def __repr__(self) -> str:
        return f"<sameside.BoxSet: {len(self)} boxes>"

    def __reduce__(self) -> tuple[Any, ...]:
        return BoxSet, self._given

    @property
    def memory_bytes(self) -> int:
        """The memory that the index holds."""
        return self._index.memory_bytes()

    def find(
        self,
        points: PointsLike,
        *,
        boundary: BoundaryRule | str = BoundaryRule.closed,
        threads: int = 0,
    ) -> Indices:
        """The lowest index of a box that holds each point, or -1."""
        batch = points_of(points, "points", SPACE)
        return run("find", [batch], INDEX, threads, self._index, **match_settings(boundary))

    def find_all(
        self,
        points: PointsLike,
        *,
        boundary: BoundaryRule | str = BoundaryRule.closed,
        threads: int = 0,
    ) -> BoxMatches:
        """Every match, ordered by point and then by box."""
        batch = points_of(points, "points", SPACE)
        check_rows(batch)
        batches, settings = in_one_precision([batch]), match_settings(boundary)
        return BoxMatches._make(
            run_list("find_all", batches, (ROW, INDEX), threads, self._index, **settings)
        )

    def count(
        self,
        points: PointsLike,
        *,
        boundary: BoundaryRule | str = BoundaryRule.closed,
        threads: int = 0,
    ) -> Counts:
        """How many points each box holds."""
        batches = [points_of(points, "points", SPACE)]
        matcher = Matcher(self._index, batches, threads, match_settings(boundary))
        return matcher.count_each("count", len(self))
