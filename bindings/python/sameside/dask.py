"""`locate`, `find` and `count` over Dask arrays and data frames. Needs the extra `dask`.

Points are an (n, 2) array, a data frame, a series of geometries or WKB, or x and y as two arrays
or two series. A shape is one node of the graph, so it reaches each worker once, with its
index. Each task uses one thread, since Dask runs a task on every core already.
"""

import hashlib
import threading
from functools import lru_cache
from typing import Any

import numpy as np

from . import _arrow
from ._batch import points_or_axes
from ._declared import declared_by
from ._enums import BoundaryRule
from ._load import from_bytes
from ._options import choice, flag
from ._polygon import Polygon
from ._polygon_set import PolygonSet
from ._types import Array

try:
    import dask.array as da
    from dask.delayed import Delayed
except ImportError as error:
    raise ImportError("sameside.dask needs Dask: install sameside with its extra [dask]") from error

__all__ = ["count", "find", "locate"]

_MISALIGNED = "x and y: their partitions have different rows; take both from one frame"

_opening = threading.Lock()


@lru_cache(maxsize=4)
def _opened(data: bytes) -> Any:
    """Later graphs over the same shape find it checked."""
    return from_bytes(data, "the shape", threads=1)


class _Parcel:
    """A shape's bytes, opened only where a task uses them, and so never on the scheduler."""

    def __init__(self, data: bytes, shape: Polygon | PolygonSet | None = None) -> None:
        self.data = data
        self.shape = shape

    def __reduce__(self) -> tuple[Any, ...]:
        return _Parcel, (self.data,)

    def __sizeof__(self) -> int:
        return len(self.data)

    def open(self) -> Any:
        with _opening:
            if self.shape is None:
                self.shape = _opened(self.data)
            return self.shape


def _graph_node(shape: Polygon | PolygonSet) -> Any:
    data = shape._index.block().tobytes()
    name = f"sameside-shape-{hashlib.sha256(data).hexdigest()[:32]}"
    # Data frames rename this node, which spoils the kind of node that dask.delayed makes.
    return Delayed(name, {name: _Parcel(data, shape)})


def _on_block(parcel: _Parcel, *points: Any, query: str, options: dict[str, Any]) -> Array:
    return np.asarray(getattr(parcel.open(), query)(*points, threads=1, **options))


def _on_partition(*arguments: Any, query: str, options: dict[str, Any], label: str) -> Any:
    import pandas as pd

    *points, parcel = arguments
    if not points[0].index.equals(points[-1].index):
        raise ValueError(_MISALIGNED)
    answers = _on_block(parcel, *points, query=query, options=options)
    if query == "count":
        return pd.Series(answers.reshape(-1), dtype=np.int64, name=label)
    return pd.Series(answers, index=points[0].index, name=label)


def _primary_column(frame: Any) -> tuple[str | None, Any]:
    """The geometry and the system that the frame's GeoParquet file names, which Dask drops."""
    if frame.ndim == 2 and not getattr(frame._meta, "active_geometry_name", None):
        for step in frame.expr.walk():
            if type(step).__name__.startswith("ReadParquet"):
                table = step._dataset_info["schema"].empty_table()
                if (name := _arrow.geo_metadata(table).get("primary_column")) in frame.columns:
                    return name, declared_by(table).crs
    return None, None


def _checked_points(x: Any, y: Any) -> list[Any]:
    """One or two series, one frame, or two arrays with the same chunks."""
    given = {"points": x} if y is None else {"x": x, "y": y}
    for name, value in given.items():
        if not isinstance(value, da.Array) and not hasattr(value, "map_partitions"):
            kind = type(value).__name__
            raise TypeError(f"{name}: expected a Dask array, series or data frame, not {kind}")
    if y is not None and isinstance(x, da.Array) != isinstance(y, da.Array):
        raise TypeError("x and y: expected two arrays or two series, not one of each")
    if not isinstance(x, da.Array):
        if y is None and x.ndim == 1 and x.dtype.kind in "fiu":
            raise ValueError("points: a series of numbers is one axis; pass x and y")
        if y is not None and x.npartitions != y.npartitions:
            raise ValueError(_MISALIGNED)
        if y is None and (geometry := _primary_column(x)[0]):
            x = given["points"] = x[geometry]
        # An empty sample shows a missing column before any work is done.
        points_or_axes(x._meta, None if y is None else y._meta)
        return list(given.values())
    if y is None:
        if x.ndim < 2 or x.shape[-1] != 2:
            raise ValueError(f"points: expected shape (n, 2), not {x.shape}")
        return [x[..., 0], x[..., 1]]
    if np.isnan(x.shape).any() or np.isnan(y.shape).any():
        if x.numblocks != y.numblocks:
            raise ValueError("x and y: chunks of unknown size must be as many in each")
        return [x, y]
    if x.shape != y.shape:
        raise ValueError(f"x and y: the axes differ in shape, {x.shape} and {y.shape}")
    return [x, y.rechunk(x.chunks)]


def _mapped(
    shape: Polygon | PolygonSet,
    points: list[Any],
    query: str,
    label: str,
    dtype: type,
    **options: Any,
) -> Any:
    node = _graph_node(shape)
    if isinstance(points[0], da.Array):
        axes = tuple(range(points[0].ndim))
        return da.blockwise(
            _on_block, axes, node, None, points[0], axes, points[1], axes,
            query=query, options=options, align_arrays=False, token=f"sameside-{query}",
            meta=np.empty((0,) * len(axes), dtype),
        )  # fmt: skip
    return points[0].map_partitions(
        _on_partition,
        *points[1:],
        node,
        query=query,
        options=options,
        label=label,
        meta=(label, dtype),
    )


def _require(shape: object, name: str, *kinds: type) -> None:
    if not isinstance(shape, kinds):
        expected = " or a ".join(f"sameside.{kind.__name__}" for kind in kinds)
        raise TypeError(f"{name}: expected a {expected}, not {type(shape).__name__}")


def locate(polygon: Polygon, x: Any, y: Any = None) -> Any:
    """Codes of `Location`, lazily: an int8 array, or a series "location" with the frame's index."""
    _require(polygon, "polygon", Polygon)
    return _mapped(polygon, _checked_points(x, y), "locate", "location", np.int8)


def find(
    polygons: PolygonSet,
    x: Any,
    y: Any = None,
    *,
    boundary: BoundaryRule | str = BoundaryRule.closed,
) -> Any:
    """The first polygon that contains each point, or -1: an int32 array, or a series "polygon"."""
    _require(polygons, "polygons", PolygonSet)
    rule = choice(boundary, BoundaryRule, "boundary").name
    return _mapped(polygons, _checked_points(x, y), "find", "polygon", np.int32, boundary=rule)


def _count_block(parcel: _Parcel, x: Array, y: Array, options: dict[str, Any]) -> Array:
    counts = _on_block(parcel, x, y, query="count", options=options)
    return counts.astype(np.int64).reshape((1,) * x.ndim + (counts.size,))


def _count_in_arrays(node: Any, x: Any, y: Any, size: int, options: dict[str, Any]) -> Any:
    axes = tuple(range(x.ndim))
    counts = da.blockwise(
        _count_block, (*axes, x.ndim), node, None, x, axes, y, axes,
        options=options, align_arrays=False, token="sameside-count",
        new_axes={x.ndim: size}, adjust_chunks=dict.fromkeys(axes, 1),
        meta=np.empty((0,) * (x.ndim + 1), np.int64),
    )  # fmt: skip
    return counts.sum(axis=axes)


def _sum_by_polygon(counts: Any) -> Any:
    """Dask passes each partition's series, and then frames with those as their rows."""
    return counts if counts.ndim == 1 else counts.sum().astype(np.int64)


def count(
    shape: Polygon | PolygonSet,
    x: Any,
    y: Any = None,
    *,
    boundary: BoundaryRule | str = BoundaryRule.closed,
    invert: bool = False,
) -> Any:
    """How many points a polygon contains, or each polygon of a set, as a lazy int64 array.

    `invert`, for a Polygon, counts the finite points that it does not contain.
    """
    _require(shape, "shape", Polygon, PolygonSet)
    options: dict[str, Any] = {"boundary": choice(boundary, BoundaryRule, "boundary").name}
    if flag(invert, "invert"):
        _require(shape, "invert", Polygon)
        options["invert"] = True
    points = _checked_points(x, y)
    size = len(shape) if isinstance(shape, PolygonSet) else 1
    if isinstance(points[0], da.Array):
        total = _count_in_arrays(_graph_node(shape), points[0], points[1], size, options)
    else:
        counts = _mapped(shape, points, "count", "count", np.int64, **options)
        summed = counts.reduction(_sum_by_polygon, meta=counts._meta)
        total = summed.to_dask_array(lengths=(size,))
    return total if isinstance(shape, PolygonSet) else total[0]
