"""The C declarations of the table's kernels, and the functions that forward them to C++."""

from kernel_table import FLOAT_OUTPUTS, Enum, Kernel, Struct, Table
from layout import NOTICE, commas, dimensions, translate, wrap, wrap_code

HEADER = """\
// {notice}
// Element-wise kernels. "2D or 3D" means that all the points of a call have 2 axes, or all have 3.
#ifndef SAMESIDE_C_ELEMENTWISE_H
#define SAMESIDE_C_ELEMENTWISE_H

#include "sameside/c/base.h"

#ifdef __cplusplus
extern "C" {{
#endif
// clang-format off
// NOLINTBEGIN(modernize-use-using, readability-identifier-naming)

{declarations}

// NOLINTEND(modernize-use-using, readability-identifier-naming)
// clang-format on
#ifdef __cplusplus
}}
#endif

#endif
"""

SOURCE = """\
// {notice}
// clang-format off
#include "call.hpp"
#include "constants.hpp"

using namespace sameside;
using namespace sameside::c;

namespace {{

{helpers}

}}  // namespace

{functions}
"""

# The member of `Reader` that converts each kind of input, and the one for each output of floats.
READ = {"point": "points", "number": "values", "quaternion": "quaternions"}
WRITE = READ | {"triple": "triples", "cross": "cross"}
# An option's declaration, and its conversion.
OPTIONS = {
    "distance": ("double {name};", "all.{name}"),
    "limit": (
        "const double* {name};  ///< NULL means no limit.",
        "given_or(all.{name}, {struct}().{name})",
    ),
    "up": ("int64_t {name};  ///< The default is SAMESIDE_UP_Y.", "in.up(all.{name}, UpAxis::y)"),
}


def constants(enum: Enum) -> dict[str, str]:
    named = {name: f"SAMESIDE_{enum.c}_{name.upper()}" for name in enum.values}
    return {"invalid": "SAMESIDE_INVALID"} | named


def output_type(kind: str) -> str:
    if kind in FLOAT_OUTPUTS:
        return "const sameside_mutable_view*"
    return "uint8_t*" if kind == "flag" else "int8_t*"


def meaning(kind: str, table: Table) -> str:
    """What an array of bytes holds."""
    if kind in table.enums:
        return f"SAMESIDE_{table.enums[kind].c}_ values"
    return "1 or 0" if kind == "flag" else "locations"


def has_arrays(outputs: Struct) -> bool:
    return not set(outputs.members.values()) <= set(FLOAT_OUTPUTS)


def signature(kernel: Kernel) -> str:
    parameters = [f"const sameside_view* {each.c_name}" for each in kernel.flat_inputs]
    out = kernel.output_name
    if isinstance(kernel.output, Struct):
        parameters.append(f"const sameside_{kernel.output.c_name}* {out}")
    else:
        parameters.append(f"{output_type(kernel.output)} {out}")
        if kernel.output not in FLOAT_OUTPUTS:
            parameters.append(f"int64_t {out}_size")
    options = kernel.options.c_name if kernel.options else "options"
    parameters += [f"const sameside_{options}* options", "sameside_error* error"]
    return f"int32_t sameside_{kernel.name}({commas(parameters)})"


def declare_enum(enum: Enum) -> str:
    names = constants(enum)
    values = commas(f"{names[name]} = {value}" for name, value in enum.values.items())
    return wrap(translate(enum.doc, names), "/// ") + "\n" + wrap_code(f"enum {{ {values} }};")


def declare_struct(struct: Struct, members: list[str]) -> str:
    name = f"sameside_{struct.c_name}"
    body = "".join(f"  {member}\n" for member in ["uint64_t struct_size;", *members])
    return f"{wrap(struct.doc, '/// ')}\ntypedef struct {name} {{\n{body}}} {name};"


def declare_options(options: Struct) -> str:
    members = [OPTIONS[kind][0].format(name=name) for name, kind in options.members.items()]
    return declare_struct(options, ["const sameside_threads* threads;", *members])


def declare_outputs(outputs: Struct, table: Table) -> str:
    members = ["int64_t size;"] if has_arrays(outputs) else []
    for name, kind in outputs.members.items():
        note = "" if kind in FLOAT_OUTPUTS else f"  ///< Gets {meaning(kind, table)}."
        members.append(f"{output_type(kind)} {name};{note}")
    return declare_struct(outputs, members)


def declare_kernel(kernel: Kernel, table: Table) -> str:
    doc = f"{dimensions(kernel.axes)}. {kernel.doc}"
    if isinstance(kernel.output, str) and kernel.output not in FLOAT_OUTPUTS:
        doc += f" It writes {meaning(kernel.output, table)}."
        if kernel.output in table.enums:
            doc = translate(doc, constants(table.enums[kernel.output]))
    return wrap(doc, "/// ") + "\n" + wrap_code(f"SAMESIDE_C_API {signature(kernel)};")


def header(table: Table) -> str:
    declarations = [
        *map(declare_enum, table.enums.values()),
        *map(declare_options, table.options.values()),
        *(declare_outputs(outputs, table) for outputs in table.outputs.values()),
        *(declare_kernel(kernel, table) for kernel in table.kernels),
    ]
    return HEADER.format(notice=NOTICE, declarations="\n\n".join(declarations))


def assert_same_values(enum: Enum) -> str:
    pairs = commas(f"{{{enum.name}::{name}, {c}}}" for name, c in constants(enum).items())
    return f"static_assert(are<{enum.name}>({{{pairs}}}));"


def by_axes(struct: Struct, members: list[str]) -> str:
    return f"ByAxes<decltype(in), {commas(struct.cpp)}>{{{commas(members)}}}"


def converter(struct: Struct, read: str, value: str) -> str:
    return (
        f"auto convert(auto& in, const sameside_{struct.c_name}* given) {{\n"
        f"  const auto all = in.{read}(given);\n  return {value};\n}}"
    )


def convert_options(options: Struct) -> str:
    members = commas(
        f".{name} = {OPTIONS[kind][1].format(name=name, struct=options.name)}"
        for name, kind in options.members.items()
    )
    value = f"{options.name}{{{members}, .threads = in.threads(all.threads)}}"
    return converter(options, "current", value if 2 in options.axes else f"in.for_axes({value})")


def convert_output(kind: str, pointer: str, size: str, name: str, is_member: bool) -> str:
    """NULL leaves out a member of a struct of outputs, and is an error otherwise."""
    if kind in FLOAT_OUTPUTS:
        return f'in.out_{WRITE[kind]}({pointer}, "{name}"{", Need::optional" * is_member})'
    array = f'in.{"optional_" * is_member}array({pointer}, {size}, "{name}")'
    return array if kind == "flag" else f"Codes{{{array}}}"


def convert_outputs(outputs: Struct) -> str:
    members = [
        f".{name} = " + convert_output(kind, f"all.{name}", "all.size", f"out.{name}", True)
        for name, kind in outputs.members.items()
    ]
    return converter(outputs, "outputs", by_axes(outputs, members))


def define_kernel(kernel: Kernel) -> str:
    views = (f'in.{READ[kind]}({name}, "{path}")' for path, kind, name in kernel.flat_inputs)
    arguments = [
        by_axes(kind, [next(views) for _ in kind.members])
        if isinstance(kind, Struct)
        else next(views)
        for kind in kernel.inputs.values()
    ]
    out = kernel.output_name
    if isinstance(kernel.output, Struct):
        arguments.append(f"convert(in, {out})")
    else:
        arguments.append(convert_output(kernel.output, out, f"{out}_size", out, False))
    arguments.append("convert(in, options)" if kernel.options else "in.options(options)")
    where = {(2,): "plane", (3,): "space", (2, 3): "either"}[tuple(kernel.axes)]
    call = f"SAMESIDE_CALL(sameside::{kernel.cpp}, {commas(arguments)})"
    body = f"return in_{where}({kernel.inputs_by_kind[0].c_name}, error, {call});"
    return f"{signature(kernel)} {{\n  {body}\n}}"


def source(table: Table) -> str:
    helpers = [
        *map(assert_same_values, table.enums.values()),
        *map(convert_options, table.options.values()),
        *map(convert_outputs, table.outputs.values()),
    ]
    functions = "\n".join(map(define_kernel, table.kernels))
    return SOURCE.format(notice=NOTICE, helpers="\n".join(helpers), functions=functions)
