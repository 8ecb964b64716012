"""The command on files of the kinds that people have reported trouble with."""

import csv
import json
import os
import subprocess
from pathlib import Path

import pandas as pd
import pytest

import sameside as ss

CASES = sorted(Path(os.environ.get("SAMESIDE_SHARED", "/none")).glob("cases/files/*/case.json"))


@pytest.mark.parametrize("path", CASES, ids=lambda path: path.parent.name)
def test_the_command_passes(command, path):
    case = json.loads(path.read_text())
    done = subprocess.run([command, *case["args"]], cwd=path.parent, capture_output=True, text=True)
    if "no driver for Parquet" in done.stderr and not os.environ.get("SAMESIDE_NEEDS_PARQUET"):
        assert "sameside.sjoin(" in done.stderr
        zones, points = (path.parent / name for name in case["args"][1:3])
        joined = (
            ss.sjoin(pd.read_csv(points), zones)
            if points.suffix == ".csv"
            else ss.sjoin(points, zones).to_pandas()
        )
        assert joined["name"].fillna("").tolist() == case["expect"]
        return
    assert done.returncode == 0, done.stderr
    if "warns" in case:
        assert any(word in done.stderr for word in case["warns"])
    else:
        assert [row[-1] for row in csv.reader(done.stdout.splitlines())][1:] == case["expect"]
        assert "warning" not in done.stderr or "an empty coordinate" in done.stderr
