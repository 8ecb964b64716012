"""TriangleMesh and BoxSet."""

import itertools
import pickle

import numpy as np
import pytest
from numpy.testing import assert_array_equal

import sameside as ss

CORNERS = list(itertools.product([0, 4], repeat=3))
QUADS = [(0, 1, 3, 2), (4, 6, 7, 5), (0, 4, 5, 1), (2, 3, 7, 6), (0, 2, 6, 4), (1, 5, 7, 3)]
LATTICE = np.array(list(itertools.product(range(-1, 6), repeat=3)), float)
DEPTH = np.sign(2 - np.abs(LATTICE - 2).max(axis=1))


@pytest.mark.parametrize("dtype", [np.float32, np.float64])
def test_every_lattice_point_of_a_cube(dtype, tmp_path):
    ss.TriangleMesh(CORNERS, QUADS).save(tmp_path / "cube.ssi")
    cube, points = pickle.loads(pickle.dumps(ss.load(tmp_path / "cube.ssi"))), LATTICE.astype(dtype)
    assert_array_equal(cube.locate(points), DEPTH)
    assert_array_equal(cube.contains(points, invert=True), DEPTH < 0)
    assert_array_equal(cube.select(points, boundary="open"), np.flatnonzero(DEPTH > 0))
    assert cube.count(points, boundary="half_open") == 64
    assert_array_equal(np.sign(cube.signed_distance(points)), -DEPTH)
    assert cube.within_distance(points, -2).sum() == 1
    assert cube.raycast((2, 2, 2), points - 2).hit.sum() == len(points) - 1
    assert_array_equal(cube.line_of_sight((2, 2, 2), points), DEPTH > 0)


def test_an_open_mesh_takes_rays_but_has_no_inside():
    box = ss.TriangleMesh(CORNERS, QUADS[:-1])
    assert not box.is_closed
    assert box.open_edge.start[2] == box.open_edge.end[2] == 4
    with pytest.raises(ValueError, match=r"not closed.* 4\.0\) of face"):
        box.locate(LATTICE)
    hit = box.raycast((1, 1, 9), (0, 0, -1))
    assert (hit.t, hit.face, *hit.normal) == (9, 4, 0, 0, -1)
    assert not box.raycast((1, 1, 9), (0, 0, -1), t_max=8).hit
    assert box.closest_point((1, 2, 3)).face == 0


def test_boxes():
    boxes = ss.BoxSet([(2, 2, 2), (0, 0, 0)], [(2, 2, 2), (3.5, 0.5, 0.5)], yaw=[0, np.pi / 2])
    boxes = pickle.loads(pickle.dumps(boxes))
    assert_array_equal(boxes.find(LATTICE) == 0, DEPTH >= 0)
    assert_array_equal(boxes.count(LATTICE), [125, 5])
    assert_array_equal(boxes.find_all([(0, 3, 0), (3, 0, 0)]), [[0, 0, 1], [0, 1, 0]])
    with pytest.raises(ValueError, match=r"half_extents: .*index 1"):
        ss.BoxSet((0, 0, 0), [(1, 1, 1), (1, -1, 1)])
