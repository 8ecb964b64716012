"""The coordinates of points that come as tables, geometries, WKB or GeoArrow.

Each reader gives a column for each axis. A null or empty point is NaN, and so is in no shape.
"""

from collections.abc import Mapping, Sequence
from typing import Any

import numpy as np

from . import _arrow, _native, _sources
from ._numbers import exact_floats, is_missing, is_pandas
from ._types import Array

Columns = list[Array]

# One of these without its partner shows that the columns are not just the axes in order.
_AXIS_NAMES = frozenset(["x", "y", "lon", "lng", "long", "lat", "longitude", "latitude"])


def point_columns(value: Any, name: str, most_axes: int) -> Columns | None:
    """None if `value` is just numbers. Axes that have names are dropped past `most_axes`."""
    if isinstance(value, list | tuple):
        first = _sources.first_present(value)
        if isinstance(first, list | tuple | np.ndarray):
            has_gaps = hasattr(first, "mask") or any(item is None for item in value)
            return _from_each(value, name, most_axes) if has_gaps else None
        is_numbers = isinstance(first, float | int | np.number)
        return None if is_numbers else _from_items(list(value), name, most_axes)
    if isinstance(value, np.ndarray):
        if value.dtype.names:
            fields = {key: value[key] for key in value.dtype.names}
            return _from_table(list(fields.items()), name, most_axes)
        is_items = value.dtype == object and value.ndim == 1
        return _from_items(value.tolist(), name, most_axes) if is_items else None
    if is_pandas(value):
        return _from_pandas(value, name, most_axes)
    if _arrow.is_arrow(value):
        return _from_arrow(value, name, most_axes)
    if isinstance(value, Mapping) and _native.coordinate_pairs(list(map(str, value))):
        return _from_table(list(value.items()), name, most_axes)
    return _from_geometry(value, name, most_axes)


def shapely_position(value: object, axes: tuple[int, ...]) -> tuple[float, ...] | None:
    """The quick way for one Shapely point that is to be planar, and is not empty."""
    shapely = _sources.shapely()
    if axes != (2,) or shapely is None or type(value) is not shapely.Point:
        return None
    found = shapely.get_coordinates(value).tolist()
    return tuple(found[0]) if found else None


def _axis_places(names: list[str], name: str, most_axes: int) -> list[int]:
    """The columns that are named as coordinates, or else all of them in their order."""
    pairs = _native.coordinate_pairs(names)
    lower = [key.lower() for key in names]
    if len(pairs) > 1:
        raise ValueError(f"{name}: several pairs of {names} could be x and y; pass one pair")
    if pairs:
        return [*pairs[0], *(lower.index(axis) for axis in "zw"[: most_axes - 2] if axis in lower)]
    if not 2 <= len(names) <= most_axes or not _AXIS_NAMES.isdisjoint(lower):
        raise ValueError(f"{name}: expected the columns x and y, or just the axes, not {names}")
    return list(range(len(names)))


def _from_table(columns: Sequence[tuple[Any, Any]], name: str, most_axes: int) -> Columns:
    places = _axis_places([str(key) for key, _ in columns], name, most_axes)
    return [exact_floats(columns[i][1], f"{name}[{columns[i][0]!r}]") for i in places]


def _from_pandas(value: Any, name: str, most_axes: int) -> Columns | None:
    column = _sources.geometry_series(value, name)
    if column is None:
        return _from_table(list(value.items()), name, most_axes)
    if hasattr(column.dtype, "pyarrow_dtype"):
        return _from_arrow(_sources.arrow_of(column), name, most_axes)
    if column.dtype.name == "geometry":
        return _from_shapely(np.asarray(column), name, most_axes)
    return _from_objects(column.tolist(), name, most_axes) if column.dtype.kind == "O" else None


def _from_geometry(value: object, name: str, most_axes: int) -> Columns | None:
    """One object, which is a point or holds several."""
    if (wkb := _sources.wkb_of(value)) is not None:
        return [column.reshape(()) for column in _from_wkb_items([wkb], name, None)]
    mapping = _sources.geo_mapping(value)
    if mapping is None:
        return None
    if mapping["type"] == "FeatureCollection":
        return _from_each(_sources.geo_member(mapping, "features", name), name, most_axes)
    if mapping["type"] == "MultiPoint":
        return _from_each(_sources.geo_member(mapping, "coordinates", name), name, most_axes)
    position = exact_floats(_position(mapping, name, most_axes) or [np.nan] * 2, name)
    return [np.asarray(coordinate) for coordinate in position]


def _from_items(items: list[Any], name: str, most_axes: int) -> Columns | None:
    first = _sources.first_present(items)
    if _sources.is_shapely(first):
        return _from_shapely(_sources.object_array(items), name, most_axes)
    if _sources.wkb_of(first) is not None:
        return _from_wkb_items(items, name, 0)
    if (first is None and items) or _is_point_object(first):
        return _from_each(items, name, most_axes)
    return None


def _from_objects(items: list[Any], name: str, most_axes: int) -> Columns:
    """A column in which each item must be a point."""
    return _from_items(items, name, most_axes) or _from_each(items, name, most_axes)


def _is_point_object(item: object) -> bool:
    return isinstance(item, Mapping | list | tuple | np.ndarray) or hasattr(
        item, "__geo_interface__"
    )


def _position(item: Any, name: str, most_axes: int) -> list[Any]:
    """Empty for a null or empty point."""
    if is_missing(item):
        return []
    if (mapping := _sources.geo_mapping(item)) is not None:
        if mapping["type"] == "Feature":
            return _position(mapping.get("geometry"), name, most_axes)
        if mapping["type"] == "GeometryCollection" and not mapping.get("geometries"):
            return []
        if mapping["type"] != "Point":
            raise TypeError(f"{name}: expected a point, not a {mapping['type']}")
        return _position(_sources.geo_member(mapping, "coordinates", name), name, 0)[:most_axes]
    if isinstance(item, Mapping) and "x" in item and "y" in item:
        return [item[axis] for axis in "xyzw"[:most_axes] if axis in item]
    if isinstance(item, list | tuple | np.ndarray):
        return list(item.tolist() if isinstance(item, np.ma.MaskedArray) else item)
    raise TypeError(f"{name}: expected a point, not {type(item).__name__}")


def _from_each(items: Sequence[Any], name: str, most_axes: int) -> Columns:
    rows = [_position(item, f"{name}[{i}]", most_axes) for i, item in enumerate(items)]
    gap = [np.nan] * (max(map(len, rows), default=0) or 2)
    return list(exact_floats([row or gap for row in rows], name).reshape(-1, len(gap)).T)


def _from_shapely(geometries: Array, name: str, most_axes: int) -> Columns:
    shapely = _sources.shapely()
    valid = shapely.is_valid_input(geometries)
    if not valid.all():
        return _from_each(geometries.tolist(), name, most_axes)
    present = ~(shapely.is_missing(geometries) | shapely.is_empty(geometries))
    others = np.flatnonzero(present & (shapely.get_type_id(geometries) != 0))
    if others.size > 0:
        kind = geometries[others[0]].geom_type
        raise TypeError(f"{name}[{others[0]}]: expected a point, not a {kind}")
    has_z = most_axes > 2 and bool(shapely.has_z(geometries).any())
    columns = np.full((3 if has_z else 2, len(geometries)), np.nan)
    columns[:, present] = shapely.get_coordinates(geometries, include_z=has_z).T
    return list(columns)


def _from_wkb(
    data: object, offsets: Array, present: Array, name: str, first: int | None
) -> Columns:
    x, y = np.full((2, len(present)), np.nan)
    _native.read_points([(data,), (offsets,), (present,)], [(x,), (y,)], name, first)
    return [x, y]


def _from_wkb_items(items: list[Any], name: str, first: int | None) -> Columns:
    present = np.ones(len(items), bool)
    for i, item in enumerate(items):
        if type(item) is not bytes:
            wkb = _sources.wkb_of(item)
            if wkb is None and not is_missing(item):
                raise TypeError(f"{name}[{i}]: expected WKB, not {type(item).__name__}")
            items[i], present[i] = wkb or b"", wkb is not None
    offsets = np.cumsum([0, *map(len, items)], dtype=np.int64)
    return _from_wkb(b"".join(items), offsets, present, name, first)


def _from_arrow(value: object, name: str, most_axes: int) -> Columns | None:
    column, kind = _arrow.geometry_column(value, name)
    if _arrow.is_number(column.type) or _arrow.is_decimal(column.type):
        return None
    if kind not in ("", "point", "wkb"):
        raise TypeError(f"{name}: expected points, not geoarrow.{kind}")
    parts, first = [], 0
    for chunk in _arrow.chunks(column, name):
        if _arrow.is_binary(chunk.type):
            parts.append(_from_arrow_wkb(chunk, name, first))
        else:
            parts.append(arrow_coordinates(chunk, name, most_axes))
        first += len(chunk)
    if len(set(map(len, parts))) > 1:
        raise ValueError(f"{name}: the rows differ in length")
    return [_arrow.joined(list(axis)) for axis in zip(*parts, strict=True)]


def _from_arrow_wkb(array: Any, name: str, first: int) -> Columns:
    array = array.cast("large_binary")
    _, offsets, data = array.buffers()
    if len(array) == 0:
        return list(np.empty((2, 0)))
    offsets = np.frombuffer(offsets, np.int64, len(array) + 1, array.offset * 8)
    return _from_wkb(data or b"", offsets, ~_arrow.nulls(array), name, first)


def arrow_coordinates(array: Any, name: str, most_axes: int) -> Columns:
    """GeoArrow's coordinates, separated or interleaved, in place unless some are null."""
    if names := _arrow.field_names(array.type):
        return _from_table(list(zip(names, array.flatten(), strict=True)), name, most_axes)
    if not _arrow.is_interleaved(array.type):
        return _from_objects(array.to_pylist(), name, most_axes)

    width = array.type.list_size
    values = array.values.slice(array.offset * width, len(array) * width)
    rows = exact_floats(values, name).reshape(len(array), width)
    if array.null_count > 0:
        rows = np.where(_arrow.nulls(array)[:, None], rows.dtype.type("nan"), rows)
    axes = array.type.value_field.name
    return list(rows.T[: min(len(axes) - 1 if axes in ("xym", "xyzm") else width, most_axes)])
