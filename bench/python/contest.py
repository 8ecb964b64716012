"""One row of the comparison with Shapely: the same work done by both, and how it is timed."""

import statistics
import sys
import time
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Any

import numpy as np

HEADING = """| Work | Peer | sameside, ns a point | Peer, ns a point | Times as quick | Target | |
|---|---|--:|--:|--:|--:|---|"""


@dataclass
class Contest:
    peer: str
    size: int
    ours: Callable[[], object]
    # The ways in which the peer can do it. The quickest counts.
    theirs: Sequence[Callable[[], object]]
    # sameside must be more than this many times as quick.
    least_speedup: float


# Contests by name. Each is made only if it is chosen, and compares the answers as it is made.
Plans = dict[str, Callable[[], Contest]]


def require_equal(ours: Any, theirs: Any) -> None:
    if not np.array_equal(ours, theirs):
        sys.exit("the answers of the next row differ")


def require_matches(ours: Any, pairs: Any, size: int) -> None:
    """`pairs` are points and polygons, in any order. `ours` is all of them, or each first."""
    pairs = pairs[:, np.lexsort(pairs[::-1])]
    if isinstance(ours, tuple):
        require_equal(ours, pairs)
        return
    points, firsts = np.unique(pairs[0], return_index=True)
    lowest = np.full(size, -1)
    lowest[points] = pairs[1, firsts]
    require_equal(ours, lowest)


def seconds(call: Callable[[], object]) -> float:
    """Freeing the result is off the clock."""
    start = time.perf_counter()
    _result = call()
    return time.perf_counter() - start


def report(work: str, contest: Contest, rounds: int) -> str:
    times = [[seconds(call) for call in (contest.ours, *contest.theirs)] for _ in range(rounds)]
    ours, *ways = (statistics.median(side) / contest.size for side in zip(*times, strict=True))
    speedup = min(ways) / ours
    cells = [work, contest.peer, f"{ours * 1e9:.1f}", f"{min(ways) * 1e9:.1f}"]
    cells += [f"{speedup:.2f}", f"{contest.least_speedup:g}"]
    cells += ["met" if speedup > contest.least_speedup else "missed"]
    return "| " + " | ".join(cells) + " |"
