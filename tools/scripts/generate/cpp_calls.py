"""The calls of each C++ overload: for the Python module, and as the twins of the C functions."""

from c_binding import has_arrays
from kernel_table import FLOAT_OUTPUTS, SETTINGS, Kernel, Struct, Table, output_axes
from layout import NOTICE, commas


def initialized(struct: Struct, cpp_type: str, values: list[str], *more: str) -> str:
    """Names the members, so that the compiler checks them. An empty value is left out."""
    pairs = zip(struct.members, values, strict=True)
    members = [f".{name} = {value}" for name, value in pairs if value]
    return f"{cpp_type}{{{commas([*members, *more])}}}"


def call(kernel: Kernel, axes: int, inputs: list[str], outputs: list[str], options: str) -> str:
    """Groups flat lists of inputs and outputs into the structs that the overload takes."""
    values = iter(inputs + outputs)
    arguments = [
        initialized(kind, f"{kind.cpp_type(axes)}<T>", [next(values) for _ in kind.members])
        if isinstance(kind, Struct)
        else next(values)
        for kind in [*kernel.inputs.values(), kernel.output]
    ]
    return f"{kernel.cpp}({commas([*arguments, options])})"


def element(kind: str) -> str:
    return "std::uint8_t" if kind == "flag" else kind


def python_row(kernel: Kernel, axes: int) -> str:
    read = {"point": "c[{}]", "number": "c.numbers({})", "quaternion": "c.rotations({})"}
    inputs = [read[i.kind].format(kernel.inputs_by_kind.index(i)) for i in kernel.flat_inputs]
    outputs = []
    for index, kind in enumerate(kernel.output_kinds):
        if kind not in FLOAT_OUTPUTS:
            outputs.append(f"c.template out<{element(kind)}>({index})")
        elif (width := output_axes(kind, axes)) == 1:
            outputs.append(f"c.out_numbers({index})")
        else:
            outputs.append(f"c.template out_points<{width}>({index})")
    options = "c.threads"
    if kernel.options and axes in kernel.options.axes:
        values = [f"c.settings.{SETTINGS[kind]}" for kind in kernel.option_kinds.values()]
        options = initialized(kernel.options, kernel.options.name, values, ".threads = c.threads")
    return f"SAMESIDE_ROW({kernel.name}, {axes}, {call(kernel, axes, inputs, outputs, options)});"


def twin_row(kernel: Kernel, axes: int, is_full: bool) -> str:
    """A full row has all outputs and options. The other has the last output, and no options."""
    inputs = [f"in<{output_axes(i.kind, axes)}>({k})" for k, i in enumerate(kernel.flat_inputs)]
    outputs, c_outputs = [], []
    for index, kind in enumerate(kernel.output_kinds):
        if not is_full and index < len(kernel.output_kinds) - 1:
            outputs.append("")
            c_outputs.append("nullptr")
        elif kind in FLOAT_OUTPUTS:
            outputs.append(f"to<{output_axes(kind, axes)}>({index})")
            c_outputs.append(f"w({outputs[-1]})")
        else:
            outputs.append(f"array<{element(kind)}>({index})")
            c_outputs.append(f"array<std::{'u' * (kind == 'flag')}int8_t>({index}).data()")
    c_output = commas(c_outputs)
    if isinstance(kernel.output, Struct):
        c_output = f"GIVEN({kernel.output.c_name}, {'n, ' * has_arrays(kernel.output)}{c_output})"
    elif kernel.output not in FLOAT_OUTPUTS:
        c_output += ", n"

    options, c_options = "{}", "&plain_" if is_full else "nullptr"
    if is_full and kernel.options:
        kinds = kernel.option_kinds.values()
        in_c = {"distance": "distance_", "limit": "&distance_", "up": "SAMESIDE_UP_X"}
        c_options = (
            f"GIVEN({kernel.options.c_name}, nullptr, {commas(map(in_c.__getitem__, kinds))})"
        )
        if axes in kernel.options.axes:
            values = ["UpAxis::x" if kind == "up" else "distance_" for kind in kinds]
            options = initialized(kernel.options, kernel.options.name, values)
    c_arguments = commas([*(f"c({each})" for each in inputs), c_output, c_options])
    twin = call(kernel, axes, inputs, outputs, options)
    return f"TWIN(sameside_{kernel.name}, ({c_arguments}), {twin});"


def python_rows(table: Table) -> str:
    rows = [python_row(kernel, axes) for kernel in table.kernels for axes in kernel.axes]
    return "\n".join([f"// {NOTICE}", *rows, ""])


def twin_rows(table: Table) -> str:
    rows = [f"// {NOTICE}"]
    for kernel in table.kernels:
        rows += [twin_row(kernel, axes, True) for axes in kernel.axes]
        if kernel.options or isinstance(kernel.output, Struct):
            rows.append(twin_row(kernel, kernel.axes[-1], False))
    return "\n".join([*rows, ""])
