"""Agents on walkable ground of several storeys."""

from collections.abc import Collection
from math import inf
from typing import Any

import numpy as np

from . import _native, _options
from ._batch import SPACE, alike, numbers, points
from ._call import FLAG, INDEX, NUMBER, POINT, in_one_precision, leader_of, run, run_parts
from ._enums import UpAxis
from ._faces import mesh_arrays, mesh_parts
from ._results import Ground, Move, Nearest
from ._shape import Shape
from ._types import Array, Flags, NumbersLike, PointsLike


def _face_hints(face: object, shape: tuple[int, ...]) -> tuple[Array, ...]:
    if face is None:
        return ()
    hints = np.asarray(face)
    if hints.size > 0 and hints.dtype.kind not in "iu":
        raise TypeError(f"face: expected integers, not {hints.dtype}")
    if hints.size != 1 and hints.shape != shape:
        raise ValueError(f"face: expected shape {shape}, not {hints.shape}")
    return (np.ascontiguousarray(hints, np.int32).reshape(-1),)


class NavMesh(Shape):
    """Walkable faces, wound either way, with an index. It is immutable, so threads may share it.

    `vertices` is (n, 3). `indices` has a row for each convex face; or it is flat, and is cut into
    triangles or by `face_offsets`. A face with no area seen from above is never found.
    """

    _index: _native.NavMesh

    def __init__(
        self,
        vertices: PointsLike,
        indices: NumbersLike,
        face_offsets: NumbersLike | None = None,
        *,
        up: UpAxis | str = UpAxis.y,
        indexed: bool = True,
        threads: int = 0,
    ) -> None:
        arrays = mesh_arrays(vertices, indices, face_offsets)
        axis = _options.choice(up, UpAxis, "up")
        options = {"up": axis.name, "indexed": _options.flag(indexed, "indexed")}
        self._build(arrays, options, _options.thread_count(threads))

    def _build(self, arrays: dict[str, Array], options: dict[str, Any], threads: int) -> None:
        parts = mesh_parts(arrays)
        self._adopt(
            _native.NavMesh.build(parts, UpAxis[options["up"]], options["indexed"], threads)
        )

    def __repr__(self) -> str:
        return f"<sameside.NavMesh: {self.face_count} faces, {self.up.name} up>"

    @property
    def face_count(self) -> int:
        """How many faces it was built from."""
        return self._index.face_count()

    @property
    def up(self) -> UpAxis:
        """The axis of height."""
        return UpAxis(self._index.up())

    def _filter(self, face_filter: object) -> list[tuple[Array, ...]]:
        if face_filter is None:
            return []
        flags = np.asarray(face_filter)
        if flags.size > 0 and flags.dtype.kind not in "biu":
            raise TypeError(f"face_filter: expected booleans, not {flags.dtype}")
        if flags.shape != (self.face_count,):
            raise ValueError(f"face_filter: expected shape {(self.face_count,)}, not {flags.shape}")
        return [(flags != 0,)]

    def _walk_settings(
        self, max_below: float, max_above: float, max_gap: float, face_filter: object
    ) -> dict[str, Any]:
        return {
            "low": _options.distance(max_below, "max_below"),
            "high": _options.distance(max_above, "max_above"),
            "distance": _options.distance(max_gap, "max_gap"),
            "extras": self._filter(face_filter) or [()],
        }

    def locate(
        self,
        agents: PointsLike,
        *,
        max_below: float = inf,
        max_above: float = inf,
        face_filter: NumbersLike | None = None,
        outputs: Collection[str] | None = None,
        threads: int = 0,
    ) -> Ground:
        """Of the faces straight under or over each agent and in range, the nearest in height.

        `face_filter` has a flag for each face; those that are False are ignored.
        """
        settings = self._walk_settings(max_below, max_above, 0.0, face_filter)
        batches, parts = [points(agents, "agents", SPACE)], (INDEX, NUMBER)
        return run_parts(
            "locate", batches, Ground, parts, outputs, threads, self._index, **settings
        )

    def nearest(
        self,
        agents: PointsLike,
        radius: NumbersLike = inf,
        *,
        face_filter: NumbersLike | None = None,
        outputs: Collection[str] | None = None,
        threads: int = 0,
    ) -> Nearest:
        """The closest point of the mesh in space, within `radius`: one number, or one an agent."""
        batches = [points(agents, "agents", SPACE), numbers(radius, "radius")]
        parts, extras = (INDEX, POINT, NUMBER, FLAG), self._filter(face_filter)
        return run_parts(
            "nearest", batches, Nearest, parts, outputs, threads, self._index, extras=extras
        )

    def move(
        self,
        start: PointsLike,
        end: PointsLike,
        face: NumbersLike | None = None,
        *,
        max_below: float = inf,
        max_above: float = inf,
        max_gap: float = 0.0,
        face_filter: NumbersLike | None = None,
        outputs: Collection[str] | None = None,
        threads: int = 0,
    ) -> Move:
        """Walk each agent over connected faces toward `end`, sliding along the border.

        `face` is where each stood, such as the last call's. An agent that is not on its face is
        located afresh. Faces are also joined where their edges are at most `max_gap` apart.
        """
        batches = in_one_precision(alike(SPACE, start=start, end=end))
        settings = self._walk_settings(max_below, max_above, max_gap, face_filter)
        settings["extras"].append(_face_hints(face, leader_of(batches).shape))
        parts = (POINT, INDEX, FLAG)
        return run_parts("move", batches, Move, parts, outputs, threads, self._index, **settings)

    def line_of_sight(
        self,
        start: PointsLike,
        end: PointsLike,
        *,
        max_below: float = inf,
        max_above: float = inf,
        max_gap: float = 0.0,
        face_filter: NumbersLike | None = None,
        threads: int = 0,
    ) -> Flags:
        """Whether the straight way leads over connected faces from one's ground to the other's."""
        batches = alike(SPACE, start=start, end=end)
        settings = self._walk_settings(max_below, max_above, max_gap, face_filter)
        return run("line_of_sight", batches, FLAG, threads, self._index, **settings)
