"""Reads and checks bindings/kernels.toml, whose opening comment describes the entries."""

import re
import tomllib
from collections.abc import Collection, Iterable
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any, Literal, NamedTuple

TABLE = Path(__file__).resolve().parents[3] / "bindings/kernels.toml"

INPUT_KINDS = ("point", "quaternion", "number")
FLOAT_OUTPUTS = (*INPUT_KINDS, "triple", "cross")
# In C, both of these use the locations of base.h.
HAND_WRITTEN_ENUMS = ("Location", "CircleRelation")
# The member of the Python module's `Settings` that carries each kind of option.
SETTINGS = {"distance": "distance", "limit": "distance", "up": "up"}
# The Python module and the C tests have room for this many inputs, and as many outputs.
MAX_VIEWS = 8


class TableError(Exception):
    pass


@dataclass
class Enum:
    name: str
    doc: str
    c: str
    values: dict[str, int]


@dataclass
class Struct:
    """A view, a struct of outputs or a struct of options."""

    name: str
    members: dict[str, str]
    doc: str = ""
    cpp: list[str] = field(default_factory=list)
    axes: list[int] = field(default_factory=list)

    def cpp_type(self, axes: int) -> str:
        return self.cpp[0 if axes == 2 else -1]

    @property
    def c_name(self) -> str:
        """Without its prefix: `RayOutputs2` is `ray_outputs`."""
        name = self.cpp[0].removesuffix("2").removesuffix("3") if self.cpp else self.name
        return re.sub(r"\B(?=[A-Z])", "_", name).lower()


class Input(NamedTuple):
    """One view in C, and one argument in Python. `path` is its name in C++, such as "lines.a"."""

    path: str
    kind: str
    c_name: str


@dataclass
class Kernel:
    name: str
    doc: str
    axes: list[int]
    inputs: dict[str, str | Struct]
    output: str | Struct
    options: Struct | None = None
    cpp: str = ""
    output_name: str = "out"
    python: list[str] | Literal[False] | None = None

    @property
    def flat_inputs(self) -> list[Input]:
        """The members of views keep their own names in C, unless two would then be the same."""
        kinds: dict[str, str] = {}
        for name, kind in self.inputs.items():
            if isinstance(kind, Struct):
                kinds |= {f"{name}.{member}": each for member, each in kind.members.items()}
            else:
                kinds[name] = kind
        names = [path.rpartition(".")[2] for path in kinds]
        if len(set(names)) < len(names):
            names = [path.replace(".", "_") for path in kinds]
        return list(map(Input, kinds, kinds.values(), names))

    @property
    def inputs_by_kind(self) -> list[Input]:
        """Points come first, since the first input decides a call's number of axes."""
        return sorted(self.flat_inputs, key=lambda each: INPUT_KINDS.index(each.kind))

    @property
    def output_kinds(self) -> list[str]:
        return [*self.output.members.values()] if isinstance(self.output, Struct) else [self.output]

    @property
    def option_kinds(self) -> dict[str, str]:
        return self.options.members if self.options else {}


class Table(NamedTuple):
    kernels: list[Kernel]
    enums: dict[str, Enum]
    outputs: dict[str, Struct]
    options: dict[str, Struct]


def output_axes(kind: str, axes: int) -> int:
    """Of an output of floats, in a call whose points have that many axes."""
    cross = 1 if axes == 2 else 3
    return {"number": 1, "point": axes, "triple": 3, "quaternion": 4, "cross": cross}[kind]


def require(holds: object, place: str, fault: str) -> None:
    if not holds:
        raise TableError(f"{place}: {fault}")


def require_known(given: Iterable[object], known: Collection[object], place: str) -> None:
    for each in given:
        require(each in known, place, f"{each!r} is not one of {', '.join(map(str, known))}")


def read_section(sections: dict[str, Any], section: str, kind: type) -> dict[str, Any]:
    entries = {}
    for name, entry in sections.get(section, {}).items():
        try:
            entries[name] = kind(name, **entry)
        except TypeError as error:
            raise TableError(f"{section}.{name}: {str(error).partition('() ')[2]}") from None
    return entries


def check_kernel(kernel: Kernel, place: str) -> None:
    inputs = kernel.inputs_by_kind
    require(kernel.axes in ([2], [3], [2, 3]), place, "axes must be [2], [3] or [2, 3]")
    require(0 < len(inputs) <= MAX_VIEWS, place, f"it must have 1 to {MAX_VIEWS} inputs")
    require(len(kernel.output_kinds) <= MAX_VIEWS, place, f"it has over {MAX_VIEWS} outputs")
    require(inputs[0].kind == "point" or kernel.axes == [3], place, "with no points, axes are [3]")
    if kernel.python:
        require(len(kernel.python) == len(inputs), place, f"python needs {len(inputs)} names")


def read_table(text: str) -> Table:
    sections = tomllib.loads(text)
    require_known(sections, ("kernels", "views", "enums", "outputs", "options"), "sections")
    enums = read_section(sections, "enums", Enum)
    views, outputs, options = (
        read_section(sections, name, Struct) for name in ("views", "outputs", "options")
    )
    output_kinds = ["flag", *FLOAT_OUTPUTS, *HAND_WRITTEN_ENUMS, *enums]
    for name, view in views.items():
        require_known(view.members.values(), INPUT_KINDS, f"views.{name}")
    for name, struct in outputs.items():
        require_known(struct.members.values(), output_kinds, f"outputs.{name}")
    for name, struct in (views | outputs).items():
        require(len(struct.cpp) in (1, 2), name, "cpp must list one or two types")
    for name, struct in options.items():
        place = f"options.{name}"
        require_known(struct.members.values(), SETTINGS, place)
        require(struct.axes in ([3], [2, 3]), place, "axes must be [3] or [2, 3]")
        settings = {SETTINGS[kind] for kind in struct.members.values()}
        require(len(settings) == len(struct.members), place, "it has two distances or two axes")

    kernels = read_section(sections, "kernels", Kernel)
    for name, kernel in kernels.items():
        place = f"kernels.{name}"
        require_known(kernel.inputs.values(), [*INPUT_KINDS, *views], place)
        require_known([kernel.output], [*output_kinds, *outputs], place)
        require_known([kernel.options], [None, *options], place)
        kernel.inputs = {key: views.get(kind, kind) for key, kind in kernel.inputs.items()}
        kernel.output = outputs.get(kernel.output, kernel.output)
        kernel.options = options.get(kernel.options)
        kernel.cpp = kernel.cpp or name
        check_kernel(kernel, place)
    return Table(list(kernels.values()), enums, outputs, options)
