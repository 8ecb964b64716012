"""The command on files that GDAL wrote, in other coordinate systems, and on the globe."""

import csv
import gzip
import http.server
import json
import subprocess
import threading
import zipfile
from pathlib import Path

import geopandas as gpd
import pyproj
import pytest
import shapely

ZONES = gpd.GeoDataFrame(
    {"name": ["west", "east"], "rank": [7, 8]},
    geometry=[shapely.box(-74, 40, -73.5, 41), shapely.box(-73.5, 40, -73, 41)],
    crs=4326,
)
POINTS = "lon,lat\n-73.75,40.5\n-73.25,40.5\n-72.9,40.5\n"
NAMES = ["west", "east", ""]


@pytest.fixture
def run(command, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    Path("points.csv").write_text(POINTS)
    ZONES.to_file("zones.geojson")

    def run(line, status=0):
        done = subprocess.run([command, *line.split()], capture_output=True, text=True, timeout=60)
        assert done.returncode == status, done.stderr
        return done

    return run


def column(done, name="polygon"):
    return [row[name] for row in csv.DictReader(done.stdout.splitlines())]


@pytest.mark.parametrize("name", ["z.gpkg", "z.fgb", "z.kml", "z.shp.zip", "z.geojsonl"])
def test_formats_of_shapes(run, name):
    ZONES.to_file(name)
    assert column(run(f"join {name} points.csv --id name")) == NAMES


def test_compressed_files(run):
    for name in "zones.geojson", "points.csv":
        Path(name + ".gz").write_bytes(gzip.compress(Path(name).read_bytes()))
        with zipfile.ZipFile(name + ".zip", "w") as archive:
            archive.write(name)
    for end in ".gz", ".zip":
        assert column(run(f"join zones.geojson{end} points.csv{end} --id name")) == NAMES
    cut = gzip.compress(POINTS.encode() + b"".join(b"%d,1\n" % n for n in range(9999)))[:-500]
    Path("cut.gz").write_bytes(cut)
    assert "cut.gz" in run("join zones.geojson cut.gz", 1).stderr


def test_layers_of_shapes_and_of_points(run):
    ZONES.to_file("city.gpkg", layer="wards")
    ZONES[1:].to_file("city.gpkg", layer="parks")
    stops = gpd.GeoSeries.from_xy([-73.75, -73.25, -72.9], [40.5] * 3, crs=4326).to_crs(3857)
    stops.to_file("city.gpkg", layer="stops")
    assert "--layer" in run("join city.gpkg points.csv", 2).stderr
    assert column(run("join city.gpkg points.csv --layer parks --id name")) == ["", "east", ""]
    assert column(run("join city.gpkg city.gpkg --layer wards --id name")) == NAMES


def test_points_are_transformed_and_written_as_they_came(run):
    ZONES.to_crs(2263).to_file("feet.shp")
    run("index feet.shp -o feet.ssi")
    for zones in "feet.shp", "feet.ssi":
        done = run(f"join {zones} points.csv --columns name,rank")
        assert column(done, "lon") == ["-73.75", "-73.25", "-72.9"]
        assert (column(done, "name"), column(done, "rank")) == (NAMES, ["7", "8", ""])
        assert done.stderr.count("\n") == 1
        assert "transform" in done.stderr
    x, y = pyproj.Transformer.from_crs(4326, 2263, always_xy=True).transform(-73.75, 40.5)
    Path("feet.csv").write_text(f"lon,lat\n{x},{y}\n")
    assert column(run("join feet.shp feet.csv --id name")) == ["west"]
    assert column(run("join zones.geojson feet.csv --id name --points-crs EPSG:2263")) == ["west"]
    assert "EPSG:0" in run("join feet.shp points.csv --points-crs EPSG:0", 2).stderr


@pytest.mark.parametrize("surface", ["lonlat", "sphere"])
def test_the_nearest_zone_in_metres(run, surface):
    join = f"join zones.geojson points.csv --id name --surface {surface}"
    done = run(f"{join} --nearest")
    metres = pyproj.Geod(ellps="WGS84").inv(-72.9, 40.5, -73, 40.5)[2]
    assert column(done) == ["west", "east", "east"]
    assert list(map(float, column(done, "distance"))) == pytest.approx([0, 0, metres], rel=1e-4)
    for margin, found in {"8km": "", "8500m": "east", "4.5nmi": "", "4.6nmi": "east"}.items():
        assert column(run(f"{join} --within {margin}"))[2] == found


def test_a_margin_in_degrees_gets_a_warning(run):
    assert "--surface" in run("join zones.geojson points.csv --within 100").stderr


@pytest.mark.parametrize(
    "table",
    [
        "id,wkt\n1,POINT (-73.75 40.5)\n",
        'id,"lat, lon"\n1,"40.5, -73.75"\n',
        "lat,lon\n40°30'0\"N,73°45'0\"W\n",
        "lat,lon\nN 40.5,W 73.75\n",
    ],
)
def test_points_as_people_write_them(run, table):
    Path("typed.csv").write_text(table)
    assert run("join zones.geojson typed.csv --id name").stdout.endswith(",west\n")


def test_overlapping_parts(run):
    parts = shapely.MultiPolygon([shapely.box(-74, 40, -73.1, 41), shapely.box(-73.5, 39, -73, 42)])
    Path("parts.wkt").write_text(parts.wkt)
    done = run("join parts.wkt points.csv")
    assert column(done) == ["0", "", ""]
    assert "--fill union" in done.stderr
    done = run("join parts.wkt points.csv --fill union")
    assert column(done) == ["0", "0", ""]
    assert done.stderr == ""


def test_a_run_of_only_bad_rows_fails(run):
    Path("bad.csv").write_text("x,y\na,b\nc,d\n")
    assert run("join zones.geojson bad.csv --skip-bad-rows", 1).stdout == ""


def test_too_many_columns_are_refused(run):
    Path("wide.csv").write_text("x,y" + ",c" * 300_000 + "\n1,2\n")
    assert "columns" in run("join zones.geojson wide.csv", 1).stderr


def test_a_code_page_is_honoured(run):
    ZONES.assign(name=["запад", "восток"]).to_file("russian.shp", encoding="KOI8-R")
    assert column(run("join russian.shp points.csv --id name")) == ["запад", "восток", ""]


def test_colours_by_zone_and_by_count(run):
    for color in "location", "zone", "count":
        run(f"plot zones.geojson points.csv --color {color} -o {color}.svg")
    assert len({path.read_text() for path in Path().glob("*.svg")}) == 3


def test_no_file_makes_it_reach_a_server(run):
    requests = []

    class Recorder(http.server.BaseHTTPRequestHandler):
        def handle(self):
            requests.append(self.rfile.readline())

    with http.server.HTTPServer(("127.0.0.1", 0), Recorder) as server:
        threading.Thread(target=server.serve_forever, args=[0.01]).start()
        url = f"http://127.0.0.1:{server.server_port}/zones.geojson"
        source = f"<SrcDataSource>/vsicurl/{url}</SrcDataSource>"
        layer = f'<OGRVRTLayer name="zones">{source}</OGRVRTLayer>'
        Path("link.vrt").write_text(f"<OGRVRTDataSource>{layer}</OGRVRTDataSource>")
        crs = {"type": "link", "properties": {"href": url}}
        topology = {"type": "Topology", "crs": crs, "objects": {}, "arcs": []}
        Path("link.json").write_text(json.dumps(topology))
        try:
            for name in url, f"/vsicurl/{url}", "link.vrt", "link.json":
                run(f"join {name} points.csv", 1)
            run(f"join zones.geojson points.csv --points-crs {url}", 2)
        finally:
            server.shutdown()
    assert requests == []
