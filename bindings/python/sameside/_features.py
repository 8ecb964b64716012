"""Which feature each of a set's polygons belongs to, as its metadata says.

The keys are those of the command's files, which docs/saved-shapes.md describes.
"""

import json
import re
from typing import NamedTuple

import numpy as np

from . import _native
from ._types import Array, Indices

_AS_POLYGON = {"class": "Polygon"}


class Features(NamedTuple):
    # The feature of each polygon, then -1 so that -1 stays -1.
    of_polygon: Indices
    total: int
    # The set stands for one Polygon, the union of its own.
    is_union: bool


def metadata_of(sizes: Array, is_union: bool) -> bytes:
    """`sizes` are how many polygons each feature has."""
    keys = {
        "feature": np.repeat(np.arange(len(sizes)), sizes).tolist(),
        "feature_count": len(sizes),
    }
    if is_union:
        keys["python"] = _AS_POLYGON
    return json.dumps(keys, separators=(",", ":")).encode()


def features_of(index: _native.PolygonSet) -> Features | None:
    """None if each polygon is its own feature, or the metadata is of someone else's design."""
    metadata = index.metadata().data
    # Parsing the properties of a million features would take far longer than the rest of a load.
    if not re.search(b'"feature"', metadata):
        return None
    try:
        keys = json.loads(str(metadata, "utf-8"))
        numbers, total = keys["feature"], keys["feature_count"]
        steps = np.array([0, *numbers, total - 1])
    except (ValueError, LookupError, TypeError, RecursionError):
        return None
    if steps.dtype.kind != "i" or steps.shape != (index.polygon_count() + 2,):
        return None
    if total >= 2**31 or (steps[1:] < steps[:-1]).any():
        return None
    steps[-1] = -1
    return Features(steps[1:].astype(np.int32), total, keys.get("python") == _AS_POLYGON)
