"""Numbers in every container and layout: read in place, or converted without rounding."""

import tracemalloc
from decimal import Decimal
from fractions import Fraction

import numpy as np
import pandas as pd
import pyarrow as pa
import pytest
from numpy.testing import assert_array_equal

import sameside as ss

SIZE = 1_000_000


def packed_records(xy):
    """Of an odd size, so that most are misaligned."""
    records = np.zeros(len(xy), [("tag", "u1"), ("x", xy.dtype), ("y", xy.dtype), ("ring", "u2")])
    records["x"], records["y"] = xy.T
    return records


def read_only(xy):
    return np.frombuffer(xy.tobytes(), xy.dtype).reshape(-1, 2)


def misaligned(xy):
    return np.frombuffer(b"\0" + xy.tobytes(), xy.dtype, offset=1).reshape(-1, 2)


LAYOUTS = {
    "rows": lambda xy: [xy],
    "fortran": lambda xy: [np.asfortranarray(xy)],
    "negative strides": lambda xy: [xy[::-1, ::-1].copy()[::-1, ::-1]],
    "columns of different strides": lambda xy: [xy[:, 0], xy[:, 1].copy()],
    "read-only": lambda xy: [read_only(xy)],
    "misaligned": lambda xy: [misaligned(xy)],
    "records": lambda xy: [packed_records(xy)],
    "fields": lambda xy: [packed_records(xy)[axis] for axis in "xy"],
    "dict": lambda xy: [{"y": xy[:, 1], "x": xy[:, 0]}],
    "series": lambda xy: [pd.Series(axis) for axis in xy.T],
    "frame": lambda xy: [pd.DataFrame(xy, columns=["lon", "lat"])],
    "arrow": lambda xy: [pa.array(axis) for axis in xy.T],
    "arrow table": lambda xy: [pa.table({"id": xy[:, 1], "x": xy[:, 0], "y": xy[:, 1]})],
    "geoarrow": lambda xy: [pa.FixedSizeListArray.from_arrays(xy.ravel(), 2)],
}


def with_peak_bytes(call):
    tracemalloc.start()
    try:
        return call(), tracemalloc.get_traced_memory()[1]
    finally:
        tracemalloc.stop()


@pytest.fixture(scope="module")
def lattice():
    xy = np.random.default_rng(1).integers(-1, 7, (SIZE, 2))
    return xy, np.sign(np.minimum(xy, 4 - xy).min(axis=1))


@pytest.mark.parametrize("dtype", [np.float32, np.float64])
@pytest.mark.parametrize("layout", LAYOUTS)
def test_floats_are_read_in_place(square, lattice, layout, dtype):
    xy, expected = lattice
    arguments = LAYOUTS[layout](xy.astype(dtype))
    found, peak = with_peak_bytes(lambda: square.locate(*arguments))
    assert_array_equal(found, expected)
    assert peak < 1.5 * found.nbytes


def test_float32_widens_a_piece_at_a_time(square):
    points = np.full((3 * SIZE, 2), 0.1, np.float32)
    found, peak = with_peak_bytes(lambda: ss.side(points, (0.1, 0), (0.1, 1)))
    assert (found == ss.Side.right).all(), "float32's 0.1 is the greater"
    assert peak < points.nbytes / 2
    x, y = points[:, 0], np.full(len(points), 4 + 1e-9)
    assert square.count(x, y) == 0
    assert square.count(x, y, invert=True, threshold=200_000) == 200_000


def test_matches_keep_their_rows_across_pieces(tiles):
    x, y = np.full(300_000, 9, np.float32), np.full(300_000, 0.5)
    x[[5, 200_000]] = 0.5
    assert tiles.find_all(x, y).point.tolist() == [5, 200_000]
    assert tiles.count(x, y)[0] == 2


def test_python_numbers_are_float32_only_when_that_is_exact():
    points = np.ones((3, 2), np.float32)
    assert ss.dot(points, (0.5, 2)).dtype == np.float32
    assert ss.dot(points, (0.1, 2)).dtype == np.float64
    assert ss.dot(points, np.array([0.5, 2])).dtype == np.float64
    assert ss.dot(points, [(0.5, 2)] * 3).dtype == np.float64


def test_a_widened_call_can_write_in_place():
    points = np.random.default_rng(1).random((2**18, 2))
    expected = ss.rotate(points, points[-1].copy(), degrees=90)
    ss.rotate(points, points[-1], degrees=np.float32(90), out=points[::-1])
    assert_array_equal(points[::-1], expected)
    narrow = points.astype(np.float32)
    expected = ss.rotate(narrow, degrees=33.3).astype(np.float32)
    assert_array_equal(ss.rotate(narrow, degrees=33.3, out=narrow), expected)


def as_read(column):
    """The numbers that the library sees."""
    return ss.dot({"x": column, "y": np.zeros(len(column))}, (1, 0))


BIG = 2**60
CONTAINERS = [
    [1, BIG, 3.0],
    (Decimal(1), Fraction(BIG), np.int8(3)),
    np.array([1, BIG, 3]),
    np.array([1, BIG, 3], np.uint64),
    np.array([1, BIG, 3], ">f8"),
    np.array([1, BIG, 3], ">f4"),
    np.array([1, BIG, 3], ">i8"),
    np.array([1, BIG, 3], np.longdouble),
    pd.Index([1, BIG, 3]),
    pd.Series([1, BIG, 3], dtype="category"),
    pa.array([9, 1, BIG, 3, 9]).slice(1, 3),
    pa.chunked_array([[1.0], [], [float(BIG), 3.0]]),
    pa.array([1, BIG, 3]).dictionary_encode(),
    pa.array([Decimal(1), Decimal(BIG), Decimal(3)]),
]


@pytest.mark.parametrize("column", CONTAINERS)
def test_containers_keep_their_values(column):
    assert as_read(column).tolist() == [1, BIG, 3]


ODD = 2**53 + 1
GAPS = [
    [1, None, 3],
    np.ma.array([1, ODD, 3], mask=[0, 1, 0]),
    np.ma.array([1, 2, 3], np.float32, mask=[0, 1, 0]),
    pd.Series([1, None, 3], dtype="Int64"),
    pd.array([1, None, 3], dtype="Float32"),
    pd.Series([1, None, 3], dtype="int64[pyarrow]"),
    pd.Series([1, pd.NA, 3], dtype=object),
    pa.array([None, 1, None, 3]).slice(1),
    pa.chunked_array([[1.0, None], [3.0]], pa.float32()),
]


@pytest.mark.parametrize("column", GAPS)
def test_gaps_become_nan(column):
    assert_array_equal(as_read(column), [1, np.nan, 3])


INEXACT = [
    [0.5, ODD],
    [0.5, np.int64(ODD)],
    [-1, 2**63 + 1],
    [1, 10**400],
    [1, Fraction(1, 3)],
    np.array([1, -ODD]),
    np.array([1, 2**63 - 1]),
    np.array([1, 2**64 - 1], np.uint64),
    pd.Series([None, ODD], dtype="Int64"),
    pd.Series([None, ODD], dtype="int64[pyarrow]"),
    pd.Series(pd.array([None, ODD], dtype="Int64"), dtype="category"),
    pa.array([None, ODD]),
]
if np.finfo(np.longdouble).nmant > 52:
    INEXACT.append(np.array([1, ODD], np.longdouble))


@pytest.mark.parametrize("column", INEXACT)
def test_what_a_double_cannot_hold_is_refused(square, column):
    with pytest.raises(ValueError, match=r"^y: float64 cannot hold"):
        square.locate([0, 0], column)


def test_a_frame_does_not_round_integers_to_match_its_floats(square):
    with pytest.raises(ValueError, match=r"^points\['b'\]: float64 cannot hold"):
        square.locate(pd.DataFrame({"a": [0.5], "b": [ODD]}))
