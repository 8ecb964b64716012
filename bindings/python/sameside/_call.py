"""Runs a kernel of the native table: picks the precision, broadcasts and makes the outputs."""

from collections.abc import Collection, Iterator, Sequence
from contextlib import contextmanager
from typing import Any, NamedTuple, TypeVar

import numpy as np

from . import _native
from ._batch import Batch
from ._numbers import FLOAT32, FLOAT64
from ._options import thread_count
from ._types import Array

Arguments = list[tuple[Any, ...]]
Result = TypeVar("Result", bound=NamedTuple)

# A multiple of 8, so that packed bits can be cut at the same places.
SLICE_SIZE = 2**17


class Output(NamedTuple):
    """A dtype of None is the call's precision. A width of None is its points', and 0 is flat."""

    dtype: np.dtype[Any] | None
    width: int | None = 0


CODE = Output(np.dtype(np.int8))
FLAG = Output(np.dtype(np.bool_))
INDEX = Output(np.dtype(np.int32))
ROW = Output(np.dtype(np.uint32))
NUMBER = Output(None)
POINT = Output(None, None)
TRIPLE = Output(None, 3)
ROTATION = Output(None, 4)


@contextmanager
def vertices_called(name: str) -> Iterator[None]:
    """Put the caller's name for them into the library's errors about "vertices"."""
    try:
        yield
    except ValueError as error:
        if not str(error).startswith("vertices:"):
            raise
        raise ValueError(name + str(error).removeprefix("vertices")) from None


def _fits_float32(batch: Batch) -> bool:
    # In a batch, one element's value must not decide the bits of another's answer.
    if not batch.plain or (batch.size != 1 and not batch.whole):
        return batch.dtype is FLOAT32
    doubles = np.array(batch.columns)
    with np.errstate(all="ignore"):
        return np.array_equal(doubles.astype(FLOAT32), doubles, equal_nan=True)


def _converted(columns: tuple[Any, ...], dtype: np.dtype[Any]) -> tuple[Any, ...]:
    return tuple(np.atleast_1d(column).astype(dtype, copy=False) for column in columns)


def _shared_dtype(batches: Sequence[Batch]) -> np.dtype[Any] | None:
    """None if some columns must be converted."""
    dtype = batches[0].dtype
    for batch in batches:
        if batch.dtype is not dtype:
            return None
    return dtype


def _precision(batches: Sequence[Batch]) -> np.dtype[Any]:
    """float32 if some arrays are, and it holds every value. Else float64."""
    if (dtype := _shared_dtype(batches)) is not None:
        return dtype
    return FLOAT32 if all(map(_fits_float32, batches)) else FLOAT64


def slices(
    batches: Sequence[Batch], size: int, always: bool = False
) -> Iterator[tuple[slice, Arguments]]:
    """The columns, in one precision. To widen float32 in little memory, they come in pieces."""
    dtype = None if _shared_dtype(batches) is not None else _precision(batches)
    step = SLICE_SIZE if always or dtype is FLOAT64 else size
    for first in range(0, size or 1, step or 1):
        part = slice(first, first + step)
        pieces = [
            batch.columns
            if batch.whole or batch.size == 1
            else tuple(column[part] for column in batch.columns)
            for batch in batches
        ]
        yield part, pieces if dtype is None else [_converted(piece, dtype) for piece in pieces]


def in_one_precision(batches: Sequence[Batch]) -> list[Batch]:
    """For a call that cannot be made in pieces."""
    dtype = _precision(batches)
    return [
        Batch(batch.name, _converted(batch.columns, dtype), batch.shape, dtype, plain=False)
        for batch in batches
    ]


def leader_of(batches: Sequence[Batch]) -> Batch:
    """The batch whose shape the answer has."""
    leader = batches[0]
    for batch in batches:
        if batch is leader or batch.whole:
            continue
        if leader.size == 1:
            if batch.size != 1 or len(batch.shape) > len(leader.shape):
                leader = batch
        elif batch.size != 1 and batch.shape != leader.shape:
            found, expected = (" x ".join(map(str, each.shape)) for each in (batch, leader))
            raise ValueError(
                f"{batch.name}: has {found} elements, but {leader.name} has {expected}; "
                "only a single element is broadcast"
            )
    return leader


def columns_of(array: Array | None) -> tuple[Array, ...]:
    if array is None:
        return ()
    return (array,) if array.ndim == 1 else tuple(array.T)


def _fill(
    kernel: str,
    batches: Sequence[Batch],
    size: int,
    arrays: Sequence[Array | None],
    threads: object,
    shape: object = None,
    extras: Sequence[tuple[Any, ...]] = (),
    **settings: Any,
) -> None:
    count = thread_count(threads)
    if _shared_dtype(batches) is not None:
        inputs = [*(batch.columns for batch in batches), *extras]
        _native.run(kernel, shape, inputs, list(map(columns_of, arrays)), count, **settings)
        return
    for part, inputs in slices(batches, size):
        outputs = [columns_of(None if array is None else array[part]) for array in arrays]
        _native.run(kernel, shape, [*inputs, *extras], outputs, count, **settings)


def allocate(output: Output, size: int, batches: Sequence[Batch]) -> Array:
    dtype, width = output
    if width is None:
        width = len(batches[0].columns)
    if dtype is None:
        dtype = _precision(batches)
    return np.empty((size, width) if width else size, dtype)


def _shaped(array: Array, shape: tuple[int, ...]) -> Any:
    if len(shape) == 1:
        return array
    return array.reshape(shape + array.shape[1:]) if shape else array[0]


def run(
    kernel: str,
    batches: Sequence[Batch],
    output: Output,
    threads: object,
    shape: object = None,
    **settings: Any,
) -> Array:
    """A kernel that gives one answer for each element."""
    leader = batches[0] if len(batches) == 1 else leader_of(batches)
    array = allocate(output, leader.size, batches)
    if len(batches) == 1 and leader.dtype is not None and array.ndim == 1:
        # A shape's query goes the shortest way, for the sake of calls on one point.
        _native.run(kernel, shape, [leader.columns], [(array,)], thread_count(threads), **settings)
    else:
        _fill(kernel, batches, leader.size, [array], threads, shape, **settings)
    answer: Array = _shaped(array, leader.shape)
    return answer


def run_into(kernel: str, batches: Sequence[Batch], out: object, threads: object) -> Array:
    """A kernel that moves points, into the caller's array if there is one."""
    if out is None:
        return run(kernel, batches, POINT, threads)
    leader = leader_of(batches)
    like = allocate(POINT, 0, batches)
    is_widened = _shared_dtype(batches) is None and like.dtype is FLOAT64
    dtypes = {like.dtype, batches[0].dtype} if is_widened else {like.dtype}
    if not isinstance(out, np.ndarray) or out.dtype not in dtypes:
        raise TypeError(f"out: expected an array of {like.dtype}, the precision of this call")
    shape = leader.shape + like.shape[1:]
    if out.shape != shape or out.ndim > 2 or not out.flags.writeable:
        raise ValueError(f"out: expected a writable array of shape {shape}, in two dimensions")
    if is_widened:
        # Written a piece at a time, `out` could overwrite input that is still to be read.
        out[...] = run(kernel, batches, POINT, threads)
    else:
        _fill(kernel, batches, leader.size, [np.atleast_2d(np.asarray(out))], threads)
    return out


def run_parts(
    kernel: str,
    batches: Sequence[Batch],
    result: type[Result],
    parts: Sequence[Output],
    wanted: Collection[str] | None,
    threads: object,
    shape: object = None,
    **settings: Any,
) -> Result:
    """A kernel that gives several answers for each element, of which `wanted` are computed."""
    names = _wanted_names(wanted, result._fields)
    leader = leader_of(batches)
    arrays = [
        allocate(part, leader.size, batches) if name in names else None
        for name, part in zip(result._fields, parts, strict=True)
    ]
    _fill(kernel, batches, leader.size, arrays, threads, shape, **settings)
    return result._make(None if array is None else _shaped(array, leader.shape) for array in arrays)


def _wanted_names(wanted: Collection[str] | None, known: tuple[str, ...]) -> Collection[str]:
    if wanted is None:
        return known
    if not isinstance(wanted, Collection):
        raise TypeError(f"outputs: expected names, not {type(wanted).__name__}")
    names = [wanted] if isinstance(wanted, str) else wanted
    for name in names:
        if name not in known:
            raise ValueError(f"outputs: {name!r} is not one of {', '.join(known)}")
    return names


def run_whole(
    kernel: str,
    batches: Sequence[Batch],
    size: int,
    outputs: Sequence[Output | None],
    threads: object,
    extras: Sequence[tuple[Any, ...]] = (),
) -> list[Any]:
    """A kernel whose answers have their own size, such as one for each ring."""
    dtype = _precision(batches)
    inputs = [_converted(batch.columns, dtype) for batch in batches]
    arrays = [None if output is None else allocate(output, size, batches) for output in outputs]
    _native.run(
        kernel, None, [*inputs, *extras], list(map(columns_of, arrays)), thread_count(threads)
    )
    return arrays


def run_list(
    kernel: str,
    batches: Sequence[Batch],
    parts: Sequence[Output],
    threads: object,
    shape: object,
    **settings: Any,
) -> list[Array]:
    """A kernel that gives a list of unknown length. The batches have one precision."""
    inputs = [batch.columns for batch in batches]
    room, total = -1, 2 * leader_of(batches).size + 16
    while total > room:
        room = total
        arrays = [allocate(part, room, batches) for part in parts]
        outputs = [(array,) for array in arrays]
        total = _native.run(kernel, shape, inputs, outputs, thread_count(threads), **settings)
    return [array[:total].copy() for array in arrays]
