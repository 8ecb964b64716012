"""Polygons with their attributes and their coordinate system, from a file or a table."""

import importlib
import os
from typing import Any, NamedTuple

from . import _arrow, _sources
from ._declared import declared_by
from ._enums import Surface
from ._files import FilePath, name_of
from ._numbers import is_pandas
from ._polygon_set import PolygonSet


class Layer(NamedTuple):
    """Row i of `table`, a pyarrow Table, describes polygon i of `shapes`.

    `crs` is their coordinate system in a form that pyproj takes, or None if it is not known.
    """

    shapes: PolygonSet
    table: Any
    crs: Any


def optional(module: str) -> Any:
    try:
        return importlib.import_module(module)
    except ImportError as error:
        raise ImportError(f"this needs {module}: install sameside with its extra [io]") from error


def is_path(value: object) -> bool:
    return isinstance(value, str | os.PathLike)


def _read_table(path: str, layer: str | int | None) -> Any:
    if not os.path.isdir(path):
        with open(path, "rb") as file:
            if file.read(4) == b"PAR1":
                return optional("pyarrow.parquet").read_table(path)
    pyogrio, pa = optional("pyogrio"), optional("pyarrow")
    path = ("/vsigzip/" if path.lower().endswith(".gz") else "") + os.path.abspath(path)
    names = [layer]
    if layer is None:
        layers = pyogrio.list_layers(path)
        others = ("Point", "LineString", "MultiPoint", "MultiLineString")
        names = [name for name, kind in layers if kind and not kind.startswith(others)]
        # The layers of KML are its folders.
        if not names or (len(names) > 1 and not path.lower().endswith((".kml", ".kmz"))):
            found = ", ".join(name for name, _ in layers)
            raise ValueError(
                f"{path}: expected one layer of polygons; choose with layer= from {found}"
            )
    tables = [pyogrio.read_arrow(path, layer=name)[1] for name in names]
    return pa.concat_tables(tables, promote_options="permissive")


def layer_of(zones: Any, surface: Surface | str | None, threads: int, columns: Any = None) -> Layer:
    """Of a table of another library, only `columns` are converted, if they are given."""
    if isinstance(zones, Layer):
        return zones
    if is_path(zones):
        return read(zones, surface=surface, threads=threads)
    pa = optional("pyarrow")
    if isinstance(zones, PolygonSet):
        return Layer(zones, pa.table({}), zones._declared.crs)
    zones = _arrow.settled(zones, "zones")
    shapes = PolygonSet(zones, surface=surface, threads=threads)
    table = pa.table({})
    if is_pandas(zones) and zones.ndim == 2:
        geometry = _sources.geometry_series(zones, "zones").name
        kept = [
            key for key, kind in zones.dtypes.items() if key != geometry and kind.name != "geometry"
        ]
        if columns is not None and set(columns) <= set(kept):
            kept = list(columns)
        table = pa.table({str(key): pa.array(zones[key], from_pandas=True) for key in kept})
    elif isinstance(zones, pa.Table | pa.RecordBatch):
        table = pa.table(zones).drop_columns(_arrow.geometry_field(zones, "zones").name)
    return Layer(shapes, table.replace_schema_metadata(None), declared_by(zones).crs)


def read(
    path: FilePath,
    layer: str | int | None = None,
    surface: Surface | str | None = None,
    *,
    threads: int = 0,
) -> Layer:
    """The polygons of a local file: GeoParquet, or whatever GDAL reads. It needs the extra `io`.

    `layer` picks one of several. `surface` is the plane, unless the file declares spherical edges.
    """
    return layer_of(_read_table(name_of(path), layer), surface, threads)
