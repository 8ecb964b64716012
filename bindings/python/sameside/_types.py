"""Names for annotations. Where an array is promised, a single point gives a NumPy scalar."""

from typing import Any, TypeAlias

import numpy as np
from numpy.typing import NDArray

# The libraries whose objects are accepted are optional, so their types cannot be named.
PointsLike: TypeAlias = object
NumbersLike: TypeAlias = object
GeometryLike: TypeAlias = object

Array: TypeAlias = NDArray[Any]
Floats: TypeAlias = NDArray[np.floating[Any]]
Flags: TypeAlias = NDArray[np.bool_]
Codes: TypeAlias = NDArray[np.int8]
Indices: TypeAlias = NDArray[np.int32]
Rows: TypeAlias = NDArray[np.uint32]
Counts: TypeAlias = NDArray[np.int64]
