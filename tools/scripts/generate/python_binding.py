"""The Python functions and types of the table's kernels, and their page in the manual."""

from itertools import groupby

from kernel_table import FLOAT_OUTPUTS, SETTINGS, Enum, Input, Kernel, Struct, Table
from layout import NOTICE, commas, dimensions, translate, wrap, wrap_code

MODULE = '''\
# {notice}
"""Element-wise kernels. Where an answer has parts, those that `outputs` leaves out are None."""

# fmt: off
from collections.abc import Collection
from enum import IntEnum
from math import inf
from typing import NamedTuple

from . import _batch, _call, _options
from ._enums import UpAxis
from ._types import Codes, Flags, Floats, NumbersLike, PointsLike

{definitions}
'''

PAGE = """\
<!-- {notice} -->
# Element-wise kernels in Python

[Python](python.md#kernels) has the rules that these share, and the other kernels. Each also takes
`threads`.

| Call | Axes | Gives |
|---|---|---|
{rows}
"""

AXES = {(2,): "PLANE", (3,): "SPACE", (2, 3): "EITHER"}
# An option's parameter, and the check of its value.
OPTIONS = {
    "distance": ("{0}: float = 0.0", '_options.distance({0}, "{0}")'),
    "limit": ("{0}: float = inf", '_options.distance({0}, "{0}")'),
    "up": ("{0}: UpAxis | str = UpAxis.y", '_options.choice({0}, UpAxis, "{0}")'),
}


def docstring(text: str) -> str:
    return wrap(f'"""{text}"""', "    ")


def annotation(output: str | Struct) -> str:
    if isinstance(output, Struct):
        return output.name
    return "Floats" if output in FLOAT_OUTPUTS else "Flags" if output == "flag" else "Codes"


def output_form(kind: str) -> str:
    """The `Output` of _call.py that makes the array."""
    if kind == "cross":
        return "_call.NUMBER if len(batches[0].columns) == 2 else _call.POINT"
    if annotation(kind) == "Codes":
        return "_call.CODE"
    return "_call.ROTATION" if kind == "quaternion" else f"_call.{kind.upper()}"


def parameters(kernel: Kernel) -> dict[Input, str]:
    """Each input's name, followed by " = " and its default if it has one."""
    usual = ["p" if each.c_name == "points" else each.c_name for each in kernel.flat_inputs]
    return dict(zip(kernel.flat_inputs, kernel.python or usual, strict=True))


def define_enum(enum: Enum) -> str:
    values = "".join(f"\n    {name} = {value}" for name, value in enum.values.items())
    return f"class {enum.name}(IntEnum):\n{docstring(enum.doc)}\n    invalid = -128{values}"


def define_outputs(outputs: Struct) -> str:
    doc, fields = outputs.doc, ""
    for name, kind in outputs.members.items():
        fields += f"\n    {name}: {annotation(kind)}"
        if annotation(kind) == "Codes":
            doc += f" `{name}` holds codes of `{kind}`."
    return f"class {outputs.name}(NamedTuple):\n{docstring(doc)}{fields}"


def signature(kernel: Kernel) -> str:
    positional: list[str] = []
    keywords: list[str] = []
    for each, parameter in parameters(kernel).items():
        name, equals, default = parameter.partition(" = ")
        like = "NumbersLike" if each.kind == "number" else "PointsLike"
        positional.append(f"{name}: {like}{equals}{default}")
    for name, kind in kernel.option_kinds.items():
        (keywords if kind == "up" else positional).append(OPTIONS[kind][0].format(name))
    if isinstance(kernel.output, Struct):
        keywords.append("outputs: Collection[str] | None = None")
    listed = commas([*positional, "*", *keywords, "threads: int = 0"])
    return f"def {kernel.name}({listed}) -> {annotation(kernel.output)}:"


def define_kernel(kernel: Kernel) -> str:
    names = {each: text.partition(" = ")[0] for each, text in parameters(kernel).items()}
    doc = translate(kernel.doc, {each.c_name: name for each, name in names.items()})
    doc += f" {kernel.options.doc}" if kernel.options else ""
    doc += f" It works in {dimensions(kernel.axes)}"
    doc += (
        f", and gives codes of `{kernel.output}`." * (annotation(kernel.output) == "Codes") or "."
    )

    batches = []
    for kind, group in groupby(kernel.inputs_by_kind, lambda each: each.kind):
        if kind == "number":
            batches += [f'_batch.numbers({names[each]}, "{names[each]}")' for each in group]
        else:
            axes = "QUATERNION" if kind == "quaternion" else AXES[tuple(kernel.axes)]
            named = commas(f"{names[each]}={names[each]}" for each in group)
            batches.append(f"*_batch.alike(_batch.{axes}, {named})")

    forms = commas(map(output_form, kernel.output_kinds))
    run = f'run("{kernel.name}", batches, {forms}'
    if isinstance(kernel.output, Struct):
        run = f'run_parts("{kernel.name}", batches, {kernel.output.name}, [{forms}], outputs'
    settings = [
        f"{SETTINGS[kind]}={OPTIONS[kind][1].format(name)}"
        for name, kind in kernel.option_kinds.items()
    ]
    lines = [
        wrap_code(signature(kernel)).replace("\n", "\n    "),
        docstring(doc),
        wrap_code(f"batches = [{commas(batches)}]", 4),
        wrap_code(f"return _call.{commas([run, 'threads', *settings])})", 4),
    ]
    return "\n".join(lines)


def generated_kernels(table: Table) -> list[Kernel]:
    return [kernel for kernel in table.kernels if kernel.python is not False]


def module(table: Table) -> str:
    kernels = generated_kernels(table)
    names = sorted([*table.enums, *table.outputs, *(kernel.name for kernel in kernels)])
    definitions = [
        wrap_code("__all__ = [" + commas(f'"{name}"' for name in names) + "]"),
        *map(define_enum, table.enums.values()),
        *map(define_outputs, table.outputs.values()),
        *map(define_kernel, kernels),
    ]
    return MODULE.format(notice=NOTICE, definitions="\n\n".join(definitions))


def describe(output: str | Struct) -> str:
    if isinstance(output, Struct):
        parts = (
            f"`{name}`" + f" (`{kind}`)" * (annotation(kind) == "Codes")
            for name, kind in output.members.items()
        )
        return f"`{output.name}`: {commas(parts)}"
    plain = {"flag": "Booleans", "triple": "Rows of three numbers", "cross": "Numbers or vectors"}
    return plain.get(output, f"{output.title()}s" if output in FLOAT_OUTPUTS else f"`{output}`")


def page(table: Table) -> str:
    rows = []
    for kernel in generated_kernels(table):
        options = [f"{name}=" for name in kernel.option_kinds]
        call = f"{kernel.name}({commas([*parameters(kernel).values(), *options])})"
        rows.append(f"| `{call}` | {dimensions(kernel.axes)} | {describe(kernel.output)} |")
    return PAGE.format(notice=NOTICE, rows="\n".join(rows))
