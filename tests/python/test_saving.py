"""`save` and `load`."""

import errno
import gc
import json
import os
import pickle
import re
import sys
import tracemalloc
from pathlib import Path

import numpy as np
import pytest
import shapely
from numpy.testing import assert_equal

import sameside as ss

RING = [(0, 0), (4, 0), (4, 4), (0, 4)]
BOXES = [shapely.box(0, 0, 3, 3), shapely.box(1, 1, 4, 4)]
POINTS = np.random.default_rng(1).integers(-2, 11, (200, 2)) / 2
CLOUD = np.column_stack([POINTS, np.ones(200)])
SHAPES = {
    "polygon": lambda: ss.Polygon([*RING, *RING], [0, 4, 4, 8], fill_rule="non_zero"),
    "union": lambda: ss.Polygon([BOXES[0], shapely.Polygon(), BOXES[1]], edge_tree=False),
    "empty polygon": lambda: ss.Polygon([]),
    "set": lambda: ss.PolygonSet([None, *BOXES], index="coarse"),
    "collections": lambda: ss.PolygonSet([None, shapely.GeometryCollection(BOXES), RING, None]),
    "one collection": lambda: ss.PolygonSet([shapely.GeometryCollection(BOXES)]),
    "empty set": lambda: ss.PolygonSet([]),
    "mesh": lambda: ss.NavMesh([(x, y, x) for x, y in RING], [[0, 1, 2, 3]], up="z"),
}


@pytest.fixture
def path(tmp_path):
    return tmp_path / "zones.ssi"


def footprints(count, **options):
    angles = np.arange(12) * np.pi / 6
    centres = np.random.default_rng(2).normal(0, 300, (count, 1, 2))
    corners = centres + np.column_stack([np.cos(angles), np.sin(angles)])
    rings = np.arange(count + 1)
    return ss.PolygonSet(corners.reshape(-1, 2), rings * 12, rings, **options)


def all_about(shape):
    facts = [type(shape), repr(shape), shape.memory_bytes]
    if isinstance(shape, ss.NavMesh):
        return [*facts, shape.locate(CLOUD), shape.nearest(CLOUD)]
    facts += [shape.vertices, shape.ring_count, shape.fill_rule, shape.index_kind]
    facts += [shape.count(POINTS), shape.closest_point(POINTS), shape.raycast(POINTS, (1, 2))]
    if isinstance(shape, ss.Polygon):
        return [*facts, shape.locate(POINTS), ss.select(CLOUD, shape)]
    return [*facts, shape.find(POINTS), shape.find_all(POINTS)]


@pytest.mark.parametrize("name", SHAPES)
def test_a_loaded_shape_is_like_the_built_one(name, path):
    built = SHAPES[name]()
    built.save(path)
    loaded = ss.load(str(path))
    for shape in loaded, pickle.loads(pickle.dumps(loaded)):
        assert_equal(all_about(shape), all_about(built))
    assert list(path.parent.iterdir()) == [path]


def test_threads_change_no_byte():
    assert len({pickle.dumps(footprints(5000, threads=threads)) for threads in (0, 1, 3)}) == 1


def test_a_set_holds_its_geometry_once():
    tracemalloc.start()
    polygons = footprints(5000)
    held, _ = tracemalloc.get_traced_memory()
    tracemalloc.stop()
    assert held < polygons.vertex_count
    assert 16 < (polygons.memory_bytes - 2**16) / polygons.vertex_count <= 48


@pytest.mark.skipif(sys.platform != "linux", reason="reads /proc")
def test_a_large_file_is_mapped_for_as_long_as_its_shape_lives(path, square):
    built = footprints(5000)
    built.save(path)
    loaded = ss.load(path)
    square.save(path)
    gc.collect()
    assert str(path) in Path("/proc/self/maps").read_text()
    assert_equal(loaded.find(built.vertices), built.find(built.vertices))
    del loaded
    assert str(path) not in Path("/proc/self/maps").read_text()


def with_metadata(metadata, path):
    """Two squares side by side, saved as the command or a C++ program would."""
    x, y = np.array([*RING, *np.add(RING, (5, 0))], float).T
    parts = [(x, y), (np.array([0, 4, 8]),), (np.array([0, 1, 2]),), (metadata,)]
    path.write_bytes(ss._native.PolygonSet.build(parts, 0, 0, 0, True, 1).block())
    return ss.load(path)


def test_the_features_are_those_of_the_command(path):
    keys = {"feature": [1, 1], "feature_count": 3, "properties": [{}] * 3, "later": 1}
    polygons = with_metadata(json.dumps(keys).encode(), path)
    assert polygons.count([(1, 1), (6, 1)]).tolist() == [0, 2, 0]
    saved = path.read_bytes()
    polygons.save(path)
    assert path.read_bytes() == saved
    SHAPES["collections"]().save(path)
    assert b'{"feature":[1,1,2],"feature_count":4}' in path.read_bytes()


@pytest.mark.parametrize(
    "metadata",
    [
        b'{"feature_count":2,"properties":[{"feature":1},{}]}',
        b'\xff"feature"',
        b'["feature"]',
        b'{"feature":"ab","feature_count":2}',
        b'{"feature":[0],"feature_count":1}',
        b'{"feature":[1,0],"feature_count":2}',
        b'{"feature":[-1,0],"feature_count":2}',
        b'{"feature":[0,5],"feature_count":5}',
        b'{"feature":[0,0.5],"feature_count":5}',
        b'{"feature":[0,0],"feature_count":9999999999}',
    ],
)
def test_other_metadata_leaves_each_polygon_its_number(metadata, path):
    assert with_metadata(metadata, path).count([(1, 1), (6, 1)]).tolist() == [1, 1]


@pytest.mark.parametrize(
    ("spoil", "cause"),
    [
        (lambda _: b"", "this is not a saved shape"),
        (lambda _: b"POLYGON EMPTY", "this is not a saved shape"),
        (lambda data: data[:300], r"the bytes are cut short \(at byte 300\)"),
        (lambda data: data[:-1] + bytes([data[-1] ^ 1]), "the bytes are damaged"),
        (lambda data: data[:8] + b"\x63" + data[9:], r"a newer release .*\(format 99\)"),
    ],
)
def test_a_bad_file_is_named_with_its_fault(square, path, spoil, cause):
    square.save(path)
    path.write_bytes(spoil(path.read_bytes()))
    with pytest.raises(ValueError, match=f"^{re.escape(str(path))}: {cause}"):
        ss.load(path)


def test_a_bad_path_is_named(square, path):
    for call in ss.load, square.save:
        with pytest.raises(FileNotFoundError, match=r"zones\.ssi.below"):
            call(path / "below")
        with pytest.raises(OSError, match=path.parent.name):
            call(path.parent)
        with pytest.raises(TypeError, match=r"^path: expected the name of a file, not int"):
            call(1)


def test_a_failed_save_changes_nothing(square, path, monkeypatch):
    def fail(_):
        raise OSError(errno.ENOSPC, "No space left")

    path.write_text("before")
    monkeypatch.setattr(os, "fsync", fail)
    with pytest.raises(OSError, match=r"No space left.*zones\.ssi"):
        square.save(path)
    assert [file.read_text() for file in path.parent.iterdir()] == ["before"]


def test_saving_keeps_a_link_and_the_permissions(square, path):
    path.touch(0o600)
    link = path.with_name("link")
    link.symlink_to(path)
    square.save(link)
    assert (link.is_symlink(), path.stat().st_mode & 0o777) == (True, 0o600)
    assert ss.load(path).contains(1, 1)
