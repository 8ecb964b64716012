"""An argument as the library reads it: a column for each axis."""

from collections.abc import Sequence
from math import prod
from typing import Any

import numpy as np

from ._grids import broadcast
from ._numbers import FLOAT32, FLOAT64, SAFE_INTEGER, exact_floats
from ._point_sources import point_columns, shapely_position
from ._types import Array

# The numbers of axes that an argument may have.
PLANE = (2,)
SPACE = (3,)
EITHER = (2, 3)
QUATERNION = (4,)


class Batch:
    """`columns` are flat arrays of `size` elements, or for one element perhaps Python floats.

    `shape` is that of the answer, and `dtype` is None if the columns' differ. A `plain` batch came
    as Python numbers, which have no precision of their own. A `whole` one is a single shape, such
    as a ring, and is not broadcast.
    """

    __slots__ = ("columns", "dtype", "name", "plain", "shape", "size", "whole")

    def __init__(
        self,
        name: str,
        columns: tuple[Any, ...],
        shape: tuple[int, ...] = (),
        dtype: np.dtype[Any] | None = FLOAT64,
        plain: bool = True,
    ) -> None:
        self.name = name
        self.columns = columns
        self.shape = shape
        self.size = prod(shape)
        self.dtype = dtype
        self.plain = plain
        self.whole = False


def _is_plain(value: object) -> bool:
    return type(value) in (list, tuple, float, int)


def _plain_floats(values: Sequence[Any]) -> tuple[float, ...] | None:
    """Everyday Python numbers are quicker to read without NumPy."""
    for value in values:
        if not isinstance(value, float) and not (type(value) is int and abs(value) <= SAFE_INTEGER):
            return None
    return tuple(map(float, values))


def _of_columns(name: str, columns: list[Array], plain: bool = False) -> Batch:
    shape, size = columns[0].shape, columns[0].itemsize
    dtype: np.dtype[Any] | None = FLOAT32 if size == 4 else FLOAT64
    for column in columns:
        if column.shape != shape:
            raise ValueError(f"{name}: the axes differ in shape, {shape} and {column.shape}")
        if column.itemsize != size:
            dtype = None
    if len(shape) != 1:
        columns = [column.reshape(-1) for column in columns]
    return Batch(name, tuple(columns), shape, dtype, plain and dtype is FLOAT64)


def _wrong_shape(name: str, axes: tuple[int, ...], found: tuple[int, ...]) -> ValueError:
    expected = " or ".join(f"(n, {width})" for width in axes)
    return ValueError(f"{name}: expected shape {expected}, or a single row, not {found}")


def rows(array: Array, name: str, axes: tuple[int, ...], plain: bool = False) -> Batch:
    """Floats whose last dimension is the axes."""
    shape = array.shape
    if shape == (0,):
        return rows(array.reshape(0, axes[0]), name, axes, plain)
    if not shape or shape[-1] not in axes:
        raise _wrong_shape(name, axes, shape)
    table = array if len(shape) == 2 else array.reshape(-1, shape[-1])
    columns = (table[:, 0], table[:, 1]) if shape[-1] == 2 else tuple(table.T)
    dtype = FLOAT32 if array.itemsize == 4 else FLOAT64
    return Batch(name, columns, shape[:-1], dtype, plain and dtype is FLOAT64)


def points(value: Any, name: str, axes: tuple[int, ...] = EITHER) -> Batch:
    if type(value) is np.ndarray and (value.dtype is FLOAT64 or value.dtype is FLOAT32):
        return rows(value, name, axes)
    if type(value) in (tuple, list) and len(value) in axes and (row := _plain_floats(value)):
        return Batch(name, row)
    if row := shapely_position(value, axes):
        return Batch(name, row, plain=False)
    columns = point_columns(value, name, axes[-1])
    if columns is None:
        return rows(exact_floats(value, name), name, axes, _is_plain(value))
    if len(columns) < axes[0] and np.isnan(columns[0]).all():
        # Null geometries do not show how many axes they have.
        columns = [columns[0]] * axes[0]
    if len(columns) not in axes:
        raise _wrong_shape(name, axes, (*columns[0].shape, len(columns)))
    return _of_columns(name, columns)


def points_or_axes(x: object, y: object) -> Batch:
    """What a shape's query takes: points, or their x and their y."""
    if y is None:
        return points(x, "points", PLANE)
    if row := (x, y) if type(x) is float and type(y) is float else _plain_floats((x, y)):
        return Batch("x and y", row)
    columns = [exact_floats(x, "x"), exact_floats(y, "y")]
    if columns[0].shape != columns[1].shape:
        if columns[0].shape[-1:] == (2,) and columns[0].ndim == 2 and columns[1].ndim < 2:
            raise TypeError("y: x seems to hold whole points, so name the argument that follows it")
        columns = broadcast(*columns)
    return _of_columns("x and y", columns, _is_plain(x) and _is_plain(y))


def numbers(value: object, name: str) -> Batch:
    if row := _plain_floats((value,)):
        return Batch(name, row)
    return _of_columns(name, [exact_floats(value, name)], _is_plain(value))


def alike(axes: tuple[int, ...], /, **arguments: object) -> list[Batch]:
    """Points that must all have as many axes as the first."""
    batches = []
    for name, value in arguments.items():
        batches.append(points(value, name, axes))
        axes = (len(batches[0].columns),)
    return batches


def vertices(value: object, name: str, axes: tuple[int, ...]) -> Batch:
    """The points of one shape."""
    batch = points(value, name, axes)
    if len(batch.shape) != 1:
        found = (*batch.shape, len(batch.columns))
        raise ValueError(f"{name}: expected shape (n, {found[-1]}), not {found}")
    batch.whole = True
    return batch


def poses(footprint: Any, x: object, y: object, heading: object) -> list[Batch]:
    """Where a footprint is placed, and then the footprint itself."""
    if hasattr(footprint, "exterior"):
        if len(footprint.interiors) > 0:
            raise ValueError("footprint: expected one ring, but this polygon has holes")
        footprint = footprint.exterior
    footprint = getattr(footprint, "coords", footprint)
    return [
        points_or_axes(x, y),
        numbers(heading, "heading"),
        vertices(footprint, "footprint", PLANE),
    ]


def affine_maps(value: object, name: str, axes: int) -> list[Batch]:
    """The columns of matrices, of which the last is the translation."""
    matrix = exact_floats(value, name)
    if matrix.shape[-2:] == (axes + 1, axes + 1):
        if (matrix[..., axes, :] != np.eye(axes + 1)[axes]).any():
            raise ValueError(f"{name}: the last row of a square matrix must be 0, ..., 0, 1")
    elif matrix.shape[-2:] != (axes, axes + 1):
        raise ValueError(f"{name}: expected shape {(axes, axes + 1)}, not {matrix.shape}")
    plain = _is_plain(value)
    return [rows(matrix[..., :axes, part], name, (axes,), plain) for part in range(axes + 1)]
