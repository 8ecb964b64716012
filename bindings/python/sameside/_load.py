"""Shapes from the bytes that were saved."""

from typing import Any

from . import _native
from ._files import FilePath, name_of, read_whole
from ._navmesh import NavMesh
from ._options import thread_count
from ._polygon import Polygon
from ._polygon_set import PolygonSet
from ._shape import Native, borrow
from ._triangle_mesh import TriangleMesh


def _as(kind: Any, index: Native) -> Any:
    shape = kind.__new__(kind)
    shape._adopt(index)
    return shape


def from_bytes(data: object, name: str, threads: int) -> Any:
    index = borrow(data, name, threads)
    if isinstance(index, _native.TriangleMesh):
        return _as(TriangleMesh, index)
    if not isinstance(index, _native.PolygonSet):
        return _as(Polygon if isinstance(index, _native.Polygon) else NavMesh, index)
    shape = _as(PolygonSet, index)
    return _as(Polygon, index) if shape._features and shape._features.is_union else shape


def load(path: FilePath, *, threads: int = 0) -> Any:
    """The shape that `save` or `sameside index` wrote, checked in full.

    A large file is mapped, so processes share its memory. While the shape lives, the file may be
    replaced or deleted, but not written to.
    """
    return from_bytes(read_whole(path), name_of(path), thread_count(threads))
