"""What the readers of points and of polygons need to know of other libraries' objects."""

import re
import sys
from collections.abc import Iterable, Mapping
from typing import Any

import numpy as np

from . import _arrow
from ._numbers import is_missing, is_pandas
from ._types import Array

BYTES = (bytes, bytearray, memoryview)

_HEX_WKB = re.compile(r"0[01](?:[0-9a-fA-F]{2}){4,}")


def shapely() -> Any:
    """The module, if it has been imported. If not, no object can be one of its geometries."""
    return sys.modules.get("shapely")


def is_shapely(item: object) -> bool:
    module = shapely()
    return module is not None and isinstance(item, module.Geometry)


def is_geometry(item: object) -> bool:
    """Whether `item` is one geometry, rather than bare numbers or a column of geometries."""
    if isinstance(item, (str, *BYTES)) or is_shapely(item):
        return True
    return not is_pandas(item) and geo_mapping(item) is not None


def geo_mapping(value: object) -> Any:
    """The GeoJSON that `value` is or offers, or None."""
    mapping = getattr(value, "__geo_interface__", value)
    return mapping if isinstance(mapping, Mapping) and "type" in mapping else None


def geo_member(mapping: Any, key: str, name: str) -> Any:
    try:
        return mapping[key]
    except KeyError:
        raise ValueError(f"{name}: a {mapping['type']} needs {key!r}") from None


def wkb_of(item: object) -> bytes | None:
    """The bytes, if `item` is binary or is hexadecimal text."""
    if isinstance(item, BYTES):
        return bytes(item)
    return bytes.fromhex(item) if isinstance(item, str) and _HEX_WKB.fullmatch(item) else None


def first_present(items: Iterable[object]) -> object:
    for item in items:
        if not is_missing(item):
            return item
    return None


def object_array(items: list[Any]) -> Array:
    return np.fromiter(items, object, len(items))


def geometry_series(value: Any, name: str) -> Any:
    """A pandas column itself, or a frame's geometry. None if the frame has none."""
    if value.ndim == 1:
        return value
    if getattr(type(value), "active_geometry_name", None) and value.active_geometry_name:
        return value.geometry
    declared = {key: dtype.name == "geometry" for key, dtype in value.dtypes.items()}
    key = _arrow.geometry_key(declared, name)
    return None if key is None else value[key]


def arrow_of(column: Any) -> Any:
    """The Arrow data under a pandas column that has an ArrowDtype."""
    return getattr(column, "array", column).__arrow_array__()
