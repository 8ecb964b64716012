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


def write_trips(path, size, row_group_size=None):
    lon, lat = np.random.default_rng(size).uniform(-1, 5, (2, size))
    pq.write_table(pa.table({"lon": lon, "lat": lat}), path, row_group_size)
    return lon, lat


@pytest.mark.parametrize("page", ["python.md", "dask.md"])
def test_the_manual_runs(root, page, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    lon, lat = write_trips("trips.parquet", 1000)
    boxes = [shapely.box(0, 0, 2, 4), shapely.box(2, 0, 4, 4)]
    gpd.GeoDataFrame({"name": ["west", "east"]}, geometry=boxes).to_parquet("zones.parquet")
    names = {}
    for block in blocks(root / "docs" / page):
        exec(compile(block, page, "exec"), names)
    joined = pd.read_parquet("joined.parquet" if page == "python.md" else "joined")
    assert_array_equal(joined.zone, ss.PolygonSet(boxes).find(lon, lat))


@pytest.mark.parametrize("page", ["moving-things.md", "solids.md"])
def test_the_guides_run(root, page, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    names = {}
    for block in blocks(root / "docs" / page):
        exec(compile(block, page, "exec"), names)


MEASURE = """
import sys, tracemalloc, pyarrow, sameside
zones = sameside.PolygonSet([[(0, 0), (4, 0), (4, 4), (0, 4)]])
exec(sys.argv[1])
pyarrow.array([0])  # Its first use imports pandas.
tracemalloc.start()
for source in sys.argv[2:]:
    join_parquet(zones, source, source + ".joined")
    print(pyarrow.default_memory_pool().max_memory() + tracemalloc.get_traced_memory()[1])
"""


def test_the_parquet_recipe_needs_constant_memory(root, tmp_path):
    (recipe,) = [block for block in blocks(root / "docs/python.md") if "def join_parquet" in block]
    files = {tmp_path / "small": 500_000, tmp_path / "large": 4_000_000}
    for path, size in files.items():
        # One row group is the hardest case: a reader that takes a group at a time takes it all.
        write_trips(path, size, row_group_size=size)
    command = [sys.executable, "-c", MEASURE, recipe, *files]
    small, large = map(int, subprocess.check_output(command).split())
    assert large < 1.25 * small
    assert large < (tmp_path / "large").stat().st_size / 3
    assert pq.read_metadata(tmp_path / "large.joined").num_rows == 4_000_000


def test_all_that_is_public_is_documented(root):
    for module, page in (ss, "python*.md"), (sameside.dask, "dask.md"):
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
