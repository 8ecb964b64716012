"""Times the Python package against Shapely and GeoPandas, on one thread.

Each figure is a ratio of medians from one run, on the same seeded points, after the answers have
been compared. Shapes are prepared and indexed beforehand, on both sides.
"""

import argparse
import os
import statistics
import sys
import time
from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import geopandas
import numpy as np
import shapely
from numpy.typing import NDArray

import sameside

BRAZIL = Path(__file__).resolve().parents[2] / "data/brazil.wkt"
CONTIGUOUS_STATES = (-125.0, 24.0, -66.0, 50.0)
SINGLE_CALLS = 20_000

Column = NDArray[np.float64]


@dataclass
class Contest:
    work: str
    peer: str
    size: int
    ours: Callable[[], object]
    theirs: Callable[[], object]
    # sameside must be more than this many times as quick.
    least_speedup: float


def uniform(box: Column, size: int) -> tuple[Column, Column]:
    """In the box, grown by 5% a side."""
    low, high = box[:2], box[2:]
    margin = (high - low) * 0.05
    x, y = np.random.default_rng(1).uniform(low - margin, high + margin, (size, 2)).T
    return x.copy(), y.copy()


def require_equal(work: str, ours: Any, theirs: Any) -> None:
    if not np.array_equal(ours, theirs):
        sys.exit(f"{work}: the answers differ")


def brazil_contests(size: int) -> list[Contest]:
    outline = shapely.from_wkt(BRAZIL.read_text())
    shapely.prepare(outline)
    zone = sameside.Polygon(outline)
    x, y = uniform(shapely.bounds(outline), size)
    pairs = list(zip(x[:SINGLE_CALLS].tolist(), y[:SINGLE_CALLS].tolist(), strict=True))
    peer = "shapely.intersects_xy"
    contests = [
        Contest(
            "Brazil",
            peer,
            size,
            lambda: zone.contains(x, y, threads=1),
            lambda: shapely.intersects_xy(outline, x, y),
            80,
        ),
        Contest(
            "Brazil, one point a call",
            peer,
            len(pairs),
            lambda: [zone.contains(px, py) for px, py in pairs],
            lambda: [shapely.intersects_xy(outline, px, py) for px, py in pairs],
            0.5,
        ),
    ]
    for contest in contests:
        require_equal(contest.work, contest.ours(), contest.theirs())
    return contests


def counties_contests(path: Path, size: int) -> list[Contest]:
    """sjoin gives every match, as find_all does. In a tiling, find's first is the only one."""
    counties = geopandas.read_file(path)[["geometry"]]
    polygons = sameside.PolygonSet(counties)
    x, y = uniform(np.array(CONTIGUOUS_STATES), size)
    points = geopandas.GeoDataFrame(geometry=geopandas.points_from_xy(x, y), crs=counties.crs)

    def first() -> NDArray[np.int32]:
        return polygons.find(x, y, threads=1)

    def every() -> sameside.Matches:
        return polygons.find_all(x, y, threads=1)

    def theirs() -> Any:
        return geopandas.sjoin(points, counties, predicate="intersects")

    joined = theirs()
    pairs = np.stack([joined.index, joined.index_right])
    require_equal("Counties, find_all", every(), pairs[:, np.lexsort(pairs[::-1])])
    lowest = joined.index_right.groupby(level=0).min().reindex(range(size), fill_value=-1)
    require_equal("Counties, find", first(), lowest)
    return [
        Contest(f"Counties, {name}", "geopandas.sjoin", size, ours, theirs, 50)
        for name, ours in [("find", first), ("find_all", every)]
    ]


def seconds(call: Callable[[], object]) -> float:
    start = time.perf_counter()
    call()
    return time.perf_counter() - start


def report(contest: Contest, rounds: int) -> str:
    times = [(seconds(contest.ours), seconds(contest.theirs)) for _ in range(rounds)]
    ours, theirs = (statistics.median(side) / contest.size for side in zip(*times, strict=True))
    speedup = theirs / ours
    cells = [contest.work, contest.peer, f"{ours * 1e9:.1f}", f"{theirs * 1e9:.1f}"]
    cells += [f"{speedup:.2f}", f"{contest.least_speedup:g}"]
    cells += ["met" if speedup > contest.least_speedup else "missed"]
    return "| " + " | ".join(cells) + " |"


def positive(text: str) -> int:
    if int(text) < 1:
        raise argparse.ArgumentTypeError("must be at least 1")
    return int(text)


def main() -> None:
    shared = os.environ.get("SAMESIDE_SHARED")
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--points", type=positive, default=4_000_000)
    parser.add_argument("--rounds", type=positive, default=5)
    parser.add_argument(
        "--counties",
        type=Path,
        default=Path(shared, "data/us_counties.geojson") if shared else None,
        help="a file of polygons; by default data/us_counties.geojson in SAMESIDE_SHARED",
    )
    options = parser.parse_args()

    print(f"sameside {sameside.__version__} on {sameside.active_isa()}, {options.points:,} points")
    print(f"Shapely {shapely.__version__}, GeoPandas {geopandas.__version__}\n")
    print("| Work | Peer | sameside, ns a point | Peer, ns a point | Times as quick | Target | |")
    print("|---|---|--:|--:|--:|--:|---|")
    for contest in brazil_contests(options.points):
        print(report(contest, options.rounds), flush=True)
    if options.counties is None:
        print("\nCounties: skipped, since neither --counties nor SAMESIDE_SHARED is given.")
        return
    for contest in counties_contests(options.counties, options.points):
        print(report(contest, options.rounds), flush=True)


if __name__ == "__main__":
    main()
