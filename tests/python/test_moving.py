import pickle

import numpy as np
import pytest
import shapely
from numpy.testing import assert_allclose, assert_array_equal

import sameside as ss

CART = [(-0.6, -0.4), (0.8, -0.4), (0.2, 0), (0.8, 0.4), (-0.6, 0.4)]


@pytest.fixture
def discs(rng):
    return shapely.buffer(shapely.points(rng.uniform(0, 30, (60, 2))), 1.5, quad_segs=2)


def placed(x, y, heading):
    turn = np.exp(1j * heading)[:, None] * (np.array(CART) @ [1, 1j]) + (x + 1j * y)[:, None]
    return shapely.polygons(np.stack([turn.real, turn.imag], -1))


def test_a_disc_sweeps_and_slides(square):
    hit = square.sweep((2, 2), [(6, 2), (2.5, 2)], 1)
    assert hit.hit.tolist() == [True, False]
    assert (hit.t[0], hit.edge[0], hit.polygon[0]) == (0.25, 1, 0)
    assert (hit.point[0].tolist(), hit.normal[0].tolist()) == ([4, 2], [-1, 0])
    reached = square.slide(np.float32([(2, 2)]), (6, 2.5), 1)
    assert reached.dtype == np.float32
    assert_allclose(reached, [(3, 2.5)], atol=1e-5)


def test_a_ray_has_a_range(square):
    assert square.raycast((0, 1), (1, 0)).t == 0
    assert square.raycast((0, 1), (1, 0), t_min=1e-9).t == 4
    assert square.raycast((1, 1), (1, 0), t_max=[3, 2.9]).hit.tolist() == [True, False]


def test_footprints_agree_with_shapely(discs, rng):
    x, y, heading = rng.uniform(0, 30, (3, 3000))
    carts = placed(x, y, heading)
    expected = shapely.intersects(shapely.union_all(discs), carts)
    assert_array_equal(ss.PolygonSet(discs).overlaps(CART, x, y, heading), expected)
    scan = rng.uniform(0, 30, (500, 2))
    cloud = pickle.loads(pickle.dumps(ss.PointSet(np.vstack([scan, (np.nan, 1)]))))
    counts = shapely.intersects(carts[:, None], shapely.points(scan)).sum(axis=1)
    assert len(cloud) == 500
    assert_array_equal(cloud.count(CART, x, y, heading), counts)
    assert_array_equal(cloud.overlaps(CART, np.stack([x, y], 1), heading=heading), counts > 0)
    assert_array_equal(cloud.count(shapely.Polygon(CART), x, y, heading), counts)
    assert not ss.PointSet([]).overlaps(CART, 0, 0)
    with pytest.raises(ValueError, match=r"footprint: .*NaN.*index 1"):
        cloud.overlaps([(0, 0), (np.nan, 0)], 0, 0)


def test_nearest_and_within_agree_with_shapely(discs, rng):
    x, y = rng.uniform(-5, 35, (2, 2000))
    distances = shapely.distance(shapely.points(x, y)[:, None], discs)
    zones = ss.PolygonSet(discs)
    found = zones.nearest(x, y, max_distance=3)
    is_near = distances.min(axis=1) <= 3
    assert_array_equal(found.polygon, np.where(is_near, distances.argmin(axis=1), -1))
    assert_allclose(found.distance, np.where(is_near, distances.min(axis=1), np.nan))
    assert_array_equal(zones.find_all(x, y, within=3), np.nonzero(distances <= 3))
    assert_array_equal(zones.count(x, y, within=3), (distances <= 3).sum(axis=0))
    with pytest.raises(ValueError, match="within"):
        zones.find(x, y, within=1, boundary="open")


def test_crossings_follow_a_track_through_shared_corners(tiles):
    found = tiles.crossings([(-1, -1), (2, 2)], [(2, 2), (2, 5)])
    events = list(
        zip(*(part.tolist() for part in (found.segment, found.polygon, found.enters)), strict=True)
    )
    assert events[:3] == [(0, 0, True), (0, 0, False), (0, 5, True)]
    assert events[-3:] == [(1, 10, False), (1, 14, True), (1, 14, False)]
    assert len(tiles.crossings(np.empty((0, 2)), (0, 0)).t) == 0


def test_crossings_treat_a_collection_as_one_feature():
    members = shapely.GeometryCollection(
        [shapely.box(a, 0, b, 1) for a, b in [(0, 2), (1, 3), (3, 4), (6, 7)]]
    )
    zones = ss.PolygonSet([None, members])
    found = zones.crossings([(1.5, 0.5), (-8, 0.5)], [(9.5, 0.5), (0, 0.5)])
    assert found.segment.tolist() == [0, 0, 0, 1]
    assert found.polygon.tolist() == [1] * 4
    assert found.t.tolist() == [2.5 / 8, 4.5 / 8, 5.5 / 8, 1]
    assert found.enters.tolist() == [False, True, False, True]
    assert len(ss.Polygon(members).crossings((20, 0), (21, 0)).t) == 0


def test_agents_walk_on_their_own_storey():
    corners = [(0, 0, 0), (4, 0, 0), (4, 0, 4), (0, 0, 4)]
    mesh = ss.NavMesh(
        np.vstack([corners, np.add(corners, (0, 3, 0))]), [[0, 1, 2, 3], [4, 5, 6, 7]]
    )
    moved = mesh.move(np.float32([(1, 0, 1), (1, 3, 1), (9, 0, 9)]), (2.1, 0, 9))
    assert moved.face.tolist() == [0, 1, -1]
    assert moved.blocked.all()
    assert_allclose(moved.point[:2], [(2.1, 0, 4), (2.1, 3, 4)], atol=1e-6)
    assert mesh.move((1, 0, 1), (2, 0, 2), face=1).point.tolist() == [2, 3, 2]
    assert mesh.line_of_sight((1, 0, 1), [(3, 0, 3), (3, 3, 3)]).tolist() == [True, False]
    assert not mesh.line_of_sight((1, 0, 1), (3, 0, 3), face_filter=[False, True])
    with pytest.raises(ValueError, match="face: expected shape"):
        mesh.move(moved.point, moved.point, [0, 1])
