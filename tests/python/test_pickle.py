import copy
import pickle
from operator import attrgetter
from pathlib import Path

import pytest
import shapely

import sameside as ss

# Each format was written once from `shapes()`. They must load for ever, so never write them again.
STORED = Path(__file__).with_name("shapes-format-1.pickle")


def shapes():
    twice = [[(0, 0), (4, 0), (4, 4), (0, 4)]] * 2
    collection = shapely.GeometryCollection([shapely.box(0, 0, 2, 2), shapely.box(1, 1, 3, 3)])
    return (
        ss.Polygon(twice, fill_rule="non_zero", index="coarse"),
        ss.PolygonSet([None, collection, shapely.box(5, 0, 6, 1)]),
        ss.NavMesh([(0, 0, 2), (4, 0, 2), (4, 4, 2), (0, 4, 2)], [[0, 1, 2, 3]], up="z"),
    )


@pytest.mark.parametrize(
    "load",
    [
        lambda: pickle.loads(STORED.read_bytes()),
        lambda: pickle.loads(STORED.with_name("shapes-format-2.pickle").read_bytes()),
        lambda: pickle.loads(pickle.dumps(shapes())),
        lambda: copy.deepcopy(shapes()),
    ],
)
def test_geometry_and_options_survive(load):
    zone, polygons, mesh = load()
    assert zone.locate([(1, 1), (4, 1), (5, 1)]).tolist() == [1, 0, -1]
    assert (zone.fill_rule, zone.index_kind) == (ss.FillRule.non_zero, ss.IndexKind.coarse)
    assert polygons.count([(1.5, 1.5), (5.5, 0.5), (2.5, 2.5)]).tolist() == [0, 2, 1]
    assert mesh.locate((1, 3, 9)) == (0, 2)


def test_all_that_release_0_3_0_could_pickle_loads():
    # That release wrote it: each public name, method and enum member, and each kind of result.
    named, results, partial = pickle.loads(STORED.with_name("names-0.3.0.pickle").read_bytes())
    assert [name for name, thing in named.items() if thing is not attrgetter(name)(ss)] == []
    assert [tuple(result) for result in results] == [result._fields for result in results]
    assert partial([(5, 0), (5, 1)]).tolist() == [True, False]


def test_a_pickle_holds_the_built_shape_and_no_private_name(brazil, monkeypatch):
    zone = ss.Polygon(brazil)
    pickled = pickle.dumps(zone)
    monkeypatch.delattr(ss._native.Polygon, "build")
    assert pickle.loads(pickled).contains(-50, -10)
    assert len(pickled) < zone.memory_bytes + 200
    assert b"numpy" not in pickled
    assert b"sameside._" not in pickled + pickle.dumps([getattr(ss, name) for name in ss.__all__])


def test_a_newer_format_is_refused(square, monkeypatch):
    state = {**square.__getstate__(), "format": 3}
    monkeypatch.setattr(ss.Polygon, "__getstate__", lambda _: state)
    with pytest.raises(ValueError, match=r"pickled in format 3.*upgrade sameside"):
        pickle.loads(pickle.dumps(square))
