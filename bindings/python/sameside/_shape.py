"""What all built shapes share: each is one immutable block of bytes, to be saved or pickled."""

from abc import ABC, abstractmethod
from typing import Any, TypeAlias

import numpy as np

from . import _native
from ._files import FilePath, replacing
from ._types import Array

Native: TypeAlias = _native.Polygon | _native.PolygonSet | _native.NavMesh | _native.TriangleMesh

# Raise this when a release could not read the state that a later one writes.
PICKLE_FORMAT = 2


def borrow(data: Any, name: str, threads: int = 0) -> Native:
    """The library's shape in these bytes, which it keeps alive. Errors call them `name`."""
    try:
        return _native.load(memoryview(data), threads)
    except ValueError as error:
        raise ValueError(f"{name}: {str(error).removeprefix('bytes: ')}") from None


class Shape(ABC):
    """All that it knows comes from the library's shape, so a loaded one is like a built one."""

    _index: Native

    @abstractmethod
    def _build(self, arrays: dict[str, Array], options: dict[str, Any], threads: int) -> None:
        """Pickles of format 1 hold these arrays and options, so their keys cannot change."""

    def _adopt(self, index: Any) -> None:
        self._index = index

    @property
    def memory_bytes(self) -> int:
        """The memory held or mapped, the geometry included."""
        return self._index.block().nbytes

    def save(self, path: FilePath) -> None:
        """Write the shape and its index for `sameside.load`. A failure leaves `path` as it was."""
        with replacing(path) as file:
            file.write(self._index.block().data)

    def __getstate__(self) -> dict[str, Any]:
        return {"format": PICKLE_FORMAT, "bytes": self._index.block().tobytes()}

    def __setstate__(self, state: dict[str, Any]) -> None:
        if state["format"] > PICKLE_FORMAT:
            raise ValueError(
                f"this {type(self).__name__} was pickled in format {state['format']}, and this "
                f"sameside reads up to format {PICKLE_FORMAT}; upgrade sameside"
            )
        if state["format"] > 1:
            self._adopt(borrow(state["bytes"], f"the pickled {type(self).__name__}"))
            return
        arrays = {
            key: np.frombuffer(data, dtype).astype(np.dtype(dtype).newbyteorder("="))
            for key, (dtype, data) in state["arrays"].items()
        }
        self._build(arrays, state["options"], threads=0)
