"""Measures of rings and of clouds.

`ring_offsets` cut the vertices into a batch of rings, as in GeoArrow: n + 1 offsets for n rings.
A NaN or infinite vertex is an error in a single ring. In a batch it spoils only its own answer.
"""

from collections.abc import Sequence
from typing import Any, overload

import numpy as np

from . import _options
from ._batch import EITHER, points, vertices
from ._call import CODE, FLAG, NUMBER, POINT, Output, run_whole, vertices_called
from ._enums import Winding
from ._outlines import single_ring
from ._results import Bounds
from ._types import Codes, Flags, Floats, NumbersLike, PointsLike


def _measure(
    kernel: str,
    ring: object,
    ring_offsets: object,
    outputs: Sequence[Output],
    threads: object,
    name: str = "ring",
) -> list[Any]:
    batches = [single_ring(ring, name)]
    if ring_offsets is None:
        with vertices_called(name):
            return [array[0] for array in run_whole(kernel, batches, 1, outputs, threads)]
    offsets = _options.offsets(ring_offsets, "ring_offsets")
    size = max(len(offsets) - 1, 0)
    return run_whole(f"{kernel}_of_rings", batches, size, outputs, threads, [(offsets,)])


@overload
def is_convex(ring: PointsLike, ring_offsets: None = None, *, threads: int = 0) -> bool: ...
@overload
def is_convex(ring: PointsLike, ring_offsets: NumbersLike, *, threads: int = 0) -> Flags: ...
def is_convex(
    ring: PointsLike, ring_offsets: NumbersLike | None = None, *, threads: int = 0
) -> bool | Flags:
    """Whether a ring goes exactly once round its convex hull, which must have area.

    It may be closed or not, wound either way, and have collinear or repeated vertices.
    With `ring_offsets`, an answer for each ring.
    """
    convex = _measure("convexity", ring, ring_offsets, [FLAG, CODE], threads)[0]
    return bool(convex) if ring_offsets is None else convex


@overload
def winding(ring: PointsLike, ring_offsets: None = None, *, threads: int = 0) -> Winding: ...
@overload
def winding(ring: PointsLike, ring_offsets: NumbersLike, *, threads: int = 0) -> Codes: ...
def winding(
    ring: PointsLike, ring_offsets: NumbersLike | None = None, *, threads: int = 0
) -> Winding | Codes:
    """The exact sign of a ring's area. With `ring_offsets`, a code of `Winding` for each ring."""
    sign = _measure("convexity", ring, ring_offsets, [FLAG, CODE], threads)[1]
    return Winding(int(sign)) if ring_offsets is None else sign


def signed_area(
    ring: PointsLike, ring_offsets: NumbersLike | None = None, *, threads: int = 0
) -> Floats:
    """A ring's area, positive if counter-clockwise. With `ring_offsets`, that of each ring."""
    area: Floats = _measure("signed_area", ring, ring_offsets, [NUMBER], threads)[0]
    return area


def bounds(p: PointsLike, ring_offsets: NumbersLike | None = None, *, threads: int = 0) -> Bounds:
    """The box of the finite points, in 2D or 3D. With `ring_offsets`, that of each 2D ring."""
    if ring_offsets is not None:
        return Bounds(*_measure("bounds", p, ring_offsets, [POINT, POINT], threads, "p"))
    low, high = run_whole("bounds", [points(p, "p")], 1, [POINT, POINT], threads)
    return Bounds(low[0], high[0])


def gather(p: PointsLike, indices: NumbersLike) -> Floats:
    """The points at `indices`, such as `select` gives, as the rows of a new array."""
    chosen = _options.integers(indices, "indices", np.uint32)
    batches = [vertices(p, "p", EITHER)]
    gathered: Floats = run_whole("gather", batches, len(chosen), [POINT], 1, [(chosen,)])[0]
    return gathered
