"""The manual's Python blocks, the docstrings and the stubs."""

import doctest
import inspect
import re
import subprocess
import sys

import geopandas as gpd
import numpy as np
import pandas as pd
import pyarrow as pa
import pyarrow.parquet as pq
import pytest
import shapely
from numpy.testing import assert_array_equal

import sameside as ss
import sameside.dask


def blocks(page):
    found = re.findall(r"^```python\n(.*?)^```", page.read_text(), re.MULTILINE | re.DOTALL)
    assert found
    return found


@pytest.fixture
def trips(tmp_path, monkeypatch):
    """Writes the files that the manual reads, and gives each trip's zone."""
    monkeypatch.chdir(tmp_path)
    lon, lat = np.random.default_rng(1).uniform(-1, 5, (2, 1000))
    pq.write_table(pa.table({"lon": lon, "lat": lat}), "trips.parquet")
    boxes = [shapely.box(0, 0, 2, 4), shapely.box(2, 0, 4, 4)]
    gpd.GeoDataFrame({"name": ["west", "east"]}, geometry=boxes).to_parquet("zones.parquet")
    return pd.DataFrame({"lat": lat, "zone": ss.PolygonSet(boxes).find(lon, lat)})


def run_page(page):
    names = {}
    for block in blocks(page):
        exec(compile(block, page, "exec"), names)
    return names


@pytest.mark.usefixtures("trips")
@pytest.mark.parametrize(
    "page", ["python", "longitude-latitude", "moving-things", "solids", "../README"]
)
def test_the_manual_runs(root, page):
    run_page(root / f"docs/{page}.md")


def test_the_joining_recipes_agree(root, trips):
    names = run_page(root / "docs/joining.md")
    expected = np.array(["west", "east", ""])[trips.zone]
    for joined in names["joined"], pd.read_parquet("joined.parquet"):
        assert_array_equal(joined["name"].fillna(""), expected)
    assert_array_equal(names["by_polars"]["zone"].fill_null(-1), trips.zone)
    assert_array_equal(names["by_dask"], np.bincount(trips.zone + 1)[1:])
    northern = np.bincount(trips.zone[trips.lat > 2] + 1)
    assert dict(names["by_duckdb"]) == {"west": northern[1], "east": northern[2]}


DUCKDB_FUNCTION = """
import ctypes, duckdb, pyarrow, sameside
zones = sameside.PolygonSet([[(0, 0), (4, 0), (4, 4), (0, 4)]])
find = lambda x, y: pyarrow.array(zones.find(x, y))
duckdb.create_function("zone", find, ["DOUBLE", "DOUBLE"], "INTEGER", type="arrow")
ctypes.pythonapi.Py_IncRef(ctypes.py_object(zones))  # As some versions of DuckDB do.
print(duckdb.sql("SELECT zone(1, 1), zone(5, 5)").fetchall())
"""


def test_a_shape_that_duckdb_keeps_is_no_leak():
    done = subprocess.run([sys.executable, "-c", DUCKDB_FUNCTION], capture_output=True, text=True)
    assert (done.stdout, done.stderr) == ("[(0, -1)]\n", "")


def test_all_that_is_public_is_documented(root):
    for module, page in (ss, "python*.md"), (sameside.dask, "joining.md"):
        manual = "".join(path.read_text() for path in (root / "docs").glob(page))
        things = {name: getattr(module, name) for name in module.__all__}
        for shape in {
            ss.Polygon,
            ss.PolygonSet,
            ss.NavMesh,
            ss.PointSet,
            ss.TriangleMesh,
            ss.BoxSet,
        } & set(things.values()):
            things |= {name: item for name, item in inspect.getmembers(shape) if name[0] != "_"}
        assert [name for name, thing in things.items() if not thing.__doc__] == []
        assert [name for name in things if not re.search(rf"[`.]{name}\b", manual)] == []


def test_the_docstring_example():
    failed, attempted = doctest.testmod(ss)
    assert failed == 0 < attempted
