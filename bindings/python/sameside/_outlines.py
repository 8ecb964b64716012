"""Polygons from Shapely, GeoPandas, GeoJSON, GeoArrow, WKB, WKT and bare rings."""

from collections.abc import Iterable, Mapping, Sequence
from numbers import Number
from typing import Any, NamedTuple

import numpy as np

from . import _arrow, _native, _sources
from ._batch import PLANE, Batch, vertices
from ._numbers import FLOAT64, is_missing, is_pandas
from ._point_sources import arrow_coordinates
from ._types import Array

_NOT_POLYGONS = ("Point", "MultiPoint", "LineString", "MultiLineString")


class Outlines(NamedTuple):
    """Vertices, and how many vertices each ring has, rings each member, and members each feature.

    A member is a polygon or a multipolygon. A geometry collection has several, which may overlap
    and so must not be filled as one. `skipped` counts the points and lines that were left out.
    """

    x: Array
    y: Array
    ring_sizes: Array
    member_sizes: Array
    feature_sizes: Array
    skipped: int = 0


def _sizes(values: Iterable[int]) -> Array:
    return np.fromiter(values, np.int64)


def _joined(parts: Sequence[Outlines]) -> Outlines:
    nothing = Outlines(np.empty(0), np.empty(0), _sizes(()), _sizes(()), _sizes(()))
    *columns, skipped = zip(nothing, *parts, strict=True)
    x, y, rings, members, features = map(np.concatenate, columns)
    return Outlines(x, y, rings, members, features, sum(skipped))


def _as_one_feature(outlines: Outlines) -> Outlines:
    return outlines._replace(feature_sizes=_sizes([len(outlines.member_sizes)]))


def _of_rings(rings: Sequence[Sequence[Array]]) -> Outlines:
    """One feature with one member. Each ring is its x and its y."""
    x, y = (np.concatenate([np.empty(0), *(ring[axis] for ring in rings)]) for axis in (0, 1))
    ring_sizes = _sizes(len(ring[0]) for ring in rings)
    return Outlines(x, y, ring_sizes, _sizes([len(rings)]), _sizes([1]))


def _is_linear_ring(item: object) -> bool:
    return _sources.is_shapely(item) and isinstance(item, _sources.shapely().LinearRing)


def _is_nested(value: Any) -> bool:
    """Whether `value` is a sequence of rings or of polygons, rather than one ring."""
    if isinstance(value, np.ndarray) and value.dtype != object:
        return value.ndim > 2
    if not isinstance(value, list | tuple | np.ndarray) or len(value) == 0:
        return False
    first = value[0]
    if isinstance(first, list | tuple | np.ndarray):
        return len(first) == 0 or not (isinstance(first[0], Number) or first[0] is None)
    return _is_linear_ring(first) or is_pandas(first)


def _rings(value: Any, name: str, drop_z: bool = False) -> list[Sequence[Array]]:
    if _is_linear_ring(value):
        return [_sources.shapely().get_coordinates(value).T]
    if _is_nested(value):
        return [
            ring for i, item in enumerate(value) for ring in _rings(item, f"{name}[{i}]", drop_z)
        ]
    if drop_z:
        try:
            value = [position[:2] for position in value]
        except TypeError:
            raise ValueError(f"{name}: expected a list of positions") from None
    ring = vertices(value, name, PLANE)
    return [ring.columns] if ring.size > 0 else []


def _from_mapping(mapping: Any, name: str) -> Outlines:
    kind = mapping["type"]
    if kind == "Feature":
        return _one(mapping.get("geometry"), name)
    if kind in ("GeometryCollection", "FeatureCollection"):
        key = "geometries" if kind == "GeometryCollection" else "features"
        return _as_one_feature(_from_items(_sources.geo_member(mapping, key, name), name))
    if kind in ("Polygon", "MultiPolygon", "LinearRing"):
        return _of_rings(_rings(_sources.geo_member(mapping, "coordinates", name), name, True))
    if kind not in _NOT_POLYGONS:
        raise ValueError(f"{name}: {kind!r} is not a type of geometry")
    return _as_one_feature(_joined([]))._replace(skipped=1)


def _is_encodable(item: object) -> bool:
    if isinstance(item, (str, *_sources.BYTES)) or is_missing(item):
        return True
    return _sources.is_shapely(item) and not _is_linear_ring(item)


def _from_encodable(items: list[Any], name: str, first: int | None) -> Outlines:
    """Shapely's geometries go by way of WKB, which is exact and quick."""
    places = [i for i, item in enumerate(items) if _sources.is_shapely(item)]
    if places:
        geometries = _sources.object_array([items[i] for i in places])
        for i, wkb in zip(places, _sources.shapely().to_wkb(geometries), strict=True):
            items[i] = wkb
    encoded = tuple(
        item if (wkb := _sources.wkb_of(item)) is None and isinstance(item, str) else wkb
        for item in items
    )
    x, y, *sizes, skipped = _native.read_outlines(encoded, name, first)
    rings, members, features = (np.frombuffer(part, np.int64) for part in sizes)
    return Outlines(np.frombuffer(x), np.frombuffer(y), rings, members, features, skipped)


def _from_shapely(geometries: Array) -> Outlines | None:
    """Polygons, multipolygons and None, with no step for each. None if there is anything else."""
    shapely = _sources.shapely()
    if shapely is None or not shapely.is_valid_input(geometries).all():
        return None
    kinds, kind = shapely.get_type_id(geometries), shapely.GeometryType
    is_present, is_multiple = kinds != kind.MISSING, kinds == kind.MULTIPOLYGON
    if (is_present & ~is_multiple & (kinds != kind.POLYGON)).any():
        return None
    # Shapely copies each ring that it hands out, so only those of several are asked for.
    has_several = is_multiple | (shapely.get_num_interior_rings(geometries) > 0)
    parts, geometry_of = shapely.get_parts(geometries[has_several], return_index=True)
    rings, part_of = shapely.get_rings(parts, return_index=True)
    is_kept = ~shapely.is_empty(rings)
    rings, part_of = rings[is_kept], part_of[is_kept]
    sizes = shapely.get_num_coordinates(geometries).astype(np.int64)
    ring_counts = np.minimum(sizes, 1)
    ring_counts[has_several] = np.bincount(geometry_of[part_of], minlength=has_several.sum())
    ring_sizes = np.repeat(sizes, ring_counts)
    ring_sizes[np.repeat(has_several, ring_counts)] = shapely.get_num_coordinates(rings)
    x, y = shapely.get_coordinates(geometries).T
    return Outlines(x, y, ring_sizes, ring_counts[is_present], is_present.astype(np.int64))


def _one(value: object, name: str) -> Outlines:
    """Exactly one feature."""
    if _is_encodable(value):
        return _from_encodable([value], name, None)
    if not _is_linear_ring(value) and _sources.is_geometry(value):
        return _from_mapping(_sources.geo_mapping(value), name)
    return _of_rings(_rings(value, name))


def _from_items(given: Iterable[Any], name: str, first: int = 0) -> Outlines:
    is_array = type(given) is np.ndarray and given.dtype == object and given.ndim == 1
    array = np.asarray(given) if is_array else _sources.object_array(list(given))
    if (outlines := _from_shapely(array)) is not None:
        return outlines
    items = array.tolist()
    if all(map(_is_encodable, items)):
        return _from_encodable(items, name, first)
    return _joined([_one(item, f"{name}[{i}]") for i, item in enumerate(items, first)])


def _from_geoarrow(array: Any, name: str) -> Outlines:
    levels = []
    while _arrow.is_list(array.type):
        if array.type.value_field.name == "linestrings":
            raise TypeError(f"{name}: expected polygons, not geoarrow.multilinestring")
        levels.append(np.asarray(array.value_lengths().fill_null(0), np.int64))
        array = array.flatten()
    if len(levels) not in (2, 3):
        raise TypeError(f"{name}: expected WKB, or GeoArrow polygons or multipolygons")
    members = levels[0]
    if len(levels) == 3:
        members = np.diff(offsets_of(levels[1])[offsets_of(members)])
    x, y = arrow_coordinates(array, name, 2)[:2]
    return Outlines(x, y, levels[-1], members, np.ones(len(members), np.int64))


def _from_arrow(value: object, name: str) -> Outlines | None:
    column, kind = _arrow.geometry_column(value, name)
    if not kind and _arrow.field_names(column.type):
        return None
    if kind not in ("", "polygon", "multipolygon", "wkb", "wkt"):
        raise TypeError(f"{name}: expected polygons, not geoarrow.{kind}")
    parts, first = [], 0
    for chunk in _arrow.chunks(column, name):
        if _arrow.is_encoded(chunk.type):
            parts.append(_from_items(chunk.to_pylist(), name, first))
        else:
            parts.append(_from_geoarrow(chunk, name))
        first += len(chunk)
    return _joined(parts)


def _from_column(value: Any, name: str) -> Outlines | None:
    """None if `value` is no column or table of geometries."""
    if not is_pandas(value):
        return _from_arrow(value, name) if _arrow.is_arrow(value) else None
    column = _sources.geometry_series(value, name)
    if column is None:
        return None
    if hasattr(column.dtype, "pyarrow_dtype"):
        return _from_arrow(_sources.arrow_of(column), name)
    return _from_items(np.asarray(column, object), name)


def read_features(value: Any, name: str) -> Outlines:
    """A feature for each element of `value`."""
    if (outlines := _from_column(value, name)) is not None:
        return outlines
    mapping = _sources.geo_mapping(value)
    if mapping is not None and mapping["type"] == "FeatureCollection":
        value = _sources.geo_member(mapping, "features", name)
    is_table = isinstance(value, Mapping) or is_pandas(value) or _arrow.is_arrow(value)
    if is_table or _sources.is_geometry(value) or not isinstance(value, Iterable):
        raise TypeError(f"{name}: expected a sequence of geometries, not {type(value).__name__}")
    return _from_items(value, name)


def read_union(value: Any, name: str) -> Outlines:
    """One geometry, or several that together are one region."""
    if value is None or isinstance(value, Number):
        raise TypeError(f"{name}: expected a polygon or its rings, not {type(value).__name__}")
    outlines = _from_column(value, name)
    if outlines is None and isinstance(value, list | tuple | np.ndarray) and np.iterable(value):
        first = _sources.first_present(value)
        if _sources.is_geometry(first) and not _is_linear_ring(first):
            outlines = _from_items(value, name)
    if outlines is None:
        outlines = _one(value, name)
    if outlines.skipped > 0 and len(outlines.x) == 0:
        raise TypeError(f"{name}: expected polygons, not only points or lines")
    return _as_one_feature(outlines)


def single_ring(value: object, name: str) -> Batch:
    """The vertices of a geometry that has one ring, or else `value` as vertices."""
    if not _sources.is_geometry(value):
        return vertices(value, name, PLANE)
    outlines = read_union(value, name)
    if len(outlines.ring_sizes) > 1:
        raise ValueError(f"{name}: expected one ring, not {len(outlines.ring_sizes)}")
    return vertices(np.stack([outlines.x, outlines.y], axis=1, dtype=FLOAT64), name, PLANE)


def offsets_of(sizes: Array) -> Array:
    return np.concatenate([_sizes([0]), np.cumsum(sizes)])
