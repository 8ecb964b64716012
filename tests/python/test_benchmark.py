"""The benchmark runs and finds its answers equal. Its times mean nothing here."""

import json
import subprocess
import sys

import geopandas as gpd
import shapely


def test_the_benchmark_reports_every_ratio(root, tmp_path):
    boxes = [shapely.box(x, 30, x + 20, 40).__geo_interface__ for x in (-110, -100)]
    features = [{"type": "Feature", "geometry": box, "properties": {}} for box in boxes]
    layer = tmp_path / "layer.geojson"
    layer.write_text(json.dumps({"type": "FeatureCollection", "features": features}))
    script = root / "bench/python/against_shapely.py"
    command = [sys.executable, script, "--points=2000", "--rounds=1", f"--counties={layer}"]
    zones = gpd.read_file(layer).assign(zone=["a", "b"], borough="c").to_crs(2263)
    zones.to_file(tmp_path / "zones.gpkg")
    command += ["--shrink=500", f"--zones={tmp_path / 'zones.gpkg'}"]
    rows = subprocess.check_output(command, text=True).splitlines()
    # The databases are timed only where they are installed.
    rows = [row for row in rows if "DB |" not in row]
    assert sum(row.endswith(("| met |", "| missed |")) for row in rows) == 24
    rows = subprocess.check_output([*command, "--filter=^Discs"], text=True).splitlines()
    assert [row.split(",")[0] for row in rows[5:]] == ["| Discs"]
