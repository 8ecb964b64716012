"""Instruction sets and threads. Neither ever changes an answer."""

from . import _native


def available_isas() -> list[str]:
    """The instruction sets that this build can run on this CPU, from "scalar" to the widest."""
    return _native.available_isas()


def active_isa() -> str:
    """The instruction set in use: the widest, unless `force_isa` or SAMESIDE_ISA chose another."""
    return _native.active_isa()


def force_isa(name: str) -> None:
    """Switch the whole process to one of `available_isas()`."""
    if not isinstance(name, str):
        raise TypeError(f"name: expected a str, not {type(name).__name__}")
    if name not in available_isas():
        raise ValueError(f"name: {name!r} is not one of {', '.join(available_isas())}")
    _native.force_isa(name)


def available_threads() -> int:
    """How many threads `threads=0` uses: OMP_NUM_THREADS, or the cores this process may use."""
    return _native.available_threads()
