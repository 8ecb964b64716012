"""Longitude and latitude: surfaces, grids, metres and the warnings that name the option."""

import json
import pickle

import numpy as np
import pyarrow as pa
import pyproj
import pytest
import shapely
import xarray as xr

import sameside as ss

PACIFIC = [(170, -10), (-170, -10), (-170, 10), (170, 10)]
WIDE = [(-60, 40), (60, 40), (60, 60), (-60, 60)]
GLOBES = ["lonlat", "sphere"]


@pytest.mark.parametrize("surface", GLOBES)
def test_longitudes_wrap_and_a_saved_shape_remembers(surface, tmp_path):
    zone = ss.Polygon(PACIFIC, surface=surface)
    zone.save(tmp_path / "zone.ssi")
    for shape in zone, ss.load(tmp_path / "zone.ssi"), pickle.loads(pickle.dumps(zone)):
        assert shape.surface == ss.Surface[surface]
        assert shape.locate([180, -180, 185, 535, 0], 0).tolist() == [1, 1, 1, 1, -1]


def test_great_circles_bulge_toward_the_pole():
    assert ss.Polygon(WIDE, surface="lonlat").contains(0, [45, 65]).tolist() == [True, False]
    assert ss.Polygon(WIDE, surface="sphere").contains(0, [45, 65]).tolist() == [False, True]


@pytest.mark.parametrize("surface", GLOBES)
def test_distances_are_metres(surface):
    zones = ss.PolygonSet([PACIFIC], surface=surface)
    metres = pyproj.Geod(ellps="WGS84").inv(-169, 0, -170, 0)[2]
    assert zones.signed_distance(-169, 0) == pytest.approx(metres, rel=1e-4)
    assert zones.nearest(-169, 0).distance == pytest.approx(metres, rel=1e-4)
    assert [zones.find(-169, 0, within=metres * share) for share in (0.999, 1.001)] == [-1, 0]
    with pytest.raises(ValueError, match="plane"):
        zones.raycast((0, 0), (1, 0))


def test_declared_spherical_edges_are_honoured():
    metadata = {
        "ARROW:extension:name": "geoarrow.wkb",
        "ARROW:extension:metadata": json.dumps({"edges": "spherical"}),
    }
    schema = pa.schema([pa.field("geometry", pa.binary(), metadata=metadata)])
    table = pa.table([[shapely.Polygon(WIDE).wkb]], schema=schema)
    assert ss.PolygonSet(table).surface == ss.Surface.sphere
    assert ss.PolygonSet(table, surface="plane").surface == ss.Surface.plane


def test_the_plane_warns_where_it_is_probably_wrong(brazil, rng):
    with pytest.warns(ss.InputWarning, match="surface="):
        ss.Polygon(PACIFIC)
    with pytest.warns(ss.InputWarning, match="surface="):
        ss.Polygon(brazil).contains(rng.uniform(0, 360, 500), rng.uniform(-30, 0, 500))


def test_a_latitude_past_the_pole(rng):
    with pytest.raises(ValueError, match="latitude"):
        ss.Polygon([(0, 0), (1, 0), (0, 91)], surface="lonlat")
    with pytest.raises(ValueError, match="look projected"):
        ss.Polygon([(9e5, 1e5), (1e6, 1e5), (1e6, 2e5)], surface="lonlat")
    world = ss.Polygon(shapely.box(-180, -90, 180, 90), surface="lonlat")
    lon, lat = rng.uniform(-180, 180, 500), rng.uniform(-90, 90, 500)
    with pytest.warns(ss.InputWarning, match="swapped"):
        assert world.count(lat, lon) == np.count_nonzero(abs(lon) <= 90)


def test_a_grid_is_masked_from_its_axes(brazil):
    zones = ss.PolygonSet([brazil], surface="lonlat")
    lon, lat = np.arange(0, 360, 0.5), np.arange(-60, 30, 0.25)
    expected = zones.find(*np.meshgrid(lon, lat))
    assert 0 < np.count_nonzero(expected == 0) < expected.size
    assert np.array_equal(zones.find(lon[None, :], lat[:, None]), expected)
    grid = xr.Dataset(coords={"lon": lon, "lat": lat})
    mask = zones.find(grid.lon, grid.lat)
    assert np.array_equal(mask.transpose("lat", "lon"), expected)
    assert np.array_equal(mask.lon, lon)


@pytest.mark.parametrize("surface", GLOBES)
def test_the_first_saved_format_opens(root, surface):
    zones = ss.load(root / f"tests/api/saved/{surface}-1.ssi")
    assert zones.surface == ss.Surface[surface]
    assert zones.find([185, 0, 0], [0, 45, 65]).tolist() == (
        [0, 1, -1] if surface == "lonlat" else [0, -1, 1]
    )
