"""sameside.dask on the local scheduler, and on a cluster of two worker processes."""

import os
import signal
import time
from collections import Counter
from pathlib import Path

import dask
import dask.array as da
import dask.dataframe as dd
import numpy as np
import pandas as pd
import pytest
import shapely
from distributed import Client, LocalCluster
from numpy.testing import assert_array_equal

import sameside as ss
import sameside.dask as sd

SIZE = 2400
PARTS = 24
# On a lattice, so that many are on edges.
XY = np.random.default_rng(3).integers(-2, 11, (SIZE, 2)) / 2
XY[5] = np.nan
FRAME = pd.DataFrame({"x": XY[:, 0], "y": XY[:, 1], "id": np.arange(SIZE)}, np.arange(SIZE) * 2)


def parquet(folder, frame=FRAME):
    for part, first in enumerate(range(0, SIZE, SIZE // PARTS)):
        frame.iloc[first : first + SIZE // PARTS].to_parquet(folder / f"{part:02}.parquet")
    return dd.read_parquet(folder)


def wkb_parquet(folder):
    wkb = shapely.to_wkb(shapely.points(XY))
    wkb[5] = None
    return parquet(folder, pd.DataFrame({"geometry": wkb}, FRAME.index))


SOURCES = {
    "rows": lambda _: [da.from_array(XY, (500, 1))],
    "axes chunked differently": lambda _: [
        da.from_array(XY[:, 0], 500),
        da.from_array(XY[:, 1], 700),
    ],
    "unknown chunks": lambda _: [dd.from_pandas(FRAME, 3)[axis].values for axis in "xy"],
    "frame": lambda _: [dd.from_pandas(FRAME, 3)],
    "one partition": lambda _: [dd.from_pandas(FRAME, 1)],
    "one chunk": lambda _: [da.from_array(XY, -1)],
    "parquet columns": lambda folder: [(frame := parquet(folder)).x, frame.y],
    "parquet of wkb": lambda folder: [wkb_parquet(folder)],
}


@pytest.mark.parametrize("source", SOURCES)
def test_answers_are_those_of_one_call(square, tiles, source, tmp_path):
    points = SOURCES[source](tmp_path)
    for lazy, expected in [
        (sd.locate(square, *points), square.locate(XY)),
        (sd.find(tiles, *points, boundary="open"), tiles.find(XY, boundary="open")),
        (sd.count(tiles, *points), tiles.count(XY)),
        (sd.count(square, *points, invert=True), np.int64(square.count(XY, invert=True))),
    ]:
        found = lazy.compute()
        assert lazy.dtype == expected.dtype
        assert_array_equal(found, expected, strict=True)
        if isinstance(found, pd.Series):
            assert found.index.equals(FRAME.index)


def test_grids_and_empty_partitions(tiles):
    grid = da.from_array(XY.reshape(40, 60, 2), (15, 25, 2))
    assert_array_equal(sd.find(tiles, grid), tiles.find(XY).reshape(40, 60))
    assert_array_equal(sd.count(tiles, grid), tiles.count(XY))
    frame = dd.from_pandas(FRAME, 3)
    with pytest.raises(ValueError, match="different rows"):
        sd.find(tiles, frame.x, frame[frame.id > 0].y).compute()
    few = frame[frame.id < 10]
    assert (
        few.assign(tile=sd.find(tiles, few)).compute().tile.tolist() == tiles.find(XY[:10]).tolist()
    )
    assert_array_equal(sd.count(tiles, few), tiles.count(XY[:10]))


def test_mistakes_are_named_before_any_work(square, tiles):
    column, series = da.zeros(4), dd.from_pandas(FRAME, 2).x
    for error, message, call in [
        (
            TypeError,
            "polygon: expected a sameside.Polygon",
            lambda: sd.locate(tiles, column, column),
        ),
        (TypeError, "y: expected a Dask", lambda: sd.locate(square, column, np.zeros(4))),
        (TypeError, "x and y: expected two", lambda: sd.locate(square, column, series)),
        (TypeError, "invert: ", lambda: sd.count(tiles, column, column, invert=True)),
        (ValueError, "x and y: the axes differ", lambda: sd.find(tiles, column, da.zeros(5))),
        (ValueError, "points: expected shape", lambda: sd.find(tiles, da.zeros((4, 3)))),
        (ValueError, "points: expected the columns", lambda: sd.find(tiles, series.to_frame())),
        (ValueError, "points: a series of numbers", lambda: sd.find(tiles, series)),
        (
            ValueError,
            "x and y: their",
            lambda: sd.find(tiles, series, series.repartition(npartitions=3)),
        ),
        (ValueError, "boundary: 'ajar'", lambda: sd.find(tiles, column, column, boundary="ajar")),
    ]:
        with pytest.raises(error, match="^" + message):
            call()


@pytest.fixture(scope="module")
def client(tmp_path_factory):
    with (
        dask.config.set({"temporary-directory": str(tmp_path_factory.mktemp("dask"))}),
        LocalCluster(
            n_workers=2,
            threads_per_worker=1,
            host="127.0.0.1",
            dashboard_address=None,
            scheduler_kwargs={"dashboard_address": "127.0.0.1:0"},
        ) as cluster,
        Client(cluster, set_as_default=False) as client,
    ):
        client.wait_for_workers(2, timeout=120)
        yield client


# What has happened in this process, which may be a worker.
EVENTS = Counter()


def record_events(patch=setattr):
    def spy(owner, method, describe):
        original = getattr(owner, method)

        def recorded(*arguments, **keywords):
            EVENTS[describe(keywords)] += 1
            return original(*arguments, **keywords)

        patch(owner, method, recorded)

    spy(sd._Parcel, "__init__", lambda _: "arrived")
    spy(ss.PolygonSet, "_build", lambda _: "built")
    spy(sd, "from_bytes", lambda _: "opened")
    spy(ss.PolygonSet, "find", lambda keywords: f"ran on {keywords['threads']} thread")


def take_events():
    events = EVENTS.copy()
    EVENTS.clear()
    return events


def test_a_shape_travels_once_a_worker_and_is_not_built_again(client, tiles, tmp_path, monkeypatch):
    client.run(record_events)
    record_events(monkeypatch.setattr)
    expected = tiles.find(XY, threads=1)
    opened = Counter()
    for points in da.from_array(XY, (SIZE // PARTS, 2)), parquet(tmp_path):
        assert_array_equal(client.compute(sd.find(tiles, points)).result(timeout=120), expected)
        workers = client.run(take_events)
        assert sum(events["ran on 1 thread"] for events in workers.values()) == PARTS
        assert max(events["arrived"] for events in workers.values()) == 1
        assert sum(events["built"] for events in workers.values()) == 0
        opened.update({address: events["opened"] for address, events in workers.items()})
    assert max(opened.values()) == 1, "not even again for the second graph"
    assert EVENTS["opened"] == 0, "nor on the scheduler, which runs in this process"


def stop_midway(block, victim, marker):
    """The victim dies on its fourth block, and the other worker gets no further until then."""
    EVENTS["blocks"] += 1
    if EVENTS["blocks"] >= 4:
        if os.getpid() == victim:
            Path(marker).touch()
            os.kill(victim, signal.SIGKILL)
        deadline = time.monotonic() + 60
        while not Path(marker).exists() and time.monotonic() < deadline:
            time.sleep(0.01)
    return block


def test_a_killed_worker_changes_no_answer(client, square, tiles, tmp_path):
    victim, marker = min(client.run(os.getpid).values()), tmp_path / "killed"
    points = da.from_array(XY, (SIZE // PARTS, 2))
    points = points.map_blocks(stop_midway, victim, str(marker), meta=points._meta)
    lazy = [sd.locate(square, points), sd.find(tiles, points), sd.count(tiles, points)]
    found = [future.result(timeout=120) for future in client.compute(lazy)]
    assert marker.exists()
    for answer, expected in zip(found, [square.locate, tiles.find, tiles.count], strict=True):
        assert_array_equal(answer, expected(XY))
