"""Warnings about input that is valid, but probably not what was meant."""

import sys
import warnings
from types import FrameType


class InputWarning(UserWarning):
    """Swapped axes, mismatched units, skipped geometries, or an edge across the antimeridian."""


def warn(message: str) -> None:
    """Warn at the first caller outside this package."""
    frame: FrameType | None = sys._getframe()
    level = 1
    while frame is not None and frame.f_globals.get("__package__") == __package__:
        frame = frame.f_back
        level += 1
    warnings.warn(message, InputWarning, stacklevel=level)
