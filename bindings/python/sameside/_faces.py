"""The vertices and faces that a mesh is built from."""

from itertools import chain
from typing import Any

import numpy as np

from . import _options
from ._batch import SPACE, vertices
from ._outlines import offsets_of
from ._types import Array


def _flat_faces(indices: Any) -> tuple[object, Array | None]:
    """Rows of indices end to end, and their offsets. A flat list stays as it is."""
    if isinstance(indices, np.ndarray) and indices.ndim == 2:
        return indices.reshape(-1), np.arange(len(indices) + 1) * indices.shape[1]
    if isinstance(indices, list | tuple) and indices and all(map(np.iterable, indices)):
        return list(chain.from_iterable(indices)), offsets_of(np.array(list(map(len, indices))))
    return indices, None


def mesh_arrays(
    points: object, indices: object, face_offsets: object, name: str = "indices"
) -> dict[str, Array]:
    columns = vertices(points, "vertices", SPACE).columns
    arrays = {axis: np.asarray(each, np.float64) for axis, each in zip("xyz", columns, strict=True)}
    if face_offsets is None:
        indices, face_offsets = _flat_faces(indices)
    arrays["indices"] = _options.integers(indices, name, np.uint32)
    if face_offsets is not None:
        arrays["face_offsets"] = _options.offsets(face_offsets, "face_offsets")
    return arrays


def mesh_parts(arrays: dict[str, Array]) -> list[tuple[Array, ...]]:
    faces = [(arrays[key],) for key in ("indices", "face_offsets") if key in arrays]
    return [tuple(arrays[axis] for axis in "xyz"), *faces]
