"""Polygons and points from Shapely, GeoPandas, GeoJSON, GeoArrow, WKB and WKT."""

import io
import sys
from types import SimpleNamespace

import geopandas as gpd
import numpy as np
import pandas as pd
import pyarrow as pa
import pyarrow.parquet as pq
import pytest
import shapely
from shapely.geometry import mapping

import sameside as ss

SHELL = [(0, 0), (4, 0), (4, 4), (0, 4)]
HOLE = [(1, 1), (2, 1), (2, 2), (1, 2)]
DONUT = shapely.Polygon(SHELL, [HOLE])
PAIR = shapely.MultiPolygon([shapely.box(5, 0, 6, 1), shapely.box(7, 0, 8, 1)])
LAYER = [shapely.box(-9, -9, -8, -8), None, DONUT, shapely.Polygon(), PAIR]
POINTS = [shapely.Point(3, 3), None, shapely.Point(1.5, 1.5), shapely.Point(7.5, 0.5)]


def geo_object(geometry):
    return geometry and SimpleNamespace(__geo_interface__=mapping(geometry))


def geoarrow(geometries, **options):
    return pa.array(gpd.GeoSeries(geometries).to_arrow(geometry_encoding="geoarrow", **options))


def table(geometries, encoding):
    frame = gpd.GeoDataFrame({"id": range(len(geometries)), "shape": geometries}, geometry="shape")
    return frame.to_arrow(geometry_encoding=encoding)


def geoparquet(geometries):
    """With decoys, which the primary column must win over."""
    decoy = gpd.GeoSeries([shapely.Point(0, 0)] * len(geometries))
    frame = gpd.GeoDataFrame({"x": 0, "y": 0, "at": geometries}, geometry="at")
    frame.assign(geometry=decoy).to_parquet(file := io.BytesIO())
    return pq.read_table(file)


def wkb(geometries, **options):
    return shapely.to_wkb(np.array(geometries), **options)


def sliced(convert):
    return lambda items: convert([items[-1], *items, items[0]]).slice(1, len(items))


def chunked(convert):
    return lambda items: pa.chunked_array([(whole := convert(items))[:2], whole[2:2], whole[2:]])


COLUMNS = {
    "list": list,
    "array": np.array,
    "with z": lambda items: shapely.force_3d(np.array(items), 9),
    "geo series": gpd.GeoSeries,
    "geo array": lambda items: gpd.GeoSeries(items).array,
    "geo frame": lambda items: gpd.GeoDataFrame({"x": 0, "y": 0, "at": items}, geometry="at"),
    "geo interface": lambda items: list(map(geo_object, items)),
    "feature collection": lambda items: gpd.GeoSeries(items).__geo_interface__,
    "wkb": lambda items: list(wkb(items)),
    "wkb, big-endian with z": lambda items: wkb(shapely.force_3d(np.array(items)), byte_order=0),
    "wkb series": lambda items: pd.Series(wkb(items)),
    "wkb hex series": lambda items: pd.Series(wkb(items, hex=True)),
    "wkb frame": lambda items: pd.DataFrame({"x": 0, "y": 0, "geom": wkb(items)}),
    "geoparquet": geoparquet,
    "wkb arrow, sliced": sliced(lambda items: pa.array(wkb(items))),
    "wkb arrow, chunked": chunked(lambda items: pa.array(wkb(items), pa.large_binary())),
    "wkb arrow series": lambda items: pd.Series(wkb(items), dtype=pd.ArrowDtype(pa.binary())),
    "wkb table": lambda items: table(items, "WKB"),
    "geoarrow table": lambda items: pa.table(table(items, "geoarrow")),
    "geoarrow capsule": lambda items: gpd.GeoSeries(items).to_arrow("geoarrow"),
    "interleaved, sliced": sliced(geoarrow),
    "interleaved, with z": lambda items: geoarrow(shapely.force_3d(np.array(items), 9)),
    "separated, sliced": sliced(lambda items: geoarrow(items, interleaved=False)),
    "separated, chunked": chunked(lambda items: geoarrow(items, interleaved=False)),
}


@pytest.mark.parametrize("column", COLUMNS)
def test_null_shapes_keep_their_index_and_null_points_find_nothing(column):
    polygons = ss.PolygonSet(COLUMNS[column](LAYER))
    assert len(polygons) == len(LAYER)
    assert polygons.find(COLUMNS[column](POINTS)).tolist() == [2, -1, -1, 4]
    assert ss.Polygon(COLUMNS[column](LAYER)).contains(POINTS).tolist() == [1, 0, 0, 1]


def test_shapely_columns_read_as_their_wkb_does():
    hollow = "MULTIPOLYGON (EMPTY, ((0 0, 1 0, 0 1, 0 0)))", "POLYGON ((0 0, 1 0, 0 1, 0 0), EMPTY)"
    layer = [*LAYER, *shapely.from_wkt(hollow), shapely.MultiPolygon([DONUT, *PAIR.geoms])]
    layer += [shapely.MultiPolygon(), None]
    for kind in ss.Polygon, ss.PolygonSet:
        assert kind(layer).__getstate__() == kind(wkb(layer)).__getstate__()


@pytest.mark.parametrize(
    "geometry",
    [
        DONUT,
        DONUT.wkb,
        DONUT.wkb_hex,
        DONUT.wkt,
        mapping(shapely.force_3d(DONUT)),
        geo_object(DONUT),
        {"type": "Feature", "geometry": mapping(shapely.GeometryCollection([DONUT, DONUT]))},
        [SHELL, HOLE],
        [[SHELL, HOLE]],
        [DONUT.exterior, *DONUT.interiors],
        np.array([SHELL, HOLE], np.float32),
        geoarrow([DONUT]),
    ],
)
def test_one_polygon_in_any_form(geometry):
    assert ss.Polygon(geometry).locate([(3, 3), (1, 1), (1.5, 1.5)]).tolist() == [1, 0, -1]


@pytest.mark.parametrize(
    "point",
    [POINTS[0], POINTS[0].wkb, mapping(POINTS[0]), {"x": 3, "y": 3}, shapely.Point(3, 3, 9)],
)
def test_one_point_in_any_form(square, point):
    assert square.signed_distance(point).tolist() == -1


def test_points_that_are_all_null_or_empty(square):
    for points in [None], pd.Series([None]), pa.array([None], pa.binary()), [shapely.Point()]:
        assert square.contains(points, invert=True).tolist() == [False]
    assert square.locate(shapely.Point()) == ss.Location.outside
    assert square.locate(pa.chunked_array([], pa.binary())).shape == (0,)
    assert square.locate(pd.Series([], dtype=object)).shape == (0,)
    assert square.locate([(1, 1), None]).tolist() == [1, -1]
    assert square.locate(list(np.ma.array([[1, 1], [2, 2]], mask=[0, 0, 1, 0]))).tolist() == [1, -1]
    assert square.locate({"type": "Point", "coordinates": None}) == ss.Location.outside
    assert ss.count(gpd.GeoSeries([None]), square) == 0


@pytest.mark.parametrize("form", [dict, pd.DataFrame, pa.table])
@pytest.mark.parametrize("names", ["lat lon", "Y X", "Northing Easting"])
def test_columns_are_found_by_name(form, names):
    points = form(dict(zip([*names.split(), "id"], [[2.0], [1.0], [7]], strict=True)))
    assert ss.dot(points, (1, 10)).tolist() == [21]


@pytest.mark.parametrize(
    "names", ["id x", "from_lon from_lat to_lon to_lat", "geom geometry"], ids=str
)
def test_columns_that_leave_doubt_are_refused(square, names):
    with pytest.raises(ValueError, match=r"^points: "):
        square.locate(pd.DataFrame(dict.fromkeys(names.split(), (1.0,))))


def test_a_null_hides_the_values_under_it(square):
    hidden = pa.array([True, False])
    points = pa.FixedSizeListArray.from_arrays(pa.array([1.0] * 4), 2, mask=hidden)
    assert square.locate(points).tolist() == [-1, 1]
    rings = geoarrow([DONUT, DONUT])
    polygons = pa.ListArray.from_arrays(rings.offsets, rings.values, mask=hidden)
    assert ss.PolygonSet(polygons).find(3, 3) == 1


def test_kernels_read_heights_and_rings():
    high = [shapely.Point(1, 2, 3)]
    for points in high, geoarrow(high), shapely.MultiPoint(high):
        assert ss.dot(points, (0, 0, 1)).tolist() == [3]
    assert ss.is_convex(shapely.Polygon(SHELL)) is True
    assert ss.signed_area(DONUT.exterior) == 16
    assert ss.in_convex((1, 1), shapely.Polygon(SHELL)) == ss.Location.inside
    assert ss.Polygon(pa.table({"x": [0, 4, 0], "y": [0, 0, 4]})).contains(1, 1)


def test_offsets_cut_a_set():
    assert ss.PolygonSet(SHELL + HOLE, [0, 4, 8], [0, 0, 2]).find(
        [(3, 3), (1.5, 1.5)]
    ).tolist() == [1, -1]


def test_arrow_data_asks_for_pyarrow(square, monkeypatch):
    column = pa.array([1.0])
    monkeypatch.setitem(sys.modules, "pyarrow", None)
    with pytest.raises(TypeError, match=r"^x: .* needs pyarrow"):
        square.locate(column, column)
