"""Where segments enter and leave a shape."""

import numpy as np

from ._batch import Batch
from ._call import FLAG, INDEX, NUMBER, ROW, in_one_precision, leader_of, run_list
from ._enums import BoundaryRule
from ._features import Features
from ._matching import check_rows
from ._results import Crossings
from ._types import Array


def _by_feature(found: Crossings, held: Array, features: Features) -> Crossings:
    """A segment is in a feature while it is in any member.

    `held` has `segment * features.total + feature` for each member that holds a start, in order.
    """
    segment, member, t, enters = found
    feature = features.of_polygon[member]
    keys = segment.astype(np.int64) * features.total + feature
    order = np.argsort(keys, kind="stable")
    keys, times, gains = keys[order], t[order], np.where(enters[order], 1, -1)
    totals = np.concatenate([[0], np.cumsum(gains)])
    at_start = np.searchsorted(held, keys, "right") - np.searchsorted(held, keys)
    depth = at_start + totals[1:] - totals[np.searchsorted(keys, keys)]
    # Passing straight from one member into another is no crossing.
    is_new = np.ones(len(keys) + 1, bool)
    is_new[1:-1] = (keys[1:] != keys[:-1]) | (times[1:] != times[:-1])
    was_in, is_in = (depth - gains)[is_new[:-1]] > 0, depth[is_new[1:]] > 0
    kept, enters = order[is_new[1:]][was_in != is_in], is_in[was_in != is_in]
    order = np.lexsort((feature[kept], enters, t[kept], segment[kept]))
    kept = kept[order]
    return Crossings(segment[kept], feature[kept], t[kept], enters[order])


def crossings(
    shape: object, features: Features | None, ends: list[Batch], threads: int
) -> Crossings:
    leader = leader_of(ends)
    check_rows(leader)
    start, end = in_one_precision(ends)
    found = Crossings._make(
        run_list("crossings", [start, end], (ROW, INDEX, NUMBER, FLAG), threads, shape)
    )
    if features is None:
        return found
    axes = tuple(np.broadcast_to(axis, leader.size) for axis in start.columns)
    starts = Batch(start.name, axes, (leader.size,), start.dtype, plain=False)
    rows, members = run_list(
        "find_all", [starts], (ROW, INDEX), threads, shape, boundary=BoundaryRule.half_open
    )
    held = rows.astype(np.int64) * features.total + features.of_polygon[members]
    return _by_feature(found, held, features)
