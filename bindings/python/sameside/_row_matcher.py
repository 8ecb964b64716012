"""Which zones the rows of a table of points match."""

import re
from collections.abc import Callable, Sequence
from concurrent.futures import ThreadPoolExecutor
from functools import lru_cache
from typing import Any, NamedTuple, TypeVar

import numpy as np

from . import _arrow, _native, _sources
from ._batch import points_or_axes
from ._declared import WGS84, declared_by
from ._enums import BoundaryRule
from ._layer import Layer, optional
from ._numbers import is_pandas
from ._types import Array, Indices, Rows

Item = TypeVar("Item")
Answer = TypeVar("Answer")

_LONGITUDE = re.compile(r"(?<![a-z])(lon|lng|long|longitude)(?![a-z])|Lon|LON|Lng|LNG")


def in_parallel(
    work: Callable[[Item], Answer], items: Sequence[Item], threads: int
) -> list[Answer]:
    count = min(threads or _native.available_threads(), len(items))
    if count <= 1:
        return list(map(work, items))
    with ThreadPoolExecutor(count) as pool:
        return list(pool.map(work, items))


@lru_cache(maxsize=8)
def _transformer(source: Any, target: Any) -> Any:
    if source.equals(target, ignore_axis_order=True):
        return None
    return optional("pyproj").Transformer.from_crs(source, target, always_xy=True)


def _transformed(x: Array, y: Array, source: Any, target: Any, threads: int) -> list[Array]:
    if source is None or target is None or {str(source), str(target)} <= {WGS84, "EPSG:4326"}:
        return [x, y]
    crs = optional("pyproj").CRS
    transformer = _transformer(crs(source), crs(target))
    if transformer is None:
        return [x, y]
    moved = [np.empty(len(x)), np.empty(len(y))]
    step = 2**16

    def transform(first: int) -> None:
        part = slice(first, first + step)
        moved[0][part], moved[1][part] = x[part], y[part]
        transformer.transform(moved[0][part], moved[1][part], inplace=True)

    in_parallel(transform, range(0, len(x), step), threads)
    return moved


def _are_degrees(x: Array, y: Array) -> bool:
    """Whether most are. Exports hold placeholders such as -9999."""
    x, y = (np.abs(axis[:: len(axis) // 1000 + 1]) for axis in (x, y))
    return bool(np.count_nonzero((x > 360) | (y > 90)) <= np.count_nonzero((x <= 360) & (y <= 90)))


class Matched(NamedTuple):
    # The row of the points for each row of the result. None if they are the same.
    rows: Rows | None
    zones: Indices
    distances: Array | None


class RowMatcher(NamedTuple):
    layer: Layer
    keeps_unmatched: bool
    lists_all: bool
    max_distance: float | None
    boundary: BoundaryRule
    axes: tuple[str, str] | None
    points_crs: Any
    threads: int
    # For a table that has lost what its file declared.
    geometry: str | None = None
    declared_crs: Any = None

    def _axis_names(self, table: Any, names: list[Any]) -> Sequence[Any] | None:
        """None if the points are a column of geometries."""
        if self.axes is not None:
            if missing := [name for name in self.axes if name not in names]:
                raise ValueError(f"points: no column is named {missing[0]!r}, among {names}")
            return self.axes
        if self.geometry is not None:
            return None
        if is_pandas(table):
            geometry = _sources.geometry_series(table, "points")
        elif hasattr(table, "column_names"):
            geometry = _arrow.geometry_field(table, "points")
        else:
            geometry = _arrow.geometry_key(dict.fromkeys(names), "points")
        if geometry is not None:
            return None
        pairs = _native.coordinate_pairs(list(map(str, names)))
        if len(pairs) != 1:
            raise ValueError(f"points: cannot tell the coordinates among {names}; give x= and y=")
        return [names[place] for place in pairs[0]]

    def _coordinates(self, table: Any, names: list[Any]) -> list[Array]:
        """In the system of the zones."""
        if axes := self._axis_names(table, names):
            x, y = points_or_axes(table[axes[0]], table[axes[1]]).columns
            crs = WGS84 if _LONGITUDE.search(str(axes[0])) and _are_degrees(x, y) else None
        else:
            table = (
                _arrow.settled(table, "points") if self.geometry is None else table[self.geometry]
            )
            x, y = points_or_axes(table, None).columns
            crs = declared_by(table).crs or self.declared_crs
        if self.points_crs is not None:
            if self.layer.crs is None:
                raise ValueError("points_crs: the zones have no coordinate system to transform to")
            crs = self.points_crs
        return _transformed(x, y, crs, self.layer.crs, self.threads)

    def match(self, table: Any, names: list[Any]) -> Matched:
        x, y = self._coordinates(table, names)
        shapes, threads, distances = self.layer.shapes, self.threads, None
        if self.lists_all:
            margin = self.max_distance or 0.0
            rows, zones = shapes.find_all(
                x, y, boundary=self.boundary, within=margin, threads=threads
            )
            if self.keeps_unmatched:
                lone = np.flatnonzero(np.bincount(rows, minlength=len(x)) == 0)
                places = np.searchsorted(rows, lone)
                rows, zones = np.insert(rows, places, lone), np.insert(zones, places, -1)
            return Matched(rows, zones, None)
        if self.max_distance is None:
            zones = shapes.find(x, y, boundary=self.boundary, threads=threads)
        else:
            wanted = ("polygon", "distance")
            zones, distances, _ = shapes.nearest(
                x, y, self.max_distance, outputs=wanted, threads=threads
            )
        if self.keeps_unmatched:
            return Matched(None, zones, distances)
        rows = np.flatnonzero(zones >= 0).astype(np.uint32)
        return Matched(rows, zones[rows], None if distances is None else distances[rows])
