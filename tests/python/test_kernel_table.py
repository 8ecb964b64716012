"""Each function of bindings/kernels.toml against C's, which tests/c compares with C++."""

import ctypes
import os

import numpy as np
import pytest
from numpy.testing import assert_array_equal

import sameside as ss
from c_binding import has_arrays
from kernel_table import FLOAT_OUTPUTS, TABLE, Struct, TableError, output_axes, read_table
from python_binding import generated_kernels

SIZE = 200
KERNELS = generated_kernels(read_table(TABLE.read_text()))


def words(*members):
    """A struct of 8-byte members."""
    return b"".join(map(bytes, members))


def growable(*members):
    return words(ctypes.c_uint64(8 * (1 + len(members))), *members)


def address(data):
    return ctypes.cast(data, ctypes.c_void_p)


def view(array):
    columns = np.atleast_2d(array.T)
    padding = [0] * (4 - len(columns))
    return words(
        (ctypes.c_int32 * 2)(1 if array.dtype == np.float32 else 2, len(columns)),
        ctypes.c_int64(SIZE),
        (ctypes.c_void_p * 4)(*(column.ctypes.data for column in columns), *padding),
        (ctypes.c_int64 * 4)(*(column.strides[0] for column in columns), *padding),
    )


def shape(kind, axes):
    width = output_axes(kind, axes)
    return (SIZE,) if width == 1 else (SIZE, width)


def run_in_c(kernel, axes, inputs, distance):
    arrays, outputs = [], []
    for kind in kernel.output_kinds:
        if kind in FLOAT_OUTPUTS:
            arrays.append(np.empty(shape(kind, axes), inputs[0].dtype))
            outputs.append(view(arrays[-1]))
        else:
            arrays.append(np.empty(SIZE, bool if kind == "flag" else np.int8))
            outputs.append(ctypes.c_void_p(arrays[-1].ctypes.data))
    size = ctypes.c_int64(SIZE)
    if isinstance(kernel.output, Struct):
        out = [growable(*[size] * has_arrays(kernel.output), *map(address, outputs))]
    else:
        out = outputs if kernel.output in FLOAT_OUTPUTS else [*outputs, size]
    number = ctypes.c_double(distance)
    in_c = {"distance": number, "limit": ctypes.pointer(number), "up": ctypes.c_int64(1)}
    options = growable(ctypes.c_void_p(), *(in_c[kind] for kind in kernel.option_kinds.values()))
    function = ctypes.CDLL(os.environ["SAMESIDE_C_LIBRARY"])[f"sameside_{kernel.name}"]
    assert function(*map(view, inputs), *out, options, None) == 0
    return arrays


@pytest.mark.skipif("SAMESIDE_C_LIBRARY" not in os.environ, reason="CTest names the C library")
@pytest.mark.parametrize("dtype", [np.float32, np.float64])
@pytest.mark.parametrize("kernel", KERNELS, ids=lambda kernel: kernel.name)
def test_python_agrees_with_c(kernel, dtype, rng):
    distance = 0.75
    options = {key: "x" if kind == "up" else distance for key, kind in kernel.option_kinds.items()}
    for axes in kernel.axes:
        # Small lattices make every class of answer occur.
        for width in 2, 5:
            shapes = [shape(each.kind, axes) for each in kernel.flat_inputs]
            inputs = [(rng.integers(width, size=size) / 2).astype(dtype) for size in shapes]
            found = getattr(ss, kernel.name)(*inputs, **options)
            parts = found if isinstance(found, tuple) else [found]
            for part, wanted in zip(parts, run_in_c(kernel, axes, inputs, distance), strict=True):
                assert_array_equal(part, wanted, strict=True)


@pytest.mark.parametrize(
    ("good", "bad", "message"),
    [
        ('lines = "Lines"', 'lines = "Line"', "kernels.side: 'Line' is not one of point"),
        ('output = "Side"', 'ouput = "Side"', "kernels.side: .*'ouput'"),
        ('["p", "reference",', '["p",', "kernels.same_side: python needs 4 names"),
        ("axes = [2]", "axes = [4]", "kernels.side: axes must be"),
        ("[kernels.dot]", "[kernel.dot]", "sections: 'kernel' is not one of"),
    ],
)
def test_a_fault_in_the_table_is_named(good, bad, message):
    with pytest.raises(TableError, match=message):
        read_table(TABLE.read_text().replace(good, bad, 1))
