"""Numbers from any container as float32 or float64, unchanged in value. A gap becomes NaN."""

import math
from decimal import Decimal
from numbers import Integral, Real
from typing import Any

import numpy as np

from . import _arrow
from ._types import Array

FLOAT32 = np.dtype(np.float32)
FLOAT64 = np.dtype(np.float64)

# A double holds every integer up to this.
SAFE_INTEGER = 2**53
# Up to this many, Python checks a list more quickly than NumPy does.
_FEW = 64


def exact_floats(value: Any, name: str) -> Array:
    """The array itself, if it already is of float32 or float64."""
    if type(value) is np.ndarray:
        dtype = value.dtype
        return value if dtype is FLOAT64 or dtype is FLOAT32 else _from_array(value, name)
    if type(value) is list and len(value) < _FEW and set(map(type, value)) == {float}:
        return np.array(value)
    if isinstance(value, np.ndarray):
        if hasattr(value, "mask"):
            return _with_gaps(np.ma.filled(value, 0), np.ma.getmaskarray(value), name)
        return _from_array(np.asarray(value), name)
    if is_pandas(value):
        return _from_pandas(value, name)
    if _arrow.is_arrow(value):
        return _arrow.joined([_from_arrow(chunk, name) for chunk in _arrow.chunks(value, name)])
    if value is None:
        raise TypeError(f"{name}: expected numbers, not None")
    return _from_python(value, name)


def is_pandas(value: object) -> bool:
    return hasattr(value, "isna") and hasattr(value, "to_numpy")


def is_missing(item: object) -> bool:
    """None, or what pandas puts in its place."""
    return (
        item is None
        or (isinstance(item, float) and math.isnan(item))
        or type(item).__name__ == "NAType"
    )


def _inexact(value: object, name: str) -> ValueError:
    shown = "an integer" if isinstance(value, int) and value.bit_length() > 256 else str(value)
    return ValueError(f"{name}: float64 cannot hold {shown} exactly; convert it yourself to round")


def _from_array(array: Array, name: str) -> Array:
    kind, size = array.dtype.kind, array.dtype.itemsize
    if kind == "O":
        floats = [_from_object(item, name) for item in array.flat]
        return np.array(floats, FLOAT64).reshape(array.shape)
    if kind not in "fiu":
        raise TypeError(f"{name}: expected real numbers, not {array.dtype}")
    if kind == "f" and size <= 8:
        return array.astype(FLOAT64 if size == 8 else FLOAT32, copy=False)

    with np.errstate(all="ignore"):
        result = array.astype(FLOAT64)
        if kind == "f":
            changed = (result != array) & ~np.isnan(array)
        elif size == 8 and array.size > 0 and np.abs(result).max() >= SAFE_INTEGER:
            # The largest integers round up to a double that does not convert back.
            changed = (result.astype(array.dtype) != array) | (result >= np.iinfo(array.dtype).max)
        else:
            return result
    if changed.any():
        raise _inexact(array[changed][0], name)
    return result


def _from_object(item: Any, name: str) -> float:
    if is_missing(item):
        return math.nan
    if isinstance(item, bool) or not isinstance(item, Real | Decimal):
        raise TypeError(f"{name}: expected real numbers, not {type(item).__name__}")
    if isinstance(item, Decimal):
        # It stands for its text, which a file's reader would round too.
        return float(item)
    # Python compares an int with a float exactly, and NumPy does not.
    exact: Any = int(item) if isinstance(item, Integral) else item
    try:
        result = float(exact)
    except (OverflowError, ValueError):
        raise _inexact(exact, name) from None
    if result != exact and not math.isnan(result):
        raise _inexact(exact, name)
    return result


def _from_python(value: object, name: str) -> Array:
    try:
        array = np.asarray(value)
    except ValueError:
        raise ValueError(f"{name}: the rows differ in length") from None
    # NumPy rounds a large integer that stands beside a float.
    if (
        array.dtype is FLOAT64
        and isinstance(value, list | tuple)
        and (np.abs(array) >= SAFE_INTEGER).any()
    ):
        array = np.array(value, dtype=object)
    return _from_array(array, name)


def _with_gaps(filled: Array, gaps: Array, name: str) -> Array:
    floats = _from_array(filled, name)
    return np.where(gaps, floats.dtype.type("nan"), floats) if gaps.any() else floats


def _from_pandas(value: Any, name: str) -> Array:
    if value.ndim == 2:
        # Converted as a whole, a frame would round its integers to match its floats.
        return np.stack([_from_pandas(column, name) for _, column in value.items()], axis=1)
    if isinstance(value.dtype, np.dtype):
        return _from_array(value.to_numpy(), name)
    dtype = getattr(value.dtype, "numpy_dtype", None)
    if dtype is None or dtype.kind not in "fiu":
        return _from_array(np.asarray(value.astype(object)), name)
    gaps = np.asarray(value.isna())
    return _with_gaps((value.fillna(0) if gaps.any() else value).to_numpy(dtype), gaps, name)


def _from_arrow(chunk: Any, name: str) -> Array:
    if _arrow.is_decimal(chunk.type):
        # Arrow rounds text correctly, but not decimals.
        chunk = chunk.cast("string").cast("float64")
    if not _arrow.is_number(chunk.type):
        return _from_python(chunk.to_pylist(), name)
    if chunk.null_count == 0:
        return _from_array(chunk.to_numpy(), name)
    if _arrow.is_float(chunk.type):
        return _from_array(chunk.to_numpy(zero_copy_only=False), name)
    return _with_gaps(chunk.fill_null(0).to_numpy(), _arrow.nulls(chunk), name)
