"""Finished tables: `read` and `sjoin`."""

import subprocess
import sys

import dask.dataframe as dd
import geopandas as gpd
import numpy as np
import pandas as pd
import polars as pl
import pyarrow as pa
import pyarrow.parquet as pq
import pytest
import shapely

import sameside as ss

KINDS = {
    "pandas": lambda frame: frame,
    "geopandas": lambda frame: gpd.GeoDataFrame(
        frame, geometry=gpd.points_from_xy(frame.x, frame.y)
    ),
    "polars": pl.from_pandas,
    "arrow": lambda frame: pa.Table.from_pandas(frame, preserve_index=False),
    "dask": lambda frame: dd.from_pandas(frame, npartitions=3),
}


@pytest.fixture
def zones():
    shapes = [shapely.box(0, 0, 2, 4), shapely.Point(2, 2).buffer(1.5), shapely.box(3, 3, 5, 5)]
    return gpd.GeoDataFrame({"name": ["west", "disc", "last"], "rank": [7, 8, 9]}, geometry=shapes)


@pytest.fixture
def trips(rng):
    x, y = rng.uniform(-1, 6, (2, 300))
    x[5] = np.nan
    return pd.DataFrame({"trip": np.arange(300), "x": x, "y": y})


def rows_of(table, *names):
    table = table.compute() if hasattr(table, "compute") else table
    table = table if isinstance(table, pd.DataFrame) else table.to_pandas()
    return [
        tuple(None if pd.isna(cell) else cell for cell in row) for row in table[[*names]].values
    ]


@pytest.mark.parametrize("kind", KINDS)
@pytest.mark.parametrize("how", ["left", "inner"])
@pytest.mark.parametrize("matches", ["first", "all"])
def test_it_agrees_with_geopandas(kind, how, matches, trips, zones):
    expected = gpd.sjoin(KINDS["geopandas"](trips), zones, how).sort_values(["trip", "rank"])
    if matches == "first":
        expected = expected.drop_duplicates("trip")
    points = KINDS[kind](trips)
    joined = ss.sjoin(points, zones, how, matches=matches)
    assert type(joined) is type(points)
    assert rows_of(joined, "trip", "name", "rank") == rows_of(expected, "trip", "name", "rank")


@pytest.mark.parametrize("kind", KINDS)
def test_an_empty_table_gains_the_columns(kind, trips, zones):
    assert rows_of(ss.sjoin(KINDS[kind](trips[:0]), zones), "name", "rank") == []


def test_the_points_keep_their_index_and_their_columns(zones):
    points = pd.DataFrame({"name": ["a", "b"], "x": [1, 9], "y": [1, 9]}, index=[5, 5])
    joined = ss.sjoin(points, zones)
    assert list(points) == ["name", "x", "y"]
    assert list(joined.index) == [5, 5]
    assert rows_of(joined, "name", "name_right", "rank") == [("a", "west", 7), ("b", None, None)]
    assert joined["rank"].dtype == "Int64"
    assert list(ss.sjoin(points, zones, columns=["rank"])) == ["name", "x", "y", "rank"]


@pytest.mark.parametrize("kind", KINDS)
def test_a_distance_reaches_the_nearest_zone(kind, zones):
    points = KINDS[kind](pd.DataFrame({"x": [1.0, -0.5, 5.25, -3], "y": [1.0, 1, 4, 1]}))
    assert rows_of(ss.sjoin(points, zones, max_distance=1), "name", "distance") == [
        ("west", 0),
        ("west", 0.5),
        ("last", 0.25),
        (None, None),
    ]


@pytest.mark.parametrize("suffix", ["gpkg", "fgb", "shp", "geojson", "parquet"])
def test_degrees_are_transformed_to_the_system_of_a_file(suffix, tmp_path):
    midtown = shapely.box(-74, 40.7, -73.9, 40.8)
    feet = gpd.GeoDataFrame({"name": ["midtown"]}, geometry=[midtown], crs=4326).to_crs(2263)
    path = tmp_path / f"zones.{suffix}"
    feet.to_parquet(path) if suffix == "parquet" else feet.to_file(path)
    layer = ss.read(path)
    assert layer.table["name"].to_pylist() == ["midtown"]
    assert len(layer.shapes) == 1
    named = pd.DataFrame({"lon": [-73.95, -73.5], "lat": [40.75, 40.75]})
    mercator = gpd.GeoDataFrame(geometry=gpd.points_from_xy(named.lon, named.lat, crs=4326))
    mercator = mercator.to_crs(3857)
    in_feet = mercator.to_crs(2263).get_coordinates().set_axis(["lon", "lat"], axis=1)
    for points in named, mercator, in_feet:
        assert rows_of(ss.sjoin(points, layer), "name") == [("midtown",), (None,)]
    plain = mercator.get_coordinates()
    joined = ss.sjoin(plain, path, points_crs=3857)
    assert rows_of(joined, "x", "name") == [(plain.x[0], "midtown"), (plain.x[1], None)]


def test_several_layers_need_a_choice(zones, tmp_path):
    path = tmp_path / "city.gpkg"
    zones.set_crs(3857).to_file(path, layer="wards")
    zones.set_crs(3857)[:1].to_file(path, layer="parks")
    with pytest.raises(ValueError, match=r"layer= from .*parks"):
        ss.read(path)
    assert len(ss.read(path, "parks").shapes) == 1


@pytest.mark.parametrize(
    ("options", "message"),
    [
        ({"how": "outer"}, "how: 'outer'"),
        ({"matches": "last"}, "matches: 'last'"),
        ({"columns": ["nam"]}, "columns: the zones have no 'nam'"),
        ({"x": "east", "y": "y"}, "points: no column is named 'east'"),
        ({"max_distance": -1}, "max_distance"),
        ({"points_crs": 4326}, "points_crs: the zones have no coordinate system"),
    ],
)
def test_a_wrong_option_is_named(options, message, trips, zones):
    with pytest.raises(ValueError, match=message):
        ss.sjoin(trips, zones, **options)


def test_a_parquet_file_is_replaced_only_by_a_whole_one(trips, zones, tmp_path):
    source, target = tmp_path / "trips.parquet", tmp_path / "joined.parquet"
    trips.to_parquet(source)
    ss.sjoin(source, zones, out=target)
    expected = ss.sjoin(pq.read_table(source), zones).drop_columns("x")
    assert pq.read_table(target).drop_columns("x").equals(expected)
    with pytest.raises(ValueError, match="no column"):
        ss.sjoin(source, zones, x="a", y="b", out=target)
    assert pq.read_metadata(target).num_rows == len(trips)
    assert sorted(tmp_path.iterdir()) == [target, source]


MEASURE = """
import sys, tracemalloc, pyarrow, sameside
zones = sameside.PolygonSet([[(0, 0), (4, 0), (4, 4), (0, 4)]])
pyarrow.array([0])  # Its first use imports pandas.
tracemalloc.start()
for source in sys.argv[1:]:
    sameside.sjoin(source, zones, out=source + ".joined")
    print(pyarrow.default_memory_pool().max_memory() + tracemalloc.get_traced_memory()[1])
"""


def test_a_parquet_file_streams_in_flat_memory(rng, tmp_path):
    files = {tmp_path / "small": 2_000_000, tmp_path / "large": 10_000_000}
    for path, size in files.items():
        # One row group is the hardest case: a reader that takes a group at a time takes it all.
        x, y = rng.uniform(-1, 5, (2, size))
        pq.write_table(pa.table({"x": x, "y": y}), path, size, compression="none")
    small, large = map(
        int, subprocess.check_output([sys.executable, "-c", MEASURE, *files]).split()
    )
    assert large < 1.5 * small
    assert pq.read_metadata(tmp_path / "large.joined").num_rows == 10_000_000
