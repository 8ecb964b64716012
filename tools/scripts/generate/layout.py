"""Lays out generated text."""

import re
import textwrap
from collections.abc import Iterable, Mapping

NOTICE = "Generated from bindings/kernels.toml by `tools/dev generate`. Do not edit."


def wrap(text: str, first: str = "", rest: str | None = None) -> str:
    """Prose, in lines of 100 columns. `first` begins the first line, and `rest` the others."""
    rest = first if rest is None else rest
    return textwrap.fill(
        text, 100, initial_indent=first, subsequent_indent=rest, break_on_hyphens=False
    )


def wrap_code(code: str, indent: int = 0) -> str:
    """A statement, broken only after commas."""
    unbreakable = re.sub(r"(?<!,) ", "\0", code)
    return wrap(unbreakable, " " * indent, " " * (indent + 4)).replace("\0", " ")


def commas(items: Iterable[str]) -> str:
    return ", ".join(items)


def translate(doc: str, names: Mapping[str, str]) -> str:
    """Replaces those of the names that stand in backticks."""
    return re.sub(r"`(\w+)`", lambda match: f"`{names.get(match[1], match[1])}`", doc)


def dimensions(axes: list[int]) -> str:
    return " or ".join(f"{count}D" for count in axes)
