"""Whole joins on two threads: from a table or a file of points to the finished table."""

import importlib
import importlib.util
from collections.abc import Callable
from functools import cache, partial
from pathlib import Path
from typing import Any

import geopandas
import numpy as np
import pandas as pd
import polars as pl
import pyarrow as pa
import pyarrow.parquet as pq
import pyproj
from contest import Contest, Plans, require_equal

import sameside

THREADS = 2
KINDS: dict[str, Callable[[Any], Any]] = {
    "pandas": lambda frame: frame,
    "Polars": pl.from_pandas,
    "Arrow": pa.Table.from_pandas,
}
QUERY = """SELECT trips.*, zones.zone, zones.borough, zones.number FROM trips
LEFT JOIN zones ON ST_Intersects(zones.geometry, {point})"""


@cache
def scene(path: Path, size: int, in_degrees: bool = False) -> tuple[Any, Any]:
    """The zones with three attributes, and points that are uniform in their box."""
    zones = geopandas.read_file(path)[["zone", "borough", "geometry"]]
    zones["number"] = np.arange(1, len(zones) + 1)
    box = zones.total_bounds
    x, y = np.random.default_rng(1).uniform(box[:2], box[2:], (size, 2)).T.copy()
    if not in_degrees:
        return zones, pd.DataFrame({"x": x, "y": y})
    lon, lat = pyproj.Transformer.from_crs(zones.crs, 4326, always_xy=True).transform(x, y)
    return zones, pd.DataFrame({"lon": lon, "lat": lat})


def require_same_zones(ours: Any, theirs: Any) -> None:
    """Of the points that match. Peers give them in any order, and once for each zone."""
    pairs = []
    for table in ours, theirs:
        frame = table if isinstance(table, pd.DataFrame) else table.to_pandas()
        pairs.append(frame.groupby(frame.columns[0])["number"].min().dropna().astype(int))
    require_equal(pairs[0].reset_index(), pairs[1].reset_index())


def against_geopandas(path: Path, size: int, kind: str, in_degrees: bool) -> Contest:
    zones, frame = scene(path, size, in_degrees)

    def theirs() -> Any:
        geometry = geopandas.points_from_xy(*frame.to_numpy().T)
        points = geopandas.GeoDataFrame(
            frame, geometry=geometry, crs=4326 if in_degrees else zones.crs
        )
        return geopandas.sjoin(points.to_crs(zones.crs) if in_degrees else points, zones, "left")

    ours = partial(sameside.sjoin, KINDS[kind](frame), zones, threads=THREADS)
    require_same_zones(ours(), theirs())
    return Contest("geopandas.sjoin", size, ours, [theirs], 5 if in_degrees else 30)


def duckdb_join(trips: Any, zones: Any) -> Callable[[], Any]:
    database = importlib.import_module("duckdb").connect(config={"threads": THREADS})
    database.load_extension("spatial")
    database.register("trips", trips)
    database.register("shapes", zones.to_wkb())
    database.sql(
        "CREATE TABLE zones AS SELECT * REPLACE ST_GeomFromWKB(geometry) AS geometry FROM shapes"
    )
    return lambda: database.sql(QUERY.format(point="ST_Point(x, y)")).to_arrow_table()


def sedona_join(trips: Any, zones: Any) -> Callable[[], Any]:
    database = importlib.import_module("sedonadb").connect()
    database.sql(f"SET datafusion.execution.target_partitions = {THREADS}").execute()
    database.create_data_frame(trips).to_memtable().to_view("trips")
    database.create_data_frame(zones.set_crs(None, allow_override=True)).to_view("zones")
    return lambda: database.sql(QUERY.format(point="ST_Point(x, y)")).to_arrow_table()


def has_duckdb_spatial() -> bool:
    query = "SELECT installed FROM duckdb_extensions() WHERE extension_name = 'spatial'"
    return bool(importlib.import_module("duckdb").sql(query).fetchall() == [(True,)])


def against_database(path: Path, size: int, name: str, join: Any) -> Contest:
    zones, frame = scene(path, size)
    trips = pa.Table.from_batches(pa.Table.from_pandas(frame).to_batches(2**17))
    ours, theirs = partial(sameside.sjoin, trips, zones, threads=THREADS), join(trips, zones)
    require_same_zones(ours(), theirs())
    return Contest(name, size, ours, [theirs], 1)


def parquet_to_parquet(path: Path, size: int, folder: Path) -> Contest:
    zones, frame = scene(path, size)
    source, target = folder / "trips.parquet", folder / "joined.parquet"
    frame.to_parquet(source)

    def copy() -> None:
        pq.write_table(pq.read_table(source), target)

    ours = partial(sameside.sjoin, source, zones, out=target, threads=THREADS)
    ours()
    require_same_zones(pq.read_table(target), sameside.sjoin(frame, zones))
    return Contest("a copy with no join", size, ours, [copy], 1 / 1.3)


def plans(path: Path, size: int, folder: Path) -> Plans:
    rows: Plans = {
        f"sjoin, {kind}": partial(against_geopandas, path, size, kind, False) for kind in KINDS
    }
    rows["sjoin, degrees to feet"] = partial(against_geopandas, path, size, "pandas", True)
    rows["sjoin, Parquet to Parquet"] = partial(parquet_to_parquet, path, size, folder)
    if has_duckdb_spatial():
        rows["sjoin, DuckDB"] = partial(against_database, path, size, "DuckDB", duckdb_join)
    if importlib.util.find_spec("sedonadb"):
        rows["sjoin, SedonaDB"] = partial(against_database, path, size, "SedonaDB", sedona_join)
    return rows
