"""A cloud of points that footprints are tested against."""

from typing import Any

import numpy as np

from . import _native
from ._batch import points_or_axes, poses
from ._call import FLAG, INDEX, run
from ._options import thread_count
from ._types import Flags, Indices, NumbersLike, PointsLike


class PointSet:
    """Points in the plane, such as one scan, with an index that is quick to build.

    NaN and infinite points are dropped, since a lost return is no obstacle. Threads may share it.
    """

    def __init__(self, x: PointsLike, y: NumbersLike | None = None, *, threads: int = 0) -> None:
        axes = tuple(
            np.atleast_1d(np.asarray(axis, np.float64)) for axis in points_or_axes(x, y).columns
        )
        self._index = _native.PointSet.build([axes], thread_count(threads))

    def __len__(self) -> int:
        return len(self._index.points()[0])

    def __repr__(self) -> str:
        return f"<sameside.PointSet: {len(self)} points>"

    def __reduce__(self) -> tuple[Any, ...]:
        return PointSet, self._index.points()

    @property
    def memory_bytes(self) -> int:
        """The memory held, the points included."""
        return self._index.memory_bytes()

    def overlaps(
        self,
        footprint: PointsLike,
        x: PointsLike,
        y: NumbersLike | None = None,
        heading: NumbersLike = 0.0,
        *,
        threads: int = 0,
    ) -> Flags:
        """Whether a ring, turned by `heading` radians and moved to x, y, holds any point."""
        return run("overlaps", poses(footprint, x, y, heading), FLAG, threads, self._index)

    def count(
        self,
        footprint: PointsLike,
        x: PointsLike,
        y: NumbersLike | None = None,
        heading: NumbersLike = 0.0,
        *,
        threads: int = 0,
    ) -> Indices:
        """How many points the ring holds at each pose, those on its edges included."""
        return run("count", poses(footprint, x, y, heading), INDEX, threads, self._index)
