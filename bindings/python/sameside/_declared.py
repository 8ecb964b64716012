"""What geometries declare about their coordinates: their system, and whether edges are arcs."""

import json
from typing import Any, NamedTuple

from . import _arrow, _sources
from ._numbers import is_pandas

WGS84 = "OGC:CRS84"


class Declared(NamedTuple):
    # Anything that pyproj takes, or None.
    crs: Any = None
    is_spherical: bool = False

    @property
    def is_geographic(self) -> bool:
        """As far as it shows without pyproj."""
        if isinstance(self.crs, dict):
            return self.crs.get("type") == "GeographicCRS"
        if isinstance(self.crs, str):
            return self.crs.upper().startswith((WGS84, "EPSG:4326", "GEOGC"))
        return bool(getattr(self.crs, "is_geographic", False))


def declared_by(value: Any) -> Declared:
    """Arrow data has been through `_arrow.settled`."""
    if is_pandas(value):
        is_active = value.ndim == 1 or getattr(value, "active_geometry_name", None)
        column = _sources.geometry_series(value, "geometry") if is_active else None
        return Declared(getattr(getattr(column, "array", None), "crs", None))
    field = _arrow.geometry_field(value) if _arrow.is_arrow(value) else None
    if field is None:
        return Declared()
    keys = _arrow.geo_metadata(value).get("columns", {}).get(field.name)
    if keys is not None:
        # GeoParquet's default is WGS 84, and GeoArrow has none.
        keys = {"crs": WGS84, **keys}
    elif hasattr(field.type, "__arrow_ext_serialize__"):
        keys = json.loads(field.type.__arrow_ext_serialize__() or "{}")
    else:
        keys = json.loads((field.metadata or {}).get(b"ARROW:extension:metadata") or "{}")
    return Declared(keys.get("crs"), keys.get("edges", "planar") != "planar")
