"""The queries of Polygon, PolygonSet and NavMesh, and cropping."""

from math import nan

import numpy as np
import pytest
import shapely
from numpy.testing import assert_array_equal, assert_equal

import sameside as ss

# Inside the square, on its left edge, on its right edge, outside, and not finite.
PROBES = [(1, 1), (0, 1), (4, 1), (5, 1), (nan, 1)]
OVERLAPPING = [shapely.box(0, 0, 3, 4), shapely.box(0.5, 0, 4, 4)]
SQUARES = [shapely.box(0, 0, 4, 4), shapely.GeometryCollection(OVERLAPPING)]
RULES = [
    ({}, [0, 1, 2]),
    ({"boundary": "open"}, [0]),
    ({"boundary": ss.BoundaryRule.half_open}, [0, 1]),
    ({"boundary": "open", "invert": True}, [1, 2, 3]),
]

pytestmark = pytest.mark.filterwarnings("ignore::sameside.InputWarning")
both_precisions = pytest.mark.parametrize("dtype", [np.float32, np.float64])


@both_precisions
@pytest.mark.parametrize("geometry", SQUARES)
@pytest.mark.parametrize(("options", "rows"), RULES)
def test_the_forms_of_containment_agree(geometry, options, rows, dtype):
    zone, points = ss.Polygon(geometry), np.array(PROBES, dtype)
    cloud = np.column_stack([points, np.ones(5, dtype)])
    mask = np.isin(np.arange(5), rows)
    for contains, count, select, arguments in [
        (zone.contains, zone.count, zone.select, [points]),
        (ss.contains, ss.count, ss.select, [cloud, zone]),
    ]:
        assert_array_equal(contains(*arguments, **options), mask, strict=True)
        assert contains(*arguments, packed=True, **options).tolist() == [sum(1 << i for i in rows)]
        assert count(*arguments, **options) == len(rows)
        assert count(*arguments, threshold=2, **options) == min(2, len(rows))
        assert_array_equal(select(*arguments, **options), np.uint32(rows), strict=True)


@pytest.mark.parametrize("geometry", SQUARES)
def test_answers_have_the_shape_of_the_points(geometry):
    zone = ss.Polygon(geometry)
    assert_array_equal(zone.locate(PROBES), np.int8([1, 0, 0, -1, -1]), strict=True)
    for single in zone.locate(1.0, 1.0), zone.locate(1, 1), zone.locate((1, 1)):
        assert (type(single), single) == (np.int8, 1)
    assert zone.contains(5.0, 1.0, invert=True) is np.True_
    assert zone.locate(*np.meshgrid([1, 4, 5], [1, 9])).tolist() == [[1, 0, -1], [-1, -1, -1]]
    assert zone.locate([], []).shape == zone.select([]).shape == (0,)


def test_parts_cancel_but_members_of_a_collection_do_not():
    parts = shapely.MultiPolygon(OVERLAPPING)
    assert ss.Polygon(parts).locate(2, 2) == ss.Location.outside
    assert ss.Polygon(parts, fill_rule="non_zero").locate(2, 2) == ss.Location.inside
    assert ss.Polygon(OVERLAPPING).locate([(2, 2), (3, 2)]).tolist() == [1, 1]
    assert ss.Polygon(OVERLAPPING).closest_point(5, 2).polygon == 0


def test_build_options_reach_the_library(brazil):
    assert ss.Polygon(brazil).index_kind is ss.IndexKind.fine
    assert ss.Polygon(brazil, expected_points=1).index_kind is ss.IndexKind.none
    assert ss.PolygonSet([brazil], index="coarse").index_kind is ss.IndexKind.coarse
    assert ss.Polygon(brazil, edge_tree=False).memory_bytes < ss.Polygon(brazil).memory_bytes


def test_a_shape_keeps_its_own_vertices():
    vertices = np.array([(0.0, 0), (4, 0), (0, 4)])
    zone = ss.Polygon(vertices, [5, 8])
    vertices[:] = 9
    assert zone.vertices.tolist() == [[0, 0], [4, 0], [0, 4]]
    assert (zone.ring_count, zone.vertex_count, zone.locate(1, 1)) == (1, 3, 1)


@both_precisions
def test_sets_find_and_count(tiles, dtype):
    points = np.array([(2.5, 1.5), (1, 0.5), (9, 9)], dtype)
    assert_array_equal(tiles.find(points), np.int32([6, 0, -1]), strict=True)
    assert tiles.find(points, boundary="half_open").tolist() == [6, 1, -1]
    assert_equal(tuple(tiles.find_all(points)), ([0, 1, 1], [6, 0, 1]))
    assert_equal(tuple(tiles.find_all(dtype([1, 1]))), ([0] * 4, [0, 1, 4, 5]))
    assert tiles.count(points).nonzero()[0].tolist() == [0, 1, 6]
    assert tiles.count(points, boundary="open").sum() == 1


def test_a_collection_is_one_polygon_of_a_set():
    polygons = ss.PolygonSet([None, SQUARES[1], shapely.box(2, 0, 9, 4)])
    points = [(2.5, 2), (3.5, 2), (8, 2), (20, 2)]
    assert len(polygons) == 3
    assert polygons.find(points).tolist() == [1, 1, 2, -1]
    assert_equal(tuple(polygons.find_all(points)), ([0, 0, 1, 1, 2], [1, 2, 1, 2, 2]))
    assert polygons.count(np.tile(points, (40_000, 1))).tolist() == [0, 80_000, 120_000]
    assert polygons.closest_point(20, 2).polygon == 2
    assert polygons.raycast((20, 2), [(-1, 0), (1, 0)]).polygon.tolist() == [2, -1]


def test_empty_shapes_contain_nothing():
    assert ss.Polygon([]).locate(0, 0) == ss.Polygon(shapely.Polygon()).locate(0, 0) == -1
    assert ss.PolygonSet([]).find(PROBES).tolist() == [-1] * 5
    assert ss.PolygonSet([]).count(PROBES).shape == (0,)


@both_precisions
@pytest.mark.parametrize("in_set", [False, True])
def test_distances_and_casts(in_set, dtype):
    ring = [(0, 0), (4, 0), (4, 4), (0, 4)]
    shape = ss.PolygonSet([[], ring]) if in_set else ss.Polygon(ring)
    points = np.array([(7, 1), (3, 2)], dtype)
    owner = [int(in_set)] * 2
    assert_equal(tuple(shape.closest_point(points)), ([(4, 1), (4, 2)], [3, 1], [1, 1], owner))
    assert_array_equal(shape.signed_distance(*points.T), dtype([3, -1]), strict=True)
    assert shape.within_distance(points, [3, -2]).tolist() == [True, False]
    assert shape.within_distance(*points.T, 2).tolist() == [False, True]
    assert shape.clamp_inside(points).tolist() == [[4, 1], [3, 2]]
    cast = shape.raycast(points, (-2, 0))
    assert_equal(tuple(cast), ([True] * 2, [1.5, 1.5], [(4, 1), (0, 2)], [1, 3], owner))
    assert shape.line_of_sight(points, (9, 9)).tolist() == [True, False]


FLOORS = [(x, y, z) for y in (0, 3) for x, z in [(0, 0), (4, 0), (4, 4), (0, 4)]]


@both_precisions
@pytest.mark.parametrize(
    "faces",
    [
        ([[0, 1, 2], [4, 5, 6, 7]],),
        (np.array([[0, 1, 2, 3], [4, 5, 6, 7]]),),
        ([0, 1, 2, 4, 5, 6],),
        ([0, 1, 2, 4, 5, 6, 7], [0, 3, 7]),
    ],
)
def test_meshes_find_ground(faces, dtype):
    mesh = ss.NavMesh(FLOORS, *faces)
    agents = np.array([(3, 1, 1), (3, 2.5, 1), (8, 0, 1)], dtype)
    assert (mesh.face_count, mesh.up) == (2, ss.UpAxis.y)
    assert_equal(tuple(mesh.locate(agents)), ([0, 1, -1], [0, 3, nan]))
    assert mesh.locate(agents, max_above=0).face.tolist() == [0, 0, -1]
    assert mesh.locate(agents, max_below=0).face.tolist() == [1, 1, -1]
    assert mesh.locate(agents, face_filter=[False, True]).face.tolist() == [1, 1, -1]
    assert_equal(tuple(mesh.nearest(agents[2])), (0, (4, 0, 1), 4, False))
    assert mesh.nearest(agents, [9, 9, 4], face_filter=[0, 1]).face.tolist() == [1, 1, -1]


def test_a_mesh_may_have_z_up():
    mesh = ss.NavMesh([(0, 0, 2), (4, 0, 2), (0, 4, 2)], [0, 1, 2], up="z", indexed=False)
    assert mesh.locate((1, 1, 9)) == (0, 2)


@both_precisions
@pytest.mark.parametrize("map_dtype", [np.float32, np.float64])
def test_a_crop_is_its_steps_in_one(square, rng, dtype, map_dtype):
    cloud = rng.uniform(-6, 6, (140_001, 3)).astype(dtype)
    pose = ss.rigid((0.1, 0.2, 0.3, 1), (1, 2, 0.5)).astype(map_dtype)
    band = ss.CloudFilter(pose, low=0.5, high=2, up="y")
    moved = ss.transform(cloud, pose)
    in_band = (moved[:, 1] >= 0.5) & (moved[:, 1] <= 2)
    kept = in_band & square.contains(moved[:, ::2])
    in_disc = np.count_nonzero(in_band & ss.within_radius(moved[:, ::2], (1, 2), 3))

    assert_array_equal(ss.contains(cloud, square, band), kept)
    packed = ss.contains(cloud, square, band, packed=True)
    assert_array_equal(packed, np.packbits(kept, bitorder="little"))
    assert_array_equal(ss.select(cloud, square, band), np.flatnonzero(kept))
    assert ss.count(cloud, square, band) == kept.sum() > 0
    zones = [ss.Polygon(SQUARES[1]), *[square, ss.Disc(1, 2, 3)] * 17]
    assert ss.count(cloud, zones, band).tolist() == [kept.sum(), *[kept.sum(), in_disc] * 17]
    assert ss.count(cloud, zones[:3], band, threshold=5).tolist() == [5, 5, 5]
