"""Errors name their argument, and warnings point at the caller."""

from math import inf, nan

import geopandas as gpd
import numpy as np
import pandas as pd
import pyarrow as pa
import pytest
import shapely

import sameside as ss

RING = [(0, 0), (4, 0), (0, 4)]
ZONE = ss.Polygon(RING)
MESH = ss.NavMesh([(0, 0, 0), (4, 0, 0), (0, 0, 4)], [0, 1, 2])
P, Q = (0, 0), (0, 0, 0)
LINE = shapely.LineString(RING)
LINES = gpd.GeoSeries([shapely.MultiLineString([RING])]).to_arrow("geoarrow")
POINT_WKB = shapely.Point(P).wkb
CUT_SHORT = pa.chunked_array([[POINT_WKB], [None, POINT_WKB[:9]]])
ROWS = np.zeros((4, 2))
MANY = np.broadcast_to(0.0, 2**32 + 1)

VALUE_ERRORS = [
    ("x and y: the axes differ", lambda: ZONE.locate([1, 2], [1, 2, 3])),
    (r"points: expected shape \(n, 2\)", lambda: ZONE.locate(np.zeros((5, 3)))),
    ("points: the rows differ", lambda: ZONE.locate([(1, 2), (3,)])),
    ("points: expected the columns", lambda: ZONE.locate(pd.DataFrame(np.eye(3)))),
    (r"points\[2\]: .*byte", lambda: ZONE.locate(CUT_SHORT)),
    ("x and y: indices can number", lambda: ZONE.select(MANY, MANY)),
    ("threads: -1 is negative", lambda: ZONE.locate(P, threads=-1)),
    ("threshold: -1 is negative", lambda: ZONE.count(P, threshold=-1)),
    ("boundary: 'ajar' is not one of closed", lambda: ZONE.contains(P, boundary="ajar")),
    ("margin: has 3 elements, but points has 4", lambda: ZONE.within_distance(ROWS, [1, 2, 3])),
    ("outputs: 'kind' is not one of hit", lambda: ZONE.raycast(P, P, outputs=["kind"])),
    (r"geometry: a vertex is NaN or infinite \(index 1\)", lambda: ss.Polygon([P, (nan, 0)])),
    (
        r"geometries: .*\(index 4\), in polygon 2",
        lambda: ss.PolygonSet([RING, None, [P, (inf, 0)]]),
    ),
    (r"geometry\[1\]: expected shape", lambda: ss.Polygon([RING, [Q, Q]])),
    ("geometry: expected shape", lambda: ss.Polygon([1, 2])),
    ("geometry: a Polygon needs 'coordinates'", lambda: ss.Polygon({"type": "Polygon"})),
    ("geometry: 'Blob' is not a type", lambda: ss.Polygon({"type": "Blob"})),
    ("geometry:1: ", lambda: ss.Polygon("POLYGON ((0 0")),
    (r"geometries\[1\]: .*byte", lambda: ss.PolygonSet([None, b"\x01\x03"])),
    ("ring_offsets: an offset is past the end", lambda: ss.Polygon(RING, [0, 4])),
    ("polygon_offsets: an offset is past the end", lambda: ss.PolygonSet(RING, [0, 3], [0, 2])),
    ("fill_rule: 'odd'", lambda: ss.Polygon(RING, fill_rule="odd")),
    ("b: has 3 elements, but p has 4", lambda: ss.side(ROWS, P, RING)),
    (r"a: expected shape \(n, 2\)", lambda: ss.on_line(P, Q, P)),
    ("max_distance: -1.0 is negative", lambda: ss.on_line(P, P, P, -1)),
    ("max_plane_distance: expected a number", lambda: ss.in_triangle(Q, Q, Q, Q, nan)),
    ("ring: the ring is not convex", lambda: ss.in_convex(P, [*RING, (1, 1)])),
    (r"ring: a vertex is NaN or infinite \(index 3\)", lambda: ss.is_convex([*RING, (nan, 1)])),
    (r"ring: a vertex is NaN or infinite \(index 3\)", lambda: ss.in_convex(P, [*RING, (nan, 1)])),
    ("matrix: expected shape", lambda: ss.transform(P, np.eye(2))),
    ("matrix: the last row", lambda: ss.transform(P, np.ones((3, 3)))),
    ("out: an output overlaps", lambda: ss.rotate(ROWS[1:], degrees=1, out=ROWS[:-1])),
    ("out: expected a writable", lambda: ss.rotate(ROWS, degrees=1, out=ROWS[1:])),
    ("rotation: the rotation is zero", lambda: ss.rigid((0, 0, 0, 0), Q)),
    ("indices: an index is past", lambda: ss.gather(RING, [3])),
    ("indices: -1 is out of range", lambda: ss.NavMesh([Q], [0, 0, -1])),
    ("face_filter: expected shape", lambda: MESH.locate(Q, face_filter=[])),
    ("max_below: -1.0", lambda: MESH.locate(Q, max_below=-1)),
    (r"zone\[1\]: a disc", lambda: ss.count(Q, [ZONE, ss.Disc(0, 0, -1)])),
    ("filter.low: ", lambda: ss.count(Q, ZONE, ss.CloudFilter(low=nan))),
    ("name: 'mmx' is not one of scalar", lambda: ss.force_isa("mmx")),
]

TYPE_ERRORS = [
    ("x: expected real numbers", lambda: ZONE.locate(["1"], [1])),
    ("y: expected real numbers", lambda: ZONE.locate([1], [1j])),
    ("y: expected real numbers", lambda: ZONE.locate([1], [True])),
    ("y: expected real numbers", lambda: ZONE.locate([1], pd.to_datetime(["2020"]))),
    ("points: expected numbers, not None", lambda: ZONE.locate(None)),
    ("points: expected a point, not a LineString", lambda: ZONE.locate(LINE)),
    (r"points\[1\]: expected a point", lambda: ZONE.locate([None, LINE])),
    (r"points\[1\]: expected WKB", lambda: ZONE.locate([POINT_WKB, 5])),
    ("threads: expected an integer", lambda: ZONE.locate(P, threads=1.5)),
    ("invert: expected True or False", lambda: ZONE.contains(P, invert="no")),
    ("boundary: expected a BoundaryRule", lambda: ZONE.contains(P, boundary=ss.FillRule.non_zero)),
    ("margin: is missing", lambda: ZONE.within_distance([5, 6], [1, 1])),
    ("margin: expected numbers", lambda: ZONE.within_distance(P)),
    ("geometry: expected a polygon", lambda: ss.Polygon(None)),
    ("geometry: expected polygons", lambda: ss.Polygon(LINE)),
    ("geometry: expected real numbers", lambda: ss.Polygon(object())),
    ("geometries: expected a sequence", lambda: ss.PolygonSet(shapely.Polygon(RING))),
    ("geometries: expected polygons", lambda: ss.PolygonSet(LINES)),
    ("ring_offsets: expected integers", lambda: ss.Polygon(RING, [0.0, 3.0])),
    ("side takes either", lambda: ss.side(Q, Q, Q, normal=Q)),
    ("rotate takes just one", lambda: ss.rotate(P, degrees=1, radians=1)),
    ("out: expected an array of float64", lambda: ss.rotate(P, degrees=1, out=np.float32(P))),
    ("zone: expected a Polygon or a Disc", lambda: ss.select(Q, RING)),
]


@pytest.mark.parametrize(("message", "call"), VALUE_ERRORS)
def test_value_errors(message, call):
    with pytest.raises(ValueError, match="^" + message):
        call()


@pytest.mark.parametrize(("message", "call"), TYPE_ERRORS)
def test_type_errors(message, call):
    with pytest.raises(TypeError, match="^" + message):
        call()


LON, LAT = np.array([-46.6, -43.2, -47.9]), np.array([-23.5, -22.9, -15.8])


def test_swapped_axes_and_mismatched_units_warn_at_the_caller(brazil):
    in_degrees = ss.Polygon(brazil)
    in_metres = ss.PolygonSet([shapely.box(3e5, 7e6, 4e5, 8e6)])
    assert in_degrees.contains(LON, LAT).all()
    for message, call in [
        ("swapped", lambda: in_degrees.locate(LAT, LON)),
        ("swapped", lambda: in_degrees.within_distance(LAT, LON, 0.1)),
        ("points look projected", lambda: in_degrees.count(np.float32(LON * 1e5), LAT * 1e5)),
        ("points look like degrees", lambda: in_metres.find(LON, LAT)),
    ]:
        with pytest.warns(ss.InputWarning, match=message) as caught:
            call()
        assert [warning.filename for warning in caught] == [__file__]


@pytest.mark.filterwarnings("error")
def test_warnings_need_evidence(brazil):
    zone = ss.Polygon(brazil)
    assert zone.locate(LAT[0], LON[0]) == ss.Location.outside
    x, y = np.tile(LAT, 10_000), np.tile(LON, 10_000)
    x[1], y[1] = y[1], x[1]
    assert zone.count(x, y) == 1


def test_shapes_warn_of_what_is_skipped_and_of_the_antimeridian():
    for line in LINE, LINE.__geo_interface__:
        with pytest.warns(ss.InputWarning, match="skipped 1"):
            assert ss.PolygonSet([line, shapely.Polygon(RING)]).find(1, 1) == 1
    with pytest.warns(ss.InputWarning, match="antimeridian"):
        ss.Polygon([(179, 0), (-179, 0), (-179, 1), (179, 1)])
