"""Native.cs, translated from the C headers. The C# tests compare it with what a C compiler sees."""

import re
from collections.abc import Iterable

from layout import commas, wrap

FILE = """\
// Generated from the headers in include/sameside/c by `tools/dev generate`. Do not edit.
// The whole C API under its C names. The comments of sameside.h are the reference.
// There are only pointers, numbers and blittable structs here, as Burst jobs require.
using System;
using System.Runtime.InteropServices;

namespace Sameside
{{
    public static unsafe class Native
    {{
        // These platforms link the library statically.
#if !UNITY_EDITOR && (UNITY_IOS || UNITY_TVOS || UNITY_VISIONOS || UNITY_WEBGL || UNITY_SWITCH)
        const string Library = "__Internal";
#elif !UNITY_EDITOR && (UNITY_PS4 || UNITY_PS5 || UNITY_XBOXONE || UNITY_GAMECORE) || IOS || __IOS__
        const string Library = "__Internal";
#else
        const string Library = "sameside";
#endif
        const CallingConvention Cdecl = CallingConvention.Cdecl;

{constants}

        // The signatures of the function pointers that structs hold as IntPtr.
{delegates}

        // Opaque: only pointers to it exist.
        public struct sameside_shape {{ }}

{structs}

{functions}
    }}
}}
"""

INDENT = " " * 8
TYPES = {
    "char": "byte",
    "int8_t": "sbyte",
    "uint8_t": "byte",
    "int32_t": "int",
    "uint32_t": "uint",
    "int64_t": "long",
    "uint64_t": "ulong",
    "size_t": "UIntPtr",
    "sameside_task": "IntPtr",
}
# The keywords of C# that could be names in C.
KEYWORDS = r"\b(as|base|checked|event|fixed|in|is|lock|object|out|params|ref|string)\b"
FUNCTION_POINTER = r"(\w+\*?) \(\*(\w+)\)\((.*?)\)"


def translated(declaration: str) -> str:
    declaration = declaration.replace("const ", "").replace("(void)", "()").replace("( ", "(")
    declaration = re.sub(r"\w+", lambda word: TYPES.get(word[0], word[0]), declaration)
    return re.sub(KEYWORDS, r"@\1", declaration)


def field(member: str) -> str:
    if pointer := re.fullmatch(FUNCTION_POINTER, member):
        member = f"IntPtr {pointer[2]}"
    elif array := re.fullmatch(r"(.*) (\w+)\[(\d+)\]", member):
        member = f"{array[1]} " + commas(f"{array[2]}{i}" for i in range(int(array[3])))
    return f"public {translated(member)};".replace(" ", "\0")


def struct(name: str, body: str) -> str:
    fields = " ".join(field(member.strip()) for member in body.split(";")[:-1])
    return wrap(f"public struct {name} {{ {fields}\0}}", INDENT, INDENT + "    ").replace("\0", " ")


def native(headers: Iterable[str]) -> str:
    text = " ".join(re.sub(r"(//|#).*", "", "\n".join(headers)).split())
    constants = [
        f"{INDENT}public const int {constant};"
        for constant in re.findall(r"SAMESIDE_\w+ = -?\w+", text)
    ]
    delegates = [
        f"{INDENT}[UnmanagedFunctionPointer(Cdecl)]\n{INDENT}public delegate {translated(result)} "
        f"sameside_{name.removeprefix('sameside_')}({translated(parameters)});"
        for result, name, parameters in re.findall(FUNCTION_POINTER, text)
    ]
    structs = [struct(*found) for found in re.findall(r"struct (\w+) \{(.*?)\}", text)]
    functions = [
        f"{INDENT}[DllImport(Library, CallingConvention = Cdecl)]\n"
        f"{INDENT}public static extern {translated(function)};"
        for function in re.findall(r"SAMESIDE_C_API (.*?);", text)
    ]
    return FILE.format(
        constants="\n".join(constants),
        delegates="\n".join(delegates),
        structs="\n".join(structs),
        functions="\n".join(functions),
    )
