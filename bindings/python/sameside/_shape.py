"""What all built shapes share: they are immutable, and pickle as their geometry."""

from abc import ABC, abstractmethod
from typing import Any

import numpy as np

from . import _native
from ._types import Array

# Raise this when a release could not read the state that a later one writes.
PICKLE_FORMAT = 1


class Shape(ABC):
    """Built from flat `arrays` and from `options` of built-in types, which it keeps."""

    _index: _native.Polygon | _native.PolygonSet | _native.NavMesh

    def _start(self, arrays: dict[str, Array], options: dict[str, Any]) -> None:
        for array in arrays.values():
            array.flags.writeable = False
        self._arrays = arrays
        self._options = options
        self._build()

    @abstractmethod
    def _build(self) -> None: ...

    @property
    def memory_bytes(self) -> int:
        """The memory held, the geometry included."""
        return self._index.memory_bytes() + sum(array.nbytes for array in self._arrays.values())

    def __getstate__(self) -> dict[str, Any]:
        # Bytes with their type and order spelled out load under any NumPy, on any machine.
        arrays = {key: (array.dtype.str, array.tobytes()) for key, array in self._arrays.items()}
        return {"format": PICKLE_FORMAT, "arrays": arrays, "options": self._options}

    def __setstate__(self, state: dict[str, Any]) -> None:
        if state["format"] > PICKLE_FORMAT:
            raise ValueError(
                f"this {type(self).__name__} was pickled in format {state['format']}, and this "
                f"sameside reads up to format {PICKLE_FORMAT}; upgrade sameside"
            )
        arrays = {
            key: np.frombuffer(data, dtype).astype(np.dtype(dtype).newbyteorder("="))
            for key, (dtype, data) in state["arrays"].items()
        }
        self._start(arrays, state["options"])
