"""Times the Python package against Shapely and GeoPandas, on one thread unless a row says more.

Each figure is a ratio of medians from one run, on the same seeded points, after the answers have
been compared. Shapes are prepared and indexed beforehand, unless the row times that.
"""

import argparse
import os
import re
import tempfile
from functools import partial
from pathlib import Path

import geopandas
import many_polygons
import numpy as np
import shapely
import tables
from contest import HEADING, Contest, Plans, report, require_equal, require_matches
from numpy.typing import NDArray

import sameside

BRAZIL = Path(__file__).resolve().parents[2] / "data/brazil.wkt"
CONTIGUOUS_STATES = (-125.0, 24.0, -66.0, 50.0)
SINGLE_CALLS = 20_000

Column = NDArray[np.float64]


def uniform(box: Column, size: int) -> tuple[Column, Column]:
    """In the box, grown by 5% a side."""
    low, high = box[:2], box[2:]
    margin = (high - low) * 0.05
    x, y = np.random.default_rng(1).uniform(low - margin, high + margin, (size, 2)).T
    return x.copy(), y.copy()


def brazil(size: int, singly: bool) -> Contest:
    outline = shapely.from_wkt(BRAZIL.read_text())
    shapely.prepare(outline)
    zone = sameside.Polygon(outline)
    x, y = uniform(shapely.bounds(outline), size)
    pairs = list(zip(x[:SINGLE_CALLS].tolist(), y[:SINGLE_CALLS].tolist(), strict=True))
    peer = "shapely.intersects_xy"
    if singly:
        contest = Contest(
            peer,
            len(pairs),
            lambda: [zone.contains(px, py) for px, py in pairs],
            [lambda: [shapely.intersects_xy(outline, px, py) for px, py in pairs]],
            0.5,
        )
    else:
        ours = partial(zone.contains, x, y, threads=1)
        contest = Contest(peer, size, ours, [lambda: shapely.intersects_xy(outline, x, y)], 80)
    require_equal(contest.ours(), contest.theirs[0]())
    return contest


def counties(path: Path, size: int, query: str) -> Contest:
    """sjoin gives every match, as find_all does. In a tiling, find's first is the only one."""
    frame = geopandas.read_file(path)[["geometry"]]
    x, y = uniform(np.array(CONTIGUOUS_STATES), size)
    points = geopandas.GeoDataFrame(geometry=geopandas.points_from_xy(x, y), crs=frame.crs)
    ours = partial(getattr(sameside.PolygonSet(frame), query), x, y, threads=1)
    theirs = partial(geopandas.sjoin, points, frame, predicate="intersects")
    joined = theirs()
    require_matches(ours(), np.stack([joined.index, joined.index_right]), size)
    return Contest("geopandas.sjoin", size, ours, [theirs], 50)


def nearest_county(path: Path, size: int) -> Contest:
    x, y = uniform(np.array(CONTIGUOUS_STATES), min(size, 100_000))
    return many_polygons.nearest(np.asarray(geopandas.read_file(path).geometry), x, y)


def outline_plans(size: int, layer: Path | None) -> Plans:
    plans: Plans = {
        "Brazil": partial(brazil, size, singly=False),
        "Brazil, one point a call": partial(brazil, size, singly=True),
    }
    if layer is not None:
        for query in "find", "find_all":
            plans[f"Counties, {query}"] = partial(counties, layer, size, query)
        plans["Counties, nearest"] = partial(nearest_county, layer, size)
    return plans


def positive(text: str) -> int:
    if int(text) < 1:
        raise argparse.ArgumentTypeError("must be at least 1")
    return int(text)


def main() -> None:
    shared = os.environ.get("SAMESIDE_SHARED")
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--points", type=positive, default=4_000_000)
    parser.add_argument("--filter", default="", help="only rows whose names match this expression")
    parser.add_argument("--shrink", type=positive, default=1, help="divides the sets' sizes")
    parser.add_argument("--rounds", type=positive, default=5)
    parser.add_argument(
        "--counties",
        type=Path,
        default=Path(shared, "data/us_counties.geojson") if shared else None,
        help="a file of polygons; by default data/us_counties.geojson in SAMESIDE_SHARED",
    )
    parser.add_argument(
        "--zones",
        type=Path,
        default=Path(shared, "outside/taxi_zones.shp") if shared else None,
        help="New York's taxi zones, for the sjoin rows; by default from SAMESIDE_SHARED",
    )
    options = parser.parse_args()

    with tempfile.TemporaryDirectory() as folder:
        plans = outline_plans(options.points, options.counties)
        plans |= many_polygons.plans(options.points, options.shrink, Path(folder))
        if options.zones is not None:
            plans |= tables.plans(options.zones, options.points, Path(folder))
        chosen = [work for work in plans if re.search(options.filter, work)]
        if not chosen:
            parser.error("--filter matches none of:\n  " + "\n  ".join(plans))
        print(
            f"sameside {sameside.__version__} on {sameside.active_isa()}, {options.points:,} points"
        )
        print(f"Shapely {shapely.__version__}, GeoPandas {geopandas.__version__}\n\n{HEADING}")
        for work in chosen:
            print(report(work, plans[work](), options.rounds), flush=True)
    if options.counties is None and not options.filter:
        print("\nCounties: skipped, since neither --counties nor SAMESIDE_SHARED is given.")


if __name__ == "__main__":
    main()
