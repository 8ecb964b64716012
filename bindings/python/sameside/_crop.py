"""Cropping a 3D cloud in one pass: move it, keep a band of heights, and test it against zones.

A point that is not finite, before or after the move, matches no query, inverted or not.
"""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import reduce
from math import inf, isfinite
from operator import and_, or_
from typing import Any, TypeAlias, overload

import numpy as np

from . import _options
from ._batch import SPACE, Batch, affine_maps, points
from ._enums import BoundaryRule, UpAxis
from ._matching import MaskMatcher, Matcher, match_settings, threshold_of
from ._polygon import Polygon
from ._types import Array, Counts, Flags, NumbersLike, PointsLike, Rows

_ZONES_A_PASS = 32


@dataclass(frozen=True)
class Disc:
    """A circular zone of the ground plane."""

    x: float
    y: float
    radius: float


@dataclass(frozen=True, eq=False)
class CloudFilter:
    """What is done to a cloud before it meets a zone.

    `map` is one matrix as `transform` takes it, such as `rigid` gives; what is tested is exactly
    what `transform` would return. Heights from `low` to `high` are kept, both included.
    """

    map: NumbersLike | None = None
    low: float = -inf
    high: float = inf
    up: UpAxis | str = UpAxis.z


Zone: TypeAlias = Polygon | Disc


def _members(zone: object, name: str) -> Sequence[object]:
    if isinstance(zone, Polygon):
        return zone._members
    if not isinstance(zone, Disc):
        raise TypeError(f"{name}: expected a Polygon or a Disc, not {type(zone).__name__}")
    disc = tuple(_options.number(value, name) for value in (zone.x, zone.y, zone.radius))
    if not all(map(isfinite, disc)) or zone.radius < 0:
        raise ValueError(f"{name}: a disc is not finite, or has a negative radius")
    return [disc]


class _Crop:
    def __init__(
        self, cloud: object, filter: object, boundary: object, invert: object, threads: object
    ) -> None:
        filter = CloudFilter() if filter is None else filter
        if not isinstance(filter, CloudFilter):
            raise TypeError(f"filter: expected a CloudFilter, not {type(filter).__name__}")
        self.batches: list[Batch] = [points(cloud, "cloud", SPACE)]
        if filter.map is not None:
            self.batches += affine_maps(filter.map, "filter.map", 3)
            if self.batches[1].shape:
                raise ValueError("filter.map: expected one matrix")
        self.threads = threads
        self.settings: dict[str, Any] = {
            **match_settings(boundary, invert),
            "low": _options.number(filter.low, "filter.low"),
            "high": _options.number(filter.high, "filter.high"),
            "up": _options.choice(filter.up, UpAxis, "filter.up"),
        }

    def one_pass(self, zones: Sequence[object]) -> Matcher:
        return Matcher(tuple(zones), self.batches, self.threads, self.settings)

    def matcher(self, members: Sequence[object]) -> Matcher | MaskMatcher:
        if len(members) == 1:
            return self.one_pass(members)

        def mask() -> Flags:
            masks = (self.one_pass([member]).contains() for member in members)
            return reduce(and_ if self.settings["invert"] else or_, masks)

        return MaskMatcher(self.batches[0], mask)

    def count_each(self, zones: Sequence[Sequence[object]], threshold: int) -> Counts:
        counts = np.zeros(len(zones), np.int64)
        simple = [i for i, members in enumerate(zones) if len(members) == 1]
        for first in range(0, len(simple), _ZONES_A_PASS):
            group = simple[first : first + _ZONES_A_PASS]
            matcher = self.one_pass([zones[i][0] for i in group])
            counts[group] = matcher.count_each("count_each", len(group))
        for i, members in enumerate(zones):
            if len(members) > 1:
                counts[i] = self.matcher(members).count(threshold)
        return np.minimum(counts, np.int64(threshold))


def contains(
    cloud: PointsLike,
    zone: Zone,
    filter: CloudFilter | None = None,
    *,
    boundary: BoundaryRule | str = BoundaryRule.closed,
    invert: bool = False,
    packed: bool = False,
    threads: int = 0,
) -> Array:
    """Whether each 3D point is in both the filter's band and the zone. See `Polygon.contains`."""
    matcher = _Crop(cloud, filter, boundary, invert, threads).matcher(_members(zone, "zone"))
    return matcher.packed() if _options.flag(packed, "packed") else matcher.contains()


def select(
    cloud: PointsLike,
    zone: Zone,
    filter: CloudFilter | None = None,
    *,
    boundary: BoundaryRule | str = BoundaryRule.closed,
    invert: bool = False,
    threads: int = 0,
) -> Rows:
    """The indices of the 3D points that `contains` accepts, ascending."""
    return _Crop(cloud, filter, boundary, invert, threads).matcher(_members(zone, "zone")).select()


@overload
def count(
    cloud: PointsLike,
    zone: Zone,
    filter: CloudFilter | None = None,
    *,
    boundary: BoundaryRule | str = ...,
    invert: bool = ...,
    threshold: int | None = ...,
    threads: int = ...,
) -> int: ...
@overload
def count(
    cloud: PointsLike,
    zone: Sequence[Zone],
    filter: CloudFilter | None = None,
    *,
    boundary: BoundaryRule | str = ...,
    invert: bool = ...,
    threshold: int | None = ...,
    threads: int = ...,
) -> Counts: ...
def count(
    cloud: PointsLike,
    zone: Zone | Sequence[Zone],
    filter: CloudFilter | None = None,
    *,
    boundary: BoundaryRule | str = BoundaryRule.closed,
    invert: bool = False,
    threshold: int | None = None,
    threads: int = 0,
) -> int | Counts:
    """How many 3D points `contains` accepts, up to `threshold`.

    For a list of zones, a count for each; every 32 of them take one pass.
    """
    crop, most = _Crop(cloud, filter, boundary, invert, threads), threshold_of(threshold)
    if not isinstance(zone, Sequence):
        return crop.matcher(_members(zone, "zone")).count(most)
    return crop.count_each([_members(each, f"zone[{i}]") for i, each in enumerate(zone)], most)
