"""What the readers of numbers, points and polygons need of Arrow. pyarrow is imported on use."""

import json
from collections.abc import Mapping
from types import SimpleNamespace
from typing import Any

import numpy as np

from ._types import Array

_EXTENSION_KEY = b"ARROW:extension:name"
_GEOMETRY_NAMES = ("geometry", "geom", "geog", "the_geom", "wkb", "wkb_geometry")


def is_arrow(value: object) -> bool:
    return hasattr(value, "__arrow_c_array__") or hasattr(value, "__arrow_c_stream__")


def load(value: Any, name: str) -> Any:
    """A pyarrow.ChunkedArray. A table becomes a column of structs."""
    try:
        import pyarrow as pa
    except ImportError:
        raise TypeError(f"{name}: reading Arrow data needs pyarrow, which is missing") from None
    if isinstance(value, pa.ChunkedArray):
        return value
    if hasattr(value, "__arrow_c_array__"):
        return pa.chunked_array([pa.array(value)])
    return pa.chunked_array(value)


def chunks(value: Any, name: str) -> list[Any]:
    """At least one array, with no extension type or dictionary around it."""
    column = load(value, name)
    return [_plain(chunk) for chunk in column.chunks or [column.combine_chunks()]]


def _plain(array: Any) -> Any:
    if hasattr(array, "dictionary_decode"):
        array = array.dictionary_decode()
    return getattr(array, "storage", array)


def joined(parts: list[Array]) -> Array:
    return parts[0] if len(parts) == 1 else np.concatenate(parts)


def nulls(array: Any) -> Array:
    return np.asarray(array.is_null())


def _is(arrow_type: Any, *kinds: str) -> bool:
    import pyarrow as pa

    return any(getattr(pa.types, f"is_{kind}")(arrow_type) for kind in kinds)


def is_float(arrow_type: Any) -> bool:
    return _is(arrow_type, "floating")


def is_decimal(arrow_type: Any) -> bool:
    return _is(arrow_type, "decimal")


def is_number(arrow_type: Any) -> bool:
    return _is(arrow_type, "floating", "integer")


def is_binary(arrow_type: Any) -> bool:
    return _is(arrow_type, "binary", "large_binary", "fixed_size_binary", "binary_view")


def is_encoded(arrow_type: Any) -> bool:
    """Whether it can be WKB or WKT, a column of nothing but nulls included."""
    return is_binary(arrow_type) or _is(arrow_type, "string", "large_string", "string_view", "null")


def is_list(arrow_type: Any) -> bool:
    return _is(arrow_type, "list", "large_list")


def is_interleaved(arrow_type: Any) -> bool:
    return _is(arrow_type, "fixed_size_list")


def field_names(arrow_type: Any) -> list[str]:
    """Of a struct. Any other type has none."""
    return [field.name for field in arrow_type] if _is(arrow_type, "struct") else []


def geometry_key(declared: Mapping[Any, object], name: str) -> Any:
    """Of a table's columns, each with whether its type says so, the one that holds geometries.

    It wins over x and y, which a change of coordinate system leaves stale.
    """
    found = [key for key in declared if declared[key] or str(key).lower() in _GEOMETRY_NAMES]
    if len(found) > 1:
        raise ValueError(f"{name}: the table has the geometry columns {found}; pass one of them")
    return found[0] if found else None


def settled(value: Any, name: str) -> Any:
    """Arrow data of another library as pyarrow's, with its metadata. A stream can be read once."""
    if not is_arrow(value) or hasattr(value, "isna"):
        return value
    try:
        import pyarrow as pa
    except ImportError:
        return value
    if isinstance(value, pa.Table | pa.RecordBatch | pa.Array | pa.ChunkedArray):
        return value
    # A stream's schema may go with its data, so it is taken first.
    schema = value if hasattr(value, "__arrow_c_schema__") else getattr(value, "schema", None)
    if hasattr(value, "__arrow_c_array__"):
        schema = SimpleNamespace(__arrow_c_schema__=lambda: value.__arrow_c_array__()[0])
    field = pa.field(schema) if hasattr(schema, "__arrow_c_schema__") else None
    column = load(value, name)
    metadata = getattr(field, "metadata", None) or {}
    if field is not None and _EXTENSION_KEY in metadata:
        return pa.table([column], pa.schema([field.with_name("geometry")]))
    if field_names(column.type) and column.null_count == 0:
        return pa.table(column.flatten(), pa.schema(list(column.type), metadata))
    return column


def geo_metadata(table: Any) -> dict[str, Any]:
    """GeoParquet's description of a table's geometries."""
    metadata = getattr(getattr(table, "schema", None), "metadata", None) or {}
    return dict(json.loads(metadata.get(b"geo", "{}")))


def geometry_field(value: Any, name: str = "geometry") -> Any:
    """Of a table's geometry, or of a column itself. None for a table that has no geometry."""
    import pyarrow as pa

    kind = pa.struct(list(value.schema)) if hasattr(value, "schema") else value.type
    if not field_names(kind):
        return pa.field("", kind)
    fields = {field.name: field for field in kind}
    key = geo_metadata(value).get("primary_column")
    if key not in fields:
        kinds = {key: _geoarrow_type(own.type, own.metadata) for key, own in fields.items()}
        key = geometry_key(kinds, name)
    return fields.get(key)


def geometry_column(value: Any, name: str) -> tuple[Any, str]:
    """A table's geometry, or else the column itself, and its GeoArrow type if that is known."""
    value = settled(value, name)
    column = load(value, name)
    field = geometry_field(value, name)
    if field is None:
        return column, ""
    kind = _geoarrow_type(field.type, field.metadata)
    if names := field_names(column.type):
        column = column.flatten()[names.index(field.name)]
        described = geo_metadata(value).get("columns", {}).get(field.name, {})
        kind = kind or described.get("encoding", "").lower()
    return column, kind


def _geoarrow_type(arrow_type: Any, metadata: dict[bytes, bytes] | None) -> str:
    label: str = getattr(arrow_type, "extension_name", "")
    label = label or (metadata or {}).get(_EXTENSION_KEY, b"").decode()
    return label.removeprefix("geoarrow.") if label.startswith("geoarrow.") else ""
