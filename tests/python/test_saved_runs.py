"""Comparing saved runs of the benchmark, and charting one. The times here are made up."""

import json
import subprocess
from xml.etree import ElementTree

import pytest

SVG = "{http://www.w3.org/2000/svg}"


def contender(role, name, nanoseconds, held=None):
    isa = "avx2" if role == "sameside" else None
    return {
        "role": role,
        "name": name,
        "isa": isa,
        "threads": 1,
        "ns_per_unit": nanoseconds,
        "bytes": held,
    }


def saved(own, geos=100, held=1000, size=50, outcome="met", row="locate/brazil/uniform"):
    contenders = [contender("sameside", "sameside", own, held), contender("peer", "geos", geos)]
    return {
        "context": {"cpu": "A <fast> & new one", "widest_isa": "avx2", "geos": "3.11"},
        "rows": [
            {"name": row, "skipped": None, "size": size, "contenders": contenders},
            {"name": "find/taxi_zones", "skipped": "no file", "size": 0, "contenders": []},
        ],
        "targets": [{"row": row, "quantity": "time / floor", "outcome": outcome}],
    }


@pytest.fixture
def bench(root, tmp_path):
    def run(verb, *runs, flags=()):
        paths = [tmp_path / f"run {number}.json" for number in range(len(runs))]
        for path, content in zip(paths, runs, strict=True):
            path.write_text(content if isinstance(content, str) else json.dumps(content))
        command = [root / "tools/dev", "bench", verb, *paths, *flags]
        return subprocess.run(command, capture_output=True, text=True, check=False)

    return run


@pytest.mark.parametrize(
    ("after", "status", "words"),
    [
        (saved(2.1), 0, "| +5% | +0% |  |"),
        (saved(3), 1, "| +50% | +0% | SLOWER |"),
        (saved(3, geos=150), 0, "| +50% | +50% |  |"),
        (saved(2, geos=50), 0, "| +0% | -50% |  |"),
        (saved(1), 0, "| -50% | +0% | faster |"),
        (saved(2, held=1500), 1, "| LARGER |"),
        (saved(2, outcome="missed"), 0, "time / floor: was met, and is missed"),
    ],
)
def test_a_slowdown_shows_unless_the_machine_slowed_too(bench, after, status, words):
    done = bench("compare", saved(2), after)
    assert done.returncode == status
    assert words in done.stdout


def test_a_path_that_is_gone_is_named(bench):
    before = saved(2)
    before["rows"][0]["contenders"].append({**contender("sameside", "sameside", 3), "isa": "sse2"})
    assert (
        "sameside, sse2, threads 1: only in the first" in bench("compare", before, saved(2)).stdout
    )


def test_the_tolerance_can_be_set(bench):
    assert bench("compare", saved(2), saved(2.1), flags=["--tolerance=0.01"]).returncode == 1


@pytest.mark.parametrize(
    ("after", "words"),
    [
        ("| a table |", "run 1.json: not a run saved by --json"),
        ("[]", "run 1.json: not a run saved by --json"),
        ({"rows": [], "context": {}}, "it lacks 'targets'"),
        (saved(0), "locate/brazil/uniform has a time that is not positive"),
        (saved(float("inf")), "not positive and finite"),
        (saved(2, size=60), "of size 50 and then 60"),
        (saved(2, row="build/fan"), "only in the first run"),
    ],
)
def test_what_cannot_be_compared_is_refused(bench, after, words):
    done = bench("compare", saved(2), after)
    assert (done.returncode, done.stdout) == (2, "")
    assert words in done.stderr


def test_the_chart_draws_gains_to_the_right_and_losses_to_the_left(bench):
    run = saved(1)
    run["rows"] += saved(1000, row="build/brazil")["rows"]
    picture = ElementTree.fromstring(bench("chart", run).stdout)
    words = " ".join(each.text for each in picture.iter(SVG + "text"))
    assert "A <fast> & new one" in words
    assert words.endswith("Points around Brazil 100 Building Brazil's index 0.1")
    gain, loss = (
        (float(bar.get("x")), float(bar.get("width"))) for bar in picture.findall(SVG + "rect")[1:]
    )
    assert gain[0] == pytest.approx(sum(loss), abs=0.2)
    assert gain[1] == pytest.approx(2 * loss[1], abs=0.2)


def test_a_run_without_headlines_has_no_chart(bench):
    done = bench("chart", saved(1, row="build/fan"))
    assert (done.returncode, done.stdout) == (2, "")
    assert "no headline row" in done.stderr
