"""Contests on generated sets: building footprints, and discs that overlap deeply."""

from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import Any, NamedTuple

import numpy as np
import shapely
from contest import Contest, Plans, require_equal, require_matches
from numpy.typing import NDArray

import sameside

METRES_A_DEGREE = 111_320
# How many towns, and the deviation from their centres in degrees. With none it is a corridor.
SETTLEMENTS = {
    "one city": (1, 0.1),
    "200 towns": (200, 0.02),
    "1000 towns": (1000, 0.02),
    "corridor": (0, 0.002),
}
DEPTH = 50

Floats = NDArray[np.float64]
# Gives the centres and the two radii of that many ovals, each as (n, 2).
Draw = Callable[[np.random.Generator, int], tuple[Floats, Floats]]


class Scene(NamedTuple):
    # (polygons, corners, 2)
    corners: Floats
    x: Floats
    y: Floats


def scatter(draw: Draw, polygons: int, corners: int, points: int) -> Scene:
    """Half the points are in or beside a polygon, and half are spread as the polygons are."""
    random = np.random.default_rng(1)
    centres, radii = draw(random, polygons)
    angles = (np.arange(corners) + 0.5) * 2 * np.pi / corners
    rings = centres[:, None] + radii[:, None] * np.column_stack([np.cos(angles), np.sin(angles)])
    places, sizes = draw(random, points)
    is_near = random.random(points) < 0.5
    chosen = random.integers(polygons, size=is_near.sum())
    places[is_near], sizes[is_near] = centres[chosen], radii[chosen]
    x, y = (places + sizes * random.uniform(-1.2, 1.2, (points, 2))).T
    return Scene(rings, x.copy(), y.copy())


def footprints(settlement: str, polygons: int, points: int) -> Scene:
    """Regular 12-gons, 5 to 20 m in radius, in degrees."""
    towns, deviation = SETTLEMENTS[settlement]
    sites = np.random.default_rng(2).uniform((-175, -55), (175, 65), (towns, 2))

    def draw(random: np.random.Generator, count: int) -> tuple[Floats, Floats]:
        if towns > 0:
            centres = sites[random.integers(towns, size=count)]
        else:
            centres = random.normal(0, 7 / np.sqrt(2), (count, 1)) + np.array([10, 45])
        centres += random.normal(0, deviation, (count, 2))
        radii = random.uniform(5, 20, count) / METRES_A_DEGREE
        return centres, np.column_stack([radii / np.cos(np.radians(centres[:, 1])), radii])

    return scatter(draw, polygons, 12, points)


def discs(polygons: int, points: int) -> Scene:
    """Equal 32-gons in the unit square, so large that a point is in about DEPTH of them."""
    radius = np.sqrt(DEPTH / (np.pi * polygons))

    def draw(random: np.random.Generator, count: int) -> tuple[Floats, Floats]:
        return random.random((count, 2)), np.full((count, 2), radius)

    return scatter(draw, polygons, 32, points)


def against_tree(
    scene: Scene, polygons: Any, ours: Callable[[], object], tree: Callable[[], Any], target: float
) -> Contest:
    """Shapely's points are made beforehand."""
    points = shapely.points(scene.x, scene.y)

    def by_predicate() -> Any:
        return tree().query(points, predicate="intersects")

    def boxes_first() -> Any:
        pairs = tree().query(points)
        point, polygon = pairs
        return pairs[:, shapely.intersects_xy(polygons[polygon], scene.x[point], scene.y[point])]

    ways = [by_predicate, boxes_first]
    for way in ways:
        require_matches(ours(), way(), len(points))
    return Contest("shapely.STRtree", len(points), ours, ways, target)


def query(make: Callable[[], Scene], name: str, target: float) -> Contest:
    scene = make()
    polygons = shapely.polygons(scene.corners)
    shapely.prepare(polygons)
    tree = shapely.STRtree(polygons)
    ours = partial(getattr(sameside.PolygonSet(polygons), name), scene.x, scene.y, threads=1)
    return against_tree(scene, polygons, ours, lambda: tree, target)


def nearest(polygons: Any, x: Floats, y: Floats) -> Contest:
    """Shapely's points are made beforehand. It lists ties, so only the distances are compared."""
    points, tree = shapely.points(x, y), shapely.STRtree(polygons)
    ours = partial(
        sameside.PolygonSet(polygons).nearest, x, y, outputs=["polygon", "distance"], threads=1
    )
    theirs = partial(tree.query_nearest, points, return_distance=True, all_matches=False)
    require_equal(np.isclose(ours().distance, theirs()[1], rtol=1e-9, atol=1e-12).all(), True)
    return Contest("STRtree.query_nearest", len(x), ours, [theirs], 15)


def nearest_footprint(make: Callable[[], Scene]) -> Contest:
    corners, x, y = make()
    return nearest(shapely.polygons(corners), x, y)


def first_answers(make: Callable[[], Scene]) -> Contest:
    """Both sides start from Shapely's polygons, and build on the clock."""
    scene = make()
    polygons = shapely.polygons(scene.corners)

    def ours() -> object:
        return sameside.PolygonSet(polygons, threads=2).find(scene.x, scene.y, threads=2)

    return against_tree(scene, polygons, ours, lambda: shapely.STRtree(polygons), 1)


def loading(make: Callable[[], Scene], path: Path) -> Contest:
    """Both sides answer one point. The file is in the page cache, and the build is from arrays."""
    corners, x, y = make()
    rings = np.arange(len(corners) + 1)

    def build() -> sameside.PolygonSet:
        return sameside.PolygonSet(corners.reshape(-1, 2), rings * 12, rings, threads=1)

    def answering(shape: sameside.PolygonSet) -> object:
        return shape, shape.find(x[0], y[0])

    built = build()
    built.save(path)
    require_equal(sameside.load(path).find(x, y), built.find(x, y))
    return Contest(
        "building",
        1,
        lambda: answering(sameside.load(path, threads=1)),
        [lambda: answering(build())],
        20,
    )


def plans(points: int, shrink: int, folder: Path) -> Plans:
    """Each set has `shrink` times fewer polygons than in the targets."""
    few, many, overlapping = (max(size // shrink, 1) for size in (150_000, 1_000_000, 10_000))
    found: Plans = {}
    for place in SETTLEMENTS:
        for size in few, many:
            scene = partial(footprints, place, size, points)
            found[f"Footprints, {place}, {size}, find"] = partial(query, scene, "find", 25)
    scene = partial(discs, overlapping, max(points // DEPTH, 1))
    found[f"Discs, {overlapping}, find_all"] = partial(query, scene, "find_all", 20)
    for place in "one city", "200 towns":
        scene = partial(footprints, place, few, min(points, 100_000))
        found[f"First answers, {place}, {few}, 2 threads"] = partial(first_answers, scene)
        found[f"Footprints, {place}, {few}, nearest"] = partial(nearest_footprint, scene)
    scene = partial(footprints, "200 towns", many, min(points, 100_000))
    found[f"Load, 200 towns, {many}"] = partial(loading, scene, folder / "footprints.ssi")
    return found
