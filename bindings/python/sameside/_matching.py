"""`contains`, `count` and `select`, for a polygon's points and for a cropped cloud alike."""

from collections.abc import Callable, Sequence
from typing import Any

import numpy as np

from . import _native, _options
from ._batch import Batch
from ._call import FLAG, run, slices
from ._enums import BoundaryRule
from ._types import Array, Flags, Rows

MAX_ROWS = 2**32


def match_settings(boundary: object, invert: object = False) -> dict[str, Any]:
    return {
        "boundary": _options.choice(boundary, BoundaryRule, "boundary"),
        "invert": invert is not False and _options.flag(invert, "invert"),
    }


def check_rows(batch: Batch) -> None:
    if batch.size > MAX_ROWS:
        raise ValueError(f"{batch.name}: indices can number at most 2^32 points")


def threshold_of(threshold: object) -> int:
    return _options.whole_number(threshold, "threshold", default=_options.UNLIMITED)


class Matcher:
    """The first batch is the points, and any others are single."""

    def __init__(
        self, shape: object, batches: Sequence[Batch], threads: object, settings: dict[str, Any]
    ) -> None:
        self.shape = shape
        self.batches = batches
        self.size = batches[0].size
        self.threads = _options.thread_count(threads)
        self.settings = settings

    def _run(self, kernel: str, inputs: list[Any], *out: Array, **more: Any) -> int:
        return _native.run(kernel, self.shape, inputs, [out], self.threads, **self.settings, **more)

    def contains(self) -> Flags:
        return run("contains", self.batches, FLAG, self.threads, self.shape, **self.settings)

    def packed(self) -> Array:
        bits = np.empty((self.size + 7) // 8, np.uint8)
        for part, inputs in slices(self.batches, self.size):
            self._run("contains_packed", inputs, bits[part.start // 8 : (part.stop + 7) // 8])
        return bits

    def count(self, threshold: int) -> int:
        total = 0
        for _, inputs in slices(self.batches, self.size):
            total += self._run("count", inputs, threshold=threshold - total)
            if total == threshold:
                break
        return total

    def count_each(self, kernel: str, shapes: int) -> Array:
        total = np.zeros(shapes, np.int64)
        counts = np.empty_like(total)
        for _, inputs in slices(self.batches, self.size):
            self._run(kernel, inputs, counts)
            total += counts
        return total

    def select(self) -> Rows:
        check_rows(self.batches[0])
        # Pages that are never written cost nothing, and are given back below.
        rows = np.empty(self.size, np.uint32)
        total = 0
        for part, inputs in slices(self.batches, self.size):
            found = self._run("select", inputs, rows[total:])
            if part.start > 0:
                rows[total : total + found] += np.uint32(part.start)
            total += found
        rows.resize(total, refcheck=False)
        return rows


class MaskMatcher:
    """The same forms from a mask, for a union of members, which the library has no shape for."""

    def __init__(self, points: Batch, mask: Callable[[], Flags]) -> None:
        self.points = points
        self.contains = mask

    def packed(self) -> Array:
        return np.packbits(np.ravel(self.contains()), bitorder="little")

    def count(self, threshold: int) -> int:
        return min(int(np.count_nonzero(self.contains())), threshold)

    def select(self) -> Rows:
        check_rows(self.points)
        return np.flatnonzero(self.contains()).astype(np.uint32)
