"""Checks of the arguments that are not batches. Each error names its argument."""

import operator
from enum import IntEnum
from typing import Any, TypeVar

import numpy as np

from ._numbers import exact_floats
from ._types import Array

Choice = TypeVar("Choice", bound=IntEnum)

# More than any array holds, and within the library's integers.
UNLIMITED = 2**63 - 1


def choice(value: object, kind: type[Choice], name: str) -> Choice:
    """A member of `kind`, given as itself or by name."""
    if isinstance(value, kind):
        return value
    if isinstance(value, str):
        try:
            return kind[value.replace("-", "_")]
        except KeyError:
            names = ", ".join(kind.__members__)
            raise ValueError(f"{name}: {value!r} is not one of {names}") from None
    raise TypeError(f"{name}: expected a {kind.__name__} or its name, not {type(value).__name__}")


def whole_number(value: Any, name: str, *, default: int, most: int = UNLIMITED) -> int:
    """An integer that is not negative, cut down to `most`. None stands for `default`."""
    if value is None:
        return default
    try:
        number = operator.index(value)
    except TypeError:
        raise TypeError(f"{name}: expected an integer, not {type(value).__name__}") from None
    if number < 0:
        raise ValueError(f"{name}: {number} is negative")
    return min(number, most)


def thread_count(threads: object) -> int:
    most = 1024
    if type(threads) is int and 0 <= threads <= most:
        return threads
    return whole_number(threads, "threads", default=0, most=most)


def flag(value: object, name: str) -> bool:
    if isinstance(value, bool | np.bool_):
        return bool(value)
    raise TypeError(f"{name}: expected True or False, not {type(value).__name__}")


def number(value: object, name: str) -> float:
    """One number that is not NaN."""
    array = exact_floats(value, name)
    if array.ndim != 0:
        raise ValueError(f"{name}: expected one number, not shape {array.shape}")
    if np.isnan(array):
        raise ValueError(f"{name}: expected a number, not {value}")
    return float(array)


def distance(value: object, name: str) -> float:
    result = value if type(value) is float and value >= 0 else number(value, name)
    if result < 0:
        raise ValueError(f"{name}: {result} is negative")
    return result


def integers(value: object, name: str, dtype: type[np.integer[Any]]) -> Array:
    """A flat copy, of a type that must hold each value."""
    try:
        array = np.asarray(value)
    except ValueError:
        raise ValueError(f"{name}: the rows differ in length") from None
    if array.size > 0:
        if array.dtype.kind not in "iu":
            raise TypeError(f"{name}: expected integers, not {array.dtype}")
        for extreme in int(array.min()), int(array.max()):
            if not 0 <= extreme <= np.iinfo(dtype).max:
                raise ValueError(f"{name}: {extreme} is out of range")
    if array.ndim != 1:
        raise ValueError(f"{name}: expected one dimension, not shape {array.shape}")
    return array.astype(dtype)


def offsets(value: object, name: str) -> Array:
    """The library checks that they cut their list."""
    return integers(value, name, np.int64)
