"""Queries whose x and y broadcast against each other, as the axes of a grid do."""

from collections.abc import Callable
from math import prod
from typing import Any

import numpy as np

from ._numbers import exact_floats
from ._types import Array

# Few enough points that their copies stay in a cache, and enough to share between threads.
_PIECE_SIZE = 2**18


def _is_labelled(value: object) -> bool:
    return type(value).__name__ == "DataArray"


def is_grid(x: Any, y: Any) -> bool:
    """Whether they are xarray's, or arrays of different shapes."""
    if type(x) is np.ndarray:
        return type(y) is np.ndarray and x.shape != y.shape and y.ndim > 1
    return _is_labelled(x) and y is not None


def broadcast(x: Array, y: Array) -> list[Array]:
    try:
        return list(np.broadcast_arrays(x, y))
    except ValueError:
        raise ValueError(f"x and y: the axes differ in shape, {x.shape} and {y.shape}") from None


def on_grid(query: Callable[[Array, Array], Array], x: Any, y: Any) -> Array:
    """Asks about a few rows at a time, so that the grid's coordinates are never all made."""
    if _is_labelled(x):
        import xarray

        # Rows are latitudes, as in a raster.
        labelled: Array = xarray.apply_ufunc(
            lambda rows, columns: on_grid(query, columns, rows), y, x, dask="parallelized"
        )
        return labelled
    x, y = broadcast(exact_floats(x, "x"), exact_floats(y, "y"))
    if x.size <= _PIECE_SIZE or x.ndim < 2:
        return query(x, y)
    step = max(_PIECE_SIZE // prod(x.shape[1:]), 1)
    answers = np.empty(x.shape, query(x[:0], y[:0]).dtype)
    for first in range(0, len(x), step):
        rows = slice(first, first + step)
        answers[rows] = query(x[rows], y[rows])
    return answers
