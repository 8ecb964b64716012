"""Data from other libraries, read as its own specification says."""

from decimal import Decimal

import geopandas as gpd
import nanoarrow
import pyarrow as pa
import pytest
import shapely

import sameside as ss

BOX = shapely.box(0, 0, 4, 4)


@pytest.mark.parametrize("kind", [ss.Polygon, ss.PolygonSet])
@pytest.mark.parametrize("stream", [pa.Table.to_reader, nanoarrow.ArrayStream])
def test_a_stream_is_read_once(kind, stream):
    shape = kind(stream(pa.table({"geometry": [BOX.wkb]})))
    assert shape.signed_distance(stream(pa.table({"x": [1.0], "y": [2.0]}))).tolist() == [-1]


def test_declared_lines_are_not_filled():
    lines = gpd.GeoDataFrame(geometry=[shapely.MultiLineString([BOX.exterior])])
    with pytest.raises((TypeError, ValueError), match=r"(?i)line"):
        ss.PolygonSet(pa.table(lines.to_arrow(geometry_encoding="geoarrow")))


@pytest.mark.parametrize("row", [[1.0, 1, 9], [1.0, 1, 9, 9]])
def test_interleaved_points_may_have_any_child_name(square, row):
    field = pa.field(
        "geometry",
        pa.list_(pa.field("element", pa.float64()), len(row)),
        metadata={"ARROW:extension:name": "geoarrow.point"},
    )
    assert square.locate(pa.table([[row]], schema=pa.schema([field]))).tolist() == [1]


def test_an_empty_collection_is_no_point(square):
    points = [shapely.Point(1, 1), shapely.GeometryCollection()]
    for form in [p.wkb for p in points], [p.__geo_interface__ for p in points], points:
        assert square.locate(form).tolist() == [1, -1]


def test_decimal_columns_are_read(square):
    table = pa.table({"x": [Decimal("0.1"), Decimal("4.0"), None], "y": [Decimal("1.5")] * 3})
    for form in table, table.to_pandas():
        assert square.locate(form).tolist() == [1, 0, -1]


def test_a_rule_may_be_spelt_as_on_the_command_line(square):
    assert square.contains([0, 4], 1, boundary="half-open").tolist() == [True, False]
