"""Random shapes at ordinary magnitudes, where GEOS is exact too."""

import numpy as np
import pytest
import shapely
from hypothesis import given, settings
from hypothesis import strategies as st
from numpy.testing import assert_allclose, assert_array_equal

import sameside as ss

pytestmark = pytest.mark.filterwarnings("ignore::sameside.InputWarning")
seeded = settings(derandomize=True, database=None, deadline=None, max_examples=100)

# A small lattice makes points on edges and collinear vertices common.
coordinates = st.integers(-4, 4).map(float) | st.integers(-(10**6), 10**6).map(lambda n: n / 997)
points = st.tuples(coordinates, coordinates)
batches = st.lists(points, min_size=1, max_size=20).map(np.array)


@st.composite
def polygons(draw):
    """Valid, and often with holes or several parts."""
    tangle = shapely.make_valid(shapely.Polygon(draw(st.lists(points, min_size=3, max_size=9))))
    parts = shapely.get_parts(shapely.get_parts(tangle))
    return shapely.MultiPolygon([part for part in parts if part.geom_type == "Polygon"])


def with_hard_points(batch, geometry):
    vertices = shapely.get_coordinates(geometry)
    return np.concatenate([batch, vertices, (vertices[1:] + vertices[:-1]) / 2])


@seeded
@given(polygons(), batches, st.sampled_from(ss.IndexKind))
def test_locate(polygon, batch, index):
    x, y = with_hard_points(batch, polygon).T
    expected = shapely.intersects_xy(polygon, x, y) * 1 + shapely.contains_xy(polygon, x, y) - 1
    assert_array_equal(ss.Polygon(polygon, index=index).locate(x, y), expected)


@seeded
@given(st.lists(polygons(), min_size=1, max_size=4), batches)
def test_find_all(layer, batch):
    batch = with_hard_points(batch, layer)
    expected = shapely.intersects_xy(np.array(layer), batch[:, :1], batch[:, 1:]).nonzero()
    assert_array_equal(ss.PolygonSet(layer).find_all(batch), expected)


@seeded
@given(polygons().filter(bool), batches)
def test_distances(polygon, batch):
    expected = shapely.distance(polygon.boundary, shapely.points(batch))
    assert_allclose(ss.Polygon(polygon).closest_point(batch).distance, expected, atol=1e-9)


@seeded
@given(st.lists(points, min_size=4, max_size=4).filter(lambda p: p[0] != p[1] and p[2] != p[3]))
def test_segments(ends):
    first, second = shapely.LineString(ends[:2]), shapely.LineString(ends[2:])
    meet = ss.intersect_segments(*ends).kind != ss.SegmentRelation.none
    assert meet == first.intersects(second)
