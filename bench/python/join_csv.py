"""Times `sameside join` against pandas with Shapely, from one CSV file to another."""

from __future__ import annotations

import argparse
import json
import os
import statistics
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable
from pathlib import Path
from typing import Any

import numpy as np
import pandas as pd
import shapely
import shapely.geometry


def read_polygons(path: Path) -> Any:
    """The geometries of a GeoJSON feature collection, as an array of Shapely objects."""
    features = json.loads(path.read_text(encoding="utf-8"))["features"]
    return np.array([shapely.geometry.shape(feature["geometry"]) for feature in features])


def write_points(polygons_path: Path, rows: int, seed: int, path: Path) -> None:
    """Each point lies in the box of a random polygon, so that few miss them all."""
    random = np.random.default_rng(seed)
    boxes = shapely.bounds(shapely.get_parts(read_polygons(polygons_path)))
    boxes = boxes[np.isfinite(boxes).all(axis=1)]
    boxes = boxes[random.integers(len(boxes), size=rows)]
    x, y = random.uniform(boxes[:, :2], boxes[:, 2:]).round(6).T
    pd.DataFrame({"id": np.arange(rows), "lon": x, "lat": y}).to_csv(path, index=False)


def join_with_pandas(polygons_path: Path, points_path: Path, result_path: Path) -> None:
    """A tree of the points finds candidates, and the prepared polygons test their coordinates.

    That is quicker than a tree of the polygons, and than a query with a predicate.
    """
    polygons = read_polygons(polygons_path)
    shapely.prepare(polygons)
    table = pd.read_csv(points_path)
    x, y = table["lon"].to_numpy(), table["lat"].to_numpy()
    candidates, rows = shapely.STRtree(shapely.points(x, y)).query(polygons)
    holds = shapely.intersects_xy(polygons[candidates], x[rows], y[rows])
    first = np.full(len(table), len(polygons))
    np.minimum.at(first, rows[holds], candidates[holds])
    table["polygon"] = pd.arrays.IntegerArray(first, first == len(polygons))
    table.to_csv(result_path, index=False)


def differing_rows(ours: Path, theirs: Path) -> int:
    a, b = (pd.read_csv(path).fillna(-1).to_numpy() for path in (ours, theirs))
    return int((a != b).any(axis=1).sum()) if a.shape == b.shape else max(len(a), len(b))


def seconds(job: Callable[[], object]) -> float:
    start = time.perf_counter()
    job()
    return time.perf_counter() - start


def parse_arguments() -> argparse.Namespace:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("rows", type=int, nargs="?", default=10_000_000)
    parser.add_argument("--sameside", default="sameside", help="the command")
    parser.add_argument(
        "--polygons", type=Path, help="GeoJSON; by default the counties under SAMESIDE_SHARED"
    )
    parser.add_argument("--repeats", type=int, default=3)
    parser.add_argument("--seed", type=int, default=1)
    return parser.parse_args()


def main() -> int:
    arguments = parse_arguments()
    shared = os.environ.get("SAMESIDE_SHARED")
    if arguments.polygons is None and not shared:
        print("skipped: give --polygons, or set SAMESIDE_SHARED")
        return 0
    polygons = arguments.polygons or Path(shared or "") / "data" / "us_counties.geojson"

    with tempfile.TemporaryDirectory() as folder:
        points, ours, theirs = (Path(folder) / f"{name}.csv" for name in ("in", "ours", "theirs"))
        write_points(polygons, arguments.rows, arguments.seed, points)
        command = [arguments.sameside, "join", polygons, points, "--threads", "1", "-o", ours]
        jobs: dict[str, Callable[[], object]] = {
            "sameside": lambda: subprocess.run(command, check=True),
            "pandas with Shapely": lambda: join_with_pandas(polygons, points, theirs),
        }
        times = {name: [seconds(job)] for name, job in jobs.items()}
        if differing := differing_rows(ours, theirs):
            print(f"the answers differ in {differing} rows", file=sys.stderr)
            return 1
        for _ in range(arguments.repeats - 1):
            for name, job in jobs.items():
                times[name].append(seconds(job))

    medians = {name: statistics.median(runs) for name, runs in times.items()}
    print(f"{arguments.rows:,} rows, one thread, the same answers")
    for name, median in medians.items():
        print(f"{name}: {median:.2f} s")
    print(f"ratio: {medians['pandas with Shapely'] / medians['sameside']:.1f}")
    return 0


if __name__ == "__main__":
    sys.exit(main())
