"""Kernels on cases whose answers change if arguments are mixed up."""

from math import inf, nan, pi, sqrt

import numpy as np
import pytest
from numpy.testing import assert_allclose, assert_array_equal

import sameside as ss

O2, O3 = (0, 0), (0, 0, 0)
FLAT = (O2, (4, 0), (0, 4))
TILTED = (O3, (4, 0, 0), (0, 4, 0))
SQUARE = [(0, 0), (2, 0), (2, 2), (0, 2)]
DART = [(0, 0), (2, 4), (4, 0), (2, 1)]
QUARTER_TURN = (0, 0, 1, 1)
ROOT_HALF = sqrt(0.5)

# The function, its positional arguments, its keywords, and the answer.
CASES = [
    (ss.side, ([(0, 1), (5, 0), (0, -1), (nan, 0)], O2, (1, 0)), {}, [1, 0, -1, -128]),
    (ss.side, ([(0, 0, 1), (0, 0, -1)], *TILTED), {}, [1, -1]),
    (ss.side, ([(0, 0, 1), (0, 0, 3)], (0, 0, 2)), {"normal": (0, 0, -1)}, [1, -1]),
    (ss.same_side, ([(0, 2), (0, -2), (9, 0)], (3, 1), O2, (1, 0)), {}, [1, -1, 0]),
    (ss.same_side, ([(0, 2, 7), (0, -2, 7)], (3, 1, 0), O3, (1, 0, 0)), {}, [1, -1]),
    (ss.in_triangle, ([(1, 1), (2, 2), (3, 3)], *FLAT), {}, [1, 0, -1]),
    (ss.in_triangle, ([(1, 1, 1), (1, 1, 3)], *TILTED), {}, [1, 1]),
    (ss.in_triangle, ([(1, 1, 1), (1, 1, 3)], *TILTED), {"max_plane_distance": 1}, [1, -1]),
    (ss.in_convex, ([(1, 1), (2, 1), (3, 1)], SQUARE), {}, [1, 0, -1]),
    (ss.on_line, ([(9, 0), (9, 1)], O2, (1, 0)), {}, [True, False]),
    (ss.on_line, ([(9, 0, 1), (9, 0, 2)], O3, (1, 0, 0)), {"max_distance": 1}, [True, False]),
    (ss.on_segment, ([(2, 0), (3, 0)], O2, (1, 0)), {"max_distance": 1}, [True, False]),
    (ss.on_segment, ([(1, 0, 0), (2, 0, 0)], O3, (1, 0, 0)), {}, [True, False]),
    (ss.within_radius, ((3, 4), O2, [5, 4]), {}, [True, False]),
    (ss.within_radius, ((0, 3, 4), O3, 3), {"target_radius": [2, 1]}, [True, False]),
    (ss.collinear, (O2, (1, 0), (2, 0), [(3, 0), (3, 1)]), {}, [True, False]),
    (ss.overlap, (O2, (1, 0), [(1, 0), (2, 0)], (3, 0)), {}, [True, False]),
    (ss.intersect_segments, (O2, (2, 2), (0, 2), (2, 0)), {}, (1, (1, 1), (1, 1))),
    (ss.intersect_segments, (O2, (2, 0), (1, 0), (3, 0)), {}, (3, (1, 0), (2, 0))),
    (ss.intersect_lines, (O2, (1, 0), (5, 1), (5, 2)), {}, (1, (5, 0))),
    (ss.intersect_ray_segment, ((1, 0), (2, 0), (5, -1), (5, 1)), {}, (True, 2, (5, 0))),
    (ss.intersect_ray_segment, ((1, 0), (-2, 0), (5, -1), (5, 1)), {}, (False, nan, (nan, nan))),
    (
        ss.intersect_ray_plane,
        ((1, 2, 8), (0, 0, -2), (9, 9, 2), (0, 0, 1)),
        {},
        (True, 3, (1, 2, 2)),
    ),
    (ss.intersect_ray_triangle, ((1, 2, 8), (0, 0, -2), *TILTED), {}, (True, 4, (1, 2, 0))),
    (ss.project_on_line, ((6, 4), (1, 0), (3, 0)), {}, ((6, 0), 2.5, 4)),
    (ss.project_on_line, ((6, 0, 4), (1, 0, 0), (3, 0, 0)), {}, ((6, 0, 0), 2.5, 4)),
    (ss.closest_on_segment, ((6, 4), (1, 0), (3, 0)), {}, ((3, 0), 1, 5)),
    (ss.closest_on_segment, ((6, 0, 4), (1, 0, 0), (3, 0, 0)), {}, ((3, 0, 0), 1, 5)),
    (ss.tangent_points, ((0, -5), O2, 3), {}, (-1, (-2.4, -1.8), (2.4, -1.8))),
    (ss.tangent_points, ((0, 9, -5), O3, 3), {}, (-1, (-2.4, 0, -1.8), (2.4, 0, -1.8))),
    (ss.tangent_points, ((0, -5, 9), O3, 3), {"up": "z"}, (-1, (-2.4, -1.8, 0), (2.4, -1.8, 0))),
    (ss.dot, ((1, 2), (3, 4)), {}, 11),
    (ss.dot, ((1, 2, 3), (4, 5, 6)), {}, 32),
    (ss.cross, ((1, 2), (3, 4)), {}, -2),
    (ss.cross, ((1, 0, 0), (0, 2, 0)), {}, [0, 0, 2]),
    (ss.barycentric, ((1, 2), *FLAT), {}, [0.25, 0.25, 0.5]),
    (ss.barycentric, ((2, 1, 9), *TILTED), {}, [0.25, 0.5, 0.25]),
    (ss.rotate, ((2, 1), (1, 1)), {"degrees": [90, 180]}, [[1, 2], [0, 1]]),
    (ss.rotate, ((1, 0),), {"radians": pi / 2}, [0, 1]),
    (ss.rotate, ((1, 0),), {"cos_sin": (0, 2)}, [0, 2]),
    (ss.rotate, ((2, 1, 5), (1, 1, 0)), {"rotation": QUARTER_TURN}, [1, 2, 5]),
    (ss.transform, ((1, 10), [[1, 2, 3], [4, 5, 6]]), {}, [24, 60]),
    (ss.transform, ((1, 10), [[1, 2, 3], [4, 5, 6], [0, 0, 1]]), {}, [24, 60]),
    (
        ss.transform,
        ((1, 0, 2), np.arange(24).reshape(2, 3, 4).tolist()),
        {},
        [[7, 23, 39], [55, 71, 87]],
    ),
    (ss.rigid, (QUARTER_TURN, (7, 8, 9)), {}, [[0, -1, 0, 7], [1, 0, 0, 8], [0, 0, 1, 9]]),
    (ss.look_rotation, ((1, 0, 0),), {}, [0, ROOT_HALF, 0, ROOT_HALF]),
    (ss.look_rotation, ((0, 0, 1), (-1, 0, 0)), {}, [0, 0, ROOT_HALF, ROOT_HALF]),
    (
        ss.slerp,
        ((0, 0, 0, 1), (0, 0, 1, 0), [0, 0.5]),
        {},
        [[0, 0, 0, 1], [0, 0, ROOT_HALF, ROOT_HALF]],
    ),
    (ss.is_convex, (SQUARE,), {}, True),
    (ss.is_convex, (DART,), {}, False),
    (ss.is_convex, (SQUARE + DART,), {"ring_offsets": [0, 4, 8]}, [True, False]),
    (ss.winding, (DART,), {}, ss.Winding.clockwise),
    (ss.winding, (SQUARE + DART,), {"ring_offsets": [0, 4, 8]}, [1, -1]),
    (ss.signed_area, (DART,), {}, -6),
    (ss.signed_area, (SQUARE + DART,), {"ring_offsets": [0, 4, 8]}, [4, -6]),
    (ss.bounds, ([(1, 5), (3, 2), (inf, 0)],), {}, ((1, 2), (3, 5))),
    (ss.bounds, ([(1, 5, 7), (3, 2, 6)],), {}, ((1, 2, 6), (3, 5, 7))),
    (ss.bounds, (SQUARE + DART,), {"ring_offsets": [0, 4, 8]}, ([O2, O2], [(2, 2), (4, 4)])),
    (ss.gather, (DART,), {"indices": [3, 1]}, [[2, 1], [2, 4]]),
    (ss.gather, (TILTED,), {"indices": [1]}, [[4, 0, 0]]),
    (ss.orientation, (0, 0, 1, 0, 0, 1), {}, ss.Side.left),
]


@pytest.mark.parametrize("dtype", [None, np.float32, np.float64])
@pytest.mark.parametrize(
    ("function", "arguments", "keywords", "expected"), CASES, ids=[c[0].__name__ for c in CASES]
)
def test_known_answers(function, arguments, keywords, expected, dtype):
    if dtype is not None:
        arguments = [np.array(argument, dtype) for argument in arguments]
        keywords = {
            key: np.array(value, dtype) if key == "degrees" else value
            for key, value in keywords.items()
        }
    found = function(*arguments, **keywords)
    if not isinstance(expected, tuple):
        found, expected = (found,), (expected,)
    for part, wanted in zip(found, expected, strict=True):
        assert np.shape(part) == np.shape(wanted)
        assert_allclose(part, wanted, atol=1e-6)
        if np.asarray(part).dtype.kind == "f" and "radians" not in keywords:
            assert part.dtype == (dtype or np.float64)


def test_the_cases_cover_every_kernel():
    functions = {name for name in ss.__all__ if name.islower()}
    tested_elsewhere = {"contains", "count", "load", "read", "select", "sjoin"} | {
        name for name in functions if "isa" in name or "threads" in name
    }
    # test_kernel_table.py runs the generated functions.
    generated = set(ss._elementwise.__all__)
    assert functions - tested_elsewhere - generated <= {case[0].__name__ for case in CASES}


def test_sides_are_exact():
    steps = np.arange(64) * 2.0**-53
    x, y = np.meshgrid(0.5 + steps, 0.5 + steps)
    found = ss.side(np.stack([x, y], axis=-1), (12, 12), (24, 24))
    assert found.dtype == np.int8
    assert_array_equal(found, np.sign(y - x))


def test_outputs_leave_parts_out():
    found = ss.intersect_segments(O2, (2, 2), (0, 2), (2, 0), outputs=["kind"])
    assert found == (ss.SegmentRelation.crossing, None, None)
    assert ss.project_on_line((6, 4), O2, (1, 0), outputs="distance") == (None, None, 4)


def test_one_row_broadcasts_and_keeps_its_dimension():
    assert ss.side([(0, 1)], O2, (1, 0)).shape == (1,)
    assert ss.side((0, 1), [O2], [(1, 0), (-1, 0)]).tolist() == [1, -1]
    assert ss.rotate(np.empty((0, 2)), degrees=[5]).shape == (0, 2)
    assert ss.side([], O2, (1, 0)).shape == (0,)


def test_points_move_in_place():
    cloud = np.array([[1, 0, 7], [0, 2, 8]], np.float32)
    ground = cloud[:, :2]
    assert ss.rotate(ground, degrees=90, out=ground) is ground
    assert cloud.tolist() == [[0, 1, 7], [-2, 0, 8]]


def test_every_instruction_set_gives_the_same_bits(rng):
    points = rng.normal(size=(4, 1000, 2))
    active = ss.active_isa()
    answers = set()
    try:
        for name in ss.available_isas():
            ss.force_isa(name)
            assert ss.active_isa() == name
            answers.add(ss.intersect_lines(*points).point.tobytes())
    finally:
        ss.force_isa(active)
    assert len(answers) == 1
